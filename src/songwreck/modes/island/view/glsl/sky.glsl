// The sky behind everything: its gradient, the sun, and a high sheet of cloud.
#include "world.glsl"
#include "backdrop.glsl"

#ifdef FRAGMENT
out vec4 pixel;

void main() {
    vec3 way = normalize(ray);
    vec3 colour = sky_colour(way);
    float sunward = max(dot(way, sun), 0.0);
    vec4 wisps = texture(noise_map, way.xy / (abs(way.z) + 0.16) * vec2(0.075, 0.16) + time * 0.0012);
    float sheet = ramp(0.0, 0.3, 0.8 * wisps.r + 0.2 * wisps.b - 0.6 + 0.42 * weather.y) * ramp(0.01, 0.22, way.z);
    vec3 cloud = mix(sky_low, sun_colour * 0.55 + shade_above, 0.6 + 0.8 * (wisps.g - 0.5));
    cloud *= 1.0 - 0.55 * ramp(0.7, 1.25, weather.y);
    colour += sun_colour * (ramp(0.99925, 0.9994, sunward) * 9.0 + 0.5 * pow(sunward, 220.0)) * (1.0 - sheet);
    pixel = vec4(mix(colour, cloud, 0.75 * sheet), 1.0);
}
#endif
