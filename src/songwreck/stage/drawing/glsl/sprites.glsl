// Panels, icons and letters on the canvas, one to each card of a deck.
#include "maths.glsl"
varying vec2 spot;
flat varying vec4 tint;
flat varying vec4 shape;  // half width, half height, corner radius, and the atlas's page, or PANEL or LETTER

const float PANEL = -1.0, LETTER = -2.0;

#ifdef VERTEX
in vec4 p3d_Vertex;
in float bone;
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 p3d_ColorScale;
// Middle, half size; colour; turn, radius, page, opacity.
// A letter ends instead with its middle on the sheet, LETTER, and the sheet's share in one unit.
uniform samplerBuffer sprites;

void main() {
    int row = 3 * (gl_InstanceID * DECK + int(bone));
    vec4 box = texelFetch(sprites, row), form = texelFetch(sprites, row + 2);
    bool letter = form.z == LETTER;
    tint = texelFetch(sprites, row + 1) * p3d_ColorScale * vec4(1.0, 1.0, 1.0, letter ? 1.0 : form.w);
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
    // A texture that is not needed is read at one place, which software does quickly.
    vec4 icon = texture(atlas, vec3((spot * 0.5 + 0.5) * step(0.0, shape.w), shape.w), -0.4);
    float inside = in_panel(spot * shape.xy, shape.xyz);
#ifdef LETTERS
    float inked = texture(sheet, spot * step(shape.w, LETTER), -0.7).a;
    inside = shape.w == PANEL ? inside : inked;
#endif
    vec3 colour = mix(INK, tint.rgb, (icon.r - INK.r) / (1.0 - INK.r));
    pixel = shape.w < 0.0 ? vec4(tint.rgb, tint.a * inside) : vec4(colour, tint.a * icon.a);
}
#endif
