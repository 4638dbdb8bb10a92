// The light that the screen gives off, from 0 to 1, before it is encoded.
uniform sampler2D scene;
uniform sampler2D bloom;
uniform float flash;

// Straight up to the knee, so that the palettes come out as chosen; brighter light rolls off to white.
vec3 tone(vec3 light) {
    const float KNEE = 0.62;
    light += 0.12 * max(max(light.r, max(light.g, light.b)) - 1.0, 0.0);
    vec3 over = max(light - KNEE, 0.0) / (1.0 - KNEE);
    return min(light, KNEE) + (1.0 - KNEE) * over * inversesqrt(1.0 + over * over);
}

vec3 shown(vec2 place) {
    vec3 light = max(texture(scene, place).rgb, 0.0);
#ifdef BLOOM
    light += 0.5 * texture(bloom, place).rgb;
#endif
    vec2 off_centre = place - 0.5;
    return tone(light * (1.03 - 0.42 * dot(off_centre, off_centre)) + flash);
}
