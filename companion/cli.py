"""The command line. A command's code is loaded only when it runs, so the server starts quickly."""

import argparse
import importlib
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from companion.engine import LEVELS, Refusal


def main(argv: Sequence[str] | None = None) -> int:
    args = parser().parse_args(argv)
    try:
        importlib.import_module(f"companion.commands.{args.command or 'serve'}").run(args)
        print(end="", flush=True)  # So that a closed pipe shows here, not as Python exits.
    except Refusal as refusal:
        print(f"liars-night: {refusal}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has had enough, as `head` does. What is still buffered must go somewhere.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return 0


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="liars-night",
        description="Host a night of party games. With no command, it starts the server.",
    )
    add = top.add_argument
    add("--host", metavar="ADDR", help="address to listen on (default: all of them)")
    add("--port", type=int, metavar="N", help="port to listen on (default: the last one used)")
    add("--data", type=Path, metavar="DIR", help="folder for saved nights")
    add("--public-url", metavar="URL", help="the address that guests use, if it is not the Wi-Fi's")
    add("--no-browser", action="store_true", help="do not open the host screen")
    add("--behind-proxy", action="store_true", help="trust no connection as the laptop itself")
    add("--open-rooms", action="store_true", help="behind a proxy, let anyone make a room")
    commands = top.add_subparsers(dest="command", metavar="COMMAND")

    deck = commands.add_parser("deck", help="work with decks for the card games")
    add = deck.add_subparsers(required=True).add_parser("check", help="read a deck").add_argument
    add(
        "file",
        nargs="?",
        type=Path,
        help="CSV, TSV, a workbook or JSON (default: the built-in deck)",
    )
    add("--language", choices=("en", "es"), default="en", help="of the built-in deck")
    add("--json", action="store_true", help="print the cards as JSON")

    solve = commands.add_parser("solve", help="work out where each card can be")
    solve.add_argument("file", type=Path, help="notes, as the notepad exports them")

    add = commands.add_parser("simulate", help="let bots play each other").add_argument
    add("game", help="the id of a game with bots, such as mystery or tall-tales")
    add("--bots", required=True, metavar="LEVEL,...", help=f"one per seat: {', '.join(LEVELS)}")
    add("--games", type=int, default=100, metavar="N", help="how many games (default: 100)")
    add("--seed", type=int, metavar="N", help="makes the run repeatable")
    add("--json", action="store_true", help="print the result as JSON")
    return top
