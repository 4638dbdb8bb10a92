// Explosions: SPARKS that streak out behind a shock ring, or sprites that loop through a SHEET.
#include "maths.glsl"
varying vec2 spot;
flat varying vec4 light;  // and a sprite's place in the loop; or for the ring, its thickness

#ifdef VERTEX
in vec4 p3d_Vertex;
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform samplerBuffer bursts;  // place, birth; drift, life; light, radius
uniform float each;
uniform float time;

void main() {
    int burst = int((p3d_Vertex.y + 0.5) / each);
    vec4 start = texelFetch(bursts, burst * 3), drift = texelFetch(bursts, burst * 3 + 1);
    vec4 look = texelFetch(bursts, burst * 3 + 2);
    vec4 luck = hash4(vec2(p3d_Vertex.y, mod(start.w * 60.0, 9000.0)));
    float age_s = time - start.w, age = age_s / max(drift.w * (0.5 + 0.5 * luck.w), 1e-6);
    float flown = 1.0 - pow(clamp(1.0 - age, 0.0, 1.0), 3.0), left = clamp(1.0 - age, 0.0, 1.0);
    float rise = 2.0 * luck.x - 1.0, radius = look.w;
    vec3 way = vec3(spin(vec2(0.0, sqrt(1.0 - rise * rise)), TAU * luck.y), rise) * (0.45 + 0.55 * luck.z);
    vec4 centre = p3d_ModelViewMatrix * vec4(start.xyz + drift.xyz * age_s, 1.0);
    vec3 offset = way * radius * flown;
    spot = p3d_Vertex.xz;
#ifdef SHEET
    offset.xy += spot * radius * (0.1 + 0.14 * luck.z) * sqrt(left);
    light = vec4(look.rgb * min(3.0 * left, 1.0), fract(luck.x + age_s * 2.4));
#else
    vec2 along = unit(vec3(way.xy, 0.0)).xy;
    offset.xy += radius * left * (along * spot.y * 0.16 * left + vec2(along.y, -along.x) * spot.x * 0.014);
    light = vec4(mix(look.rgb, vec3(2.5), luck.w * left * left), 0.0);
    if (p3d_Vertex.y - float(burst) * each < 0.5) {
        age = 3.0 * age_s / max(drift.w, 1e-6);
        left = clamp(1.0 - age, 0.0, 1.0);
        offset = vec3(spot * radius * (0.75 - 0.5 * left * left), 0.0);
        light = vec4(look.rgb * left * left, 0.08 + 0.4 * left);
    }
#endif
    light.rgb *= ramp(1.0, 4.0, -centre.z - offset.z);
    gl_Position = age < 0.0 || age >= 1.0 ? vec4(2.0, 2.0, 2.0, 1.0)
        : p3d_ProjectionMatrix * (centre + vec4(offset, 0.0));
}
#endif

#ifdef FRAGMENT
out vec4 pixel;

#ifdef SHEET
uniform sampler2D sheet;

void main() {
    vec2 size = vec2(textureSize(sheet, 0));
    float frames = size.x / size.y;
    vec2 uv = spot * 0.5 + 0.5;
    pixel = vec4(light.rgb * texture(sheet, vec2((floor(light.w * frames) + uv.x) / frames, uv.y)).r, 0.0);
}
#else
void main() {
    float away = length(spot);
    float ring = ramp(1.0, 0.98, away) * ramp(0.98 - light.w, 0.98, away);
    pixel = vec4(light.rgb * (light.w > 0.0 ? ring : ramp(1.0, 0.5, away)), 0.0);
}
#endif
#endif
