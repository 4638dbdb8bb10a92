// The gain that keeps the swings of every cell that has flashed too often under one step.
#include "tally.glsl"
uniform sampler2D even_tallies, odd_tallies;

const float SAFE_SWING = 0.6;  // a cell's mean swings less than its brightest pixels do

float dimming() {
    if (watching.x < 0.0) return 1.0;
    float gain = 1.0;
    for (int i = 0; i < 2 * CELLS * CELLS; i++) {
        ivec2 place = ivec2(i % CELLS, i / CELLS);
        Tally cell = recalled(watching.x == 0.0 ? texelFetch(even_tallies, place, 0) : texelFetch(odd_tallies, place, 0));
        float needed = SAFE_SWING / max(cell.swing, SAFE_SWING);
        gain = min(gain, mix(needed, 1.0, smoothstep(SECOND, LONG_AGO, cell.alarm)));
    }
    return gain;
}
