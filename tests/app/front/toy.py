"""A mode that is won by jumping, and notes what is done with it."""

import threading
from dataclasses import dataclass
from types import SimpleNamespace

from songwreck.errors import SongwreckError
from songwreck.library.soundtrack import Soundtrack
from songwreck.modes import Knob, Mode, Parts, Room
from songwreck.sim.contract import Command
from songwreck.stage.ui.widgets import Label
from songwreck.stage.view import Offer, Summary
from tests.worlds import song

EXPORT = threading.Event()  # its offer waits for this


@dataclass(frozen=True)
class Options:
    size: int = 1


class Rules:
    outcome, score = None, 1234

    def __init__(self, level, _seed, difficulty):
        self.title, self.course = f"Playing {level}, {difficulty}", level[-1]

    def step(self, command, _song_s):
        self.outcome = "won" if command.jump else None
        return ()


class View:
    hints, heading = (), 0.0

    def __init__(self, rules, staging):
        self._controls, self._layer = staging.controls, staging.window.canvas.layer(0)
        Label(self._layer, rules.title, 0, -300, 20)

    def control(self, _elapsed_s):
        return Command(jump=self._controls.held("jump"))

    def witness(self, events):
        pass

    def draw(self, *_, **__):
        pass

    def summary(self):
        return Summary("Well done", [], offers=[Offer("Export", _export), Offer("Upload", _refuse)])

    def close(self):
        self._layer.detach_node()


class Shed:
    def __init__(self, visit):
        self._visit, self._layer = visit, visit.staging.window.canvas.layer(0)
        Label(self._layer, "In the shed", 0, 0, 20)

    def update(self, _elapsed_s):
        if "back" in self._visit.staging.controls.moves:
            self._visit.leave()

    def close(self):
        self._layer.detach_node()


class Backing(Soundtrack):
    def blocks(self, start_s=0.0):
        return iter(())


def _export():
    EXPORT.wait()
    return "Exported."


def _refuse():
    raise SongwreckError("The disk is full.")


def mode(log):
    parts = Parts(
        lambda soundtrack, options: f"{'+'.join(each.title for each in soundtrack.songs)} at {options.size}",
        Rules,
        {},
        recall=lambda *_: log.append("recall"),
        keep=lambda *_: log.append("keep"),
    )
    sound = SimpleNamespace(sounds=(), witness=lambda _: None, update=lambda *_: None)
    return Mode(
        "toy",
        "Jump to win.",
        Options,
        cameras=(),
        most_songs=2,
        import_parts=lambda: parts,
        import_view=lambda: View,
        import_sound=lambda: lambda *_: sound,
        import_backing=lambda: Backing([], [song()]),
        rooms=(Room("Shed", lambda: Shed), Room("Bench", lambda: Shed, in_lab=True)),
        knob=Knob("size", lambda: {"Small": 1, "Large": 2}),
        course=lambda options: str(options.size),
    )
