"""`songwreck sound list|render`."""

import math
from pathlib import Path
from typing import Annotated, Any

from cyclopts import Parameter

from songwreck.cli.console import print_json
from songwreck.cli.outputs import OUTPUT, ending_in, make_room
from songwreck.cli.usage import UsageError, group
from songwreck.library.wavs import write_wav
from songwreck.synth import RATE, Engine, Patch, SynthError, load_patch, render, sounds
from songwreck.synth.catalogue import find
from songwreck.synth.engine import LONGEST_RENDER_S
from songwreck.synth.errors import unknown
from songwreck.synth.params import Param

_SHORTEST_S = 0.001

sound = group("sound", "an action")


@sound.command(name="list")
def _list(*, json: bool = False) -> None:
    """Show every sound, with its parameters.

    Parameters
    ----------
    json
        Print one JSON object for each sound.
    """
    for patch in sounds().values():
        if json:
            params = [_fields(each) for each in patch.params]
            print_json(
                {
                    "name": patch.name,
                    "summary": patch.summary,
                    "continuous": patch.continuous,
                    "params": params,
                }
            )
        else:
            print(f"{patch.name}: {patch.summary}", *map(_line, patch.params), sep="\n", flush=True)


@sound.command(name="render")
def _render(
    name: str,
    /,
    *settings: Annotated[str, Parameter(name="PARAM=VALUE")],
    output: Annotated[Path, OUTPUT, ending_in(".wav")],
    seconds: float | None = None,
    seed: int | None = None,
) -> None:
    """Write one take of a sound as a WAV file.

    Parameters
    ----------
    name
        A sound from the list, or the path of a patch file, such as mine.json.
    settings
        Values for its parameters, such as material=glass size=0.2.
    output
        The .wav file to write. Its folder is made if need be.
    seconds
        How long. By default, 5 for a continuous sound, and any other until it ends.
    seed
        The same seed gives the same take. Without one, each is different.
    """
    if seconds is not None and not _SHORTEST_S <= seconds <= LONGEST_RENDER_S:
        raise UsageError(f"--seconds must be from {_SHORTEST_S} to {LONGEST_RENDER_S:g}, not {seconds:g}.")
    patch = _patch(name)
    values: dict[str, Any] = patch.settings(dict(_setting(patch, text) for text in settings))
    make_room(output)
    if seconds is None:
        samples = render(patch, seconds=None, seed=seed, **values)
        write_wav(output, [samples], len(samples) / RATE)
    else:
        engine = Engine(live=False, seed=seed, voices=1)
        engine.play(patch, **values)
        write_wav(output, (engine.render(1) for _ in range(math.ceil(seconds))), seconds)


def _patch(name: str) -> Patch:
    """Without an engine, so that a mistake is not reported only after the mixer has compiled."""
    if Path(name).suffix or Path(name).name != name:
        return load_patch(name)
    try:
        return find(name)
    except KeyError:
        raise unknown("a sound", name, sounds()) from None


def _setting(patch: Patch, text: str) -> tuple[str, float | str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise SynthError(f"{text!r:.60} must be written as PARAM=VALUE.")
    if any(each.name == name and value in each.choices for each in patch.params):
        return name, value  # even if it looks like a number
    try:
        return name, float(value)
    except ValueError:
        return name, value


def _fields(param: Param) -> dict[str, object]:
    fields = {name: getattr(param, name) for name in ("name", "min", "max", "default", "unit")}
    return fields | {"choices": param.choices} if param.choices else fields


def _line(param: Param) -> str:
    if param.choices:
        return f"    {param.name}={param.choices[int(param.default)]}  ({', '.join(param.choices)})"
    return f"    {param.name}={param.default:g}  ({param.min:g} to {f'{param.max:g} {param.unit}'.strip()})"
