// The sea and the pools: coloured by depth, with waves, surf that rolls in, and glints that catch the sun.
// ICE adds floes, and with PLANKTON the surf glows at night.
#include "world.glsl"
uniform vec3 shallows_colour, deeps_colour;
varying vec3 place;
centroid varying vec4 mist;
centroid varying vec4 light;  // and the sun past the hills
centroid varying vec3 fire;
#ifndef LIVE_SHADOWS
varying vec3 mirrored_sky;
#endif
// At the horizon, triangles are thinner than a pixel, and smoothing finds wild values beyond their edges.
flat varying vec4 horizon;  // their plain colour, and 1 for such a triangle

// Two trains of sharp-crested waves: the height from -1 to 1, and its slopes.
vec3 waves(vec2 spot) {
    const vec2 LONG = vec2(0.046, 0.027), SHORT = vec2(0.035, 0.078);
    vec2 phase = fract(vec2(dot(spot, LONG), dot(spot, SHORT)) - time * vec2(0.24, 0.31)) * 2.0 - 1.0;
    vec2 trough = 1.0 - phase * phase, slope = -8.0 * trough * phase * vec2(1.3, 0.7);
    return vec3(1.0 - dot(trough * trough, vec2(1.3, 0.7)), -slope.x * LONG - slope.y * SHORT);
}

float wave_height(float depth) {
    return (0.05 + 0.85 * sea_state) * ramp(0.2, 4.0, depth);
}

// Foul weather and the night take the blue out of the water.
vec3 drained(vec3 colour) {
    return mix(colour, vec3(0.6, 0.9, 1.0) * colour.g, 0.6 * max(gloom, nightfall));
}

#ifdef VERTEX
in vec4 p3d_Vertex;

void main() {
    place.xy = p3d_Vertex.xy + eye.xy;
    float range = length(p3d_Vertex.xy), offshore = ramp(300.0, 330.0, length(place.xy));
    float depth = mix(-textureLod(relief_map, map_uv(place.xy), 0.0).x, 9.0, offshore);
    // A swimmer and the camera stay at the level of the calm sea.
    float free = 0.15 + 0.85 * ramp(2.0, 11.0, min(range, distance(place.xy, walker.xy)));
    place.z = 0.07 + (0.07 + 0.08 * sea_state) * sin(time * 0.9) + waves(place.xy).x * wave_height(depth) * free * ramp(110.0, 50.0, range);
    mist = haze(place);
    light.a = max(open_sun(place.xy, max(depth, 0.0)), offshore);
    light.rgb = lighting(vec3(0.0, 0.0, 1.0), 0.35 + 0.65 * light.a, 1.0, 0.0);
    fire = firelight(place, vec3(0.0, 0.0, 1.0));
#ifndef LIVE_SHADOWS
    mirrored_sky = sky_colour(normalize(vec3(p3d_Vertex.xy, abs(eye.z) + 0.1 * range + 0.01)));
#endif
    vec3 far_water = mix(drained(deeps_colour) * light.rgb, sky_colour(vec3(p3d_Vertex.xy / (range + 1.0), 0.1)), 0.14 + 0.2 * glow_spread);
    horizon = vec4(mix(far_water, mist.rgb, mist.a), step(200.0 * eye.z + 300.0, range));
    gl_Position = p3d_ViewProjectionMatrix * vec4(place, 1.0);
}
#endif

#ifdef FRAGMENT
out vec4 pixel;

// The sky, or the island where it is in the way.
vec3 reflection(vec3 way) {
#ifdef LIVE_SHADOWS
    vec3 colour = sky_colour(vec3(way.xy, way.z + 0.06));
    for (float range = 220.0; range > 4.0; range *= 0.6) {
        vec3 spot = place + way * range;
        vec2 uv = map_uv(spot.xy);
        float buried = ramp(-0.02, 0.03, (textureLod(relief_map, uv, 0.0).x - spot.z) / range);
        vec3 land = textureLod(ground_map, uv, 0.0).rgb;
        colour = mix(colour, shine(land * land, shade_above + 0.3 * sun_colour, vec3(0.0)), 0.85 * buried);
    }
    return colour;
#else
    return mirrored_sky;
#endif
}

void main() {
    vec4 relief = textureLod(relief_map, map_uv(place.xy), 0.0);
    float depth = place.z - mix(relief.x, -9.0, ramp(300.0, 330.0, length(place.xy))), offshore = relief.w;
    vec3 way = place - eye;
    float range = length(way);
    way /= range;

    vec4 swell = texture(noise_map, place.xy / vec2(47.0, 83.0) + time * vec2(0.011, 0.006));
    vec2 chop_uv = place.xy / vec2(9.0, 14.0) + swell.rg * 0.1 - time * vec2(0.016, -0.017) - 0.03 * blown;
#ifdef LIVE_SHADOWS
    vec4 chop = texture(noise_map, chop_uv);
    float bubbles = textureLod(cells_map, place.xy / 3.1 + 0.3 * chop.rg, 0.0).b;
#else
    vec4 chop = mix(0.2 + 0.6 * swell.baba, textureLod(noise_map, chop_uv, 0.0), ramp(130.0, 30.0, range));
    float bubbles = 0.22;
#endif
    vec3 wave = waves(place.xy + 9.0 * (swell.rg - 0.5)) * wave_height(depth) * ramp(900.0, 100.0, range);
    float exposure = 0.35 + 0.65 * ramp(1.0, 5.0, depth);
    vec3 normal = normalize(vec3((swell.bg + chop.rg - 1.0) * (0.24 + 0.36 * sea_state) * exposure - 0.6 * wave.yz, 1.0));

    vec3 colour = mix(shallows_colour, deeps_colour, ramp(0.0, 8.5, depth + 1.5 * (swell.r - 0.5)));
    colour = mix(colour, shallows_colour * 0.8, 0.3 * ramp(0.1, 0.9, wave.x)) * (1.0 + 0.35 * wave.x);
    colour = drained(colour) * mix(light.rgb, light.ggg, 0.6 - 0.6 * nightfall);  // a low, orange sun would turn the blue to mud
    colour *= 0.94 + 0.1 * ramp(0.52, 0.56, 0.6 * swell.b + 0.4 * chop.g);
    float opacity = ramp(-0.9, 3.6, depth) * 0.75 + 0.25 * ramp(0.0, 0.5, depth);
    vec3 mirrored = reflect(way, normal);
    mirrored.z = abs(mirrored.z);
    float slant = 1.0 - clamp(-dot(way, normal), 0.0, 1.0), glancing = slant * slant * slant * slant * slant;
    float gloss = 0.02 + glancing * (0.5 * ramp(900.0, 30.0, range) + 0.12) + 0.2 * glow_spread * slant;
    vec4 water = mix(vec4(colour + fire * 0.25 * chop.g, 1.0) * opacity, vec4(reflection(mirrored), 1.0), gloss);

    // Lines of surf travel up the distance to the shore, thickening as they come, and break into lace.
    float out_at_sea = offshore + 5.0 * (swell.g - 0.5);
    float line = fract(out_at_sea / 8.5 + time * 0.14);
    float lace = 0.55 * chop.b + 0.45 * chop.a + 0.3 * (0.22 - bubbles) * ramp(22.0, 6.0, range);
    float surf = ramp(0.0, 0.03, line) * ramp(0.34 + 0.3 * sea_state, 0.0, line) * ramp(20.0 + 26.0 * sea_state, 2.0, out_at_sea) * (0.35 + 1.1 * swell.r);
    float edge = ramp(0.2, 0.0, depth) * ramp(9.0, 3.0, offshore) * (0.3 + 0.7 * ramp(-12.0, -4.0, offshore));
    float near_walker = length(place.xy - walker.xy);
    float wake = ramp(0.0, -0.2, walker.z) * ramp(2.2, 0.2, near_walker) * (0.1 + 1.4 * abs(fract(near_walker * 1.4 - time) - 0.5));
    float whitecaps = ramp(0.42, 1.1, wave.x * (0.8 + 2.2 * (swell.r + swell.b - 1.0)) * step(0.0, wave.x));
    float froth = max(max(surf * ramp(-3.0, 0.0, offshore), edge), max(wake, whitecaps));
    float foam = ramp(0.0, 0.05 + 0.0007 * range, lace + 0.52 * froth - 0.76) * ramp(0.0, 0.12, froth);
    vec3 white = light.rgb * 0.95 + fire;
#ifdef PLANKTON
    vec3 glow = vec3(0.04, 0.75, 0.95) * ramp(0.3, 1.0, nightfall) * (0.8 + 0.5 * music.y);
    white += glow;
    water.rgb += glow * (0.2 * froth + 0.6 * ramp(0.8, 0.86, chop.a) * ramp(3.0, 0.5, depth));
#endif
    water = mix(water, vec4(white, 1.0), 0.92 * foam);

#ifdef ICE  // pancake ice, in drifts
    vec4 floe = textureLod(cells_map, place.xy / 44.0 + 0.012 * swell.gr + time * 0.001, 0.0);
    float drift = textureLod(noise_map, place.xy / 310.0, 0.0).g + 0.2 * floe.a - 0.003 * abs(offshore - 30.0) - 0.001 * max(length(place.xy) - 330.0, 0.0) - 0.03;
    float ice = ramp(0.0, 0.03, floe.b - 0.75 + 0.65 * ramp(0.5, 0.66, drift)) * ramp(0.5, 0.52, drift);
    ice *= ramp(0.5, 1.0, depth) * ramp(1.5, 3.0, near_walker);
    water = mix(water, vec4(white * mix(vec3(0.65, 0.84, 0.97), vec3(0.92), floe.r), 1.0), ice);
    foam = max(foam, ice);
#endif

    float aligned = max(dot(mirrored, toward_glow), 0.0), path = aligned * aligned;
    path *= path;
    path *= path;
    float sparkle = ramp(0.7, 0.74, chop.a + 0.25 * (swell.a - 0.5)) * (path * 7.0 + 0.9 * (1.0 - max(glow_spread, nightfall))) * ramp(8.0, 30.0, range);
    path *= path;
    path *= path;
    float glint = sparkle + ramp(0.994, 0.999, aligned) * (3.0 - 1.9 * max(glow_spread, nightfall)) + (0.25 + 0.4 * glow_spread) * path * path;
    water.rgb += sun_colour * glint * light.a * (1.0 - foam) * (1.0 - gloom);
    pixel = vec4(mix(water.rgb, mist.rgb * water.a, mist.a), water.a) * ramp(0.0, 0.02, depth);
    if (horizon.a > 0.5) pixel = horizon;
}
#endif
