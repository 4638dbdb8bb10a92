import json

import numpy as np
import pytest

from songwreck.errors import FileError
from songwreck.synth import Param, load_patch, patch, render, save_patch
from songwreck.synth import units as u
from songwreck.synth.graph import UNITS
from tests.synth.measures import strongest_hz, take

# The first format, as a user would write it. It must open in every later release.
WRITTEN = {
    "version": 1,
    "name": "chime",
    "params": [{"name": "hz", "min": 100, "max": 2000, "default": 660, "unit": "Hz"}],
    "nodes": {"hit": ["strike"], "ring": ["resonator", "hit", "hz", 0.5], "out": ["multiply", "ring", 0.3]},
    "output": "out",
}


@patch(name="écho \N{BELL}", continuous=True, radius=3, gap=2)
def echo():
    """Has one of everything."""
    loop = u.feedback()
    source = u.dust(u.param("rate", 1, 99, 20, "Hz", glide=0.5)) * u.pick(
        u.choice("side", "ab", "b"), 0.1, 1 / 3
    )
    return loop.feed(source + u.fine(u.delay(loop, 0.01)) * 0.5)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "patch.json"


def test_a_saved_patch_loads_equal_and_sounds_the_same(file):
    save_patch(echo, file)
    assert load_patch(str(file)) == echo
    assert np.array_equal(render(load_patch(file), seed=1), render(echo, seed=1))


def test_a_file_whose_keys_a_tool_has_sorted_still_loads(file):
    save_patch(echo, file)
    file.write_text(json.dumps(json.loads(file.read_text("utf-8")), sort_keys=True))
    assert set(load_patch(file).nodes) == set(echo.nodes)


def test_a_patch_made_with_numpy_values_survives_a_file(file):
    @patch(continuous=1, radius=np.float32(2), gap=np.array(0.5))
    def hum():
        return u.sine(u.param("hz", *np.float32([20, 900, 50]))) * u.choice("on", np.array(["no", "yes"]))

    save_patch(hum, file)
    assert load_patch(file) == hum


def test_a_choice_needs_only_its_names_and_never_glides(file):
    params = [{"name": "hz", "choices": ["low", "high"], "default": "high"}]
    file.write_text(json.dumps(WRITTEN | {"params": params}))
    assert load_patch(file).params == (Param("hz", 0, 1, 1, glide=0, choices=("low", "high")),)


def test_a_file_may_use_every_unit_that_python_can():
    assert set(u.__all__) - set(UNITS) == {"Input", "Signal", "param", "choice"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_written_by_hand_plays(file, encoding):
    file.write_text(json.dumps(WRITTEN, indent=2), encoding, newline="\r\n")
    assert strongest_hz(take(load_patch(file))) == pytest.approx(660, abs=1)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "newer Songwreck"),
        ({"output": "oot"}, "'oot' is not a node or a parameter"),
        ({"colour": 1}, "unknown field `colour`"),
        ({"radius": 0}, "radius must be from"),
        ({"params": [{"name": "hz", "min": 1, "max": 2, "default": 3}]}, "default of hz"),
        ({"nodes": {"out": ["sin", 440]}}, "In the node 'out'.*Did you mean sine"),
        ({"nodes": {"out": ["sine"]}}, "sine takes hz, but was given 0"),
        ({"nodes": {"out": []}}, "must be a list that begins with a unit"),
        ({"nodes": {"out": ["sine", "out"]}}, "Only a feedback"),
        ({"nodes": {"out": ["sine", None]}}, "In the node 'out': null is neither"),
        ({"nodes": {"out": "noise"}}, "The node 'out' must be a list"),
        ({"nodes": {"out": ["sine", True]}}, "true is neither"),
        ({"nodes": {"a": ["sine", "out"], "out": ["sine", "a"]}}, "Only a feedback.*'a' to 'out'"),
        ({"nodes": {"out": ["delay", "hz", 0.5]}}, "may last 0.5 s, but its `longest` is 0.02"),
        ({"params": [{"name": "hz", "default": 3}]}, "needs numbers for min, max and default"),
        ({"params": [{"name": "hz", "choices": ["a"], "default": "b"}]}, "'b' is not a choice of hz"),
        ({"nodes": {"out": ["_row", 99999]}}, "not a unit"),
        ({"nodes": {"out": ["divide", 1, 0]}}, "divides by zero"),
        ({"nodes": {"out": ["delay", 1, 1, 1e9]}}, "over the limit"),
        ({"nodes": {"hz": ["noise"]}, "output": "hz"}, "used twice"),
    ],
)
def test_a_broken_file_is_named_with_its_fault(file, change, message):
    file.write_text(json.dumps(WRITTEN | change))
    with pytest.raises(FileError, match=f"patch.json: .*{message}"):
        load_patch(file)


def test_any_wiring_is_refused_or_plays_finite_sound(file):
    rng, played = np.random.default_rng(0), 0
    for _ in range(60):
        nodes = {"hit": ["strike"]}
        for number, unit in enumerate(rng.choice(sorted(UNITS), 5)):
            inputs = ["hz", *nodes, *nodes, 0, -1, 0.01, 440, 1e30]
            count = len(UNITS[unit].signature.parameters)
            nodes[f"n{number}"] = [unit, *(inputs[index] for index in rng.integers(len(inputs), size=count))]
        file.write_text(json.dumps(WRITTEN | {"nodes": nodes, "output": "n4"}))
        try:
            loaded = load_patch(file)
        except FileError:
            continue
        played += 1
        assert np.abs(render(loaded, seconds=0.05)).max() <= 1, nodes
    assert played > 30
