// Heaped clouds, drifting round the island.
#include "world.glsl"
varying vec3 normal;
varying vec3 place;
varying float rise;

#ifdef VERTEX
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
uniform float cloud_seed;

void main() {
    vec4 luck = hash4(vec2(gl_InstanceID, cloud_seed));
    float range = mix(750.0, 3400.0, luck.x), size = mix(0.6, 1.3, luck.y) * (22.0 + 0.04 * range) * (1.0 + 1.3 * ramp(0.6, 1.25, weather.y));
    float bearing = float(gl_InstanceID) * 2.39996 + time * 2.0 / range;
    float facing = bearing + 3.14159 * step(0.5, luck.w) + luck.z - 0.5;
    vec3 puffed = p3d_Vertex.xyz * size * vec3(1.0, 1.0, 0.7 + 0.6 * luck.w);
    place = vec3(spin(vec2(0.0, range), bearing) + spin(puffed.xy, facing), mix(300.0, 90.0, luck.x * luck.x) + 170.0 * luck.z + puffed.z);
    normal = vec3(spin(p3d_Normal.xy, facing), p3d_Normal.z);
    rise = p3d_Vertex.z;
    gl_Position = p3d_ViewProjectionMatrix * vec4(place, 1.0);
}
#endif

#ifdef FRAGMENT
out vec4 pixel;

void main() {
    vec3 facing = normalize(normal), way = normalize(place - eye);
    float lit = ramp(-0.35, 0.55, 0.3 * dot(facing, sun) + 0.25 * facing.z + 0.7 * rise);
    vec3 colour = mix(mix(sky_low, sky_high, 0.35) * 0.75 + 0.45 * shade_above, shade_above + 1.05 * sun_colour, lit);
    colour *= 1.0 - 0.6 * ramp(0.7, 1.25, weather.y) * (1.0 - 0.5 * lit);
    pixel = vec4(mix(colour, sky_colour(way), 0.15 + 0.5 * ramp(0.16, 0.0, way.z)), 1.0);
}
#endif
