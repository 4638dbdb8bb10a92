// What every shader on the island shares: the maps, the sky, the light and the haze.
#include "maths.glsl"
uniform mat4 p3d_ViewProjectionMatrix;
uniform vec3 eye;
uniform vec3 walker;  // the castaway's feet
uniform float time;
uniform vec3 music;  // beats so far, pulse, intensity
uniform vec2 wind;
uniform vec3 weather;  // haze per metre, cloud cover, frost
uniform vec3 sun;  // toward it
uniform vec3 sun_colour;
uniform vec3 sky_high;
uniform vec3 sky_low;
uniform vec3 sky_glow;
uniform vec3 shade_above;  // ambient light
uniform vec3 shade_below;

uniform float map_scale;  // from metres to the maps' coordinates
uniform sampler2D relief_map;  // height, the normal's x and y, openness to the sky
uniform sampler2D marks_map;  // height of the hills' shadow, metres out to sea, trail, tall grass
uniform sampler2D ground_map;  // soil colour, and how much grows
uniform sampler2D noise_map;
uniform sampler2D cells_map;

vec2 map_uv(vec2 place) {
    return place * map_scale + 0.5;
}

vec3 ground_normal(vec4 relief) {
    return vec3(relief.yz, sqrt(max(1.0 - dot(relief.yz, relief.yz), 0.01)));
}

vec3 sky_colour(vec3 way) {
    float low = 1.0 - max(way.z, 0.0);
    low *= low;
    low *= low;
    float sunward = max(dot(way, sun), 0.0);
    sunward *= sunward;
    vec3 colour = mix(sky_high, sky_low, low * (0.35 + 0.65 * low));
    colour += sunward * 0.22 * sqrt(sky_high);  // lighter toward the sun, without going grey
    return mix(colour, sky_glow, sunward * 0.55 * low * low + 0.5 * pow(sunward, 16.0));
}

// The haze between the eye and a place: its colour, and how much it hides. It is thinner high up.
vec4 haze(vec3 place) {
    vec3 line = place - eye;
    float range = length(line);
    float lift = max(place.z + eye.z, 0.0) / 70.0;
    float thickness = weather.x * max(range - 7.0, 0.0) / (1.0 + lift * lift);
    vec3 way = vec3(line.xy / range, 0.07 + 0.18 * exp(-0.0005 * range));
    // The far sea never quite fades, which leaves a horizon.
    return vec4(sky_colour(way), mix(1.0, 0.42 + 0.3 * ramp(1500.0, 6500.0, range), exp(-weather.x * 200.0)) * (1.0 - exp(-1.6 * thickness)));
}

// 1 where the sun clears the hills and the clouds.
float open_sun(vec3 place, float shadow_height) {
    float cloud = textureLod(noise_map, (place.xy - sun.xy / sun.z * place.z + time * 2.5) / 900.0, 0.0).r;
    return ramp(-1.6, -0.2, place.z - shadow_height) * (1.0 - 0.5 * ramp(0.0, 0.07, cloud - 0.74 + 0.3 * weather.y));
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

// Shade is lit partly by the surface's own bounce, which deepens its colour instead of greying it.
vec3 in_shade(vec3 colour, float sunlit) {
    return colour * mix(0.5 + 0.62 * colour / max(colour.r, max(colour.g, colour.b + 1e-4)), vec3(1.0), sunlit);
}

// How far the wind and the beat push something at a place, for each metre of its flex.
vec2 sway(vec2 place) {
    float gust = sin(time * 1.1 - dot(place, wind) * 0.12 + sin(place.x * 0.21 + place.y * 0.17));
    // Each beat ends a swing, one way and then the other.
    float swing = cos(3.14159 * (floor(music.x) + pow(fract(music.x), 1.8)));
    return wind * (0.45 + 0.5 * gust) + vec2(0.8, 0.6) * swing * (0.25 + 0.6 * music.z);
}
