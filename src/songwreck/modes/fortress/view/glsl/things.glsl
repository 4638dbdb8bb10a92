// Props and plants, lit at their vertices. JOINTED ones move; a BUSH parts round the eye; CASTER is depth alone.
#include "night.glsl"
#ifndef CASTER
#include "shadows.glsl"
centroid varying vec3 shade;
#ifdef FINE
centroid varying vec3 moonlit;
varying vec3 place;
#endif
#endif

#ifdef VERTEX
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec3 colour;
in vec4 traits;  // flex, leaf, glow, facet
in float bone;  // for a bush, its cell

#ifdef JOINTED
uniform samplerBuffer bones;
uniform samplerBuffer manners;  // livery, and how brightly it glows
uniform int bone_count;
#endif

void main() {
    vec3 point = p3d_Vertex.xyz, normal = p3d_Normal, paint = colour, own = vec3(traits.z);
#ifdef JOINTED
    int row = 3 * (gl_InstanceID * bone_count + int(bone));
    mat3x4 joint = mat3x4(texelFetch(bones, row), texelFetch(bones, row + 1), texelFetch(bones, row + 2));
    vec4 manner = texelFetch(manners, gl_InstanceID);
    point = p3d_Vertex * joint;
    normal = unit(vec4(normal, 0.0) * joint);
    paint *= mix(vec3(1.0), manner.rgb, traits.y);
    // Whatever matters to the player stands out a little, even in the dark.
    float facing = dot(normal, unit(eye - point));
    own = own * manner.w + vec3(0.2, 0.155, 0.11) * (0.6 + facing + 0.4 * normal.z);
#else
    point += sin(time * vec3(1.9, 2.3, 2.9) + point.yzx * 1.7 + point.x * 2.0) * traits.x * vec3(0.4, 0.5, 0.2);
#endif
#ifdef BUSH
    vec2 root = vec2(mod(bone, 256.0), floor(bone / 256.0)) * 2.0 + 1.0;
    float parted = ramp(1.6, 1.1, distance(root, eye.xy));
    point.z *= mix(1.0, min((eye.z - 0.42) / 2.1, 1.0), parted);
#endif
    gl_Position = p3d_ViewProjectionMatrix * vec4(point, 1.0);
#ifndef CASTER
    vec4 glow = textureLod(glow_map, (point.xy + 0.2 * normal.xy) * map_scale, 0.0);
    // Blue light alone would turn wood and leaves black.
    own += vec3(0.055, 0.05, 0.01) + vec3(0.02, 0.06, 0.06) * traits.y;
    own += keep_light(point, normal);
    vec4 source = source_at(point);
    float cool = coolness(glow.xy, source);
    vec3 light = own + skylight(normal) * cool * (0.65 + 0.35 * ramp(0.0, 0.8, point.z)) + firelight(glow.xy, source, normal);
#ifdef FINE
    moonlit = paint * moonlight(normal) * cool;
    place = point + normal * 0.04 + sun * 0.6 * traits.y;
#else
    light += moonlight(normal) * cool * unshadowed(point + normal * 0.1, 0.6 * traits.y);
#endif
    shade = hazed(paint * light, point);
#endif
}
#endif

#if defined(FRAGMENT) && defined(CASTER)
void main() {}
#elif defined(FRAGMENT)
out vec4 pixel;

void main() {
    pixel = vec4(shade, 1.0);
#ifdef FINE
    pixel.rgb += moonlit * unshadowed(place, 0.0);
#endif
}
#endif
