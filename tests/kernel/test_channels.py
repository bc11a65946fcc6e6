import math
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from aftershock.kernel.channels import Channels
from aftershock.kernel.step import Step
from aftershock.kernel.world import World
from aftershock.protocol.comms import SAY, TELL, Channel, Noise
from aftershock.protocol.faults import Loss
from aftershock.protocol.messages import Decision, Heard, Reason, Speak
from net import (
    CIVILIAN,
    FIRE,
    OFFICE,
    POLICE,
    RADIO,
    STATION,
    VOICE,
    Net,
    league,
    losses,
    near,
    reasons,
    say_tell,
    send,
    senders,
)
from towns import scenario

# The league's voice and radio


def test_voice_reaches_platoons_in_range_after_the_moves_and_the_speaker_but_no_centre():
    net = Net(league(VOICE), (FIRE, 1), (POLICE, 6), (POLICE, 1), (CIVILIAN, 1))
    step = net.begin()
    net.world.people.place_mm[1:3] = [(40_000.9, 4_100), (40_001, 4_000)]
    routed = net.channels.route(step, {1001: send(0, b"hi")})
    assert routed.fates[0].heard_by == (1001, 1002)
    assert routed.heard[1002] == (Heard(1001, 0, b"hi"),)
    assert set(routed.heard) == {STATION, OFFICE, 1001, 1002, 1003}


def test_subscription_covers_the_same_cycle_and_lasts_until_replaced():
    net = Net(league(RADIO, RADIO), (FIRE, 1), (FIRE, 6))
    both = Decision(messages=(Speak(1, b"b"), Speak(0, b"a")))

    def hears(**choice):
        return [heard.data for heard in net.play({1001: both, 1002: Decision(**choice)}).heard[1002]]

    assert hears() == []
    assert hears(subscribe=(1, 0)) == hears() == [b"a", b"b"]
    assert hears(subscribe=(1,)) == [b"b"]
    assert hears(subscribe=()) == []


def test_too_long_a_subscription_is_refused_and_the_old_one_stays():
    net = Net(league(RADIO, RADIO, platoon_subscriptions=1), (FIRE, 1)).subscribe_all()
    routed = net.play({1001: send(0, b"a", subscribe=(1, 1)), STATION: Decision(subscribe=(1, 9))})
    assert routed.fates[0].heard_by == (OFFICE, 1001)
    assert reasons(routed) == {STATION: [Reason.BAD_CHANNEL], 1001: [Reason.TOO_MANY_SUBSCRIPTIONS]}


@pytest.mark.parametrize(("jams", "heard"), [(True, [1001]), (False, [1001, 1003])])
def test_overflow_jams_the_rest_of_the_cycle_only_if_that_bug_is_kept(jams, heard):
    net = Net(league(replace(RADIO, bandwidth=10), jams=jams), *[(FIRE, 1)] * 3).subscribe_all()
    routed = net.play({1003: send(0, b"1234"), 1002: send(0, b"12345"), 1001: send(0, b"123456")})
    assert senders(routed, STATION) == heard
    assert losses(routed).count(Loss.BANDWIDTH) == 3 - len(heard)
    assert routed.refusals == {}


def test_failed_message_uses_bandwidth_but_not_the_senders_count():
    flaky = Noise(failure=0.5)
    rules = league(replace(VOICE, input_noise=flaky), replace(RADIO, bandwidth=1, input_noise=flaky))
    net = Net(rules, (FIRE, 1))
    decision = Decision(
        messages=tuple(Speak(n, data) for n in (0, 1) for data in (b"a", b"b")), subscribe=(1,)
    )
    heard = Counter((h.channel, h.data) for _ in range(400) for h in net.play({1001: decision}).heard[1001])
    assert heard == {(0, b"a"): near(0.5, 400), (0, b"b"): near(0.25, 400), (1, b"a"): near(0.5, 400)}


def test_nothing_counts_before_the_first_active_cycle():
    net = Net(replace(league(RADIO), first_active_cycle=2), (FIRE, 1))
    early = net.play({1001: send(0, b"a", subscribe=(0,)), STATION: Decision()})
    assert (losses(early), reasons(early)) == ([Loss.TOO_EARLY], {1001: [Reason.TOO_EARLY]})
    assert losses(net.play({1001: send(0, b"a")})) == [Loss.NO_LISTENER]


def test_the_dead_hear_but_only_those_alive_when_the_cycle_began_can_send():
    net = Net(league(VOICE), (FIRE, 1), (FIRE, 1))
    net.world.people.hp[0], net.world.people.buriedness[1] = 0, 30
    step = net.begin()
    net.world.people.hp[1] = 0
    routed = net.channels.route(step, {1001: send(0, b"a"), 1002: send(0, b"b")})
    assert (senders(routed, 1001), reasons(routed)) == ([1002], {1001: [Reason.DEAD]})
    assert losses(routed) == [None, Loss.SENDER_DEAD]


@pytest.mark.parametrize(
    ("sender", "speak", "loss", "reason", "told"),
    [
        (1001, Speak(2, b"a"), Loss.BAD_CHANNEL, Reason.BAD_CHANNEL, "no channel 2"),
        (1001, Speak(-1, b"a"), Loss.BAD_CHANNEL, Reason.BAD_CHANNEL, "no channel -1"),
        (1001, Speak(1, b"a"), Loss.DISABLED, Reason.BAD_CHANNEL, "switched off"),
        (1001, Speak(0, b""), Loss.SIZE, Reason.MESSAGE_SIZE, "empty"),
        (1001, Speak(0, b"123456789"), Loss.SIZE, Reason.MESSAGE_SIZE, "9 bytes and the limit is 8"),
        (STATION, Speak(0, b"a"), Loss.BAD_CHANNEL, Reason.WRONG_ROLE, "centre"),
    ],
)
def test_illegal_messages_get_a_fate_each_but_one_refusal(sender, speak, loss, reason, told):
    net = Net(league(VOICE, replace(RADIO, enabled=False)), (FIRE, 1))
    routed = net.play({sender: Decision(messages=(speak,) * 1_000)})
    assert (losses(routed), reasons(routed)) == ([loss] * 1_000, {sender: [reason]})
    assert told in routed.refusals[sender][0].detail


def test_sender_who_alone_overflows_a_channel_is_told():
    routed = Net(league(replace(RADIO, bandwidth=3)), (FIRE, 1)).play({1001: send(0, b"ab", b"cd")})
    assert "4 bytes on channel 0, which carries 3" in routed.refusals[1001][0].detail


def test_radio_with_a_range_records_the_subscribers_beyond_it():
    net = Net(league(replace(RADIO, range_mm=15_000)), (FIRE, 1)).subscribe_all()
    (fate,) = net.play({STATION: send(0, b"a")}).fates
    assert (fate.heard_by, fate.lost_by) == ((STATION, 1001), {Loss.OUT_OF_RANGE: (OFFICE,)})


def test_delay_holds_a_message_and_the_end_of_the_match_loses_it():
    net = Net(replace(league(replace(RADIO, delay=2)), cycles=4), (FIRE, 1))
    cycles = [net.play({1001: send(0, b"a", subscribe=(0,))}) for _ in range(4)]
    assert [len(routed.heard[1001]) for routed in cycles] == [0, 0, 1, 1]
    assert [[(fate.sent_cycle, fate.lost) for fate in routed.fates] for routed in cycles] == [
        [],
        [],
        [(1, None)],
        [(2, None), (3, Loss.MATCH_ENDED), (4, Loss.MATCH_ENDED)],
    ]


@pytest.mark.parametrize("side", ["input_noise", "output_noise"])
def test_noise_strikes_at_its_rates_and_on_input_alike_for_all(side):
    noisy = replace(RADIO, **{side: Noise(failure=0.2, dropout=0.25, bit_error=0.01)})
    routed = Net(league(noisy), (FIRE, 1)).subscribe_all().play({1001: send(0, *[bytes(8)] * 1_000)})
    payloads = [heard.data for heard in routed.heard[STATION]]
    whole = [payload for payload in payloads if payload]
    assert 1_000 - len(payloads) == near(0.2, 1_000)
    assert len(payloads) - len(whole) == near(0.25, len(payloads))
    assert {len(payload) for payload in whole} == {8}
    assert int.from_bytes(b"".join(whole)).bit_count() == near(0.01, 64 * len(whole))
    assert (routed.heard[STATION] == routed.heard[OFFICE]) == (side == "input_noise")
    assert routed.refusals == {}

    causes = Counter(fate.lost for fate in routed.fates if fate.lost)
    causes.update(loss for f in routed.fates for loss, ids in (f.lost_by or {}).items() if STATION in ids)
    assert causes == {
        Loss.FAILURE: 1_000 - len(payloads),
        Loss.DROPOUT: len(payloads) - len(whole),
        Loss.CORRUPTED: sum(map(any, whole)),
    }


# Say and tell


@pytest.mark.parametrize(
    ("sender", "channel", "hearers"),
    [
        (1001, SAY, (1003,)),
        (1001, TELL, (STATION, 1002)),
        (STATION, TELL, (OFFICE, 1001, 1002)),
        (STATION, SAY, ()),
        (1005, SAY, (1001, 1003)),
        (1005, TELL, ()),
    ],
)
def test_say_is_for_those_near_and_tell_for_ones_service_with_centres_as_relays(sender, channel, hearers):
    net = Net(say_tell(), (FIRE, 1), (FIRE, 6), (POLICE, 2), (POLICE, 6), (CIVILIAN, 1))
    routed = net.play({sender: send(channel, b"a")})
    assert routed.fates[0].heard_by == hearers == tuple(id_ for id_, heard in routed.heard.items() if heard)


def test_say_and_tell_share_one_sending_limit():
    speaks = tuple(Speak(k % 2, bytes([k])) for k in range(6))
    routed = Net(say_tell(), (FIRE, 1), (FIRE, 1)).play({1001: Decision(messages=speaks)})
    assert [fate.data[0] for fate in routed.fates if fate.lost is Loss.SEND_LIMIT] == [4, 5]
    assert reasons(routed) == {1001: [Reason.TOO_MANY_MESSAGES]}


def test_platoon_hears_four_and_a_centre_two_for_each_of_its_platoons():
    net = Net(say_tell(), *[(FIRE, 1)] * 5, (POLICE, 1))
    routed = net.play({id_: send(TELL, b"a", b"b", b"c", b"d") for id_ in (*range(1001, 1007), STATION)})
    assert [len(routed.heard[id_]) for id_ in (1001, STATION, OFFICE)] == [4, 10, 4]
    assert senders(routed, 1001) == senders(routed, OFFICE) == [STATION] * 4
    assert sum(1001 in (fate.lost_by or {}).get(Loss.HEAR_LIMIT, ()) for fate in routed.fates) == 16


def test_cries_are_free():
    rules = say_tell(hear_limit=1, say=Channel("voice", range_mm=30_000, bandwidth=1))
    net = Net(rules, (FIRE, 1), (FIRE, 1), *[(CIVILIAN, 1)] * 5)
    routed = net.play({1002: send(SAY, b"a")} | {id_: send(SAY, b"Help") for id_ in range(1003, 1008)})
    assert senders(routed, 1001) == list(range(1002, 1008))


def test_listeners_choice_holds_in_its_order_until_replaced():
    net = Net(say_tell(), *[(FIRE, 1)] * 5)
    chatter = {id_: send(TELL, b"a", b"b", b"c") for id_ in (STATION, 1002, 1003, 1004, 1005)}
    chosen = net.play(chatter | {1001: Decision(listen_first=(1005, 1003, 1005))})
    refused = net.play(chatter | {1001: Decision(listen_first=(1002, 77))})
    assert senders(chosen, 1001) == senders(refused, 1001) == [1003, 1005, 1005, 1005]
    assert reasons(refused) == {1001: [Reason.BAD_TARGET]}
    assert len(set(senders(net.play(chatter | {1001: Decision(listen_first=())}), 1001))) == 4


@pytest.mark.parametrize("limit", [{"hear_limit": 2}, {"tell": Channel("radio", bandwidth=2)}])
def test_fair_draw_favours_neither_low_ids_nor_those_who_send_most(limit):
    chatter = {1002: send(TELL, *[b"a"] * 4)} | {id_: send(TELL, b"a") for id_ in (1003, 1004, 1005)}
    net = Net(say_tell(**limit), *[(FIRE, 1)] * 5)
    heard = Counter(sender for _ in range(400) for sender in senders(net.play(chatter), 1001))
    assert heard == dict.fromkeys(chatter, near(0.5, 400))
    assert senders(Net(say_tell(fair=False, **limit), *[(FIRE, 1)] * 5).play(chatter), 1001) == [1002, 1002]


def test_each_service_has_its_own_bandwidth():
    net = Net(say_tell(tell=Channel("radio", bandwidth=3)), (FIRE, 1), (FIRE, 1), (POLICE, 1))
    routed = net.play({id_: send(TELL, b"abc") for id_ in (1001, 1002, 1003)})
    assert (len(routed.heard[STATION]), senders(routed, OFFICE)) == (1, [1003])


def test_burnt_out_centre_is_deaf_and_mute():
    net = Net(say_tell(), (FIRE, 1))
    net.burn_out(STATION)
    routed = net.play({STATION: send(TELL, b"a"), 1001: send(TELL, b"b")})
    assert not any(routed.heard.values())
    assert [(fate.lost, fate.lost_by) for fate in routed.fates] == [
        (None, {Loss.LISTENER_DEAD: (STATION,)}),
        (Loss.SENDER_DEAD, None),
    ]


# Any traffic at all

CROWD = (FIRE, 1), (CIVILIAN, 2), (FIRE, 2), (POLICE, 3), (FIRE, 5)
SEATS = (STATION, OFFICE, 1001, 1003, 1004, 1005)
speaks = st.builds(Speak, st.sampled_from([0, 0, 1, 1, 1, 2, 3]), st.binary(max_size=10))
decisions = st.builds(
    Decision,
    messages=st.lists(speaks, max_size=6).map(tuple),
    subscribe=st.none() | st.lists(st.integers(0, 3), max_size=3).map(tuple),
    listen_first=st.none() | st.lists(st.sampled_from(SEATS), max_size=2).map(tuple),
)
traffic = st.lists(
    st.dictionaries(st.sampled_from((*SEATS, 1002)), decisions, min_size=3), min_size=3, max_size=3
)
noises = st.builds(Noise, *[st.sampled_from([0.0, 0.1, 0.5])] * 3)


@given(traffic)
def test_hearing_is_what_the_leagues_rules_give_when_followed_one_message_at_a_time(cycles):
    net = Net(league(VOICE, replace(RADIO, bandwidth=25), replace(RADIO, bandwidth=9)), *CROWD)
    place = dict(zip(net.world.ids.tolist(), net.world.people.place_mm, strict=True))
    tuned = dict.fromkeys(SEATS, ())
    for cycle in cycles:
        tuned |= {
            id_: d.subscribe for id_, d in cycle.items() if d.subscribe is not None and len(d.subscribe) < 3
        }
        expected = {seat: [] for seat in SEATS}
        for channel, left in enumerate((None, 25, 9)):
            for sender in sorted(cycle):
                payloads = [s.data for s in cycle[sender].messages if s.channel == channel and s.data]
                if channel == 0:
                    payloads = [data for data in payloads if len(data) <= 8 and sender in place][:1]
                for data in payloads:
                    if channel == 0:
                        hearers = [s for s in SEATS[2:] if math.dist(place[s], place[sender]) <= 30_000]
                    else:
                        left -= len(data)
                        hearers = [s for s in SEATS if channel in tuned[s] and left >= 0]
                    for seat in hearers:
                        expected[seat].append(Heard(sender, channel, data))
        assert net.play(cycle).heard == {seat: tuple(heard) for seat, heard in expected.items()}


@given(traffic, st.booleans(), noises, noises, st.integers(0, 2))
def test_fates_account_for_all_that_is_sent_and_heard_and_noise_changes_no_refusal(
    cycles, is_classic, before, after, delay
):
    voice = replace(VOICE, input_noise=before, output_noise=after)
    radio = replace(RADIO, bandwidth=30, delay=delay, input_noise=before, output_noise=after)
    rules = say_tell(say=voice, tell=radio, hear_limit=2) if is_classic else league(voice, radio, fair=True)
    rules = replace(rules, cycles=3)
    net, twin = Net(rules, *CROWD), Net(rules, *CROWD)
    quiet = Net(replace(rules, comms=rules.comms.without_faults()), *CROWD)
    unaccounted = Counter()
    for number, cycle in enumerate(cycles, start=1):
        routed = net.play(cycle)
        assert routed == twin.play(dict(reversed(cycle.items())))
        assert routed.refusals == quiet.play(cycle).refusals
        unaccounted.update((id_, s.channel, s.data, number) for id_, d in cycle.items() for s in d.messages)
        unaccounted.subtract((f.sender, f.channel, f.data, f.sent_cycle) for f in routed.fates)
        for seat, heard in routed.heard.items():
            told = []
            for fate in routed.fates:
                outcomes = [loss for loss, ids in (fate.lost_by or {}).items() if seat in ids]
                outcomes += [None] * (seat in fate.heard_by)
                assert len(outcomes) <= (fate.lost is None)
                told += [(fate, loss) for loss in outcomes if loss in (None, Loss.DROPOUT, Loss.CORRUPTED)]
            for message, (fate, loss) in zip(heard, told, strict=True):
                assert (message.sender, message.channel) == (fate.sender, fate.channel)
                assert (message.data == fate.data) == (loss is None)
                assert len(message.data) == (0 if loss is Loss.DROPOUT else len(fate.data))
    assert not any(unaccounted.values())


def test_match_without_seats_gives_cries_a_fate():
    for rules in (league(VOICE), say_tell()):
        world = World(scenario((CIVILIAN, 1), rules=rules))
        routed = Channels(world).route(Step(1, world.people, world.buildings), {1001: send(0, b"Help")})
        assert (routed.heard, losses(routed)) == ({}, [Loss.NO_LISTENER])
