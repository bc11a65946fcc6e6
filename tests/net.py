"""Driving the channel engine by hand."""

import math

import pytest
from msgspec.structs import replace

from aftershock.kernel.channels import Channels
from aftershock.kernel.step import Step
from aftershock.kernel.world import World
from aftershock.protocol.city import AreaKind, Role
from aftershock.protocol.comms import Channel, Comms
from aftershock.protocol.entities import BURNT_OUT
from aftershock.protocol.messages import Decision, Speak
from aftershock.protocol.rules import Bugs, classic
from towns import CALM, scenario, street

FIRE, POLICE, CIVILIAN = Role.FIRE_BRIGADE, Role.POLICE_FORCE, Role.CIVILIAN
STATION, OFFICE = 101, 102
TOWN = street(kinds={STATION: AreaKind.FIRE_STATION, OFFICE: AreaKind.POLICE_OFFICE})
VOICE, RADIO = Channel("voice", range_mm=30_000, message_bytes=8, messages=1), Channel("radio")
LISTEN = Decision(subscribe=(0,))


def league(*channels, jams=True, **comms):
    return replace(CALM, comms=Comms(channels=channels, **comms), bugs=Bugs(overflow_jams_radio=jams))


def say_tell(**comms):
    rules = classic(CALM)
    return replace(rules, comms=replace(rules.comms, **comms))


def send(channel, *payloads, **more):
    return Decision(messages=tuple(Speak(channel, payload) for payload in payloads), **more)


class Net:
    """Plays the channel engine alone. People have the ids 1001, 1002, ..."""

    def __init__(self, rules, *people, seed=1, city=TOWN):
        self.world = World(scenario(*people, city=city, rules=rules, seed=seed))
        self.channels = Channels(self.world)

    def begin(self):
        self.world.cycle += 1
        return Step(self.world.cycle, self.world.people.copy(), self.world.buildings.copy())

    def play(self, decisions):
        return self.channels.route(self.begin(), decisions)

    def subscribe_all(self):
        self.play({seat.id: LISTEN for seat in self.world.seats})
        return self

    def burn_out(self, centre):
        self.world.buildings.fieryness[self.world.layout.index_of[centre]] = BURNT_OUT


def losses(routed):
    return [fate.lost for fate in routed.fates]


def reasons(routed):
    return {seat: [refusal.reason for refusal in refusals] for seat, refusals in routed.refusals.items()}


def senders(routed, listener):
    return [heard.sender for heard in routed.heard[listener]]


def near(share, draws):
    """Within four standard deviations of a binomial count."""
    return pytest.approx(share * draws, abs=4 * math.sqrt(draws * share * (1 - share)))
