"""How the mixer and a compiled patch share memory.

Sixteen voices of one patch make a group, and are computed together, one in each lane of a vector. A
group's memory is a column of rows, each a float32 for every lane. These rows come first. The
parameters follow, then the random states, the patch's own memories and its delay lines.
"""

LANES = 16
SPAN = 8  # lanes, which most processors compute at once; a span with no voice costs them nothing
BLOCK_FRAMES = 64  # the most that a patch computes in one call; its slow signals step once a call
OUTPUTS = 4  # left, right and reverb, which a patch adds to, and its bare sound, which it overwrites

FRESH = 0  # 1 until the voice's first call has ended
STRIKE = 1  # 1 for one sample
FADE, FADE_STEP = 2, 3  # from 0 to 1, and its change in each frame
DETAIL, DETAIL_STEP = 4, 5  # the same, for the parts marked `fine`
PACE = 6  # how fast the voice's time runs, which is the Doppler shift
DISTANCE = 7
CLARITY = 8  # the coefficient of two one-pole low-passes
LEFT, RIGHT, SEND = 9, 10, 11
PEAK = 12  # since the mixer last cleared it; `LOUDEST` for a blow-up or a NaN
GIFT, GIFT_STEP = 13, 14  # as the fade, for the bare sound that it gives to a crowd
FIRST_PARAM = 15

MAX_PARAMS = 24
LOUDEST = 64.0  # a sample beyond this is dropped
