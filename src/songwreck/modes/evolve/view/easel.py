"""What the parts of the picture draw on."""

from songwreck.modes.evolve.view.copies import Copies
from songwreck.modes.evolve.view.marks import Marks
from songwreck.modes.evolve.view.scene import Order, Scene


class Easel:
    def __init__(self, scene: Scene) -> None:
        self.copies, self.under, self.over = (
            Copies(scene),
            Marks(scene, Order.UNDERLAY),
            Marks(scene, Order.OVERLAY),
        )

    def show(self) -> None:
        for layer in (self.copies, self.under, self.over):
            layer.show()
