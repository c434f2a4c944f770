"""A case's copy of a guest's photograph follows it, until the guest or the night has gone."""

from collections.abc import Mapping

from companion.games.mystery.own import shelved
from companion.games.mystery.own.editing import changed
from companion.rooms.room import Room
from companion.rooms.store.pictures import Album, new_id
from companion.rooms.store.shelf import StoredShelf


def follow_faces(
    before: Room, after: Room, faces: Album, new: Mapping[str, bytes], shelf: StoredShelf
) -> None:
    """Inside the transaction that changes the faces, and before it does."""
    staying = {player.id: player.face for player in after.guests}
    for player in before.guests:
        face = staying.get(player.id, player.face)
        if face != player.face and (old := faces.get(player.face)):
            _replace_copies(shelf, old, new.get(face or ""))


def _replace_copies(shelf: StoredShelf, old: bytes, new: bytes | None) -> None:
    """A copy is known by its bytes, so those in copies of a case are found too."""
    for case_id, copies in shelf.copies_of(old).items():
        outline, added = shelved.on_shelf(shelf, case_id), {}
        for part in outline.parts:
            if part.photo in copies:
                photo = ""
                if new:
                    added[photo := new_id()] = new
                outline = changed(outline, part.id, photo=photo)
        shelf.album(case_id).write(added, keep=outline.photos)
        shelf.write(shelved.keeping(outline))
