"""A setting's value: reading it from text, and saying what a wrong one should have been."""

from contextlib import suppress
from typing import Any, get_origin

import msgspec
from msgspec import inspect

from .errors import SettingError
from .files import parse_toml

WORDS: dict[str, object] = {
    **dict.fromkeys(("true", "yes", "on"), True),
    **dict.fromkeys(("false", "no", "off"), False),
    **dict.fromkeys(("none", "unlimited"), None),
}


def bare(annotation: Any) -> Any:
    return annotation.__origin__ if hasattr(annotation, "__metadata__") else annotation


def _scalar(text: str) -> object:
    for number in (int, float):
        with suppress(ValueError):
            return number(text)
    return WORDS.get(text.lower(), text)


def _toml_value(text: str) -> object:
    (value,) = parse_toml(f"value = {text}").values()
    return value


def _from_text(text: str, annotation: Any) -> object:
    if text.startswith(("[", "{", '"', "'")):
        return _toml_value(text)
    if get_origin(bare(annotation)) is tuple:
        return [_scalar(item) for item in text.replace(",", " ").split()]
    return _scalar(text)


def read_value(key: str, value: object, annotation: Any) -> Any:
    try:
        read = _from_text(value.strip(), annotation) if isinstance(value, str) else value
        return msgspec.convert(read, annotation, strict=False)
    except (ValueError, msgspec.ValidationError, RecursionError) as error:
        detail = f" ({error})" if " - at `" in str(error) else ""
        wanted = _describe(inspect.type_info(annotation))
        raise SettingError(key, f"{value!r:.80} is not valid{detail}; give {wanted}") from None


def _describe(kind: inspect.Type) -> str:
    match kind:
        case inspect.IntType() | inspect.FloatType():
            noun = "a whole number" if isinstance(kind, inspect.IntType) else "a number"
            bounds = {"from": kind.ge, "above": kind.gt, "up to": kind.le, "below": kind.lt}
            return noun + "".join(f" {word} {at:.10g}" for word, at in bounds.items() if at is not None)
        case inspect.BoolType():
            return "true or false"
        case inspect.NoneType():
            return "none"
        case inspect.LiteralType():
            return f"one of {', '.join(map(str, kind.values))}"
        case inspect.EnumType():
            return f"one of {', '.join(member.value for member in kind.cls)}"
        case inspect.UnionType():
            return ", or ".join(map(_describe, kind.types))
        case inspect.VarTupleType():
            return f"a list, each item {_describe(kind.item_type)}"
        case inspect.TupleType():
            return f"a list of {len(kind.item_types)} whole numbers"
        case inspect.StructType():
            return f"a table of {', '.join(field.name for field in kind.fields)}"
    return "a value of the same type as the default"
