"""What report.html says, for a tournament and for a sweep."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import cycle
from pathlib import Path
from statistics import fmean

from .charts import COLOURS, curve_chart, interval_chart
from .curves import Curve, label
from .jobs import REPLAY
from .page import Markup, joined, table, tag, write_page
from .results import RESULTS, Row, fullest
from .standings import Comparison, Standings
from .statistics import Estimate, estimate

MOST_CHARTS = 60
MOST_ROWS = 2_000


def write_tournament_report(
    folder: Path, title: str, rows: Sequence[Row], standings: Standings, think_time_s: float
) -> None:
    places, scenarios = standings.table, list(standings.table[0].score_by_scenario)
    overall = [pair for pair in standings.comparisons if pair.scenario is None]
    parts = [
        *_opening(rows, f" Agents had {think_time_s:g} s to think."),
        tag("h2", "Standings"),
        tag("p", "By the league's points, then by summed score. Intervals are 95%, over seeds."),
        table(
            ["Rank", "Team", "Points", "Summed score", "Points a match", "Lead could be luck over"],
            (
                [
                    s.rank,
                    s.team,
                    s.points,
                    f"{s.score:.3f}",
                    _interval(s.points_per_match),
                    unsure(s.team, overall),
                ]
                for s in places
            ),
        ),
        interval_chart("Points a match", {s.team: s.points_per_match for s in places}),
        *(
            interval_chart(f"Score on {name}", {s.team: s.score_by_scenario[name] for s in places})
            for name in scenarios[:MOST_CHARTS]
        ),
        tag("h2", "Which differences could be luck"),
        tag(
            "p",
            "Teams met the same quakes, so each pair is compared seed by seed. That can tell apart teams "
            "whose own intervals overlap. A lead could be luck if p, adjusted for the number of pairs, is "
            "above 0.05.",
        ),
        table(
            ["In", "Team", "Over", "Lead", "p", "Verdict"],
            map(_comparison, standings.comparisons[:MOST_ROWS]),
        ),
        *_matches(folder, rows),
    ]
    write_page(folder, title, parts)


def unsure(team: str, comparisons: Sequence[Comparison]) -> str:
    """Those below the team in the table whom it has not surely beaten."""
    return ", ".join(
        c.other for c in comparisons if c.team == team and c.scenario is None and c.could_be_luck
    )


def write_sweep_report(
    folder: Path, title: str, rows: Sequence[Row], cells: int, curves: Sequence[Curve]
) -> None:
    """The rows go seed by seed, with `cells` of them for each."""
    charts: defaultdict[str, defaultdict[str, list[Curve]]] = defaultdict(lambda: defaultdict(list))
    for curve in curves:
        charts[curve.setting][curve.conditions].append(curve)
    colours = dict(zip(dict.fromkeys(curve.side for curve in curves), cycle(COLOURS)))
    parts = list(_opening(rows, ""))
    if any(curve.verdict for curve in curves):
        explanation = (
            "What talking gains is the lead of a strategy on the ideal channel over the silent team. A band "
            "is the 95% interval of a curve's lead over that floor, seed by seed: where it holds the floor, "
            "the lead could be luck."
        )
        parts.append(tag("p", explanation))
    elif curves:
        parts.append(tag("p", "A band is the 95% interval of the mean score over seeds."))
    for setting, by_conditions in charts.items():
        parts.append(tag("h2", setting))
        parts += [curve_chart(group, colours) for group in list(by_conditions.values())[:MOST_CHARTS]]
        if len(by_conditions) > MOST_CHARTS:
            parts.append(
                tag("p", f"These are {MOST_CHARTS} of {len(by_conditions)} charts. --json gives all.")
            )
    groups = [rows[cell::cells] for cell in range(min(cells, MOST_ROWS))]
    if not curves:
        means = {_name(group[0]): estimate([row.stored.ending.score for row in group]) for group in groups}
        parts.append(interval_chart("Score", means))
    measures = list(fullest(rows).stored.ending.measures)
    parts += [
        tag("h2", "Means over seeds"),
        *_cut(cells),
        table(
            ["team", "scenario", *rows[0].extra, "score", *measures],
            ([*_conditions(group[0]), *_means(group, measures)] for group in groups),
        ),
        *_matches(folder, rows),
    ]
    write_page(folder, title, parts)


def _opening(rows: Sequence[Row], more: str) -> Iterator[Markup]:
    seeds, release = len({row.seed for row in rows}), rows[0].stored.versions["aftershock"]
    summary = f"Matches: {len(rows)}. Seeds: {seeds}. Aftershock {release}.{more} Every figure is in "
    yield tag("p", summary, tag("a", RESULTS, href=RESULTS), ".")
    for warning in warnings(rows):
        yield tag("p", warning, class_="warning")


def warnings(rows: Sequence[Row]) -> Iterator[str]:
    for what, troubled in (
        ("did not reach the last cycle, and so score 0", [row for row in rows if row.stored.ending.problem]),
        ("had missed turns", [row for row in rows if row.stored.ending.missed_by_cause]),
    ):
        if troubled:
            teams = ", ".join(dict.fromkeys(row.team for row in troubled))
            yield f"{len(troubled)} of {len(rows)} matches {what}: {teams}"


def _interval(found: Estimate) -> Markup:
    bounds = "" if found.low is None else f"{found.low:.3f} to {found.high:.3f}"
    return joined([f"{found.mean:.3f} ", tag("small", bounds)])


def _comparison(pair: Comparison) -> list[object]:
    what = "% of each map's best score" if pair.scenario is None else f"score on {pair.scenario}"
    verdict = "could be luck" if pair.could_be_luck else "unlikely to be luck"
    return [what, pair.team, pair.other, _interval(pair.lead), f"{pair.p_value:.2g}", verdict]


def _conditions(row: Row) -> list[str]:
    return [row.team, row.scenario, *("" if value is None else label(value) for value in row.extra.values())]


def _name(row: Row) -> str:
    side = "+".join(filter(None, [row.team, str(row.extra["strategy"])]))
    return (
        f"{side} on {row.scenario}"
        if row.extra["kind"] == "swept"
        else f"{row.extra['kind']} of {side} on {row.scenario}"
    )


def _means(group: Sequence[Row], measures: Sequence[str]) -> Iterator[object]:
    yield _interval(estimate([row.stored.ending.score for row in group]))
    for name in measures:
        known = [value for row in group if (value := row.stored.ending.measures.get(name)) is not None]
        yield f"{float(f'{fmean(known):.4g}'):.10g}" if known else None


def _cut(rows: int) -> list[Markup]:
    return [tag("p", f"These are the first {MOST_ROWS} of {rows}.")] if rows > MOST_ROWS else []


def _matches(folder: Path, rows: Sequence[Row]) -> Iterator[Markup]:
    def line(row: Row) -> list[object]:
        stored, ending = row.stored, row.stored.ending
        replay = stored.path_of(REPLAY)
        links = {
            "replay": (folder / replay).exists() and replay,
            "recording": stored.recording,
            "log": stored.log,
        }
        missed = ", ".join(f"{number} {cause}" for cause, number in ending.missed_by_cause.items())
        trouble = ending.problem or (missed and f"missed turns: {missed}")
        files = joined(Markup(f"{tag('a', name, href=path)} ") for name, path in links.items() if path)
        return [*_conditions(row), row.seed, f"{ending.score:.3f}", trouble, files]

    yield tag("h2", "Matches")
    yield tag("p", "To replay any recording, run ", tag("code", "aftershock view RECORDING"), ".")
    yield from _cut(len(rows))
    yield table(
        ["team", "scenario", *rows[0].extra, "seed", "score", "trouble", "files"], map(line, rows[:MOST_ROWS])
    )
