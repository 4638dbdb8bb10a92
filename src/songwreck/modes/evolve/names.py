"""Names that say what a weapon or tune is like. They depend on its genome alone, so friends agree."""

import colorsys

from songwreck.cppn import Genome, Network
from songwreck.cppn.members import id_of
from songwreck.modes.evolve import tunes, weapons

_HUES = (
    "Crimson Ruby Scarlet Garnet",
    "Amber Ember Copper Saffron",
    "Golden Lemon Topaz Solar",
    "Lime Willow Citron Fern",
    "Jade Emerald Verdant Clover",
    "Mint Lagoon Beryl Seafoam",
    "Cyan Glacier Aqua Frost",
    "Azure Sky Tidal Cerulean",
    "Cobalt Sapphire Indigo Lapis",
    "Violet Iris Amethyst Dusk",
    "Orchid Magenta Fuchsia Plum",
    "Rose Coral Cherry Peony",
)
_PALE, _PALEST = "Prism Opal Pearl Motley", 0.25
_WEAVING = "Serpent Braid Helix Ribbon Tangle Eddy Vine Lace"
_WIDE = "Wings Fan Antlers Lyre Moth Crown Pincer Bloom"
_NARROW = "Lance Needle Arrow Thorn Spindle Reed Dart Quill"
_MOODS = (
    "Sunken Velvet Brooding Midnight Cavern Rumbling",
    "Wandering Harbour Restless Lantern Drifting Gallant",
    "Starlit Silver Soaring Sparrow Crystal Giddy",
)
_FORMS = (
    "Hymn Lullaby Pavane Elegy Chorale Nocturne",
    "Ballad Shanty Air March Serenade Carol",
    "Reel Toccata Jig Caprice Gallop Scherzo",
)


def of_weapon(genome: Genome) -> str:
    traits = weapons.traits_of(genome)
    hue, saturation, _ = colorsys.rgb_to_hsv(traits.red, traits.green, traits.blue)
    colours = _PALE if saturation < _PALEST else _HUES[round(hue * len(_HUES)) % len(_HUES)]
    return _name(
        genome, colours, _WEAVING if traits.weave > 0.55 else _WIDE if traits.width > 0.5 else _NARROW
    )


def of_tune(genome: Genome) -> str:
    """It is heard with a grey bullet at a few places, whatever weapon it is played with."""
    network = Network(genome)
    cues = [tunes.Cue(9 + y / 2, y, 0.2, False, (0.6, 0.6, 0.6)) for y in range(-4, 5)]
    pitches, lengths = zip(*(tunes.answer(network, cue) for cue in cues), strict=True)
    pitch, steps = sum(pitches) / len(cues), sum(lengths) / len(cues)
    return _name(genome, _MOODS[(pitch > 59) + (pitch > 73)], _FORMS[(steps < 4.2) + (steps < 2.3)])


def _name(genome: Genome, *choices: str) -> str:
    number = id_of(genome)
    lists = [words.split() for words in choices]
    return " ".join(words[(number >> 16 * place) % len(words)] for place, words in enumerate(lists))
