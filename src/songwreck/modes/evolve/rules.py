"""The shooter's rules.

Events are at a place in the arena. Their kinds, with `text` and `z`:

    note       a note begins and fires; z is its pitch
    hit        a bullet strikes a foe (text), and `blocked` a boulder
    destroyed  a foe (text); z is the points won, and 0 if it was rammed
    volley     a foe (text) fires z shots
    warning    a foe (text) is about to charge, and `charge` as it does
    called     the music has called a warden or a comet (text)
    boss       a boss (text) arrives, `phase` as it enters its phase z, and `fury` as it loses patience
    hurt       the ship loses z of its hull
    shard, repair, charged, flourish, multiplier (z), won, lost
    offer, generation (z), locked, unlocked, kept, none_kept, no_room: of the "weapon" or "tune" (text)
"""

import math
import random
from collections.abc import Mapping, Sequence

import numpy as np

from songwreck.errors import FileError
from songwreck.modes.evolve import choosing, contacts, observation, pickups
from songwreck.modes.evolve.arena import HALF_HEIGHT, NOSE
from songwreck.modes.evolve.bullets import Bullets
from songwreck.modes.evolve.difficulty import pressure_of
from songwreck.modes.evolve.foes import BREEDS, PHASES, Foe
from songwreck.modes.evolve.horde import Horde
from songwreck.modes.evolve.level import Level
from songwreck.modes.evolve.listeners import Listeners
from songwreck.modes.evolve.melody import Melody
from songwreck.modes.evolve.options import course_of
from songwreck.modes.evolve.scoring import Tally
from songwreck.modes.evolve.ship import SHIELD_S, Ship
from songwreck.modes.evolve.stock import Line, Stock
from songwreck.modes.evolve.volleys import SHOT_HARM
from songwreck.sim.contract import TICK_S, Command, Difficulty, Event, Outcome

POINTS_PER_SHARD, MOST_SHARDS, PHASE_SHARDS, KILLS_PER_REPAIR = 100, 16, 12, 45
FLOURISH_TURNS, FLOURISH_S = np.linspace(-math.pi, math.pi, 12, endpoint=False).tolist(), 0.9
FINALE_S = 2.5  # from the last blow to the outcome
_WARDEN_LANES = 2.0  # either side of the middle
_RAMMED_BELOW = 8.0  # a foe with less hull than this breaks on the ship


class EvolveRules:
    def __init__(self, level: Level, seed: int, difficulty: Difficulty) -> None:
        self.level, self._pressure = level, pressure_of(difficulty, level.options.level)
        self._dice, self._events = random.Random(f"{seed} {level.options.level}"), list[Event]()
        self.stock = Stock(seed)
        self.ship, self.bullets, self.listeners = Ship(), Bullets(), Listeners()
        self.horde = Horde(level, self._pressure, self._dice, self._events)
        self.melody = Melody(level.metre, level.harmony, self.stock, self._dice)
        self.pickups: list[pickups.Pickup] = []
        self.time_s, self.tally = 0.0, Tally()
        self.generations = {"weapon": 0, "tune": 0}  # bred in this game
        self.ending: tuple[Outcome, float] | None = None  # and when it was decided
        self.outcome: Outcome | None = None
        self._beat = 0
        self.equip()

    @property
    def course(self) -> str:
        return course_of(self.level.options)

    @property
    def score(self) -> int:
        return self.tally.score

    def equip(self) -> None:
        """Take up the weapon and the tune that the options name."""
        options = self.level.options
        for line, path in ((self.stock.weapons, options.weapon), (self.stock.tunes, options.tune)):
            if path is None:
                continue
            if (fitting := self.stock.line_for(path)) is not line:
                raise FileError(path, f"holds a {fitting.kind}: give it with --{fitting.kind}")
            if taken := line.population.adopt(path):
                line.population.choose(taken[0])

    def step(self, command: Command, song_s: float) -> Sequence[Event]:
        self.time_s = song_s
        self._events.clear()
        if self.ending is None:
            self.ship.steer(command)
            for pick in command.picks:
                self._pick(pick)
            self._play()
        elif song_s >= self.ending[1] + FINALE_S:
            self.outcome = self.ending[0]
        self.bullets.fly(self.stock.weapons.network, self.melody.pitch)
        self.horde.step(song_s, (self.ship.x, self.ship.y), beat=self._on_beat() and self.ending is None)
        if self.ending is None:
            self._strike()
        if self.ending is None:
            self._collect()
            self._collide()
        self.melody.compose(song_s, self.bullets, playing=self.ship.firing and self.ending is None)
        if not command.picks:
            self.stock.ripen()
        return tuple(self._events)

    def observe(self) -> observation.Observation:
        return observation.observe(self.time_s, self.ship, self.horde, self.bullets, self.pickups)

    def stats(self) -> Mapping[str, int | list[float]]:
        figures = {"generations": sum(self.generations.values()), "play_seconds": round(self.time_s)}
        for line in self.stock.lines:
            genome = line.population.current.genome
            figures |= {
                f"{line.kind}_generations": self.generations[line.kind],
                f"{line.kind}_nodes": len(genome.inputs) + len(genome.nodes),
                f"{line.kind}_connections": sum(each.enabled for each in genome.connections),
            }
        return figures | {"kills": self.tally.kills, "blows": self.tally.blows, "notes": self.melody.sounded}

    def state(self) -> object:
        current = [(line.population.current.id, line.population.current.use) for line in self.stock.lines]
        arrays = self.bullets.all["path"][:, 0].tolist(), self.horde.shots.tolist()
        return self.ship, self.horde.foes, self.pickups, self.melody.notes, current, arrays, self.score

    def _tell(self, kind: str, z: float = 0, text: str = "") -> None:
        self._events.append(Event(kind, self.ship.x, self.ship.y, z, text))

    def _on_beat(self) -> bool:
        if due := self.level.metre[self._beat].time_s <= self.time_s + TICK_S / 2:
            self._beat += self.level.metre.in_beat
        return due

    def _pick(self, pick: str) -> None:
        verb, _, kind = pick.partition("_")
        if pick == "flourish" and self.ship.charge >= 1:
            self._flourish()
        for line in self.stock.lines:
            if line.kind == kind:
                self._breed(line, verb)

    def _breed(self, line: Line, verb: str) -> None:
        population, before = line.population, line.population.current
        generation = population.generation
        if news := choosing.obey(line, verb):
            self._tell(news, text=line.kind)
        if population.generation > generation:
            self.generations[line.kind] += 1
            self._tell("generation", population.generation, line.kind)
        if line.kind == "tune" and population.current is not before:
            self.melody.cut(self.time_s)

    def _play(self) -> None:
        for index, note in enumerate(self.melody.sound(self.time_s)[::-1], 1):
            fired = self.bullets.fire(
                self.ship.x + NOSE, self.ship.y, note.length_s, note=self.melody.sounded - index
            )
            self.stock.rate(bullets=fired, note_s=note.length_s)
            self._tell("note", note.pitch)
            if kind := self.listeners.hear(note, boss_near=self.level.boss_near(self.time_s)):
                lanes = HALF_HEIGHT if kind == "comet" else _WARDEN_LANES
                foe = self.horde.add(kind, self._dice.uniform(-lanes, lanes))
                self._events.append(Event("called", foe.x, foe.y, 0, kind))

    def _flourish(self) -> None:
        """The weapon in every direction at once, which also sweeps away all shots."""
        ship = self.ship
        ship.charge, ship.shield_s = 0, SHIELD_S
        self.horde.sweep_shots()
        self.stock.weapons.population.use(self.bullets.fire(ship.x, ship.y, FLOURISH_S, turns=FLOURISH_TURNS))
        self._tell("flourish")

    def _strike(self) -> None:
        for foe, place, phase in contacts.strikes(self.bullets, self.horde.foes):
            self._events.append(Event("blocked" if foe.kind == "boulder" else "hit", *place, 0, foe.kind))
            if foe.hull <= 0:
                self._destroy(foe)
            elif foe is self.horde.boss and foe.phase > phase:
                self._events.append(Event("phase", foe.x, foe.y, foe.phase, foe.kind))
                last = foe.phase == PHASES - 1
                self.pickups += pickups.drop(foe, self._dice, shards=PHASE_SHARDS, repair=last)

    def _destroy(self, foe: Foe) -> None:
        tally, multiplier = self.tally, self.tally.multiplier
        self.horde.remove(foe)
        self._events.append(Event("destroyed", foe.x, foe.y, tally.kill(foe), foe.kind))
        shards = min(1 + BREEDS[foe.kind].points // POINTS_PER_SHARD, MOST_SHARDS)
        repair = foe.kind == "warden" or tally.kills % KILLS_PER_REPAIR == 0
        self.pickups += pickups.drop(foe, self._dice, shards=shards, repair=repair)
        if tally.multiplier > multiplier:
            self._tell("multiplier", tally.multiplier)
        if foe is self.horde.boss:
            tally.win(self.ship.hull)
            self.horde.sweep_shots()
            self._end("won")

    def _collect(self) -> None:
        ship, afloat, self.pickups = self.ship, self.pickups, []
        for pickup in afloat:
            if not pickup.move(ship):
                self.pickups += [] if pickup.gone else [pickup]
                continue
            self._tell(pickup.kind)
            if pickup.kind == "repair":
                ship.repair()
                continue
            self.tally.shard()
            if ship.take_shard():
                self._tell("charged")

    def _collide(self) -> None:
        if self.ship.shield_s:
            return
        if foe := contacts.rammed(self.ship, self.horde.foes):
            if foe.most < _RAMMED_BELOW:
                self.horde.remove(foe)
                self._events.append(Event("destroyed", foe.x, foe.y, 0, foe.kind))
            self._hurt(BREEDS[foe.kind].harm)
        elif (struck := contacts.struck_by(self.ship, self.horde.shots)).any():
            self.horde.shots = self.horde.shots[~struck]
            self._hurt(SHOT_HARM)

    def _hurt(self, harm: float) -> None:
        ship, harm = self.ship, harm * self._pressure.harm
        ship.hull, ship.shield_s = max(ship.hull - harm, 0), SHIELD_S
        self.tally.blow()
        self._tell("hurt", harm)
        if not ship.hull:
            self._end("lost")

    def _end(self, outcome: Outcome) -> None:
        self.ending, self.ship.vx, self.ship.vy = (outcome, self.time_s), 0, 0
        self._tell(outcome)
