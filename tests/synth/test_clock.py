import ctypes

import pytest

from songwreck.synth.clock import PATIENCE_S, STARTING_PATIENCE_S, Smoother, SystemStopwatch, Watchdog


def test_native_code_reads_the_same_stopwatch_as_python():
    stopwatch, nanoseconds = SystemStopwatch(), ctypes.c_int64()
    read = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p)(stopwatch.address)
    before_s = stopwatch.now()
    read(ctypes.byref(nanoseconds), None)
    assert before_s - 1e-6 <= nanoseconds.value / 1e9 <= stopwatch.now() + 1e-6


@pytest.mark.parametrize("steps", [1, 5])
def test_a_small_error_halves_in_80_ms_at_any_frame_rate(steps):
    smoother = Smoother()
    smoother.follow(0, 100)
    for step in range(1, steps + 1):
        position_s = smoother.follow(0.08 * step / steps + 0.02, 100 + 0.08 * step / steps)
    assert position_s == pytest.approx(0.08 + 0.01)


def test_a_large_error_snaps():
    smoother = Smoother()
    smoother.follow(0, 100)
    assert smoother.follow(0.05, 100.01) == pytest.approx(0.05)


@pytest.mark.parametrize(("delivered_s", "patience_s"), [(0, STARTING_PATIENCE_S), (60, PATIENCE_S)])
def test_the_watchdog_gives_a_starting_device_longer(delivered_s, patience_s):
    watchdog = Watchdog(0)
    expiry_s = next(step / 60 for step in range(1000) if watchdog.expired(delivered_s, step / 60))
    assert expiry_s == pytest.approx(patience_s, abs=0.02)


def test_the_watchdog_does_not_blame_the_device_for_a_suspended_process():
    watchdog = Watchdog(0)
    for hour in range(10):
        assert not watchdog.expired(60 + hour, hour * 3600)
        assert not watchdog.expired(60 + hour, hour * 3600 + 3599)
