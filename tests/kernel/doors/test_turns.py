from hypothesis import given
from hypothesis import strategies as st

from aftershock.kernel.doors.turns import MAX_REFUSALS, Miss, Turns
from aftershock.protocol.actions import Rest, Unload
from aftershock.protocol.messages import Decision, Percept, Reason

SEATS = (1, 2, 3)


def opened(cycle=1, turns=None):
    if turns is None:
        turns = Turns(patience=2)
        for seat in SEATS:
            turns.arrive(seat)
    turns.open(cycle, dict.fromkeys(SEATS, Percept(cycle, None)))
    return turns


def reasons(answers, seat):
    return [refusal.reason for refusal in answers.refused.get(seat, ())]


def test_decision_ends_the_turn_and_loses_its_token_and_cycle():
    turns = opened()
    turns.decide(2, Decision(Rest(), cycle=1, token="secret"))
    assert turns.waiting == {1, 3}
    assert turns.close() == ({2: Decision(Rest())}, {}, {1: Miss.TIMEOUT, 3: Miss.TIMEOUT})


def test_late_decision_is_not_carried_into_the_next_cycle():
    turns = opened(8)
    turns.decide(1, Decision(Unload(), cycle=7))
    turns.malformed(2, "garbage", cycle=7)
    assert turns.waiting == {1, 2, 3}
    answers = turns.close()
    assert answers.decisions == {}
    assert reasons(answers, 1) == reasons(answers, 2) == [Reason.LATE]


def test_first_decision_stands_and_a_flood_of_others_takes_no_memory():
    turns = opened()
    turns.decide(1, Decision(Rest(), cycle=1))
    for _ in range(100):
        turns.decide(1, Decision(Unload(), cycle=1))
    answers = turns.close()
    assert answers.decisions == {1: Decision(Rest())}
    assert reasons(answers, 1) == [Reason.ALREADY_DECIDED] * MAX_REFUSALS


def test_bad_answers_end_the_turn_as_missed():
    turns = opened(5)
    turns.malformed(1, "garbage")
    turns.decide(2, Decision(Rest(), cycle=6))
    turns.decide(3, Decision(Rest(), cycle=5, error="KeyError"))
    assert not turns.waiting
    answers = turns.close()
    assert answers.decisions == {}
    assert answers.missed == {1: Miss.MALFORMED, 2: Miss.MALFORMED, 3: Miss.ERROR}
    assert reasons(answers, 3) == [Reason.AGENT_ERROR]


def test_decision_before_the_match_does_not_use_up_the_first_turn():
    turns = Turns(patience=2)
    turns.arrive(1)
    turns.decide(1, Decision(Rest(), cycle=1))
    assert opened(1, turns).waiting == {1}
    assert reasons(turns.close(), 1) == [Reason.TOO_EARLY]


def test_silent_seat_is_not_waited_for_until_it_answers_again():
    turns = opened(1)
    turns.close()
    assert 1 in opened(2, turns).waiting
    turns.close()
    assert not opened(3, turns).waiting
    turns.decide(1, Decision(cycle=1))
    assert turns.waiting == {1}


def test_seat_that_leaves_is_not_waited_for_and_gets_its_turn_on_return():
    turns = opened(4)
    turns.leave(1)
    turns.leave(2)
    assert turns.waiting == {3}
    assert turns.arrive(2) == Percept(4, None)
    assert turns.waiting == {2, 3}
    assert turns.close().missed[1] is Miss.ABSENT


@given(st.lists(st.tuples(st.sampled_from(SEATS), st.integers(0, 4))), st.permutations(SEATS))
def test_order_between_seats_leaves_no_trace_and_every_turn_is_counted_once(replies, order):
    def answers(replies):
        turns = opened(3)
        for seat, cycle in replies:
            turns.decide(seat, Decision(cycle=cycle))
        return turns.close()

    first, second = answers(replies), answers(sorted(replies, key=lambda reply: order.index(reply[0])))
    assert repr(first) == repr(second)
    assert sorted([*first.decisions, *first.missed]) == list(SEATS)
