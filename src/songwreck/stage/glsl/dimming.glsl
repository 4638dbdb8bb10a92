// The gain that keeps the picture's swings under one step, if enough of it is flashing too often.
#include "tally.glsl"
uniform sampler2D even_tallies, odd_tallies;

// Ten degrees of vision take in a third of the screen each way, and a quarter of that, 9 cells, may flash.
const int BLOCK = 3, BLOCKS = CELLS / BLOCK;
const float SOME_CELLS = 7.0, TOO_MANY_CELLS = 9.0;
const float SAFE_SWING = 0.6;  // a cell's mean swings less than its brightest pixels do

// How lately it has flashed too often, from 1 to 0, and by how much.
vec2 alarm(ivec2 place) {
    Tally cell = recalled(watching.x == 0.0 ? texelFetch(even_tallies, place, 0) : texelFetch(odd_tallies, place, 0));
    return vec2(1.0 - smoothstep(SECOND, LONG_AGO, cell.alarm), cell.swing);
}

// The sum of its cells' alarms, the latest of them, and the largest swing.
vec3 block(int x, int y) {
    vec3 found = vec3(0.0);
    for (int i = 0; i < BLOCK * BLOCK; i++) {
        ivec2 place = BLOCK * ivec2(x, y) + ivec2(i % BLOCK, i / BLOCK);
        vec2 worse = max(alarm(place), alarm(place + ivec2(0, CELLS)));
        found = vec3(found.x + worse.x, max(found.yz, worse));
    }
    return found;
}

vec3 joined(vec3 one, vec3 other) { return vec3(one.x + other.x, max(one.yz, other.yz)); }

float dimming() {
    if (watching.x < 0.0) return 1.0;
    float gain = 1.0;
    vec3 pairs_below[BLOCKS];
    for (int y = 0; y < BLOCKS; y++) {
        vec3 left = block(0, y);
        for (int x = 1; x < BLOCKS; x++) {
            vec3 right = block(x, y), pair = joined(left, right);
            vec3 field = y > 0 ? joined(pair, pairs_below[x]) : pair;
            float needed = SAFE_SWING / max(field.z, SAFE_SWING);
            gain = min(gain, pow(needed, field.y * smoothstep(SOME_CELLS, TOO_MANY_CELLS, field.x)));
            pairs_below[x] = pair;
            left = right;
        }
    }
    return gain;
}
