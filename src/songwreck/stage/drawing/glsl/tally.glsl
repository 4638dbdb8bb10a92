// What the flash guard knows of one cell of the screen. Levels are in steps, and one step makes a flash.
// A cell is a sixth of the screen each way, the least area that counts, and overlaps half of the next.
const int CELLS = 11;  // each way. The rows for luminance come first, and then those for red
const float CELL = 1.0 / 6.0;
const float SECOND = 100.0, LONG_AGO = 255.0;  // in ticks
const float SWING_GRAIN = 15.0;

uniform vec3 watching;  // which target is this frame's, or -1; ticks since the last frame; and the task

struct Tally {
    bool rising;
    float extreme;  // the level farthest that way
    float trough;   // from which the last rise began
    vec3 falls;     // ticks since each of the last three
    float alarm;    // ticks since a rise came too soon
    float swing;    // the largest such rise
};

// A float holds three bytes exactly.
float of_bytes(vec3 bytes) { return dot(min(floor(bytes), 255.0), vec3(1.0, 256.0, 65536.0)); }
vec3 as_bytes(float whole) { return vec3((ivec3(whole) >> ivec3(0, 8, 16)) & 255); }

vec4 stored(Tally cell) {
    float alarm = of_bytes(vec3(cell.alarm, ceil(cell.swing * SWING_GRAIN - 0.01), cell.rising));
    return vec4(cell.extreme, cell.trough, of_bytes(cell.falls), alarm);
}

Tally recalled(vec4 texel) {
    vec3 alarm = as_bytes(texel.w);
    return Tally(alarm.z > 0.0, texel.x, texel.y, as_bytes(texel.z), alarm.x, alarm.y / SWING_GRAIN);
}
