// Cards that face the eye: halos, flames, and the rings that leave whatever is sounding.
#include "night.glsl"
varying vec2 corner;
flat varying vec4 look;  // colour, kind
flat varying float phase;

#ifdef VERTEX
in vec4 p3d_Vertex;
uniform mat4 p3d_ViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform samplerBuffer glows;  // x, y, z, radius; colour, kind

void main() {
    vec4 stance = texelFetch(glows, gl_InstanceID * 2);
    look = texelFetch(glows, gl_InstanceID * 2 + 1);
    phase = dot(stance.xy, vec2(1.3, 2.1));
    corner = p3d_Vertex.xz;
    vec3 seen = (p3d_ViewMatrix * vec4(stance.xyz, 1.0)).xyz;
    float range = length(seen);
    seen.xy += corner * stance.w;
    // Drawn nearer than it is, so that the wall behind a torch does not cut its halo.
    if (look.w < 0.5) seen *= max(1.0 - 0.8 * stance.w / range, 0.3);
    gl_Position = p3d_ProjectionMatrix * vec4(seen, 1.0);
}
#endif

#ifdef FRAGMENT
out vec4 pixel;

void main() {
    float radius = length(corner), edge = max(1.0 - radius, 0.0);
    pixel = vec4(look.rgb * edge * edge * edge, 0.0);
    if (look.w > 1.5) {
        float ring = ramp(0.11, 0.04, abs(fract(radius * 2.5 - time * 1.6) - 0.5));
        pixel.rgb = look.rgb * ring * edge * ramp(0.3, 0.45, radius) * ramp(0.75, 0.55, abs(corner.y) / (radius + 1e-4));
    } else if (look.w > 0.5) {
        float rise = corner.y * 0.5 + 0.5;
        float lick = sin(rise * 7.0 - time * 11.0 + phase) * 0.09 + sin(rise * 12.0 - time * 17.0 + phase * 2.0) * 0.05;
        float tip = rise / (0.88 + 0.12 * sin(time * 9.0 + phase * 3.0));
        float heat = 1.15 * sqrt(tip) * (1.0 - tip) - abs(corner.x + lick * rise * 1.6) - 0.03;
        float core = ramp(0.12, 0.3, heat - 0.2 * rise);
        pixel = vec4(mix(look.rgb * vec3(1.9, 0.5, 0.06), look.rgb * vec3(4.0, 2.6, 0.7), core), 0.9) * ramp(0.0, 0.05, heat);
    }
}
#endif
