"""The shooter's rules.

Events are at a place in the arena. Their kinds, with `text` and `z`:

    note       a note begins and fires; z is its pitch
    hit        a bullet strikes a foe (text), and `blocked` a boulder
    destroyed  a foe (text); z is the points won, and 0 if it was rammed
    volley     a foe (text) fires z shots
    warning    a foe (text) is about to charge, and `charge` as it does
    called     the music has called a warden or a comet (text)
    boss       a boss (text) arrives, and `phase` as it enters its phase z
    hurt       the ship loses z of its hull
    shard, repair, charged, flourish, multiplier (z), won, lost
    offer, generation (z), locked, unlocked, kept, none_kept, no_room: of the "weapon" or "tune" (text)
"""

import math
import random
from collections.abc import Mapping, Sequence

import numpy as np

from songwreck.cppn import CppnError
from songwreck.modes.evolve.arena import HALF_HEIGHT, NOSE, SHIP_RADIUS
from songwreck.modes.evolve.bullets import Bullets
from songwreck.modes.evolve.difficulty import pressure_of
from songwreck.modes.evolve.foes import BOSSES, BREEDS, Foe
from songwreck.modes.evolve.horde import Horde
from songwreck.modes.evolve.level import VERSION, Level
from songwreck.modes.evolve.listeners import Listeners
from songwreck.modes.evolve.melody import Melody
from songwreck.modes.evolve.observation import Observation
from songwreck.modes.evolve.pickups import Pickup
from songwreck.modes.evolve.ship import FULL_HULL, SHIELD_S, Ship
from songwreck.modes.evolve.stock import Line, Stock
from songwreck.modes.evolve.volleys import SHOT_HARM, SHOT_RADIUS
from songwreck.sim.contract import TICK_S, Command, Difficulty, Event, Outcome

KILLS_PER_MULTIPLIER, MOST_MULTIPLIER = 10, 8
SHARD_POINTS, SHARDS_TO_FLOURISH, POINTS_PER_SHARD = 10, 36, 100
REPAIR, KILLS_PER_REPAIR = 20.0, 45
POINTS_PER_HULL = 50  # that is left at a win
FLOURISH_TURNS, FLOURISH_S = np.linspace(-math.pi, math.pi, 12, endpoint=False).tolist(), 0.9
FINALE_S = 2.5  # from the last blow to the outcome
BOSS_NEAR_S = 15.0
_RAMMED_BELOW = 8.0  # a foe with less hull than this breaks on the ship


class EvolveRules:
    def __init__(self, level: Level, seed: int, difficulty: Difficulty) -> None:
        self.level, self._pressure = level, pressure_of(difficulty, level.options.level)
        self._dice, self._events = random.Random(f"{seed} {level.options.level}"), list[Event]()
        self.stock = Stock(seed)
        self.ship, self.bullets, self.listeners = Ship(), Bullets(), Listeners()
        self.horde = Horde(level, self._pressure, self._dice, self._events)
        self.melody = Melody(level.metre, level.harmony, self.stock, self._dice)
        self.pickups: list[Pickup] = []
        self.time_s, self.score = 0.0, 0
        self.kills = self.streak = self.blows = 0  # the streak is of kills since the last blow
        self.generations = {"weapon": 0, "tune": 0}  # bred in this game
        self.ending: tuple[Outcome, float] | None = None  # and when it was decided
        self.outcome: Outcome | None = None
        self._beat = 0
        self.equip()

    @property
    def course(self) -> str:
        return f"{VERSION} level {self.level.options.level}"

    @property
    def multiplier(self) -> int:
        return min(1 + self.streak // KILLS_PER_MULTIPLIER, MOST_MULTIPLIER)

    def equip(self) -> None:
        """Take up the weapon and the tune that the options name."""
        for line, path in zip(
            self.stock.lines, (self.level.options.weapon, self.level.options.tune), strict=True
        ):
            if path and (taken := line.population.adopt(path)):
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

    def observe(self) -> Observation:
        foes, ship = self.horde.foes, self.ship
        upper = self.bullets.all[(self.bullets.all["side"] > 0) & (self.bullets.all["note"] >= 0)]
        seen = [foe for foe in foes if foe.on_field]
        return Observation(
            self.time_s,
            (ship.x, ship.y),
            ship.hull,
            ship.charge >= 1,
            np.reshape([(f.x, f.y, f.vx, f.vy, f.radius, f.kind != "boulder") for f in seen], (-1, 6)),
            self.horde.shots.copy(),
            np.reshape([(p.x, p.y, p.vx, p.vy, p.kind == "repair") for p in self.pickups], (-1, 5)),
            np.reshape([(foe.x, foe.y, *foe.aim) for foe in foes if foe.aim], (-1, 4)),
            (upper["path"][:, :12:3] - upper["origin"][:, None]).reshape(-1, 2),
        )

    def stats(self) -> Mapping[str, int | list[float]]:
        figures = {"generations": sum(self.generations.values()), "play_seconds": round(self.time_s)}
        for line in self.stock.lines:
            genome = line.population.current.genome
            figures |= {
                f"{line.kind}_generations": self.generations[line.kind],
                f"{line.kind}_nodes": len(genome.inputs) + len(genome.nodes),
                f"{line.kind}_connections": sum(each.enabled for each in genome.connections),
            }
        return figures | {"kills": self.kills, "blows": self.blows, "notes": self.melody.sounded}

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
        if verb == "next":
            population.advance(hurry=True)
            self._tell("offer", text=line.kind)
        elif verb == "kept":
            population.choose((favourite := line.next_favourite()) or before)
            self._tell("kept" if favourite else "none_kept", text=line.kind)
        elif verb == "lock":
            try:
                population.lock(before, locked=not line.locked)
                self._tell("locked" if line.locked else "unlocked", text=line.kind)
            except CppnError:
                self._tell("no_room", text=line.kind)
        if population.generation > generation:
            self.generations[line.kind] += 1
            self._tell("generation", population.generation, line.kind)
        if line.kind == "tune" and population.current is not before:
            self.melody.cut()

    def _play(self) -> None:
        for index, note in enumerate(self.melody.sound(self.time_s)[::-1], 1):
            fired = self.bullets.fire(
                self.ship.x + NOSE, self.ship.y, note.length_s, note=self.melody.sounded - index
            )
            self.stock.rate(bullets=fired, note_s=note.length_s)
            self._tell("note", note.pitch)
            if kind := self.listeners.hear(note, boss_near=self.time_s > self.level.boss_s - BOSS_NEAR_S):
                foe = self.horde.add(
                    kind, self._dice.uniform(-1, 1) * (HALF_HEIGHT if kind == "comet" else 2)
                )
                self._events.append(Event("called", foe.x, foe.y, 0, kind))

    def _flourish(self) -> None:
        """The weapon in every direction at once, which also sweeps away all shots."""
        ship = self.ship
        ship.charge, ship.shield_s, self.horde.shots = 0, SHIELD_S, self.horde.shots[:0]
        self.stock.weapons.population.use(self.bullets.fire(ship.x, ship.y, FLOURISH_S, turns=FLOURISH_TURNS))
        self._tell("flourish")

    def _strike(self) -> None:
        targets, bullets = [foe for foe in self.horde.foes if foe.on_field], self.bullets.all
        if not (targets and len(bullets)):
            return
        touching = self.bullets.touching(np.array([(foe.x, foe.y, foe.radius) for foe in targets]))
        for bullet, point, target in np.argwhere(touching).tolist():
            foe, power = targets[target], float(bullets["power"][bullet])
            if power <= 0 or foe.hull <= 0 or (foe.kind == "boulder" and point):
                continue
            phase, harm = foe.phase if foe is self.horde.boss else 0, min(power, foe.hull)
            bullets["power"][bullet], foe.hull, foe.hurt_s = power - harm, foe.hull - harm, foe.age_s
            bullets["hit"][bullet] |= foe.kind != "boulder"
            kind = "blocked" if foe.kind == "boulder" else "hit"
            self._events.append(Event(kind, *self.bullets.place(bullet, point), 0, foe.kind))
            if foe.hull <= 0:
                self._destroy(foe)
            elif foe is self.horde.boss and foe.phase > phase:
                self._events.append(Event("phase", foe.x, foe.y, foe.phase, foe.kind))
                self._drop(foe, shards=12, repair=foe.phase == 2)

    def _destroy(self, foe: Foe) -> None:
        multiplier, worth = self.multiplier, BREEDS[foe.kind].points
        points = worth * (1 if foe.kind in BOSSES else multiplier)
        self.score, self.kills, self.streak = self.score + points, self.kills + 1, self.streak + 1
        self.horde.remove(foe)
        self._events.append(Event("destroyed", foe.x, foe.y, points, foe.kind))
        repair = foe.kind == "warden" or self.kills % KILLS_PER_REPAIR == 0
        self._drop(foe, shards=min(1 + worth // POINTS_PER_SHARD, 16), repair=repair)
        if self.multiplier > multiplier:
            self._tell("multiplier", self.multiplier)
        if foe is self.horde.boss:
            self.score += round(self.ship.hull) * POINTS_PER_HULL
            self.horde.shots = self.horde.shots[:0]
            self._end("won")

    def _drop(self, foe: Foe, *, shards: int, repair: bool) -> None:
        for index in range(shards + repair):
            vx, vy = self._dice.uniform(-7, 3), self._dice.uniform(-5, 5)
            self.pickups.append(Pickup("shard" if index < shards else "repair", foe.x, foe.y, vx, vy))

    def _collect(self) -> None:
        ship, left = self.ship, []
        for pickup in self.pickups:
            if not pickup.move(ship):
                left += [pickup] * (pickup.x > -1)
                continue
            self._tell(pickup.kind)
            if pickup.kind == "repair":
                ship.hull = min(ship.hull + REPAIR, FULL_HULL)
                continue
            self.score += SHARD_POINTS * self.multiplier
            before, ship.charge = ship.charge, min(ship.charge + 1 / SHARDS_TO_FLOURISH + 1e-9, 1)
            if before < 1 <= ship.charge:
                self._tell("charged")
        self.pickups = left

    def _collide(self) -> None:
        ship, shots = self.ship, self.horde.shots
        if ship.shield_s:
            return
        for foe in self.horde.foes:
            if math.hypot(foe.x - ship.x, foe.y - ship.y) < 0.9 * foe.radius + SHIP_RADIUS:
                if foe.most < _RAMMED_BELOW:
                    self.horde.remove(foe)
                    self._events.append(Event("destroyed", foe.x, foe.y, 0, foe.kind))
                self._hurt(BREEDS[foe.kind].harm)
                return
        struck = np.hypot(shots[:, 0] - ship.x, shots[:, 1] - ship.y) < SHOT_RADIUS + SHIP_RADIUS
        if struck.any():
            self.horde.shots = shots[~struck]
            self._hurt(SHOT_HARM)

    def _hurt(self, harm: float) -> None:
        ship, harm = self.ship, harm * self._pressure.harm
        ship.hull, ship.shield_s = max(ship.hull - harm, 0), SHIELD_S
        self.streak, self.blows = 0, self.blows + 1
        self._tell("hurt", harm)
        if not ship.hull:
            self._end("lost")

    def _end(self, outcome: Outcome) -> None:
        self.ending, self.ship.vx, self.ship.vy = (outcome, self.time_s), 0, 0
        self._tell(outcome)
