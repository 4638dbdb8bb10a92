"""The menu: the title, the song browser, the choice of a mode, and the way to a game and back."""
