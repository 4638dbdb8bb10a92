// The sheet of cloud overhead, which the sky draws and which dims what shines behind it.
vec2 sheet_uv(vec3 way) {
    return way.xy / (abs(way.z) + 0.16) * vec2(0.075, 0.13) - 0.0022 * blown + time * 0.0006;
}

float sheet_cover(vec4 wisps, float rise) {
    return ramp(0.0, 0.3, 0.8 * wisps.r + 0.2 * wisps.b - 0.62 + 0.46 * weather.y) * ramp(0.0, 0.2 - 0.12 * gloom, rise);
}

// Lightning, as it lights the clouds that way.
vec3 cloud_flash(vec3 way) {
    float near = 0.5 + 0.5 * dot(way, vec3(toward_bolt * 0.85, 0.52));
    near *= near;
    near *= near;
    return BOLT_COLOUR * lightning * (0.08 + 1.1 * near * near);
}

// A place on the far plane.
vec4 at_infinity(vec3 way) {
    return (p3d_ViewProjectionMatrix * vec4(way, 0.0)).xyww * vec4(1.0, 1.0, 0.99999, 1.0);
}
