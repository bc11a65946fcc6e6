"""Opening whatever holds a match: a recording, or a league log."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from .league.containers import is_league_log
from .recording import Recording


@contextmanager
def open_recording(path: Path | str) -> Iterator[Recording]:
    """A league log is converted on the way, into a file that is removed afterwards."""
    path = Path(path)
    if not is_league_log(path):
        with Recording(path) as recording:
            yield recording
        return
    from .league.convert import convert

    with TemporaryDirectory() as folder, Recording(convert(path, Path(folder))) as recording:
        recording.path = path
        yield recording
