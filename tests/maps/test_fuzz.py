"""Whatever is in a file, it is read or refused with an InputError; and a check finds what a match would."""

import re
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from aftershock.agents.registry import locate_team
from aftershock.launch.analysis.map_check import check_map
from aftershock.launch.batch.sweep import Sweep
from aftershock.launch.batch.tournament import Tournament
from aftershock.maps.load import load_blueprint
from aftershock.protocol.errors import InputError

CONFIG = """kernel.timesteps: 40
random.seed: ${seed:9}
!include more
gis.map.file: map.gml
gis.map.max-floor: 2
gis.map.floor-placement.random: true
gis.map.floor-placement.random.floor-rate.1: 1
gis.map.floor-placement.random.floor-rate.2: 0
collapse.wood.p-severe: 0.1
fire.tank.maximum: 5
resq-fire.water_capacity = 5
comms.channels.count: 1
comms.channels.0.type: radio
comms.channels.0.bandwidth: 64
comms.channels.0.noise.input.failure.use: yes
comms.channels.0.noise.input.failure.p +: 0.5
"""
SCENARIO = """map = "map"
name = "x"
rules = "league"
seed = 1
severity = 2
refuges = [101]
beds = [3]
civilians = 4
aftershocks = [{ cycle = 5, intensity = 0.5 }]
[set]
cycles = 9
comms.channels = [{ kind = "radio" }]
"radio.loss@2-5" = 0.5
construction.floor_weights = "1,2"
"""
TEAM = 'format = 1\nbase = "greedy"\n[parts]\nstrategy = "flood"\ndigging = { use = "nearest", crew = 2 }\n'
TOURNAMENT = """name = "x"
teams = ["idle", { team = "idle", name = "b" }]
scenarios = ["map"]
seeds = [1, "2"]
think_time = 1
replays = 1
[set]
cycles = 9
"""
SWEEP = TOURNAMENT + '[sweep]\nradio.loss = [0, 0.5]\nseverity = [1]\ncomms.model = ["channels"]\n'

TOKEN = re.compile(r'"[^"\n]*"|[\w.]+|\s+|.')
NUMBERS = ["0", "1", "-1", "2", "101", "0.5", "1e400", "nan", "inf", "2147483648", "9" * 30, "1_0"]
OTHERS = [
    "",
    "true",
    "[]",
    "{}",
    "[[1]]",
    "[nan, nan]",
    "{ a = 1 }",
    "1979-05-27",
    "\n",
    "#",
    "..",
    "~x",
    "²",
]
OTHERS += ['"\\u0000"', '"\\u0000.toml"', f'"{"x" * 300}.toml"', "${a}", "<a/>", "&#0;", "é", "voice", "none"]
JUNK = st.sampled_from([*NUMBERS, *OTHERS, *(f'"{text}"' for text in (*NUMBERS, "", "#1", "#107", "-", "."))])
EDITS = st.lists(st.tuples(st.integers(0, 9_999), JUNK | st.integers(0, 9_999)), min_size=1, max_size=3)
FUZZ = settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])


def damaged(text, edits):
    """Each edit replaces a word, or now and then any token, by junk or by another of the text's."""
    tokens = TOKEN.findall(text)
    words = [at for at, token in enumerate(tokens) if re.match(r'["\d]|\w+$', token) and token.strip()]
    values = [at for at in words if not re.match("[A-Za-z]", tokens[at])]
    for where, new in edits:
        places = (values, values, values, words, range(len(tokens)))[where % 5]
        tokens[places[where // 5 % len(places)]] = (
            new if isinstance(new, str) else tokens[places[new % len(places)]]
        )
    return "".join(tokens)


@pytest.fixture
def originals(folder):
    (folder / "config" / "more").mkdir()
    (folder / "config" / "kernel.cfg").write_text(CONFIG)
    (folder / "mine.toml").write_text(SCENARIO)
    return {path.name: (path, path.read_text()) for path in folder.rglob("*.*")}


@pytest.mark.parametrize("name", ["map.gml", "scenario.xml", "kernel.cfg", "mine.toml"])
@FUZZ
@given(edits=EDITS)
def test_a_check_finds_errors_exactly_when_a_match_is_refused(folder, originals, name, edits):
    path, text = originals[name]
    path.write_text(damaged(text, edits), encoding="utf-8")
    spec = str(path if name == "mine.toml" else folder)

    errors = [f.text for f in check_map(spec, None, {}, None).findings if f.level == "error"]

    if errors:
        with pytest.raises(InputError, match=re.escape(errors[0])):
            load_blueprint(spec)
    else:
        assert load_blueprint(spec).draw(1).city.areas


@pytest.mark.parametrize(
    ("read", "text"),
    [(lambda path: locate_team(str(path)), TEAM), (Tournament, TOURNAMENT), (Sweep, SWEEP)],
    ids=["team", "tournament", "sweep"],
)
def test_a_damaged_file_is_read_or_refused(folder, read, text):
    (path := folder / "file.toml").write_text(text)
    assert read(path)

    @FUZZ
    @given(EDITS)
    def survives(edits):
        path.write_text(damaged(text, edits), encoding="utf-8")
        with suppress(InputError):
            read(path)

    survives()
