"""Simulated players of evolve, who stay with what they like and soon leave what they do not."""

import itertools
import random
import statistics
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from songwreck.app.game import Game, Request, find_soundtrack
from songwreck.modes.evolve import MODE, tunes, weapons
from songwreck.modes.evolve.stock import Kind, Line, Stock
from songwreck.sim.contract import TICK_S, Command

SHORTEST_S, LONGEST_S, WHIM = 2.0, 20.0, 0.3  # a spell with one offer, and the spread of its logarithm
PITCHES = np.arange(50, 85, 3)  # not those of the game's audition


def _blueness(stock: Stock) -> float:
    """0.5 is grey, and 1 pure blue."""
    red, green, blue = weapons.fly(stock.weapons.network, PITCHES, 60)[1].mean(axis=(0, 1))
    return float(0.5 + (blue - (red + green) / 2) / 2)


def _width(stock: Stock) -> float:
    """1 is a beam that averages four units from the middle."""
    return float(np.abs(weapons.fly(stock.weapons.network, PITCHES, 60)[0][..., 1]).mean() / 4)


def _pace(stock: Stock) -> float:
    """Notes to a step."""
    notes = itertools.islice(tunes.rehearse(stock.tunes.network, stock.weapons.network), 40)
    return 1 / statistics.mean(steps for _, steps in notes)


@dataclass(frozen=True)
class Taste:
    kind: Kind
    measure: Callable[[Stock], float]  # of what is in play

    def line(self, stock: Stock) -> Line:
        return stock.weapons if self.kind == "weapon" else stock.tunes

    def spell_s(self, stock: Stock, dice: random.Random, *, cares: bool) -> float:
        liking = min(self.measure(stock), 1) if cares else dice.random()
        return (SHORTEST_S + (LONGEST_S - SHORTEST_S) * liking**2) * dice.lognormvariate(0, WHIM)


TASTES = {"blue": Taste("weapon", _blueness), "wide": Taste("weapon", _width), "fast": Taste("tune", _pace)}


def breed(taste: Taste, seed: int, generations: int, *, cares: bool) -> float:
    """The mean of the trait over the offers that follow so many generations."""
    stock, dice, offers = Stock(seed), random.Random(seed), []
    population = taste.line(stock).population
    while population.generation <= generations:
        offers += [taste.measure(stock)] * (population.generation == generations)
        steps = 1 / _pace(stock)
        for _ in range(round(taste.spell_s(stock, dice, cares=cares) / (steps * tunes.USUAL_STEP_S))):
            stock.rate(bullets=2, note_s=steps * tunes.USUAL_STEP_S)
        population.advance()
    return statistics.mean(offers)


def play(taste: Taste, seed: int, seconds: float) -> list[float]:
    """The trait of each offer in real games, flown by the expert and played one after another."""
    request = Request(MODE, [], MODE.options(), print, seed)
    dice, offers, stock, due_s, played_s = random.Random(seed), [], Stock(seed), 0.0, 0.0
    while played_s < seconds:
        rules, pilot = Game(request, find_soundtrack(request)).rules, MODE.import_parts().bots["expert"]()
        for line, earlier in zip(rules.stock.lines, stock.lines, strict=True):
            line.population = earlier.population
        stock = rules.stock
        while not rules.outcome and played_s < seconds:
            flying, picks = pilot.act(rules.observe()), ()
            if played_s >= due_s and not rules.ending:
                picks = (f"next_{taste.kind}",) * bool(offers)
            rules.step(Command(flying.east, flying.north, picks=picks), rules.time_s + TICK_S)
            if picks or not offers:
                offers.append(taste.measure(stock))
                due_s = played_s + taste.spell_s(stock, dice, cares=True)
            played_s += TICK_S
    return offers
