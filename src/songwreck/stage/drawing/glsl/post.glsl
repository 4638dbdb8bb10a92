// The full-screen passes: BRIGHT, BLUR_ACROSS and BLUR_UP make the bloom, and FINISH shows the scene.
varying vec2 uv;
flat varying float gain;

#ifdef VERTEX
in vec4 p3d_Vertex;
#ifdef FINISH
#include "dimming.glsl"
#endif

void main() {
    uv = p3d_Vertex.xz * 0.5 + 0.5;
#ifdef FINISH
    gain = dimming();
#else
    gain = 1.0;
#endif
    gl_Position = vec4(p3d_Vertex.xz, 0.0, 1.0);
}
#endif

#ifdef FRAGMENT
#include "shown.glsl"
out vec4 pixel;

#if defined(BRIGHT)
void main() {
    vec2 stride = vec2(dFdx(uv.x), dFdy(uv.y)) * 0.25;
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; i++) {
        vec3 light = clamp(texture(scene, uv + stride * vec2(i / 2 * 2 - 1, i % 2 * 2 - 1)).rgb, 0.0, 12.0);
        sum += light * smoothstep(0.9, 2.2, max(light.r, max(light.g, light.b)));
    }
    pixel = vec4(sum * 0.25, 1.0);
}

#elif defined(FINISH)
uniform float fade;

// To the power 1 / 2.2, within half a level. Software is slow at pow.
vec3 encoded(vec3 light) {
    vec3 root = sqrt(light);
    return 1.00805 * root + 0.06979 * sqrt(root) - 0.07976 * light;
}

void main() {
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;
    pixel = vec4(encoded(shown(uv) * gain) * (1.0 - fade) + dither / 255.0, 1.0);
}

#else
void main() {
#ifdef BLUR_ACROSS
    vec2 stride = vec2(dFdx(uv.x), 0.0);
#else
    vec2 stride = vec2(0.0, dFdy(uv.y));
#endif
    vec4 sum = vec4(0.0);
    for (int i = -6; i <= 6; i++) {
        // A narrow core and a wide skirt.
        float weight = exp(-0.5 * float(i * i)) + 0.35 * exp(-0.06 * float(i * i));
        sum += weight * vec4(texture(scene, uv + stride * 1.5 * float(i)).rgb, 1.0);
    }
    pixel = sum / sum.a;
}
#endif
#endif
