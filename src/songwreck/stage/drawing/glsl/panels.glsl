// How much of a pixel at `place` is inside a rounded rectangle: half width, half height, corner radius.
float in_panel(vec2 place, vec3 shape) {
    vec2 beyond = abs(place) - shape.xy + shape.z;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - shape.z;
    return clamp(0.3 - outside / fwidth(place.x), 0.0, 1.0);
}
