// Broad surfaces under a tiling pattern: WALLS, SOIL (grass and gravel), WATER, or another floor, perhaps SHINY.
#include "night.glsl"
varying vec3 place;
varying vec2 spot;  // metres across and along the surface
#ifdef WALLS
flat varying vec3 face;
flat varying vec2 sideways;
flat varying float upright;
#else
const vec3 face = vec3(0.0, 0.0, 1.0);
const vec2 sideways = vec2(1.0, 0.0);
const float upright = 0.0;
#endif
flat varying vec3 paint;

#ifdef VERTEX
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec3 colour;

void main() {
    place = p3d_Vertex.xyz;
#ifdef WALLS
    face = p3d_Normal;
    upright = step(abs(face.z), 0.8);
    sideways = upright > 0.0 ? unit(vec3(-face.y, face.x, 0.0)).xy : vec2(1.0, 0.0);
#endif
    spot = vec2(dot(place.xy, sideways), mix(place.y, place.z, upright));
    paint = colour;
    gl_Position = p3d_ViewProjectionMatrix * p3d_Vertex;
}
#endif

#ifdef FRAGMENT
#include "shadows.glsl"
uniform sampler2D pattern;  // a tilt in red and green, the distance to a joint in blue, a tone in alpha
uniform vec2 laying;  // repeats in a metre, and relief
out vec4 pixel;

void main() {
    vec4 glow = textureLod(glow_map, (place.xy + 0.3 * face.xy) * map_scale, 0.0);
    vec4 source = source_at(place);
    float moonlit = unshadowed(place + face * 0.05, -0.2);

#ifdef WATER
    vec2 ripple = texture(noise_map, spot * 0.07 + time * 0.008).ba + texture(noise_map, spot.yx * 0.11 - time * 0.011).ba - 1.0;
    vec3 normal = unit(vec3(ripple * 0.3, 1.0)), way = reflect(unit(place - eye), normal);
    float grazing = 1.0 - abs(way.z);
    vec3 colour = vec3(0.006, 0.04, 0.075) * (0.6 + 0.6 * moonlit) + sky_colour(way.z) * (0.25 + 0.9 * grazing * grazing) * glow.z;
    colour += vec3(0.03, 0.07, 0.1) * ramp(0.035, 0.0, abs(ripple.x - 0.08));
    colour += moon_light * 5.0 * moonlit * ramp(0.975, 0.992, dot(way, sun));
    colour += firelight(glow.xy, source, normal) * (vec3(0.03, 0.07, 0.1) + 1.2 * ramp(0.9, 0.99, dot(way, unit(source.xyz))));
#else
    vec4 stone = texture(pattern, spot * laying.x, -0.5);
    vec3 colour = paint * (0.72 + 0.5 * stone.a) * mix(vec3(0.95, 1.0, 1.06), vec3(1.08, 1.0, 0.9), fract(stone.a * 3.0) * 0.5 + 0.25);
    float close = ramp(4.0, 1.0, distance(place, eye));
    colour *= 0.3 + 0.7 * mix(stone.b, ramp(0.45, 0.7, stone.b), close);
#ifdef FINE
    colour *= 0.82 + 0.36 * texture(noise_map, spot * 0.9).a;
#endif
    vec2 tilt = (stone.xy - 0.5) * laying.y;
#ifdef SOIL
    vec4 patches = texture(noise_map, spot * 0.13);
    float gravel = ramp(0.44, 0.56, glow.w + 0.7 * (patches.b - 0.5) + 0.2 * (stone.a - 0.5));
    vec3 grass = mix(vec3(0.07, 0.23, 0.08), vec3(0.2, 0.38, 0.09), ramp(0.25, 0.75, patches.r)) * (0.6 + 0.7 * patches.a + 0.14 * stone.a);
    // Far beyond the walls, the pattern would be seen to repeat.
    grass = mix(grass, vec3(0.04, 0.11, 0.07), ramp(0.5, 0.9, length(place.xy * map_scale - 0.5) - 0.1));
    colour = mix(grass, colour * (0.75 + 0.5 * patches.g), gravel);
    tilt *= gravel;
#endif
    vec3 normal = unit(face + vec3(sideways, 0.0) * tilt.x + vec3(0.0, 1.0 - upright, upright) * tilt.y);
#ifdef WALLS
    float open = 0.6 + 0.4 * ramp(-0.3, 3.0, place.z);
    colour *= mix(vec3(0.62, 0.82, 0.58), vec3(1.0), ramp(0.0, 1.3, place.z + stone.a - 0.5));
#else
    float open = glow.z;
#endif
    vec3 fire = firelight(glow.xy, source, normal);
#ifdef WALLS
    fire += keep_light(place, normal);
#endif
    colour *= (skylight(normal) * open + moonlight(normal) * moonlit) * coolness(glow.xy, source) + fire * (0.5 + 0.5 * open);
#ifdef SHINY
    vec3 way = reflect(unit(place - eye), normal);
    colour += stone.b * (fire * 0.5 * ramp(0.75, 1.0, dot(way, unit(source.xyz))) + moon_light * (0.3 + moonlit) * ramp(0.6, 1.0, dot(way, sun)));
#endif
#endif
    pixel = vec4(hazed(colour, place), 1.0);
}
#endif
