// Space: a glowing horizon, clouds of gas, far stars and the striped sun.
#include "space.glsl"
varying vec3 rough;  // the sky at the corners of a coarse grid, which is all there is unless FINE

vec3 background(vec3 way) {
    vec3 off = (way - light.xyz) / light.w;
    return haze(way) + clouds(texture(nebula, way).rgb) + (0.35 * horizon + 0.1 * sun) / (1.0 + 0.8 * dot(off, off));
}

#define AT_VERTEX rough = background(normalize(ray))
#include "backdrop.glsl"

#ifdef FRAGMENT
out vec4 pixel;

void main() {
    vec3 way = normalize(ray), colour = rough;
#ifdef FINE
    colour = background(way);
    vec3 cell = floor(way * 70.0);
    vec4 luck = hash4(cell.xy + 150.0 * vec2(cell.z, -cell.z));
    float near = length(way * 70.0 - cell - 0.2 - 0.6 * luck.xyz);
    colour += mix(cool, vec3(1.0), 0.6) * ramp(0.15, 0.0, near) * 3.0 * luck.w * luck.w * luck.w;
#endif
    vec3 off = (way - light.xyz) / light.w;
    float away = length(off), grain = fwidth(away), edge = fwidth(off.z) * 6.5;
    float slat = abs(fract(off.z * 6.5 + 0.4 * time) - 0.5) - 0.3 * (0.15 - off.z);
    float disc = clamp((1.0 + 0.035 * music.x - away) / grain, 0.0, 1.0) * clamp(slat / edge + 0.5, 0.0, 1.0);
    pixel = vec4(mix(colour, mix(warm * 0.95, sun * 1.12, ramp(-0.7, 0.9, off.z)), disc), 0.0);
}
#endif
