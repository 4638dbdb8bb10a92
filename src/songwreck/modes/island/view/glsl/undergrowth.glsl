// GRASS, FLOWERS or PEBBLES on a grid of cells in front of the camera. The mesh is one row of cells.
#include "world.glsl"
centroid varying vec3 shade;

#ifdef VERTEX
#include "shadows.glsl"
#include "cover.glsl"
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec3 colour;
in vec4 traits;  // y marks petals
in float bone;  // the cell's column
uniform vec2 gaze;
uniform vec4 field;  // cell size, cells across, reach, size
uniform vec3 petal_colours[3];
uniform vec3 straw_colour;

void main() {
    vec2 corner = floor((eye.xy + gaze * field.z * 0.35) / field.x - field.y * 0.5);
    vec2 cell = corner + vec2(bone, gl_InstanceID);
    vec4 luck = hash4(cell + 100.0 * floor(field.x * 20.0)), more = hash4(cell - 977.0);
    vec2 root = (cell + luck.xy) * field.x, uv = map_uv(root);
    vec4 relief = textureLod(relief_map, uv, 0.0), marks = textureLod(marks_map, uv, 0.0);
    vec4 ground = textureLod(ground_map, uv, 0.0), broad = textureLod(noise_map, root / 37.0, 0.0);
    Cover cover = ground_cover(relief, marks, ground.rgb, broad);
    float soil = (1.0 - cover.sand) * (1.0 - cover.rock) * (1.0 - cover.trail), tall = marks.w;

    vec3 paint = colour, normal = ground_normal(relief);
    vec3 shape = vec3(spin(p3d_Vertex.xy, luck.z * TAU), p3d_Vertex.z);
#if defined(GRASS)
    float chance = soil * max(ground.a, tall * (0.12 + ground.a));
    shape.z *= 0.55 + 0.8 * ramp(0.4, 0.7, broad.b) * ground.a + 1.7 * tall;
    float straw = max(tall * 0.55 * p3d_Vertex.z / 0.3, ramp(0.7, 0.2, ground.a));
    paint *= mix(cover.soil, straw_colour, min(straw, 1.0)) * (0.92 + 0.16 * more.z);
#elif defined(FLOWERS)
    float chance = soil * (0.02 + 0.8 * ramp(0.56, 0.7, broad.r)) * (0.1 + ground.a) * (1.0 - tall);
    vec3 petal = petal_colours[int(fract(broad.g * 2.5 + 0.3 * more.z) * 2.999)];
    paint *= mix(vec3(1.0), petal, traits.y);
#else
    float chance = (1.0 - cover.rock) * (0.14 * cover.sand + 0.5 * cover.trail + 0.25 * (1.0 - ground.a) * soil);
    paint = mix(mix(band_colour, trail_colour, more.z), vec3(0.95, 0.78, 0.7), cover.sand * step(0.6, more.w));
    normal = vec3(spin(p3d_Normal.xy, luck.z * TAU), p3d_Normal.z);
    shape *= 0.5 + 1.2 * more.w * more.w;
#endif
    float range = distance(vec3(root, relief.x), eye);
    shape *= field.w * (0.7 + 0.6 * luck.w) * step(more.x, chance) * ramp(1.0, 0.7, range / field.z + 0.15 * more.y);
#ifndef PEBBLES
    vec2 trodden = root - walker.xy;
    vec2 lean = sway(root) * 0.3 + normalize(trodden + 1e-4) * 0.9 * ramp(0.9, 0.2, length(vec3(trodden, relief.x - walker.z)));
    shape.xy += lean * shape.z * min(p3d_Vertex.z / 0.3, 1.0);
#endif
    vec3 place = vec3(root, relief.x - 0.01) + shape;
    float sunlit = open_sun(vec3(root, relief.x), marks.x) * unshadowed(vec3(root, relief.x + 0.1), 0.0);
    vec4 mist = haze(place);
    shade = mix(in_shade(paint, sunlit) * lighting(normal, sunlit, relief.w, 0.0), mist.rgb, mist.a);
    gl_Position = p3d_ViewProjectionMatrix * vec4(place, 1.0);
}
#endif

#ifdef FRAGMENT
out vec4 pixel;

void main() {
    pixel = vec4(shade, 1.0);
}
#endif
