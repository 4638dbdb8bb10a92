// The foes' shots: spinning burrs on black. Nothing else on the field is round and rimmed with black.
#include "state.glsl"
varying vec2 spot;

#ifdef VERTEX
in float bone;
uniform samplerBuffer shots;  // place and velocity
uniform vec2 sizes;  // how many there are, and their radius

const float REACH = 2.3, TICK_S = 1.0 / 60.0;

void main() {
    int shot = gl_InstanceID * DECK + int(bone);
    vec4 row = texelFetch(shots, shot);
    vec2 place = row.xy - row.zw * TICK_S * travel.z;
    spot = spin(p3d_Vertex.xz * REACH, 5.0 * time + row.w);
    float size = sizes.y * REACH * on_field(place);
    gl_Position = float(shot) < sizes.x ? in_arena(place + p3d_Vertex.xz * size) : NOWHERE;
}
#else
void main() {
    float away = length(spot), soft = 0.8 * fwidth(away) + 0.01;
    // Points are at its six zeros.
    float across = spot.x / max(away, 1e-4), points = abs(across * (4.0 * across * across - 3.0));
    float burr = away - max(1.08, 1.62 - 0.85 * points);
    float dark = max(ramp(soft, -soft, away - 1.72), 0.6 * ramp(2.3, 1.6, away));
    vec3 colour = vec3(1.0, 0.025, 0.02) * ramp(soft, -soft, burr)
        + vec3(0.0, 0.2, 0.0) * ramp(0.95, 0.5, away);
    pixel = vec4(colour + vec3(0.15, 0.8, 0.8) * ramp(soft, -soft, away - 0.56), dark);
}
#endif
