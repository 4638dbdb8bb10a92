// The ground: copies of one square patch, which slide onto a coarser grid as they get farther away.
// CLOSE patches have a vertex at every cell, so they read the maps there. GENTLE ones have no cliff.
#include "world.glsl"
varying vec3 place;
centroid varying vec4 mist;
centroid varying vec3 fire;
#ifdef CLOSE
#define site varying
#else
#define site
#endif
site vec4 relief, marks, broad;
site vec4 painted;  // and the sun past the hills

#if defined(CLOSE) == defined(VERTEX)
void survey() {
    vec2 uv = map_uv(place.xy);
    relief = textureLod(relief_map, uv, 0.0);
    marks = textureLod(marks_map, uv, 0.0);
    painted = vec4(textureLod(ground_map, uv, 0.0).rgb, open_sun(place.xy, 0.0));
#ifdef CLOSE
    broad = textureLod(noise_map, place.xy / 37.0, 0.0);
#else
    broad = texture(noise_map, place.xy / 37.0);
#endif
}
#endif

#ifdef VERTEX
in vec4 p3d_Vertex;  // whole numbers of cells
uniform samplerBuffer patches;  // corner, cell size, the distance at which it has turned into its parent
uniform vec2 run;  // the first patch, and how many
uniform float altitude;

void main() {
    vec4 tile = texelFetch(patches, gl_InstanceID + int(run.x));
    float range = length(vec3(tile.xy + p3d_Vertex.xy * tile.z - eye.xy, altitude));
    vec2 cell = p3d_Vertex.xy - mod(p3d_Vertex.xy, 2.0) * ramp(0.82, 0.96, range / tile.w);
    place.xy = tile.xy + cell * tile.z;
#ifdef CLOSE
    survey();
#else
    relief = textureLod(relief_map, map_uv(place.xy), 0.0);
#endif
    place.z = relief.x;
    mist = haze(place);
    fire = firelight(place, ground_normal(relief));
    gl_Position = p3d_ViewProjectionMatrix * vec4(place, 1.0);
}
#endif

#ifdef FRAGMENT
#include "shadows.glsl"
#include "cover.glsl"
out vec4 pixel;

// Tilted blocks in level beds, read from whichever side the cliff faces. Their tone keeps them apart in shade.
vec3 rock_face(inout vec3 normal, vec3 soil, float range) {
    bool eastward = abs(normal.x) + 0.3 * (broad.b - 0.5) > abs(normal.y);
    float bed = place.z + 2.5 * broad.r, near = ramp(70.0, 15.0, range);
    vec2 wall = vec2(eastward ? place.y : place.x, bed);
    vec4 block = mix(textureLod(cells_map, wall / vec2(24.0, 11.0), 0.0), vec4(0.5), 0.5 * ramp(90.0, 300.0, range));
#if defined(CLOSE) || defined(LIVE_SHADOWS)
#ifdef CLOSE
    near = ramp(34.0, 16.0, range);
#endif
    vec4 flake = mix(vec4(0.5), textureLod(cells_map, wall / vec2(7.0, 2.6) + block.rg, 0.0), near);
    normal = mix(normal, unit(cross(dFdx(place), dFdy(place))), 0.55 * near);
#else
    const vec4 flake = vec4(0.5);
#endif
    vec2 tilt = (block.rg - 0.5) * 0.8 + (flake.rg - 0.5) * 0.45;
    normal = normalize(normal + vec3(eastward ? vec2(0.0, tilt.x) : vec2(tilt.x, 0.0), tilt.y));
    // Each bed is pale along its ledge, and dark where the next overhangs it.
    float course = fract(bed * 0.55 + 0.6 * block.a), ledge = ramp(0.72, 0.8, course) * near;
    float crack = ramp(0.07, 0.0, block.b) * (0.25 + near * block.r) + 0.6 * ramp(0.07, 0.0, flake.b) * flake.r;
    vec3 stone = mix(rock_colour, band_colour, 0.4 * step(0.5, fract(bed * 0.19 + 0.3 * block.a)) + 0.55 * block.a);
    stone *= 0.74 + 0.36 * block.g + 0.22 * flake.a + 0.2 * ledge - 0.2 * near * ramp(0.6, 0.74, course) * (1.0 - ledge) - 0.42 * crack;
    return mix(stone, soil, 0.8 * ledge * ramp(0.5, 0.56, broad.a + 0.3 * (flake.g - 0.5)) * step(0.45, block.r));
}

void main() {
#ifndef CLOSE
    survey();
#endif
    float range = distance(place, eye);
#if defined(LIVE_SHADOWS)
    vec4 fine = texture(noise_map, place.xy / 6.1), blotch = broad;
#elif defined(CLOSE)
    vec4 fine = mix(vec4(0.5), textureLod(noise_map, place.xy / 6.1, 0.0), ramp(32.0, 12.0, range));
    vec4 blotch = broad + vec4(0.0, 0.1, 0.5, 0.0) * (fine.g - 0.5);
#else
    vec4 fine = vec4(0.5), blotch = broad;
#endif
    Cover cover = ground_cover(relief, marks, painted.rgb, blotch);
    vec3 normal = ground_normal(relief);

    vec3 colour = cover.soil * (0.93 + 0.09 * ramp(0.5, 0.56, fine.b) + 0.16 * (fine.a - 0.5));
    colour = mix(colour, trail_colour * (0.88 + 0.1 * ramp(0.45, 0.5, fine.g) + 0.16 * fine.a + 0.35 * nightfall * (1.0 - weather.z)), cover.trail);
    float ripples = abs(fract(relief.w * 0.8 + 3.5 * broad.g + fine.r) - 0.5) * ramp(32.0, 5.0, range);
    float wet = ramp(0.42, 0.3, relief.x + 0.25 * (blotch.b - 0.5));
    colour = mix(colour, sand_colour * (0.9 + 0.11 * ripples + 0.14 * fine.a - 0.24 * wet + 0.3 * weather.z * (ramp(0.56, 0.6, fine.a) - ramp(0.46, 0.4, blotch.b))), cover.sand);
    colour = mix(colour, reed_colour * (0.5 + 0.6 * broad.a), ramp(0.35, 0.6, marks.w + 0.4 * (blotch.b - 0.5)) * (0.9 - 0.4 * weather.z * ramp(40.0, 15.0, range)));
    const vec3 EARTH = vec3(0.2, 0.095, 0.045);
    colour = mix(colour, mix(EARTH, colour, 0.08 + 0.2 * cover.sand) * (2.0 - 1.55 * marks.y) * (1.0 + 0.2 * ramp(0.5, 0.56, fine.b)), cover.earth);
    normal.xy += (fine.rg - 0.5) * (0.22 + 0.6 * cover.earth);
    float sunlit = painted.a * mix(1.0, unshadowed(place, 0.0), shadow_depth);
#ifndef GENTLE
    if (cover.rock > 0.0) {
        vec3 face = normal, stone = rock_face(face, cover.soil, range) * (1.0 - 0.3 * wet);
        // Out of the sun, only the sky can pick out the blocks, and the sunny ground warms them from below.
        float shaded = 1.0 - sunlit * ramp(-0.1, 0.2, dot(normal, sun));
        stone *= 1.0 + shaded * (vec3(0.75, 0.55, 0.5) * (1.0 - nightfall) + max(2.2 * (face.z - normal.z), -0.6));
        colour = mix(colour, stone, cover.rock);
        normal = mix(normal, face, cover.rock);
    }
#endif

    float underfoot = ramp(0.62, 0.25, length((place - walker) * vec3(1.0, 1.0, 0.25)));
#ifdef LIVE_SHADOWS
    underfoot *= 0.3;
    if (relief.x < 0.0) {  // the net of light that ripples throw on the sea bed
        vec2 wobble = place.xy / 11.0 + 0.06 * sin(place.yx * 1.3 + time * 1.2);
        sunlit *= 1.0 + 0.7 * ramp(0.13, 0.0, textureLod(cells_map, wobble, 0.0).b) * ramp(0.0, -0.4, relief.x);
    }
#endif
    colour = in_shade(colour, sunlit * ramp(-0.1, 0.2, dot(normal, sun)));
    colour = shine(colour, lighting(normalize(normal), sunlit, marks.x * 1.06, 0.0), fire) * (1.0 - 0.5 * underfoot);
    pixel = vec4(mix(colour, mist.rgb, mist.a), 1.0);
}
#endif
