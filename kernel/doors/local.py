"""The door for agents in the kernel's own process. Their decisions pass the wire's validation."""

from collections.abc import Callable, Mapping

from ...protocol.codec import MalformedError, decode_from_agent
from ...protocol.messages import VERSION, Decision, End, Join, Percept, Welcome
from .table import Table

Answerer = Callable[[Percept], bytes]


class LocalDoor:
    """Takes every empty seat."""

    def __init__(self, table: Table, name: str, seat_agent: Callable[[Welcome], Answerer]) -> None:
        self._turns = table.turns
        self._agents: dict[int, Answerer] = {}
        for seat in table.seats.empty:
            welcome = table.seats.claim(Join(VERSION, name, seat.id, briefed=True))
            assert isinstance(welcome, Welcome)
            self._agents[seat.id] = seat_agent(welcome)
            table.turns.arrive(seat.id)

    def send(self, percepts: Mapping[int, Percept]) -> None:
        for seat, answer in self._agents.items():
            if seat not in percepts:
                continue
            try:
                decision = decode_from_agent(answer(percepts[seat]))
            except MalformedError as error:
                self._turns.malformed(seat, str(error))
            else:
                assert isinstance(decision, Decision)
                self._turns.decide(seat, decision)

    def receive(self) -> None:
        """Every answer has come by the time `send` returns."""

    def end(self, end: End) -> None:
        self._agents.clear()
