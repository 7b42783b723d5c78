import re
import subprocess
import sys
from pathlib import Path

EXAMPLES = Path(__file__).parents[2] / "examples"


def output_of(name, home):
    command = [sys.executable, EXAMPLES / name]
    done = subprocess.run(command, cwd=home, capture_output=True, encoding="utf-8", timeout=120)
    assert done.returncode == 0, done.stderr
    assert not list(home.iterdir())
    return done.stdout


def test_the_library_example_gives_odds_a_move_a_refusal_and_sheets(home):
    output = output_of("library.py", home)
    assert "(5/12)" in output  # At +2, 15 of the 36 throws reach 10.
    assert re.search(r"Refused.*Dragon", output) and re.search(r"Ghoul has \d+ of 20", output)


def test_the_client_example_attacks_once_although_it_calls_twice(home):
    output = output_of("mcp_client.py", home)
    first, second = re.findall(r"Mae attack.*= .*", output)[:2]
    assert first == second and "repeat" in output
