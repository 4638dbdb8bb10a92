// Shadows from `sun`: a still map of the whole scene, and with LIVE_SHADOWS a sharp one near `eye`.
uniform sampler2DShadow still_map;
uniform vec4 still_x, still_y, still_z;
#ifdef LIVE_SHADOWS
uniform sampler2DShadow live_map;
uniform vec4 live_x, live_y, live_z;
#endif

float soft_tap(sampler2DShadow map, vec3 spot) {
#if defined(LIVE_SHADOWS) && defined(FRAGMENT)
    vec3 stride = vec3(0.9, 0.4, 0.0) / float(textureSize(map, 0).x);
    vec3 across = vec3(-stride.y, stride.x, 0.0);
    return 0.25 * (textureLod(map, spot + stride, 0.0) + textureLod(map, spot - stride, 0.0)
        + textureLod(map, spot + across, 0.0) + textureLod(map, spot - across, 0.0));
#else
    return textureLod(map, spot, 0.0);
#endif
}

// `slack` is how far toward the sun to look from, in metres, so that a thing does not shade itself.
float unshadowed(vec3 place, float slack) {
    float lit = 1.0, near = 0.0;
#ifdef LIVE_SHADOWS
    vec4 close = vec4(place + sun * (0.06 + 0.3 * slack), 1.0);
    vec3 spot = vec3(dot(live_x, close), dot(live_y, close), dot(live_z, close));
    near = ramp(0.49, 0.42, length(spot.xy - 0.5)) * ramp(46.0, 36.0, distance(place, eye));
    if (near > 0.0) lit = soft_tap(live_map, spot);
#endif
    if (near < 1.0) {
        vec4 far = vec4(place + sun * (0.3 + slack), 1.0);
        lit = mix(soft_tap(still_map, vec3(dot(still_x, far), dot(still_y, far), dot(still_z, far))), lit, near);
    }
    return lit;
}
