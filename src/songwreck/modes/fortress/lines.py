"""What the guards say. It is voiced without words, and subtitled for a player who can hear it."""

from random import Random
from typing import Literal

from songwreck.modes.fortress.plan import Posting

Occasion = Literal["chat", "wonder", "investigate", "bell", "dark", "chase", "give up"]

_ANYONE: dict[Occasion, tuple[str, ...]] = {
    "chat": ("Cold one tonight.", "Is it nearly dawn?", "My boots are letting in again."),
    "wonder": ("Hm?", "What was that?"),
    "investigate": ("Who's there?", "I'd better have a look."),
    "bell": ("All right, I'm coming.", "At this hour?"),
    "dark": ("That generator again!",),
    "chase": ("There! Intruder!", "Stop where you are!"),
    "give up": ("Rats, I expect.", "Only the wind."),
}
_BY_KIND: dict[tuple[str, Occasion], tuple[str, ...]] = {
    ("old", "chat"): ("There used to be crickets here.", "Everyone mumbles these days."),
    ("old", "wonder"): ("Eh?", "Speak up?"),
    ("keen", "chat"): ("Nothing gets past me.", "Forty-one, forty-two, and turn."),
    ("keen", "give up"): ("I know I heard something.",),
    ("sleeper", "investigate"): ("I'm awake! I'm awake!",),
    ("sleeper", "give up"): ("Must have been a dream.",),
}
_TO_A_FRIEND: dict[Occasion, tuple[str, ...]] = {
    "chat": ("Still there, {}?", "You owe me a pie, {}.", "Good song, this, {}."),
    "investigate": ("{}! Over here!", "Come with me, {}."),
}


def line(posting: Posting, occasion: Occasion, random: Random) -> str:
    friendly = _TO_A_FRIEND.get(occasion) if posting.friend else None
    lines = friendly or _BY_KIND.get((posting.kind, occasion)) or _ANYONE[occasion]
    return random.choice(lines).format(posting.friend)
