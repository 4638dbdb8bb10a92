// What every shader of the scene is told. See `scene.py`.
#include "maths.glsl"
uniform float time;
uniform vec4 music;   // the beat's brightness, the song's intensity, the beat's movement, how much may flash
uniform vec3 travel;  // how far the backdrop has gone by, how much stars streak, and the lag in ticks
uniform vec4 screen;  // its middle and half its size, in the arena
uniform vec2 arena;   // half its width and height
uniform vec3 deep;
uniform vec3 cloud;
uniform vec3 shine;
uniform vec3 accent;

#define pulse music.x
#define energy music.y

const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);

float square(float value) {
    return value * value;
}

#ifdef VERTEX
in vec4 p3d_Vertex;
uniform mat4 p3d_ModelViewProjectionMatrix;

// 1 in the arena, and 0 a little way outside it.
float on_field(vec2 place) {
    vec2 outside = abs(place - vec2(arena.x, 0.0)) - arena;
    return ramp(1.1, 0.1, max(outside.x, outside.y));
}

vec4 in_arena(vec2 place) {
    return p3d_ModelViewProjectionMatrix * vec4(place.x, 0.0, place.y, 1.0);
}
#else
out vec4 pixel;
#endif
