"""Stores that 1.0 left in mid-action, on a question, on dice to throw, or open to a boost or a block."""

from pathlib import Path

import pytest

from mcp_server.referee import Referee, Refusal, open_store, seat_for_token
from tests.compatibility.mechanics import departures, of_result, of_state
from tests.compatibility.recorded import assert_wholly_verified, findings, recording, unpacked
from tests.databases import BACK_ENDS, connect, fresh_location
from tests.sweeps import sampled

SAVES = recording("saves/waiting")
# By the correction `manoeuvres_take_time`, this save's cut-off catches when its 12 IP are over.
CORRECTED = {("question-resolve_action-trail", 3): ["/scene/time: was 6, is 18"]}

# By the correction `rescue_dice`, undo takes back a hand-thrown aside alone, as when the server rolls.
# Release 1.0 also took back the action beneath it. These are the parts of that action that now stay.
XP = "/characters/0/xp: was 0, is 1"
FIGHT = "/scene/kind: was 'free', is 'fight'"
HINT = "/characters/0/rescue_dice: was [4, 4, 4], is [4, 4]"
GIFT = [
    "/characters/0/rescue_dice: was [4, 4, 4], is [4, 4, 4, 8]",
    "/characters/1/rescue_dice: was [8, 8, 8, 8, 8], is [8, 8, 8, 8]",
]
QUESTION = {"id": "q4", "actor": "Ada", "options": [{"id": "avoid_attack"}, {"id": "extra_damage"}]}
CORRECTED |= {
    ("aside-aid-key", 3): [XP],
    ("before-aid-key", 4): [XP],
    ("aside-boost-actor-key-needs-sizes", 2): [FIGHT],
    ("before-boost-actor-key-needs-sizes", 3): [FIGHT],
    ("aside-spend_rescue_dice-actor-key-needs-sizes", 2): [FIGHT],
    ("before-spend_rescue_dice-actor-key-needs-sizes", 3): [FIGHT],
    ("aside-gift-actor-sizes-to", 3): [*GIFT, FIGHT],
    ("before-gift-actor-sizes-to", 4): [*GIFT, FIGHT],
    ("aside-hint-actor-sizes", 3): [HINT, FIGHT],
    ("before-hint-actor-sizes", 4): [HINT, FIGHT],
}
CORRECTED_RESULTS = {
    step: [f"/pending: was None, is {QUESTION}"]
    for step in [
        ("aside-interfere-key", 3),
        ("before-interfere-key", 4),
        ("question-option-hack_and_slash", 4),
        ("question-trigger_move-option", 4),
    ]
}


@pytest.fixture(scope="module", params=BACK_ENDS)
def restored(request, tmp_path_factory):
    with fresh_location(request.param, tmp_path_factory.mktemp("store")) as location:
        if request.param == "postgres":
            with connect(location) as connection:
                connection.execute(unpacked("saves/postgres.sql"))
        else:
            Path(location).mkdir()
            Path(location, "rulekeeper.db").write_bytes(unpacked("saves/rulekeeper.db"))
        with open_store(location) as store:
            yield request.param, location, store


@pytest.mark.parametrize("name", sampled(SAVES, one_in=3))
def test_a_save_asks_the_same_seats_and_plays_on_to_the_same_dice_and_sheets(restored, name):
    (back_end, location, store), save = restored, SAVES[name]
    referee = Referee(store)
    seats = {seat: seat_for_token(store, token) for seat, token in save["tokens"][back_end].items()}

    def call(seat, tool, arguments):
        return of_result(referee.call(tool, arguments, seat=seats[seat]).data)

    asked = {seat: call(seat, "get_state", {})["pending"] for seat in seats}
    assert departures(save["asked"], asked) == []
    assert departures(save["state"], of_state(referee, name, save["characters"])) == []

    for at, step in enumerate(save["then"]):
        if step["tool"] == "choose" and (question := call("gm", "get_state", {})["pending"]):
            for other in seats.keys() - {"gm", step["seat"], f"player {question.get('actor')}"}:
                with pytest.raises(Refusal):
                    call(other, "choose", step["arguments"])
        result = call(step["seat"], step["tool"], step["arguments"])
        assert departures(step["result"], result) == CORRECTED_RESULTS.get((name, at), []), step["arguments"]
        state = of_state(referee, name, save["characters"])
        assert departures(step["state"], state) == CORRECTED.get((name, at), []), step["arguments"]

    assert_wholly_verified(findings("--campaign", name, "--database", location), result["entry"])
