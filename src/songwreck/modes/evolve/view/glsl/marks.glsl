// Flat lights, one to each card of a deck. The shapes are those of `marks.py`.
#include "state.glsl"
varying vec2 spot;
flat varying vec4 light;  // and the shape
flat varying vec4 form;   // half its length and width, and the shape's own number

#ifdef VERTEX
in float bone;
uniform samplerBuffer marks;  // middle, half size; colour, strength; turn, shape, number

void main() {
    int row = 3 * (gl_InstanceID * DECK + int(bone));
    vec4 box = texelFetch(marks, row), look = texelFetch(marks, row + 1), kind = texelFetch(marks, row + 2);
    spot = p3d_Vertex.xz;
    light = vec4(look.rgb * look.a, kind.y);
    form = vec4(box.zw, kind.z, look.a);
    gl_Position = in_arena(box.xy + spin(spot * box.zw, -kind.x));
}
#else
uniform sampler2D clouds;

const int GLOW = 0, RING = 1, STAR = 2, FLAME = 3, LANE = 4, SHIELD = 5, FIRE = 6, CORE = 7, WAVE = 8;

void main() {
    int shape = int(light.a);
    float away = length(spot), near = max(1.0 - away, 0.0), number = form.z, level = 0.0, white = 0.0;
    float hides = 0.0;
    if (shape == GLOW) {
        level = near * near * near;
    } else if (shape == RING) {  // its number is its thickness
        level = ramp(number, 0.3 * number, abs(1.0 - away - number / form.x) * form.x);
    } else if (shape == STAR) {
        level = near * near * (0.5 * near + square(max(1.0 - 30.0 * abs(spot.x * spot.y), 0.0)));
        white = level * level;
    } else if (shape == FLAME) {  // its root is at the right
        float along = 0.5 + 0.5 * spot.x, width = sqrt(along) * ramp(1.02, 0.86, along);
        float inside = max(width - abs(spot.y), 0.0);
        level = inside * along * (1.0 + 0.2 * sin(along * 22.0 + time * 40.0));
        white = square(level * level);
    } else if (shape == LANE) {  // chevrons that run to the right; its number is how near the charge is
        float across = abs(spot.y), run = fract((spot.x * form.x + across * form.y) * 0.7 - 2.0 * time);
        float chevron = ramp(0.0, 0.05, run) * ramp(0.24, 0.18, run) * ramp(0.62, 0.52, across);
        level = (0.07 * number + 0.6 * chevron + 0.5 * ramp(0.09, 0.03, abs(across - 0.9)))
            * ramp(1.0, -0.2, spot.x);
    } else if (shape == SHIELD) {
        vec2 cell = spot * 3.2 / (0.6 + 0.5 * sqrt(max(1.0 - away * away, 0.0))) + vec2(time, 0.0);
        vec2 a = abs(mod(cell, vec2(1.0, 1.732)) - vec2(0.5, 0.866)), b = abs(a - vec2(0.5, 0.866));
        float edge = min(max(a.x, dot(a, vec2(0.5, 0.866))), max(b.x, dot(b, vec2(0.5, 0.866))));
        level = ramp(1.0, 0.96, away)
            * (square(square(away * away)) + 0.45 * away * away * ramp(0.38, 0.5, edge));
    } else if (shape == FIRE) {  // its number is its age, from 0 to 1
        vec4 noise = textureLod(clouds, spot * 0.2, 0.0);
        float heat = near * 1.5 + (noise.b + noise.a - 1.0) * min(3.0 * near, 1.0) - number * (0.5 + near);
        level = ramp(0.0, 0.5, heat) * (1.0 - number);
        white = ramp(0.5, 1.2, heat);
    } else if (shape == CORE) {
        hides = ramp(1.0, 0.9, away);
        level = ramp(0.8, 0.7, away);
        white = ramp(0.6, 0.45, away);
    } else {  // a front with a wake
        level = ramp(1.0, 0.99, away) * (0.22 * square(ramp(0.72, 1.0, away)) + ramp(0.975, 0.992, away));
    }
    pixel = vec4(light.rgb * level + white * form.w, hides);
}
#endif
