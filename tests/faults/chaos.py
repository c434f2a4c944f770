"""Whole games against the real server, over a network that misbehaves and a laptop that crashes.

python -m tests.faults.chaos --games 200 --seed 1
"""

import argparse
import json
import random
import sqlite3
import tempfile
import time
from collections import Counter
from contextlib import closing, suppress
from itertools import cycle, islice

import msgspec

from companion.engine import Chance, Entry, Match
from companion.engine.saving import read_events
from companion.games import LIDS, unbox
from companion.rooms.codes import hashed
from tests.support.games import BRIEF, NEXT_ENTRY, UNTIMED
from tests.support.guest import random_answer
from tests.support.server import Server

FAULTS = {"drop": 2, "repeat": 3, "delay": 2, "cut sender": 2, "cut other": 2, "none": 89}
FIRST_ACCUSATION = 30


class Night:
    """One game in one room. Timers are off, so every saved row must be an acknowledged tap."""

    def __init__(self, server, dice, counts, game, seats, kill_odds, options):
        self.server, self.dice, self.counts = server, dice, counts
        self.game, self.kill_odds = unbox(game), kill_odds
        host, phones = server.party(*(f"Guest {n}" for n in range(seats)))
        self.code, self.screens = host.code, [*phones, host]
        self.seq = host.do("start", game=game, options=UNTIMED | options)["seq"]
        self.acknowledged, self.delayed, self.caught_up_at = {}, [], None

    def play(self):
        self.catch_up()
        while not self.screens[-1].frame["result"]:
            self.tap()
            self.catch_up()
            if self.delayed and self.dice.random() < 0.2:
                self.deliver(*self.delayed.pop(0))
                self.catch_up()
        self.check_the_store()
        for screen in self.screens:
            screen.close()

    def next_tap(self):
        """A seat and what it sends: the answer to a prompt or, beside a box, an entry."""
        if next_entry := NEXT_ENTRY.get(self.game.lid.id):
            seat, kind, values = next_entry([phone.view for phone in self.screens[:-1]], self.dice)
            return seat, {"kind": kind, "values": values}
        offers = [
            (seat, prompt)
            for seat, screen in enumerate(self.screens)
            for prompt in screen.prompts
            if prompt["kind"] != "accuse" or screen.view["turn"] >= FIRST_ACCUSATION
        ]
        assert offers, f"Nobody can act in {self.game.lid.id}. Does it belong in NEXT_ENTRY?"
        seat, prompt = self.dice.choice(offers)
        return seat, random_answer(prompt, self.dice)

    def tap(self):
        seat, tap = self.next_tap()
        tap["id"] = str(self.dice.random())
        [fault] = self.dice.choices(list(FAULTS), FAULTS.values())
        fault = "kill" if self.dice.random() < self.kill_odds else fault
        self.counts[fault] += 1
        if fault.startswith("cut"):
            self.counts[f"cut during {self.game.lid.id} {tap['kind']}"] += 1
        match fault:
            case "drop":
                return
            case "delay":
                self.delayed.append((seat, tap))
                return
            case "repeat":
                self.screens[seat].post(_request(tap), tap)
                self.delayed.append((seat, tap))
            case "cut sender":
                self.screens[seat].post(_request(tap), tap)
                self.reconnect(seat)
            case "cut other":
                self.reconnect(self.dice.randrange(len(self.screens)))
            case "kill":
                self.kill_during(seat, tap)
        assert self.deliver(seat, tap)["ok"]

    def kill_during(self, seat, tap):
        number = self.screens[seat].post(_request(tap), tap)
        time.sleep(self.dice.random() * 0.003)
        self.server.kill()
        with suppress(ConnectionError):
            self.note(seat, tap, self.screens[seat].ack(number))
            self.counts["killed after the acknowledgement"] += 1
        self.server.start()
        for screen in range(len(self.screens)):
            self.reconnect(screen)
        # Before any repeat could hide a loss: what was acknowledged must be there already.
        assert self.screens[-1].frame["seq"] >= self.seq
        _, unaccounted = self.replay_the_store()
        assert len(unaccounted) <= (tap["id"] not in self.acknowledged)

    def deliver(self, seat, tap):
        ack = self.screens[seat].send(_request(tap), **tap)
        while not ack["ok"] and ack["error"]["code"] == "rate_limited":
            ack = self.screens[seat].send(_request(tap), **tap)
        self.note(seat, tap, ack)
        return ack

    def note(self, seat, tap, ack):
        if first := self.acknowledged.get(tap["id"]):
            assert ack == first[2], "A repeat must get the first answer."
        elif ack["ok"]:
            assert ack["seq"] >= self.seq
            self.acknowledged[tap["id"]] = (seat, tap, ack)
            self.seq = ack["seq"]
        else:
            # An entry names no prompt, so a late one is refused for whatever it no longer fits.
            late = ["stale"] if "prompt" in tap else ["stale", "invalid", "forbidden"]
            assert ack["error"]["code"] in late, ack

    def reconnect(self, index):
        self.screens[index].close()
        self.screens[index] = self.server.resume(self.screens[index])

    def catch_up(self):
        """Every screen has its latest frame. A secret change moves no `seq`, so then we ask."""
        for screen in self.screens:
            if self.seq == self.caught_up_at:
                screen.catch_up()
            screen.wait_until(lambda screen=screen: screen.frame["seq"] >= self.seq)
            screen.traffic.clear()
        assert {screen.frame["seq"] for screen in self.screens} == {self.seq}
        self.caught_up_at = self.seq

    def query(self, sql):
        path = self.server.folder / "data/nights.sqlite3"
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as database:
            return database.execute(sql, (self.code,)).fetchall()

    def replay_the_store(self):
        """The game that the acknowledged taps made, and the saved rows that none accounts for."""
        saved = self.query("SELECT events FROM events WHERE code = ? ORDER BY n")
        opening, *rows = (read_events(self.game, text) for (text,) in saved)
        match = Match.replay(self.game, opening)
        for seat, tap, _ in self.acknowledged.values():
            if "prompt" in tap:
                assert tap["prompt"] == f"1.{match.decision}.{seat}.{tap['kind']}"
                assert tap["kind"] in [prompt.kind for prompt in match.prompts(seat)]
            else:
                at = getattr(rows[0][0], "at", 0) if rows else 0  # Only the server knew the time.
                entry = Entry(tap["kind"], tap["values"], seat, at=at or 0)
                events = self.game.enter(match.state, entry, Chance(0))
                if not events:
                    continue  # It came late, and said nothing new.
                assert [list(row) for row in rows[:1]] == [events], tap
            assert rows, f"Acknowledged, but not saved: {tap}"
            match = match.after(rows.pop(0))
        return match, rows

    def check_the_store(self):
        receipts = self.query("SELECT token, id FROM receipts WHERE code = ?")
        acknowledged = self.acknowledged.values()
        taps = [(hashed(self.screens[seat].token), tap["id"]) for seat, tap, _ in acknowledged]
        assert sorted(receipts) == sorted(taps)

        match, unaccounted = self.replay_the_store()
        assert not unaccounted
        assert match.result
        for screen in self.screens:
            seat = screen.frame["me"]["seat"]
            truth = json.loads(msgspec.json.encode([match.view(seat), match.story(seat)]))
            assert [screen.view, screen.frame["story"]] == truth
        self.counts.update({"games": 1, f"games of {self.game.lid.id}": 1, "actions": len(taps)})


def _request(tap):
    return "act" if "prompt" in tap else "enter"


def run(server, games, seed, kill_odds, is_brief=False):
    dice, counts = random.Random(seed), Counter()
    for game in islice(cycle(LIDS), games):
        seats = dice.choice([seats for seats in LIDS[game].seats if seats > 1][:5])
        options = BRIEF.get(game, {}) if is_brief else {}
        Night(server, dice, counts, game, seats, kill_odds, options).play()
    return counts


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, closing(Server(folder, seed=args.seed)) as server:
        counts = run(server, args.games, args.seed, kill_odds=0.0025)
        assert "Traceback" not in server.log, server.log
    print(json.dumps(dict(sorted(counts.items())), indent=2))
