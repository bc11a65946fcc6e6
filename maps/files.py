"""Reading XML as a stream, with faults named by file and line."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from lxml import etree

from ..protocol.errors import InputError
from ..protocol.files import opened


def xml_elements(
    path: Path, limit_bytes: int, tags: Sequence[str], check_root: Callable[[str], None]
) -> Iterator[Any]:
    """Each whole element with one of the tags. It is emptied after its turn, to keep memory low."""

    def check(root: Any) -> None:
        if root.getroottree().docinfo.doctype:
            raise InputError(f"{path}: a DOCTYPE, with its entities, is not accepted; remove it")
        check_root(root.tag)

    with opened(path, limit_bytes) as file:
        parser = etree.iterparse(
            file, tag=tags, resolve_entities=False, remove_blank_text=True, remove_comments=True
        )
        try:
            for count, (_, element) in enumerate(parser):
                if count == 0:
                    check(element.getroottree().getroot())
                yield element
                element.clear()
        except etree.XMLSyntaxError as error:
            remedy = "mend the XML there or, if the file was cut short, copy it again"
            raise InputError(f"{path}: {error.msg}; {remedy}") from None
        check(parser.root)
