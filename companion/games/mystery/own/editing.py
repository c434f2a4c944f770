"""Changes to an outline. Each is small and bears repeating, so two screens can share the work."""

from collections.abc import Mapping, Sequence
from typing import Annotated

import msgspec
from msgspec.structs import replace

from companion.engine import Refusal
from companion.engine.names import as_read
from companion.engine.typed import one_line
from companion.games.mystery.cards import KINDS
from companion.games.mystery.case import Case, Face
from companion.games.mystery.naming import Written, card_name
from companion.games.mystery.own.drawings import DRAWINGS, Kind
from companion.games.mystery.own.laying_out import MODELS
from companion.games.mystery.own.outline import LONGEST_TITLE, Catalogue, Crime, Outline, Part

_Id = Annotated[str, msgspec.Meta(pattern=rf"^(victim|({'|'.join(KINDS)})[0-9]{{1,2}})\Z")]
Drawing = Annotated[str, msgspec.Meta(pattern=r"^[a-z/-]{1,40}\Z")]


class _Edit(msgspec.Struct, frozen=True, tag_field="type", tag=str.lower): ...


class Retitle(_Edit, frozen=True):
    title: Written


class Reframe(_Edit, frozen=True, tag="crime"):
    crime: Crime


class Rename(_Edit, frozen=True):
    card: _Id
    name: Written


class Draw(_Edit, frozen=True):
    card: _Id
    drawing: Drawing


class Add(_Edit, frozen=True):
    card: _Id
    """Its kind and a number, such as `room12`."""


class Remove(_Edit, frozen=True):
    card: _Id


Edit = Retitle | Reframe | Rename | Draw | Add | Remove


def modelled_on(case: Case, case_id: str, names: Mapping[str, str]) -> Outline:
    """A built-in case, with any names that the host has given to its cards."""
    kinds: dict[Kind, Sequence[Face]] = {
        "victim": [case.victim],
        "suspect": case.suspects,
        "weapon": case.weapons,
        "room": case.rooms,
    }
    parts = tuple(
        Part(part_id(kind, number), kind, face.picture, card_name(names.get(face.id, "")))
        for kind, faces in kinds.items()
        for number, face in enumerate(faces, 1)
    )
    crime = next(crime for crime, model in MODELS.items() if model.wording == case.wording)
    return Outline(case_id, "", crime, parts)


def part_id(kind: Kind, number: int) -> str:
    return kind if kind == "victim" else f"{kind}{number}"


def edited(outline: Outline, edit: Edit, catalogue: Catalogue) -> Outline:
    after = _applied(outline, edit, catalogue)
    after.check(catalogue, settled=outline.parts)
    return after


def _applied(outline: Outline, edit: Edit, catalogue: Catalogue) -> Outline:
    match edit:
        case Retitle(title):
            return retitled(outline, title)
        case Reframe(crime):
            (victim,) = outline.of("victim")
            if victim.drawing == MODELS[outline.crime].victim.picture:
                outline = changed(outline, victim.id, drawing=MODELS[crime].victim.picture)
            return replace(outline, crime=crime)
        case Rename(card, name):
            return changed(outline, card, name=card_name(name))
        case Draw(card, drawing):
            return changed(outline, card, drawing=drawing, photo="")
        case Add(card):
            return _added(outline, card, catalogue)
        case Remove(card):
            kept = (part for part in outline.parts if part.id != card or part.kind == "victim")
            return replace(outline, parts=tuple(kept))


def retitled(outline: Outline, written: str) -> Outline:
    title = one_line(written)
    if len(title) > LONGEST_TITLE:
        raise Refusal("invalid", "A title can have up to {most} letters.", most=LONGEST_TITLE)
    return replace(outline, title=title if as_read(title) else "")


def changed(outline: Outline, card: str, **changes: str) -> Outline:
    if all(part.id != card for part in outline.parts):
        raise Refusal("invalid", "That card has been taken out of the case.")
    parts = (replace(part, **changes) if part.id == card else part for part in outline.parts)
    return replace(outline, parts=tuple(parts))


def _added(outline: Outline, card: str, catalogue: Catalogue) -> Outline:
    """With a drawing whose name is free, and if possible one that is not in use."""
    if any(part.id == card for part in outline.parts):
        return outline
    kind = next(kind for kind in DRAWINGS if card.startswith(kind))
    names = {name for part in outline.parts for name in part.names_as_read(catalogue)}
    drawings = {part.drawing for part in outline.parts}
    new = min(
        (Part(card, kind, drawing) for drawing in DRAWINGS[kind]),
        key=lambda part: (bool(names & part.names_as_read(catalogue)), part.drawing in drawings),
    )
    return replace(outline, parts=(*outline.parts, new))
