"""Short names for contents."""

from hashlib import blake2b
from importlib.metadata import version
from pathlib import Path

from msgspec import msgpack

_DECIDE_RESULTS = ("protocol", "maps", "kernel", "agents")


def digest(*values: object) -> str:
    return blake2b(msgpack.encode(values), digest_size=10).hexdigest()


def release() -> str:
    """The version, with a digest of the simulator and the bundled teams, which change within one version."""
    root = Path(__file__).resolve().parents[2]
    sources = [
        path.read_text("utf-8") for name in _DECIDE_RESULTS for path in sorted((root / name).rglob("*.py"))
    ]
    return f"{version('aftershock')}+{digest(sources)[:10]}"
