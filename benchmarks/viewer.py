"""Measure replays in headless Chromium, without a GPU: `python benchmarks/viewer.py RECORDING...`.

CPU time is that of all the browser's processes, so it depends little on what else the machine is doing.
"""

import argparse
import os
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import psutil
from playwright.sync_api import Browser, sync_playwright

from aftershock.launch.viewer.page import write_html

WINDOW = {"width": 1440, "height": 900}
OPENINGS = 3
FRAMES = 120
# Each frame moves the match on by as much as one would at 30 frames and 4 cycles a second.
FRAMES_SCRIPT = """async ([frames, talk, pan]) => {
  const { replay, view, change, map } = aftershock;
  change({ cycle: replay.last >> 2, talk, speed: 0, playing: !pan });
  for (let frame = 0; frame < frames; frame++) {
    if (pan) map.move((camera) => camera.pan(frame % 40 < 20 ? 4 : -4, 0));
    else view.phase += 4 / 30;
    await new Promise(requestAnimationFrame);
  }
  change({ playing: false });
}"""
TASKS = {"playing": (False, False), "with messages": (True, False), "panning": (False, True)}


def browser_cpu_s() -> float:
    family = psutil.Process().children(recursive=True)
    return sum(sum(process.cpu_times()[:2]) for process in family if "chrom" in process.name())


def timed(work: Callable[[], object]) -> tuple[float, float]:
    """Wall and CPU seconds."""
    cpu_s, wall_s = browser_cpu_s(), time.monotonic()
    work()
    return time.monotonic() - wall_s, browser_cpu_s() - cpu_s


def measure(browser: Browser, recording: str, html: Path) -> list[str]:
    cpu_s = time.process_time()
    write_html(recording, html)
    cells = [f"{html.stat().st_size / 1e6:.1f}", f"{time.process_time() - cpu_s:.1f}"]
    page = browser.new_page(viewport=WINDOW)

    def open_page() -> None:
        page.goto(html.as_uri())
        page.wait_for_function("() => document.querySelector('#panel section')")

    openings = []
    for _ in range(OPENINGS):
        page.goto("about:blank")
        openings.append(timed(open_page))
    cells.append("{:.1f} ({:.1f})".format(*map(statistics.median, zip(*openings, strict=True))))
    for talk, pan in TASKS.values():
        wall_s, cpu_s = timed(lambda task=(FRAMES, talk, pan): page.evaluate(FRAMES_SCRIPT, list(task)))
        cells.append(f"{FRAMES / wall_s:.0f} ({1000 * cpu_s / FRAMES:.0f})")
    page.close()
    return [*cells, f"{os.getloadavg()[0]:.1f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recordings", nargs="+")
    recordings = parser.parse_args().recordings
    rates = [f"{task}, frames/s (CPU ms a frame)" for task in TASKS]
    columns = ["recording", "MB", "writing, CPU s", "opening, s (CPU s)", *rates, "load"]
    print("|", " | ".join(columns), "|\n|" + "---|" * len(columns))
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        for recording in recordings:
            cells = measure(browser, recording, Path(folder, "replay.html"))
            print(f"| {Path(recording).name} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
