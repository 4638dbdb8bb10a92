"""The results: how it ended, some figures, the castaway's route on the map, and what to try for next."""

import itertools
import math

from PIL import Image, ImageDraw

from songwreck.arrays import Bytes
from songwreck.modes.island.castaway import Harm
from songwreck.modes.island.rules import IslandRules
from songwreck.modes.island.scoring import UNNOTICED_POINTS
from songwreck.modes.island.view.hud import signs
from songwreck.modes.island.view.hud.signs import Sign
from songwreck.stage.emblems import SIDE, blank, finished, inscribe, typeface
from songwreck.stage.hud import icons
from songwreck.stage.ui.widgets import CORAL, GOLD, ICON_PX, INK, MUTED, PAPER, clock, icon
from songwreck.stage.view import Summary
from songwreck.terrain import grid
from songwreck.terrain.grid import Place

MAP_PX, LEGEND_Y, VERDICT_Y = 760, 950, 1105
UNLIT = "#4a5080"
SONG_BARS, SONG_BAR_PX = 120, 46
APART_M = 14.0  # marks of one kind that are nearer than this are drawn once
_ENDINGS: dict[Harm, str] = {"bitten": "Caught!", "starved": "Starved", "drowned": "Drowned"}
_MARKS = {
    "start": ("Wreck", Sign(icons.DOT, PAPER)),
    "campfire": ("Campfire", signs.FIRE),
    "cache": ("Supplies", signs.CACHE),
    "trapped": ("Trap", Sign(icons.DIAMOND, signs.GREEN)),
    "noticed": ("Noticed", Sign(signs.BANG, GOLD)),
    "bite": ("Bitten", Sign(icons.FANGS, signs.RED)),
    "flare_gun": ("Gun", signs.GUN),
    "flares": ("Flares", signs.FLARES),
    "flare": ("Flare fired", signs.BURST),
    "end": ("The end", signs.GRAVE),
}
_CENTRE = (SIDE / 2, 460)


def summarise(rules: IslandRules, land: Image.Image) -> Summary:
    stats, songs, harm = rules.stats(), rules.level.soundtrack.songs, rules.you.harm
    unseen = rules.signalled and not stats["noticed"]
    rows = [
        ("Island", songs[0].title if len(songs) == 1 else f"{len(songs)} songs"),
        ("Time", f"{clock(round(rules.time_s))}, over {stats['metres']:,} m"),
        ("Noticed", f"Never: +{UNNOTICED_POINTS:,}" if unseen else _times(stats["noticed"])),
        ("Dashes on the beat", str(stats["dashes"])),
        ("Cairns lit", f"{stats['cairns']} of {len(rules.supplies.cairns)}"),
    ]
    extras = {
        "Planes missed": "planes_missed",
        "Bites": "bitten",
        "Hunters slipped past": "slipped",
        "Strokes at the beacon": "strokes",
        "Hunters trapped": "trapped",
        "Supplies dug up": "caches",
    }
    rows += [(title, str(stats[name])) for title, name in extras.items() if stats[name]][:3]
    ending = _ENDINGS[harm] if harm and not rules.you.health else "Still stranded"
    return Summary("Rescued!" if rules.signalled else ending, rows, route_picture(rules, land))


def feats(rules: IslandRules) -> dict[str, bool]:
    """The three stars of a rescue, and whether each was won."""
    stats = rules.stats()
    return {
        "First plane": not stats["planes_missed"],
        "Beacon ablaze": rules.beacon.ablaze,
        "Never noticed": not stats["noticed"],
    }


def advice(rules: IslandRules) -> str:
    """For a castaway who was not rescued."""
    if rules.you.harm == "starved":
        return "Pick up fruit as you go, or climb for it"
    if rules.you.harm == "drowned":
        return "Make for land before your stamina runs out"
    if rules.difficulty == "classic":
        return "Keep moving: hunters go to where you were"
    if not rules.stats()["dashes"]:
        return "A dash on the beat is silent, and dodges a bite"
    return "Run while the bars are tall, and creep when they fall"


def route_picture(rules: IslandRules, land: Image.Image) -> Bytes:
    """The song's outline rings the island, gold as far as it was played."""
    image, here = blank("#141833"), (rules.player.x, rules.player.y)
    radius = MAP_PX / 2 - 1
    disc = Image.new("L", image.size)
    ImageDraw.Draw(disc).circle(_CENTRE, radius, 255)
    sea = Image.new("RGB", image.size)
    sea.paste(land.resize((MAP_PX, MAP_PX), Image.Resampling.BICUBIC), _whole(_CENTRE, -MAP_PX / 2))
    image.paste(sea, mask=disc)
    draw = ImageDraw.Draw(image)
    _draw_song(draw, rules, radius + 12)
    route = [_pixel(place) for place in (*rules.tally.route, here)]
    for colour, width in ((INK, 19), (CORAL, 11)):
        draw.line(route, colour, width, joint="curve")

    marks = [("start", rules.tally.route[0]), *rules.tally.marks, *[("end", here)] * (not rules.you.health)]
    shown = [kind for kind in _MARKS if any(kind == each for each, _ in marks)]
    for kind in shown:
        drawn: list[Place] = []
        for place in (place for each, place in marks if each == kind):
            if all(math.dist(place, other) > APART_M for other in drawn):
                drawn.append(place)
                _stamp(image, _MARKS[kind][1], _pixel(place), 44 if kind == "start" else 68)
    _draw_legend(image, shown)
    _draw_verdict(image, rules)
    return finished(image)


def _draw_verdict(image: Image.Image, rules: IslandRules) -> None:
    if not rules.signalled:
        inscribe(image, "Next time", SIDE / 2, VERDICT_Y - 30, 50, GOLD)
        inscribe(image, advice(rules), SIDE / 2, VERDICT_Y + 36, 44, PAPER)
        return
    for index, (title, won) in enumerate(feats(rules).items()):
        x, star = SIDE * (0.19 + 0.31 * index), Sign(signs.STAR.outline, GOLD if won else UNLIT)
        _stamp(image, star, (x, VERDICT_Y - 40), 124 if won else 76)
        inscribe(image, title, x, VERDICT_Y + 46, 44, PAPER if won else MUTED)


def _draw_song(draw: ImageDraw.ImageDraw, rules: IslandRules, radius: float) -> None:
    songs = rules.level.soundtrack.songs
    played = rules.level.soundtrack.moment(rules.time_s).lap + (rules.time_s > sum(s.duration for s in songs))
    for bar in range(SONG_BARS):
        lap = (bar + 0.5) / SONG_BARS
        index, share = divmod(lap * len(songs), 1)
        levels = songs[int(index)].intensity
        length = 6 + (SONG_BAR_PX - 6) * min(max(float(levels[int(share * len(levels))]), 0), 1)
        sin, cos = math.sin(math.tau * lap), math.cos(math.tau * lap)
        ends = [(_CENTRE[0] + out * sin, _CENTRE[1] - out * cos) for out in (radius, radius + length)]
        draw.line(ends, GOLD if lap < played else UNLIT, 13)


def _draw_legend(image: Image.Image, kinds: list[str]) -> None:
    """In one row, or two."""
    draw, font = ImageDraw.Draw(image), typeface(36)
    split = len(kinds) if len(kinds) <= 5 else math.ceil(len(kinds) / 2)
    rows = [row for row in (kinds[:split], kinds[split:]) if row]
    for number, row in enumerate(rows):
        widths = [84 + font.getlength(_MARKS[kind][0]) for kind in row]
        y = LEGEND_Y + 52 * (number - (len(rows) - 1) / 2)
        starts = itertools.accumulate(widths, initial=(SIDE - sum(widths)) / 2 + 12)
        for kind, x in zip(row, starts, strict=False):
            _stamp(image, _MARKS[kind][1], (x + 24, y), 36 if kind == "start" else 52)
            draw.text((x + 54, y), _MARKS[kind][0], PAPER, font, anchor="lm")


def _stamp(image: Image.Image, sign: Sign, centre: tuple[float, float], size: int) -> None:
    pixels = bytes(icon(*sign).get_ram_image_as("RGBA"))
    mark = Image.frombytes("RGBA", (ICON_PX, ICON_PX), pixels).transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    mark = mark.resize((size, size), Image.Resampling.BICUBIC)
    image.paste(mark, _whole(centre, -size / 2), mark)


def _pixel(place: Place) -> tuple[float, float]:
    return _CENTRE[0] + place[0] * MAP_PX / grid.WIDTH_M, _CENTRE[1] - place[1] * MAP_PX / grid.WIDTH_M


def _whole(point: tuple[float, float], shift: float) -> tuple[int, int]:
    return round(point[0] + shift), round(point[1] + shift)


def _times(count: int) -> str:
    return {0: "Never", 1: "Once", 2: "Twice"}.get(count, f"{count} times")
