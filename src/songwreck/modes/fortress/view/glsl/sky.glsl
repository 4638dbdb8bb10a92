// The night behind everything: stars, the moon, perhaps an AURORA, thin cloud and far hills.
#include "night.glsl"
#include "backdrop.glsl"

#ifdef FRAGMENT
uniform vec4 moon;  // its colour, and its radius in radians
out vec4 pixel;

void main() {
    vec3 way = normalize(ray);
    vec3 colour = sky_colour(way.z);

    vec2 chart = way.xy / (1.0 + abs(way.z)) * 46.0;
    vec4 star = hash4(floor(chart));
    float blur = 0.6 * length(fwidth(chart)), size = 0.03 + 0.05 * star.z * star.z * star.z;
    float shine = ramp(size + blur, 0.0, length(fract(chart) - 0.2 - 0.6 * star.xy)) * size / (size + blur);
    colour += mix(vec3(0.7, 0.85, 1.2), vec3(1.2, 1.0, 0.8), star.x) * (0.35 + 2.0 * star.z * star.z) * shine * step(0.8, star.w) * ramp(0.05, 0.4, way.z) * (1.0 - dawn);

#ifdef AURORA
    // Two curtains, each with a sharp wavy hem and rays that fade upward.
    float bearing = atan(way.x, way.y), rays = textureLod(noise_map, unit(way * vec3(1.0, 1.0, 0.0)).xy * 0.9 + time * 0.004, 0.0).b;
    vec2 above = way.z - vec2(0.24, 0.46) - 0.07 * sin(bearing * vec2(3.0, 2.0) + time * vec2(0.11, -0.07) + vec2(0.0, 2.0)) - 0.02 * sin(bearing * vec2(8.0, 7.0) - time * 0.2);
    vec2 curtains = smoothstep(-0.025, 0.015, above) * exp(-max(above, 0.0) * (17.0 - 13.0 * rays)) * vec2(1.0, 0.6);
    vec2 tops = clamp(above * 5.0, 0.0, 1.0);
    colour += (vec3(0.03, 0.42, 0.2) * dot(curtains, 1.0 - tops) + vec3(0.35, 0.08, 0.6) * dot(curtains, tops)) * (0.25 + rays) * (1.0 - dawn);
#endif

    vec3 off = (way - sun) * 0.062 / moon.w;
    float apart = length(off), halo = 0.004 / (0.012 + apart * apart);
    float seas = ramp(0.48, 0.58, textureLod(noise_map, vec2(dot(off.xy, vec2(sun.y, -sun.x)), off.z) * 2.6 + 0.3, 0.0).r);
    colour = mix(colour + 2.4 * moon_light * halo, moon.rgb * (1.0 - vec3(0.5, 0.45, 0.3) * seas), ramp(0.064, 0.06, apart));

    vec4 wisps = texture(noise_map, way.xy / (abs(way.z) + 0.2) * vec2(0.06, 0.14) + time * 0.0012);
    float sheet = ramp(0.52, 0.72, 0.8 * wisps.r + 0.2 * wisps.b) * ramp(0.03, 0.25, way.z);
    colour = mix(colour, sky_colour(0.1) * 1.15 + (0.4 * moon.rgb + 1.8 * moon_light) * halo, 0.7 * sheet);

    vec2 ridge = textureLod(noise_map, normalize(way.xy + 1e-5) * 0.22, 0.0).rg;
    colour = mix(colour, sky_colour(0.12) * 0.8, ramp(0.002, 0.0, way.z - 0.2 * ridge.x + 0.02));
    colour = mix(colour, sky_colour(0.12) * 0.62, ramp(0.002, 0.0, way.z - 0.12 * ridge.y + 0.025));
    pixel = vec4(colour, 1.0);
}
#endif
