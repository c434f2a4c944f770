"""Moving a game along by socket, between the screens that are looked at."""

from tests.gallery.gallery import NAMES


def catch_up(*guests):
    for guest in guests:
        guest.catch_up()


def start(host, guests, game, **options):
    host.do("start", game=game, options=options)
    catch_up(*guests)


def asked(guests, kind):
    """The first guest who may do this, or None."""
    return next((guest for guest in guests if guest.prompt(kind)), None)


def act(guests, kind, by=None, **values):
    """Somebody does this. What is not given is the first on offer."""
    actor = by or asked(guests, kind)
    first = {field: allowed[0] for field, allowed in actor.prompt(kind)["fields"].items()}
    actor.act(kind, **first | values)
    catch_up(*guests)
    return actor


def all_act(guests, kind, **values):
    while asked(guests, kind):
        act(guests, kind, **values)


def skip_to_the_end(host):
    """Of Party rules."""
    while not host.catch_up().frame["result"]:
        host.enter("skip", number=host.view["number"], phase=host.view["phase"])


def latecomer(gallery, host):
    guest = gallery.server.connect()
    guest.join(host.code, NAMES[len(host.frame["room"]["players"])])
    catch_up(guest, host)
    return guest
