"""An island on disk: a folder with `height.png`, `island.json` and `preview.png`."""

import io
import json
import warnings
from os import PathLike
from pathlib import Path

import msgspec
import numpy as np
from PIL import Image

from songwreck.arrays import Bytes
from songwreck.errors import FileError
from songwreck.storage import read_bounded, read_record, write_together
from songwreck.terrain.grid import CELLS
from songwreck.terrain.island import Flag, Island
from songwreck.terrain.mission import VERSION, Mission
from songwreck.terrain.preview import preview

HEIGHT_FILE, MISSION_FILE, PREVIEW_FILE = "height.png", "island.json", "preview.png"
OPAQUE = 255  # what a brush leaves in the flag channel, and so read as no flags
MOST_FLAGGED = {
    Flag.ANIMAL: 500,
    Flag.HOSTILE: 500,
    Flag.ITEM: 2000,
    Flag.TREE: 20_000,
    Flag.BUSH: 20_000,
    Flag.ROCK: 20_000,
}


def save_island(island: Island, folder: str | PathLike[str], *, overwrite: bool = False) -> None:
    """Write the three files. The same island always gives the same bytes.

    People edit these files, so a different island already in the folder is kept, unless `overwrite`.
    """
    files = {
        Path(folder, HEIGHT_FILE): _png(Image.fromarray(np.dstack([island.levels, island.flags])[::-1])),
        Path(folder, MISSION_FILE): _mission_text(island.mission).encode(errors="backslashreplace"),
    }
    for path, data in files.items():
        if not overwrite and path.exists() and read_bounded(path) != data:
            raise FileError(
                path, "holds another island, or edits; choose another folder, or pass --overwrite"
            )
    files[Path(folder, PREVIEW_FILE)] = _png(preview(island))
    write_together(files)


def load_island(folder: str | PathLike[str]) -> Island:
    """Read a folder that `save_island` wrote, with whatever edits it has had since."""
    if not Path(folder).is_dir():
        raise FileError(folder, "is not a folder" if Path(folder).exists() else "no such folder")
    mission = read_record(Path(folder, MISSION_FILE), Mission, version=VERSION)
    levels, flags = _read_channels(Path(folder, HEIGHT_FILE))
    for flag, most in MOST_FLAGGED.items():
        if (count := np.count_nonzero(flags & flag.value)) > most:
            cause = f"{count:,} pixels have the {flag.name} flag, over the limit of {most:,}"
            raise FileError(Path(folder, HEIGHT_FILE), cause)
    return Island(levels, flags, mission)


def _png(image: Image.Image) -> bytes:
    data = io.BytesIO()
    image.save(data, "PNG")
    return data.getvalue()


def _mission_text(mission: Mission) -> str:
    """JSON with one region, object or event a line, which is easier to edit than fully indented."""
    lines = []
    for name, value in msgspec.to_builtins(mission).items():
        if isinstance(value, tuple | list):
            rows = ",\n".join(f"    {json.dumps(row, ensure_ascii=False)}" for row in value)
            lines.append(f'  "{name}": [\n{rows}\n  ]')
        else:
            lines.append(f'  "{name}": {json.dumps(value)}')
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _read_channels(path: Path) -> tuple[Bytes, Bytes]:
    """Paint programs may save grey as RGB or as 16 bits, or drop the flags: all still load."""
    data = read_bounded(path)
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=["PNG"]) as image:
            if image.size != (CELLS, CELLS):
                raise FileError(path, f"is {image.width} by {image.height} pixels, not {CELLS} by {CELLS}")
            if image.mode.startswith("I"):
                levels = (np.asarray(image) >> 8).astype(np.uint8)
                return levels[::-1], np.zeros_like(levels)
            pixels = np.asarray(image.convert("RGBA").convert("LA"))[::-1]
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise FileError(path, "is not a readable PNG picture") from error
    return pixels[..., 0].copy(), np.where(pixels[..., 1] == OPAQUE, 0, pixels[..., 1])
