"""`songwreck sound list|render`."""

import math
from pathlib import Path
from typing import Annotated, Any

from cyclopts import App, Parameter

from songwreck.app.recording import write_wav
from songwreck.cli.console import WRONG_USAGE, print_json, say
from songwreck.errors import FileError
from songwreck.synth import RATE, Engine, SynthError, load_patch, render, sounds
from songwreck.synth.engine import LONGEST_RENDER_S
from songwreck.synth.params import Param, within

sound = App(name="sound")


@sound.default
def _no_action() -> int:
    say("Name an action: songwreck sound list|render")
    return WRONG_USAGE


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
    output: Annotated[Path, Parameter(name=["--output", "-o"])],
    seconds: float | None = None,
    seed: int | None = None,
) -> None:
    """Write one take of a sound as a WAV file.

    Parameters
    ----------
    name
        A sound from the list, or a patch file that ends in .json.
    settings
        Values for its parameters, such as material=glass size=0.2.
    output
        The .wav file to write.
    seconds
        How long. By default, 5 for a continuous sound, and any other until it ends.
    seed
        The same seed gives the same take. Without one, each is different.
    """
    if output.suffix.lower() != ".wav":
        raise FileError(output, "must end in .wav")
    engine = Engine(live=False, seed=seed, voices=1)
    patch = engine.load(load_patch(name) if name.lower().endswith(".json") else name)
    values: dict[str, Any] = patch.settings(dict(map(_setting, settings)))
    if seconds is None:
        samples = render(patch, seconds=None, seed=seed, **values)
        write_wav(output, [samples], len(samples) / RATE)
    else:
        within("--seconds", seconds, 0.001, LONGEST_RENDER_S)
        engine.play(patch, **values)
        write_wav(output, (engine.render(1) for _ in range(math.ceil(seconds))), seconds)


def _setting(text: str) -> tuple[str, float | str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise SynthError(f"{text!r:.60} must be written as PARAM=VALUE.")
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
