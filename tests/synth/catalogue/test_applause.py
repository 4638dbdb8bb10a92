import numpy as np
import pytest

from tests.synth.measures import decibels, events_s, outline, take


@pytest.mark.parametrize(("enthusiasm", "hz"), [(0, 2.4), (1, 5.6)])
def test_one_person_claps_in_a_loose_rhythm(enthusiasm, hz):
    gaps_s = np.diff(events_s(take("applause", 5, people=1, enthusiasm=enthusiasm), 0.1, 0.25))
    assert 1 / gaps_s.mean() == pytest.approx(hz, rel=0.2)
    assert 0.01 < gaps_s.std() / gaps_s.mean() < 0.15


def test_a_crowd_grows_louder_and_blurs():
    takes = [take("applause", 3, people=people) for people in (3, 30, 800)]
    levels = [outline(samples, 0.01) for samples in takes]
    assert np.all(np.diff([decibels(samples) for samples in takes]) > 3)
    assert np.all(np.diff([level.std() / level.mean() for level in levels]) < -0.1)
