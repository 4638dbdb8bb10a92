"""`songwreck terrain`."""

from pathlib import Path
from typing import Annotated

from songwreck.cli.console import Complaints, say
from songwreck.cli.outputs import OUTPUT
from songwreck.library.soundtrack import gather
from songwreck.terrain import build_island, save_island
from songwreck.terrain.portrait import MAX_SONGS


def terrain(*paths: Path, output: Annotated[Path, OUTPUT], overwrite: bool = False) -> int:
    """Write the island of a song or a playlist, as files that can be edited and played.

    Parameters
    ----------
    paths
        Songs, folders or playlists. The first twelve songs each get a region.
    output
        The folder for height.png, island.json and preview.png.
    overwrite
        Replace a different or edited island that is already there.
    """
    complaints = Complaints()
    if soundtrack := gather(paths, most=MAX_SONGS, refuse=complaints):
        island = build_island(*soundtrack.songs)
        save_island(island, output, overwrite=overwrite)
        say(f"{output}: {island.mission.climate}, with a summit of {island.heights.max():.0f} m")
    return complaints.status
