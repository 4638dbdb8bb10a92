// What every shader in the fortress shares: the sky, moonlight, firelight and haze.
#include "maths.glsl"
uniform mat4 p3d_ViewProjectionMatrix;
uniform vec3 eye;
uniform float time;
uniform float dawn;  // 0 all night, rising to 1 as time runs out
uniform vec3 sun;  // toward the moon
uniform vec3 zenith, horizon, night_fill, moon_light;  // of this song's night
uniform vec2 gate;  // of the keep
uniform vec2 map_scale;  // from metres to the maps' coordinates
uniform sampler2D glow_map;  // brightness by fire, brightness by lamps, openness to the sky, gravel
uniform sampler2D source_map;  // the way to the light in x and y, its height, the phase of its flicker
uniform sampler2D noise_map;

const vec3 FIRE = vec3(1.45, 0.7, 0.19), LAMP = vec3(1.3, 0.98, 0.42);

vec3 sky_colour(float rise) {
    float low = 1.0 - clamp(rise, 0.0, 1.0);
    low *= low;
    vec3 high = mix(zenith, vec3(0.05, 0.09, 0.26), dawn);
    return mix(high, mix(horizon, vec3(0.75, 0.33, 0.24), dawn), low * (0.3 + 0.7 * low));
}

vec3 hazed(vec3 colour, vec3 place) {
    float range = distance(place, eye) / (1.0 + 0.12 * max(eye.z - 2.0, 0.0));
    return mix(colour, sky_colour(0.12), range / (range + 90.0 + 9.0 * max(place.z, 0.0)));
}

vec3 skylight(vec3 normal) {
    // A fill from the south-east keeps form on the faces that the moon misses.
    float fill = 1.0 + dot(normal, vec3(0.3, -0.16, 0.38));
    return mix(night_fill, vec3(0.24, 0.2, 0.27), dawn) * fill;
}

vec3 moonlight(vec3 normal) {
    float facing = dot(normal, sun);
    return moon_light * (0.4 * ramp(0.0, 0.2, facing) + 0.8 * max(facing, 0.0));
}

// How much of the night's blue is left beside a light. All of it would turn firelight grey.
float coolness(vec2 glow, vec4 source) {
    return 1.0 - 0.72 * min(glow.x + glow.y, 1.0) * clamp(1.0 + 0.25 * source.z, 0.0, 1.0);
}

// The keep glows above its door, higher than anyone can stand, so that it shows from afar.
vec3 keep_light(vec3 place, vec3 normal) {
    vec3 off = (place - vec3(gate, 7.0)) * vec3(1.0, 1.0, 0.45);
    return FIRE * ramp(3.5, 6.5, place.z) * max(-normal.y - 0.5 * normal.z, 0.0) * 17.0 / (42.0 + dot(off, off));
}

// From a source to a place: xyz is the way back to it, and w its flicker.
vec4 source_at(vec3 place) {
    vec4 source = textureLod(source_map, place.xy * map_scale, 0.0);
    float beat = abs(fract(time * 1.7 + source.w) - 0.5) + abs(fract(time * 2.9 + source.w * 2.0) - 0.5);
    return vec4((source.xy - 0.5) * 24.0, source.z * 5.0 - place.z, 0.92 + 0.16 * beat);
}

// `glow` is the brightness that the guards see by. The rest only gives it shape.
vec3 firelight(vec2 glow, vec4 source, vec3 normal) {
    float range2 = dot(source.xyz, source.xyz);
    float facing = dot(normal, source.xyz) * inversesqrt(range2 + 0.01);
    glow *= clamp(1.0 + 0.17 * source.z, 0.0, 1.0);
    glow *= 0.45 + 0.6 * glow;
    float shape = max(0.4 + 0.62 * facing, 0.16) * (0.75 + 3.2 / (1.6 + range2));
    return (FIRE * glow.x * source.w + LAMP * glow.y) * shape;
}
