"""A detective's notepad that follows moving cards. It knows no game and no socket."""

from companion.notepad.advice import most_telling
from companion.notepad.deduction import Places, is_consistent, places, verdict
from companion.notepad.facts import (
    Card,
    FaceUp,
    Fact,
    Has,
    Lacks,
    Notes,
    Pass,
    RoomCard,
    Suggestion,
    WrongAccusation,
)
from companion.notepad.mistakes import doubts, entries_to_check
from companion.notepad.notes_file import MOST_ENTRIES, NotesError, read_notes, write_notes
from companion.notepad.odds import Odds, odds
from companion.notepad.reasons import why
from companion.notepad.sheet import cleared, sheet
from companion.notepad.ticks import Ticks
from companion.notepad.told import Help

__all__ = [
    "MOST_ENTRIES",
    "Card",
    "FaceUp",
    "Fact",
    "Has",
    "Help",
    "Lacks",
    "Notes",
    "NotesError",
    "Odds",
    "Pass",
    "Places",
    "RoomCard",
    "Suggestion",
    "Ticks",
    "WrongAccusation",
    "cleared",
    "doubts",
    "entries_to_check",
    "is_consistent",
    "most_telling",
    "odds",
    "places",
    "read_notes",
    "sheet",
    "verdict",
    "why",
    "write_notes",
]
