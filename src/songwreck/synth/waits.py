"""How long a patch can hold a sound back, as far as its wiring shows."""

from songwreck.synth.errors import SynthError
from songwreck.synth.graph import UNITS
from songwreck.synth.patches import Node, Patch

LONGEST_WAIT_S = 60.0
_SPARE = 1.1  # the mixer looks at a voice only now and then, and a receding one runs slow
_LINES = ("delay", "allpass")


def silence_s(patch: Patch) -> float:
    """How long a voice must be silent to have ended: its `gap`, unless an echo may still be on its way."""
    waits: dict[str | float, float] = {}
    for node in patch.nodes:
        own = _most(patch, _input(node, "seconds")) if node.unit in ("after", *_LINES) else 0.0
        if node.unit in _LINES and own == 0:
            own = _most(patch, _input(node, "longest"))
        waits[node.name] = own + max((waits.get(each, 0.0) for each in node.inputs), default=0.0)
    return max(patch.gap, min(_SPARE * waits.get(patch.output, 0.0), LONGEST_WAIT_S))


def check_lines(patch: Patch) -> None:
    """Refuse a delay that is plainly longer than its line, which would cut it short."""
    for node in patch.nodes:
        if node.unit in _LINES and not isinstance(longest := _input(node, "longest"), str):
            seconds = _most(patch, _input(node, "seconds"))
            if seconds > longest > 0:
                raise SynthError(
                    f"The {node.unit} {node.name!r:.60} may last {seconds:g} s, but its `longest` is "
                    f"{longest:g}: raise that."
                )


def _input(node: Node, name: str) -> str | float:
    bound = UNITS[node.unit].signature.bind(*node.inputs)
    bound.apply_defaults()
    value: str | float = bound.arguments[name]
    return value


def _most(patch: Patch, value: str | float) -> float:
    """A number, or a parameter's maximum. For a signal, which could be anything, 0."""
    if isinstance(value, str):
        value = next((each.max for each in patch.params if each.name == value), 0.0)
    return max(value, 0.0)
