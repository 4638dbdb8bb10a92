// The ship and the things of the scene graph, one to an instance.
#include "space.glsl"
varying vec3 point, facing;
varying vec4 paint;       // and its glow
flat varying vec3 finish; // shine, opacity and fog

#ifdef VERTEX
in vec4 p3d_Vertex, traits;
in vec3 normal, colour;
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform samplerBuffer things;  // a matrix in three rows; colour, glow; shine, opacity, swell, how far it shows
uniform float first;

void main() {
    int row = (int(first + 0.5) + gl_InstanceID) * 5;
    mat3x4 rows = mat3x4(texelFetch(things, row), texelFetch(things, row + 1), texelFetch(things, row + 2));
    mat4x3 matrix = transpose(rows);
    vec4 material = texelFetch(things, row + 3), more = texelFetch(things, row + 4);
    float away = more.w > 0.0 ? length(matrix[3]) / more.w : 0.0;
    point = matrix * vec4(p3d_Vertex.xyz * (1.0 + more.z * music.x) * ramp(0.85, 0.6, away), 1.0);
    facing = unit(normal * inverse(mat3(matrix)));
    paint = vec4(colour * material.rgb, material.a + traits.z);
    finish = vec3(more.x, mix(1.0, more.y, switched.x), 0.8 * ramp(0.1, 0.8, away));
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(point, 1.0);
}
#endif

#ifdef FRAGMENT
out vec4 pixel;

void main() {
    vec3 normal = unit(facing), ray = unit(point - eye);
    float rim = 1.0 - abs(dot(normal, ray));
    rim *= rim * rim;
    vec3 colour = paint.rgb * (shading(normal) + paint.a) + mix(horizon, cool, 0.5 + 0.5 * normal.z) * 0.4 * rim;
    colour += finish.x * (0.4 + 0.6 * rim) * mirrored(reflect(ray, normal));
    pixel = vec4(mix(colour, haze(ray), finish.z), 1.0) * finish.y;
}
#endif
