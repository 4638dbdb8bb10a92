"""Which sounds win each ear."""

import math
from typing import Any

from songwreck.arrays import Floats
from songwreck.hearing.bands import SILENCE_DB, power
from songwreck.hearing.checks import Point
from songwreck.hearing.kernels.compiling import entry, inner, shared
from songwreck.hearing.kernels.lanes import (
    LANES,
    Eight,
    at_most,
    divided,
    eight,
    equal,
    if_equal,
    larger,
    lowest_bit,
    minus,
    peak,
    plus,
    product,
    smaller,
    store,
    times,
    total,
)
from songwreck.hearing.kernels.paths import travel, warm
from songwreck.hearing.kernels.sums import (
    AIR_PER_M,
    greater,
    spread_of,
    square_m2,
)
from songwreck.hearing.layout import (
    NEGLIGIBLE_DB,
    TOUCH_M,
    Recall,
    Records,
    Scene,
)

_BLOCKS_PER_WORD = 64 // LANES
_NEGLIGIBLE, _NOTHING = power(-NEGLIGIBLE_DB), power(SILENCE_DB)


@inner
def _keenness(ear: Any, masker: Eight) -> Eight:
    """The reciprocal of what each band must exceed."""
    masker = masker if ear.by_band > 0 else eight(total(masker))
    return divided(1.0, larger(times(masker, ear.masking), ear.threshold))


@inner
def _pack(sounds: Records, blocks: Records) -> None:
    """Lay sounds out in eights, for `_cull`. The places that are left over are nowhere."""
    for index in range(blocks.shape[0] * LANES):
        block, lane = blocks[index // LANES], index % LANES
        block.x[lane] = math.nan
        if index < sounds.shape[0]:
            sound = sounds[index]
            block.x[lane], block.y[lane], block.z[lane] = sound.x, sound.y, sound.z
            block.loudest[lane], block.channel[lane] = peak(sound.power), sound.channel
            block.east = sound.x


@shared
def _cull(ear: Any, place: Point, blocks: Records, gain: float, found: Records) -> int:
    """List the sounds on the ear's channel that are in its range, and whose loudest band is not lost."""
    count, reach, aside = 0, gain if ear.exponent >= 2 else math.inf, ear.range + TOUCH_M
    for first in range(0, blocks.shape[0], _BLOCKS_PER_WORD):
        last, near = first + _BLOCKS_PER_WORD - 1, 0
        last = last if last < blocks.shape[0] else blocks.shape[0] - 1
        if blocks[last].east < place[0] - aside or blocks[first].x[0] > place[0] + aside:
            continue
        for number in range(first, last + 1):  # with no branch, which would be guessed wrong too often
            block = blocks[number]
            east, north, up = minus(block.x, place[0]), minus(block.y, place[1]), minus(block.z, place[2])
            squares = plus(plus(times(east, east), times(north, north)), times(up, up))
            within = at_most(squares, smaller(times(block.loudest, reach), ear.range * ear.range))
            near |= (within & equal(block.channel, ear.channel)) << (number - first) * LANES
        while near:
            found[count].sound = first * LANES + lowest_bit(near)
            count, near = count + 1, near & (near - 1)
    return count


@inner
def _masker(ear: Any, row: int, place: Point, scene: Scene, quiet: Eight, recall: Recall) -> Eight:
    masker, counts = eight(scene.background), ear.masking / _NEGLIGIBLE
    for slot in range(_cull(ear, place, scene.noise_blocks, peak(quiet) * counts, scene.near_noises)):
        noise = scene.noises[scene.near_noises[slot].sound]
        spread = spread_of(square_m2((noise.x, noise.y, noise.z), place), ear.exponent)
        if peak(times(noise.power, quiet)) * spread * counts > 1:
            masker = plus(masker, travel(ear, row, place, noise, scene.scenery, recall))
    return masker


@inner
def _weigh(ear: Any, place: Point, tastes: Records, sound: Any, quiet: Eight, candidate: Any) -> None:
    """Note a sound's bias, and its hope: the saliency that it would have with no obstacles, air or noises."""
    gains = eight(1.0)
    for index in range(tastes.shape[0]):
        taste = tastes[index]
        gains = times(
            gains,
            if_equal(taste.word, sound.kind, taste.gain, if_equal(taste.word, sound.name, taste.gain, 1.0)),
        )
    candidate.bias = ear.bias * product(gains)
    candidate.most = candidate.bias * spread_of(square_m2((sound.x, sound.y, sound.z), place), ear.exponent)
    candidate.hope = peak(times(sound.power, quiet)) * candidate.most if sound.emitter != ear.serial else -1.0


@inner
def _attend(
    ear: Any, row: int, place: Point, scene: Scene, quiet: Eight, left: int, recall: Recall, pairs: Records
) -> int:
    """Put an ear's winners in `pairs`, best first, and count them. With headroom, all that may be audible.

    Obstacles and noises only ever take away. So sounds are traced in order of hope, until none that is left
    could win, and the noises only once some sound has got through.
    """
    near, ranking = scene.near_sounds, ear.headroom == 0
    room, bar = (int(ear.attention), 1.0) if ranking else (left, 1 / ear.headroom)
    count, masked, keenness = 0, False, quiet
    for turn in range(left if room > 0 else 0):
        slot, hope = turn, near[turn].hope
        for other in range(left if ranking else 0):
            slot, hope = (other, near[other].hope) if near[other].hope > hope else (slot, hope)
        if ranking and hope <= bar:
            break
        candidate, sound = near[slot], scene.sounds[near[slot].sound]
        candidate.hope = -1.0
        distance = math.sqrt(square_m2((sound.x, sound.y, sound.z), place))
        thickness = times(AIR_PER_M, ear.air * distance)
        least_loss = plus(
            1.0, times(thickness, plus(1.0, times(thickness, 0.5)))
        )  # the start of exp's series
        if hope <= bar or peak(divided(times(sound.power, keenness), least_loss)) * candidate.most <= bar:
            continue
        arriving = larger(travel(ear, row, place, sound, scene.scenery, recall), _NOTHING)
        if not masked and ear.masking > 0 and peak(times(arriving, quiet)) * candidate.bias > bar:
            masked, keenness = True, _keenness(ear, _masker(ear, row, place, scene, quiet, recall))
        saliency = peak(times(arriving, keenness)) * candidate.bias
        if saliency <= bar:
            continue
        count += count < room
        slot = count - 1
        while ranking and slot > 0 and pairs[slot - 1].saliency < saliency:
            pairs[slot] = pairs[slot - 1]
            slot -= 1
        pair = pairs[slot]
        pair.saliency, pair.bias, pair.ear, pair.sound = saliency, candidate.bias, row, candidate.sound
        pair.distance = distance
        store(pair.power, arriving)
        store(pair.keenness, keenness)
        if ranking and count == room:
            bar = pairs[count - 1].saliency
    return count


@entry
def listen(
    ears: Records, tastes: Records, places: Floats, scene: Scene, recall: Recall, pairs: Records
) -> tuple[int, int]:
    """Fill `pairs` ear by ear. Give their number, or -1 if they might not fit, and the number in range."""
    _pack(scene.sounds, scene.sound_blocks)
    _pack(scene.noises, scene.noise_blocks)
    count = in_range = first_taste = 0
    for row in range(ears.shape[0]):
        if row + 1 < ears.shape[0]:
            warm(recall, row + 1)
        ear, place = ears[row], (places[row, 0], places[row, 1], places[row, 2])
        quiet, own = (
            _keenness(ear, eight(scene.background)),
            tastes[first_taste : first_taste + int(ear.tastes)],
        )
        most = peak(quiet) * ear.most_bias * greater(ear.headroom, 1.0)
        left = _cull(ear, place, scene.sound_blocks, most, scene.near_sounds)
        if count + left > pairs.shape[0]:
            return -1, 0
        for slot in range(left):
            candidate = scene.near_sounds[slot]
            _weigh(ear, place, own, scene.sounds[candidate.sound], quiet, candidate)
        count += _attend(ear, row, place, scene, quiet, left, recall, pairs[count:])
        in_range, first_taste = in_range + left, first_taste + int(ear.tastes)
    return count, in_range
