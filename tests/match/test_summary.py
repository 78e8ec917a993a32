import parlour
from parlour import record
from parlour.match import Match


def standing(match):
    summary = record.summarise(record.dumps(match))
    assert summary == record.summary_of(match)
    return summary.my_move, summary.to_send


def test_a_summary_says_whether_to_move_or_to_send():
    match = Match(parlour.new_game("gype"), seed=1)
    assert standing(match) == (False, False)
    match.sit(0)
    assert standing(match) == (True, False)
    match.play("line FBSTTSBF")
    assert standing(match) == (False, True)
    match.seal()
    assert standing(match) == (False, False)


def test_a_watcher_has_nothing_to_send():
    match = Match(parlour.new_game("gype"), seed=1, actions=["line FBSTTSBF"])
    match.sit(None)
    assert standing(match) == (False, False)
