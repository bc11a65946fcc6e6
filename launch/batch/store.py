"""A folder of results. Each match is a folder of its own, which appears whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from ...kernel.recording import prepare_folder
from ...protocol.errors import InputError
from .code import STORE_MARK
from .jobs import LOG, RECORDING, Ending, Job, Reply
from .locks import try_lock

T = TypeVar("T")

FORMAT, FORMAT_VERSION = "aftershock-batch", 1
SEED_BITS = 128
_RESULT = "result.json"


class _Mark(Struct, frozen=True):
    format: str
    version: int


class Stored(Struct, frozen=True):
    """What a result.json holds, but for the rules."""

    id: str
    ending: Ending
    versions: dict[str, str]
    files: tuple[str, ...]

    def path_of(self, name: str) -> str:
        """From the store's folder."""
        return f"matches/{self.id}/{name}"

    @property
    def result(self) -> str:
        return self.path_of(_RESULT)

    @property
    def recording(self) -> str | None:
        return self.path_of(RECORDING) if RECORDING in self.files else None

    @property
    def log(self) -> str | None:
        return self.path_of(LOG) if LOG in self.files else None


class Store:
    def __init__(self, folder: Path, held: ExitStack) -> None:
        """The folder is this process's alone for as long as `held` is open."""
        self.folder = folder
        self._matches, self._partial = folder / "matches", folder / ".aftershock-partial"
        prepare_folder(folder)
        with self._writing():
            if not try_lock(folder / ".aftershock-lock", held):
                raise InputError(
                    f"{folder}: another runner is using this folder; let it end, or choose another"
                )
            mark = self._read(folder / STORE_MARK, _Mark, "choose another folder")
            if mark not in (None, _Mark(FORMAT, FORMAT_VERSION)):
                raise InputError(
                    f"{folder / STORE_MARK}: this release reads only {FORMAT} {FORMAT_VERSION}; "
                    "upgrade Aftershock, or choose another folder"
                )
            if mark is None:
                for name in ("seeds.json", "results.csv", "report.html"):
                    if (folder / name).exists():
                        raise InputError(
                            f"{folder / name}: the runner did not write this; choose another folder"
                        )
            shutil.rmtree(self._partial, ignore_errors=True)
            self._partial.mkdir()
            if mark is None:
                self._replace(STORE_MARK, _Mark(FORMAT, FORMAT_VERSION))
            self._matches.mkdir(exist_ok=True)

    def secret_seeds(self, number: int) -> list[int]:
        """Drawn once. Asking for more keeps the earlier ones."""
        seeds = self._read(self.folder / "seeds.json", list[str], "restore it from results.csv") or []
        if len(seeds) < number:
            seeds += [str(secrets.randbits(SEED_BITS)) for _ in range(number - len(seeds))]
            with self._writing():
                self._replace("seeds.json", seeds)
        return [int(seed) for seed in seeds[:number]]

    def get(self, identity: str) -> Stored | None:
        return self._read(self._matches / identity / _RESULT, Stored, "remove its folder to play it again")

    def others(self, identities: set[str]) -> int:
        """How many results are here besides these."""
        return len(set(os.listdir(self._matches)) - identities)

    def put(self, identity: str, job: Job, reply: Reply) -> Stored:
        files = {name: data for name, data in ((RECORDING, reply.recording), (LOG, reply.log)) if data}
        stored = Stored(identity, reply.ending, reply.versions or {"aftershock": job.release}, tuple(files))
        played = {
            "team": job.team,
            "start": job.start,
            "scenario": job.scenario.name,
            "seed": job.scenario.seed_text,
            "think_time_s": job.think_time_s,
        }
        files[_RESULT] = msgspec.json.encode(
            played | msgspec.structs.asdict(stored) | {"rules": job.scenario.rules}
        )
        with self._writing():
            (partial := self._partial / identity).mkdir()
            for name, data in files.items():
                _write_through(partial / name, data)
            if (place := self._matches / identity).exists():
                earlier = (self._matches / f"{identity}-earlier-{number}" for number in count(1))
                place.rename(next(path for path in earlier if not path.exists()))
            partial.rename(place)
        return stored

    def _replace(self, name: str, value: object) -> None:
        _write_through(self._partial / name, msgspec.json.encode(value))
        (self._partial / name).replace(self.folder / name)

    def _read(self, path: Path, kind: type[T], remedy: str) -> T | None:
        try:
            return msgspec.json.decode(path.read_bytes(), type=kind)
        except FileNotFoundError:
            return None
        except (OSError, msgspec.DecodeError) as error:
            raise InputError(f"{path}: this cannot be read ({error}); {remedy}") from None

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            remedy = "make room or mend its permissions, and run the command again"
            raise InputError(f"{self.folder}: cannot write here ({error.strerror}); {remedy}") from error


def _write_through(path: Path, data: bytes) -> None:
    """On the disk before it is renamed, so that a power cut leaves no empty result."""
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
