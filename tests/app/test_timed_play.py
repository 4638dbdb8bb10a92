"""The live loop with a scripted player. Time passes only as an offline engine mixes sound."""

import contextlib
from types import SimpleNamespace

import numpy as np
import pytest
import soundfile

from songwreck.app import live, sounding
from songwreck.app.game import Game, Request
from songwreck.app.menus import wizard
from songwreck.app.menus.offsets import BEAT_S
from songwreck.app.theatre import Theatre
from songwreck.app.timing import COUNT_S, COUNTS, Stamps
from songwreck.library.settings import Settings, SettingsFile
from songwreck.library.soundtrack import Soundtrack
from songwreck.modes.ride import MODE, rules
from songwreck.modes.ride.chart import Star
from songwreck.modes.ride.view import RideView
from songwreck.sim.contract import Command, Tap
from songwreck.stage import speakers
from songwreck.stage.window import Window
from songwreck.synth import RATE, Engine
from tests.worlds import song

FRAME_S, FILE_RATE = 0.02, 11_025


def clicking(path, duration):
    """A song with a click on each beat."""
    analysis, samples = song(duration=duration), np.zeros(duration * FILE_RATE, np.int16)
    samples[np.rint(analysis.beats * FILE_RATE).astype(int)] = 30_000
    soundfile.write(path, samples, FILE_RATE)
    return Soundtrack([path], [analysis])


@pytest.fixture
def engines(monkeypatch):
    made = []

    def offline(live=None, **options):
        made.append(Engine(live=False, **options))
        return made[-1]

    monkeypatch.setattr(sounding, "Engine", offline)
    monkeypatch.setattr(speakers, "Engine", offline)
    return made


@pytest.fixture(scope="module")
def window():
    with Window((320, 180), offscreen=True) as window:
        yield window


class Seat:
    """A script is a generator, which yields once a frame."""

    def __init__(self, window, soundtrack, engines, monkeypatch):
        self._soundtrack, self._engines, self._patch = soundtrack, engines, monkeypatch.setattr
        self._theatre = Theatre(window, None, pytest.fail)
        self.settings, self._controls = self._theatre.settings, self._theatre.controls
        self.settings.quality, self.now_s, self._pressed = "low", 0.0, []
        self._patch(live, "time", SimpleNamespace(monotonic=lambda: self.now_s, sleep=lambda _: None))
        self._patch(live.gc, "freeze", lambda: None)
        self._controls.poll = self._poll

    def play(self, script, *stars):
        """Each star is its time, lane and hold. Returns what the player left for."""
        chart = [Star(time_s, lane, 0, 0, hold_s, 1) for time_s, lane, hold_s in stars]
        self._patch(rules, "make_chart", lambda *_: chart)
        self.game = Game(Request(MODE, [], MODE.options(), pytest.fail), self._soundtrack)
        self.rules = self.game.rules

        def present(*_, **__):
            self._engines[-1].render(FRAME_S)
            self.now_s += FRAME_S
            next(script)

        self._theatre.present = present
        with contextlib.suppress(StopIteration):
            return live.Showing(self._theatre, self.game, None).run(count_in=False)

    @property
    def song_s(self):
        return self._engines[-1].song.position()

    def wait(self, seconds):
        yield from range(round(seconds / FRAME_S))

    def until(self, song_s):
        """What is pressed next falls between the frames on either side of that time."""
        while self.song_s < song_s:
            yield

    def down(self, *keys):
        self._pressed += keys
        self._controls.keys_held.update(keys)

    def up(self, *keys):
        self._controls.keys_held.difference_update(keys)

    def press(self, *keys):
        for key in keys:
            self._pressed.append(key)
            yield

    def verdicts(self):
        return [each.verdict for each in self.rules.judged.values()]

    def _poll(self):
        self._controls.keys_pressed, self._pressed = self._pressed, []


@pytest.fixture
def seat(window, tmp_path, engines, monkeypatch):
    monkeypatch.setenv("SONGWRECK_HOME", str(tmp_path / "home"))
    return Seat(window, clicking(tmp_path / "song.wav", 7), engines, monkeypatch)


def test_a_tap_with_the_pause_key_counts_and_none_does_until_the_count_in_ends(seat, monkeypatch):
    roamed, settled = [], []
    monkeypatch.setattr(RideView, "roam", lambda _, elapsed_s: roamed.append(elapsed_s))
    monkeypatch.setattr(RideView, "settle", lambda _, elapsed_s: settled.append(elapsed_s))

    def script():
        yield from seat.until(1.61)
        seat.down("d")
        yield from seat.press("p")
        assert seat.verdicts() == ["perfect"]
        yield from seat.wait(0.2)
        paused_s = seat.song_s
        yield from seat.press("f", "p", "f")
        yield from seat.wait(COUNTS * COUNT_S - 0.1)
        assert (seat.song_s, seat.verdicts()) == (paused_s, ["perfect"])
        yield from seat.until(1.81)
        yield from seat.press("f")

    seat.play(script(), (1.61, 0, 0), (1.81, 1, 0))
    assert seat.verdicts() == ["perfect", "perfect"]
    assert seat.rules.card.errors_s == pytest.approx([0, 0], abs=FRAME_S / 2)
    assert sum(roamed) == pytest.approx(0.24, abs=0.001)
    assert sum(settled) == pytest.approx(COUNTS * COUNT_S, abs=2 * FRAME_S)


@pytest.mark.parametrize("again", [True, False])
def test_a_held_star_outlasts_a_pause_only_if_its_key_is_down_again(seat, again):
    def script():
        yield from seat.until(1.6)
        seat.down("j")
        yield from seat.wait(0.1)
        yield from seat.press("escape")
        seat.up("j")
        yield from seat.press("escape", "space")
        seat.down(*["j"] * again)
        yield from seat.until(2.5)

    seat.play(script(), (1.6, 2, 0.7))
    assert (seat.rules.card.held, seat.rules.card.dropped) == (again, not again)


def test_p_also_plays_on_from_the_menu(seat):
    def script():
        yield from seat.press("escape", "p")
        yield from seat.wait(COUNTS * COUNT_S + 0.2)
        assert seat.song_s > 0.1

    seat.play(script())


def test_the_camera_and_the_switches_outlast_a_retry(seat, monkeypatch):
    views = []
    monkeypatch.setattr(RideView, "draw", lambda view, *_, **__: views.append(view))
    seat.play(seat.press("c", "f3", "f1", "backspace", "never"))
    seat.play(seat.wait(0.1))
    first, second = views[0].picture, views[-1].picture
    assert first is not second
    assert (second.cameras.name, second.switches.wireframe, second.switches.help) == ("cockpit", True, False)


@pytest.mark.parametrize("offset_s", [-0.25, 0.5])
def test_the_last_star_can_be_hit_at_the_largest_offsets(seat, offset_s, monkeypatch):
    def script():
        yield from seat.until(6.7 + offset_s)
        yield from seat.press("d")
        yield from seat.until(7.6)

    seat.settings.audio_offset = offset_s
    monkeypatch.setattr(RideView, "draw", lambda *_, **__: None)
    seat.play(script(), (6.7, 0, 0))
    assert (seat.verdicts(), seat.rules.outcome) == (["perfect"], "won")


def test_the_results_offer_an_offset_that_cancels_the_players_lateness(seat):
    times_s, seat.settings.audio_offset = np.arange(1.61, 5.9, 0.3), 0.04

    def script():
        for time_s in times_s:
            yield from seat.until(time_s + 0.12)
            yield from seat.press("d")
        yield from seat.until(7.9)
        yield from seat.press("arrow_down", "enter", "backspace", "never")

    assert seat.play(script(), *((time_s, 0, 0) for time_s in times_s)) is seat.game.request
    assert set(seat.verdicts()) == {"good"}
    assert SettingsFile(pytest.fail).settings.audio_offset == pytest.approx(0.12, abs=FRAME_S / 2)


def test_the_wizard_measures_ear_and_eye_and_saves_both(seat, window, monkeypatch):
    songs, volumes = [], []

    def open_engine(*_, **__):
        start_s = seat.now_s
        songs.append(SimpleNamespace(position=lambda: seat.now_s - start_s, resume=list))
        return contextlib.nullcontext(SimpleNamespace(song=songs[-1]))

    def tap_along(late_s):
        volumes.append(songs[-1].volume)
        for beat in range(1, 14):  # one more than it needs, which must not work the menu
            while songs[-1].position() < beat * BEAT_S + late_s:
                yield
            yield from seat.press("space")
        yield from seat.wait(wizard.RESULT_S)

    def drawing():
        return sum(len(each.active_display_regions) for each in window.engine.windows if each.active)

    def script():
        before = drawing()
        yield from seat.press("escape", *["arrow_up"] * 4, "enter", "enter")
        assert drawing() == 1
        yield from tap_along(0.2)
        assert drawing() == before > 1
        yield from seat.press("arrow_down", "arrow_right", "arrow_right", "arrow_down", "enter")
        yield from tap_along(-0.03)

    monkeypatch.setattr(wizard, "open_engine", open_engine)
    seat.play(script())
    saved = SettingsFile(pytest.fail).settings
    assert (saved.audio_offset, saved.video_offset) == pytest.approx((0.21, -0.03), abs=FRAME_S / 2)
    assert [each > 0 for each in volumes] == [True, False]


def test_practice_is_chosen_from_the_pause_menu_starting_at_the_section_being_played(seat):
    def script():
        yield from seat.until(1.1)
        yield from seat.press("escape", "w", "w", "enter", "arrow_right", "arrow_down", "enter", "never")

    assert seat.play(script()).options.section == 3


def heard_s(sound, engine, frames_s):
    """For each frame, the song's position at its end, and whether a click began in it."""
    sound.song.resume()
    for frame_s in frames_s:
        yield np.abs(engine.render(frame_s)[:, 0]).max() > 0.3, sound.song.position()


@pytest.mark.parametrize(("duration", "section"), [(600, None), (70, 5)])
def test_tapping_at_each_click_heard_stays_on_time_for_ten_minutes(tmp_path, engines, duration, section):
    request = Request(MODE, [], MODE.options(section=section), pytest.fail, difficulty="easy")
    game, stamps = Game(request, clicking(tmp_path / "song.wav", duration)), Stamps()
    frames_s = np.random.default_rng(0).uniform(0.02, 0.05, 20_000)
    sound = sounding.LiveSound(game, Settings(), pytest.fail, silent=False)
    for clicked, song_s in heard_s(sound, engines[0], frames_s):
        stamps.poll(song_s)
        near = [number for number, _, in_s in game.rules.observe().stars if in_s < 0.2] if clicked else []
        game.steer(stamps.stamp(Command(taps=tuple(Tap(number) for number in near))))
        game.advance(song_s)
        if game.rules.outcome:
            break
    errors_s = np.array(game.rules.card.errors_s)
    assert game.rules.card.counts == {"perfect": len(game.rules.stars)}
    assert game.seconds == pytest.approx(duration - game.start_s, abs=0.02)
    for part in np.array_split(errors_s, max(len(errors_s) // 100, 1)):
        assert abs(part.mean()) < 0.005


def test_a_mixed_down_practice_starts_where_the_game_does(tmp_path, engines):
    request = Request(MODE, [], MODE.options(section=5), pytest.fail, bot="idle")
    game = Game(request, clicking(tmp_path / "song.wav", 36))
    mix = np.vstack([block for block, _ in zip(sounding.mix_down(game, 0), range(30), strict=False)])
    assert np.abs(mix[:, 0]).argmax() / RATE == pytest.approx((0.25 - game.start_s) % 0.5, abs=0.004)
