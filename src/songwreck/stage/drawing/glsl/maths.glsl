// Small functions that any shader may use.
const float TAU = 6.2831853;
const int DECK = 64;  // cards in one copy of `shapes.deck`

// smoothstep, but `from` may be the larger.
float ramp(float from, float to, float value) {
    float share = clamp((value - from) / (to - from), 0.0, 1.0);
    return share * share * (3.0 - 2.0 * share);
}

vec4 hash4(vec2 cell) {
    uvec4 bits = uvec4(ivec2(cell).xyxy + 40000) * uvec4(1597334677u, 3812015801u, 2798796415u, 1979697957u);
    bits = (bits ^ bits.yzwx) * 2246822519u;
    bits = (bits ^ (bits >> 15u)) * 3266489917u;
    return vec4(bits >> 8u) / 16777216.0;
}

// normalize, but never NaN, which bloom would spread into a blot.
vec3 unit(vec3 way) {
    return way * inversesqrt(max(dot(way, way), 1e-30));
}

vec2 spin(vec2 point, float clockwise) {
    float s = sin(clockwise), c = cos(clockwise);
    return vec2(c * point.x + s * point.y, c * point.y - s * point.x);
}
