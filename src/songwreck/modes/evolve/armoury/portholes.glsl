// A preview: the GLASS of a rounded window on space, and the glowing strokes that are seen through it.
#include "maths.glsl"
varying vec2 spot;  // right of and below the corner
uniform vec4 frame;  // width, height, how far the stars have passed, and the units in a pixel
uniform vec3 tint;

const float CORNER = 10.0, HALO = 1.6;  // in radii
const vec3 DEEP = vec3(0.03, 0.032, 0.095);

#ifndef GLASS
flat varying vec4 ends;
flat varying vec4 look;  // colour, radius
#endif

#ifdef VERTEX
in vec4 p3d_Vertex;
in float bone;
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform samplerBuffer strokes;

void main() {
#ifdef GLASS
    spot = (p3d_Vertex.xz * 0.5 + 0.5) * frame.xy;
#else
    int row = 2 * (gl_InstanceID * DECK + int(bone));
    ends = texelFetch(strokes, row);
    look = texelFetch(strokes, row + 1);
    float radius = max(look.w, 2.6 * frame.w) * step(1e-6, look.w);  // or a fine one would come and go
    look = vec4(look.rgb * sqrt(look.w / max(radius, 1e-6)), radius);
    radius *= HALO;
    vec2 way = normalize(ends.zw - ends.xy + vec2(1e-3, 0.0));
    spot = p3d_Vertex.x < 0.0 ? ends.xy : ends.zw;
    spot += radius * (way * p3d_Vertex.x + vec2(way.y, -way.x) * p3d_Vertex.z);
#endif
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(spot.x, 0.0, -spot.y, 1.0);
}
#endif

#ifdef FRAGMENT
#include "panels.glsl"
out vec4 pixel;

vec3 sky() {
    vec2 away = spot / frame.xy - vec2(0.6, 0.5);
    return DEEP + (tint * vec3(0.07, 0.07, 0.11) + vec3(0.02, 0.02, 0.09)) * max(1.0 - 2.1 * dot(away, away), 0.0);
}

#ifdef GLASS
void main() {
    vec2 place = spot / 19.0;
    float pace = fract(sin(floor(place.y) * 91.7 + frame.x) * 437.5);
    place.x += frame.z * (0.4 + pace) + 40.0 * pace;
    vec2 luck = fract(sin(mod(floor(place), 97.0) * mat2(12.9, 78.2, 39.3, 11.1)) * 437.5);
    float near = max(1.0 - length((fract(place) - 0.15 - 0.7 * luck) * vec2(9.0, 15.0)), 0.0);
    float star = near * step(0.72, fract(17.0 * luck.x)) * (0.2 + 0.45 * pace) * step(1e-6, frame.z);
    pixel = vec4(sky() + star, in_panel(spot - 0.5 * frame.xy, vec3(0.5 * frame.xy, CORNER)));
}
#else
void main() {
    vec2 along = ends.zw - ends.xy, from = spot - ends.xy;
    float share = clamp(dot(from, along) / max(dot(along, along), 1e-6), 0.0, 1.0);
    float near = max(1.0 - length(from - along * share) / (HALO * look.w), 0.0);
    float soft = 0.05 + 0.35 * frame.w / look.w;
    float body = smoothstep(0.8 - soft, 0.8 + soft, near), heat = max(look.r, max(look.g, look.b)) - 0.8;
    vec3 light = look.rgb * (0.42 * near * near + 0.62 * body) + 1.3 * max(heat, 0.0) * smoothstep(0.82, 0.98, near);
    vec2 inside = min(spot, frame.xy - spot);
    float edge = smoothstep(1.0, CORNER, min(inside.x, inside.y));
    pixel = vec4(sky() + light * edge, 1.0) * step(1e-4, edge);  // the brightest stroke wins
}
#endif
#endif
