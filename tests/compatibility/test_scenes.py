"""Short scripted games of 1.0, which reach the branches of the rules that random play misses."""

import pytest

from tests.compatibility.pins import assert_verified_but_for_its_pins
from tests.compatibility.recorded import findings, lines, names, recording, saved
from tests.sweeps import sampled

SCENES = {name: batch for batch in names("scenes") for name in recording(f"scenes/{batch}")}


@pytest.mark.parametrize("name", sampled(SCENES, one_in=2))
def test_a_scene_verifies_but_for_its_pins(name, tmp_path):
    archive = recording(f"scenes/{SCENES[name]}")[name]["archive"]
    assert_verified_but_for_its_pins(name, findings(saved(archive, tmp_path)), lines(archive)[0]["entries"])
