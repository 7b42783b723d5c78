"""Real processes for the tests and the benchmark: the web servers and the browser."""

import os
import shutil
import subprocess
import threading
from pathlib import Path

from benchmarks.hosts import RULEKEEPER, plain_environment
from tests.daemons import free_port

ROOT = Path(__file__).parents[2]
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


def launch_chromium(playwright):
    path = os.environ.get("RULEKEEPER_TEST_CHROMIUM") or shutil.which("chromium")
    assert path, "Install Chromium, or name it in RULEKEEPER_TEST_CHROMIUM."
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    # Without `chromium_sandbox`, Playwright passes --no-sandbox, which only root needs.
    return playwright.chromium.launch(executable_path=path, args=QUIET, chromium_sandbox=not is_root)


def launch_firefox(playwright):
    """An ordinary Firefox, over WebDriver BiDi."""
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    assert path, "Install Firefox."
    return playwright.firefox.launch(channel="moz-firefox", executable_path=path)


BROWSERS = {"chromium": launch_chromium, "firefox": launch_firefox}


def environment(home):
    return plain_environment() | {"RULEKEEPER_HOME": str(home), "PYTHONUTF8": "1"}


class Process:
    def __init__(self, home, *arguments, **streams):
        self.process = subprocess.Popen(
            [*RULEKEEPER, *map(str, arguments)],
            env=environment(home),
            cwd=ROOT,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            **streams,
        )

    def line(self):
        line = self.process.stdout.readline()
        assert line, "the process ended"
        return line.rstrip("\n")

    def stop(self):
        with self.process:
            self.process.kill()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


class LocalTable(Process):
    """`rulekeeper table`."""

    def __init__(self, home, *arguments, port=0, **streams):
        super().__init__(home, "table", "--port", port, *arguments, **streams)
        self._links = {}

    def link(self, name):
        while name not in self._links:
            named, _, address = self.line().rpartition(": ")
            self._links[named] = address
        return self._links[name]


class Hosted(Process):
    """`rulekeeper serve --http`, with the link that `rulekeeper seats add` prints for one seat."""

    def __init__(self, home, *seat):
        port = free_port()
        adding = [*RULEKEEPER, "seats", "add", *seat, "--url", f"http://127.0.0.1:{port}"]
        added = subprocess.run(
            adding, env=environment(home), cwd=ROOT, capture_output=True, text=True, check=True
        )
        self.link = added.stderr.split()[-1]
        super().__init__(home, "serve", "--http", "--port", port, stderr=subprocess.STDOUT)
        while "listening" not in self.line():
            pass
        # The log must be read, or the server would stall on a full pipe.
        threading.Thread(target=self.process.stdout.read, daemon=True).start()
