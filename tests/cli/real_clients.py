"""What the tests with other people's clients share. `.ci/clients` installs those."""

import os
import re
import subprocess
from pathlib import Path

from mcp_server.referee import Referee, open_store

SCENE = [
    ("add_characters", {"characters": [{"name": "Zoë", "kind": "pc", "hp": 12}]}),
    ("roll_dice", {"actor": "Zoë", "dice": "1d1+41"}),
    ("apply_damage", {"target": "Zoë", "amount": "5"}),
]


def example_in(page, language):
    """The first block in that language, so that what users copy is what is tested."""
    text = (Path(__file__).parents[2] / page).read_text(encoding="utf-8")
    return re.search(rf"```{language}\n(.*?)```", text, re.DOTALL)[1]


def installed(*parts):
    assert "RULEKEEPER_TEST_CLIENTS" in os.environ, "Source .ci/checkers and .ci/clients first."
    return Path(os.environ["RULEKEEPER_TEST_CLIENTS"], *parts)


def run_apart(command, home, variables=None, typed=""):
    """With none of the user's variables, and so with none of their keys."""
    node = Path(os.environ["RULEKEEPER_TEST_CHECKERS"], "node", "bin")
    env = {"HOME": str(home), "PATH": f"{node}{os.pathsep}{os.environ['PATH']}", "LANG": "C.UTF-8"}
    done = subprocess.run(
        list(map(str, command)),
        cwd=home,
        env=env | (variables or {}),
        input=typed,
        capture_output=True,
        encoding="utf-8",
        timeout=240,
    )
    assert done.returncode == 0, f"{done.stdout}\n{done.stderr}"
    return done.stdout


def check_the_scene_is_stored(saves, **which):
    with open_store(saves) as store:
        referee = Referee(store)
        (sheet,) = referee.call("get_state", {"name": "Zoë"} | which).data["characters"]
        assert (sheet["hp"], sheet["max_hp"]) == (7, 12)
        assert "Zoë 1d1+41: dice 42" in referee.call("get_state", {"show": "log"} | which).text
