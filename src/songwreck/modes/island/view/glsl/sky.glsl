// The dome behind everything: its gradient, and a sheet of cloud that lowers and darkens with the weather.
#include "world.glsl"
#include "overcast.glsl"
varying vec3 ray;
varying vec3 clear;
varying vec3 bright;  // the cloud where it is thin
varying vec3 dark;

#ifdef VERTEX
in vec4 p3d_Vertex;

void main() {
    ray = p3d_Vertex.xyz;
    clear = sky_colour(ray);
    float sunward = 0.5 + 0.5 * dot(ray, toward_glow);
    vec3 flash = cloud_flash(ray);
    bright = mix(sun_colour * 0.55 + shade_above, sky_glow, glow_spread * (0.25 + 0.7 * sunward * sunward));
    bright = mix(bright * (1.0 - 0.55 * nightfall), sky_low * 1.1, gloom) + 1.5 * flash;
    dark = mix(mix(sky_low, sky_high, 0.6 * glow_spread), sky_high * 0.42, gloom) + 0.3 * flash;
    gl_Position = at_infinity(ray);
}
#endif

#ifdef FRAGMENT
out vec4 pixel;

void main() {
#ifdef LIVE_SHADOWS
    vec3 way = normalize(ray), colour = sky_colour(way);
    vec4 wisps = texture(noise_map, sheet_uv(way));
#else
    vec3 colour = clear;
    vec4 wisps = textureLod(noise_map, sheet_uv(ray), 0.0);
#endif
    // In a storm it hangs in rolls, each with a pale edge and a black belly.
    float mass = 0.75 * wisps.g + 0.25 * wisps.b;
    float rolls = 0.45 * ramp(0.4, 0.44, mass) + 0.3 * ramp(0.5, 0.54, mass) + 0.6 * (mass - 0.38);
    vec3 cloud = mix(bright, dark, clamp(mix(0.8 * wisps.g, rolls + 0.7 * ray.z, gloom), 0.0, 1.0));
    pixel = vec4(mix(colour, cloud, (0.75 + 0.25 * gloom) * sheet_cover(wisps, ray.z)), 1.0);
}
#endif
