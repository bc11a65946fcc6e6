"""Between our decisions and the league's commands, of which a turn has several."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ..actions import Action, Clear, ClearArea, Extinguish, Load, Move, Rescue, Rest, Unload
from ..messages import Decision, Speak
from .urns import Urn
from .wire import build

Command = tuple[int, Mapping[str, Any]]
"""A message's number and its components."""

NO_POINT = (-1, -1)
_ACTIONS: dict[int, tuple[Any, tuple[str, ...]]] = {
    Urn.REST: (Rest, ()),
    Urn.MOVE: (Move, ("path", "x", "y")),
    Urn.LOAD: (Load, ("target",)),
    Urn.UNLOAD: (Unload, ()),
    Urn.EXTINGUISH: (Extinguish, ("target", "water")),
    Urn.RESCUE: (Rescue, ("target",)),
    Urn.CLEAR: (Clear, ("target",)),
    Urn.CLEAR_AREA: (ClearArea, ("x", "y")),
}
"""Each action's type, and the components that hold its fields, in order."""
ACTION_URNS = frozenset(_ACTIONS)
COMMAND_COMPONENTS = {
    urn: frozenset(("agent_id", "time", *names))
    for urn, names in {
        **{urn: names for urn, (_, names) in _ACTIONS.items()},
        Urn.SPEAK: ("channel", "data"),
        Urn.SUBSCRIBE: ("channels",),
        Urn.SAY: (),
        Urn.TELL: (),
    }.items()
}
"""What each command must hold. Say and tell mean nothing on channels, so their text is not read."""
_URNS = {kind: urn for urn, (kind, _) in _ACTIONS.items()}


def decision_of(commands: Iterable[Command]) -> Decision:
    """One agent's commands of one cycle. The first action counts. Raises KeyError for a missing component."""
    action, subscribe, messages = None, None, []
    for urn, given in commands:
        if urn == Urn.SPEAK:
            messages.append(Speak(given["channel"], given["data"]))
        elif urn == Urn.SUBSCRIBE:
            subscribe = given["channels"]
        elif urn in _ACTIONS and action is None:
            action = _action_of(urn, given)
    return Decision(action, tuple(messages), subscribe)


def _action_of(urn: int, given: Mapping[str, Any]) -> Action:
    kind, names = _ACTIONS[urn]
    if kind is Move and (given["x"], given["y"]) == NO_POINT:
        return Move(given["path"])
    return kind(*(given[name] for name in names))


def commands_of(decision: Decision, agent_id: int, cycle: int) -> Iterator[bytes]:
    stamp = {"agent_id": agent_id, "time": cycle}
    if decision.subscribe is not None:
        yield build(Urn.SUBSCRIBE, **stamp, channels=decision.subscribe)
    for message in decision.messages:
        yield build(Urn.SPEAK, **stamp, channel=message.channel, data=message.data)
    if (action := decision.action) is not None:
        urn = _URNS[type(action)]
        values = [getattr(action, field) for field in action.__struct_fields__]
        values = [NO_POINT[0] if value is None else value for value in values]
        yield build(urn, **stamp, **dict(zip(_ACTIONS[urn][1], values, strict=True)))
