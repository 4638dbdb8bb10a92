// Rain, snow or drifting specks, in a box that wraps round the camera. Each card knows only its number.
#include "world.glsl"
varying vec2 corner;
varying vec4 tint;

#ifdef VERTEX
in vec4 p3d_Vertex;
uniform vec4 falling;  // metres a second, radius, streak length, wander
uniform vec4 falling_colour;

void main() {
    const float BOX = 26.0;
    vec4 luck = hash4(vec2(gl_InstanceID, 3));
    vec3 velocity = vec3(wind * 2.0, -falling.x * (0.7 + 0.6 * luck.w));
    vec3 drifted = luck.xyz * BOX + vec3(1.2, 0.7, velocity.z) * time + falling.w * sin(time * 0.9 + luck.wxy * 40.0);
    vec3 offset = mod(drifted - eye, BOX) - 0.5 * BOX;
    vec3 across = normalize(cross(offset, velocity)), along = normalize(cross(across, offset));
    corner = p3d_Vertex.xz;
    vec3 place = eye + offset + across * corner.x * falling.y + along * corner.y * (falling.y + falling.z);
    float fade = ramp(0.5 * BOX, 0.35 * BOX, length(offset)) * ramp(0.8, 2.5, length(offset));
    tint = vec4(falling_colour.rgb * (shade_above + 0.8 * sun_colour), 1.0) * falling_colour.a * fade;
    gl_Position = p3d_ViewProjectionMatrix * vec4(place, 1.0);
}
#endif

#ifdef FRAGMENT
out vec4 pixel;

void main() {
    pixel = tint * ramp(1.0, 0.5, length(corner));
}
#endif
