import hmac
import json
import re
import runpy
import shutil
import subprocess
from collections import Counter
from pathlib import Path

import pytest

import mcp_server.dice
from mcp_server.dice import keyed_faces, new_seed, seed_hash

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "formats.md").read_text(encoding="utf-8")
BENCHMARK = str(ROOT / "benchmarks" / "dice_fairness.py")
VECTORS = [
    ((seed, actor, kind, int(count), [*map(int, sides.split())]), [*map(int, faces.split())])
    for seed, actor, kind, count, sides, faces in re.findall(
        r"^\| `(.+)` \| `(.+)` \| `(.+)` \| (\d+) \| ([\d ]+) \| ([\d ]+) \|$", MANUAL, re.MULTILINE
    )
]


def test_the_published_vectors_hold():
    assert len(VECTORS) == 8
    assert [(roll, list(keyed_faces(*roll))) for roll, _ in VECTORS] == VECTORS


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
def test_the_javascript_in_the_manual_gives_the_published_vectors():
    script = re.search(r"```js\n(.+?)```", MANUAL, re.DOTALL)[1]
    script += (
        f"console.log(JSON.stringify({json.dumps([roll for roll, _ in VECTORS])}.map(r => faces(...r))))"
    )
    printed = subprocess.run(["node", "-"], input=script.encode(), capture_output=True, check=True).stdout
    assert json.loads(printed) == [faces for _, faces in VECTORS]


def test_the_commitment_is_the_published_sha256_of_the_seed():
    assert seed_hash("tavern") == re.search(r"tavern \| sha256sum\n([0-9a-f]{64})", MANUAL)[1]


def test_the_commitment_to_a_long_seed_is_no_key_to_its_dice():
    seed = "a long seed " * 10
    key = bytes.fromhex(seed_hash(seed))
    digest = hmac.digest(key, b"1:1,2:c1,4:move,1:0,1:0,10:4294967296,1:0,", "sha256")
    assert keyed_faces(seed, "c1", "move", 0, [2**32]) != (int.from_bytes(digest[:4], "big") + 1,)


def test_fields_that_run_together_alike_give_different_dice():
    rolls = [("s", "ab", "c", 11), ("s", "a", "bc", 11), ("s", "ab", "c1", 1), ("s\0", "ab", "c", 11)]
    assert len({keyed_faces(*roll, [1000] * 4) for roll in rolls}) == len(rolls)


def test_an_extra_die_leaves_the_earlier_faces_alone():
    assert keyed_faces("s", "c1", "damage", 3, [8, 6, 4])[:2] == keyed_faces("s", "c1", "damage", 3, [8, 6])


def test_new_seeds_are_256_bits_and_differ():
    seeds = {new_seed() for _ in range(20)}
    assert [len(bytes.fromhex(seed)) for seed in seeds] == [32] * 20


@pytest.mark.parametrize("sides", [0, -6, 2**32 + 1])
def test_an_impossible_die_is_refused(sides):
    with pytest.raises(ValueError, match="sides"):
        keyed_faces("s", "c1", "move", 0, [sides])


def test_the_two_dice_of_a_roll_are_fair_and_independent():
    pairs = Counter(keyed_faces("pairs", "c1", "move", count, [6, 6]) for count in range(7200))
    statistic = sum((pairs[a, b] - 200) ** 2 / 200 for a in range(1, 7) for b in range(1, 7))
    assert statistic < 66.62  # Chi-square with 35 degrees of freedom at p = 0.001.


def test_a_short_run_of_every_common_die_passes_the_chi_square_test():
    assert runpy.run_path(BENCHMARK)["main"](["--rolls", "3000"]) == 0


def test_the_chi_square_test_catches_a_loaded_die(monkeypatch):
    def loaded(seed, actor, kind, count, sides):
        return tuple(sides) if count % 5 == 0 else keyed_faces(seed, actor, kind, count, sides)

    monkeypatch.setattr(mcp_server.dice, "keyed_faces", loaded)
    assert runpy.run_path(BENCHMARK)["main"](["--rolls", "500"]) == 1


@pytest.mark.parametrize(
    ("statistic", "freedom", "p"),
    [(7.815, 3, 0.05), (18.307, 10, 0.05), (43.820, 19, 0.001), (148.230, 99, 0.001)],
)
def test_p_values_match_the_standard_critical_values(statistic, freedom, p):
    assert runpy.run_path(BENCHMARK)["p_value"](statistic, freedom) == pytest.approx(p, rel=0.001)
