// On the ground: a guard's shadow, and the fan within which it would see the player, as far as the light allows.
#include "night.glsl"
varying vec2 spot;
varying vec2 offset;
varying float aside;  // as great as the range at either edge of the fan
flat varying vec4 look;  // colour, and the keenness of the eyes

#ifdef VERTEX
in vec4 p3d_Vertex;  // x is aside, and y is 1 at the far end; or z is 1 for a corner of the shadow
in float bone;  // the ray
uniform samplerBuffer gazes;  // x, y, heading, half of the view; look; the length of each ray
uniform int texels;

void main() {
    int row = gl_InstanceID * texels, ray = int(bone);
    vec4 stance = texelFetch(gazes, row);
    look = texelFetch(gazes, row + 1);
    float reach = texelFetch(gazes, row + 2 + ray / 4)[ray % 4];
    offset = spin(vec2(0.0, p3d_Vertex.y * reach), stance.z + p3d_Vertex.x * stance.w);
    aside = p3d_Vertex.x * p3d_Vertex.y * reach;
    if (p3d_Vertex.z > 0.5) {
        offset = p3d_Vertex.xy;
        look.w = -1.0;
    }
    spot = stance.xy + offset;
    gl_Position = p3d_ViewProjectionMatrix * vec4(spot, 0.04, 1.0);
}
#endif

#ifdef FRAGMENT
uniform vec2 sight;  // metres by the moon, and in full light
out vec4 pixel;

void main() {
    vec2 glow = textureLod(glow_map, spot * map_scale, 0.0).xy;
    float range = length(offset), spare = mix(sight.x, sight.y, min(glow.x + glow.y, 1.0)) * look.w - range;
    float rim = max(ramp(0.16, 0.08, spare), ramp(0.12, 0.05, range - abs(aside)));
    float stripe = ramp(0.12, 0.06, abs(fract(range * 0.8 - time * 0.35) - 0.5));
    float strength = (0.025 + 0.33 * rim + 0.06 * stripe) * ramp(0.0, 0.04, spare) * ramp(0.4, 1.0, range);
    pixel = vec4(look.rgb, 0.8) * strength;
    if (look.w < 0.0) pixel = vec4(0.0, 0.0, 0.0, 0.6 * ramp(0.62, 0.2, range));
}
#endif
