"""Prints Why? answers from bots' games as a phone shows them, for somebody to read.

Run from the checkout: python -m tests.notepad.sample [--seed N] [--count N] [--language es]
"""

import argparse
import random
import tempfile
from collections import Counter

from playwright.sync_api import sync_playwright

from tests.notepad.played import midgame, proved_squares
from tests.notepad.shorthand import why
from tests.support.screens import PHONE, Screens, launch
from tests.support.server import Server

NAMES = ("Ana", "Ben", "Cy", "Dee", "Eli", "Fay")
SORTS = ((True, True), (True, False), (False, True), (False, False))
"""Whether the square is the envelope's, and whether the card is there."""

# Draws the real component, and taps each Why? that has not been opened already.
READ = """async ([answer, cast, language]) => {
  const main = document.querySelector("script[type=module]").src;
  const from = (path) => import(new URL(`../${path}`, main));
  const [{ html, render }, { Why }, { loadLanguage }, { boxDeck }] = await Promise.all(
    ["shared/html.js", "notepad/why.js", "shared/words.js", "games/mystery/deck.js"].map(from),
  );
  await loadLanguage(language);
  const box = document.body.appendChild(document.createElement("div"));
  const table = { story: [], ask: async () => ({ ok: true, page: answer }) };
  render(html`<${Why} table=${table} cast=${{ ...cast, deck: boxDeck() }} />`, box);
  const drawn = async (parent) => {
    while (!parent.querySelector("ol")) await new Promise((go) => setTimeout(go));
    return parent.querySelector("ol");
  };
  const lines = [], opened = new Set();
  const read = async (list, indent) => {
    for (const item of list.children) {
      const button = item.querySelector("button"), text = item.innerText.trim();
      lines.push(`${indent}- ${text}${button && opened.has(text) ? " (as above)" : ""}`);
      if (!button || opened.has(text)) continue;
      opened.add(text);
      button.click();
      await read(await drawn(item), `${indent}    `);
    }
  };
  await read(await drawn(box), "");
  return [`**${box.querySelector("p").innerText}**`, ...lines].join("\\n");
}"""


def questions(seed, count, tally):
    """One from each game. The sorts and the sizes of table take turns, and the rest is chance.

    The seat's own column is left out, as too easy.
    """
    luck = random.Random(seed)
    for number in range(count):
        squares = []
        while not squares:
            seat, notes = midgame(luck.getrandbits(32), 2 + number % 5)
            proved = proved_squares(notes)
            sort = SORTS[number % len(SORTS)]
            squares = [
                (c, place)
                for c, place, holds in proved
                if (place == "envelope", holds) == sort and place != seat
            ]
        for card, place, _ in proved:
            tally[why(notes, seat, card, place)["reasons"][0][-1]["rule"]] += 1
        yield seat, notes, why(notes, seat, *luck.choice(squares))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--count", type=int, default=40)
    parser.add_argument("--language", default="en")
    args, tally = parser.parse_args(), Counter()
    asked = list(questions(args.seed, args.count, tally))
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(folder)
        try:
            page = Screens(launch(playwright), server).page(PHONE)
            page.goto(server.url)
            for number, (seat, notes, answer) in enumerate(asked, 1):
                names = NAMES[: notes.seats]
                cast = {"me": seat, "seats": [{"name": name} for name in names]}
                shown = page.evaluate(
                    READ, [answer | {"refs_are_turns": True}, cast, args.language]
                )
                print(
                    f"## {number}. Seats: {', '.join(names)}. You are {names[seat]}.\n\n{shown}\n"
                )
        finally:
            server.close()
    print(f"The last resort explains {tally['no_other_way']} of {tally.total()} proved squares.")


if __name__ == "__main__":
    main()
