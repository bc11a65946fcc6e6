"""Rewriting `.osm` XML in the one form that osmium reads rightly.

Left to itself, osmium refuses a file without a version, revives what an editor has marked as deleted,
and cannot look up the negative ids of nodes that were never uploaded.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.sax.saxutils import quoteattr

from ...protocol.errors import InputError
from ..files import local_name, xml_elements
from .limits import MAX_FILE_BYTES
from .notes import Notes

_KINDS = ("node", "way", "relation")
_ID_LIMIT = 2**60
MAX_TAG_CHARACTERS = 255


def tidy_xml(path: Path, notes: Notes) -> Iterator[str]:
    def check_root(tag: str) -> None:
        if local_name(tag) != "osm":
            raise InputError(f"{path}: its root is '{tag:.60}', not 'osm'; give an OpenStreetMap extract")

    yield '<osm version="0.6">'
    tags = [f"{{*}}{name}" for name in (*_KINDS, "bounds", "remark")]
    for element in xml_elements(path, MAX_FILE_BYTES, tags, check_root):
        kind = local_name(element.tag)
        try:
            if kind == "remark":
                if "error" in (element.text or ""):
                    raise ValueError(
                        f"the download failed with '{element.text.strip():.120}'; fetch it again"
                    )
            elif kind == "bounds":
                if element.getparent().getparent() is None:
                    yield f"<bounds {_position(element, 'min')} {_position(element, 'max')}/>"
            elif element.get("action") == "delete" or element.get("visible") == "false":
                notes.dropped("objects that are marked as deleted", [f"{kind} {element.get('id')}"])
            else:
                yield from _object(kind, element)
        except ValueError as error:
            raise InputError(f"{path}, line {element.sourceline}, {kind}: {error}") from None
    yield "</osm>"


def _object(kind: str, element: Any) -> Iterator[str]:
    head = f'id="{_id(element, "id", kind)}" {_position(element) if kind == "node" else ""}'
    body = []
    for child in element.iterchildren("{*}nd", "{*}member", "{*}tag"):
        name = local_name(child.tag)
        if name == "tag":
            key, value = (quoteattr(child.get(part, "").strip()[:MAX_TAG_CHARACTERS]) for part in "kv")
            body.append(f"<tag k={key} v={value}/>")
        elif name == "nd" and kind == "way":
            body.append(f'<nd ref="{(node := _id(child, "ref", "node"))}"/>')
            # Overpass's `out geom` gives positions here, and no nodes.
            if child.get("lat") is not None:
                yield f'<node id="{node}" {_position(child)}/>'
        elif kind == "relation" and child.get("type") == "way":
            role = quoteattr(child.get("role", "")[:MAX_TAG_CHARACTERS])
            body.append(f'<member type="way" ref="{_id(child, "ref", "way")}" role={role}/>')
    yield f"<{kind} {head}>{''.join(body)}</{kind}>\n"


def _id(element: Any, name: str, kind: str) -> int:
    number = int(_number(element, name, int, _ID_LIMIT))
    return _ID_LIMIT - number if kind == "node" and number < 0 else number


def original_id(number: int) -> int:
    return _ID_LIMIT - number if number > _ID_LIMIT else number


def _position(element: Any, prefix: str = "") -> str:
    lat, lon = _number(element, f"{prefix}lat", float, 90), _number(element, f"{prefix}lon", float, 180)
    return f'{prefix}lat="{lat:.7f}" {prefix}lon="{lon:.7f}"'


def _number(element: Any, name: str, kind: type, most: int) -> float:
    text = element.get(name)
    try:
        if abs(value := kind(text)) <= most:
            return value
    except (TypeError, ValueError):
        pass
    wanted = "a whole number" if kind is int else f"degrees from -{most} to {most}, like 50.93"
    raise ValueError(f"""its {name} is {"missing" if text is None else f"'{text:.40}'"}; give {wanted}""")
