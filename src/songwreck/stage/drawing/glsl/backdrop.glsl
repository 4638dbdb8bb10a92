// A card that fills the screen at the far plane, with the `ray` from `eye` through each pixel.
// A shader that also works at the vertices defines AT_VERTEX as its statement.
varying vec3 ray;

#ifdef VERTEX
in vec4 p3d_Vertex;
uniform mat4 p3d_ViewProjectionMatrixInverse;

void main() {
    vec4 far = p3d_ViewProjectionMatrixInverse * vec4(p3d_Vertex.xz, 0.99, 1.0);
    ray = far.xyz / far.w - eye;
#ifdef AT_VERTEX
    AT_VERTEX;
#endif
    gl_Position = vec4(p3d_Vertex.xz, 1.0, 1.0);
}
#endif
