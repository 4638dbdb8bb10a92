// Everything on the canvas: TEXT, a rounded PANEL, a PICTURE, or a partly filled OUTLINE.
varying vec2 spot;

#ifdef VERTEX
in vec4 p3d_Vertex;
in vec2 p3d_MultiTexCoord0;
uniform mat4 p3d_ModelViewProjectionMatrix;

void main() {
#ifdef TEXT
    spot = p3d_MultiTexCoord0;
#else
    spot = p3d_Vertex.xz;
#endif
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
#endif

#ifdef FRAGMENT
#include "panels.glsl"
uniform sampler2D p3d_Texture0;
uniform vec4 p3d_ColorScale;
uniform vec3 shape;  // half width, half height, corner radius
uniform float filled;
out vec4 pixel;

void main() {
    pixel = p3d_ColorScale;
#if defined(TEXT)
    // Letters that are drawn larger than their texture keep a crisp edge.
    float zoom = 1.0 / max(fwidth(spot.x) * float(textureSize(p3d_Texture0, 0).x), 0.1);
    pixel.a *= clamp(0.5 + (texture(p3d_Texture0, spot, -0.7).a - 0.5) * max(0.6 * zoom, 1.0), 0.0, 1.0);
#elif defined(OUTLINE)
    if (spot.x * 0.5 + 0.5 > filled) pixel = vec4(1.0, 1.0, 1.0, 0.35 * pixel.a);
    pixel.a *= texture(p3d_Texture0, spot * 0.5 + 0.5, -0.4).a;
#elif defined(PICTURE)
    pixel *= texture(p3d_Texture0, spot * 0.5 + 0.5, -0.4);
#else
    pixel.a *= in_panel(spot * shape.xy, shape);
#endif
}
#endif
