"""Turning JSON from outside into typed values."""

from typing import Annotated, TypeVar

import msgspec

from companion.engine.refusal import Refusal

T = TypeVar("T")


class Options(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What every game accepts. A game adds its own options in a subclass."""

    challenge_seconds: Annotated[float, msgspec.Meta(ge=0, le=600)] = 10


def read(shape: type[T], sent: object) -> T:
    """Check `sent` against a Struct or dataclass, or refuse it, naming the cause and the place."""
    try:
        return msgspec.convert(sent, shape)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise not_understood(error) from None


def not_understood(error: Exception) -> Refusal:
    cause = str(error)[:200].encode(errors="replace").decode()
    return Refusal("invalid", "That could not be understood: {cause}", cause=cause)
