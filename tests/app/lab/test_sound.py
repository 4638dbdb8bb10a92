import json

import numpy as np
import pytest
import soundfile

from songwreck.app.lab.sound import takes
from songwreck.app.lab.sound.voicing import Voicing
from songwreck.app.lab.sound.wiring import lay_out
from songwreck.app.lab.sound.workpiece import Workpiece, range_of
from songwreck.synth import RATE, Engine, load_patch, sounds
from tests.rigs import wait_until


def write_hum(path, gain=0.3, highest=2000):
    params = [{"name": "hz", "min": 100, "max": highest, "default": 400}]
    nodes = {"tone": ["sine", "hz"], "out": ["multiply", "tone", gain]}
    fields = {"version": 1, "name": "hum", "continuous": True, "params": params, "nodes": nodes}
    path.write_text(json.dumps(fields | {"output": "out"}))


@pytest.fixture
def piece(tmp_path):
    write_hum(tmp_path / "hum.json")
    piece = Workpiece(sounds()["kick"])
    piece.open(tmp_path / "hum.json")
    return piece


def test_a_broken_file_keeps_the_last_good_patch_until_it_is_mended(piece):
    good, piece.values["hz"] = piece.patch, 900
    assert not piece.refresh()
    for spoil, cause in ((lambda: piece.path.write_text("{"), "line 1"), (piece.path.unlink, "no such")):
        spoil()
        assert (piece.refresh(), piece.patch) == (False, good)
        assert cause in str(piece.fault)
    write_hum(piece.path, gain=0.1)
    assert (piece.refresh(), piece.fault, piece.values) == (True, None, {"hz": 900})
    write_hum(piece.path, highest=500)
    assert (piece.refresh(), piece.values) == (True, {"hz": 400})


def test_a_sounding_voice_follows_its_slider_and_its_file(piece):
    engine, voicing = Engine(live=False, voices=4), Voicing(1)
    voicing.wanted = True

    def hear():
        def loaded():
            voicing.update(engine, piece.patch, piece.values, 0)
            return voicing.loading.result == piece.patch

        wait_until(loaded, "the patch")
        sound = engine.render(1)[RATE // 2 :, 0]
        return 2 * np.abs(np.fft.rfft(sound)).argmax(), round(float(sound.max()), 2)

    assert hear() == (400, 0.3)
    piece.values["hz"] = 900
    assert hear() == (900, 0.3)
    write_hum(piece.path, gain=0.1)
    piece.refresh()
    assert hear() == (900, 0.1)
    voicing.wanted = False
    assert hear()[1] == 0


def test_a_take_is_pictured_and_exported_with_the_sliders_values(piece, tmp_path):
    take = takes.picture_take(piece.patch, {"hz": 1500}, 1)
    brightest = take.spectrogram[:, 300, :3].sum(axis=1).argmax()
    assert brightest / takes.ROWS == pytest.approx(takes.height_of(1500), abs=0.015)
    takes.export_take(piece.patch, {"hz": 1500}, 1, tmp_path / "hum.wav")
    assert np.abs(np.fft.rfft(soundfile.read(tmp_path / "hum.wav")[0][:, 0])).argmax() == 1500


def test_a_catalogue_patch_is_saved_with_its_values_and_then_followed(tmp_path):
    piece = Workpiece(sounds()["kick"])
    piece.values["pitch"] = 40
    piece.save_as(tmp_path / "mine.json")
    assert piece.path == tmp_path / "mine.json"
    assert {each.name: each.default for each in load_patch(piece.path).params}["pitch"] == 40


def test_every_slider_of_the_catalogue_steps_from_end_to_end():
    for param in {param for patch in sounds().values() for param in patch.params if not param.choices}:
        for value, way, end in ((param.min, 1, param.max), (param.max, -1, param.min)):
            for _ in range(420):
                value = param.check(range_of(param).stepped(value, way)) if value != end else end
            assert value == end, param


@pytest.mark.parametrize("folded", [True, False])
def test_a_graph_flows_downwards_with_no_two_blocks_in_one_place(folded):
    patch = sounds()["bell"]
    blocks = lay_out(patch, folded=folded)
    assert len({(each.row, each.column) for each in blocks}) == len(blocks)
    forward = [(source, each) for each in blocks for source in each.sources if each.title != "feedback"]
    assert all(source.row < each.row for source, each in forward)
    assert len(blocks) < 30 if folded else len(blocks) == len(patch.nodes) + len(patch.params) + 1
