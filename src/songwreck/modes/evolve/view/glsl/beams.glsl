// The player's beams: a RIBBON along each path with a star at its head, and the AFTERGLOW of old paths.
#include "state.glsl"
varying vec2 spot;
varying vec4 light;
varying vec2 braid;  // how far out a long note's overtones swing, in the beam's half widths; and their phase

#if defined(RIBBON) && defined(VERTEX)
in float bone;  // 1 for the head's card. Otherwise x is the side, and z runs from head to tail
uniform samplerBuffer paths;  // for each point: place, how many are lit, radius; colour, strength
uniform int points;  // in each path

vec4 fetch(int point, int part) {
    return texelFetch(paths, 2 * (gl_InstanceID * points + clamp(point, 0, points - 1)) + part);
}

void main() {
    vec4 head = fetch(0, 0);
    float along = bone > 0.0 ? 0.0 : p3d_Vertex.z, at = travel.z + along * head.z, f = fract(at), g = 1.0 - f;
    int point = int(at);
    // A B-spline, which takes the corners off a jittery weapon.
    vec2 a = fetch(point - 1, 0).xy, b = fetch(point, 0).xy, c = fetch(point + 1, 0).xy;
    vec2 d = fetch(point + 2, 0).xy;
    vec2 place = (a * g * g * g + b * (4.0 - 3.0 * f * f * (1.0 + g)) + c * (4.0 - 3.0 * g * g * (1.0 + f))
        + d * f * f * f) / 6.0;
    vec2 ahead = mix(a - c, b - d, f);
    float speed = length(ahead);
    ahead /= max(speed, 1e-4);
    vec4 look = mix(fetch(point, 1), fetch(point + 1, 1), f);
    // Pale colours are dimmed, or they would glare.
    light = vec4(look.rgb * look.rgb / (0.75 + 0.4 * look.g * look.g + 0.2 * look.r * look.b), look.a);
    braid = vec2(1.7 * ramp(0.35, 0.47, head.w), 0.42 * along * head.z - 11.0 * time);
    if (bone > 0.0) {
        spot = p3d_Vertex.xz;
        light.a = -1.0;
        gl_Position = in_arena(place + spot * head.w * 2.3 * step(0.99, look.a) * on_field(place));
        return;
    }
    float width = head.w * 2.0 * (0.2 + 0.8 * sqrt(1.0 - along)) * ramp(-0.04, 0.06, along)
        * ramp(0.0, 0.04, speed);
    spot = vec2(p3d_Vertex.x * max(braid.x + 0.4, 1.0), along);
    light.a *= ramp(1.0, 0.8, along) * on_field(place);
    gl_Position = in_arena(place + vec2(ahead.y, -ahead.x) * spot.x * width);
}

#elif defined(RIBBON)
void main() {
    if (light.a < 0.0) {
        float near = max(1.0 - length(spot), 0.0), core = ramp(0.7, 0.86, near);
        float rays = square(max(1.0 - 22.0 * abs(spot.x * spot.y), 0.0)) * near;
        pixel = vec4((light.rgb + 0.08) * (1.6 * near * near * near + rays) + 1.8 * core, 0.0);
        return;
    }
    float near = max(1.0 - abs(spot.x), 0.0), body = ramp(0.56, 0.8, near), core = ramp(0.84, 0.96, near);
    vec3 colour = (light.rgb + 0.02) * (0.42 * near * near + 1.25 * body)
        + core * (0.12 + 0.9 * square(1.0 - spot.y));
    float strand = max(1.0 - 3.5 * abs(abs(spot.x) - braid.x * abs(sin(braid.y))), 0.0);
    colour += (1.1 * light.rgb + 0.12) * strand * strand * min(braid.x, 1.0) * (1.0 - body);
    // It hides what it crosses, so that many do not add up to white.
    pixel = vec4(colour, 0.75 * body) * light.a;
}

#elif defined(VERTEX)
uniform samplerBuffer strokes;  // from, to; colour, birth
uniform float lasts_s;

void main() {
    vec4 ends = texelFetch(strokes, 2 * int(p3d_Vertex.y));
    vec4 look = texelFetch(strokes, 2 * int(p3d_Vertex.y) + 1);
    vec2 ahead = ends.zw - ends.xy;
    float age = (time - look.w) / lasts_s;
    spot = p3d_Vertex.xz;
    light = vec4((look.rgb * look.rgb + 0.05) * 0.3 * square(1.0 - age) * ramp(0.0, 0.05, age)
        * on_field(ends.xy), 0.0);
    vec2 aside = unit(vec3(ahead.y, -ahead.x, 0.0)).xy * (0.06 + 0.1 * age);
    gl_Position = age >= 1.0 ? NOWHERE : in_arena(ends.xy + ahead * (0.5 + 0.5 * spot.y) + aside * spot.x);
}

#else
void main() {
    pixel = light * (1.0 - abs(spot.x));
}
#endif
