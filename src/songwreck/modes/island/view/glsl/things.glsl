// Plants, rocks and landmarks. CASTER draws depth alone, for a shadow map.
#include "world.glsl"
#if !defined(CASTER) && defined(LIVE_SHADOWS)
#define LIT_PIXELS
varying vec3 place;
centroid varying vec3 smooth_normal;
centroid varying vec3 paint;
centroid varying vec4 surface;  // sun past the hills, leaf, glow, facet
centroid varying vec3 fire;
centroid varying vec4 mist;
#elif !defined(CASTER)
#define LIT_VERTICES
varying vec4 shade;  // and facet
flat varying vec3 facet_shade;
#ifdef SEE_THROUGH
varying vec4 leafy_place;
#endif
#endif

#if defined(LIT_PIXELS) && defined(FRAGMENT) || defined(LIT_VERTICES) && defined(VERTEX)
#include "shadows.glsl"

vec3 lit(vec3 point, vec3 normal, vec3 colour, vec4 finish, vec3 flames) {
    float leaf = finish.y;
    float sunlit = finish.x * mix(1.0, unshadowed(point + normal * 0.05, 0.4 + 2.2 * leaf), shadow_depth * (1.0 - 0.2 * leaf));
    float rim = 1.0 - clamp(dot(normal, unit(eye - point)), 0.0, 1.0);
    rim *= rim * rim;
    vec3 light = lighting(normal, sunlit, 1.0, leaf) + rim * (0.35 * sky_low + 0.35 * sun_colour * sunlit);
    colour = mix(colour, vec3(0.84, 0.88, 0.95), weather.z * (1.0 - 0.5 * leaf) * ramp(0.66, 0.74, normal.z) * step(finish.z, 0.0));
    return shine(colour, light, flames) + colour * finish.z;
}
#endif

#ifdef VERTEX
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec3 colour;
in vec4 traits;  // flex, leaf, glow, facet
in float bone;  // of a tree, 1 marks its fruit

uniform samplerBuffer copies;  // x, y, z, size; girth along its heading, tint, maturity (negative with fruit)
uniform vec2 run;  // the first copy, and how many: any more are dropped

void pose(out vec3 point, out vec3 normal, out vec3 tint, out float above) {
    int row = 2 * (gl_InstanceID + int(run.x));
    vec4 stance = texelFetch(copies, row), manner = texelFetch(copies, row + 1);
    float size = stance.w * min(abs(manner.w) + growth, 1.0) * (manner.w < 0.0 ? 1.0 : 1.0 - bone);
    mat2 turn = mat2(manner.y, -manner.x, manner.x, manner.y);
    point = stance.xyz + vec3(turn * p3d_Vertex.xy, p3d_Vertex.z) * size;
    vec3 flutter = abs(fract(time * 0.45 + 0.25 * blown.x + point.yzx * 0.27) - 0.5) * 4.0 - 1.0;
    flutter *= (1.5 - 0.5 * flutter * flutter) * (0.08 + 0.14 * wind.x) * traits.y;
    point += (vec3(sway(stance.xy), -0.7 * music.y * music.z) + flutter) * traits.x * size;
    normal = vec3(turn * p3d_Normal.xy, p3d_Normal.z);
    tint = 1.0 + manner.z * mix(vec3(0.12), vec3(0.24, 0.15, 0.02), traits.y);
    above = p3d_Vertex.z * size;
}

void main() {
#ifndef LIT_VERTICES  // which is given no spare copies
    gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    if (gl_InstanceID >= int(run.y)) return;
#endif
    vec3 point, normal, tint;
    float above;
    pose(point, normal, tint, above);
    gl_Position = p3d_ViewProjectionMatrix * vec4(point, 1.0);
#ifndef CASTER
    normal = unit(normal);
    vec4 finish = vec4(open_sun(point.xy, above), traits.yzw);
#endif
#ifdef LIT_PIXELS
    place = point;
    smooth_normal = normal;
    paint = colour * tint;
    surface = finish;
    fire = firelight(point, normal);
    mist = haze(point);
#elif defined(LIT_VERTICES)
    vec4 mist = haze(point);
    facet_shade = mix(lit(point, normal, colour * tint, finish, firelight(point, normal)), mist.rgb, mist.a);
    shade = vec4(facet_shade, traits.w * (0.7 - 0.4 * traits.y));
#ifdef SEE_THROUGH
    leafy_place = vec4(point, traits.y);
#endif
#endif
}
#endif

#if defined(FRAGMENT) && defined(CASTER)
void main() {}
#elif defined(FRAGMENT)
out vec4 pixel;

// What comes between the camera and the castaway dissolves, and so do the leaves round a climber.
void see_through(vec3 point, float leaf) {
    vec3 line = eye - point, sight = walker + vec3(0.0, 0.0, 1.1) - eye;
    float boom = dot(sight, sight), range = length(line), leafy = step(0.1, leaf);
    float along = -dot(line, sight) / boom, aloft = perched * leafy;
    float clear = max(ramp(0.95, 1.25, length(line + sight * along) - 0.45 * aloft), ramp(0.75, 0.9, along - 0.35 * leafy));
    float solid = boom > 2.0 && boom < 120.0 ? min(clear, ramp(1.7, 2.3, range - 1.2 * aloft)) : ramp(0.2, 0.5, range - 2.8 * aloft);
    if (solid <= fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698)))) discard;
}

void main() {
#ifdef LIT_PIXELS
    vec3 line = eye - place;
    vec3 normal = unit(mix(unit(smooth_normal), unit(cross(dFdx(line), dFdy(line))), surface.w));
#ifdef SEE_THROUGH
    see_through(place, surface.y);
#endif
    pixel = vec4(mix(lit(place, normal, paint, surface, fire), mist.rgb, mist.a), 1.0);
#else
#ifdef SEE_THROUGH
    see_through(leafy_place.xyz, leafy_place.w);
#endif
    pixel = vec4(mix(shade.rgb, facet_shade, shade.a), 1.0);
#endif
}
#endif
