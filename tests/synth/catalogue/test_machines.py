import numpy as np
import pytest

from tests.synth.measures import band, events_s, strongest_hz, take


@pytest.mark.parametrize("beat", [0.5, 1])
def test_a_clock_ticks_and_tocks_on_its_beat(beat):
    gaps_s = np.diff(events_s(take("pendulum_clock", 5, beat=beat), 0.2))
    assert len(gaps_s) == 5 / beat - 1
    assert gaps_s == pytest.approx(beat, rel=0.04)


def test_a_conveyor_whines_and_stamps_at_the_rates_of_its_gearing():
    samples = take("conveyor", 6, rpm=1440, load=0, wear=0, from_rest=0)
    assert strongest_hz(samples, 300, 450) == pytest.approx(24 / 2 * 31, rel=0.005)
    blows_s = events_s(band(samples, 3000, 12_000), 0.8, 0.3)
    assert np.diff(blows_s) == pytest.approx([1] * 5, abs=0.01)
