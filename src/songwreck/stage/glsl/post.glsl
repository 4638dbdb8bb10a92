// The full-screen passes: BRIGHT, BLUR_ACROSS and BLUR_UP make the bloom, and FINISH shows the scene.
varying vec2 uv;

#ifdef VERTEX
in vec4 p3d_Vertex;

void main() {
    uv = p3d_Vertex.xz * 0.5 + 0.5;
    gl_Position = vec4(p3d_Vertex.xz, 0.0, 1.0);
}
#endif

#ifdef FRAGMENT
uniform sampler2D scene;
out vec4 pixel;

#if defined(BRIGHT)
void main() {
    vec2 stride = vec2(dFdx(uv.x), dFdy(uv.y)) * 0.25;
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; i++) {
        vec3 light = clamp(texture(scene, uv + stride * vec2(i / 2 * 2 - 1, i % 2 * 2 - 1)).rgb, 0.0, 12.0);
        sum += light * smoothstep(0.9, 2.2, max(light.r, max(light.g, light.b)));
    }
    pixel = vec4(sum * 0.25, 1.0);
}

#elif defined(FINISH)
uniform sampler2D bloom;
uniform float flash;
uniform float fade;

// Straight up to the knee, so that the palettes come out as chosen; brighter light rolls off to white.
vec3 tone(vec3 light) {
    const float KNEE = 0.62;
    light += 0.12 * max(max(light.r, max(light.g, light.b)) - 1.0, 0.0);
    vec3 over = max(light - KNEE, 0.0) / (1.0 - KNEE);
    return min(light, KNEE) + (1.0 - KNEE) * over * inversesqrt(1.0 + over * over);
}

// To the power 1 / 2.2, within half a level. Software is slow at pow.
vec3 encoded(vec3 light) {
    vec3 root = sqrt(light);
    return 1.00805 * root + 0.06979 * sqrt(root) - 0.07976 * light;
}

void main() {
    vec3 light = max(texture(scene, uv).rgb, 0.0);
#ifdef BLOOM
    light += 0.5 * texture(bloom, uv).rgb;
#endif
    vec2 off_centre = uv - 0.5;
    light *= 1.03 - 0.42 * dot(off_centre, off_centre);
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;
    pixel = vec4(encoded(tone(light + flash)) * (1.0 - fade) + dither / 255.0, 1.0);
}

#else
void main() {
#ifdef BLUR_ACROSS
    vec2 stride = vec2(dFdx(uv.x), 0.0);
#else
    vec2 stride = vec2(0.0, dFdy(uv.y));
#endif
    vec4 sum = vec4(0.0);
    for (int i = -6; i <= 6; i++) {
        // A narrow core and a wide skirt.
        float weight = exp(-0.5 * float(i * i)) + 0.35 * exp(-0.06 * float(i * i));
        sum += weight * vec4(texture(scene, uv + stride * 1.5 * float(i)).rgb, 1.0);
    }
    pixel = sum / sum.a;
}
#endif
#endif
