// Where the soil gives way to sand, rock and trail. The land and its grass must agree on this.
uniform vec3 sand_colour, rock_colour, band_colour, trail_colour;

struct Cover {
    vec3 soil;
    float sand, rock, trail;
};

Cover ground_cover(vec4 relief, vec4 marks, vec3 painted, vec4 broad) {
    float ragged = broad.b + broad.a - 1.0;
    vec3 soil = painted * painted * (0.93 + 0.09 * ramp(0.49, 0.53, broad.g) + 0.12 * ragged);
    return Cover(
        soil,
        ramp(1.72, 1.66, relief.x + 0.5 * ragged + 1.2 * (broad.r - 0.5) - 0.02 * min(marks.y, 0.0)),
        ramp(0.665, 0.685, length(relief.yz) + 0.17 * ragged - 0.5 * marks.z),
        ramp(0.46, 0.56, marks.z + 0.4 * ragged));
}
