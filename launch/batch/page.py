"""Putting a page together. Whatever is not `Markup` is shown as text."""

from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

from ..analysis.output import replacing

REPORT = "report.html"
_SIGNATURE = "<!doctype html>\n<!-- An Aftershock report"
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_STYLE = """
body { font: 15px/1.45 system-ui, sans-serif; color: #1d232a; background: #fff; max-width: 1100px;
  margin: 2em auto; padding: 0 1em }
h2 { margin: 1.8em 0 .4em } p { max-width: 75ch; color: #444d56 } a { color: #0b62a4 }
h1, figcaption, li { overflow-wrap: anywhere }
.scroll { overflow-x: auto; margin: .8em 0 } table { border-collapse: collapse }
th, td { padding: .25em .7em; border-bottom: 1px solid #dde2e7; text-align: left; vertical-align: top;
  font-variant-numeric: tabular-nums }
td:has(small) { white-space: nowrap }
.warning { background: #fff4dd; border-left: 4px solid #d98e04; padding: .6em 1em; color: inherit }
figure { display: inline-block; vertical-align: top; width: 520px; max-width: 100%;
  margin: .8em 1.2em .8em 0 }
figcaption { font-weight: 600 } figure ul { list-style: none; padding: 0; margin: 0; font-size: 14px }
svg { width: 100%; font-size: 12px } svg text { fill: #444d56 }
small { color: #66707a; white-space: nowrap }
"""


class Markup(str):
    pass


def joined(parts: Iterable[object]) -> Markup:
    return Markup("".join(part if isinstance(part, Markup) else escape(str(part)) for part in parts))


def tag(name: str, *children: object, **attributes: object) -> Markup:
    """An attribute's underscores become hyphens, and a last one is dropped."""
    given = ""
    for key, value in attributes.items():
        text = f"{value:.1f}" if isinstance(value, float) else str(value)
        given += f' {key.rstrip("_").replace("_", "-")}="{escape(text)}"'
    return Markup(f"<{name}{given}>{joined(children)}</{name}>")


def table(headings: Sequence[str], rows: Iterable[Iterable[object]]) -> Markup:
    head = tag("tr", *(tag("th", heading) for heading in headings))
    body = (tag("tr", *(tag("td", "" if cell is None else cell) for cell in row)) for row in rows)
    return tag("div", tag("table", head, *body), class_="scroll")


def write_page(folder: Path, title: str, parts: Iterable[Markup]) -> None:
    head = (
        '<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        f"{tag('title', title)}<style>{_STYLE}</style>"
    )
    with replacing(folder / REPORT, _SIGNATURE.encode()) as file:
        file.write(f"{_SIGNATURE} -->\n{head}\n{tag('body', tag('h1', title), *parts)}</html>\n".encode())
