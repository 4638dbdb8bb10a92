"""The scores, in the order in which the game offers them. `notation` explains how to read one."""

from tools.compose.songs import calm, dark, driving

SONGS = {"calm": calm.SONG, "driving": driving.SONG, "dark": dark.SONG}
