// What every shader on the island shares: the maps, the sky, the light and the haze.
// Without LIVE_SHADOWS, which is the low preset, as much as possible is worked out at vertices.
#include "maths.glsl"
#include "state.glsl"
uniform mat4 p3d_ViewProjectionMatrix;

uniform sampler2D relief_map;  // height, the normal's x and y, metres out to sea
uniform sampler2D marks_map;  // openness to the sky, dug earth, trail, tall grass
uniform sampler2D ground_map;  // soil colour, and how much grows
uniform sampler2D shade_map;  // how deep the hills' shadow lies, for four heights of the sun
uniform sampler2D noise_map;
uniform sampler2D cells_map;

const float MAP_M = 641.25;  // 513 cells
const vec3 FIRE_COLOUR = vec3(1.0, 0.5, 0.09), FLARE_COLOUR = vec3(1.0, 0.09, 0.07), BOLT_COLOUR = vec3(0.75, 0.8, 1.0);

vec2 map_uv(vec2 place) {
    return place * (1.0 / MAP_M) + 0.5;
}

vec3 ground_normal(vec4 relief) {
    return vec3(relief.yz, sqrt(max(1.0 - dot(relief.yz, relief.yz), 0.01)));
}

vec3 sky_colour(vec3 way) {
    float low = 1.0 - max(way.z, 0.0);
    low *= low;
    low *= low;
    float toward = dot(way, toward_glow), side = 0.5 + 0.5 * toward, sunward = max(toward, 0.0);
    sunward *= sunward;
    float core = sunward * sunward;
    core *= core;
    core *= core;
    vec3 colour = mix(sky_high, sky_low, low * (0.35 + 0.65 * low));
    colour += sunward * 0.22 * (1.0 - 0.8 * max(nightfall, gloom)) * sqrt(sky_high);  // lighter, without going grey
    float glow = (sunward * 0.55 + glow_spread * side * side) * low * low + 0.5 * core * core;
    return mix(colour, sky_glow, min(glow, 1.0));
}

// The haze between the eye and a place: its colour, and how much it hides. It is thinner high up.
vec4 haze(vec3 place) {
    vec3 line = place - eye;
    float range = length(line) + 1e-3;
    float lift = max(place.z + eye.z, 0.0) / 70.0;
    float thickness = weather.x * max(range - 7.0, 0.0) / (1.0 + lift * lift);
    vec3 way = vec3(line.xy / range, 0.07 + 270.0 / (1500.0 + range));
    // The far sea never quite fades, which leaves a horizon.
    return vec4(sky_colour(way), mix(1.0, 0.42 + min(0.00004 * range, 0.3), clearness) * (1.0 - exp(-1.6 * thickness)));
}

// 1 where the sun clears the hills and the clouds, some metres above the ground.
float open_sun(vec2 place, float above) {
    float buried = dot(textureLod(shade_map, map_uv(place), 0.0), shade_weights) - above;
    vec3 bands = abs(fract(mat2x3(3.1, -1.7, 5.9, 1.3, 4.3, -6.1) * (place - 2.0 * blown - time) * 0.001 + 0.55) - 0.5);
    float cloud = dot(bands * bands * (1.5 - 2.0 * bands), vec3(2.4, 2.0, 1.2)) + 0.15;
    return ramp(1.9, 0.3, buried) * (1.0 - 0.5 * ramp(0.0, 0.07, cloud - 0.74 + 0.3 * weather.y));
}

// Soft cel shading. `leaf` lets the sun wrap round and shine through.
vec3 lighting(vec3 normal, float sunlit, float openness, float leaf) {
    float facing = dot(normal, sun);
    float direct = 0.5 * ramp(-0.04, 0.22, facing) + 0.62 * max(facing, 0.0);
    direct = mix(direct, 0.62 + 0.5 * facing, leaf * 0.6);
    // A fill from one side keeps form in the shade.
    float fill = 1.2 + 0.5 * dot(normal.xy, vec2(-sun.y, sun.x)) + 0.25 * (normal.z - 0.8);
    return sun_colour * direct * sunlit + mix(shade_below, shade_above, 0.5 + 0.5 * normal.z) * fill * openness;
}

float lamp(vec4 source, float reach, vec3 place, vec3 normal) {
    vec3 line = source.xyz - place;
    float square = dot(line, line) + 0.01, near = max(1.0 - square / (reach * reach), 0.0);
    float facing = max(0.5 + 0.5 * dot(normal, line) * inversesqrt(square), 0.05);
    return source.w * facing * near * near / (1.0 + square * (12.0 / (reach * reach)));
}

// From the nearest fires and the flare.
vec3 firelight(vec3 place, vec3 normal) {
    const float REACH = 22.0;
    float fires = lamp(first_fire, REACH, place, normal) + lamp(second_fire, REACH, place, normal)
        + lamp(third_fire, REACH, place, normal) + lamp(fourth_fire, REACH, place, normal);
    return FIRE_COLOUR * fires + FLARE_COLOUR * lamp(flare_light, 150.0, place, normal);
}

// A surface under the sky's light and the fires'. The moon drains colour, and a fire brings it back.
vec3 shine(vec3 paint, vec3 light, vec3 fire) {
    float grey = dot(paint, vec3(0.4, 0.45, 0.15));
    return mix(paint, vec3(grey), 0.6 * nightfall) * light / (1.0 + nightfall * fire.r) + mix(paint, vec3(0.5 * grey + 0.12), 0.5) * fire;
}

// Shade is lit partly by the surface's own bounce, which deepens its colour instead of greying it.
vec3 in_shade(vec3 colour, float sunlit) {
    return colour * mix(0.5 + 0.62 * colour / max(colour.r, max(colour.g, colour.b + 1e-4)), vec3(1.0), sunlit);
}

// How far the wind and the beat push something at a place, for each metre of its flex.
vec2 sway(vec2 place) {
    float gust = sin(0.6 * time + 1.3 * blown.x - dot(place, vec2(0.11, 0.05)) + 2.0 * abs(fract(dot(place, vec2(0.02, -0.04))) - 0.5));
    return wind * (0.7 + 0.6 * gust) + vec2(0.8, 0.6) * beat_swing;
}
