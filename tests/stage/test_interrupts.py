import signal

import pytest
from panda3d import core as p3d

from songwreck.stage.window import Window


def test_ctrl_c_while_the_engine_draws_comes_after_the_frame_with_no_traceback(capfd):
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    with Window((64, 36), offscreen=True) as window:
        node = p3d.CallbackNode("interrupter")
        node.draw_callback = p3d.PythonCallbackObject(lambda _: signal.raise_signal(signal.SIGINT))
        window.canvas.layer(0).attach_new_node(node)
        with pytest.raises(KeyboardInterrupt):
            window.render()
        node.clear_draw_callback()
        window.render()
        with pytest.raises(KeyboardInterrupt):
            signal.raise_signal(signal.SIGINT)
    assert signal.signal(signal.SIGINT, usual) is signal.default_int_handler
    assert capfd.readouterr().err == ""
