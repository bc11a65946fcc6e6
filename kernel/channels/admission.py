"""The rules that a sender can break by itself.

Only this stage refuses. It knows nothing of noise or of other senders, so no refusal gives them away.
What breaks only a scheduled limit is lost without a word, for the same reason.
"""

from collections.abc import Mapping

import numpy as np

from ...protocol.city import Role
from ...protocol.comms import SAY, Channel
from ...protocol.entities import BURNT_OUT
from ...protocol.faults import Loss
from ...protocol.messages import Decision, Reason, Refusal
from ..step import Step
from ..world import World
from .listeners import Listeners
from .message import NO_SEAT, Message, Sender

Breach = tuple[Loss, Reason, str]


class Admission:
    def __init__(self, world: World, listeners: Listeners) -> None:
        self.world = world
        self.comms = listeners.comms
        self.told = self.comms.active
        self.listeners = listeners
        self.senders = {id_: Sender(id_, Role.CIVILIAN, NO_SEAT, row) for id_, row in world.row_of.items()}
        for index, seat in enumerate(world.seats):
            self.senders[seat.id] = Sender(seat.id, seat.role, index, world.row_of.get(seat.id))

    def admit(
        self, step: Step, channels: tuple[Channel, ...], decisions: Mapping[int, Decision]
    ) -> tuple[list[Message], dict[int, list[Refusal]]]:
        """Retune the listeners, and return all messages by sender, with the illegal ones marked lost."""
        messages: list[Message] = []
        refusals = {}
        places_mm = self.world.people.place_mm.astype(np.int64)
        for id_ in sorted(decisions):
            decision = decisions[id_]
            if not decision.messages and decision.subscribe is None and decision.listen_first is None:
                continue
            sender = self.senders[id_]
            if sender.row is None:
                x_mm, y_mm = self.world.seats[sender.seat].x_mm, self.world.seats[sender.seat].y_mm
            else:
                x_mm, y_mm = places_mm[sender.row].tolist()
            sent = [
                Message(sender, speak.channel, speak.data, speak.data, (x_mm, y_mm), step.cycle, step.cycle)
                for speak in decision.messages
            ]
            messages += sent

            if silenced := self._silenced(step, sender):
                loss, reason, detail = silenced
                for message in sent:
                    message.lost = loss
                reasons = {reason: detail}
            else:
                reasons = self._check(channels, sender, sent)
                if sender.seat != NO_SEAT:
                    reasons.update(self.listeners.tune(sender.seat, decision))
            if reasons and sender.seat != NO_SEAT:
                refusals[id_] = [Refusal(reason, detail) for reason, detail in reasons.items()]
        return messages, refusals

    def _silenced(self, step: Step, sender: Sender) -> Breach | None:
        first_cycle = self.world.rules.first_active_cycle
        if step.cycle < first_cycle:
            detail = f"nobody talks or tunes in cycle {step.cycle}; send it again from cycle {first_cycle}"
            return Loss.TOO_EARLY, Reason.TOO_EARLY, detail
        if cause := self.world.casualties.get(sender.id):
            return cause, Reason.DEAD, "the dead and the destroyed can neither talk nor tune"
        if sender.row is None:
            if step.buildings.fieryness[self.world.layout.index_of[sender.id]] == BURNT_OUT:
                return Loss.SENDER_DEAD, Reason.DEAD, "a burnt-out centre can neither talk nor tune"
        elif step.people.hp[sender.row] <= 0:
            return Loss.SENDER_DEAD, Reason.DEAD, "the dead can neither talk nor tune"
        return None

    def _check(self, channels: tuple[Channel, ...], sender: Sender, sent: list[Message]) -> dict[Reason, str]:
        reasons: dict[Reason, str] = {}
        legal = []
        for message in sent:
            if breach := self._breach(channels, message):
                message.lost = breach[0]
                if known := self._breach(self.told, message):
                    reasons.setdefault(known[1], known[2])
            else:
                legal.append(message)

        limit = self.comms.send_limit
        if self.comms.say_tell and len(legal) > limit and sender.seat != NO_SEAT:
            reasons[Reason.TOO_MANY_MESSAGES] = (
                f"you sent {len(legal)} messages and the limit is {limit} a cycle, say and tell together; "
                "the last were dropped, so send fewer"
            )
            for message in legal[limit:]:
                message.lost = Loss.SEND_LIMIT
            del legal[limit:]
        if self._excess(channels, legal) and (excess := self._excess(self.told, legal)):
            reasons.setdefault(Reason.TOO_MANY_MESSAGES, excess)
        return reasons

    def _breach(self, channels: tuple[Channel, ...], message: Message) -> Breach | None:
        number, size, sender = message.channel, len(message.data), message.sender
        if not 0 <= number < len(channels):
            detail = f"there is no channel {number}; this match has {len(channels)}, numbered from 0"
            return Loss.BAD_CHANNEL, Reason.BAD_CHANNEL, detail
        channel = channels[number]
        if not channel.enabled:
            detail = f"channel {number} is switched off in this match; use another"
            return Loss.DISABLED, Reason.BAD_CHANNEL, detail
        if sender.row is None and channel.kind == "voice":
            detail = f"channel {number} is voice, and a centre has none; use tell or a radio channel"
            return Loss.BAD_CHANNEL, Reason.WRONG_ROLE, detail
        if sender.seat == NO_SEAT and self.comms.say_tell and number != SAY:
            return Loss.BAD_CHANNEL, Reason.WRONG_ROLE, "a civilian can only say"
        if size == 0:
            detail = f"a message on channel {number} is empty; send at least one byte"
            return Loss.SIZE, Reason.MESSAGE_SIZE, detail
        if channel.message_bytes is not None and size > channel.message_bytes:
            detail = (
                f"a message on channel {number} has {size} bytes and the limit is {channel.message_bytes}; "
                "shorten or split it"
            )
            return Loss.SIZE, Reason.MESSAGE_SIZE, detail
        return None

    def _excess(self, channels: tuple[Channel, ...], legal: list[Message]) -> str | None:
        """What one sender asks of a channel beyond its limits. The medium decides which messages suffer."""
        sizes: dict[int, list[int]] = {}
        for message in legal:
            sizes.setdefault(message.channel, []).append(len(message.data))
        for number, sent in sizes.items():
            channel = channels[number]
            if channel.messages is not None and len(sent) > channel.messages:
                return (
                    f"you sent {len(sent)} messages on channel {number} and the limit is "
                    f"{channel.messages} a cycle; join them or send fewer"
                )
            if channel.bandwidth is not None and sum(sent) > channel.bandwidth:
                return (
                    f"you alone sent {sum(sent)} bytes on channel {number}, which carries "
                    f"{channel.bandwidth} a cycle; send less"
                )
        return None
