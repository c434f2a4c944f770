"""Cards for You Are a Liar: our own, and the decks that hosts bring."""

from companion.games.fingers.decks.card import Card, pile_size
from companion.games.fingers.decks.ours import built_in
from companion.games.fingers.decks.shelved import on_shelf

__all__ = ["Card", "built_in", "on_shelf", "pile_size"]
