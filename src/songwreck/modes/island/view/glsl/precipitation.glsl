// Rain, snow, sand, pollen or fireflies, in a box that wraps round the view. Each card knows only its number.
#include "world.glsl"
varying vec2 corner;
varying vec4 tint;

#ifdef VERTEX
in vec4 p3d_Vertex;
in float bone;
uniform vec4 specks[3];

void main() {
    float speed = specks[0].x, radius = specks[0].y, streak = specks[0].z, wander = specks[0].w;
    float carried = specks[2].x, glow = specks[2].y, box = specks[2].z, count = specks[2].w;
    float number = float(gl_InstanceID * DECK) + bone;
    vec4 luck = hash4(vec2(number, 3));
    vec3 velocity = vec3(wind * carried + 0.01, -speed * (0.7 + 0.6 * luck.w));
    vec3 drifted = luck.xyz * box + vec3(blown * carried, velocity.z * time) + wander * sin(time * 0.9 + luck.wxy * 40.0);
    vec3 ahead = vec3(gaze * 0.3 * box, 0.0), within = mod(drifted - eye - ahead, box) - 0.5 * box, offset = within + ahead;
    vec3 light = shade_above + 0.8 * sun_colour + firelight(eye + offset, vec3(0.0)) + lightning;
    float opacity = specks[1].a * clamp((count - number) / 20.0, 0.0, 1.0);
    if (glow > 0.0) {  // fireflies keep low over the land, and a third of them light up on each beat
        float ground = textureLod(relief_map, map_uv(eye.xy + offset.xy), 0.0).x;
        offset.z = ground + 0.6 + 2.4 * luck.z * luck.z + 0.4 * sin(time * 0.7 + luck.x * 40.0) - eye.z;
        float since = fract(music.x / 3.0 + floor(luck.w * 3.0) / 3.0);
        light = vec3(glow * (0.15 + ramp(0.0, 0.04, since) * ramp(0.7, 0.0, since)));
        opacity *= ramp(0.2, 0.8, ground);
        radius *= 0.6 + 0.05 * length(offset);
    }
    radius = max(radius, 0.0016 * length(offset));  // or far rain would fall between the pixels
    vec3 across = unit(cross(offset, velocity)), along = unit(cross(across, offset));
    corner = p3d_Vertex.xz;
    opacity *= ramp(0.5 * box, 0.35 * box, length(within)) * ramp(0.8, 2.5, length(offset));
    vec3 place = eye + offset + (across * corner.x * radius + along * corner.y * (radius + streak)) * step(0.01, opacity);
    tint = vec4(specks[1].rgb * light, glow > 0.0 ? 0.0 : 1.0) * opacity;
    gl_Position = p3d_ViewProjectionMatrix * vec4(place, 1.0);
}
#endif

#ifdef FRAGMENT
out vec4 pixel;

void main() {
    float radius = length(corner), halo = max(1.0 - radius, 0.0);
    pixel = tint * (tint.a > 0.0 ? ramp(1.0, 0.5, radius) : halo * halo * halo);
}
#endif
