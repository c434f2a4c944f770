"""The end of the night, scene by scene: the awards, the best lie, the podium and the picture."""

from dataclasses import replace
from itertools import zip_longest

from companion.engine import Chance, Refusal
from companion.rooms import evening_told as told
from companion.rooms.night import scoreboard
from companion.rooms.night.ranking import PODIUM, ranking, tie_rule
from companion.rooms.room import Room

_PLACES: dict[int, told.Scene] = {3: "third", 2: "second", 1: "first"}


def begun(room: Room, chance: Chance) -> Room:
    """Lots are drawn once, so a second finale cannot settle a tie the other way."""
    if not podium(room):
        raise Refusal("invalid", "Finish a game first. The finale needs somebody to honour.")
    lots = room.evening.lots
    undrawn = [r.player.id for r in ranking(room) if r.has_played and r.player.id not in lots]
    lots = (*lots, *chance.shuffled(undrawn))
    evening = replace(room.evening, stage="finale", scene=0, is_held=False, lots=lots)
    return replace(room, evening=evening)


def podium(room: Room) -> list[told.Placed]:
    """First to third. It is shorter if fewer people have played."""
    ranks = ranking(room)
    placed = []
    for rank, behind in zip_longest(ranks[:PODIUM], ranks[1 : PODIUM + 1]):
        if rank.place and rank.has_played:
            rule = tie_rule(rank, behind) if behind else None
            tie = told.Tie(rule, behind.player.name) if rule else None
            who = rank.player
            placed.append(
                told.Placed(who.id, who.name, who.character, rank.place, rank.points, tie)
            )
    return placed


def scenes(room: Room) -> list[told.Scene]:
    awards: list[told.Scene] = ["award" for _ in scoreboard.awards(room)]
    lie: list[told.Scene] = ["lie"] if scoreboard.best_lie(room) else []
    runners_up = [_PLACES[place] for place in range(len(podium(room)), 1, -1)]
    return ["opening", *awards, *lie, *runners_up, "drumroll", "first", "keepsake"]


def on_show(room: Room) -> told.Finale:
    script, at = scenes(room), room.evening.scene
    at = min(at, len(script) - 1)
    prize = None
    if script[at] == "award":
        award = scoreboard.awards(room)[at - script.index("award")]
        prize = told.Prize(award.award, scoreboard.honoured(room, award.players), award.count)
    return told.Finale(
        scene=script[at],
        at=at,
        is_held=room.evening.is_held,
        games=len(room.played),
        prize=prize,
        lie=scoreboard.quoted_lie(room) if script[at] == "lie" else None,
        podium=[each for each in podium(room) if _PLACES[each.place] in script[: at + 1]],
        steps=len(podium(room)),
        has_awards="award" in script or "lie" in script,
        has_ties=any(each.tie for each in podium(room)),
        has_bots=any(rank.player.bot for rank in ranking(room)),
    )


def is_keeping_secrets(room: Room) -> bool:
    """Whether the draw and the best lie are still to be shown."""
    evening = room.evening
    return evening.stage == "finale" and evening.scene < len(scenes(room)) - 1


def as_shown(room: Room) -> Room:
    """For the scoreboard, which must not be ahead of the finale."""
    if not is_keeping_secrets(room):
        return room
    return replace(room, evening=replace(room.evening, lots=()))
