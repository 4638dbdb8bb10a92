"""A small pygame-ce game made of `songwreck.music`, `songwreck.synth` and `songwreck.hearing`.

    python examples/heist.py song.mp3

Steal the gems with the arrow keys. The guards are blind, and the song drowns your steps while it is loud.
"""

import sys
from dataclasses import dataclass

import numpy as np
import pygame
from pygame import Vector2

from songwreck import hearing, music, synth
from songwreck.errors import SongwreckError

ROOM_M, PIXELS_PER_M, STRIP_PX = Vector2(32, 16), 30, 60
WALLS = [((8, 0), (8, 10)), ((16, 6), (16, 16)), ((24, 0), (24, 10))]
SOLID = [pygame.FRect(x - 0.1, south, 0.2, north - south) for (x, south), (_, north) in WALLS]
GEMS = [(3, 3), (12, 2), (13, 14), (20, 13), (29, 3)]
POSTS = [(5, 6), (12, 8), (20, 9), (28, 7)]
START = (2, 14)
THIEF_MPS, GUARD_MPS, REACH_M = 3.5, 3.0, 0.7
STEP = {"surface": "wood", "speed": THIEF_MPS}
STEP_S, STEP_DB = 0.35, 60
QUIET_DB, LOUD_DB = 35, 60  # the song's own range is stretched onto these
FORECAST_S = 16


@dataclass
class Guard:
    ears: hearing.Listener
    post: Vector2
    place: Vector2
    lead: Vector2 | None = None  # where he thinks he heard you


class Heist:
    def __init__(self, song: music.Analysis, engine: synth.Engine) -> None:
        self.song, self.engine = song, engine
        self.thief, self.gems = Vector2(START), [Vector2(gem) for gem in GEMS]
        self.time, self.next_step_s, self.caught = 0.0, 0.0, 0
        self.world = hearing.World()
        for start, end in WALLS:
            self.world.add_wall(start, end)
        self.guards = [Guard(self.world.add_listener(post), Vector2(post), Vector2(post)) for post in POSTS]
        self.world.prepare()
        for name in ("step", "mutter", "shout", "mallet", "applause"):
            engine.load(name)

        # The guards hear the spectrum of the very sound that the player does.
        step_db = synth.levels("step", **STEP)
        self.step_db = step_db - step_db.max() + STEP_DB
        balance_db = np.median(song.bands_db, axis=0)
        self.cover_db = (balance_db - balance_db.max()) / 2

    def intensity(self, seconds: float) -> float:
        row = int(seconds * self.song.frame_rate)
        return float(self.song.intensity[row]) if row < len(self.song.intensity) else 0.0

    def update(self, heading: Vector2) -> None:
        now = self.engine.song.position()  # the sound device is the clock
        elapsed, self.time = now - self.time, now
        self.world.background_db = self.cover_db + QUIET_DB + (LOUD_DB - QUIET_DB) * self.intensity(now)
        self.engine.listen(tuple(self.thief))

        if heading:
            self.thief = walk(self.thief, self.thief + heading, THIEF_MPS * elapsed)
            if now >= self.next_step_s:
                self.next_step_s = now + STEP_S
                self.engine.play("step", **STEP)
                self.world.emit(tuple(self.thief), self.step_db, kind="step")
        self.world.update(now)
        for guard in self.guards:
            self.prowl(guard, elapsed)

        for gem in [gem for gem in self.gems if gem.distance_to(self.thief) < REACH_M]:
            self.gems.remove(gem)
            self.engine.play("mallet", material="glass", pitch=84 - 2 * len(self.gems))
            if not self.gems:
                self.engine.play("applause").stop(fade=3, at=self.engine.time + 2)

    def prowl(self, guard: Guard, elapsed: float) -> None:
        for percept in guard.ears.poll():
            if guard.lead is None:
                self.engine.play("mutter", position=tuple(guard.place), duration=0.6)
            guard.lead = Vector2(percept.position[:2])
        place = walk(guard.place, guard.post if guard.lead is None else guard.lead, GUARD_MPS * elapsed)
        if elapsed and place == guard.place:
            guard.lead = None
        guard.place, guard.ears.position = place, tuple(place)
        if self.gems and place.distance_to(self.thief) < REACH_M:
            self.engine.play("shout", position=tuple(place))
            self.thief, self.caught = Vector2(START), self.caught + 1


def walk(place: Vector2, goal: Vector2, metres: float) -> Vector2:
    """A step toward the goal, which slides along walls and stays in the room."""
    x, y = place.move_towards(goal, min(metres, 0.25))
    for step in (Vector2(x, y), Vector2(place.x, y), Vector2(x, place.y)):
        body = pygame.FRect(step - (0.4, 0.4), (0.8, 0.8))
        if pygame.FRect((0, 0), ROOM_M).contains(body) and body.collidelist(SOLID) < 0:
            return step
    return place


def draw(screen: pygame.Surface, font: pygame.Font, game: Heist) -> None:
    def pixel(place: Vector2 | tuple[float, float]) -> Vector2:
        return Vector2(place[0], ROOM_M.y - place[1]) * PIXELS_PER_M

    beats = game.song.beats[game.song.beats <= game.time]
    pulse = max(1 - 4 * (game.time - beats[-1]), 0) if len(beats) else 0
    screen.fill(pygame.Color("#1d1b35").lerp("#54366b", game.intensity(game.time)))
    for start, end in WALLS:
        pygame.draw.line(screen, "#d9cbb0", pixel(start), pixel(end), 8)
    for gem in game.gems:
        corners = [pixel(gem) + Vector2(9 + 5 * pulse, 0).rotate(90 * side) for side in range(4)]
        pygame.draw.polygon(screen, "#6ff0d2", corners)
    for guard in game.guards:
        pygame.draw.aacircle(screen, "#f2695c", pixel(guard.place), 13)
        if guard.lead is not None:
            pygame.draw.aacircle(screen, "#f2695c", pixel(guard.lead), 16, 1)
            screen.blit(font.render("?", True, "white"), pixel(guard.place) - (6, 36))
    pygame.draw.aacircle(screen, "#ffd36b", pixel(game.thief), 10)

    width, height = screen.size
    screen.fill("#121022", (0, height - STRIP_PX, width, STRIP_PX))
    for x in range(0, width, 8):  # the cover to come
        bar = 4 + (STRIP_PX - 10) * game.intensity(game.time + FORECAST_S * x / width)
        screen.fill("#9a7bd6" if x else "#ffd36b", (x, height - bar, 6, bar))
    goal = f"Gems left: {len(game.gems)}. Move while the song is loud." if game.gems else "You have them all!"
    screen.blit(font.render(f"{goal}\nTimes caught: {game.caught}", True, "white"), (12, 10))


def main(path: str) -> None:
    song = music.analyze(path)
    with synth.Engine(song=music.stream(path)) as engine:
        game = Heist(song, engine)
        pygame.display.init()  # not pygame.init(), which would open a second sound device
        pygame.font.init()
        screen = pygame.display.set_mode(ROOM_M * PIXELS_PER_M + (0, STRIP_PX))
        pygame.display.set_caption(f"Heist: {song.title}")
        font, clock = pygame.Font(size=28), pygame.Clock()
        engine.song.resume()
        while all(event.type != pygame.QUIT for event in pygame.event.get()):
            keys = pygame.key.get_pressed()
            east, north = keys[pygame.K_RIGHT] - keys[pygame.K_LEFT], keys[pygame.K_UP] - keys[pygame.K_DOWN]
            game.update(Vector2(east, north))
            draw(screen, font, game)
            pygame.display.flip()
            clock.tick(60)
        pygame.quit()


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    try:
        main(sys.argv[1])
    except SongwreckError as error:
        sys.exit(str(error))
