"""Reading XML as a stream, in bounded memory, with faults named by file and line."""

import re
from collections.abc import Callable, Collection, Iterator
from functools import partial
from itertools import filterfalse
from pathlib import Path
from typing import Any, BinaryIO

from lxml import etree

from ..protocol.errors import InputError
from ..protocol.files import MEGABYTE, opened

MAX_ITEM_BYTES = 4 * MEGABYTE
"""From the end of one item to the end of the next. So much at most is ever held as a tree."""
_CHUNK_BYTES = 2**16
_REMEDIES = {
    r"[Ee]ncoding|UTF-8|Blank needed here, line 1,": "save it in the encoding that its first line declares",
    r"declaration allowed only at the start": "remove all that stands before <?xml, blank lines too",
    r"Namespace prefix": "declare that prefix on the root element, with xmlns:PREFIX=",
    r"Start tag expected|Document is empty|no element found": "this is not XML; check the file",
    r"": "mend the XML there or, if the file was cut short, copy it again",
}


def local_name(tag: str) -> str:
    return tag.rpartition("}")[2]


def xml_elements(
    path: Path,
    limit_bytes: int,
    tags: Collection[str] | None,
    check_root: Callable[[str], None],
    passed_over: Callable[[Any], None] = lambda _: None,
) -> Iterator[Any]:
    """Each whole element with one of the tags, or each but the root. It is emptied after its turn.

    `passed_over` is shown every other element that stands outside those.
    """
    with opened(path, limit_bytes) as file:
        try:
            check_root(_root_tag(path, file))
            file.seek(0)
            yield from _items(path, file, tags, passed_over)
        except etree.XMLSyntaxError as error:
            cause = " ".join(str(error.msg).split())
            remedy = next(text for pattern, text in _REMEDIES.items() if re.search(pattern, cause))
            raise InputError(f"{path}: {cause:.200}; {remedy}") from None


def _parser(event: str, tags: Collection[str] | None = None) -> Any:
    quiet = {"remove_blank_text": True, "remove_comments": True, "remove_pis": True}
    return etree.XMLPullParser([event], tag=tags and list(tags), resolve_entities=False, **quiet)


def _root_tag(path: Path, file: BinaryIO) -> str:
    """Read no further than the root's start, so that a large file of the wrong kind is refused at once."""
    parser = _parser("start")
    # In small bites, to see the root before any fault that follows it.
    for bite in iter(partial(file.read, 64), b""):
        try:
            parser.feed(bite)
        except etree.XMLSyntaxError as error:
            if re.search("amplification|entity.*loop", str(error)):
                raise _doctype(path) from None
            raise
        for _, root in parser.read_events():
            if root.getroottree().docinfo.doctype:
                raise _doctype(path)
            return str(root.tag)
        if file.tell() > MEGABYTE:
            raise InputError(f"{path}: no element starts in its first megabyte; remove what stands before")
    return str(parser.close().tag)


def _doctype(path: Path) -> InputError:
    return InputError(f"{path}: a DOCTYPE, with its entities, is not accepted; remove it")


def _items(
    path: Path, file: BinaryIO, tags: Collection[str] | None, passed_over: Callable[[Any], None]
) -> Iterator[Any]:
    parser, last_item_at, root = _parser("end", tags), 0, None

    def is_item(element: Any) -> bool:
        return tags is not None and (element.tag in tags or f"{{*}}{local_name(element.tag)}" in tags)

    def show(element: Any) -> None:
        if tags is not None and not is_item(element):
            for inner in filterfalse(is_item, element.iter()):
                passed_over(inner)

    while True:
        chunk, fault = file.read(_CHUNK_BYTES), None
        try:
            if chunk:
                parser.feed(chunk)
            else:
                root = parser.close()
        except etree.XMLSyntaxError as error:
            fault = error
        for _, element in parser.read_events():
            if element.getparent() is not None:
                root = element.getroottree().getroot() if root is None else root
                yield element
                element.clear(keep_tail=True)
                last_item_at = file.tell()
        if fault:
            raise fault
        if not chunk:
            break
        if file.tell() - last_item_at > MAX_ITEM_BYTES:
            problem = f"over {MAX_ITEM_BYTES // MEGABYTE} MB pass without the end of an item"
            raise InputError(f"{path}, near byte {last_item_at}: {problem}; split or remove what is there")
        # All but the last child, at each level down to the item being read, are done with.
        parent = root
        while parent is not None and len(parent) and (parent is root or not is_item(parent)):
            for child in parent[:-1]:
                show(child)
            del parent[:-1]
            parent = parent[-1]
    for child in () if root is None else root:
        show(child)
