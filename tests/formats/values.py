"""What each sample in `1.0` holds. A later version must still read just this from it."""

import math

import numpy as np

from songwreck.app.lab.ears.yard import Piece, Yard
from songwreck.cppn import Connection, Genome, Node
from songwreck.hearing import EarProfile
from songwreck.library.choices import Choices, Playlists
from songwreck.library.records import Correction, Score, Song
from songwreck.library.settings import Settings
from songwreck.modes.evolve.progress import Progress
from songwreck.modes.ride.scenes.graph import Group, Material, Mesh, Scene, Thing
from songwreck.synth import Param, Patch, patches
from songwreck.terrain.mission import Circle, Event, Mission, Placed, Region, Start

ACTIONS = """
forward back left right run creep jump use throw dash dig kindle fire overlay camera map pause jukebox
next_song previous_song pause_song quieter louder look_left look_right look_up look_down hit lane_1 lane_2
lane_3 lane_4 freeze retry next_camera rise sink light_west light_east light_away light_nearer light_up
light_down help frame_rate wireframe filtering mip_mapping frame_lock culling transparency mouse_picking
main_rendering light_shafts bloom environment_mapping lens_flares crosshair particles impostors save_scene
flourish next_weapon next_tune lock_weapon lock_tune kept_weapon kept_tune
"""
SETTINGS = Settings(
    quality="medium",
    scene_rows=540,
    window_size=(1600, 900),
    full_screen=True,
    field_of_view=100,
    volume=0.6,
    music=0.9,
    effects=0.4,
    audio_device="Kopfhörer",
    flash_limiter=False,
    flashes=0.3,
    reduced_motion=True,
    captions=True,
    mouse_speed=0.2,
    stick_speed=0.8,
    invert_look=True,
    first_person=True,
    learnt=("island dash",),
    audio_offset=0.045,
    video_offset=-0.02,
    keys=dict.fromkeys(ACTIONS.split(), ("f12",)) | {"jump": ("j", "mouse3", "face_a"), "dig": ()},
)

CAFE, TIDE = "/music/caf\udce9.mp3", "/music/潮.flac"  # the first is not UTF-8
MENU = Choices(
    song=CAFE,
    mode="fortress",
    difficulties={"island": "classic", "ride": "hard"},
    knobs={"fortress": "The Waterworks", "evolve": "Level 3"},
    order="tempo",
    shuffled=True,
    folders=["/music", "/media/Música"],
)
PLAYLISTS = Playlists(queue=[TIDE], named={"Fête": [CAFE, TIDE], "Empty": []}, ids={CAFE: "ab" * 16})
PROGRESS = Progress(won=[1, 2])

LIBRARY = {
    "songs": [
        Song(CAFE, "ab" * 16, "'); DROP TABLE scores; --", "Éa", 61.5, 60.0, "A minor"),
        Song(TIDE, "cd" * 16, "潮", None, 200.25, 82.5, None),
    ],
    "unreadable": ["/music/notes.mp3: is not audio"],
    "readings": {
        CAFE: ("10 1 2 3", None),
        TIDE: ("10 4 5 6", None),
        "/music/notes.mp3": (None, "is not audio"),
    },
    "scores": {
        "ab" * 16: [
            Score("ride", "hard", "ride 1", 51_200, "won", 1.7e9, 10, "x0.5 +0.250"),
            Score("island", "normal", "island 1", 900, "won", 1.6e9, 9),
        ],
        "cd" * 16: [],
        "none": [Score("evolve", "easy", "1 level 2", 7000, "won", 1.8e9)],
    },
    "corrections": {
        "ab" * 16: Correction(120.0, -1, 0.25),
        "cd" * 16: Correction(0.0, 0, -0.01, 82.5, 1.25),
        "none": None,
    },
}

PROFILE = EarProfile(
    age=61,
    sex="female",
    loss_percent=12.5,
    audiogram_db=(0, 1, 2, 3, 5, 8, 13, 21),
    range_m=45,
    masking_margin_db=4,
    alertness_db=-2,
    relevance_db={"step": 6, "voice": -3},
    relationships_db={"Zoë": 9},
    attention=3,
    blur=0.25,
    contexts={"alert": EarProfile(alertness_db=8, range_m=math.inf), "asleep": EarProfile(audiogram_db=20)},
)
YARD = Yard(
    1,
    (
        Piece("listener", ((1, -1),)),
        Piece("source", ((-6, 2.5),), "a shout", 3),
        Piece("noise", ((9, -8),), "a radio", -15),
        Piece("wall", ((4, -2), (4, 5)), height_m=2, loss_db=20),
    ),
    background_db=-6,
)

_WIRING = {
    "hit": ("strike",),
    "ring": ("resonator", "hit", "hz", 0.5),
    "height": ("pick", "touch", 0.1, 0.3),
    "struck": ("multiply", "ring", "height"),
    "back": ("feedback", "quieter"),
    "both": ("add", "struck", "back"),
    "late": ("delay", "both", 0.01, 0.02),
    "quieter": ("divide", "late", 3.0),
}
PATCH = Patch(
    "chime",
    (Param("hz", 100, 2000, 660, "Hz", 0.1), Param("touch", 0, 1, 1, choices=("soft", "hard"))),
    tuple(patches.Node(name, unit, tuple(inputs)) for name, (unit, *inputs) in _WIRING.items()),
    "both",
    "A carillon's clapper, près de l'église.",
    continuous=True,
    radius=2.5,
    gap=0.3,
)

_SHAPES = ("box", "sphere", "ring", "disc", "cylinder", "cone", "crystal", "rock")
_PLACE = {
    "at": (1.0, -2.0, 30.5),
    "turn": (10.0, 20.0, 30.0),
    "scale": (1.0, 2.0, 3.0),
    "spin": (0.0, 5.0, 0.0),
}
_GEM = Thing(name="gem", mesh="crystal", material="glass", pulse=0.5, **_PLACE)
SCENE = Scene(
    version=1,
    name="Café & <stars>",
    meshes=tuple(Mesh(id=shape, shape=shape, detail=1) for shape in _SHAPES),
    materials=(Material(id="glass", colour="#80c0fF", glow=1.5, shine=0.75, opacity=0.5),),
    groups=(
        Group(name="gate", along=0.25, every=400.0, children=(Group(children=(_GEM,)),), **_PLACE),
        Group(children=(Thing(mesh="ring", material="glass"),)),
    ),
)

_KINDS = "flare_gun flares fruit wood stones animal hunter wreck cairn beacon camp cache tree rock"
_LANDSCAPES = ("meadow", "forest", "blossom", "heath", "grove", "crags")
_WEATHERS = ("clear", "cloudy", "mist", "rain", "storm")
MISSION = Mission(
    version=1,
    climate="tropical",
    water_level=10.0,
    weather="mist",
    wind=0.25,
    sun_height=40.0,
    growth_rate=0.1,
    game_length=90.0,
    start=Start(5.0, -20.0, 45.0),
    regions=tuple(Region(n / 8, "ABCDEÉ"[n], each) for n, each in enumerate(_LANDSCAPES)),
    objects=tuple(Placed(kind, 12.0 * n - 80, 30.0, 10.0 * n) for n, kind in enumerate(_KINDS.split())),
    events=(
        Event(0.1, Circle(5.0, -20.0, 15.0), "Ça commence", spawn=Placed("hunter", 20.0, -20.0, 90.0)),
        *(Event(at=0.2 * n, weather=each) for n, each in enumerate(_WEATHERS)),
    ),
)
_NORTH, _EAST = np.mgrid[:513, :513]
LEVELS = np.where((abs(_NORTH - 256) < 150) & (abs(_EAST - 256) < 120), 24 + _NORTH // 16, 0).astype(np.uint8)
FLAGS = np.zeros_like(LEVELS)
FLAGS[300, 200:280:10] = 1, 2, 4, 8, 16, 32, 64, 128

_ACTIVATIONS = ("sigmoid", "tanh", "sine", "cosine", "bipolar_sigmoid", "gaussian", "ramp", "step", "spike")
GENOME = Genome(
    ("x", "é"),
    ("out",),
    tuple(Node(3 + n, each) for n, each in enumerate(_ACTIVATIONS)),
    (
        *(Connection(n % 3, 4 + n, 0.25 * n - 0.6) for n in range(8)),
        *(Connection(4 + n, 3, 0.5, enabled=n != 1) for n in range(8)),
        Connection(0, 5, 1.5),
    ),
)
GENOME_GIVES = 0.802502  # at x = 0.3 and é = -0.7

WEAPON = ("dx", "dy", "age", "pitch"), ("x", "y", "red", "green", "blue")
TUNE = ("x", "y", "age", "hit", "red", "green", "blue"), ("pitch", "duration")


def _genome(shape, weight):
    inputs, outputs = shape
    nodes = tuple(Node(len(inputs) + 1 + n, "sine") for n in range(len(outputs)))
    wires = tuple(Connection(len(inputs) - n, node.id, weight + n / 4) for n, node in enumerate(nodes))
    return Genome(inputs, outputs, nodes, wires)


def population(shape):
    """With each member's place in the file for its id."""
    return {
        "generation": 7,
        "current": 2,
        "favourites": [1],
        "living": [1, 2],
        "offered": [2],
        "ratings": [(1, (0.5, 0.25), 12.5), (2, (0.75, 0.5), 3.0)],
        "members": [
            (_genome(shape, 0.5), 5, [], 1.0, (0.125, 1.0)),
            (_genome(shape, 1.0), 6, [0], 40.0, (0.5, 0.25)),
            (_genome(shape, -1.5), 7, [1, 0], 3.0, (0.75, 0.5)),
        ],
    }


SHARED_WEAPON = population(WEAPON) | {"generation": 0, "current": None, "living": [], "offered": []}
SHARED_WEAPON |= {"ratings": [], "members": population(WEAPON)["members"][:2]}

SONG_IDS = {
    "tone.flac": "c716ae137ca692363aee8851701dd67e",
    "tone.m4a": "963d2b40187eb5575e79d2fb47ddac4f",
    "tone.mp3": "d43c922d057c14307fee774d6cc34d82",
    "tone.ogg": "0b1fa376c40a88193108f94626b7de16",
    "tone.opus": "faab922ea7614ea9457ec64869247091",
    "tone.wav": "128c76b3be3b52418829ae3859bdbf06",
}
