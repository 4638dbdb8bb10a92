// Lines of speed that rush past the ship, more of them the wilder the music.
#include "space.glsl"
varying vec2 spot;
flat varying vec3 glow;

#ifdef VERTEX
in vec4 p3d_Vertex;
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 flight;  // the way ahead, and the share flown of the stretch in which the streaks repeat
uniform float stretch;

void main() {
    vec4 luck = hash4(vec2(p3d_Vertex.y, 3.0));
    vec3 right = unit(cross(flight.xyz, vec3(0.0, 0.0, 1.0))), up = cross(right, flight.xyz);
    vec3 outward = right * sin(TAU * luck.x) + up * cos(TAU * luck.x);
    float along = fract(luck.y - flight.w), strength = ramp(0.0, 0.2, music.y - 0.3 - 0.6 * luck.w);
    spot = p3d_Vertex.xz;
    vec3 point = 3.0 * up + outward * (11.0 + 9.0 * luck.z) + cross(flight.xyz, outward) * spot.x * 0.06 * strength;
    point += flight.xyz * ((along - 0.15) * stretch + spot.y * 8.0 * music.y);
    glow = (mix(warm, cool, step(0.5, fract(7.0 * luck.z))) + 0.3) * 1.6 * ramp(0.8, 0.3, along);
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(point, 1.0);
}
#endif

#ifdef FRAGMENT
out vec4 pixel;

void main() {
    vec2 inside = max(1.0 - spot * spot, 0.0);
    pixel = vec4(glow * inside.x * inside.y, 0.0);
}
#endif
