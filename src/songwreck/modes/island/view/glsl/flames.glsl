// Each fire is a row of tongues that faces the eye, one for each octave of the music, with the bass at the left.
#include "world.glsl"
varying vec2 spot;  // across from -1 to 1, and up from 0 to 1
varying vec2 heat;  // the band's level, and how much shows through the haze

#ifdef VERTEX
in vec4 p3d_Vertex;  // across, the band, up
uniform samplerBuffer fires;  // place and size
uniform float bands[8];

void main() {
    vec4 fire = texelFetch(fires, gl_InstanceID);
    float up = p3d_Vertex.z, rank = p3d_Vertex.y, level = bands[int(rank)], side = rank / 3.5 - 1.0;
    vec3 line = eye - fire.xyz;
    float range = length(line), size = fire.w * (1.0 + 0.004 * range);
    vec2 toward = unit(vec3(line.xy, 0.0)).xy, right = vec2(-toward.y, toward.x);
    float height = (0.45 + 2.1 * level) * (1.0 - 0.4 * side * side);
    float lick = 0.09 * up * height * sin(9.0 * time - 4.5 * up + 2.4 * rank + fire.x);
    float width = 0.2 * sqrt(1.0 - up) * (0.55 + 0.45 * ramp(0.0, 0.25, up) - 0.45 * up);
    vec2 out_m = right * (side * (0.4 + 0.3 * sqrt(up)) + lick + width * p3d_Vertex.x) + wind * 0.25 * up * up;
    vec3 point = fire.xyz + size * vec3(out_m + toward * 0.2, up * height - 0.15);
    spot = vec2(p3d_Vertex.x, up);
    heat = vec2(level, 1.0 - 0.7 * haze(fire.xyz).a);
    gl_Position = p3d_ViewProjectionMatrix * vec4(point, 1.0);
}
#endif

#ifdef FRAGMENT
out vec4 pixel;

void main() {
    float core = (1.0 - spot.x * spot.x) * (1.0 - spot.y) * (0.75 + 0.5 * heat.x);
    vec3 colour = mix(vec3(1.1, 0.08, 0.01), vec3(1.5, 0.36, 0.02), ramp(0.15, 0.3, core));
    colour = mix(colour, vec3(2.0, 1.1, 0.15), ramp(0.6, 0.78, core));
    pixel = vec4(colour * (1.0 + 0.5 * nightfall), 1.0) * ramp(1.0, 0.8, abs(spot.x)) * ramp(0.0, 0.06, spot.y) * heat.y;
}
#endif
