"""Rewrite protocol.md's tables and protocol.schema.json from the message types and their docstrings."""

import ast
import inspect
import json
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from types import ModuleType
from typing import get_args, get_origin

import msgspec
from msgspec import inspect as types

from aftershock.kernel.doors import router
from aftershock.kernel.doors.turns import MAX_REFUSALS
from aftershock.protocol import messages
from aftershock.protocol.actions import Action
from aftershock.protocol.messages import FromAgent, FromKernel, Reason
from aftershock.protocol.rules import Rules

PAGE = Path(__file__).with_name("protocol.md")
SCHEMA = Path(__file__).with_name("protocol.schema.json")
PLAIN = {
    types.IntType: "int",
    types.FloatType: "float",
    types.BoolType: "bool",
    types.StrType: "str",
    types.BytesType: "bin",
    types.NoneType: "nil",
    types.AnyType: "T",
}
UNITS = {
    "1/mm": ("_per_mm",),
    "energy/m³": ("energy_per_m3",),
    "energy/m³/°C": ("capacity_per_m3",),
    "mm": ("_mm",),
    "m²": ("_m2",),
    "m": ("_m",),
    "°C": ("_c",),
    "ms": ("_ms",),
    "bytes": ("_bytes",),
    "bytes/cycle": ("bandwidth",),
    "1/cycle": ("_per_cycle",),
    "cycles": ("cycle", "cycles", "buriedness", "delay", "jitter"),
    "hit points": ("hp", "hp_precision"),
    "hit points/cycle": ("damage", "damage_precision"),
    "water/cycle": ("_refill", "hose_limit"),
    "water": ("tank",),
}
"""By how a field's name ends."""
INT32 = (-(2**31), 2**31 - 1)


def docstrings(owner: type | ModuleType) -> dict[str, str]:
    """By name, the text under each assignment."""
    tree = ast.parse(inspect.getsource(owner))
    body = tree.body[0].body if isinstance(owner, type) else tree.body
    return {
        ast.unparse(node.target if isinstance(node, ast.AnnAssign) else node.targets[0]): text.value.value
        for node, text in pairwise(body)
        if isinstance(node, ast.Assign | ast.AnnAssign) and isinstance(text, ast.Expr)
    }


def meanings(kind: type) -> dict[str, str]:
    own = [base for base in reversed(kind.__mro__) if base.__module__.startswith("aftershock")]
    found = {name: text for base in own for name, text in docstrings(base).items()}
    return {"y_mm": "With `x_mm`.", **found}


def bare(info: types.StructType) -> type:
    return get_origin(info.cls) or info.cls


def reachable(*roots: object) -> list[type]:
    """Every struct, each before those that it holds."""
    found: dict[type, None] = {}

    def visit(info: object) -> None:
        if isinstance(info, types.StructType):
            found.setdefault(bare(info))
            parts = [field.type for field in info.fields]
        else:
            parts = [*getattr(info, "types", ()), *getattr(info, "item_types", ())]
            parts += [info.item_type] if hasattr(info, "item_type") else []
        for part in parts:
            visit(part)

    for root in roots:
        visit(types.type_info(root))
    return list(found)


def describe(info: types.Type) -> str:
    match info:
        case types.UnionType():
            if {getattr(option, "cls", None) for option in info.types} >= set(get_args(Action)):
                return "an [action](#actions) or nil"
            return " or ".join(map(describe, info.types))
        case types.StructType():
            name, inner = bare(info).__name__, get_args(info.cls)
            return f"[{name}](#{name.lower()})" + (f" of {describe(info.fields[0].type)}" if inner else "")
        case types.EnumType() if info.cls is Reason:
            return "a [reason](#refusals)"
        case types.EnumType():
            return ", ".join(f"`{member.value}`" for member in info.cls)
        case types.LiteralType():
            return ", ".join(f"`{value}`" for value in info.values)
        case types.TupleType():
            return f"[{', '.join(map(describe, info.item_types))}]"
        case types.VarTupleType():
            most = f"up to {info.max_length:,} " if info.max_length else ""
            return f"array of {most}({describe(info.item_type)})"
        case types.StrType() if info.max_length:
            return f"str of up to {info.max_length} characters"
        case types.IntType() if (info.ge, info.le) == INT32:
            return "int32"
        case types.IntType() if (info.ge, info.le) == (0, INT32[1]):
            return "int32 ≥ 0"
        case types.FloatType() if info.le == 1:
            return "float, 0 to 1"
    return PLAIN[type(info)]


def if_absent(kind: type, field: types.Field) -> str:
    """The kernel leaves defaults out only where the struct says so; an agent may always."""
    if field.required or not (kind.__struct_config__.omit_defaults or kind in reachable(FromAgent)):
        return ""
    return f"`{msgspec.json.encode(field.default).decode()}`".replace("null", "nil")


def table(heads: tuple[str, ...], rows: list[tuple[str, ...]]) -> str:
    lines = [heads, ("---",) * len(heads), *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def section(kind: type) -> Iterator[str]:
    tag, told = kind.__struct_config__.tag, meanings(kind)
    yield f"### {kind.__name__}"
    if words := " ".join(filter(None, (tag and f"`type` is `{tag}`.", kind.__doc__))):
        yield " ".join(words.split())
    fields = types.type_info(kind).fields
    if getattr(kind, "__parameters__", ()):
        yield f"A map with one value under each of {', '.join(f'`{field.name}`' for field in fields)}."
    elif fields:
        rows = []
        for field in fields:
            if field.name not in told:
                raise SystemExit(f"{kind.__name__}.{field.name} has no docstring; say what it means")
            unit = next((unit for unit, endings in UNITS.items() if field.name.endswith(endings)), "")
            cells = describe(field.type), unit, if_absent(kind, field), told[field.name]
            rows.append((f"`{field.name}`", *cells))
        yield table(("Key", "Type", "Unit", "If absent", "Meaning"), rows)


def blocks() -> dict[str, str]:
    groups = {
        "from-agent": list(get_args(FromAgent)),
        "actions": list(get_args(Action)),
        "from-kernel": list(get_args(FromKernel)),
        "rules": reachable(Rules),
    }
    placed = {kind for group in groups.values() for kind in group}
    groups["parts"] = [kind for kind in reachable(FromKernel, FromAgent) if kind not in placed]
    made = {name: "\n\n".join(p for kind in group for p in section(kind)) for name, group in groups.items()}
    reasons = docstrings(Reason)
    made["refusals"] = table(("Reason", "Meaning"), [(f"`{r.value}`", reasons[r.name]) for r in Reason])
    made["version"] = f"This page describes version **{messages.VERSION}**."
    made["limits"] = table(("Limit", "Value"), limits())
    return made


def limits() -> list[tuple[str, str]]:
    return [
        ("A frame from an agent in its seat", f"{messages.MAX_FRAME_BYTES:,} bytes"),
        ("A frame from a connection with no seat", f"{router.MAX_SEATLESS_FRAME_BYTES:,} bytes"),
        (
            "Frames that are read at once",
            f"{router.FRAMES_AT_ONCE} for each percept, and in each {router.RENEWAL_S} s; more must wait",
        ),
        (
            "Frames that are kept for an agent that does not read",
            f"{router.QUEUED_FRAMES}, beyond the sockets' buffers",
        ),
        ("Refusals of one seat's answers in one cycle", f"{MAX_REFUSALS}; more are not told"),
        ("A frame from the kernel", "No limit: a briefing holds the whole city"),
    ]


def page() -> str:
    text = PAGE.read_text(encoding="utf-8")
    for name, block in blocks().items():
        before, opening, rest = text.partition(f"<!-- generated: {name} -->\n")
        if not opening:
            raise SystemExit(f"{PAGE} has no place for '{name}'; add its two marks")
        text = f"{before}{opening}{block}\n{rest[rest.index('<!-- end -->') :]}"
    return text


def schema() -> str:
    (from_agent, from_kernel), parts = msgspec.json.schema_components([FromAgent, FromKernel])
    for kind in reachable(FromKernel, FromAgent):
        for name, field in parts.get(kind.__name__, {}).get("properties", {}).items():
            if name != "type":
                field["description"] = meanings(kind)[name]
            # The tables say what an absent key means; the rules' own defaults are never on the wire.
            if kind in reachable(Rules):
                field.pop("default", None)
    whole = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Aftershock protocol, version {messages.VERSION}",
        "description": "A message as JSON would hold it. A base64 string here is a bin in MessagePack.",
        "anyOf": [{"$ref": "#/$defs/FromAgent"}, {"$ref": "#/$defs/FromKernel"}],
        "$defs": {"FromAgent": from_agent, "FromKernel": from_kernel, **parts},
    }
    return json.dumps(whole, indent=1, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
    SCHEMA.write_text(schema(), encoding="utf-8")
