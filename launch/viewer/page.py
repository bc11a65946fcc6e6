"""The page: one HTML file that holds its style, its scripts and the match."""

from base64 import b64encode
from hashlib import sha256
from html import escape
from importlib.resources import files
from pathlib import Path
from string import Template

from msgspec.json import encode

from ...kernel.opening import open_recording
from ..analysis.output import replacing
from .replay import Replay

_STATIC = files(__package__) / "static"
_SIGNATURE = b"<!doctype html>\n<!-- An Aftershock replay"


def read_replay(path: Path | str) -> Replay:
    with open_recording(path) as recording:
        replay = Replay(recording)
        replay.read()
    return replay


def write_html(path: Path | str, out: Path | str) -> str | None:
    """Write a recording's replay as one file. Returns what to tell the user if the match is not whole."""
    with replacing(Path(out), _SIGNATURE) as file:
        replay = read_replay(path)
        file.write(render(replay))
    return replay.notice


def render(replay: Replay) -> bytes:
    # Everything that a team wrote is packed, but for the title and the notice.
    match = encode({"opening": replay.opening, "batch": replay.batch(0)}).replace(b"<", rb"\u003c")
    page = Template((_STATIC / "page.html").read_text("utf-8")).substitute(
        title=escape(replay.title),
        # No text can hold its own hash, so nothing in the match can pass for one of our scripts.
        nonce=sha256(replay.title.encode() + match).hexdigest(),
        style=(_STATIC / "style.css").read_text("utf-8"),
        imports=encode({"imports": _modules()}).decode(),
        match=match.decode(),
    )
    return page.encode()


def _modules() -> dict[str, str]:
    """Each script as a data URL, under the name by which the others import it."""
    modules = {}
    for name in sorted(file.name for file in _STATIC.iterdir() if file.name.endswith(".js")):
        source = (_STATIC / name).read_bytes() + f"//# sourceURL={name}".encode()
        modules[name] = f"data:text/javascript;charset=utf-8;base64,{b64encode(source).decode()}"
    return modules
