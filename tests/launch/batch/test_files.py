import pytest
from msgspec.structs import replace

from aftershock.kernel.recording import Recording
from aftershock.launch.batch.entrants import Home
from aftershock.launch.batch.plan import identities
from aftershock.launch.batch.references import ceiling_rules, floor_rules
from aftershock.launch.batch.sweep import Sweep
from aftershock.launch.batch.tournament import Tournament
from aftershock.launch.matches import Setup, run_match
from aftershock.maps.load import CITIES, load_blueprint
from aftershock.protocol.errors import InputError

TINY = 'scenarios = ["tiny"]\n'
GREEDY = TINY + 'teams = ["greedy"]\n'


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder / next(iter(files))


@pytest.mark.parametrize(
    ("kind", "text", "words"),
    [
        (Tournament, TINY, "key 'teams': it is missing"),
        (Tournament, GREEDY + "seed = 3", "did you mean 'seeds'"),
        (Tournament, GREEDY + "cycles = 3", r"move it under a line that says \[set\]"),
        (Tournament, GREEDY + "[set]\nseeds = 3", "move it above"),
        (Tournament, GREEDY + "seeds = [1, 1]", "'1' stands there 2 times"),
        (Tournament, GREEDY + "seeds = true", "key 'seeds'"),
        (Tournament, GREEDY + "think_time = nan", "give seconds"),
        (Tournament, TINY + 'teams = ["idle", "gredy"]', "entry 2: .*did you mean 'greedy'"),
        (Tournament, TINY + 'teams = ["idle", "idle"]', "its own name"),
        (Tournament, TINY + 'teams = ["greedy+digging.crwe=2"]', "no option 'crwe'"),
        (Tournament, TINY + 'teams = [{command = "./nothing"}]', "no program './nothing'"),
        (Tournament, TINY + 'teams = [{league = "."}]', "start.sh"),
        (Tournament, TINY + '[[teams]]\nteam = "idle"\nseeds = 2', "move it above the first"),
        (Tournament, 'teams = ["idle"]\nscenarios = ["tiny", "lost.toml"]', "lost.toml: there is no such"),
        (Sweep, GREEDY + "[sweep]\nradio.los = [0]", "did you mean 'radio.loss'"),
        (Sweep, GREEDY + "[sweep]\nradio.loss = [0, 0.5, 7]", "7 is not valid"),
        (Sweep, GREEDY + "[sweep]\nradio.loss = 0.5", "give a list"),
        (Sweep, GREEDY + "[set]\nradio.loss = 1\n[sweep]\nradio.loss = [0]", "keep one"),
        (Sweep, GREEDY + 'strategies = ["flod"]', "did you mean 'flood'"),
        (Sweep, TINY + 'teams = ["idle"]\nstrategies = ["flood"]', "not made of parts"),
        (Sweep, GREEDY + "seeds = 1000000\n[sweep]\nradio.loss = [0, 1]", "2000000 matches"),
    ],
)
def test_a_mistake_is_named_with_its_file_before_any_match(tmp_path, kind, text, words):
    with pytest.raises(InputError, match=f"plan.toml.*{words}"):
        kind(write(tmp_path, {"plan.toml": text}))


FILES = {
    "plan.toml": 'teams = ["mine:Mine"]\nscenarios = ["maps/own.toml"]\nseeds = [7]\n',
    "mine.py": "import helper\nWEIGHTS = 'weights.json'\n",
    "helper.py": "from parts.deep import x\n",
    "parts/deep.py": "x = 1\n",
    "weights.json": "[1]",
    "maps/own.toml": 'map = "map.gml"\ncivilians = 3\npolice_forces = 1\n',
    "maps/map.gml": (CITIES / "tiny" / "map.gml").read_text(),
    "notes.py": "unrelated = True\n",
}


def identity(folder, changes=None, release="1"):
    return identities(Sweep(write(folder, FILES | (changes or {}))).matches(), release)


@pytest.mark.parametrize(
    "changes",
    [
        {"parts/deep.py": "x = 2\n"},
        {"weights.json": "[2]"},
        {"maps/own.toml": FILES["maps/own.toml"].replace("3", "4")},
        {"maps/map.gml": (CITIES / "town" / "map.gml").read_text()},
        {"plan.toml": FILES["plan.toml"].replace("7", "8")},
        {"plan.toml": FILES["plan.toml"] + "think_time = 2"},
        {"plan.toml": FILES["plan.toml"] + "[set]\nsight.rays = 70"},
    ],
)
def test_a_changed_input_is_another_match(tmp_path, changes):
    assert identity(tmp_path) != identity(tmp_path, changes)


def test_another_release_is_another_match(tmp_path):
    assert identity(tmp_path) != identity(tmp_path, release="2")


def test_a_moved_folder_a_resaved_file_and_unrelated_code_change_no_match(tmp_path):
    resaved = "\ufeff# é\r\n" + FILES["plan.toml"].replace("\n", "\r\n")
    assert identity(tmp_path / "a") == identity(tmp_path / "b é", {"plan.toml": resaved, "notes.py": ""})


def test_an_entrant_is_given_neither_the_plan_nor_any_results(tmp_path):
    plan = write(tmp_path, FILES | {"out/batch.json": "", "out/seeds.json": ""})
    code = Home(tmp_path, {plan}).command(["true"], "x", ["."]).code
    assert set(code) == set(FILES) - {"plan.toml"}


def test_a_command_takes_along_what_it_names_but_not_what_it_writes(tmp_path):
    write(tmp_path, FILES | {"helper.py": "open('debug.log', 'a')", "debug.log": "a line"})
    entrant = Home(tmp_path).command(["sh", "-c", "python mine.py"], "x")
    assert set(entrant.code) == {"mine.py", "helper.py", "weights.json"}


def test_a_team_file_elsewhere_travels_with_its_base_and_its_parts(tmp_path):
    files = {"teams/my.toml": 'base = "old.toml"', "teams/old.toml": '[parts]\nsearch = "look:Look"'}
    write(tmp_path, files | {"teams/look.py": "", "lab/plan.toml": ""})
    entrant = Home(tmp_path / "lab").python_team("../teams/my.toml+flood")
    assert set(entrant.code) == {*files, "teams/look.py"}
    assert (entrant.start.folder, entrant.strategy) == ("lab", "flood")


@pytest.mark.parametrize(
    ("more", "swept", "floors", "ceilings"),
    [
        ("[sweep]\nradio.loss = [0, 0.5, 1]\nradio.bandwidth = [10, 99]", 6, 1, 1),
        ('strategies = ["fresh", "flood"]\n[sweep]\n"radio.blackout@5-9" = [0, 1]', 4, 1, 2),
        ('strategies = ["silent", "flood"]\n[sweep]\nradio.loss = [0, 1]', 4, 0, 1),
        ("[sweep]\nradio.loss = [0, 1]\nfaults.agents_killed = [0, 0.2, 0.5]", 6, 3, 3),
        ("[sweep]\nvoice.loss = [0, 1]", 2, 2, 1),
        ("[sweep]\nsight.rays = [36, 72]", 2, 0, 0),
    ],
)
def test_a_sweep_adds_only_the_floors_and_ceilings_that_can_differ(tmp_path, more, swept, floors, ceilings):
    matches = Sweep(write(tmp_path, {"plan.toml": f"{GREEDY}seeds = 1\n{more}"})).matches()
    ideal = sum(match.blueprint.rules.comms.ideal for match in matches)
    silent = sum(not match.blueprint.rules.comms.tell.enabled for match in matches)
    assert (len(matches) - ideal - silent, silent, ideal) == (swept, floors, ceilings)


@pytest.mark.parametrize("rule_set", ["classic", "league"])
def test_what_a_floor_or_ceiling_leaves_out_changes_nothing_in_the_world(tmp_path, rule_set):
    harsh = {
        "cycles": 25,
        "radio.loss": 0.5,
        "radio.bandwidth@4-9": 20,
        "voice.loss@3": 0.5,
        "comms.hear_limit": 1,
    }
    harsh |= {"faults.centres_destroyed": 1, "faults.agents_killed@9": 0.3, "comms.platoon_subscriptions": 0}
    scenario = load_blueprint("tiny", rule_set, harsh).draw(3)
    ideal = load_blueprint("tiny", rule_set, harsh | {"comms.ideal": True}).rules

    def people(team, rules):
        result = run_match(replace(scenario, rules=rules), team, Setup(tmp_path), in_process=True)
        with Recording(result.recording) as recording:
            return [(cycle.changes.people, cycle.score) for cycle in recording.cycles()]

    floor = floor_rules(scenario.rules, has_silence=True)
    assert people("greedy+silent", floor) == people("greedy+silent", scenario.rules)
    assert people("greedy", ceiling_rules(scenario.rules)) == people("greedy", ideal)
