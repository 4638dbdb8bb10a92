// The sun, the moon and the stars: cards on the far plane, whose light is added to the sky's.
#include "world.glsl"
#include "overcast.glsl"
varying vec3 corner;  // and the height above the horizon
varying vec3 light;
flat varying int body;
const int SUN = 0, MOON = 1;

#ifdef VERTEX
in vec4 p3d_Vertex;
in float bone;

void main() {
    body = gl_InstanceID * DECK + int(bone);
    vec4 luck = hash4(vec2(body, 7)), more = hash4(vec2(body, 11));
    vec3 way = vec3(spin(vec2(0.0, 1.0), luck.x * TAU) * sqrt(1.0 - luck.y * luck.y), luck.y);
    if (body % 3 == 0) {  // a third crowd into the Milky Way
        way = vec3(cos(luck.x * 3.1416), 0.16 * (luck.y + luck.z + more.w - 1.5), sin(luck.x * 3.1416));
        way = normalize(vec3(way.x, spin(way.yz, -0.95)));
    }
    float magnitude = pow(more.x, 5.0), size = 0.0026 + 0.0036 * magnitude;
    light = mix(vec3(0.6, 0.75, 1.0), vec3(1.0, 0.85, 0.7), more.y * more.y) * (0.3 + 2.2 * magnitude);
    light *= ramp(0.75 - 0.6 * magnitude, 1.0, nightfall) * ramp(0.0, 0.14, way.z);
    light *= 0.8 + 0.2 * sin(time * (2.0 + 3.0 * more.z) + 40.0 * more.y) + 0.6 * music.y * music.z * step(0.6, more.z);
    light *= ramp(0.9975, 0.995, dot(way, toward_moon));
    if (body == SUN) {
        way = toward_sun;
        size = 0.16 + 0.06 * glow_spread;
        light = mix(sun_colour * 1.2, vec3(1.0, 0.42, 0.12), min(1.3 * glow_spread + nightfall, 1.0));
    } else if (body == MOON) {
        way = toward_moon;
        size = 0.17;
        light = vec3(0.8, 0.88, 1.0) * ramp(0.0, 0.8, nightfall);
    }
    float cloud = sheet_cover(textureLod(noise_map, sheet_uv(way), 0.0), way.z);
    light *= (1.0 - (body > MOON ? 1.0 : 0.7) * cloud) * ramp(0.8, 0.3, gloom) * (0.25 + 0.75 * clearness);
    vec3 right = normalize(vec3(way.y, -way.x, 0.0));
    way += (right * p3d_Vertex.x + cross(right, way) * p3d_Vertex.z) * size * step(0.004, light.r);
    corner = vec3(p3d_Vertex.xz, way.z);
    gl_Position = at_infinity(way);
}
#endif

#ifdef FRAGMENT
out vec4 pixel;

void main() {
    float radius = length(corner.xy), halo = max(1.0 - radius, 0.0), amount = halo * halo * 1.6;
    halo *= halo * halo;
    if (body == SUN) amount = 7.0 * ramp(0.24, 0.215, radius) + 0.9 * halo;
    if (body == MOON) {
        vec2 face = corner.xy / 0.27;
        float seas = ramp(0.46, 0.56, textureLod(noise_map, face * 0.13 + 0.31, 0.0).r);
        float phase = ramp(1.32, 1.12, distance(face, vec2(0.3, -0.3)));
        amount = mix(0.22 * halo, 0.1 + (1.25 - 0.5 * seas) * phase, ramp(1.0, 0.95, length(face)));
    }
    pixel = vec4(light * amount * step(-0.01, corner.z), 0.0);
}
#endif
