// Heaped clouds, drifting round the island. Bad weather swells them, brings them lower and blackens them.
#include "world.glsl"
#include "overcast.glsl"
varying float facing;
centroid varying vec3 bright;
centroid varying vec3 dark;

#ifdef VERTEX
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
uniform vec2 flock;  // a seed, and how many there are: the last is still growing

void main() {
    vec4 luck = hash4(vec2(gl_InstanceID, flock.x));
    float range = mix(750.0, 3400.0, luck.x), heavy = ramp(0.45, 1.25, weather.y);
    float size = mix(0.6, 1.3, luck.y) * (22.0 + 0.04 * range) * (1.0 + 1.5 * heavy) * ramp(0.0, 3.0, flock.y - float(gl_InstanceID));
    float bearing = float(gl_InstanceID) * 2.39996 + (time + 5.0 * blown.x) / range;
    float turn = bearing + 3.14159 * step(0.5, luck.w) + luck.z - 0.5;
    vec3 puffed = p3d_Vertex.xyz * size * vec3(1.0, 1.0, 0.7 + 0.6 * luck.w);
    vec3 place = vec3(spin(vec2(0.0, range), bearing) + spin(puffed.xy, turn), mix(300.0, 90.0, luck.x * luck.x) + 170.0 * luck.z + puffed.z - 60.0 * heavy);
    vec3 normal = vec3(spin(p3d_Normal.xy, turn), p3d_Normal.z), way = normalize(place - eye);
    // A setting sun lights them from the side and below.
    facing = mix(0.3 * dot(normal, sun) + 0.25 * normal.z + 0.7 * p3d_Vertex.z, 0.55 * dot(normal, toward_glow) - 0.35 * normal.z + 0.25, glow_spread * (1.0 - gloom)) - 0.3 * gloom;
    vec3 sky = sky_colour(way), flash = cloud_flash(way);
    float far = (0.15 + 0.5 * ramp(0.16, 0.0, way.z)) * (1.0 - 0.5 * gloom) + 0.3 * (1.0 - clearness) * (1.0 - gloom);
    bright = mix(shade_above + 1.05 * sun_colour, sky_glow * 1.1, 0.6 * glow_spread) * (1.0 - 0.62 * nightfall);
    bright = mix(mix(bright, mix(sky_low, sky_high, 0.45), gloom), sky, far) + flash;
    dark = mix(sky_low, sky_high, 0.35 + 0.3 * glow_spread) * 0.75 + 0.45 * shade_above * (1.0 - 0.8 * nightfall);
    dark = mix(mix(dark * (1.0 - 0.45 * heavy), sky_high * 0.3, gloom), sky, far) + 0.25 * flash;
    gl_Position = p3d_ViewProjectionMatrix * vec4(place, 1.0);
}
#endif

#ifdef FRAGMENT
out vec4 pixel;

void main() {
    pixel = vec4(mix(dark, bright, ramp(-0.35, 0.55, facing)), 1.0);
}
#endif
