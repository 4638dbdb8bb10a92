import itertools
import json
import math

import numpy as np
import pytest

from songwreck.cppn import Breeder, load_genome, save_genome
from songwreck.modes.evolve import MODE, storing, tunes, weapons
from songwreck.modes.evolve.armoury.graph import Graph
from songwreck.modes.evolve.armoury.notice import Notice
from songwreck.modes.evolve.armoury.shows import Flight, Phrase
from songwreck.modes.evolve.bullets import Bullets
from songwreck.modes.evolve.sharing import shared_folder
from songwreck.modes.evolve.stock import Stock
from songwreck.stage.window import Window
from songwreck.synth import RATE, Engine
from tests.benches import sitting
from tests.rigs import wait_until


@pytest.fixture(scope="module")
def window():
    with Window((640, 360), offscreen=True) as window:
        yield window


@pytest.fixture(scope="module")
def bred():
    stock = Stock(1)
    while stock.weapons.population.generation < 4:
        stock.weapons.population.use(5)
        stock.weapons.population.advance(hurry=True)
    return stock


@pytest.fixture
def seat(window, bred, monkeypatch, tmp_path):
    monkeypatch.setenv("SONGWRECK_HOME", str(tmp_path))
    for line in bred.lines:
        line.population.save(storing.path_of(line))
    [room] = MODE.rooms
    with sitting(window, lambda visit: room.import_page()(visit, 2)) as seat:
        yield seat


def stored():
    stock = Stock(9)
    storing.recall(stock, pytest.fail)
    return stock


def click(seat, name, across=0.5, down=0.5):
    [part] = [each for each in seat.page.form.parts if each.name == name]
    box, canvas = seat.page.form.box_of(part), seat.window.canvas
    scale = seat.window.size[0] / (2 * canvas.half_width)
    x, y = box.x + across * box.width + canvas.half_width, box.y + down * box.height + canvas.half_height
    seat.controls.pointer_px, seat.controls.pointer_moved = (x * scale, y * scale), True
    seat.press("mouse1")


def take_in(seat, path):
    click(seat, "Take in")
    seat.frame(typed="/")
    seat.answer(str(path))


@pytest.mark.parametrize(
    "keys",
    [("arrow_down", "arrow_right", "enter", "escape"), ("dpad_down", "dpad_right", "face_a", "face_b")],
)
def test_keys_and_a_gamepad_equip_lock_and_leave(seat, keys):
    down, right, accept, back = keys
    wanted = seat.page.collection.members[2]
    seat.press(down, accept, accept, right, accept)
    population = stored().weapons.population
    assert [each.id for each in (population.current, *population.favourites)] == [wanted.id] * 2
    seat.press(accept, back)
    assert not stored().weapons.population.favourites
    assert not seat.left
    seat.press(back)
    assert seat.left


def test_the_mouse_equips_a_tune_and_leaves(seat):
    click(seat, "Tunes")
    click(seat, "gallery", 0.7, 0.1)
    click(seat, "Equip")
    assert stored().tunes.population.current.id == seat.page.collection.members[1].id
    click(seat, "Back")
    assert seat.left


def test_an_ancestor_can_be_brought_back(seat, bred):
    population = bred.weapons.population
    grandparent = population.parents(population.parents(population.current)[0])[0]
    click(seat, "Ancestry")
    seat.press("arrow_down", "arrow_right")
    while seat.page.form.focus.obey("up"):
        pass
    seat.press("enter")
    click(seat, "Equip")
    assert stored().weapons.population.current.id == grandparent.id


def test_previews_move_and_every_pane_draws(seat):
    first = seat.window.capture()
    seat.frame(elapsed_s=0.3)
    assert (seat.window.capture() != first).any(axis=2).mean() > 0.01
    click(seat, "network")
    seat.press("arrow_right", "rshoulder", *["arrow_right"] * 9)
    assert seat.page.collection.line.kind == "tune"
    click(seat, "Ancestry")
    seat.window.render()
    assert not seat.window.take_errors()


@pytest.mark.parametrize("size", [(640, 360), (1024, 768), (3440, 1440), (3840, 2160), (720, 1280)])
def test_the_parts_fit_the_window_and_do_not_overlap(seat, monkeypatch, size):
    monkeypatch.setattr(Window, "size", size)
    seat.frame()
    form, canvas = seat.page.form, seat.window.canvas
    boxes = [form.box_of(part) for part in form.parts if part.name not in ("ancestry", "portrait")]
    assert all(abs(box.middle[0]) + box.width / 2 < canvas.half_width for box in boxes)
    assert all(abs(box.middle[1]) + box.height / 2 < canvas.half_height for box in boxes)
    for one, other in itertools.combinations(boxes, 2):
        gaps = np.abs(np.subtract(one.middle, other.middle)) - np.add(one[2:], other[2:]) / 2
        assert gaps.max() > 0


@pytest.mark.parametrize("button", ["Share", "Share all"])
def test_what_is_shared_can_be_taken_in_by_a_friend(seat, button):
    click(seat, button)
    seat.press("enter")
    [path] = shared_folder().iterdir()
    assert str(path) in seat.notices[-1]
    assert load_genome(path) == seat.page.collection.selected.genome
    assert (len(Stock(7).weapons.population.adopt(path)) > 1) == (button == "Share all")


def test_sharing_never_replaces_the_stock(seat):
    click(seat, "Share")
    seat.answer(str(storing.path_of(seat.page.collection.line)))
    seat.press("enter")
    assert "keeps your stock" in seat.page.dialog.text
    assert stored().weapons.population.generation == 4


def test_a_tune_that_is_taken_in_among_the_weapons_joins_the_tunes(seat, tmp_path):
    genome = Stock(7).tunes.population.current.genome
    save_genome(genome, tmp_path / "gift.json")
    take_in(seat, tmp_path / "gift.json")
    assert seat.notices[-1].endswith("has joined your tunes.")
    assert seat.page.collection.selected.genome == genome
    assert [each.genome for each in stored().tunes.population.favourites] == [genome]


@pytest.mark.parametrize("fault", ["not valid JSON", "form a cycle", "neither weapons nor tunes"])
def test_a_bad_file_is_explained_on_screen_and_changes_nothing(seat, tmp_path, fault):
    path = tmp_path / "gift.json"
    save_genome(Breeder(seed=0).minimal(["a"], ["b"]), path)
    fields = json.loads(path.read_text())
    fields["genome"]["connections"] += [{"source": 2, "target": 2, "weight": 1}] * ("cycle" in fault)
    path.write_text(json.dumps(fields)[: 50 if "JSON" in fault else None])
    take_in(seat, path)
    assert isinstance(seat.page.dialog, Notice)
    assert fault in seat.page.dialog.text
    seat.press("escape")
    assert seat.page.dialog.closed
    assert not seat.left
    assert not stored().weapons.population.favourites


def test_a_new_stock_is_still_there_for_the_first_game(window, monkeypatch, tmp_path):
    monkeypatch.setenv("SONGWRECK_HOME", str(tmp_path))
    with sitting(window, MODE.rooms[0].import_page()) as seat:
        shown = seat.page.collection.selected
    assert stored().weapons.population.current.id == shown.id


def test_the_selected_tune_is_heard_until_it_is_hushed(seat, monkeypatch):
    engine = Engine(live=False)
    monkeypatch.setattr("songwreck.stage.speakers.Engine", lambda **_: engine)

    def hear(seconds):
        return np.vstack(
            [seat.frame(elapsed_s=0.1) or engine.render(0.1) for _ in range(round(10 * seconds))]
        )

    click(seat, "Listen")
    wait_until(seat.page._speaker._late.engine, "the engine")
    spectrum = np.abs(np.fft.rfft(hear(2)[:, 0]))
    assert spectrum.max() > RATE / 1000
    click(seat, "Hush")
    hear(2.5)
    assert np.abs(hear(0.5)).max() < 1e-3


def test_a_preview_flies_as_the_game_does(bred):
    weapon, phrase = bred.weapons.network, Phrase.of(bred.tunes.network, bred.weapons.network)
    bullets, pitches = Bullets(), phrase.pitches.repeat(phrase.lengths)
    bullets.fire(0, 0, 0.25)
    for tick in range(30):
        bullets.fly(weapon, pitches[tick])
    assert Flight(weapon, phrase)._paths[0, 29, :2] == pytest.approx(bullets.all["path"][0, :3].mean(axis=0))


@pytest.mark.parametrize(("kind", "seed"), [*itertools.product([weapons, tunes], range(3))])
def test_forty_hidden_nodes_are_laid_out_apart_and_from_left_to_right(kind, seed):
    breeder = Breeder(seed=seed)
    genome = breeder.minimal(kind.INPUTS, kind.OUTPUTS)
    while len(genome.hidden) < 40:
        genome = breeder.mutate(genome)
    graph = Graph(genome, 575, 210)
    assert graph.radius >= 10
    assert (
        min(itertools.starmap(math.dist, itertools.combinations(graph.places.values(), 2))) > 2 * graph.radius
    )
    assert all(graph.places[link.source][0] < graph.places[link.target][0] for link in graph.links)
