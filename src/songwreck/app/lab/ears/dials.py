"""The sliders of an ear profile."""

import math
from typing import Any

from songwreck.app.lab.ears import tuning
from songwreck.app.lab.ears.tuning import Knob
from songwreck.hearing import BANDS_HZ, EarProfile
from songwreck.hearing.bands import SEXES
from songwreck.library.ears import Hearers
from songwreck.stage.benches.kit import Kit
from songwreck.stage.ui.ranges import Range

RANGES = Range(0, 101, 1, "m")  # its top stands for no limit
GAINS, LOSSES = Range(-40, 40, 1, "dB"), Range(-20, 80, 1, "dB")
_DIALS = (
    ("Age", "age", Range(18, 100, 1), "Years take away the high bands first."),
    ("Deafness", "loss_percent", Range(0, 100, 1, "%"), "Each percent raises the threshold by 1.2 dB."),
    (
        "Hears into noise",
        "masking_margin_db",
        Range(-20, 20, 0.5, "dB"),
        "A band is heard this far below noise.",
    ),
    ("Alertness", "alertness_db", GAINS, "It is added to the saliency of every sound."),
    ("Attention", "attention", Range(0, 8, 1), "How many sounds it can attend to at once."),
    ("Blur", "blur", Range(0, 1, 0.05), "How far off a faint sound may seem, as a share of its distance."),
)


class Dials:
    """For one frame. `profile` follows what the player does."""

    def __init__(self, kit: Kit, profile: EarProfile, context: str | None) -> None:
        self._kit, self.profile, self._context = kit, profile, context

    def draw(self, hearers: Hearers) -> EarProfile:
        kit = self._kit
        for title, field, span, tip in _DIALS:
            self._slide(title, Knob(field), span, tip)
        self._range()
        sex = SEXES.index(self._read(Knob("sex")))
        self._write(
            Knob("sex"), SEXES[kit.choice("Ages like a", SEXES, sex, tip="By the medians of ISO 7029.")]
        )
        kit.heading("Interest in each kind of sound")
        values = tuning.settled(self.profile, self._context)
        for kind in dict.fromkeys(
            [*(each.kind for each in hearers.sounds.values()), *values["relevance_db"]]
        ):
            self._slide(
                f"{kind} ", Knob("relevance_db", kind), GAINS, "It is added to the saliency of that kind."
            )
        if values["relationships_db"]:
            kit.heading("Interest in who makes it")
        for name in values["relationships_db"]:
            self._slide(f"{name}  ", Knob("relationships_db", name), GAINS, "For sounds by one of that name.")
        kit.heading("Audiogram: loss in each band")
        for band, hz in enumerate(BANDS_HZ):
            self._slide(
                f"{hz} Hz", Knob("audiogram_db", band), LOSSES, "It raises the threshold in that octave."
            )
        return self.profile

    def _range(self) -> None:
        knob, tip = Knob("range_m"), "Sounds and noises beyond it are dropped. The far right is no limit."
        range_m = self._read(knob)
        shown = min(range_m, RANGES.high)
        words = "no limit" if range_m == math.inf else RANGES.words(range_m)
        marked = tuning.differs(self.profile, self._context, knob)
        if (moved := self._kit.slider("Range", shown, RANGES, tip=tip, words=words, marked=marked)) != shown:
            self._write(knob, math.inf if moved == RANGES.high else moved)

    def _slide(self, title: str, knob: Knob, span: Range, tip: str) -> None:
        marked = tuning.differs(self.profile, self._context, knob)
        value = self._kit.slider(title, self._read(knob), span, tip=tip, marked=marked)
        self._write(knob, round(value) if knob.field == "attention" else value)

    def _read(self, knob: Knob) -> Any:
        return tuning.read(self.profile, self._context, knob)

    def _write(self, knob: Knob, value: object) -> None:
        self.profile = tuning.tuned(self.profile, self._context, knob, value)
