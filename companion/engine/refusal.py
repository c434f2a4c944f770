"""Saying no: a fixed code for programs and a kind message for people."""

from typing import Any


def words(text: str) -> str:
    """Mark English text for the catalogue. Each screen translates it for itself."""
    return text


class Refusal(Exception):
    """A request that changes nothing. `key` is catalogue text, with `{name}` for each param."""

    def __init__(self, code: str, key: str, /, **params: str | int) -> None:
        super().__init__(code, key)
        self.code = code
        self.key = key
        self.params = params

    def __str__(self) -> str:
        return self.key.format(**self.params)

    def as_json(self) -> dict[str, Any]:
        return {"code": self.code, "message": str(self), "key": self.key, "params": self.params}


def moved_on() -> Refusal:
    """For a tap that came too late. Honest players meet it, so screens pass over it in silence."""
    return Refusal("stale", "The game has moved on.")
