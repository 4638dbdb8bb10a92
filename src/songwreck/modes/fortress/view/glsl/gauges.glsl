// On the canvas: BANDS of noise against cover, the song's FORECAST, a BADGE or a DIAL that fills, or a RIPPLE.
#include "maths.glsl"
varying vec2 spot;

#ifdef VERTEX
in vec4 p3d_Vertex;
uniform mat4 p3d_ModelViewProjectionMatrix;

void main() {
    spot = p3d_Vertex.xz;
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
#endif

#ifdef FRAGMENT
uniform vec4 p3d_ColorScale;
out vec4 pixel;

const vec3 INK = vec3(0.114, 0.129, 0.251), PAPER = vec3(1.0, 0.969, 0.902);
const vec3 COVER = vec3(0.36, 0.62, 0.95), CORAL = vec3(1.0, 0.478, 0.349);

// 1 where `outside` is negative, with a smooth edge.
float within(float outside, float pixel_size) {
    return clamp(0.5 - outside / pixel_size, 0.0, 1.0);
}

#if defined(BANDS)
uniform float steps[8], covers[8];

void main() {
    vec2 place = (spot * 0.5 + 0.5) * vec2(8.0, 1.0), size = fwidth(place);
    int band = min(int(place.x), 7);
    float aside = abs(fract(place.x) - 0.5), covered = within(place.y - covers[band], size.y);
    pixel = mix(vec4(1.0, 1.0, 1.0, 0.08), vec4(COVER, 0.9), covered);
    pixel.a *= within(aside - 0.44, size.x);
    float noise = within(aside - 0.17, size.x) * within(place.y - steps[band], size.y);
    pixel = mix(pixel, vec4(mix(CORAL, PAPER, covered), 1.0), noise);
}
#elif defined(FORECAST)
uniform float levels[32];

void main() {
    vec2 place = (spot * 0.5 + 0.5) * vec2(32.0, 1.0), size = fwidth(place);
    int bar = min(int(place.x), 31);
    float shown = within(abs(fract(place.x) - 0.5) - 0.36, size.x) * within(place.y - levels[bar], size.y);
    pixel = vec4(bar == 0 ? PAPER : COVER, shown * (0.45 + 0.55 * ramp(0.5, 0.7, levels[bar])));
}
#else
uniform float share;

void main() {
    float radius = length(spot), size = fwidth(spot.x);
#if defined(BADGE)
    pixel.rgb = mix(INK, p3d_ColorScale.rgb, within(spot.y - (share * 2.0 - 1.0) * 0.8, size));
    pixel = vec4(mix(PAPER, pixel.rgb, within(radius - 0.82, size)), within(radius - 0.95, size));
#elif defined(DIAL)
    bool reached = atan(-spot.x, -spot.y) / TAU + 0.5 < share;
    pixel = (reached ? p3d_ColorScale : vec4(INK, 0.7)) * vec4(1.0, 1.0, 1.0, within(abs(radius - 0.82) - 0.13, size));
#else
    float rings = within(abs(radius - 0.95 * share) - 0.035, size) + within(abs(radius - 0.6 * share) - 0.025, size);
    pixel = p3d_ColorScale * vec4(1.0, 1.0, 1.0, rings * (1.0 - share * share));
#endif
}
#endif
#endif
