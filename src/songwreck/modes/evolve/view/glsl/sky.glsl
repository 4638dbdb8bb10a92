// The backdrop, back to front: the NEBULA, its STARS, and a PLANET.
#include "state.glsl"
varying vec2 spot;

#if defined(NEBULA) && defined(VERTEX)
void main() {
    spot = screen.xy + p3d_Vertex.xz * screen.zw - vec2(arena.x, 0.0);
    gl_Position = vec4(p3d_Vertex.xz, 0.0, 1.0);
}

#elif defined(NEBULA)
uniform sampler2D clouds;
uniform vec4 rift;  // the slope and height of its bright band, and where in the pattern it starts

void main() {
    vec2 far = (spot + vec2(0.035 * travel.x, 0.0)) * 0.011 + rift.zw;
    vec4 broad = textureLod(clouds, far, 0.0) - 0.5;
    vec4 wisps = textureLod(clouds, far * 1.9 + broad.rg * 0.16 + vec2(0.0, 0.002 * time), 0.0) - 0.5;
    vec4 dust = textureLod(clouds, (spot + vec2(0.16 * travel.x, 0.0)) * vec2(0.017, 0.028)
        + wisps.gr * 0.07, 0.0) - 0.5;
    float off = (spot.y - rift.x * spot.x - rift.y) / 7.5 + 1.3 * broad.r;
    float band = 1.0 / (1.0 + 3.0 * off * off);
    float gas = max(0.75 * band + 0.9 * wisps.r + 0.3 * wisps.b + 0.14 * wisps.a, 0.0);
    float thick = dust.g + 0.35 * dust.b + 0.18 * dust.a, veil = ramp(0.0, 0.26, thick);
    vec3 hue = mix(cloud, accent * 0.55, ramp(-0.12, 0.26, broad.g + 0.25 * off));
    vec3 light = hue * gas * gas * 0.2 + shine * square(gas * gas) * 0.05;
    light *= (1.0 - 0.85 * veil) * (0.7 + 0.4 * energy + 0.1 * pulse) * (1.0 + 2.0 * veil * (1.0 - veil));
    pixel = vec4(deep * (0.7 + 0.8 * band - 0.4 * veil) + light, 1.0);
}

#elif defined(STARS)
flat varying vec3 light;

#ifdef VERTEX
void main() {
    vec4 luck = hash4(vec2(p3d_Vertex.y, 3.0));
    float near = square(square(luck.z * luck.z)), span = screen.z + 2.0;
    float x = (2.0 * fract(luck.x - travel.x * (0.03 + near * near) / (2.0 * span)) - 1.0) * span;
    float size = 0.04 + 0.03 * near, streak = 1.0 + 26.0 * square(near * near) * travel.y;
    spot = p3d_Vertex.xz;
    light = mix(vec3(0.8, 0.85, 1.0), shine, luck.w)
        * (0.1 + 0.5 * luck.w * luck.w + 0.4 * near) / sqrt(streak);
    light *= 1.0 + 0.35 * music.w * sin(time * (0.6 + 2.0 * luck.y) + 40.0 * luck.x);
    gl_Position = in_arena(screen.xy + vec2(x, (2.0 * luck.y - 1.0) * screen.w)
        + spot * size * vec2(streak, 1.0));
}
#else
void main() {
    pixel = vec4(light * square(max(1.0 - dot(spot, spot), 0.0)), 0.0);
}
#endif

#else
uniform vec4 planet;  // its place, radius and tilt
uniform vec4 nature;  // how much it has of rings and of bands, how far behind it its sun is, and its seed

#ifdef VERTEX
void main() {
    spot = p3d_Vertex.xz * (nature.x > 0.0 ? vec2(2.25, 1.3) : vec2(nature.z > 1.5 ? 1.7 : 1.3));
    gl_Position = in_arena(planet.xy + spin(spot, -planet.w) * planet.z);
}
#else
uniform sampler2D clouds;

void main() {
    float away = length(spot), soft = 1.5 * fwidth(away), disc = ramp(1.0, 1.0 - soft, away);
    vec3 way = vec3(spot, sqrt(max(1.0 - away * away, 0.0))), sun = unit(vec3(-0.7, 0.6, -nature.z));
    vec2 map = spot / (1.0 + way.z) * 0.45 + nature.w + vec2(0.0009 * travel.x / sqrt(planet.z), 0.0);
    vec4 land = textureLod(clouds, map * (1.0 + 0.06 * planet.z), 0.0) - 0.5;
    vec4 belts = textureLod(clouds, vec2(nature.w,
        0.3 * (spot.y + 0.22 * way.z) + 0.035 * land.r + 0.012 * land.b), 0.0) - 0.5;
    float tone = mix(ramp(-0.05, 0.05, land.g + 0.3 * land.b) * 0.6 + land.a, 0.5 + 2.0 * belts.g + belts.b,
        nature.y);
    float day = ramp(-0.15, 0.9, dot(way, sun));
    float lit_side = ramp(-0.7, 1.0, dot(spot / max(away, 0.01), sun.xy) + 0.25 * nature.z);
    vec3 ground = mix(cloud * 0.5, mix(accent, shine, 0.35), clamp(tone, 0.0, 1.0))
        * (day / (2.2 + 0.22 * planet.z) + 0.008) + 0.6 * deep;
    float air = away < 1.0 ? square(square(1.0 - way.z)) : square(square(square(ramp(1.3, 0.98, away))))
        * 0.35 + 0.65 * square(square(ramp(1.06, 1.0, away)));
    float eclipse = ramp(1.5, 3.0, nature.z);
    float streamers = textureLod(clouds, 0.13 * spot / max(away, 0.01) + 0.002 * time, 0.0).b;
    air += eclipse * (1.0 - disc) * square(square(ramp(1.3 + 0.7 * streamers, 0.75, away))) * 0.9
        * ramp(1.7, 1.4, away);
    pixel = vec4(ground * disc + shine * air * lit_side * (0.3 + 0.1 * energy + 0.04 * pulse), disc);

    float orbit = length(spot * vec2(1.0, 4.4));
    vec4 grooves = textureLod(clouds, vec2(orbit * 0.35, nature.w), 0.0);
    float ring = nature.x * ramp(1.3, 1.36, orbit) * ramp(2.22, 2.1, orbit)
        * ramp(0.25, 0.7, 0.5 * (grooves.b + grooves.a));
    ring *= (spot.y < 0.0 ? 1.0 : 1.0 - disc) * ramp(0.02, 0.05, abs(orbit - 1.85));
    pixel = mix(pixel, vec4(mix(shine, accent, grooves.r) * (0.015 + 0.15 * ramp(1.6, -1.2, spot.x)), 1.0),
        0.8 * ring);
}
#endif
#endif
