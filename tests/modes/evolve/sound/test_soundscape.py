import re

import numpy as np
import pytest

from songwreck.library.soundtrack import Soundtrack
from songwreck.library.wavs import write_wav
from songwreck.modes.evolve import rules as rules_module
from songwreck.modes.evolve.backing import Backing
from songwreck.modes.evolve.melody import Note
from songwreck.modes.evolve.sound import arrangement, band, grooves
from songwreck.modes.evolve.sound.balance import Balance
from songwreck.modes.evolve.sound.effects import Effects
from songwreck.modes.evolve.sound.performance import Performance
from songwreck.modes.evolve.sound.soundscape import EvolveSound
from songwreck.modes.evolve.sound.tones import Tone
from songwreck.modes.evolve.sound.voices import VOICES
from songwreck.sim.contract import TICK_S, Event
from songwreck.stage.soundscape import BUS_GAINS, SONG
from songwreck.synth import RATE, Engine
from tests.modes.evolve.games import run

SCALE = (0, 2, 4, 7, 9)
EVENTS = [
    *[(kind, "dart") for kind in ("hit", "destroyed", "volley", "warning", "charge")],
    *[(kind, "organ") for kind in ("destroyed", "boss", "phase", "fury")],
    ("blocked", "boulder"),
    ("called", "comet"),
    ("called", "warden"),
    *[(kind, "") for kind in ("hurt", "shard", "repair", "charged", "flourish", "multiplier", "lost")],
    *[
        (kind, "tune")
        for kind in ("offer", "generation", "locked", "unlocked", "kept", "none_kept", "no_room")
    ],
]


def power(sound):
    """By frequency."""
    return np.fft.rfftfreq(len(sound), 1 / RATE), np.abs(np.fft.rfft(sound.mean(axis=1))) ** 2 / len(
        sound
    ) ** 2


def level_db(sound):
    """With less weight on the bass, as the ear has."""
    hz, powers = power(sound)
    return 10 * np.log10((powers * hz**2 / (hz**2 + 160**2)).sum())


def effect(*events, seconds=1.0):
    engine = Engine(live=False, seed=0)
    engine.set_volume("effects", BUS_GAINS["effects"])
    effects = Effects(engine, SCALE)
    for event in events:
        effects.answer(event, 0, 1)
    return engine.render(seconds)


def test_the_voices_are_in_tune_even_and_never_shrill():
    engine, levels = Engine(live=False, seed=0), []
    for voice in VOICES:
        for pitch in (40, 53, 67, 80, 94):
            band.play(engine, Tone(0, 0.3, voice, pitch), None, 0.5)
            sound = engine.render(1.5)[: round(0.3 * RATE)]
            hz, powers = power(sound)
            harmonic = hz[powers.argmax()] / (440 * 2 ** ((pitch - 69) / 12))
            assert harmonic == pytest.approx(round(harmonic), abs=0.04), (voice, pitch)
            assert powers[hz > 5000].sum() < 0.02 * powers.sum(), (voice, pitch)
            levels.append(level_db(sound))
    assert np.ptp(levels) < 5


def test_offline_a_note_starts_on_its_sample_wherever_the_render_began(empty_field, tmp_path):
    level = empty_field(Soundtrack([tmp_path / "gone.wav"], Backing().songs)).level
    engine, time_s = Engine(live=False), level.metre[83].time_s
    performance, blocks = Performance(level, [Note(time_s, 0.2, 69, 1, "lead")], engine), []
    for tick in range(80):
        performance.update(10 + tick * TICK_S, None)
        blocks.append(engine.render(TICK_S))
    assert np.flatnonzero(np.vstack(blocks)[:, 0])[0] - 1 == round((time_s - 10) * RATE)


@pytest.mark.parametrize("volume", [0, 1])
def test_the_music_follows_its_volume_and_plays_only_what_was_compiled(empty_field, volume):
    rules, engine, blocks = empty_field(), Engine(live=False, seed=0), []
    rules.stock.ripen = lambda: False  # which is slow
    engine.set_volume(SONG, volume)
    sound = EvolveSound(rules, engine)
    loaded = {engine.load(each) for each in sound.sounds}
    for _ in range(100):
        sound.witness(run(rules, 0.1))
        sound.update(rules.time_s, None)
        blocks.append(engine.render(0.1))
    assert 0.2 * volume <= np.abs(blocks).max() <= 0.95 * volume
    assert set(engine._desk.rack._slots) == loaded


@pytest.mark.parametrize(("kind", "text"), EVENTS)
def test_each_event_is_heard_on_its_side_and_does_not_clip(kind, text):
    assert re.search(rf"\b{kind}\b", rules_module.__doc__)
    left, right = np.abs(effect(Event(kind, 30, 0, 1, text), seconds=2)).max(axis=0)
    assert 0.02 < right < 0.95
    assert left < 0.6 * right


def test_a_larger_blast_is_louder_and_a_crowd_of_them_is_not():
    mite, drum = (Event("destroyed", 16, 0, 1, kind) for kind in ("mite", "drum"))
    assert level_db(effect(drum)) > level_db(effect(mite)) + 3
    assert level_db(effect(*[mite] * 20)) < level_db(effect(mite)) + 3


def test_a_shard_rings_in_key():
    hz, powers = power(effect(Event("shard", 16, 0, 0)))
    assert round(69 + 12 * np.log2(hz[powers.argmax()] / 440)) % 12 in SCALE


def test_the_tune_is_as_much_louder_as_the_song_is(empty_field, tmp_path):
    gains = []
    for height in (0.03, 0.06):
        write_wav(tmp_path / "song.wav", [np.random.default_rng(0).normal(0, height / 2, (RATE, 2))], 1)
        gains.append(Balance(empty_field(Soundtrack([tmp_path / "song.wav"], Backing().songs)).level).gain(1))
    assert gains[1] == pytest.approx(2 * gains[0], rel=0.02)


def test_every_pattern_fills_its_bar():
    lines = [line for style in grooves.STYLES for groove in (*style, grooves.LOOMING) for line in groove]
    assert {len(line) for line in [*lines, grooves.ROLL, *map("".join, grooves.FILLS)]} == {16}


def test_the_backing_keeps_to_the_steps_and_the_chords_and_grows_with_the_parts(empty_field):
    grooves_heard = set()
    for number in (1, 2, 3):
        level = empty_field(level=number).level
        bars = [arrangement.bar_of(level, level.backing, bar) for bar in range(80)]
        for bar, tones in enumerate(bars):
            steps = np.array([tone.time_s for tone in tones]) / level.metre.step_s
            assert steps == pytest.approx(steps.round(), abs=1e-6)
            assert set(steps.round() // 16) == {bar}
            chord = {tone.pitch % 12 for tone in tones if tone.instrument in ("pad", "stab")}
            assert chord == set(level.backing.chord(bar))
        by_intensity = sorted(range(1, 28, 4), key=lambda bar: level.backing.part(bar)[0].intensity)
        assert len(bars[by_intensity[-1]]) > 3 * len(bars[by_intensity[0]])
        grooves_heard.add(tuple(tone.instrument for tone in sorted(bars[13])))
    assert len(grooves_heard) == 3
