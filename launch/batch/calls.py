"""Calling a function of Aftershock's on the workers. Its annotations say how to read what goes and comes."""

import inspect
import io
import traceback
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, wait
from importlib import import_module
from typing import Any, TypeVar

import numpy as np
from msgspec import msgpack

from ...protocol.errors import InputError
from .digests import digest, release
from .jobs import Call, Reply
from .pools import Pool

A = TypeVar("A")
R = TypeVar("R")

_LOOK_UP_S = 0.2


def call_each(pool: Pool, function: Callable[[A], R], arguments: Iterable[A]) -> Iterator[R]:
    """The results, in the order of the arguments. These are drawn only as the pool has room for them."""
    stamp = release(), _source(function), function.__module__, function.__name__
    returns = inspect.signature(function, eval_str=True).return_annotation
    under_way: deque[Future[Callable[[], Reply]]] = deque()

    def first_result() -> R:
        while not wait([under_way[0]], _LOOK_UP_S).done:
            # This is what notices that a cluster has gone.
            pool.room(0)
        reply = under_way.popleft().result()()
        if problem := reply.fatal or reply.ending.problem:
            raise InputError(f"{function.__name__}: {problem}\n{reply.log.decode(errors='replace')}".strip())
        return _unpack(reply.returned, returns)

    for argument in arguments:
        under_way.append(Future())
        pool.submit(msgpack.encode(Call(*stamp, _pack(argument))), None, under_way[-1].set_result)
        while under_way and (under_way[0].done() or len(under_way) >= pool.room(0)):
            yield first_result()
    while under_way:
        yield first_result()


def answer(call: Call) -> bytes:
    """The worker's end."""
    try:
        function = getattr(import_module(call.module), call.function)
        if _source(function) != call.source:
            raise InputError(f"the worker's {call.module} differs from yours; install the same everywhere")
        (parameter,) = inspect.signature(function, eval_str=True).parameters.values()
        return _pack(function(_unpack(call.argument, parameter.annotation)))
    except (InputError, OSError):
        raise
    except Exception:
        raise InputError(f"the call failed\n{traceback.format_exc()}") from None


def _source(function: Callable[..., Any]) -> str:
    return digest(inspect.getsource(import_module(function.__module__)))


def _pack(value: object) -> bytes:
    return msgpack.encode(value, enc_hook=_pack_numpy)


def _pack_numpy(value: object) -> object:
    if isinstance(value, np.generic):
        return value.item()
    if not isinstance(value, np.ndarray):
        raise NotImplementedError(f"a {type(value).__name__} cannot go to or from a worker")
    np.save(file := io.BytesIO(), value, allow_pickle=False)
    return file.getvalue()


def _unpack(data: bytes, kind: Any) -> Any:
    return msgpack.decode(data, type=kind, dec_hook=lambda _, array: np.load(io.BytesIO(array)))
