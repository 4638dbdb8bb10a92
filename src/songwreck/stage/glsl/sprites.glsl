// Panels, icons and letters on the canvas, one to an instance.
#include "maths.glsl"
varying vec2 spot;
flat varying vec4 tint;
flat varying vec4 shape;  // half width, half height, corner radius, and the atlas's page, or PANEL or LETTER

const float PANEL = -1.0, LETTER = -2.0;

#ifdef VERTEX
in vec4 p3d_Vertex;
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 p3d_ColorScale;
// Middle, half size; colour; turn, radius, page, opacity.
// A letter ends instead with its middle on the sheet, LETTER, and the sheet's share in one unit.
uniform samplerBuffer sprites;

void main() {
    vec4 box = texelFetch(sprites, gl_InstanceID * 3), form = texelFetch(sprites, gl_InstanceID * 3 + 2);
    bool letter = form.z == LETTER;
    tint = texelFetch(sprites, gl_InstanceID * 3 + 1) * p3d_ColorScale * vec4(1.0, 1.0, 1.0, letter ? 1.0 : form.w);
    shape = vec4(box.zw, min(form.y, min(box.z, box.w)), form.z);
    vec2 corner = p3d_Vertex.xz * box.zw;
    spot = letter ? form.xy + corner * form.w : p3d_Vertex.xz;
    vec2 place = vec2(box.x, -box.y) + spin(corner, letter ? 0.0 : form.x);
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(place.x, 0.0, place.y, 1.0);
}
#endif

#ifdef FRAGMENT
#include "panels.glsl"
uniform sampler2DArray atlas;  // white shapes, edged with ink
uniform sampler2D sheet;
out vec4 pixel;

const vec3 INK = vec3(0.114, 0.129, 0.251);

void main() {
    vec4 icon = texture(atlas, vec3(spot * 0.5 + 0.5, shape.w), -0.4);
    float inside = in_panel(spot * shape.xy, shape.xyz);
#ifdef LETTERS
    float inked = texture(sheet, spot, -0.7).a;
    inside = shape.w == PANEL ? inside : inked;
#endif
    vec3 colour = mix(INK, tint.rgb, (icon.r - INK.r) / (1.0 - INK.r));
    pixel = shape.w < 0.0 ? vec4(tint.rgb, tint.a * inside) : vec4(colour, tint.a * icon.a);
}
#endif
