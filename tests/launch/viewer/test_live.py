import json
import signal
import sys
import time
from http.client import HTTPConnection
from socket import create_connection
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect

GATED = '''
import time
from pathlib import Path
from troupe import Wanderer

class Gated(Wanderer):
    """Holds the match in cycle 5 until the test lets it go on."""

    def misbehave(self, percept):
        while percept.cycle == 5 and not Path("go").exists():
            time.sleep(0.02)
'''
MATCH = "run tiny --team gated:Gated --cycles 12 --in-process --json"


@pytest.fixture
def watched(shell):
    """A match that waits in cycle 5, and its link."""
    (shell.folder / "gated.py").write_text(GATED)
    process = shell.start(f"{MATCH} --watch")
    return process, next(line for line in process.stderr if line.startswith("Watch at")).split()[-1]


def get(link, path=None, **headers):
    parts = urlsplit(link)
    connection = HTTPConnection(parts.netloc)
    connection.request("GET", path or parts.path, headers=headers)
    response = connection.getresponse()
    return response.status, response.read(), response.getheader("Location")


def test_the_page_follows_a_running_match_which_ends_as_it_would_unwatched(shell, watched, page):
    process, link = watched
    page.goto(link)
    expect(page.locator("#position")).to_have_text("4 / 4")
    expect(page.locator("#notice")).to_have_text("Live")
    page.keyboard.press("]")
    # A browser that asks and then never reads.
    with create_connection(("127.0.0.1", urlsplit(link).port)) as stalled:
        stalled.sendall(f"GET {urlsplit(link).path} HTTP/1.0\r\nHost: localhost\r\n".encode())
        (shell.folder / "go").touch()
        seen = json.loads(shell.finish(process)[0])

    expect(page.locator("#position")).to_have_text("12 / 12")
    expect(page.locator("#notice")).to_have_text("The match is over")
    assert seen["state_hash"] == json.loads(shell.run(MATCH)[0])["state_hash"]


def test_a_frozen_view_does_not_hold_up_the_match(shell, watched):
    process, _ = watched
    (follower,) = psutil.Process(process.pid).children()
    follower.suspend()
    (shell.folder / "go").touch()
    assert json.loads(process.stdout.readline())["cycles"] == 12
    follower.kill()
    shell.finish(process)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_the_view_is_private_and_ends_with_its_match(shell, watched, page, stop):
    process, link = watched
    page.goto(link)
    expect(page.locator("#notice")).to_have_text("Live")
    (follower,) = psutil.Process(process.pid).children()
    assert {socket.laddr.ip for socket in follower.net_connections()} == {"127.0.0.1"}
    assert get(link, Host="localhost:8000")[0] == 200
    assert get(link, Host="example.org")[0] == 403
    for path in ("/", "/from/0", "/wrong/", "/wrong/from/0", f"{urlsplit(link).path}../page.py"):
        assert get(link, path)[:2] == (403, b"Open the whole link that Aftershock printed.\n")

    process.send_signal(stop)
    assert shell.survivors([follower]) == []
    assert "Traceback" not in process.communicate()[1]
    expect(page.locator("#notice")).to_contain_text("The live view closed")


def test_view_hands_the_browser_a_ticket_that_works_once(shell, staged, monkeypatch):
    browser, told = shell.folder / "browser", shell.folder / "told"
    browser.write_text(f"#!{sys.executable}\nimport sys\nopen({str(told)!r}, 'w').write(sys.argv[1])\n")
    browser.chmod(0o700)
    monkeypatch.setenv("BROWSER", str(browser))
    process = shell.start(f"view {staged[0]}")
    link = process.stdout.readline().strip()
    while not (told.exists() and (ticket := told.read_text())):
        time.sleep(0.02)

    assert ticket != link
    assert get(ticket) == (303, b"", urlsplit(link).path)
    assert get(ticket)[0] == 403
    assert get(link)[1].startswith(b"<!doctype html>")
    process.send_signal(signal.SIGINT)
    shell.finish(process)
