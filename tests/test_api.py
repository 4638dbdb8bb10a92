"""The public API is what packages list in `__all__`, and a call that a release took is taken for ever.

`api.txt` records it. Add lines and optional parameters there, but remove nothing.
"""

import ast
import importlib
import inspect
import json
import re
from pathlib import Path

import pytest

import songwreck
from songwreck import hearing, synth

SOURCE = Path(songwreck.__file__).parent
RECORD = Path(__file__).with_name("api.txt")
# The libraries hand these out, so their members are public though their constructors are not.
HANDED_OUT = {"Analysis", "Census", "Character", "LiveFrame", "Section", "Member", "Island", "Mission"}
HANDED_OUT |= {"Door", "Emitter", "Explanation", "Listener", "Pairs", "Percept", "Sound"}
HANDED_OUT |= {"Param", "Part", "Patch", "Signal", "Song", "Thing", "Voice"}


def exporting_modules():
    for path in sorted(SOURCE.rglob("*.py")):
        if re.search(r'^__all__ = \[\s*"', path.read_text(encoding="utf-8"), re.MULTILINE):
            parts = path.relative_to(SOURCE.parent).with_suffix("").parts
            yield importlib.import_module(".".join(parts).removesuffix(".__init__"))


def parameters_of(function):
    """Its signature without types, and with `...` for a default that is no plain value."""

    def bare(parameter):
        plain = isinstance(parameter.default, bool | int | float | str | tuple | None)
        default = parameter.default if plain or parameter.default is parameter.empty else ...
        return parameter.replace(annotation=parameter.empty, default=default)

    given = inspect.signature(function).parameters.values()
    return str(inspect.Signature([bare(each) for each in given if each.name != "self"])).replace(
        "Ellipsis", "..."
    )


def members_of(kind):
    for base in kind.__mro__:
        if base.__module__.startswith("songwreck."):
            assigned = re.findall(
                r"self\.(\w+)(?=(?:: [^=\n]+|(?:, self\.\w+)*) = )", inspect.getsource(base)
            )
            for name in {*vars(base), *inspect.get_annotations(base), *assigned}:
                member = getattr(kind, name, None)
                if not name.startswith("_"):
                    yield name, parameters_of(member) if callable(member) else ""


def surface():
    """Each public name, with its parameters if it is for calling."""
    found = {}
    for module in exporting_modules():
        for name in module.__all__:
            path, thing = f"{module.__name__}.{name}", getattr(module, name)
            for_calling = inspect.isfunction(thing) or inspect.isclass(thing)
            if inspect.isclass(thing):
                found |= {f"{path}.{member}": parameters for member, parameters in members_of(thing)}
                for_calling = name not in HANDED_OUT and not issubclass(thing, Exception | int)
            found[path] = parameters_of(thing) if for_calling else ""
    chain = type(hearing.World().add_listener((0, 0)).filters)
    found |= {f"songwreck.hearing.Listener.filters.{name}": each for name, each in members_of(chain)}
    return found


def catalogue():
    """The names of sounds and their parameters are arguments too."""
    for name, patch in synth.sounds().items():
        yield f"sound {name}"
        for each in patch.params:
            values = each.choices or [json.dumps([each.min, each.max])]
            yield from (f"sound {name} {each.name} {value}" for value in values)


def recorded():
    return [line for line in RECORD.read_text(encoding="utf-8").splitlines() if not line.startswith("#")]


def recorded_names():
    parts = (line.partition("(") for line in recorded() if not line.startswith("sound "))
    return {name: bracket + rest for name, bracket, rest in parts}


def takes_every_call(new, old):
    """Whether parameters written as `new` take each call that `old` took, with the same defaults."""

    def parsed(text):
        function = ast.parse(f"lambda {text[1:-1]}: 0", mode="eval")
        return inspect.signature(eval(compile(function, "", "eval"), {"inf": float("inf")})).parameters

    now, before = parsed(new), parsed(old)
    for place, was in enumerate(before.values()):
        kept = now.get(was.name)
        if kept is None or kept.kind not in (was.kind, was.POSITIONAL_OR_KEYWORD):
            return False
        if was.kind <= was.VAR_POSITIONAL and list(now).index(was.name) != place:
            return False
        if was.default is not was.empty and kept.default != was.default:
            return False
    added = [each for each in now.values() if each.name not in before]
    return all(each.default is not each.empty or each.kind == each.VAR_KEYWORD for each in added)


@pytest.mark.parametrize(
    ("new", "fits"),
    [
        ("(a, b=1, *, c=2)", True),
        ("(a=0, b=1, d=0, *, c=2, e=None)", True),
        ("(a, b=1, c=2)", True),
        ("(a, *, b=1, c=2)", False),
        ("(a, d=0, b=1, *, c=2)", False),
        ("(x, b=1, *, c=2)", False),
        ("(a, b=3, *, c=2)", False),
        ("(a, b=1, *, c=2, e)", False),
    ],
)
def test_the_comparison_tells_an_addition_from_a_break(new, fits):
    assert takes_every_call(new, "(a, b=1, *, c=2)") == fits


def test_every_recorded_call_still_works():
    now = surface()
    broken = {
        name: now.get(name)
        for name, old in recorded_names().items()
        if name not in now or (old and not (now[name] and takes_every_call(now[name], old)))
    }
    assert broken == {}


def test_nothing_is_exported_by_accident():
    assert {name + parameters for name, parameters in surface().items()} - set(recorded()) == set()


def test_the_catalogue_is_as_recorded():
    assert set(catalogue()) == {line for line in recorded() if line.startswith("sound ")}
