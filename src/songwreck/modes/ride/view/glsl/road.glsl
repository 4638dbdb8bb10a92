// The glass road, with a stripe for each lane that lights when its star is hit.
#include "space.glsl"
varying vec3 spot;  // from -1 to 1 across; metres along the track; metres ahead of the ship
const float HALF_WIDTH = 3.9;

#ifdef VERTEX
in vec4 p3d_Vertex;
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform samplerBuffer road;  // place, metres along; right, metres ahead

void main() {
    int row = int(p3d_Vertex.y + 0.5) * 2;
    vec4 place = texelFetch(road, row), right = texelFetch(road, row + 1);
    spot = vec3(p3d_Vertex.x, place.w, right.w);
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(place.xyz + right.xyz * p3d_Vertex.x * HALF_WIDTH, 1.0);
}
#endif

#ifdef FRAGMENT
uniform sampler2D panes;
uniform vec4 lanes;
out vec4 pixel;

void main() {
    float across = abs(spot.x), grain = fwidth(spot.x);
    float rail = clamp((across - 0.95) / grain + 0.5, 0.0, 1.0);
    float line = clamp((0.005 - abs(fract(spot.x * 2.0 + 0.5) - 0.5) * 0.5) / grain + 0.5, 0.0, 1.0);
    float chevron = fract((spot.y + 5.0 * across) / 36.0);
    float grid = texture(panes, vec2(spot.x * 2.0 + 0.008, spot.y / 48.0)).g;
    float hit = dot(lanes, step(abs(spot.x - vec4(-0.75, -0.25, 0.25, 0.75)), vec4(0.25)));
    vec3 glow = warm * (rail * (1.7 + music.w) + 0.3 * pow(across, 8.0)) + cool * (0.7 * line + 0.04 * grid);
    glow += cool * 0.3 * pow(chevron, 9.0) + mix(cool, vec3(1.0), 0.25) * 0.2 * flicker * hit * hit * ramp(110.0, 0.0, spot.z);
    float there = mix(1.0, ramp(390.0, 200.0, spot.z), switched.x);
    float opacity = mix(1.0, 0.87, switched.x);
    pixel = vec4(deep * 0.4 * opacity + glow, opacity) * there;
}
#endif
