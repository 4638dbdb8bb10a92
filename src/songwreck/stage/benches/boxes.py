"""Cuts boxes up, so that a layout follows the window."""

from songwreck.stage.ui.forms import Box

GAP = 8
REST = 0  # in place of a size: an equal share of what the others leave


def inset(box: Box, across: float, down: float | None = None) -> Box:
    down = across if down is None else down
    return Box(box.x + across, box.y + down, box.width - 2 * across, box.height - 2 * down)


def beside(box: Box, *widths: float, gap: float = GAP) -> list[Box]:
    """From left to right."""
    share = (box.width - sum(widths) - gap * (len(widths) - 1)) / max(widths.count(REST), 1)
    parts, x = [], box.x
    for width in widths:
        parts.append(Box(x, box.y, width or share, box.height))
        x += (width or share) + gap
    return parts


def stacked(box: Box, *heights: float, gap: float = GAP) -> list[Box]:
    """From top to bottom."""
    return [part.turned for part in beside(box.turned, *heights, gap=gap)]
