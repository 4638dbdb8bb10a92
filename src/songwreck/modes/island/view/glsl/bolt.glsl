// Lightning: a card for each straight piece, white along its middle.
#include "world.glsl"
varying float across;
varying float brightness;

#ifdef VERTEX
in vec4 p3d_Vertex;
uniform samplerBuffer pieces;  // each end, and the thickness there

void main() {
    vec4 top = texelFetch(pieces, 2 * gl_InstanceID), foot = texelFetch(pieces, 2 * gl_InstanceID + 1);
    vec4 end = mix(foot, top, 0.5 + 0.5 * p3d_Vertex.z);
    vec3 line = end.xyz - eye;
    vec3 side = unit(cross(line, mix(top.xyz - foot.xyz, vec3(0.0, 0.0, 9.0), 0.5)));
    across = p3d_Vertex.x;
    brightness = lightning * end.w;
    gl_Position = p3d_ViewProjectionMatrix * vec4(end.xyz + side * across * (0.5 + 0.02 * length(line)) * (0.35 + 0.65 * end.w), 1.0);
}
#endif

#ifdef FRAGMENT
out vec4 pixel;

void main() {
    float glow = max(1.0 - abs(across), 0.0);
    pixel = vec4((BOLT_COLOUR * 9.0 * ramp(0.78, 0.92, glow) + vec3(0.5, 0.45, 1.0) * glow * glow * glow) * brightness, 0.0);
}
#endif
