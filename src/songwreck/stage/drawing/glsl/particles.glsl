// Round particles on ballistic paths. A negative life means that the particle starts again when it dies.
#include "maths.glsl"
varying vec2 corner;
varying vec4 tint;
varying float softness;

#ifdef VERTEX
in vec4 p3d_Vertex;
in float bone;
uniform mat4 p3d_ViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform samplerBuffer particles;
uniform float time;
uniform vec2 wind;
uniform vec3 daylight;

void main() {
    int row = 4 * (gl_InstanceID * DECK + int(bone));
    vec4 birth = texelFetch(particles, row);
    vec4 flight = texelFetch(particles, row + 1);
    vec4 colour = texelFetch(particles, row + 2);
    vec4 form = texelFetch(particles, row + 3);
    float life = max(abs(flight.w), 1e-3);
    float age = flight.w < 0.0 ? mod(time - birth.w, life) : time - birth.w;
    float spent = age / life;
    vec3 place = birth.xyz + flight.xyz * age + vec3(wind * 1.3 * age * spent, -0.5 * form.z * age * age);
    vec4 seen = p3d_ViewMatrix * vec4(place, 1.0);
    corner = p3d_Vertex.xz;
    seen.xy += corner * mix(form.x, form.y, spent) * step(0.0, spent) * step(spent, 1.0);
    gl_Position = p3d_ProjectionMatrix * seen;

    float opacity = colour.a * smoothstep(0.0, 0.08, spent) * (1.0 - smoothstep(0.45, 1.0, spent));
    opacity *= smoothstep(0.6, 2.5, -seen.z);
    bool shines = form.w > 0.0;
    vec3 light = shines ? form.w * mix(vec3(1.0), colour.rgb, spent) : max(daylight, -form.w) * (0.88 + 0.14 * corner.y);
    tint = vec4(colour.rgb * light, shines ? 0.5 : 1.0) * opacity;
    softness = shines ? 0.45 : mix(0.3, 0.9, spent);
}
#endif

#ifdef FRAGMENT
out vec4 pixel;

void main() {
    pixel = tint * (1.0 - smoothstep(1.0 - softness, 1.0, length(corner)));
}
#endif
