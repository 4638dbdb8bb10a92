"""A session for the soak whose only mode leaks, and raises both on a thread and behind a notice."""

import dataclasses
import threading

from benchmarks.soaking import session

LEAK_BYTES = 100_000_000

if __name__ == "__main__":
    from songwreck.app.front import lobby
    from songwreck.app.front.portraits import Surveyor
    from tests.app.front import toy

    hoard = []

    def make_view(rules, staging):
        hoard.append(b"x" * LEAK_BYTES)
        threading.Thread(target=lambda: 1 / 0).start()
        return toy.View(rules, staging)

    def make_sound(*_):
        raise KeyError("hush")

    faulty = dataclasses.replace(toy.mode([]), import_view=lambda: make_view, import_sound=lambda: make_sound)
    lobby.all_modes, Surveyor.survey = lambda: [faulty], lambda *_: None
    toy.EXPORT.set()
    session.main()
