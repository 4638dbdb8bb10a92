// The ground: copies of one square patch, which slide onto a coarser grid as they get farther away.
#include "world.glsl"
varying vec3 place;
centroid varying vec4 mist;

#ifdef VERTEX
in vec4 p3d_Vertex;  // whole numbers of cells
uniform samplerBuffer patches;  // corner, cell size, the distance at which it has turned into its parent
uniform float altitude;

void main() {
    vec4 tile = texelFetch(patches, gl_InstanceID);
    float range = length(vec3(tile.xy + p3d_Vertex.xy * tile.z - eye.xy, altitude));
    vec2 cell = p3d_Vertex.xy - mod(p3d_Vertex.xy, 2.0) * ramp(0.85, 0.99, range / tile.w);
    place.xy = tile.xy + cell * tile.z;
    place.z = textureLod(relief_map, map_uv(place.xy), 0.0).x;
    mist = haze(place);
    gl_Position = p3d_ViewProjectionMatrix * vec4(place, 1.0);
}
#endif

#ifdef FRAGMENT
#include "shadows.glsl"
#include "cover.glsl"
out vec4 pixel;

// Tilted blocks in level beds, read from whichever side the cliff faces.
vec3 rock_face(inout vec3 normal, vec3 facet, vec4 broad) {
    bool eastward = abs(normal.x) + 0.3 * (broad.b - 0.5) > abs(normal.y);
    float bed = place.z + 2.5 * broad.r, near = ramp(70.0, 15.0, distance(place, eye));
    vec2 wall = vec2(eastward ? place.y : place.x, bed);
    vec4 block = textureLod(cells_map, wall / vec2(24.0, 11.0), 0.0);
    vec4 flake = mix(vec4(0.5), textureLod(cells_map, wall / vec2(7.0, 2.6) + block.rg, 0.0), near);
    vec2 tilt = (block.rg - 0.5) * 0.8 + (flake.rg - 0.5) * 0.3;
    normal = normalize(mix(normal, facet, 0.55 * near) + vec3(eastward ? vec2(0.0, tilt.x) : vec2(tilt.x, 0.0), tilt.y));
    float stripe = ramp(-0.06, 0.06, sin(bed * 0.9) + 0.7 * sin(bed * 2.3 + 1.0) + block.a - 0.5);
    float crack = ramp(0.05, 0.0, block.b) * near * block.r;
    return mix(rock_colour, band_colour, 0.4 * stripe + 0.55 * block.a) * (0.8 + 0.3 * block.g + 0.2 * flake.a - 0.4 * crack);
}

void main() {
    vec2 uv = map_uv(place.xy);
    vec4 relief = textureLod(relief_map, uv, 0.0);
    vec4 marks = textureLod(marks_map, uv, 0.0);
    vec4 broad = texture(noise_map, place.xy / 37.0);
    vec4 fine = texture(noise_map, place.xy / 6.1);
    Cover cover = ground_cover(relief, marks, textureLod(ground_map, uv, 0.0).rgb, broad);
    vec3 normal = ground_normal(relief);

    vec3 colour = cover.soil * (0.95 + 0.07 * ramp(0.5, 0.56, fine.b) + 0.1 * (fine.a - 0.5));
    colour = mix(colour, trail_colour * (0.88 + 0.1 * ramp(0.45, 0.5, fine.g) + 0.16 * fine.a), cover.trail);
    float ripples = sin(marks.y * 5.0 + 22.0 * broad.g + 6.0 * fine.r) * ramp(40.0, 5.0, distance(place, eye));
    float wet = ramp(0.42, 0.3, relief.x + 0.25 * (broad.b - 0.5));
    colour = mix(colour, sand_colour * (0.92 + 0.025 * ripples + 0.14 * fine.a - 0.24 * wet), cover.sand);
    normal.xy += (fine.rg - 0.5) * 0.22;
    vec3 facet = unit(cross(dFdx(place), dFdy(place)));
    if (cover.rock > 0.0) {
        vec3 face = normal;
        colour = mix(colour, rock_face(face, facet, broad) * (1.0 - 0.3 * wet), cover.rock);
        normal = mix(normal, face, cover.rock);
    }

    float sunlit = open_sun(vec3(place.xy, relief.x), marks.x) * unshadowed(place, 0.0);
    float underfoot = ramp(0.62, 0.25, length((place - walker) * vec3(1.0, 1.0, 0.25)));
#ifdef LIVE_SHADOWS
    underfoot *= 0.3;
    if (relief.x < 0.0) {  // the net of light that ripples throw on the sea bed
        vec2 wobble = place.xy / 11.0 + 0.06 * sin(place.yx * 1.3 + time * 1.2);
        sunlit *= 1.0 + 0.7 * ramp(0.13, 0.0, textureLod(cells_map, wobble, 0.0).b) * ramp(0.0, -0.4, relief.x);
    }
#endif
    colour = in_shade(colour, sunlit * ramp(-0.1, 0.2, dot(normal, sun)));
    colour *= lighting(normalize(normal), sunlit, relief.w, 0.0) * (1.0 - 0.5 * underfoot);
    pixel = vec4(mix(colour, mist.rgb, mist.a), 1.0);
}
#endif
