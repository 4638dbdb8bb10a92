// The stars, their rings and tails, and the lines between them, on the canvas. One to an instance.
#include "maths.glsl"
varying vec2 spot;        // for a star, in its radii; for a line, units across and along
flat varying vec4 what;   // kind, look, opacity, and what is left of a hold or a tail's phase
flat varying vec4 form;   // for a star: size, turn, width, ring; for a line: half width, length
const float STAR = 0.0, TAIL = 1.0, LANE = 2.0, LINK = 3.0;
const float NEXT = 0.0, LATER = 1.0, ON_BEAT = 2.0, LOCKED = 3.0;

#ifdef VERTEX
in vec4 p3d_Vertex;
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform samplerBuffer marks;

void main() {
    what = texelFetch(marks, gl_InstanceID * 3);
    vec4 where = texelFetch(marks, gl_InstanceID * 3 + 1);
    form = texelFetch(marks, gl_InstanceID * 3 + 2);
    vec2 place;
    if (what.x == STAR) {
        spot = p3d_Vertex.xz * where.w;
        place = where.xy + vec2(spot.x, -spot.y) * where.z;
    } else {
        vec2 span = where.zw - where.xy;
        form.y = max(length(span), 1e-3);
        spot = vec2(p3d_Vertex.x * form.x, (p3d_Vertex.z * 0.5 + 0.5) * form.y);
        place = where.xy + (vec2(-span.y, span.x) * spot.x + span * spot.y) / form.y;
    }
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(place.x, 0.0, -place.y, 1.0);
}
#endif

#ifdef FRAGMENT
out vec4 pixel;
const vec3 INK = vec3(0.04, 0.02, 0.13), WHITE = vec3(1.0), GREEN = vec3(0.2, 1.0, 0.42);

vec4 paint = vec4(0.0);  // premultiplied
float grain;             // of a pixel

void lay(vec3 colour, float cover) {
    paint = mix(paint, vec4(colour, 1.0), cover);
}

float inside(float distance) {
    return clamp(0.5 - distance / grain, 0.0, 1.0);
}

void star(vec3 tint) {
    float r = length(spot), size = form.x;
    bool on_beat = what.y == ON_BEAT, lost = what.y >= LOCKED;
    float rim = min(size * 1.3, 1.0);
    lay(on_beat ? GREEN : INK, (on_beat ? 0.75 : 0.5) * ramp(1.7 * rim, 0.7 * rim, r));
    lay(INK, 0.88 * inside(r - rim - 0.07));

    // Fold the plane into half of one of the five points.
    vec2 turned = spin(spot / vec2(form.z, 1.0), -form.y);
    float point = floor(atan(turned.x, turned.y) * 5.0 / TAU + 0.5) * TAU / 5.0;
    vec2 arm = spin(turned, -point);
    float edge = dot(vec2(abs(arm.x), arm.y - 0.88 * size), vec2(0.9, 0.436));
    float facing = cos(point + form.y + sign(arm.x) * 1.1 + 0.7);
    vec3 face = mix(tint * (0.15 + 0.8 * tint), mix(tint, WHITE, 0.75), 0.5 + 0.5 * facing);

    if (on_beat) {  // a filled disc, a white star and rays: it differs in shape and brightness too
        lay(GREEN * (0.95 - 0.3 * r), inside(r - rim));
        lay(WHITE, inside(max(abs(abs(arm.x) - 0.325 * arm.y) - 0.04, abs(r - 1.44) - 0.17)));
        lay(INK, inside(edge - 0.06));
        face = mix(vec3(0.62, 1.0, 0.72), WHITE, 0.6 + 0.4 * facing);
    }
    lay(face, inside(edge));
    lay(on_beat ? WHITE : tint, inside(abs(r - rim) - (on_beat ? 0.06 : 0.028)));
    if (lost) {
        vec2 slant = abs(spin(spot, TAU / 8.0));
        float cross = max(min(slant.x, slant.y) - 0.08, r - 0.72 * size);
        lay(INK, inside(cross - 0.06));
        lay(what.y == LOCKED ? WHITE : tint, inside(cross));
    }
    if (what.w > 0.0) {  // a gauge of the hold that is left
        float gauge = abs(r - rim - 0.16) - 0.055;
        lay(INK, 0.8 * inside(gauge - 0.04));
        lay(on_beat ? WHITE : tint, inside(gauge) * step(0.5 - atan(spot.x, -spot.y) / TAU, what.w));
    }
    if (form.w > 0.0) {
        float near = clamp((2.7 - form.w) / 1.7, 0.0, 1.0), ring = abs(r - form.w) - 0.018 - 0.04 * near;
        lay(INK, 0.7 * near * inside(ring - 0.045));
        lay(on_beat ? mix(GREEN, WHITE, 0.6) : WHITE, (0.3 + 0.7 * near) * inside(ring));
    }
}

void line(vec3 tint) {
    float across = abs(spot.x), share = spot.y / form.y;
    if (what.x == TAIL) {
        float edge = length(vec2(across, max(spot.y - form.y + form.x, 0.0))) - form.x + 1.0;
        float chevron = abs(fract((spot.y - across) / 30.0 + 4.0 * what.w) - 0.5) * 30.0 - 5.0;
        lay(INK, 0.85 * inside(edge));
        lay(tint, inside(abs(edge + 4.0) - 1.6));
        lay(tint, 0.85 * inside(max(chevron, edge + 10.0)));
    } else if (what.x == LANE) {
        float ends = min(5.0 * min(share, 1.0 - share), 1.0);
        lay(INK, 0.5 * ends * inside(across - 3.0));
        lay(WHITE, ends * inside(across - 1.0));
    } else if (what.x == LINK) {
        float along = mod(spot.y - 0.5 * form.y + 17.0, 34.0) - 17.0;  // from the nearest arrow's middle
        float arrow = max(0.7 * abs(along + across - 4.0) - 2.2, across - 8.0);
        float clear = step(abs(spot.y - along - 0.5 * form.y), 0.5 * form.y - 62.0);
        lay(INK, 0.85 * clear * inside(arrow - 2.5));
        lay(WHITE, clear * inside(arrow));
    } else {
        float width = form.x * what.z * (0.25 + 0.75 * share);
        lay(GREEN, ramp(width, 0.0, across));
        lay(WHITE, inside(across - 0.25 * width));
    }
}

void main() {
    grain = length(vec2(dFdx(spot.x), dFdy(spot.x))) * 1.2;
    vec3 tint = what.y == NEXT ? vec3(1.0, 0.8, 0.3) : what.y == LATER ? vec3(0.3, 0.68, 1.0)
        : what.y == ON_BEAT ? GREEN : what.y == LOCKED ? vec3(0.45, 0.47, 0.58) : vec3(1.0, 0.3, 0.36);
    if (what.x == STAR) star(tint);
    else line(tint);
    pixel = vec4(paint.rgb / max(paint.a, 1e-4), paint.a * what.z);
}
#endif
