// Marks that lie on the land or the water: each is a sector of a ring.
#include "world.glsl"
varying vec2 offset;  // from the ring's centre
varying float across;  // from -1 to 1
varying vec4 tint;
flat varying vec3 form;  // inner and outer radius, style

const float RIPPLE = 0.0, SIGHT = 1.0, POOL = 2.0, STREAK = 3.0;

#ifdef VERTEX
in vec4 p3d_Vertex;  // across, and outward from 0 to 1
uniform samplerBuffer marks;
uniform vec3 daylight;

float floor_at(vec2 place) {
    return max(textureLod(relief_map, map_uv(place), 0.0).x, 0.16);
}

void main() {
    vec4 ring = texelFetch(marks, 3 * gl_InstanceID);  // centre, inner and outer radius
    vec4 sector = texelFetch(marks, 3 * gl_InstanceID + 1);  // heading, half angle, height of the outer edge, style
    vec4 colour = texelFetch(marks, 3 * gl_InstanceID + 2);
    float heading = sector.x + sector.y * p3d_Vertex.x;
    offset = vec2(sin(heading), cos(heading)) * mix(ring.z, ring.w / cos(sector.y / 12.0), p3d_Vertex.y);
    vec3 point = vec3(ring.xy + offset, floor_at(ring.xy + offset));
    if (sector.w == SIGHT) {  // it stops where a hill is in the way
        float eyes = floor_at(ring.xy) + 1.8;
        for (float share = 0.3; share < 0.9; share += 0.25) {
            colour.a *= ramp(-0.3, 0.3, mix(eyes, point.z + 1.3, share) - floor_at(ring.xy + offset * share));
        }
    }
    point.z += 0.06 + sector.z * p3d_Vertex.y;
    float range = distance(point, eye);
    colour.a *= ramp(1.0, 3.5, range) * (1.0 - haze(point).a);
    // Nearer along the line of sight, so that no bump between two vertices pokes through.
    gl_Position = p3d_ViewProjectionMatrix * vec4(mix(point, eye, min(0.025 + 0.1 / range, 0.5)), 1.0);
    tint = vec4(colour.rgb * clamp(daylight.g, 0.45, 1.0), 1.0) * colour.a;
    across = p3d_Vertex.x;
    form = vec3(ring.zw, sector.w);
}
#endif

#ifdef FRAGMENT
out vec4 pixel;

void main() {
    float outward = (length(offset) - form.x) / (form.y - form.x), side = abs(across);
    float strength = ramp(1.0, 0.9, outward);
    if (form.z == RIPPLE) {
        strength *= outward * outward;
    } else if (form.z == SIGHT) {
        float edge = max(ramp(0.93, 0.96, outward), ramp(0.93, 0.97, side) * outward);
        strength = ramp(1.0, 0.985, max(outward, side)) * ramp(0.0, 0.12, outward) * (0.3 + 0.15 * outward + 0.55 * edge);
    } else if (form.z == POOL) {
        strength = ramp(1.0, 0.3, outward);
    } else {
        strength *= outward * (1.0 - side * side);
    }
    pixel = tint * strength;
}
#endif
