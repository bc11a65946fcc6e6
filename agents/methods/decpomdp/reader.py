"""The .dpomdp format, as docs/dec-pomdp.md describes it."""

import math
import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from ....protocol.arrays import Floats
from ....protocol.errors import suggest
from .lines import Lines, quoted
from .model import DecPomdp, Names

MAX_AGENTS = 16
MAX_NAMES = 100_000
MAX_ENTRIES = 2**24
"""In one table."""
MAX_WRITES = 2**28
"""Entries set by all lines together, counting each time: a short line with a * can set a whole table."""
MAX_REWARD = 1e15
ROUNDING = 1e-4
"""A row of probabilities may miss 1 by this, and is then scaled to it."""

_HEADER = ("agents", "discount", "values", "states", "start", "actions", "observations")
_NAME = re.compile(r"[^\W\d][\w-]*")
_WHOLE = re.compile(r"[0-9]{1,18}")
_AXES = {
    "T": ("joint action", "state", "next state"),
    "O": ("joint action", "next state", "joint observation"),
    "R": ("joint action", "state", "next state", "joint observation"),
}
_ALL = slice(None)
Index = tuple[int | slice, ...]


def read_dpomdp(path: Path) -> DecPomdp:
    """Read a file, gzipped or not. Any fault in it raises `InputError` with the line's number."""
    return _Reader(Lines.of(path)).model()


class _Axis:
    """The states, or the joint actions or observations: one list of names for each of its digits."""

    def __init__(self, lines: Lines, noun: str, names: tuple[Names, ...]) -> None:
        self.lines, self.noun, self.names = lines, noun, names
        self.shape = tuple(map(len, names))
        self.size = math.prod(self.shape)
        self._places = [{name: k for k, name in enumerate(own)} for own in names]
        self._known: dict[str, tuple[Index, int]] = {}

    def select(self, field: str) -> tuple[Index, int]:
        """An index for each digit, and how many entries that covers."""
        if field not in self._known:
            index = self._select(field.split())
            covered = math.prod(size for size, at in zip(self.shape, index, strict=True) if at is _ALL)
            self._known[field] = index, covered
        return self._known[field]

    def _select(self, words: list[str]) -> Index:
        digits = len(self.shape)
        if words == ["*"]:
            return (_ALL,) * digits
        if len(words) == digits:
            return tuple(_ALL if word == "*" else self.place(word, k) for k, word in enumerate(words))
        if len(words) == 1 and _WHOLE.fullmatch(words[0]):
            if int(words[0]) >= self.size:
                raise self.lines.fault(
                    f"there is no joint {self.noun} {words[0]}; count from 0 to {self.size - 1}"
                )
            return tuple(map(int, np.unravel_index(int(words[0]), self.shape)))
        wanted = f"one {self.noun}" + (f" for each of the {digits} agents" if digits > 1 else "")
        raise self.lines.fault(f"expected {wanted}, not {quoted(' '.join(words))}; check the colons")

    def place(self, word: str, digit: int = 0) -> int:
        places = self._places[digit]
        if word in places:
            return places[word]
        if _WHOLE.fullmatch(word) and int(word) < len(places):
            return int(word)
        by_index = _WHOLE.fullmatch(word) or "0" in places or len(places) > 50
        remedy = f"use a declared name, or 0 to {len(places) - 1}" if by_index else suggest(word[:80], places)
        whose = f"agent {digit + 1} has" if len(self.shape) > 1 else "there is"
        raise self.lines.fault(f"{whose} no {self.noun} {quoted(word)}; {remedy}")

    def name(self, flat: int) -> str:
        digits = np.unravel_index(flat, self.shape)
        return quoted(" ".join(own[k] for own, k in zip(self.names, digits, strict=True)))


class _Reader:
    def __init__(self, lines: Lines) -> None:
        self.lines = lines
        agents = len(self._names(self._header("agents").replace(",", " "), "agent", MAX_AGENTS))
        self.discount = float(lines.numbers(self._header("discount"), 1, 0, 1)[0])
        self.values = self._header("values")
        if self.values not in ("reward", "cost"):
            raise lines.fault(f"values is {quoted(self.values)}; write reward or cost")
        self.states = states = _Axis(lines, "state", (self._names(self._header("states"), "state"),))
        self._check_size(states.size**2)
        self.start = self._start()
        self.actions = actions = _Axis(lines, "action", tuple(self._by_agent("action", agents)))
        self._check_size(actions.size * states.size**2)
        self.sights = sights = _Axis(lines, "observation", tuple(self._by_agent("observation", agents)))
        self._check_size(actions.size * states.size * sights.size)
        self.axes = {
            "T": (actions, states, states),
            "O": (actions, states, sights),
            "R": (actions, states, states, sights),
        }
        self.tables = {key: np.zeros(sum((axis.shape for axis in self.axes[key]), ())) for key in "TO"}
        # Rewards gain their last two axes only when a line needs them.
        self.tables["R"] = np.zeros((*actions.shape, states.size, 1, *(1,) * agents))
        self.set_by = {key: np.zeros((*actions.shape, states.size), np.int32) for key in "TO"}
        self.writes = 0

    def model(self) -> DecPomdp:
        while (line := self.lines.next()) is not None:
            self._entry(line)
        transition, observation = self._probabilities("T"), self._probabilities("O")
        paid = self.tables["R"]
        paid = paid.reshape(*transition.shape[:2], paid.shape[len(self.actions.shape) + 1], -1)
        if paid.shape[3] > 1:
            paid = np.einsum("asto,ato->ast", paid, observation)[..., None]
        reward = (transition * paid[..., 0]).sum(axis=2) if paid.shape[2] > 1 else paid[:, :, 0, 0]
        is_cost = self.values == "cost"
        names = self.states.names[0], self.actions.names, self.sights.names
        tables = transition, observation, -reward if is_cost else reward
        return DecPomdp(*names, self.start, *tables, self.discount, is_cost)

    def _keyed(self, *keys: str) -> tuple[str, str]:
        """The next line's key, and what follows its colon or else the line after."""
        line = self.lines.require(f"'{keys[0]}:'")
        key, colon, rest = line.partition(":")
        if not colon or (key := " ".join(key.split())) not in keys:
            order = ", ".join(_HEADER)
            raise self.lines.fault(
                f"expected '{keys[0]}:', not {quoted(line)}; a file begins with {order}, in order"
            )
        return key, rest.strip() or self.lines.require(f"the rest of '{key}:'")

    def _header(self, key: str) -> str:
        return self._keyed(key)[1]

    def _by_agent(self, noun: str, agents: int) -> Iterator[Names]:
        yield self._names(self._header(f"{noun}s"), noun)
        for agent in range(1, agents):
            yield self._names(self.lines.require(f"the {noun}s of agent {agent + 1}"), noun)

    def _names(self, text: str, noun: str, most: int = MAX_NAMES) -> Names:
        words = text.split(maxsplit=most)
        is_count = len(words) == 1 and words[0].isascii() and words[0].isdigit()
        count = int(words[0].lstrip("0")[:18] or 0) if is_count else len(words)
        if not 1 <= count <= most:
            raise self.lines.fault(
                f"the number of {noun}s must be from 1 to {most:,}; give a count in that range"
            )
        if is_count:
            return tuple(map(str, range(count)))
        if ":" in text:
            raise self.lines.fault(
                f"expected {noun}s, not {quoted(text)}; add the missing line of names or count"
            )
        seen = set()
        for word in words:
            if not _NAME.fullmatch(word):
                rule = "give one count, or names that start with a letter and hold letters, digits, - and _"
                raise self.lines.fault(f"{quoted(word)} cannot name {noun}s; {rule}")
            if word in seen:
                raise self.lines.fault(f"two {noun}s are called {quoted(word)}; rename one")
            seen.add(word)
        return tuple(words)

    def _check_size(self, entries: int) -> None:
        if entries > MAX_ENTRIES:
            limit = f"over the limit of {MAX_ENTRIES:,}"
            raise self.lines.fault(
                f"this needs a table of {entries:,} entries, {limit}; use a smaller problem"
            )

    def _start(self) -> Floats:
        key, text = self._keyed("start", "start include", "start exclude")
        states, words = self.states, text.split(maxsplit=MAX_NAMES)
        start = np.zeros(states.size)
        if key != "start":
            start[[states.place(word) for word in words]] = 1
            start = start if key == "start include" else 1 - start
            if not start.any():
                raise self.lines.fault("every state is excluded; leave one to start in")
        elif text == "uniform" and text not in states.names[0]:
            start[:] = 1
        elif _NAME.fullmatch(text) or (_WHOLE.fullmatch(text) and (states.size, text) != (1, "1")):
            start[states.place(text)] = 1
        else:
            start = self.lines.numbers(text, states.size, 0, 1)
            if abs(start.sum() - 1) > ROUNDING:
                raise self.lines.fault(
                    f"the start probabilities sum to {start.sum():.6g}; make them sum to 1"
                )
        return start / start.sum()

    def _entry(self, line: str) -> None:
        lines, number = self.lines, self.lines.number
        key, *fields = line.split(":", 6)
        if (key := key.strip()) not in _AXES or not fields:
            remedy = (
                "give it once, at the top"
                if key in _HEADER
                else "check the line, and the row or matrix above it"
            )
            raise lines.fault(f"expected T:, O: or R:, not {quoted(line)}; {remedy}")
        axes = self.axes[key]
        # The format lets a joint action go without its colon.
        data = fields.pop().strip() if len(fields) > 1 else ""
        if not len(axes) - 2 <= len(fields) <= len(axes):
            raise lines.fault(f"wrong number of colons; write {key}: {' : '.join(_AXES[key])} : number")
        index: Index = ()
        covered = 1
        for axis, field in zip(axes, fields, strict=False):
            selected, count = axis.select(field)
            index, covered = index + selected, covered * count
        block = axes[len(fields) :]
        values = self._block(key, block, data or lines.require(f"the numbers of this {key}:"))
        if key == "R":
            covered = self._widen_rewards(index)
        else:
            covered *= math.prod(axis.size for axis in block)
            self.set_by[key][index[: self.set_by[key].ndim]] = number
        self.writes += covered
        if self.writes > MAX_WRITES:
            raise lines.fault(
                f"the lines so far set over {MAX_WRITES:,} entries, the limit; overwrite less with *"
            )
        self.tables[key][index] = values

    def _block(self, key: str, block: tuple[_Axis, ...], text: str) -> Floats | float:
        lowest, highest = (-MAX_REWARD, MAX_REWARD) if key == "R" else (0, 1)
        if not block:
            return self.lines.number_in(text, lowest, highest)
        if text == "uniform" and key != "R":
            return 1 / block[-1].size
        if text == "identity" and key == "T" and len(block) == 2:
            return np.eye(block[0].size)
        shape = sum((axis.shape for axis in block), ())
        return self.lines.numbers(text, math.prod(shape), lowest, highest).reshape(shape)

    def _widen_rewards(self, index: Index) -> int:
        """Give the table the axes that a line tells apart. Return how many entries the line sets."""
        table, after = self.tables["R"], len(self.actions.shape) + 1
        by_sight = len(index) < table.ndim or index[after + 1 :] != (_ALL,) * len(self.sights.shape)
        shape = table.shape
        if by_sight:
            shape = (*shape[:after], self.states.size, *self.sights.shape)
        elif index[after] is not _ALL:
            shape = (*shape[:after], self.states.size, *shape[after + 1 :])
        if shape != table.shape:
            self._check_size(math.prod(shape))
            self.tables["R"] = np.broadcast_to(table, shape).copy()
        return self.tables["R"][index].size

    def _probabilities(self, key: str) -> Floats:
        table = self.tables[key].reshape(self.actions.size, self.states.size, -1)
        sums = table.sum(axis=2)
        wrong = abs(sums - 1) > ROUNDING
        if wrong.any():
            action, state = divmod(int(wrong.argmax()), self.states.size)
            row = (
                f"{key} for action {self.actions.name(action)} and {_AXES[key][1]} {self.states.name(state)}"
            )
            if number := int(self.set_by[key].flat[wrong.argmax()]):
                total = f"sums to {sums[action, state]:.6g}"
                raise self.lines.fault(f"{row}, last set here, {total}; make it sum to 1", number)
            raise self.lines.fault(f"the file ends, but {row} is not given; add it")
        table /= sums[:, :, None]
        return table
