"""`contract.txt` lists every command, flag, choice and JSON field. A later version may only add to it."""

import json
from pathlib import Path

import pytest

from songwreck.cli import commands, main
from songwreck.cli.console import INTERRUPTED, UNUSABLE_INPUT, WRONG_USAGE
from songwreck.modes import all_modes
from tests.worlds import write_tune

PROMISED = [
    line for line in Path(__file__).with_name("contract.txt").read_text().splitlines() if line[:1] not in "#"
]
PRINTING = {
    "analyze": "SONG missing.mp3",
    "analyze --live": "SONG",
    "library list": "",
    "sound list": "",
    **{f"play {mode.name}": "SONG --headless --autoplay --seconds 0.1" for mode in all_modes()},
}


def grammar(app, words="songwreck"):
    """A line for the command, and one for each of its arguments, flags and choices."""
    names = [name for name in app if not name.startswith("-")]
    yield words
    if not names or words == "songwreck":
        for argument in app.assemble_argument_collection(default_parameter=commands().default_parameter):
            if argument.children or not argument.show:
                continue
            flags = [name for name in argument.names if name.startswith("-")]
            required = " (required)" * bool(argument.required)
            if not flags or argument.is_positional_only() or argument.is_var_positional():
                many = argument.is_var_positional() or argument.token_count()[1]
                yield f"{words} <{argument.field_info.name}>{'...' * many}{required}"
                continue
            yield from (f"{words} {flag}{required}" for flag in flags)
            yield from (f"{words} {flags[0]}={choice}" for choice in argument.get_choices() or ())
    for name in names:
        yield from grammar(app[name], f"{words} {name}")


def fields(value, place=""):
    if isinstance(value, dict):
        for name, inner in value.items():
            yield f"{place}.{name}"
            yield from fields(inner, f"{place}.{name}")
    elif isinstance(value, list):
        for inner in value:
            yield from fields(inner, f"{place}[]")


def assert_kept(found, promised):
    assert sorted(promised - found) == [], "these were promised, and must keep working"
    assert sorted(found - promised) == [], "add these to contract.txt, which promises them for good"


def test_every_command_flag_and_choice_is_as_promised():
    assert_kept(set(grammar(commands())), {line for line in PROMISED if line.startswith("songwreck")})


@pytest.mark.parametrize("command", PRINTING)
def test_every_json_field_is_as_promised(command, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("SONGWRECK_HOME", str(tmp_path))
    song = str(write_tune(tmp_path / "song.wav"))
    if command == "library list":
        main(["library", "add", song])
    main(
        [
            *command.split(),
            *(song if word == "SONG" else word for word in PRINTING[command].split()),
            "--json",
        ]
    )
    printed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    found = {f"{command}: {field}" for each in printed for field in fields(each)}
    assert found
    assert_kept(found, {line for line in PROMISED if line.startswith(f"{command}: ")})


def test_the_exit_statuses_are_as_promised():
    assert (UNUSABLE_INPUT, WRONG_USAGE, INTERRUPTED) == (1, 2, 130)
