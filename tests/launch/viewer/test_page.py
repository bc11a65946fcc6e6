import io
import re

import numpy as np
import pytest
from matplotlib.colors import to_hex
from matplotlib.image import imread
from playwright.sync_api import expect

from aftershock.launch.analysis.looks import BURNING_LOOKS, LOOKS
from aftershock.launch.analysis.tables import read_tables
from aftershock.launch.viewer.page import write_html
from aftershock.protocol.errors import InputError
from aftershock.protocol.settings import apply_settings
from staged import BRIGADE, BURNING, HOSPITAL, MARKUP, MEDIC, REPORT, RULES, SCOUT, STATION, record


@pytest.fixture(scope="module")
def link(staged):
    html = staged[0].with_name("whole.html")
    write_html(staged[0], html)
    return html.as_uri()


def section(page, title):
    return page.locator("#panel section", has=page.locator("h3", has_text=re.compile(f"^{title}")))


def at_cycle(page, cycle):
    expect(page.locator("#moment")).to_have_text(re.compile(rf"After cycle {cycle}(?!\d)"))


def pixel_of(page, id_):
    box = page.locator("#map").bounding_box()
    x, y = page.evaluate(
        "id => aftershock.map.camera.toScreen(...aftershock.replay.placeOf(id, aftershock.view.cycle))", id_
    )
    return box["x"] + x, box["y"] + y


def camera(page):
    return page.evaluate("() => ['x', 'y', 'scale'].map((key) => aftershock.map.camera[key])")


def links(page):
    """What the communication layer draws: (kind, from, to), and the causes of loss by victim."""
    lines, losses = page.evaluate("""async () => {
        const { replay, view, linksOf } = aftershock;
        const { lines, losses } = linksOf(replay, await replay.scene(view.cycle), view);
        const ends = ({ kind, pairs }) => [...pairs].flatMap(([a, to]) => [...to].map((b) => [kind, a, b]));
        return [lines.flatMap(ends), [...losses].map(([id, causes]) => [id, [...causes]])];
    }""")
    return set(map(tuple, lines)), dict(losses)


def test_one_file_loads_nothing_else_and_keeps_a_teams_words_as_text(page, link):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(f"{link}#cycle=1&select={SCOUT}")

    assert page.locator(".note").text_content() == MARKUP
    assert page.locator("#title").text_content() == f"street · {MARKUP}"
    assert page.title().startswith("street · =1+1</script>")
    expect(section(page, "Sent")).to_contain_text(REPORT.decode())
    assert page.evaluate("() => window.run") is None
    assert [url for url in requests if not url.startswith("data:")] == [link]


def test_an_agent_shows_what_it_saw_before_acting_and_what_it_did(page, link):
    page.goto(f"{link}#cycle=1&select={SCOUT}")

    expect(section(page, "Did")).to_contain_text("Move through 5 areas to road 5")
    expect(section(page, "Did")).to_contain_text(f"Targetbuilding {BURNING}")
    section(page, "Saw").locator("summary").click()
    # It looked from road 1, and got as far as road 3.
    expect(section(page, "Saw")).to_contain_text("road 1")
    expect(section(page, "Saw")).not_to_contain_text("road 4")
    page.keyboard.press("ArrowRight")
    expect(section(page, "Saw")).to_contain_text("road 4")
    expect(section(page, "Did")).to_contain_text("missed its turn")


def test_a_message_is_heard_in_the_cycle_after_it_is_sent(page, link):
    page.goto(f"{link}#cycle=1&select={MEDIC}")
    expect(section(page, "Heard")).not_to_contain_text(f"{SCOUT} on tell")
    page.keyboard.press("ArrowRight")
    expect(section(page, "Heard")).to_contain_text(f"{SCOUT} on tell, sent in 1")
    page.keyboard.press("ArrowRight")
    expect(section(page, "Did")).to_contain_text("KeyError: plan")


def test_refusals_and_losses_come_with_their_reasons(page, link):
    page.goto(f"{link}#cycle=1&select={BRIGADE}&layer=messages")

    expect(section(page, "Did")).to_contain_text("Refused, out of range")
    expect(section(page, "Sent")).to_contain_text("lost (size)")
    assert links(page) == (set(), {BRIGADE: ["size"]})


def test_the_communication_layer_shows_who_reached_whom_through_which_relay(page, link):
    page.goto(f"{link}#cycle=1")
    at_cycle(page, 1)
    page.get_by_role("button", name="Messages").click()
    assert {("heard", SCOUT, MEDIC), ("heard", SCOUT, HOSPITAL)} <= links(page)[0]
    section(page, "Losses").get_by_text("Size").click()
    assert links(page) == (set(), {BRIGADE: ["size"]})

    page.goto(f"{link}#cycle=2&layer=messages")
    expect(section(page, "Relays")).to_contain_text(f"ambulance centre {HOSPITAL}repeats 1, reaches 3")
    page.goto(f"{link}#cycle=3&layer=messages&select={BRIGADE}")
    at_cycle(page, 3)
    assert links(page)[0] == {("source", HOSPITAL, STATION), ("relayed", STATION, BRIGADE)}


def test_the_map_paints_a_fire_and_a_click_selects_what_is_under_it(page, link):
    page.goto(f"{link}#cycle=2")
    at_cycle(page, 2)
    x, y = pixel_of(page, BURNING)
    shot = imread(io.BytesIO(page.screenshot(clip={"x": x, "y": y, "width": 1, "height": 1})))
    assert to_hex(shot[0, 0]) in [LOOKS[name].colour for name in BURNING_LOOKS]

    for id_, heading in ((BURNING, "Building"), (MEDIC, "Ambulance team"), (1, "Road"), (STATION, "Fire st")):
        page.mouse.click(*pixel_of(page, id_))
        expect(page.locator("#panel h2")).to_have_text(re.compile(f"{heading}.* {id_}"))
    # The medic stands in the middle of road 7.
    for _ in range(2):
        page.mouse.click(*pixel_of(page, MEDIC))
    expect(page.locator("#panel h2")).to_contain_text("Road 7")


def test_the_url_keeps_the_cycle_and_the_selection(page, link):
    page.goto(f"{link}#cycle=nonsense&select=99999")
    expect(page.locator("#panel")).to_contain_text("does not exist")
    for key in ("ArrowRight", "ArrowRight", "n"):
        page.keyboard.press(key)
    expect(page).to_have_url(f"{link}#cycle=3&select={HOSPITAL}")
    page.reload()
    at_cycle(page, 3)
    expect(page.locator("#panel h2")).to_contain_text(f"Ambulance centre {HOSPITAL}")


def test_time_is_steered_by_mouse_and_by_keyboard(page, link, staged):
    page.goto(link)
    at_cycle(page, 1)
    for key, cycle in (("PageDown", 11), ("ArrowLeft", 10), ("End", 12), ("PageUp", 2)):
        page.keyboard.press(key)
        at_cycle(page, cycle)
    for name, cycle in (("Next cycle", 3), ("Previous cycle", 2)):
        page.get_by_role("button", name=name).click()
        at_cycle(page, cycle)
    page.locator("#scrub").click()
    at_cycle(page, 6)
    plot = page.locator(".plot").first
    plot.click(position={"x": plot.bounding_box()["width"] / 4, "y": 20})
    at_cycle(page, 3)

    page.select_option("#speed", "16")
    page.keyboard.press("]")
    expect(page.locator("#speed")).to_have_value("32")
    for play in (lambda: page.keyboard.press(" "), page.locator("#play").click):
        page.keyboard.press("Home")
        expect(page.locator("#moment")).to_have_text("Before cycle 1")
        play()
        at_cycle(page, 12)
        expect(page.locator("#play")).to_have_attribute("aria-pressed", "false")
    score = read_tables(staged[0], ["cycles"])["cycles"]["score"][-1]
    expect(page.locator("figure", has_text="Score").locator("b")).to_have_text(f"{score:.2f}")


def test_the_camera_is_steered_by_mouse_and_by_keyboard(page, link):
    page.goto(link)
    at_cycle(page, 1)
    whole, (x, y) = camera(page), pixel_of(page, 4)
    page.mouse.move(x, y)
    page.mouse.wheel(0, -400)
    page.wait_for_function("scale => aftershock.map.camera.scale > 2 * scale", arg=whole[2])
    assert np.allclose(pixel_of(page, 4), (x, y), atol=2)
    page.mouse.down()
    page.mouse.move(x + 60, y - 30, steps=3)
    page.mouse.up()
    assert np.allclose(pixel_of(page, 4), (x + 60, y - 30), atol=2)
    expect(page.locator("#panel h2")).to_have_text("Agents")

    page.keyboard.press("0")
    assert camera(page) == whole
    for key in "+d":
        page.keyboard.press(key)
    assert camera(page)[0] > whole[0]
    assert camera(page)[2] > whole[2]


def test_a_cut_recording_opens_to_its_last_whole_cycle_and_says_so(page, staged, tmp_path):
    write_html(staged[1], tmp_path / "cut.html")
    page.goto(f"{(tmp_path / 'cut.html').as_uri()}#cycle=9")

    at_cycle(page, 5)
    expect(page.locator("#notice")).to_have_text("cut.aftershock is cut short: it ends after cycle 5 of 12")


def test_faults_and_limits_are_shown_under_the_recordings_own_names(page, tmp_path):
    settings = {
        "comms.tell.faults.blackout": 1.0,
        "comms.tell.bandwidth": 500,
        "faults.centres_destroyed": 1.0,
    }
    write_html(record(tmp_path, rules=apply_settings(RULES, settings))[0], tmp_path / "faults.html")
    page.goto(f"{(tmp_path / 'faults.html').as_uri()}#cycle=1&layer=messages")

    expect(section(page, "Channels")).to_contain_text("faults blackout 1")
    expect(section(page, "Losses")).to_contain_text("Blackout")
    expect(page.locator("figure", has_text="Load on tell")).to_contain_text("limit 500300bytes")
    page.keyboard.press("n")
    expect(page.locator("#panel")).to_contain_text("destroyed by a fault")


def test_a_league_log_opens_and_owns_up_to_what_it_lacks(page, league, tmp_path):
    log = league / "recordings" / "kobe-ait.log.xz"
    write_html(log, tmp_path / "log.html")
    page.goto(f"{(tmp_path / 'log.html').as_uri()}#cycle=100&layer=messages")

    expect(page.locator("#subtitle")).to_contain_text("from a league log")
    expect(page.locator("#panel")).to_contain_text("167 messages is not in the log")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#panel")).to_contain_text("Of 194 messages, 184 reached someone")
    assert (tmp_path / "log.html").stat().st_size < 10e6


def test_a_replay_replaces_an_earlier_replay_and_nothing_else(staged, tmp_path):
    for _ in range(2):
        write_html(staged[0], tmp_path / "replay.html")
    before = staged[0].read_bytes()
    with pytest.raises(InputError, match="remove it or choose another"):
        write_html(staged[0], staged[0])
    assert staged[0].read_bytes() == before


def test_a_file_that_is_no_recording_gets_a_plain_error_and_no_output(shell):
    for line in ("view troupe.py", "view troupe.py --html out/x.html", "export troupe.py --out out"):
        _, err = shell.run(line, status=2)
        assert err.startswith("Error: troupe.py: this is not an Aftershock recording")
    assert not list(shell.folder.glob("out/*"))
