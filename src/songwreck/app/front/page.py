"""The menu as one page: whichever screen the lobby names, over the backdrop."""

import math
import time

from songwreck.app.front.ambience import Radio, Scenery
from songwreck.app.front.lobby import LAYER, Lobby
from songwreck.app.menus.notices import Notices
from songwreck.stage.cameras import ease
from songwreck.stage.colours import rgba
from songwreck.stage.drawing.quality import is_software
from songwreck.stage.input.controls import Controls
from songwreck.stage.pages import Visit
from songwreck.stage.ui import widgets
from songwreck.stage.ui.dialogs import EVERYWHERE
from songwreck.stage.ui.lists import DOUBLE_CLICK_S
from songwreck.stage.ui.posters import gradient

SKY = ("#27387f", "#5a64b0", "#e8a08e", "#2a86a8", "#17407a")  # until the backdrop is ready
VEIL, VEIL_S = "#12152fde", 0.08
IDLE_S, IDLE_NAP_S = 0.5, 0.07  # a software renderer would spend every core on a still picture
TREMOR_PX = 6  # between the halves of a double click
QUIET_FRAMES = 2  # drawn before any slow work is begun


class FrontPage:
    def __init__(self, lobby: Lobby, scenery: Scenery, radio: Radio, notices: Notices, visit: Visit) -> None:
        self._notices = notices
        self._lobby, self._scenery, self._radio, self._visit = lobby, scenery, radio, visit
        self._layer = lobby.canvas.layer(LAYER - 1)
        self._sky = widgets.picture(self._layer, widgets.texture_of(gradient(SKY, 256)), 0, 0, 1)
        self._veil = widgets.Panel(self._layer, *EVERYWHERE, VEIL)
        self._made_by, self.scene = lobby.scene, lobby.scene(lobby)
        self._age_s = 0.0  # of the scene, which is deaf to the second half of the click that opened it
        self._opened_at_px = visit.staging.controls.pointer_px
        self._dimness, self._frames = float(self.scene.veiled), 0
        self._software, self._idle_s = is_software(visit.staging.window.renderer), 0.0

    def update(self, elapsed_s: float) -> None:
        lobby, controls = self._lobby, self._visit.staging.controls
        if lobby.dialog:
            lobby.dialog.update(controls)
        elif not self._is_second_click(controls):
            self.scene.take_input(controls)
        if lobby.dialog and lobby.dialog.closed:
            lobby.dialog = None
        if lobby.wish or lobby.quitting:
            self._visit.leave()
            return
        self._frames, self._age_s = self._frames + 1, self._age_s + elapsed_s
        lobby.settled = self._frames > QUIET_FRAMES
        if lobby.settled:
            lobby.collection.update()
            self._radio.update(self.scene.heard)
            self._scenery.update(
                self._radio.theme_s, elapsed_s, watched=not (self.scene.veiled or lobby.dialog)
            )
        if lobby.scene is not self._made_by:
            self.scene.close()
            self._made_by, self.scene, self._age_s = lobby.scene, lobby.scene(lobby), 0.0
            self._opened_at_px = controls.pointer_px
        self.scene.draw(elapsed_s, controls)
        self._draw_behind(elapsed_s)
        self._notices.at_foot = self.scene.veiled
        self._idle_s = (
            0
            if controls.keys_pressed or controls.keys_held or controls.pointer_moved
            else self._idle_s + elapsed_s
        )
        if self._software and self._idle_s > IDLE_S and (self.scene.veiled or not self._scenery.clearness):
            time.sleep(IDLE_NAP_S)

    def close(self) -> None:
        if self._lobby.dialog:
            self._lobby.dialog.close()
        self._lobby.dialog = None
        for part in (self._scenery, self._radio, self._lobby.surveyor, self._lobby.collection):
            part.rest()
        self.scene.close()
        self._layer.detach_node()
        self._lobby.collection.save()

    def _is_second_click(self, controls: Controls) -> bool:
        still = math.dist(controls.pointer_px, self._opened_at_px) <= TREMOR_PX
        return "mouse1" in controls.keys_pressed and self._age_s <= DOUBLE_CLICK_S and still

    def _draw_behind(self, elapsed_s: float) -> None:
        canvas, clearness = self._lobby.canvas, self._scenery.clearness
        widgets.show(self._sky, clearness < 1)
        if clearness < 1:
            self._sky.set_scale(canvas.half_width, 1, canvas.half_height)
            self._sky.set_alpha_scale(1 - clearness)
        self._dimness = ease(self._dimness, self.scene.veiled, elapsed_s, VEIL_S)
        self._veil.node.set_alpha_scale(round(self._dimness, 2) * rgba(VEIL)[3])
        widgets.show(self._veil.node, self._dimness > 0.01)
