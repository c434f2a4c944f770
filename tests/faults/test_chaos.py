from companion.games import LIDS
from tests.faults import chaos


def test_no_game_is_lost_to_a_bad_network_or_a_crash(server):
    counts = chaos.run(server, games=len(LIDS), seed=1, kill_odds=0.012, is_brief=True)
    assert all(counts[f"games of {game}"] == 1 for game in LIDS)
    assert all(counts[fault] for fault in (*chaos.FAULTS, "kill"))
