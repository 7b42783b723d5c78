"""How long a roll takes to show: from the narrator's call on stdio to the frame that Chromium has drawn.

Run: python -m benchmarks.table_latency [--rolls 100]. Needs Chromium, Node and npm.
"""

import argparse
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, Frame, Page, sync_playwright

from benchmarks.hosts import StdioServer
from mcp_server.referee import open_store
from tests.game import Game
from tests.table.cast import ISKA, RUUN, THUG, fight
from tests.table.chat import Chat, build_host
from tests.table.rig import Hosted, LocalTable, launch_chromium

TARGET_MS = 300
EARLIER_ENTRIES = 1000
ROLL = {"actor": "Iska", "dice": "1d20+3d6"}

# A timer that is set inside an animation frame fires once that frame has been drawn.
NOTE_EACH_ROLL = """
window.drawn = [];
let latest;
new MutationObserver(() => {
  const entry = document.querySelector(".felt .entry:has(.die)")?.dataset.entry;
  if (entry === latest) return;
  latest = entry;
  requestAnimationFrame(() => setTimeout(() => drawn.push(Date.now())));
}).observe(document, {childList: true, subtree: true});
"""


def _set_up(home: Path) -> None:
    with open_store(home) as store:
        game = Game(RUUN, ISKA, THUG, store=store, table_dice="off")
        game.call("set_scene", **fight(Ruun=0, Iska=2, Thug=3))
        for _ in range(EARLIER_ENTRIES):
            game.call("roll_dice", **ROLL)


def _new_page(browser: Browser) -> Page:
    page = browser.new_page(viewport={"width": 1280, "height": 900})
    page.add_init_script(NOTE_EACH_ROLL)
    return page


def _drawn_at(place: Page | Frame, count: int) -> float:
    return float(place.wait_for_function(f"() => drawn[{count - 1}]", polling=100).json_value())


def _on_a_page(browser: Browser, home: Path, link: str, rolls: int) -> Iterator[float]:
    chance = random.Random(1)
    with _new_page(browser) as page, StdioServer(home) as narrator:
        narrator.greet()
        narrator.whole_result("get_state")
        page.goto(link)
        _drawn_at(page, 1)
        for count in range(2, rolls + 2):
            # The server looks at the store at intervals; a roll may fall anywhere between two looks.
            time.sleep(chance.uniform(0.2, 0.3))
            began = time.time() * 1000
            narrator.whole_result("roll_dice", **ROLL)
            yield _drawn_at(page, count) - began


def _on_a_card(browser: Browser, home: Path, rolls: int) -> Iterator[float]:
    """Includes the test host's listing the tools, reading the page and starting a frame for each roll."""
    with _new_page(browser) as page, StdioServer(home) as server:
        page.goto("about:blank")
        chat = Chat(page, server, build_host(home / "host"))
        _drawn_at(chat.narrate("roll_dice", **ROLL), 1)
        for _ in range(rolls):
            page.evaluate("document.body.replaceChildren()")
            time.sleep(0.2)
            began = time.time() * 1000
            yield _drawn_at(chat.narrate("roll_dice", **ROLL), 1) - began


def _report(place: str, measured: Iterator[float]) -> bool:
    times = sorted(measured)
    median, p95 = statistics.median(times), statistics.quantiles(times, n=20, method="inclusive")[-1]
    print(f"{place:24} median {median:4.0f} ms   p95 {p95:4.0f} ms   slowest {times[-1]:4.0f} ms", flush=True)
    return p95 <= TARGET_MS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rolls", type=int, default=100)
    rolls = max(2, parser.parse_args().rolls)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        home = Path(folder)
        _set_up(home)
        with launch_chromium(playwright) as browser:
            with LocalTable(home) as table:
                met = [_report("rulekeeper table", _on_a_page(browser, home, table.link("Ruun"), rolls))]
            with Hosted(home, "player", "--character", "Ruun") as server:
                met.append(_report("rulekeeper serve --http", _on_a_page(browser, home, server.link, rolls)))
            met.append(_report("card in the test host", _on_a_card(browser, home, rolls)))
    if not all(met):
        sys.exit(f"The 95th percentile is above {TARGET_MS} ms.")


if __name__ == "__main__":
    main()
