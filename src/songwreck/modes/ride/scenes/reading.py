"""Reads a scene file, and refuses a faulty one with its line and the cause."""

import functools
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NoReturn, TypeVar, get_args, get_origin
from xml.parsers import expat

import msgspec

from songwreck.errors import FileError
from songwreck.jsontext import MAX_NESTING
from songwreck.modes.ride.scenes.graph import MOST_THINGS, VERSION, Group, Material, Mesh, Scene, Thing
from songwreck.storage import NewerFileError, read_text

BUILT_IN = Path(__file__).parent
_INSIDE = {"": ("scene",), "scene": ("mesh", "material", "group"), "group": ("group", "thing")}
_Record = TypeVar("_Record", bound=msgspec.Struct)
_TRIPLES = ("at", "turn", "scale", "spin")
_NUMBERS = ("glow", "shine", "opacity", "pulse", "along", "every")
_NESTED = ("meshes", "materials", "groups", "children")


@dataclass
class _Element:
    tag: str
    line: int
    attributes: dict[str, str]
    children: list["_Element"] = field(default_factory=list)


def built_in_scenes() -> list[Path]:
    return sorted(BUILT_IN.glob("*.xml"))


def find_scene(path: Path) -> Path:
    """`builtin:NAME` is one that comes with the game."""
    name = str(path).removeprefix("builtin:")
    if name == str(path):
        return path
    known = {each.stem: each for each in built_in_scenes()}
    if name not in known:
        raise FileError(path, f"is not a built-in scene; those are {', '.join(known)}")
    return known[name]


def load_scene(path: Path) -> Scene:
    return _Reader(path).scene()


class _Reader:
    def __init__(self, path: Path) -> None:
        self._path, self._parser = path, expat.ParserCreate("utf-8")
        self._open = [_Element("", 0, {})]
        self._ids: dict[str, set[str]] = {"mesh": set(), "material": set()}
        self._count = 0

    def scene(self) -> Scene:
        root = self._parse(read_text(self._path))
        parts = {tag: [each for each in root.children if each.tag == tag] for tag in _INSIDE["scene"]}
        meshes = tuple(self._resource(each, Mesh) for each in parts["mesh"])
        materials = tuple(self._resource(each, Material) for each in parts["material"])
        groups = tuple(self._group(each, outermost=True) for each in parts["group"])
        return msgspec.structs.replace(
            self._record(root, Scene), meshes=meshes, materials=materials, groups=groups
        )

    def _parse(self, text: str) -> _Element:
        parser = self._parser
        parser.StartElementHandler, parser.EndElementHandler = self._start, lambda _: self._open.pop()
        parser.CharacterDataHandler = self._text
        parser.StartDoctypeDeclHandler = lambda *_: self._refuse(
            "a DOCTYPE is not allowed, as entities and outside references are refused"
        )
        parser.ProcessingInstructionHandler = lambda name, _: self._refuse(
            f"<?{name[:40]}?> is not allowed, as outside references are refused"
        )
        try:
            parser.Parse(text.encode(errors="replace"), True)
        except expat.ExpatError as error:
            self._refuse(expat.ErrorString(error.code), error.lineno)
        return self._open[0].children[0]

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        parent, version = self._open[-1], attributes.get("version", "")
        if (
            tag == "scene"
            and not parent.tag
            and re.fullmatch("[0-9]{1,9}", version)
            and int(version) > VERSION
        ):
            raise NewerFileError(self._path, int(version), VERSION)
        if tag not in (allowed := _INSIDE.get(parent.tag, ())):
            where = f"inside <{parent.tag}>" if parent.tag else "here"
            self._refuse(
                f"<{tag[:40]}> does not belong {where}; expected {' or '.join(allowed) or 'nothing'}"
            )
        if len(self._open) > MAX_NESTING:
            self._refuse(f"it is over the limit of {MAX_NESTING} levels of nesting")
        self._count += 1
        if self._count > MOST_THINGS:
            self._refuse(f"it is over the limit of {MOST_THINGS:,} elements")
        parent.children.append(_Element(tag, self._parser.CurrentLineNumber, attributes))
        self._open.append(parent.children[-1])

    def _text(self, text: str) -> None:
        if text.strip():
            self._refuse(f"the text {text.strip()[:40]!r} is outside any attribute or comment")

    def _resource(self, element: _Element, kind: type[_Record]) -> _Record:
        record, name = self._record(element, kind), element.attributes["id"]
        if name in self._ids[element.tag]:
            self._refuse(f"there is already a {element.tag} called {name!r}", element.line)
        self._ids[element.tag].add(name)
        return record

    def _group(self, element: _Element, *, outermost: bool) -> Group:
        if not outermost and element.attributes.keys() & {"along", "every"}:
            self._refuse("only an outermost group can have `along` or `every`", element.line)
        children = tuple(
            self._thing(each) if each.tag == "thing" else self._group(each, outermost=False)
            for each in element.children
        )
        return msgspec.structs.replace(self._record(element, Group), children=children)

    def _thing(self, element: _Element) -> Thing:
        thing = self._record(element, Thing)
        for tag, names in self._ids.items():
            if element.attributes[tag] not in names:
                self._refuse(f"there is no {tag} called {element.attributes[tag]!r}", element.line)
        return thing

    def _record(self, element: _Element, kind: type[_Record]) -> _Record:
        fields, values = _attributes(kind), dict[str, Any]()
        for name, text in element.attributes.items():
            if name not in fields:
                self._refuse(
                    f"<{element.tag}> has no attribute `{name[:40]}`; it has {', '.join(fields)}",
                    element.line,
                )
            try:
                values[name] = msgspec.convert(_value(name, text), fields[name].type, strict=False)
            except (ValueError, msgspec.ValidationError) as error:
                cause = re.sub(r" - at `\$.*", "", str(error)).replace("`", "")
                if get_origin(fields[name].type) is Literal:
                    cause = f"it must be {' or '.join(map(str, get_args(fields[name].type)))}"
                self._refuse(
                    f"{name}={text[:40]!r} cannot be used: {cause[0].lower()}{cause[1:]}", element.line
                )
        for each in fields.values():
            if each.required and each.name not in values:
                self._refuse(f"<{element.tag}> needs `{each.name}`", element.line)
        return kind(**values)

    def _refuse(self, cause: str, line: int | None = None) -> NoReturn:
        raise FileError(self._path, f"line {line or self._parser.CurrentLineNumber}: {cause}")


@functools.cache
def _attributes(kind: type[msgspec.Struct]) -> dict[str, msgspec.structs.FieldInfo]:
    return {each.name: each for each in msgspec.structs.fields(kind) if each.name not in _NESTED}


def _value(name: str, text: str) -> object:
    """Numbers go through Python's reader, which takes ".5" and "+2" as people write them."""
    if name not in _TRIPLES:
        return _number(text) if name in _NUMBERS else text
    numbers = [_number(word) for word in text.split()]
    if len(numbers) != 3 and (name, len(numbers)) != ("scale", 1):
        raise ValueError("it needs three numbers with spaces between")
    return numbers * (3 // len(numbers))


def _number(word: str) -> float:
    try:
        return float(word)
    except ValueError:
        raise ValueError(f"{word[:20]!r} is not a number such as 1.5") from None
