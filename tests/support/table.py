"""A card game with no room around it. Each game's `table.py` adds its own words to these."""

from companion.engine import Action, Entry, Guest, Match


class CardTable:
    def __init__(self, game, opening, chance, shelf):
        self.game, self.chance, self.shelf = game, chance, shelf
        self.match = Match.replay(game, opening[:1])
        self.record(opening[1:])

    def record(self, events):
        self.match = self.match.after(events)
        for event in events:
            for label, value in self.game.shelve(event):
                self.shelf.put(label, value)
        return events

    @property
    def tv(self):
        return self.match.view(None)

    @property
    def scores(self):
        return list(self.tv["scores"])

    @property
    def timer(self):
        return self.game.timer(self.match.state)

    def does(self, seat, kind, /, **values):
        self.record(self.match.decide(seat, Action(kind, values), self.chance))

    def enters(self, seat, kind, /, **values):
        """The seat None is the host."""
        entry = Entry(kind, values, seat, by_host=seat is None)
        return self.record(self.game.enter(self.match.state, entry, self.chance))

    def host_enters(self, kind, **values):
        return self.enters(None, kind, **values)

    def run_out_of_time(self):
        assert self.timer
        self.record(self.game.expire(self.match.state, self.chance))

    def arrives(self, **guest):
        """False if the latecomer has to watch."""
        return bool(self.record(self.game.arrive(self.match.state, Guest(**guest))))

    def leaves(self, seat):
        """False if a bot has to take the seat."""
        return bool(self.record(self.game.leave(self.match.state, seat, self.chance)))

    def reseats(self, seat, **guest):
        """False if it changes nothing."""
        return bool(self.record(self.game.reseat(self.match.state, seat, Guest(**guest))))


class CardPlayer:
    def __init__(self, table, seat):
        self.table, self.seat = table, seat

    def __repr__(self):
        return f"seat {self.seat}"

    @property
    def view(self):
        return self.table.match.view(self.seat)

    @property
    def prompt(self):
        return next(iter(self.table.match.prompts(self.seat)), None)

    def does(self, kind, **values):
        self.table.does(self.seat, kind, **values)

    def enters(self, kind, **values):
        self.table.enters(self.seat, kind, **values)

    def leaves(self):
        return self.table.leaves(self.seat)

    def is_reseated(self, **guest):
        return self.table.reseats(self.seat, **guest)
