// Plants, rocks and landmarks, or with JOINTED, characters. CASTER draws depth alone, for a shadow map.
#include "world.glsl"
#ifndef CASTER
varying vec3 place;
centroid varying vec3 smooth_normal;
centroid varying vec3 paint;
centroid varying vec4 surface;  // sun past the hills, leaf, glow, facet
centroid varying vec4 mist;
#endif

#ifdef VERTEX
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec3 colour;
in vec4 traits;  // flex, leaf, glow, facet

#ifdef JOINTED
in float bone;
uniform samplerBuffer bones;
uniform int bone_count;

void pose(out vec3 point, out vec3 normal, out vec3 tint) {
    int row = 3 * (gl_InstanceID * bone_count + int(bone));
    mat3x4 joint = mat3x4(texelFetch(bones, row), texelFetch(bones, row + 1), texelFetch(bones, row + 2));
    point = p3d_Vertex * joint;
    normal = vec4(p3d_Normal, 0.0) * joint;
    tint = vec3(1.0);
}
#else
uniform samplerBuffer copies;  // x, y, z, size; heading, tint, height, maturity
uniform float first_copy;
uniform float growth;

void pose(out vec3 point, out vec3 normal, out vec3 tint) {
    int row = 2 * (gl_InstanceID + int(first_copy));
    vec4 stance = texelFetch(copies, row), manner = texelFetch(copies, row + 1);
    float size = stance.w * min(manner.w + growth, 1.0);
    point = stance.xyz + vec3(spin(p3d_Vertex.xy, manner.x), p3d_Vertex.z * manner.z) * size;
    vec3 flutter = sin(time * 3.1 + point.yzx * 1.7) * 0.14 * traits.y;
    point += (vec3(sway(stance.xy), -0.25 * music.y * music.z) + flutter) * traits.x * size;
    normal = vec3(spin(p3d_Normal.xy, manner.x), p3d_Normal.z);
    tint = 1.0 + manner.y * mix(vec3(0.12), vec3(0.24, 0.15, 0.02), traits.y);
}
#endif

void main() {
    vec3 point, normal, tint;
    pose(point, normal, tint);
    gl_Position = p3d_ViewProjectionMatrix * vec4(point, 1.0);
#ifndef CASTER
    place = point;
    smooth_normal = normal;
    paint = colour * tint;
    surface = vec4(open_sun(point, textureLod(marks_map, map_uv(point.xy), 0.0).x), traits.yzw);
    mist = haze(point);
#endif
}
#endif

#if defined(FRAGMENT) && defined(CASTER)
void main() {}
#elif defined(FRAGMENT)
#include "shadows.glsl"
out vec4 pixel;

void main() {
    vec3 line = eye - place;
    vec3 facet = unit(cross(dFdx(line), dFdy(line)));
    vec3 normal = unit(mix(unit(smooth_normal), facet, surface.w));
    vec3 colour = paint;
#ifdef SEE_THROUGH
    // What comes between the camera and the castaway dissolves.
    vec3 sight = walker + vec3(0.0, 0.0, 1.1) - eye;
    float along = -dot(line, sight) / dot(sight, sight);
    float clear = max(ramp(0.95, 1.25, length(line + sight * along)), ramp(0.75, 0.9, along - 0.35 * step(0.1, surface.y)));
    bool behind_castaway = dot(sight, sight) > 2.0 && dot(sight, sight) < 80.0;
    float solid = behind_castaway ? min(clear, ramp(1.7, 2.3, length(line))) : ramp(0.2, 0.5, length(line));
    if (solid <= fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698)))) discard;
#endif
#ifndef JOINTED
    colour = mix(colour, vec3(0.84, 0.88, 0.95), weather.z * (1.0 - 0.5 * surface.y) * ramp(0.66, 0.74, normal.z) * step(surface.z, 0.0));
#endif
    float leaf = surface.y;
    float sunlit = surface.x * mix(unshadowed(place + normal * 0.05, 0.4 + 2.2 * leaf), 1.0, 0.2 * leaf);
    float rim = pow(1.0 - clamp(dot(normal, unit(line)), 0.0, 1.0), 3.0);
    colour *= lighting(normal, sunlit, 1.0, leaf) + rim * (0.35 * sky_low + 0.35 * sun_colour * sunlit) + surface.z;
    pixel = vec4(mix(colour, mist.rgb, mist.a), 1.0);
}
#endif
