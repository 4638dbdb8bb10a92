"""The field of play: x runs right from 0, and y up from the middle."""

WIDTH, HALF_HEIGHT = 32.0, 8.0
MARGIN = 4.0  # things come and go this far outside it
SHIP_RADIUS, SHIP_SPEED = 0.3, 13.0  # the radius is the cockpit's: wings may be grazed
SHIP_INSET, NOSE = 0.7, 0.8
