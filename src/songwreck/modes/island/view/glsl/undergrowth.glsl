// GRASS, FLOWERS or PEBBLES on a grid of cells in front of the camera, of which the mesh is one row;
// or REEDS, the tall grass, of which it is one tile.
#include "world.glsl"
centroid varying vec3 shade;

#ifdef VERTEX
#include "shadows.glsl"
#include "cover.glsl"
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec3 colour;
in vec4 traits;  // x spreads a reed, y marks petals and plumes
in float bone;  // the cell's number
uniform vec4 field;  // cell size, cells across, reach, size
#ifdef REEDS
uniform samplerBuffer tiles;  // corners
#else
uniform vec3 petal_colours[3];
#endif

void main() {
#ifdef REEDS
    float row = floor((bone + 0.5) / field.y);
    vec2 cell = round(texelFetch(tiles, gl_InstanceID).xy / field.x) + vec2(bone - row * field.y, row);
#else
    vec2 cell = floor((eye.xy + gaze * field.z * 0.35) / field.x - field.y * 0.5) + vec2(bone, gl_InstanceID);
#endif
    vec4 luck = hash4(cell + 100.0 * floor(field.x * 20.0)), more = fract(luck.wzyx * 61.0);
    vec2 root = (cell + luck.xy) * field.x, uv = map_uv(root);
    vec4 relief = textureLod(relief_map, uv, 0.0), marks = textureLod(marks_map, uv, 0.0);
    vec3 paint = colour, normal = ground_normal(relief);
    vec3 shape = vec3(spin(p3d_Vertex.xy, luck.z * TAU), p3d_Vertex.z);
    float range = distance(vec3(root, relief.x), eye), bend = min(p3d_Vertex.z / 0.3, 1.0), parted = 0.9;

#ifdef REEDS
    float chance = step(0.42, marks.w) * step(marks.y, 0.25);
    paint *= mix(reed_colour * (0.8 + 0.4 * more.z), plume_colour * vec3(1.35, 1.2, 0.95), traits.y);
    shape.xy += spin(p3d_Normal.xy, luck.z * TAU) * traits.x * (0.017 + 0.0032 * range * (1.0 - 0.5 * traits.y));  // a far blade stands for several
    shape *= (0.85 + 0.3 * luck.w) * (0.7 + 0.3 * marks.w);
    // It stoops in front of the camera and behind the castaway, or the one would not see the other.
    float by_camera = ramp(4.5, 0.8, distance(root, eye.xy) + 3.0 * max(eye.z - relief.x - 2.2, 0.0));
    float in_the_way = ramp(1.7, 0.6, distance(vec3(root, relief.x), walker - vec3(gaze * 1.1, 0.0)));
    shape.z *= 1.0 - 0.48 * max(by_camera, in_the_way);
    bend = 0.6 * p3d_Vertex.z;
    parted = 1.3;
#else
    vec4 ground = textureLod(ground_map, uv, 0.0), broad = textureLod(noise_map, root / 37.0, 0.0);
    Cover cover = ground_cover(relief, marks, ground.rgb, broad);
    float soil = (1.0 - cover.sand) * (1.0 - cover.rock) * (1.0 - cover.trail) * (1.0 - cover.earth) * (1.0 - marks.w);
    shape *= 0.7 + 0.6 * luck.w;
#endif
#if defined(GRASS)
    float chance = soil * ground.a;
    shape.z *= 0.55 + 0.6 * ramp(0.4, 0.7, broad.b) * ground.a;
    paint *= mix(cover.soil, reed_colour, ramp(0.7, 0.2, ground.a)) * (0.92 + 0.16 * more.z);
#elif defined(FLOWERS)
    float chance = soil * (0.02 + 0.8 * ramp(0.56, 0.7, broad.r)) * (0.1 + ground.a);
    vec3 petal = petal_colours[int(fract(broad.g * 2.5 + 0.3 * more.z) * 2.999)];
    paint *= mix(vec3(1.0), petal, traits.y);
#elif defined(PEBBLES)
    float chance = (1.0 - cover.rock) * (0.14 * cover.sand + 0.5 * cover.trail + 0.25 * (1.0 - ground.a) * soil) + cover.earth;
    paint = mix(mix(band_colour, trail_colour, more.z), vec3(0.95, 0.78, 0.7), cover.sand * step(0.6, more.w));
    paint = mix(paint, vec3(0.26, 0.14, 0.07), cover.earth);
    normal = vec3(spin(p3d_Normal.xy, luck.z * TAU), p3d_Normal.z);
    shape *= 0.5 + 1.2 * more.w * more.w + cover.earth;
#endif
    shape *= field.w * step(more.x + 1e-4, chance) * ramp(1.0, 0.7, range / field.z + 0.15 * more.y);
#ifndef PEBBLES
    vec2 trodden = root - walker.xy;
    vec2 lean = sway(root) * 0.22 + normalize(trodden + 1e-4) * 0.9 * ramp(parted, 0.2, length(vec3(trodden, relief.x - walker.z)));
    shape.xy += lean * shape.z * bend;
    shape.z /= 1.0 + 0.4 * dot(lean, lean) * bend;
#endif
    vec3 place = vec3(root, relief.x - 0.01) + shape;
    float sunlit = open_sun(root, 0.0) * mix(1.0, unshadowed(vec3(root, relief.x + 0.1), 0.0), shadow_depth);
    vec4 mist = haze(place);
    vec3 light = lighting(normal, sunlit, marks.x * 1.06, 0.0);
    shade = mix(shine(in_shade(paint, sunlit), light, firelight(place, normal)), mist.rgb, mist.a);
    gl_Position = p3d_ViewProjectionMatrix * vec4(place, 1.0);
}
#endif

#ifdef FRAGMENT
out vec4 pixel;

void main() {
    pixel = vec4(shade, 1.0);
}
#endif
