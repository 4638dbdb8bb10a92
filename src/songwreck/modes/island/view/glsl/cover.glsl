// Where the soil gives way to sand, rock, trail and dug earth. The land and its grass must agree on this.
struct Cover {
    vec3 soil;
    float sand, rock, trail, earth;
};

Cover ground_cover(vec4 relief, vec4 marks, vec3 painted, vec4 broad) {
    float ragged = broad.b + broad.a - 1.0;
    vec3 soil = painted * painted * (0.93 + 0.09 * ramp(0.49, 0.53, broad.g) + 0.12 * ragged);
    float sand_line = mix(0.3, 1.7, ramp(-45.0, -12.0, relief.w));
    float above_sand = relief.x / sand_line + 0.16 * ragged + 0.7 * (broad.r - 0.5);
    above_sand *= 1.0 + weather.z * 4.0 * max(broad.g - 0.35, 0.0);  // snow drifts over the beach
    return Cover(
        mix(soil, sand_colour * vec3(0.7, 0.8, 0.5), 0.55 * ramp(1.5, 0.95, above_sand) * (1.0 - weather.z)),
        ramp(1.03, 0.9, above_sand),
        ramp(0.665, 0.68, length(relief.yz) + 0.09 * ragged - 0.5 * marks.z - 2.0 * marks.y),
        ramp(0.46, 0.56, marks.z + 0.25 * ragged + 0.12),
        ramp(0.3, 0.38, marks.y + 0.3 * ragged * min(5.0 * marks.y, 1.0)));
}
