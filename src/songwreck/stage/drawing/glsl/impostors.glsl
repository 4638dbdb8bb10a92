// The MODEL, lit and turning, in a buffer of its own; and the SWARM of cards that show that buffer.
#include "maths.glsl"
varying vec2 uv;
flat varying vec3 light;

#ifdef VERTEX
in vec4 p3d_Vertex;

#ifdef MODEL
in vec3 normal;
uniform float turn;
uniform vec3 lit_from;

// To right, up and towards the viewer.
vec3 posed(vec3 point) {
    point.xy = spin(point.xy, turn);
    point.yz = spin(point.yz, 0.5 * sin(0.37 * turn));
    return vec3(point.x, point.z, -point.y);
}

void main() {
    float facing = dot(posed(normal), unit(lit_from));
    light = vec3(0.1 + 0.9 * pow(0.5 + 0.5 * facing, 3.0), pow(max(facing, 0.0), 14.0), 0.0);
    uv = vec2(0.0);
    gl_Position = vec4(posed(p3d_Vertex.xyz) * vec3(0.95, 0.95, -0.5), 1.0);
}
#else
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform vec3 travel, warm, cool;
uniform float span, size;

void main() {
    vec4 luck = hash4(vec2(p3d_Vertex.y, 7.0)), more = hash4(vec2(11.0, p3d_Vertex.y));
    vec4 centre = p3d_ModelViewMatrix * vec4((fract(luck.xyz - travel) - 0.5) * span, 1.0);
    float away = length(centre.xyz) / span;
    float grown = ramp(0.5, 0.4, away) * ramp(0.035, 0.08, away) * (0.4 + 1.4 * pow(more.x, 4.0));
    uv = p3d_Vertex.xz * 0.5 + 0.5;
    light = mix(warm, cool, step(0.5, more.y));
    centre.xy += spin(p3d_Vertex.xz, 1.4 * more.z - 0.7) * size * grown;
    gl_Position = p3d_ProjectionMatrix * centre;
}
#endif
#endif

#ifdef FRAGMENT
uniform sampler2D model;  // shade in red, and glint in green
out vec4 pixel;

void main() {
#ifdef MODEL
    pixel = vec4(light, 1.0);
#else
    vec4 seen = texture(model, uv);
    if (seen.a < 0.5) discard;
    pixel = vec4(light * seen.r * 2.2 + 2.0 * seen.g, 1.0);
#endif
}
#endif
