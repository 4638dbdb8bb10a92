"""Scenes as plain data, which both the library and the reference can be given."""

import math
from dataclasses import dataclass, field

import numpy as np

from songwreck import hearing
from songwreck.hearing import filters

NIGHT_DB = (42, 38, 34, 31, 28, 25, 22, 20)
KINDS = ("step", "shout", "door", "bottle")
EAR_M = 1.7

Point = tuple[float, float, float]


@dataclass
class Wall:
    start: tuple[float, float]
    end: tuple[float, float]
    height_m: float
    loss_db: float = 45
    door: bool = False
    open: bool = False


@dataclass
class Ear:
    name: str
    position: Point
    range_m: float = math.inf
    age: float = 18
    sex: str = "male"
    percent: float = 0
    friends_db: dict[str, float] = field(default_factory=dict)
    kinds_db: dict[str, float] = field(default_factory=dict)
    alertness_db: float = 0
    attention: int = 1


@dataclass
class Source:
    position: Point
    levels_db: tuple[float, ...]
    kind: str = ""
    emitter: str | None = None  # the name of an ear


@dataclass
class Scene:
    side_m: float
    walls: list[Wall]
    heights: np.ndarray | None = None  # over the whole square
    ears: list[Ear] = field(default_factory=list)
    sounds: list[Source] = field(default_factory=list)
    noises: list[Source] = field(default_factory=list)
    background_db: tuple[float, ...] = NIGHT_DB

    def terrain(self) -> hearing.HeightMap | None:
        if self.heights is None:
            return None
        return hearing.HeightMap(self.heights, cell_m=self.side_m / (len(self.heights) - 1))


class Staged:
    """A scene in a `World`."""

    def __init__(self, scene: Scene, **settings: float) -> None:
        self.world = world = hearing.World(
            **settings, background_db=scene.background_db, terrain=scene.terrain()
        )
        self.doors = []
        for wall in scene.walls:
            options = {"height_m": wall.height_m, "loss_db": wall.loss_db}
            if wall.door:
                self.doors.append(world.add_door(wall.start, wall.end, open=wall.open, **options))
            else:
                world.add_wall(wall.start, wall.end, **options)
        self.listeners = {
            ear.name: world.add_listener(
                ear.position, name=ear.name, filters=chain(ear), attention=ear.attention
            )
            for ear in scene.ears
        }
        self.noises = [world.emit(noise.position, noise.levels_db, noise=True) for noise in scene.noises]
        self.sounds = [self.emit(sound, math.inf) for sound in scene.sounds]

    def emit(self, sound: Source, duration: float) -> hearing.Sound:
        emitter = self.listeners.get(sound.emitter)
        return self.world.emit(
            sound.position, sound.levels_db, kind=sound.kind, duration=duration, emitter=emitter
        )


def chain(ear: Ear) -> list:
    return [
        filters.Distance(range_m=ear.range_m),
        filters.Air(),
        filters.Terrain(),
        filters.Walls(),
        filters.HearingLoss(age=ear.age, sex=ear.sex, percent=ear.percent),
        filters.Masking(),
        filters.Relationship(ear.friends_db),
        filters.Relevance(ear.kinds_db, alertness_db=ear.alertness_db),
    ]


def countryside(rng: np.random.Generator, times: int = 1, square_km: float = 1) -> Scene:
    """1,000 listeners, 100 sounds and 20 noises, `times` over, among hills and 100 yards to the km²."""
    side_m = 1000 * math.sqrt(square_km)
    walls = [
        wall for _ in range(round(100 * square_km)) for wall in yard(rng, rng.uniform(20, side_m - 20, 2))
    ]
    scene = Scene(side_m, walls, hills(rng, side_m, round(512 * math.sqrt(square_km)) + 1, 4))
    return populate(rng, scene, 1000 * times, 100 * times, 20 * times, range_m=205)


def island(rng: np.random.Generator) -> Scene:
    return populate(rng, Scene(512, [], hills(rng, 512, 513, 12)), 30, 10, 2)


def fortress(rng: np.random.Generator) -> Scene:
    """Nine yards in a 60 m square, between walls a metre thick, with a door in each side."""
    walls = []
    for column in range(4):
        for row in range(4):
            x, y = 20.0 * column, 20.0 * row
            outline = []
            for turn, (east, north) in enumerate(((1, 0), (0, 1), (-1, 0), (0, -1))):
                inside = 0 <= column + east <= 3 and 0 <= row + north <= 3
                arm = ((9, -0.5), (9, 0.5), (0.5, 0.5)) if inside else ((0.5, 0.5),)
                outline += [(x + a * east - b * north, y + a * north + b * east) for a, b in arm]
                if inside and turn < 2:
                    ends = [(x + a * east, y + a * north) for a in (9, 11)]
                    walls.append(Wall(*ends, 5, 20, door=True, open=bool(rng.random() < 0.5)))
            walls += [Wall(a, b, 5) for a, b in zip(outline, outline[1:] + outline[:1], strict=True)]
    return populate(rng, Scene(60, walls), 8, 5, 5)


def yard(rng: np.random.Generator, middle: np.ndarray, height_m: float | None = None) -> list[Wall]:
    """Four walls at any angle, one of them parted by a door."""
    wide, deep = rng.uniform(4, 12, 2)
    turn = np.exp(1j * rng.uniform(0, math.tau))
    plan = [(-1, -deep), (-wide, -deep), (-wide, deep), (wide, deep), (wide, -deep), (1, -deep)]
    spots = [complex(*middle) + turn * complex(*each) for each in plan]
    ends, height_m = [(float(z.real), float(z.imag)) for z in spots], height_m or float(rng.uniform(2.5, 6))
    door = Wall(ends[-1], ends[0], height_m, 20, door=True, open=bool(rng.random() < 0.5))
    return [*(Wall(ends[index], ends[index + 1], height_m) for index in range(5)), door]


def hills(rng: np.random.Generator, side_m: float, size: int, spread_m: float) -> np.ndarray:
    """Waves from 80 to 500 m long, whose heights have that standard deviation."""
    x = np.linspace(0, side_m, size)
    heights = np.zeros((size, size))
    for length_m in np.geomspace(80, 500, 8):
        heading, phase = rng.uniform(0, math.tau, 2)
        along = x * math.cos(heading) + x[:, None] * math.sin(heading)
        heights += length_m * np.sin(math.tau * along / length_m + phase)
    return (heights * spread_m / heights.std()).astype(np.float32)


def populate(
    rng: np.random.Generator, scene: Scene, ears: int, sounds: int, noises: int, range_m: float = math.inf
) -> Scene:
    terrain = scene.terrain()
    scene.ears = [
        Ear(
            name=f"ear {index}",
            position=place(rng, scene, terrain, EAR_M),
            range_m=range_m,
            age=float(rng.uniform(18, 75)),
            sex=("male", "female")[index % 2],
            percent=float(rng.uniform(0, 5)),
            friends_db={f"ear {friend}": 6.0 for friend in rng.integers(ears, size=2)},
            kinds_db={KINDS[index % 4]: 4.0, KINDS[(index + 1) % 4]: -4.0},
            alertness_db=float(rng.uniform(-3, 3)),
            attention=2 if index % 4 == 0 else 1,
        )
        for index in range(ears)
    ]
    scene.sounds = [source(rng, scene, terrain) for _ in range(sounds)]
    scene.noises = [Source(place(rng, scene, terrain, 1), spectrum(rng, 65, 80)) for _ in range(noises)]
    return scene


def source(rng: np.random.Generator, scene: Scene, terrain: hearing.HeightMap | None) -> Source:
    """From a step to a shout."""
    emitter = f"ear {rng.integers(len(scene.ears))}"
    return Source(place(rng, scene, terrain, 1), spectrum(rng, 60, 85), KINDS[rng.integers(4)], emitter)


def place(rng: np.random.Generator, scene: Scene, terrain: hearing.HeightMap | None, above_m: float) -> Point:
    x, y = rng.uniform(0, scene.side_m, 2).tolist()
    return x, y, above_m + (terrain.height_at(x, y) if terrain else 0)


def spectrum(rng: np.random.Generator, low_db: float, high_db: float) -> tuple[float, ...]:
    """A peak in any band, which falls away by 4 dB an octave."""
    return tuple((rng.uniform(low_db, high_db) - 4 * abs(np.arange(8) - rng.uniform(0, 7))).tolist())
