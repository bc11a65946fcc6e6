"""A share or a mean of nothing is not known."""


def ratio(part: float, whole: float) -> float | None:
    return part / whole if whole else None
