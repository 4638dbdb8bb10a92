// Curtains of light over the arctic night, which brighten with the music.
#include "world.glsl"
#include "overcast.glsl"
varying vec3 cloth;  // along, up, brightness

#ifdef VERTEX
in vec4 p3d_Vertex;  // x along from -1 to 1, and z up from 0 to 1

void main() {
    float along = p3d_Vertex.x, number = float(gl_InstanceID), drift = time * 0.11 + 2.3 * number;
    float bearing = 2.2 * number + 0.5 + 1.35 * along + 0.09 * sin(11.0 * along + 1.7 * drift) + 0.12 * p3d_Vertex.z;
    float hem = 0.17 + 0.07 * sin(3.4 * along + drift) + 0.025 * sin(11.0 * along + 1.7 * drift + 1.5) - 0.07 * along * along;
    float strength = (1.0 - along * along) * (0.65 + 0.35 * sin(6.0 * along - 2.0 * drift)) * (0.55 + 0.6 * music.z + 0.15 * music.y);
    cloth = vec3(along + number, p3d_Vertex.z, strength * ramp(0.5, 1.0, nightfall) * (1.0 - 0.85 * gloom));
    gl_Position = at_infinity(vec3(sin(bearing), cos(bearing), hem + 0.42 * p3d_Vertex.z));
}
#endif

#ifdef FRAGMENT
out vec4 pixel;

void main() {
    float rays = textureLod(noise_map, vec2(cloth.x * 0.9, time * 0.012), 0.0).b;
    float fade = max(1.0 - cloth.y / (0.35 + 0.65 * rays), 0.0);
    vec3 colour = mix(vec3(0.05, 0.75, 0.3), vec3(0.5, 0.1, 0.9), ramp(0.1, 0.5, cloth.y));
    pixel = vec4(colour * fade * fade * ramp(0.0, 0.07, cloth.y) * (0.2 + 1.3 * rays) * cloth.z, 0.0);
}
#endif
