// The sea and the pools: coloured by depth, with surf that rolls in and glints that catch the sun.
#include "world.glsl"
uniform vec3 shallows_colour, deeps_colour;
varying vec3 place;
centroid varying vec4 mist;
// At the horizon, triangles are thinner than a pixel, and smoothing finds wild values beyond their edges.
flat varying vec4 horizon;  // their plain colour, and 1 for such a triangle

#ifdef VERTEX
in vec4 p3d_Vertex;

void main() {
    place = vec3(p3d_Vertex.xy + eye.xy, 0.07 + 0.09 * sin(time * 0.9));
    mist = haze(place);
    vec3 far_water = mix(deeps_colour * (shade_above + sun_colour), sky_colour(vec3(0.0, 0.0, 0.1)), 0.14);
    horizon = vec4(mix(far_water, mist.rgb, mist.a), step(200.0 * eye.z + 300.0, length(p3d_Vertex.xy)));
    gl_Position = p3d_ViewProjectionMatrix * vec4(place, 1.0);
}
#endif

#ifdef FRAGMENT
out vec4 pixel;

// The sky, or the island where it is in the way.
vec3 reflection(vec3 way) {
    vec3 colour = sky_colour(vec3(way.xy, way.z + 0.06));
#ifdef LIVE_SHADOWS
    for (float range = 220.0; range > 4.0; range *= 0.6) {
        vec3 spot = place + way * range;
        vec2 uv = map_uv(spot.xy);
        float buried = ramp(-0.02, 0.03, (textureLod(relief_map, uv, 0.0).x - spot.z) / range);
        vec3 land = textureLod(ground_map, uv, 0.0).rgb;
        colour = mix(colour, land * land * (shade_above + 0.3 * sun_colour), 0.85 * buried);
    }
#endif
    return colour;
}

void main() {
    vec2 uv = map_uv(place.xy);
    vec4 marks = textureLod(marks_map, uv, 0.0);
    float offshore = ramp(300.0, 330.0, length(place.xy));
    float depth = place.z - mix(textureLod(relief_map, uv, 0.0).x, -9.0, offshore);
    vec3 way = place - eye;
    float range = length(way);
    way /= range;

    vec4 swell = texture(noise_map, place.xy / vec2(47.0, 83.0) + time * vec2(0.011, 0.006));
    vec4 chop = texture(noise_map, place.xy / vec2(9.0, 14.0) + swell.rg * 0.1 - time * vec2(0.031, -0.017));
    float exposure = 0.35 + 0.65 * ramp(1.0, 5.0, depth);
    vec3 normal = normalize(vec3((swell.bg + chop.rg - 1.0) * (0.3 + 0.2 * music.z) * exposure, 1.0));
    float sunlit = max(open_sun(place, marks.x), offshore);
    vec3 light = lighting(vec3(0.0, 0.0, 1.0), 0.35 + 0.65 * sunlit, 1.0, 0.0);

    vec3 colour = mix(shallows_colour, deeps_colour, ramp(0.0, 8.5, depth + 1.5 * (swell.r - 0.5)));
    colour *= mix(light, light.ggg, 0.6);  // a low, orange sun would turn the blue to mud
    colour *= 0.94 + 0.1 * ramp(0.52, 0.56, 0.6 * swell.b + 0.4 * chop.g);
    float opacity = ramp(-0.9, 3.6, depth) * 0.75 + 0.25 * ramp(0.0, 0.5, depth);
    vec3 mirrored = reflect(way, normal);
    mirrored.z = abs(mirrored.z);
    float glancing = pow(1.0 - clamp(-dot(way, normal), 0.0, 1.0), 5.0);
    vec4 water = mix(vec4(colour, 1.0) * opacity, vec4(reflection(mirrored), 1.0), 0.02 + 0.5 * glancing * ramp(900.0, 30.0, range) + 0.12 * glancing);

    // Lines of surf travel up the distance to the shore, thickening as they come, and break into lace.
    float out_at_sea = marks.y + 5.0 * (swell.g - 0.5);
    float wave = fract(out_at_sea / 8.5 + time * 0.14);
    float bubbles = textureLod(cells_map, place.xy / 3.1 + 0.3 * chop.rg, 0.0).b;
    float lace = 0.55 * chop.b + 0.45 * chop.a + 0.3 * (0.22 - bubbles) * ramp(22.0, 6.0, range);
    float surf = ramp(0.0, 0.03, wave) * ramp(0.42, 0.0, wave) * ramp(27.0, 2.0, out_at_sea) * (0.35 + 1.1 * swell.r);
    float edge = ramp(0.2, 0.0, depth) * ramp(9.0, 3.0, marks.y) * (0.3 + 0.7 * ramp(-12.0, -4.0, marks.y));
    float near_walker = length(place.xy - walker.xy);
    float wake = ramp(0.0, -0.2, walker.z) * ramp(2.2, 0.2, near_walker) * (0.45 + 0.35 * sin(near_walker * 9.0 - time * 6.0));
    float froth = max(max(surf * ramp(-3.0, 0.0, marks.y), edge), wake);
    froth = max(froth, ramp(0.8, 1.25, weather.y) * ramp(0.5, 0.75, swell.b) * ramp(0.0, 20.0, marks.y));  // whitecaps
    float foam = ramp(0.0, 0.05 + 0.0007 * range, lace + 0.52 * froth - 0.76) * ramp(0.0, 0.12, froth);
    water = mix(water, vec4(light * 0.95, 1.0), 0.92 * foam);

    if (weather.z > 0.0) {  // pancake ice, in drifts
        vec4 floe = textureLod(cells_map, place.xy / 44.0 + 0.012 * swell.gr + time * 0.001, 0.0);
        float drift = textureLod(noise_map, place.xy / 310.0, 0.0).g + 0.2 * floe.a - 0.003 * abs(marks.y - 30.0) - 0.001 * max(length(place.xy) - 330.0, 0.0) - 0.03;
        float ice = ramp(0.0, 0.03, floe.b - 0.75 + 0.65 * ramp(0.5, 0.66, drift)) * ramp(0.5, 0.52, drift);
        ice *= ramp(0.5, 1.0, depth) * ramp(1.5, 3.0, near_walker);
        water = mix(water, vec4(light * mix(vec3(0.62, 0.8, 0.92), vec3(0.88), floe.r), 1.0), ice);
        foam = max(foam, ice);
    }

    float aligned = max(dot(mirrored, sun), 0.0);
    float glint = ramp(0.7, 0.74, chop.a + 0.25 * (swell.a - 0.5)) * (pow(aligned, 8.0) * 7.0 + 0.9) * ramp(8.0, 30.0, range) + ramp(0.992, 0.997, aligned) * 3.0;
    water.rgb += sun_colour * (glint + 0.25 * pow(aligned, 40.0)) * sunlit * (1.0 - foam);
    pixel = vec4(mix(water.rgb, mist.rgb * water.a, mist.a), water.a) * ramp(0.0, 0.02, depth);
    if (horizon.a > 0.5) pixel = horizon;
}
#endif
