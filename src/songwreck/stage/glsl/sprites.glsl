// Panels and icons on the canvas, one to an instance.
#include "maths.glsl"
varying vec2 spot;
flat varying vec4 tint;
flat varying vec4 shape;  // half width, half height, corner radius, and the atlas's page if it is an icon

#ifdef VERTEX
in vec4 p3d_Vertex;
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 p3d_ColorScale;
uniform samplerBuffer sprites;  // middle, half size; colour; turn, radius, page, opacity

void main() {
    vec4 box = texelFetch(sprites, gl_InstanceID * 3), form = texelFetch(sprites, gl_InstanceID * 3 + 2);
    tint = texelFetch(sprites, gl_InstanceID * 3 + 1) * p3d_ColorScale * vec4(1.0, 1.0, 1.0, form.w);
    shape = vec4(box.zw, min(form.y, min(box.z, box.w)), form.z);
    spot = p3d_Vertex.xz;
    vec2 place = vec2(box.x, -box.y) + spin(spot * box.zw, form.x);
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(place.x, 0.0, place.y, 1.0);
}
#endif

#ifdef FRAGMENT
#include "panels.glsl"
uniform sampler2DArray atlas;  // white shapes, edged with ink
out vec4 pixel;

const vec3 INK = vec3(0.114, 0.129, 0.251);

void main() {
    vec4 icon = texture(atlas, vec3(spot * 0.5 + 0.5, shape.w), -0.4);
    float inside = in_panel(spot * shape.xy, shape.xyz);
    vec3 colour = mix(INK, tint.rgb, (icon.r - INK.r) / (1.0 - INK.r));
    pixel = shape.w < 0.0 ? vec4(tint.rgb, tint.a * inside) : vec4(colour, tint.a * icon.a);
}
#endif
