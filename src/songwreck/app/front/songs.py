"""The song browser."""

from functools import partial

from songwreck.app.front import shelves
from songwreck.app.front.arranging import Arranger
from songwreck.app.front.catalogue import Track
from songwreck.app.front.choosing import Choosing
from songwreck.app.front.details import Details
from songwreck.app.front.footer import Footer
from songwreck.app.front.lobby import Lobby, Scene
from songwreck.app.front.programme import Programme
from songwreck.app.front.shelves import ALL, QUEUE, Kind
from songwreck.app.jukebox.shelf import LONGEST_SEARCH
from songwreck.music.analysis import clock
from songwreck.stage.input.controls import Controls
from songwreck.stage.ui.fields import TextField
from songwreck.stage.ui.forms import Box, Form, PushButton
from songwreck.stage.ui.glyphs import Glyph
from songwreck.stage.ui.lists import Column, Line, ListView
from songwreck.stage.ui.widgets import Label

_SIDE, _LIST, _PANE = Box(24, 88, 236, 460), Box(268, 88, 646, 572), Box(922, 22, 334, 635)
_SONG_COLUMNS = (
    Column(44, 350, size=19, y=-9),
    Column(44, 350, size=15, y=12),
    Column(-156, 80, "right", 15),
    Column(-142, 84, size=15),
    Column(-12, 56, "right", 15),
)
_SYMBOLS: dict[Kind, Glyph] = {
    "all": "note",
    "opened": "folder",
    "built_in": "star",
    "queue": "queue",
    "playlist": "list",
    "troubled": "warning",
}


class Songs(Scene):
    def __init__(self, lobby: Lobby) -> None:
        super().__init__(lobby)
        sheet, self._collection, lobby.home = self.sheet, lobby.collection, Songs
        self._arranger = arranger = Arranger(lobby, self._arranged)
        Label(sheet, "Songs", 84, 45, 34)
        self._details, self._footer = Details(lobby, sheet, _PANE), Footer(sheet)
        self._search = TextField(
            lobby.canvas,
            sheet,
            Box(_LIST.x, 22, 346, 46),
            text=lobby.search,
            hint="Search",
            symbol="search",
            longest=LONGEST_SEARCH,
            changed=self._find,
            entered=lambda _: self._focus_list(),
        )
        self._list = ListView(
            sheet, _LIST, self._describe, self._play, columns=_SONG_COLUMNS, pitch=52, name="songs"
        )
        columns = Column(42, 124, size=18), Column(-10, 60, "right", 15)
        self._side = ListView(
            sheet,
            _SIDE,
            self._describe_source,
            lambda _: self._focus_list(),
            columns=columns,
            pitch=46,
            name="lists",
        )
        self._sort = PushButton(sheet, Box(624, 22, 136, 46), "", arranger.offer_orders, symbol="sort")
        self._shuffle = PushButton(
            sheet, Box(768, 22, 130, 46), "Shuffle", self._toggle_shuffle, symbol="shuffle"
        )
        self._for_song = [
            PushButton(sheet, Box(936, 539, 306, 52), "Play", self._play_chosen, symbol="play", size=24),
            PushButton(sheet, Box(936, 599, 149, 44), "Queue", self._queue, symbol="queue"),
            PushButton(sheet, Box(1093, 599, 149, 44), "More", self._more, symbol="list"),
        ]
        others = [
            PushButton(
                sheet,
                Box(24, 561, 220, 44),
                "This list",
                partial(arranger.offer_for_list, self._play_all),
                symbol="list",
                flush=True,
            ),
            PushButton(
                sheet, Box(24, 613, 220, 44), "Folders", arranger.offer_folders, symbol="folder", flush=True
            ),
            PushButton(sheet, Box(24, 22, 46, 46), "Back", partial(lobby.go, lobby.title), symbol="back"),
        ]
        self._wanted = self._collection.choices.song  # where the cursor goes, once the list has that song
        self._restock()
        parts = [self._list, *self._for_song, self._search, self._sort, self._shuffle, self._side, *others]
        self.form = Form(lobby.canvas, parts, back=self._back, typing_to=self._search)

    @property
    def chosen(self) -> Track | None:
        return None if self._list.cursor is None else self._songs.track(self._list.cursor)

    @property
    def heard(self) -> Track | None:
        return self._details.heard

    def take_input(self, controls: Controls) -> None:
        """A gamepad's X queues, Y searches, and its shoulders change the list."""
        keys, before = [] if self.form.overlaid else controls.keys_pressed, self._list.cursor
        self._side.scroller.cursor += keys.count("rshoulder") - keys.count("lshoulder")
        self._side.scroller.cursor %= len(self._sources)
        self.form.update(controls)
        if "face_x" in keys:
            self._queue()
        if "face_y" in keys:
            self.form.focus = self._search
            self._search.show_letters()
        if self._list.cursor != before and self.chosen:
            self._wanted = self.chosen.place
        if (source := self._sources[self._side.scroller.cursor]) != self.lobby.source:
            self.lobby.source, self.lobby.search = source, ""
            self._search.set("")
            self._restock()

    def draw(self, elapsed_s: float, controls: Controls) -> None:
        collection = self._collection
        if self._songs.catalogue is not collection.catalogue or self._sources != shelves.sources(collection):
            self._restock()
        chosen = self.chosen
        self._details.draw(chosen, elapsed_s)
        for button in self._for_song:
            button.enabled = chosen is not None
        self._for_song[1].chosen = chosen is not None and chosen.place in self._queued
        self._list.empty.set(self._why_empty())
        self._footer.draw(collection, self._songs.size, elapsed_s, on_pad=controls.on_pad)
        self.form.draw()

    def _restock(self, cursor: int = 0) -> None:
        """The cursor stays with its song, or else goes to `cursor`."""
        lobby, collection = self.lobby, self._collection
        self._sources, self._queued = shelves.sources(collection), set(collection.playlists.queue)
        lobby.source = lobby.source if lobby.source in self._sources else ALL
        self._side.restock(len(self._sources), self._sources.index(lobby.source))
        self._songs = shelves.listing(collection, lobby.source, lobby.search, lobby.shuffle_seed)
        row, scroller = self._songs.row_of(self._wanted), self._list.scroller
        in_view = min(max(scroller.cursor - scroller.top, 0), scroller.rows - 1)
        self._list.restock(self._songs.size, cursor if row is None else row)
        scroller.slide_to(scroller.cursor - in_view)
        self._sort.retitle(collection.choices.order.capitalize())
        self._sort.enabled = lobby.source.kind in ("all", "troubled")
        self._shuffle.chosen, self._shuffle.enabled = collection.choices.shuffled, lobby.source != QUEUE

    def _describe(self, row: int) -> Line:
        track = self._songs.track(row)
        if track.trouble:
            return Line([track.title, track.reason, "", "", ""], "warning", troubled=True)
        facts = (
            f"{track.tempo:.0f} BPM" if track.tempo else "",
            track.key or "",
            clock(track.duration) if track.duration else "",
        )
        byline = track.artist or ("Unknown artist" if track.duration else "Not analysed yet")
        return Line([track.title, byline, *facts], "queue" if track.place in self._queued else "note")

    def _describe_source(self, row: int) -> Line:
        source = self._sources[row]
        return Line([source.title, f"{shelves.count_of(self._collection, source):,}"], _SYMBOLS[source.kind])

    def _why_empty(self) -> str:
        if not self._collection.read:
            return "Reading the library..."
        if self.lobby.search:
            return "No song matches"
        button = "Queue" if self.lobby.source == QUEUE else "More"
        return f"Choose a song in All songs, and press {button}"

    def _find(self, text: str) -> None:
        self.lobby.search = text
        if self.form.focus is not self._search:  # or Enter would press whatever the mouse last passed over
            self._focus_list()
        self._wanted = None if text else self._wanted
        self._restock()
        self._wanted = self.chosen.place if self.chosen else None

    def _focus_list(self) -> None:
        self.form.focus = self._list

    def _toggle_shuffle(self) -> None:
        self._collection.choices.shuffled ^= True
        self.lobby.shuffle_seed += 1
        self._wanted = None if self._collection.choices.shuffled else self._wanted
        self._restock()

    def _arranged(self, line: str) -> None:
        self._footer.post(line)
        self._wanted = self.chosen.place if self.chosen else None
        self._restock(self._list.scroller.cursor)

    def _queue(self) -> None:
        if self.chosen:
            self._arranger.toggle_queued(self.chosen)

    def _more(self) -> None:
        if self.chosen:
            self._arranger.offer_for_song(self.chosen)

    def _play_chosen(self) -> None:
        self._play(self._list.scroller.cursor)

    def _play_all(self) -> None:
        if rows := self._songs.playable_from(0, 1):
            self._play(rows[0], together=True)
        else:
            self._footer.post("There is nothing here that can be played")

    def _play(self, row: int, *, together: bool = False) -> None:
        """A song that is marked may be tried again: its drive may be back."""
        lobby, songs = self.lobby, self._songs
        place = self._collection.choices.song = songs.track(row).place
        if songs.size == 1 and not together:  # or a search for one song would leave it no next one
            songs = shelves.listing(self._collection, lobby.source, "", lobby.shuffle_seed)
            row = songs.row_of(place) or 0
        lobby.go(partial(Choosing, programme=Programme(songs, row, together, lobby.source != QUEUE)))

    def _back(self) -> None:
        if self.lobby.search:
            self._search.set("")
            self._find("")
        else:
            self.lobby.go(self.lobby.title)
