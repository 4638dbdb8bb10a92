// Counts each cell's flashes, as WCAG 2.3.1 defines them. One pixel is one cell's tally.
#ifdef VERTEX
in vec4 p3d_Vertex;

void main() { gl_Position = vec4(p3d_Vertex.xz, 0.0, 1.0); }
#endif

#ifdef FRAGMENT
#include "shown.glsl"
#include "tally.glsl"
uniform sampler2D before;
out vec4 pixel;

// With fewer taps, or taps in rows, an edge that moves past seems to flash.
const int TAPS = 89;
const float GOLDEN = 0.618034;
const float SWEEP = 1.0, FORGET = 2.0;
const float LUMINANCE_STEP = 0.1, RED_STEP = 20.0 / 320.0;

float level(ivec2 cell, bool red) {
    float sum = 0.0;
    for (int i = 0; i < TAPS; i++) {
        vec2 within = vec2((float(i) + 0.5) / float(TAPS), fract(float(i) * GOLDEN));
        vec3 light = shown(CELL * (0.5 * vec2(cell) + within));
        float saturated = step(0.8 * (light.r + light.g + light.b), light.r);
        float redness = saturated * (light.r - light.g - light.b) / RED_STEP;
        sum += red ? redness : dot(light, vec3(0.2126, 0.7152, 0.0722)) / LUMINANCE_STEP;
    }
    return sum / float(TAPS);
}

void main() {
    ivec2 place = ivec2(gl_FragCoord.xy);
    float now = level(place % CELLS, place.y >= CELLS);
    Tally cell = recalled(texelFetch(before, place, 0));
    if (watching.z == FORGET) cell = Tally(true, now, now, vec3(LONG_AGO), LONG_AGO, 0.0);
    if (watching.z == SWEEP) cell.extreme = cell.trough = now;
    cell.falls += watching.y;
    cell.alarm += watching.y;
    if (cell.alarm >= LONG_AGO) cell.swing = 0.0;

    if (cell.rising && now <= cell.extreme - 1.0) {
        cell.rising = false;
        cell.falls = vec3(0.0, cell.falls.xy);
    } else if (!cell.rising && now >= cell.extreme + 1.0) {
        cell.rising = true;
        cell.trough = cell.extreme;
        // This is the sixth change in a second, and its fall would be the seventh.
        if (cell.falls.z < SECOND) cell.alarm = 0.0;
    }
    cell.extreme = cell.rising ? max(cell.extreme, now) : min(cell.extreme, now);
    if (cell.rising && cell.alarm < SECOND) cell.swing = max(cell.swing, now - cell.trough);
    pixel = stored(cell);
}
#endif
