// Whatever `stage.models.ensemble` poses. CASTER draws depth alone, and GHOST a shape of plain light.
// With SEE_THROUGH, what comes between the camera and the castaway thins out.
// With BURIED, a ghost shows only where something stands in front of it.
#include "world.glsl"
#if defined(GHOST)
varying vec4 shade;
#elif !defined(CASTER)
#include "shadows.glsl"
varying vec3 place;
centroid varying vec3 smooth_normal;
centroid varying vec3 paint;
centroid varying vec3 surface;  // sunlit, leaf, facet
centroid varying vec3 added;  // its own light, the fires' and the haze's
#ifdef SEE_THROUGH
varying float solid;
#endif
#endif

#ifdef VERTEX
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec3 colour;
in vec4 traits;  // flex, leaf, glow, facet
in float bone;
uniform samplerBuffer bones;
uniform float first;
uniform int stride;

const float LAMP = 2.5;  // what glows more than this shines in its copy's light

// 1 for a point that hides the castaway from the eye.
float covering(vec3 point) {
    vec3 line = point - eye, sight = walker + vec3(0.0, 0.0, 1.1) - eye;
    float along = dot(line, sight) / dot(sight, sight);
    return ramp(1.7, 0.9, length(line - sight * along) / max(along, 0.05)) * ramp(0.92, 0.8, along) * step(2.0, dot(sight, sight));
}

void main() {
    int copy = int(first) + gl_InstanceID * stride, row = copy + 1 + 3 * int(bone);
    mat3x4 joint = mat3x4(texelFetch(bones, row), texelFetch(bones, row + 1), texelFetch(bones, row + 2));
    vec3 point = p3d_Vertex * joint;
#ifndef CASTER
    vec3 normal = unit(vec4(p3d_Normal, 0.0) * joint), light = texelFetch(bones, copy).rgb;
    float range = distance(point, eye);
#endif
#if defined(BURIED)
    shade = vec4(vec3(0.75, 0.95, 0.9) * (0.6 + 0.4 * normal.z), 1.0) * 0.3;
    point = mix(point, eye, min(0.9 / range, 0.5));  // or it would hide behind itself
#elif defined(GHOST)
    float rim = 1.0 - abs(dot(normal, eye - point)) / range;
    shade = vec4(light, 0.85 * light.g) * (0.2 + 0.8 * rim * rim) * ramp(2.0, 4.5, range) * (1.0 - 0.7 * covering(point));
#elif !defined(CASTER)
    float lamp = step(LAMP, traits.z);
    point += normal * lamp * 0.0022 * range * min(light.r, 1.0) * (0.3 + 0.7 * nightfall);  // a far lamp is still a dot
    float above = point.z - textureLod(relief_map, map_uv(point.xy), 0.0).x;
    float sunlit = open_sun(point.xy, above) * mix(1.0, unshadowed(point + normal * 0.05, 1.2), shadow_depth);
    vec4 mist = haze(point);
#ifdef SEE_THROUGH
    solid = min(ramp(0.6, 1.0, range), 1.0 - 0.75 * covering(point));
#endif
    place = point;
    smooth_normal = normal;
    paint = colour * (1.0 - mist.a) * (1.0 - 0.9 * lamp);
    surface = vec3(sunlit, traits.yw);
    vec3 own = colour * mix(vec3(traits.z + 0.14 * nightfall), light, lamp);
    added = mix(own + shine(colour, vec3(0.0), firelight(point, normal)), mist.rgb, mist.a * (1.0 - 0.7 * lamp));
#endif
    gl_Position = p3d_ViewProjectionMatrix * vec4(point, 1.0);
}
#endif

#ifdef FRAGMENT
#ifdef CASTER
void main() {}
#else
out vec4 pixel;

void main() {
#ifdef GHOST
    pixel = shade;
#else
    vec3 line = eye - place;
    vec3 normal = unit(mix(unit(smooth_normal), unit(cross(dFdx(line), dFdy(line))), surface.z));
#ifdef SEE_THROUGH
    if (solid <= fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698)))) discard;
#endif
    float rim = 1.0 - clamp(dot(normal, unit(line)), 0.0, 1.0);
    rim *= rim * rim;
    vec3 light = lighting(normal, surface.x, 1.0, surface.y) + 0.35 * rim * (sky_low + sun_colour * surface.x);
    // A silver edge tells whoever is abroad at night from the ground.
    pixel = vec4(shine(paint, light, vec3(0.0)) + added + nightfall * rim * vec3(0.06, 0.09, 0.17), 1.0);
#endif
}
#endif
#endif
