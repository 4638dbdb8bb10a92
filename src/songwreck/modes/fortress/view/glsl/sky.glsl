// The night behind everything: stars, the moon, thin cloud and far hills.
#include "night.glsl"
#include "backdrop.glsl"

#ifdef FRAGMENT
out vec4 pixel;

void main() {
    vec3 way = normalize(ray);
    vec3 colour = sky_colour(way.z);

    vec2 chart = way.xy / (1.0 + abs(way.z)) * 46.0;
    vec4 star = hash4(floor(chart));
    float blur = 0.6 * length(fwidth(chart)), size = 0.03 + 0.05 * star.z * star.z * star.z;
    float shine = ramp(size + blur, 0.0, length(fract(chart) - 0.2 - 0.6 * star.xy)) * size / (size + blur);
    colour += mix(vec3(0.7, 0.85, 1.2), vec3(1.2, 1.0, 0.8), star.x) * (0.35 + 2.0 * star.z * star.z) * shine * step(0.8, star.w) * ramp(0.05, 0.4, way.z) * (1.0 - dawn);

    vec3 off = way - sun;
    float apart = length(off), halo = 0.004 / (0.012 + apart * apart);
    float seas = ramp(0.48, 0.58, textureLod(noise_map, vec2(dot(off.xy, vec2(sun.y, -sun.x)), off.z) * 2.6 + 0.3, 0.0).r);
    colour = mix(colour + vec3(0.3, 0.45, 0.8) * halo, vec3(1.15, 1.1, 0.9) * (1.0 - vec3(0.5, 0.45, 0.3) * seas), ramp(0.064, 0.06, apart));

    vec4 wisps = texture(noise_map, way.xy / (abs(way.z) + 0.2) * vec2(0.06, 0.14) + time * 0.0012);
    float sheet = ramp(0.52, 0.72, 0.8 * wisps.r + 0.2 * wisps.b) * ramp(0.03, 0.25, way.z);
    colour = mix(colour, sky_colour(0.1) * 1.15 + vec3(0.7, 0.8, 1.0) * halo, 0.7 * sheet);

    vec2 ridge = textureLod(noise_map, normalize(way.xy + 1e-5) * 0.22, 0.0).rg;
    colour = mix(colour, sky_colour(0.12) * 0.8, ramp(0.002, 0.0, way.z - 0.2 * ridge.x + 0.02));
    colour = mix(colour, sky_colour(0.12) * 0.62, ramp(0.002, 0.0, way.z - 0.12 * ridge.y + 0.025));
    pixel = vec4(colour, 1.0);
}
#endif
