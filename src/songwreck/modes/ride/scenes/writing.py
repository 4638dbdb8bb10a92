"""Writes a scene as XML."""

import itertools
from pathlib import Path
from xml.etree import ElementTree

import msgspec

from songwreck.errors import FileError
from songwreck.modes.ride.scenes.graph import Scene
from songwreck.places import data_folder
from songwreck.storage import write_data


def scenes_folder() -> Path:
    """The menu offers every scene in it."""
    return data_folder() / "scenes"


def save_scene(scene: Scene, path: Path | None = None, *, overwrite: bool = False) -> Path:
    """With no path, it takes a new name in the player's `scenes` folder. Returns where it went."""
    names = (scenes_folder() / f"scene-{number}.xml" for number in itertools.count(1))
    path = path or next(name for name in names if not name.exists())
    if path.exists() and not overwrite:
        raise FileError(path, "already exists")
    root = _element(scene)
    ElementTree.indent(root)
    write_data(path, ElementTree.tostring(root, "utf-8", xml_declaration=True) + b"\n")
    return path


def _element(record: msgspec.Struct) -> ElementTree.Element:
    element = ElementTree.Element(type(record).__name__.lower())
    for field in msgspec.structs.fields(record):
        value = getattr(record, field.name)
        parts = value if isinstance(value, tuple) else (value,)
        if all(isinstance(part, msgspec.Struct) for part in parts):
            element.extend([_element(part) for part in parts])
        elif value != field.default:
            element.set(field.name, " ".join(map(_word, parts)))
    return element


def _word(value: object) -> str:
    return repr(value).removesuffix(".0") if isinstance(value, float) else str(value)
