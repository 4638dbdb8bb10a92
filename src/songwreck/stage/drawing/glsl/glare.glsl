// GATHER sums the open sky between each pixel and the light, SHAFTS shows that, and FLARES are the lens's ghosts.
#include "maths.glsl"
varying vec2 uv;
flat varying vec3 light;
uniform sampler2D scene;
uniform vec4 source;  // the light's place on the screen and its radius, where the height is 2; and the aspect
uniform vec3 shine;

#ifdef VERTEX
in vec4 p3d_Vertex;

#ifdef FLARES
// The place on the line from the middle (0) to the light (1), the size, the sheet's frame, and the strength.
const vec4 GHOSTS[10] = vec4[](
    vec4(1.0, 0.035, 0.0, 1.0), vec4(1.0, 0.5, 0.0, 0.3), vec4(0.45, 0.06, 1.0, 0.25), vec4(0.1, 0.12, 1.0, 0.16),
    vec4(-0.3, 0.045, 0.0, 0.7), vec4(-0.6, 0.19, 1.0, 0.16), vec4(-0.85, 0.08, 1.0, 0.25),
    vec4(-1.25, 0.42, 2.0, 0.16), vec4(-1.6, 0.25, 1.0, 0.1), vec4(1.6, 0.13, 1.0, 0.16)
);

void main() {
    int number = int(p3d_Vertex.y + 0.5);
    vec4 ghost = GHOSTS[number];
    vec2 squeeze = vec2(1.0 / source.w, 1.0);
    float open = 0.0;
    for (int i = 0; i < 24; i++) {
        vec2 probe = spin(vec2(0.0, source.z * sqrt(float(i) / 24.0)), 2.4 * float(i)) * squeeze;
        open += (1.0 - min(textureLod(scene, (source.xy + probe) * 0.5 + 0.5, 0.0).a, 1.0)) / 24.0;
    }
    vec3 prism = 0.6 + 0.4 * cos(2.1 * float(number) + vec3(0.0, 2.4, 4.0));
    light = shine * open * ghost.w * (number < 2 ? vec3(1.0) : prism * vec3(2.2, 2.6, 3.0));
    uv = (p3d_Vertex.xz * 0.5 + 0.5 + vec2(ghost.z, 0.0)) / vec2(3.0, 1.0);
    vec2 size = number == 0 ? vec2(1.9, ghost.y) : vec2(ghost.y);  // the first is a streak
    gl_Position = vec4(source.xy * ghost.x + p3d_Vertex.xz * size * squeeze, 0.0, 1.0);
}
#else
void main() {
    uv = p3d_Vertex.xz * 0.5 + 0.5;
    light = shine;
    gl_Position = vec4(p3d_Vertex.xz, 0.0, 1.0);
}
#endif
#endif

#ifdef FRAGMENT
uniform sampler2D shafts, sheet;
out vec4 pixel;

void main() {
#if defined(GATHER)
    vec2 centre = source.xy * 0.5 + 0.5, off = (uv - centre) * vec2(source.w, 1.0) * 2.0;
    float away = length(off), reach = min(2.2 * source.z / max(away, 1e-4), 1.0), sum = 0.0;
    // Only the sky near the light shines, so that is where the samples go.
    for (int i = 0; i < SAMPLES; i++) {
        float share = (float(i) + 0.5) / float(SAMPLES);
        sum += 1.0 - min(textureLod(scene, mix(centre, uv, share * reach), 0.0).a, 1.0);
    }
    float angle = atan(off.y, off.x + 1e-6), open = sum / float(SAMPLES);
    float rays = 0.62 + 0.38 * sin(13.0 * angle + 2.0 * sin(5.0 * angle)) * ramp(0.8, 2.0, away / source.z);
    pixel = vec4(open * open * rays * exp(-1.35 * away) * ramp(0.3, 1.3, away / source.z));
#elif defined(SHAFTS)
    pixel = vec4(light * 0.8 * texture(shafts, uv).r, 0.0);
#else
    pixel = vec4(light * texture(sheet, uv).r, 0.0);
#endif
}
#endif
