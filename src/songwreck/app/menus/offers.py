"""Work that the player has asked for on a results screen, which goes on after they leave it."""

from collections.abc import Callable
from concurrent.futures import Future

from songwreck.errors import SongwreckError
from songwreck.library.workers import on_thread
from songwreck.stage.view import Offer


class Offers:
    def __init__(self, report: Callable[[str], None]) -> None:
        self._report = report
        self._working: dict[Offer, Future[str]] = {}

    @property
    def pending(self) -> list[Future[str]]:
        return list(self._working.values())

    def take(self, offer: Offer) -> None:
        """One that is still at work is not begun twice."""
        if offer not in self._working:
            self._working[offer] = on_thread(offer.work)

    def update(self) -> None:
        for offer in [offer for offer, answer in self._working.items() if answer.done()]:
            try:
                line = self._working.pop(offer).result()
            except SongwreckError as error:
                line = str(error)
            except Exception as error:
                line = f"{offer.title} failed with {error!r}."
            self._report(line)
