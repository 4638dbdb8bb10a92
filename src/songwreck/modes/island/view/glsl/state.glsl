// The values that all of the island's shaders share, in one array, which is quicker to send than many.
// `state.py` reads this list.
uniform vec4 state[28];
#define eye state[0].xyz
#define time state[0].w
#define walker state[1].xyz  // the castaway's feet
#define perched state[1].w  // 1 when they are up a tree
#define music state[2].xyz  // beats so far, pulse, intensity
#define beat_swing state[2].w
#define wind state[3].xy
#define blown state[3].zw  // the wind, summed over time
#define weather state[4].xyz  // haze per metre, cloud cover, frost
#define gloom state[4].w  // 1 in a storm
#define sun state[5].xyz  // toward the light, which is the moon's at night
#define nightfall state[5].w
#define sun_colour state[6].xyz
#define shadow_depth state[6].w
#define sky_high state[7].xyz
#define sea_state state[7].w  // 0 for a calm, 1 for the highest waves
#define sky_low state[8].xyz
#define growth state[8].w
#define sky_glow state[9].xyz
#define glow_spread state[9].w
#define shade_above state[10].xyz  // ambient light
#define clearness state[10].w  // 0 when the haze hides the horizon
#define shade_below state[11].xyz
#define lightning state[11].w
#define toward_glow state[12].xyz  // the brightest part of the sky
#define toward_sun state[13].xyz
#define toward_moon state[14].xyz
#define shade_weights state[15].xyzw  // of the channels of `shade_map`
#define gaze state[16].xy
#define toward_bolt state[16].zw
#define sand_colour state[17].xyz
#define rock_colour state[18].xyz
#define band_colour state[19].xyz
#define trail_colour state[20].xyz
#define reed_colour state[21].xyz
#define plume_colour state[22].xyz
#define flare_light state[23].xyzw  // place and brightness
#define first_fire state[24].xyzw
#define second_fire state[25].xyzw
#define third_fire state[26].xyzw
#define fourth_fire state[27].xyzw
