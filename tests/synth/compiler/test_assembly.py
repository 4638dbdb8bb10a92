import importlib.util

import numpy as np
import pytest

from songwreck.synth import Engine, patch
from songwreck.synth import units as u
from songwreck.synth.compiler import assembly, machine, processor


@patch(continuous=True)
def of_every_kind():
    plucks = u.waveguide(u.dust(200), u.random(100, 900), 0.3) + u.song()
    return 0.1 * u.lowpass(plucks, 2000 * 2 ** u.wander(5)) + u.fine(0.01 * u.noise())


def take_at_width(monkeypatch, features):
    """LLVM splits a vector that this processor lacks, so either width runs anywhere."""
    spec = importlib.util.find_spec(assembly.__name__)
    copy = importlib.util.module_from_spec(spec)
    with monkeypatch.context() as pretending:
        pretending.setattr(processor, "features", lambda: features)
        spec.loader.exec_module(copy)
    monkeypatch.setattr(machine, "assemble", copy.assemble)
    monkeypatch.setattr(machine, "DECLARATIONS", copy.DECLARATIONS)
    monkeypatch.setattr("songwreck.synth.rack.compiled", machine.compiled.__wrapped__)
    engine = Engine(live=False, seed=1, detailed=11)
    voices = [engine.play(of_every_kind, position=(n, 9), at=n / 999) for n in range(45)]
    for voice in voices[:8]:
        voice.stop(at=0.1)
    samples = engine.render(0.8)
    assert min(engine.census()[:3]) > 0
    return copy.WIDTH, samples


def test_sixteen_lanes_at_once_sound_as_eight_do(monkeypatch):
    (narrow, eights), (wide, sixteens) = (take_at_width(monkeypatch, each) for each in ("", "+avx512f"))
    assert (narrow, wide) == (8, 16)
    assert np.abs(eights).max() > 0.01
    assert sixteens == pytest.approx(eights, abs=1e-4)
