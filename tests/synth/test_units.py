import numpy as np
import pytest
from scipy import signal, special

from songwreck.synth import RATE, Engine, SynthError, patch
from songwreck.synth import units as u
from songwreck.synth.graph import UNITS
from tests.synth.measures import decibels, events_s, ring_s, spectrum, strongest_hz

VOLUME = 1 / 64  # clear of the limiter


def run(wiring, seconds=1.0, seed=1):
    engine = Engine(live=False, voices=1, seed=seed)
    engine.play(patch(name="test", continuous=True)(wiring), volume=VOLUME, fade=0)
    return engine.render(seconds)[:, 0].astype(float) / VOLUME


def times(seconds=1.0):
    return np.arange(round(seconds * RATE)) / RATE


def gain_db(unit, hz):
    return 20 * np.log10(np.abs(np.fft.rfft(run(lambda: unit(u.strike())))[hz]))


@pytest.mark.parametrize(
    ("unit", "truth", "tolerance"),
    [
        (u.sine_of, lambda x: np.sin(2 * np.pi * x), 1e-5),
        (u.exp, np.exp, 1e-4),
        (lambda x: u.log(x + 4), lambda x: np.log(x + 4), 1e-5),
        (lambda x: (x + 4) ** 1.7, lambda x: (x + 4) ** 1.7, 1e-4),
        (lambda x: x**3 + x**2 - 2**x, lambda x: x**3 + x**2 - 2**x, 1e-4),
        (lambda x: x**2.0 + x ** np.int64(3) + x**1 + x**0, lambda x: x**2 + x**3 + x + 1, 1e-4),
        (lambda x: (x - 4) ** -1 + (x / 3) ** 9, lambda x: (x - 4) ** -1 + (x / 3) ** 9, 1e-5),
        (lambda x: x % 2, lambda x: x % 2, 1e-6),
        (lambda x: (u.floor(x) == 1) + 2 * (u.floor(x) != 0), lambda x: (x // 1 == 1) + 2 * (x // 1 != 0), 0),
        (lambda x: (u.floor(x) >= 1) + 2 * (u.floor(x) <= -2), lambda x: (x >= 1) + 2 * (x < -1), 0),
        (u.sqrt, lambda x: np.sqrt(np.maximum(x, 0)), 1e-6),
        (u.saturate, np.tanh, 0.025),
        (u.wrap, lambda x: x % 1, 1e-6),
        (lambda x: u.pick(u.floor(abs(x)), 5, 7, 9), lambda x: 5 + 2 * np.floor(abs(x)), 1e-6),
        (
            lambda x: u.where(x > 1, u.clip(x, 0, 2), -x / 4),
            lambda x: np.where(x > 1, x.clip(0, 2), -x / 4),
            1e-6,
        ),
    ],
)
def test_curves_match_their_mathematics(unit, truth, tolerance):
    inputs = run(lambda: u.noise() * 3, 0.05)
    assert run(lambda: unit(u.noise() * 3), 0.05) == pytest.approx(truth(inputs), abs=tolerance)


def test_noise_is_white_and_each_stream_its_own():
    _, power = spectrum(run(u.noise, 4), 64)
    assert np.ptp(10 * np.log10(power[2:-1])) < 0.6
    assert abs(run(lambda: u.noise() * u.noise()).mean()) < 0.006


def test_a_sine_is_pure_and_in_tune():
    assert run(lambda: u.sine(440), 0.1) == pytest.approx(np.sin(2 * np.pi * 440 * times(0.1)), abs=2e-3)


@pytest.mark.parametrize("oscillator", [u.saw, u.square])
def test_bright_oscillators_hardly_alias(oscillator):
    power = np.abs(np.fft.rfft(run(lambda: oscillator(1237)) * np.hanning(RATE))) ** 2
    hz = np.arange(len(power))
    strays = power[(abs(hz - np.round(hz / 1237) * 1237) > 5) & (hz < 10_000)]
    assert strays.max() < 1e-5 * power[1237]


def test_fm_has_bessel_sidebands():
    heights = np.abs(np.fft.rfft(run(lambda: u.fm(4000, 0.1, 2)))) * 2 / RATE
    assert heights[[4000, 4400, 4800]] == pytest.approx(special.jv([0, 1, 2], 2), abs=0.01)


@pytest.mark.parametrize(
    ("unit", "expected"),
    [
        (lambda x: u.lowpass(x, 1000), (0, -3, -42.7)),
        (lambda x: u.highpass(x, 1000), (-40, -3, 0)),
        (lambda x: u.bandpass(x, 1000, 5), (-33.9, 0, -35.3)),
        (lambda x: u.smooth(x, 1000), (0, -3, -19.4)),
        (lambda x: u.thin(x, 1000), (-20.6, -3.6, -0.6)),
        (lambda x: u.allpass(x, 0.005, 0.7), (0, 0, 0)),
    ],
)
def test_filters_have_their_gains_at_100_hz_the_corner_and_10_khz(unit, expected):
    assert gain_db(unit, [100, 1000, 10_000]) == pytest.approx(expected, abs=0.2)


def test_a_filter_swept_by_noise_stays_bounded():
    samples = run(lambda: u.lowpass(u.noise(), u.noise() * 1e6, 20))
    assert 0.1 < np.abs(samples).max() < 32


@pytest.mark.parametrize("hz", [40, 1000, 15_000])
def test_a_resonator_rings_at_its_pitch_height_and_time(hz):
    samples = run(lambda: u.resonator(u.strike(), hz, 1.5), 2)
    assert strongest_hz(samples) == pytest.approx(hz, abs=0.5)
    assert np.abs(samples).max() == pytest.approx(1, abs=0.04)
    assert ring_s(samples, 30) == pytest.approx(0.75, rel=0.02)


def test_a_mode_above_hearing_is_left_out():
    assert not run(lambda: u.resonator(u.strike(), 30_000, 1)).any()


def test_a_delay_is_exact_and_interpolates():
    samples = run(lambda: u.delay(u.strike(), 100.25 / RATE), 0.01)
    assert samples[99:103] == pytest.approx([0, 0.75, 0.25, 0], abs=1e-3)


@pytest.mark.parametrize("hz", [55, 440, 2093])
def test_a_waveguide_is_in_tune(hz):
    samples = run(lambda: u.waveguide(u.strike(), hz, 3, 0.4), 2)
    assert strongest_hz(samples, 0.8 * hz, 1.2 * hz) == pytest.approx(hz, rel=0.003)


def test_a_closed_pipe_has_only_odd_harmonics():
    first, second, third = gain_db(lambda x: u.waveguide(x, 200, 0.5, 0, closed=1), [200, 400, 600])
    assert min(first, third) > second + 20


def test_a_spring_swings_settles_and_stops_at_its_wall():
    free = run(lambda: u.spring(1, 20, 0.05))
    assert strongest_hz(free - 1, 1) == pytest.approx(20, abs=0.3)
    assert free[-1] == pytest.approx(1, abs=0.01)
    assert run(lambda: u.spring(1, 20, 0.05, wall=0.5)).max() == 0.5


def test_triggers_come_at_their_rates():
    assert np.flatnonzero(run(lambda: u.metro(8), 0.3)) == pytest.approx([6000, 12_000], abs=4)
    assert run(lambda: u.dust(500), 4).sum() == pytest.approx(2000, rel=0.08)
    assert run(lambda: u.count(u.crossed(u.sine(10), 0.5)))[-1] == 10


def test_after_repeats_a_trigger_on_its_sample():
    samples = run(lambda: u.after(u.strike() * 0.5, 0.01))
    assert (np.flatnonzero(samples).tolist(), samples.max()) == ([480], 0.5)


def test_envelopes_keep_their_times():
    assert run(lambda: u.decay(u.strike(), 0.5))[RATE // 2] == pytest.approx(1e-3, rel=0.02)
    shaped = run(lambda: u.envelope(u.strike(), 0.1, 0.5))
    assert shaped[[2400, 4800, 4800 + RATE // 2]] == pytest.approx([0.5, 1, 1e-3], rel=0.02)
    blow = run(lambda: u.contact(u.strike() * 3, 0.002))
    assert (blow.sum(), np.count_nonzero(blow)) == pytest.approx((3, 96), rel=0.01)


def test_grains_rise_and_do_not_click_when_they_overlap():
    bubble = signal.hilbert(run(lambda: u.grain(u.strike(), 1000, 0.2, rise=1), 0.2))
    hz = np.diff(np.unwrap(np.angle(bubble))) * RATE / (2 * np.pi)
    assert hz[4700:4900].mean() == pytest.approx(1500, rel=0.01)
    assert np.abs(np.diff(run(lambda: u.grain(u.dust(100), 300, 0.1)))).max() < 0.1


def test_slow_signals_keep_time_and_scale_a_sound_without_steps():
    assert run(u.age)[RATE // 2] == pytest.approx(0.5, abs=0.002)
    assert run(lambda: u.spin_up(1, 0.2, 5))[RATE // 5] == pytest.approx(1 - 1 / np.e, abs=0.005)
    assert run(lambda: u.change(u.age() * 3))[-1] == pytest.approx(3, rel=0.001)
    assert len(events_s(run(lambda: u.noise() * u.hump(u.cycle(5))), 0.15, 0.5)) == 5
    assert np.abs(np.diff(run(lambda: u.wander(10) * (u.noise() < 2)))).max() < 1e-3


def test_feedback_is_one_sample_late():
    def halving():
        before = u.feedback()
        return before.feed(u.strike() + before * 0.5)

    assert run(halving)[:4].tolist() == [1, 0.5, 0.25, 0.125]


def test_a_patch_that_blows_up_is_silenced():
    def growing():
        before = u.feedback()
        return before.feed(u.strike() + before * 2)

    samples = run(growing)
    assert decibels(samples[:6]) > 0
    assert not samples[10:].any()


def test_every_unit_of_the_file_format_can_be_written_in_python():
    operators = {"add", "subtract", "multiply", "divide", "less", "absolute"}
    assert set(UNITS) - operators <= set(u.__all__)


@pytest.mark.parametrize(
    ("wiring", "message"),
    [
        (lambda: u.sine(440) if u.noise() > 0 else 0, "use where"),
        (lambda: u.sine("high"), "must be a number"),
        (lambda: u.sine(np.nan), "must be from"),
        (lambda: None, "what a patch returns"),
        (lambda: u.feedback(), "never fed"),
        (lambda: u.param("a", 0, 1, 2), "default of a"),
        (lambda: u.param("volume", 0, 1, 1), "engine uses"),
        (lambda: u.param("a", 0, 1, 0) + u.param("a", 0, 2, 0), "used twice"),
        (lambda: u.choice("a", ["x", "y"], "z"), "Choose from: x, y"),
        (lambda: u.delay(u.noise(), 1, u.noise()), "plain numbers"),
        (lambda: u.delay(u.noise(), 1, 60), "over the limit"),
        (lambda: sum(u.noise() for _ in range(3000)), "over the limit"),
    ],
)
def test_a_mistake_in_a_patch_is_named(wiring, message):
    with pytest.raises(SynthError, match=message):
        run(wiring)
