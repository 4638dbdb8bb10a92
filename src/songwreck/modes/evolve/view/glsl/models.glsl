// Every model. A copy is a row of a table, and a part moves as `models/parts.py` says.
#include "state.glsl"
varying vec3 facing;
varying vec3 paint;
varying vec3 glow;
flat varying float haze;

#ifdef VERTEX
in vec3 normal;
in vec3 colour;
in vec4 traits;  // its motion's two numbers, and its glow
in float bone;   // which motion
uniform samplerBuffer copies;  // place, size; roll, yaw, turn, hit; age, wind-up, seed, haze; tint
uniform float first;

const float DEEPEST = 128.0;
const int WHIRL = 1, ROLL = 2, SWAY = 3, PUMP = 4, OPEN = 5, FLAP = 6, SCATTER = 7;

vec3 turned(vec3 point, vec3 by) {
    point.yz = spin(point.yz, by.x);
    point.xy = spin(point.xy, by.y);
    point.xz = spin(point.xz, -by.z);
    return point;
}

void main() {
    int row = 4 * (int(first) + gl_InstanceID), motion = int(bone + 0.5);
    vec4 place = texelFetch(copies, row), pose = texelFetch(copies, row + 1);
    vec4 state = texelFetch(copies, row + 2);
    vec3 tint = texelFetch(copies, row + 3).rgb, point = p3d_Vertex.xyz, own = vec3(0.0), shift = vec3(0.0);
    float age = state.x, wind = state.y, amount = traits.x, second = traits.y, shining = traits.z;
    float wave = sin(motion == FLAP ? age * second + 6.0 * state.z : 4.0 * age + 6.0 * state.z - second);
    paint = colour;
    if (motion == WHIRL) own.z = amount * age;
    if (motion == ROLL) own.x = amount * age;
    if (motion == FLAP) own.x = amount * wave * sign(point.z);
    if (motion == SWAY) point.z += amount * wave;
    if (motion == PUMP) point.xz *= 1.0 + amount * music.z;
    if (motion == OPEN) shift.xz = spin(vec2(amount * wind, 0.0), -second);
    if (motion == SCATTER) {  // its age runs from 0 to 1
        vec4 luck = hash4(vec2(second, 999.0 * state.z));
        float left = 1.0 - age;
        point *= (0.07 + 0.2 * luck.z * luck.z) * min(2.0 * left, 1.0);
        own = (luck.xyw - 0.5) * (6.0 + 20.0 * age);
        shift.xz = spin(vec2(0.4 + (0.5 + 2.8 * luck.y) * (1.0 - left * left * left), 0.0), TAU * luck.x);
        paint = tint;
        shining = 0.8 * square(left * left) * luck.w;
    }
    point = turned(turned(point, own) + shift, pose.xyz);
    facing = turned(turned(normal, own), pose.xyz);
    glow = colour * tint * shining * (1.5 + 0.5 * pulse + 2.0 * wind * music.w)
        + pose.w * vec3(1.0, 0.85, 0.7);
    paint *= 1.0 - 0.8 * min(shining, 1.0);
    haze = state.w;
    point = place.xyz + point * place.w;
    gl_Position = in_arena(point.xz);  // with no perspective, so that a model covers its hit circle
    gl_Position.z = gl_Position.w * point.y / DEEPEST;
}
#else
const vec3 KEY = vec3(-0.45, -0.6, 0.66), GLINT = vec3(-0.252, -0.894, 0.37), BACK = vec3(0.75, 0.2, -0.63);

void main() {
    vec3 way = unit(facing);
    float key = max(dot(way, KEY), 0.0), rim = square(1.0 - abs(way.y));
    float glint = square(square(square(square(max(dot(way, GLINT), 0.0)))));
    vec3 light = paint * (vec3(0.09, 0.1, 0.16) + key * (0.3 + 0.9 * key) * vec3(1.05, 0.98, 0.9));
    light += (paint + 0.1) * (0.5 * glint * glint + shine * (0.9 * max(dot(way, BACK), 0.0) + 0.35 * rim));
    // Far things keep only their form, in the colours of the sky.
    float edge = square(max(dot(way, vec3(-0.66, 0.1, 0.74)), 0.0));
    vec3 far = deep + paint.g * ((cloud + 0.25 * shine) * (0.015 + 0.13 * key * key)
        + shine * 0.3 * edge * edge) + shine * 0.25 * glow.g;
    pixel = vec4(haze > 0.0 ? mix(far, 1.3 * deep + 0.025 * cloud, haze) : light + glow, 1.0);
}
#endif
