// The corridor's boxes: dark mirrors with neon edges, each as tall as its band is loud.
#include "space.glsl"
varying vec2 spot;        // metres from the middle of the face
varying vec3 bounce;      // the way that the eye's ray is mirrored; or, unless FINE, what is seen there
varying vec4 fog;
flat varying vec4 face;   // half its size, and where its panes begin
flat varying vec4 neon;   // and the width of its edge
flat varying vec4 body;   // and how brightly its panes shine

#ifdef VERTEX
in vec4 p3d_Vertex;
in vec3 normal;
uniform mat4 p3d_ModelViewProjectionMatrix;
// Centre, radius; upward; forward, luck; width, length, height, growth; band, hue, glow.
uniform samplerBuffer boxes;
uniform vec4 bass, treble;
uniform float reach;
uniform float limited;  // 1 with the flash limiter on

const float NEAR_LUMINANCE = 0.17;

void main() {
    int row = gl_InstanceID * 5;
    vec4 place = texelFetch(boxes, row), upward = texelFetch(boxes, row + 1), forward = texelFetch(boxes, row + 2);
    vec4 size = texelFetch(boxes, row + 3), look = texelFetch(boxes, row + 4);
    mat3 axes = mat3(cross(forward.xyz, upward.xyz), forward.xyz, upward.xyz);
    vec4 bands = vec4(0.0, 1.0, 2.0, 3.0) - 7.0 * look.x;
    float level = dot(bass, max(1.0 - abs(bands), 0.0)) + dot(treble, max(1.0 - abs(bands + 4.0), 0.0));
    float away = length(place.xyz - eye) / reach;
    vec3 half_size = 0.5 * vec3(size.xy, size.z + size.w * level) * ramp(1.0, 0.78, away);
    vec3 centre = place.xyz + upward.xyz * (half_size.z - 0.5 * (size.z + size.w));
    vec3 side = step(0.0, (eye - centre) * axes) * 2.0 - 1.0, corner = p3d_Vertex.xyz * side * half_size;
    vec3 point = centre + axes * corner, facing = axes * (normal * side), ray = unit(point - eye);

    bool top = normal.z > 0.5, flank = normal.x > 0.5;
    spot = top ? corner.xy : flank ? corner.yz : corner.xz;
    face = vec4(top ? half_size.xy : flank ? half_size.yz : half_size.xz, floor(forward.w * 8.0) / 8.0, 0.0);
    face.w = top ? 0.0 : -half_size.z;
    // Each beat sends a wave of light away down the corridor.
    float wave = ramp(0.16, 0.0, abs(away - music.z * 0.8)) * sqrt(music.w);
    float lively = mix(0.5, level, flicker);
    vec3 tint = mix(warm, cool, look.y);
    neon = vec4(tint * (0.7 + 0.5 * music.y + 1.1 * lively + 2.0 * wave), 0.07 + 0.3 * away);
    float lamp = look.z * (0.5 + 1.3 * lively) + (top ? 0.2 * lively * lively : 0.0) + 0.08 * wave;
    // A near box fills much of the screen for an instant, so its lamp dims as it comes.
    float far = ramp(30.0, 110.0, away * reach);
    lamp *= mix(0.1, 1.0, far * far);
    neon.rgb = mix(min(neon.rgb, 1.3 * tint), neon.rgb, far);
    // Near edges sweep past so fast that they flicker, so the limiter keeps them close to their faces.
    float dimmer = min(NEAR_LUMINANCE / dot(neon.rgb, vec3(0.2126, 0.7152, 0.0722)), 1.0);
    neon.rgb *= mix(1.0, dimmer, limited * ramp(170.0, 60.0, away * reach));
    body = vec4((deep * 0.9 + tint * 0.04) * shading(facing) * 1.3 + tint * lamp, top ? 0.0 : 0.55);
    bounce = reflect(ray, facing);
#ifndef FINE
    bounce = mirrored(bounce);
#endif
    fog = vec4(haze(ray), 0.9 * ramp(0.05, 0.95, away));
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(point, 1.0);
}
#endif

#ifdef FRAGMENT
uniform sampler2D panes;
out vec4 pixel;

void main() {
    vec2 lines = clamp((abs(spot) - face.xy + neon.w) / fwidth(spot) + 0.5, 0.0, 1.0);
    float lit = texture(panes, (spot + face.zw * vec2(9.0, 1.0)) / 9.0).r * body.w;
#ifdef FINE
    vec3 image = mirrored(normalize(bounce));
#else
    vec3 image = bounce;
#endif
    vec3 colour = body.rgb + 0.24 * image + neon.rgb * lit;
    pixel = vec4(mix(mix(colour, neon.rgb, max(lines.x, lines.y)), fog.rgb, fog.a), 1.0);
}
#endif
