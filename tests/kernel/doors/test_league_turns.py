import random

import pytest

from aftershock.kernel.doors.league_turns import Deadline, Gathering, Tally
from aftershock.protocol.league.urns import Urn
from aftershock.protocol.messages import MAX_FRAME_BYTES, MAX_MESSAGES

A, B, CENTRE = 1, 2, 3
ACT, SPEAK = (Urn.REST, {}), (Urn.SPEAK, {})
WAKING_S = 0.001


class Match:
    """A clock, and a team whose commands are scripted as (seconds after the sense, seat, command)."""

    def __init__(self, deadline=Deadline.GUARD, first_active_cycle=3):
        self.gathering = Gathering(1.0, deadline, first_active_cycle)
        self.tally = self.gathering.tally
        self.now_s, self.cycle, self.on_the_way = 0.0, 0, []

    def play(self, *script, living=(A, B, CENTRE), cycles=1):
        """Returns how long the last cycle took."""
        for _ in range(cycles):
            self.cycle += 1
            opened_s = self.now_s
            self.gathering.open(self.cycle, living, (A, B), opened_s)
            self.on_the_way += [(opened_s + s, seat, self.cycle, command) for s, seat, command in script]
            self.on_the_way.sort(key=lambda one: one[0])
            while hold_s := self.gathering.hold_s(self.now_s):
                self.now_s += hold_s + WAKING_S
                while self.on_the_way and self.on_the_way[0][0] <= self.now_s:
                    self.gathering.add(*self.on_the_way.pop(0)[1:], 20, self.now_s)
            self.gathered = self.gathering.close()
        return self.now_s - opened_s


BRISK = ((0.01, A, ACT), (0.02, A, SPEAK), (0.01, B, ACT))


def settled(*args):
    match = Match(*args)
    match.play(*BRISK, cycles=100)
    return match


def test_a_cycle_ends_soon_after_the_last_message_though_centres_never_act():
    match = settled()

    assert match.play(*BRISK) < 0.1
    assert match.gathered == {A: [ACT, SPEAK], B: [ACT]}


def test_a_centre_has_its_whole_think_time_in_the_cycles_in_which_teams_subscribe():
    match = Match()

    for _ in range(5):
        match.play(*BRISK, (0.95, CENTRE, SPEAK))
        assert match.gathered[CENTRE] == [SPEAK]


def test_a_platoon_that_first_acts_in_the_first_active_cycle_is_waited_for():
    match = Match()
    match.play(cycles=2)

    match.play((0.9, A, ACT))

    assert match.gathered == {A: [ACT]}


def test_a_slow_action_is_waited_for_past_the_think_time_unless_that_is_a_deadline():
    lenient, strict = settled(), settled(Deadline.THINK_TIME)

    for match in (lenient, strict):
        match.play((0.01, A, ACT), (1.5, B, ACT))
    assert (B in lenient.gathered, B in strict.gathered) == (True, False)

    strict.play((0.01, A, ACT), (0.6, B, ACT))
    assert strict.tally == Tally(late=1)


def test_the_dead_are_not_waited_for_and_lose_nothing():
    match = settled()

    assert match.play((0.01, A, ACT), (0.2, B, ACT), living=(A, CENTRE), cycles=9) < 0.1
    assert match.tally == Tally()


def test_a_platoon_that_falls_silent_soon_holds_nobody_up():
    match = settled()

    assert match.play((0.01, A, ACT), cycles=4) < 0.1


def test_a_full_wait_lasts_the_think_time_whoever_has_answered():
    assert settled(Deadline.FULL_WAIT).play(*BRISK) == pytest.approx(1.0, abs=2 * WAKING_S)


def test_a_team_that_never_stops_talking_cannot_hold_a_cycle_for_ever():
    assert settled().play(*((n * 0.04, A, SPEAK) for n in range(900))) < 17


def test_a_message_lost_by_advancing_early_is_counted_and_lengthens_the_quiet():
    match = settled()
    stalling = (*BRISK, (0.15, B, SPEAK))

    match.play(*stalling, cycles=200)

    assert 1 <= match.tally.lost_early <= 3  # Two more cycles can end before the first loss shows.
    assert match.gathered[B] == [ACT, SPEAK]


def test_a_team_of_kobes_size_that_stalls_now_and_then_loses_under_a_thousandth():
    match, draw, sent = Match(), random.Random(1), 0
    for _ in range(270):
        stall_s = draw.uniform(0.1, 0.5) * (draw.random() < 0.1)
        script = [(0.1, A, ACT), (0.2, B, ACT), *[(0.1, A, SPEAK)] * 140, *[(0.2 + stall_s, B, SPEAK)] * 4]
        match.tally.received = sent = sent + len(script)
        match.play(*script)

    assert match.tally.lost_early + match.tally.late < 0.001 * sent


def test_a_command_for_a_later_cycle_waits_for_it():
    match = settled()
    match.gathering.add(CENTRE, match.cycle + 2, SPEAK, 20, match.now_s)

    match.play(*BRISK)
    assert CENTRE not in match.gathered
    match.play(*BRISK)
    assert match.gathered[CENTRE] == [SPEAK]


def test_a_seat_holds_only_so_much_and_has_room_again_in_the_next_cycle():
    match = settled()
    add, cycle = match.gathering.add, match.cycle + 1

    assert sum(add(A, cycle, SPEAK, 1, 0) for _ in range(2 * MAX_MESSAGES)) == MAX_MESSAGES
    assert [add(B, cycle + n, SPEAK, MAX_FRAME_BYTES, 0) for n in (0, 1)] == [True, False]
    match.play()
    assert add(B, cycle + 1, SPEAK, MAX_FRAME_BYTES, 0)
