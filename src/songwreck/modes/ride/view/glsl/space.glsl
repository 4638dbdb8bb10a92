// What all of the ride's shaders know. A pixel's alpha is how much of the sun it hides.
#include "maths.glsl"
uniform float time;
uniform vec3 eye;
uniform vec4 light;     // the way to the sun, and its radius
uniform vec4 music;     // pulse, energy, the beat's phase, and the pulse for brightness
uniform float flicker;  // how much brightness may follow the music
uniform vec2 switched;  // transparency and environment mapping
uniform vec3 deep, horizon, warm, cool, sun;
uniform samplerCube nebula;

// The sky without its detail.
vec3 haze(vec3 way) {
    float band = 1.0 / (1.0 + way.z * way.z * (way.z > 0.0 ? 26.0 : 70.0));
    float sunward = 0.5 + 0.5 * dot(way, light.xyz);
    sunward *= sunward;
    return deep * (0.55 + 0.8 * band) + horizon * band * band * (0.2 + 0.55 * sunward * sunward);
}

vec3 clouds(vec3 cube) {
    vec2 thick = max(cube.rg - 0.46, 0.0);
    thick *= thick;
    return (horizon * 1.3 + warm * 0.2) * thick.x + cool * 0.8 * thick.y;
}

// What a mirror shows, from the cube map.
vec3 mirrored(vec3 way) {
    vec3 cube = texture(nebula, way).rgb;
    float glint = max(dot(way, light.xyz), 0.0);
    glint *= glint;
    glint *= glint;
    return switched.y * (haze(way) + 2.0 * clouds(cube) + cool * 0.3 * cube.b + sun * 0.3 * glint * glint * glint);
}

// The sun is usually ahead, so coloured light from each side keeps what faces the ship from going black.
vec3 shading(vec3 normal) {
    float sunlit = max(dot(normal, light.xyz) + 0.2, 0.0);
    return sun * sunlit + warm * 0.4 * max(normal.x, 0.0) + cool * 0.4 * max(-normal.x, 0.0)
        + (0.12 + 0.2 * horizon + 0.1 * cool) * (1.0 + 0.8 * normal.z);
}
