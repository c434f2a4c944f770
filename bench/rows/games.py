"""A tap in each game that is played in full, beside one on the floor."""

import time
from contextlib import closing
from statistics import median

from bench import wire
from bench.figures import Figure
from bench.rows.tap import in_turn
from bench.servers import FLOOR, OURS, Server
from bench.tables import PHONES, SCREENS, OurTable, Table
from companion.games import LIDS
from tests.support.guest import random_answer


class AnyTable(OurTable):
    """Game after game, at random. A secret choice is told to nobody else, so it ends at the ack."""

    def timed_tap(self) -> float:
        if self.frame(PHONES)["result"]:
            self.new_game()
        offered = [(n, prompt) for n in range(PHONES) for prompt in self.frame(n)["prompts"]]
        phone, prompt = self.dice.choice(offered)
        act = {"id": self.new_id(), **random_answer(prompt, self.dice)}
        sent = time.perf_counter()
        seq = self.lines[phone].call("act", **act)["seq"]
        acknowledged, sign = time.perf_counter(), b'"seq":%d,' % seq
        wire.listen_until(lambda: all(sign in self.packets[n] for n in range(SCREENS)))
        return (max(acknowledged, self.last_heard) - sent) * 1000


def measure(quick: bool) -> list[Figure]:
    lids = [lid for lid in LIDS.values() if lid.has_bots]
    with closing(Server(OURS)) as ours, closing(Server(FLOOR)) as floor:
        tables: list[Table] = [AnyTable(ours.port, lid.id, challenge_seconds=0) for lid in lids]
        tables.append(floor.table())
        in_turn(tables, 5 if quick else 200)
        *times, floors = map(median, in_turn(tables, 30 if quick else 500)[0])
    return [
        Figure(f"A tap in {lid.title}, median", "ms", [each, floors], 1.7, FLOOR)
        for lid, each in zip(lids, times, strict=True)
    ]
