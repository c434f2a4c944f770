"""What a guest types about themselves, in the games that make cards of it."""

from companion.cards.card import id_of
from companion.engine import Refusal
from companion.engine.typed import one_line


def truth_and_lie(truth: str, lie: str, most: int) -> tuple[str, str]:
    both = one_line(truth), one_line(lie)
    if not all(any(map(str.isalnum, each)) for each in both):
        raise Refusal("invalid", "Write both a truth and a lie.")
    if max(map(len, both)) > most:
        raise Refusal("invalid", "Keep each one to {most} characters.", most=most)
    if id_of(both[0]) == id_of(both[1]):
        raise Refusal("invalid", "Your truth and your lie must be different.")
    return both
