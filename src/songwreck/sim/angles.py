"""Headings are radians clockwise from north."""

import math


def heading_of(east: float, north: float) -> float:
    return math.atan2(east, north)


def turn_between(start: float, end: float) -> float:
    """The shortest turn, from -pi to pi."""
    return (end - start + math.pi) % math.tau - math.pi


def turn_toward(start: float, end: float, most: float) -> float:
    return start + min(max(turn_between(start, end), -most), most)
