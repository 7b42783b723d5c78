import re

from tests.archive.saga import statuses
from tests.dungeon_world.test_fronts import CULT


def test_fronts_steadings_and_treasure_verify_and_keep_their_secrets(shell):
    shell.call("open_campaign", campaign="any")
    shell.call("add_characters", characters=[{"name": "Ada", "class": "fighter"}, "ogre"])
    shell.call("tick_clock", **CULT | {"danger": "cult: flood it all"})
    shell.call("tick_clock", **CULT | {"name": "Deep", "steps": ["salty", CULT["doom"]]})
    shell.call("note", kind="place", about="Ash", tags=["town", "exodus", "poor"])
    shell.call("note", about="Ash", tags=["blight: vampires"], secret=True)
    shell.call("roll_table", table="treasure", target="Ogre, lord")
    shell.call("trigger_move", actor="party", move="end_of_session", choices=["none"])
    shell.call("open_campaign", campaign="any", chapter="seal")
    shell.call("tick_clock", name="choir")
    shell.call("open_campaign", campaign="any", chapter="seal")

    assert statuses(shell.findings(shell.save(shell.export()))) == ("ok", "ok", "ok")
    for_players = shell.export("--players")
    assert [word for word in ("salty", "dike", "Marta", "Eel", "flood") if word in str(for_players)] == []
    assert shell.findings(shell.save(for_players))["rules"]["fault_count"] == 0


def a_world_of_secrets(shell):
    """Each secret has "Zz" in it."""
    shell.call("open_campaign", campaign="any")
    shell.call("add_characters", characters=[{"name": "Ada", "class": "fighter", "coins": 900}, "ogre"])
    danger = {"front": "Zzfront", "danger": "cult: Zzimpulse", "doom": "Zzdoom", "steps": ["Zzone", "Zztwo"]}
    shell.call("tick_clock", name="Zzdanger", **danger, stakes=["Zzstake?"], cast=["Zzpriest"], days=1)
    shell.call("tick_clock", name="Winter", steps=["Frost", "Zzfamine"])
    shell.call("tick_clock", name="Winter")
    shell.call("note", kind="person", about="Marta Zzvampire", text="Zzteeth", secret=True)
    shell.call("note", kind="person", about="Marta", text="She bakes.")
    shell.call("note", kind="thread", about="Zzplot", text="Zzpoison", secret=True)
    shell.call("note", kind="place", about="Ash", tags=["town", "poor"])
    shell.call("note", about="Ash", tags=["blight: Zzrats", "enmity: Zzhold"], secret=True)
    shell.call("note", kind="place", about="Zzhold", tags=["keep", "need: Zzblood"], secret=True)
    shell.call("note", about="Zzhold", tags=["resource: Zziron"])
    shell.call("note", kind="person", about="Zzspy", secret=True)
    shell.call("undo", reason="too soon")
    shell.call("note", about="Ash", tags=["-blight: Zzrats"])
    shell.call(
        "trigger_move", actor="Ada", move="defy_danger", stat="str", bonus=-12, reason="ice", ruling="ice"
    )
    shell.call("advance", days=5)
    shell.call("note", kind="summary", text="We came to Ash.")
    shell.call("trigger_move", actor="party", move="end_of_session", choices=["none"])
    shell.call("note", replaces=5)
    shell.call("tick_clock", name="Zzfront", remove=True)


def test_a_players_export_names_no_secret_and_keeps_what_is_open(shell):
    a_world_of_secrets(shell)
    running = shell.export("--players")
    shell.call("open_campaign", campaign="any", chapter="seal")
    sealed = shell.export("--players")
    assert re.findall(r"(?i).{0,80}zz\w+", str([running, sealed])) == []
    assert all(word in str(sealed) for word in ("Winter", "Frost", "She bakes.", "Ash"))
    assert "enmity" not in str(sealed)
    assert statuses(shell.findings(shell.save(sealed))) == ("partly checked", "ok", "ok")
    assert statuses(shell.findings(shell.save(shell.export("--players", "--spoilers")))) == ("ok", "ok", "ok")


def test_a_blanked_note_cannot_hide_a_changed_sheet(shell):
    a_world_of_secrets(shell)
    shell.call("open_campaign", campaign="any", chapter="seal")
    lines = shell.export("--players")
    sheets = {key: text for key, text in lines[2]["changes"].items() if key.startswith("character:")}
    lines[3]["changes"] |= sheets
    assert "changes more than the story" in shell.run("verify", shell.save(lines), code=1)


def test_a_purchase_that_a_secret_tag_allowed_is_not_called_a_fault(shell):
    shell.call("open_campaign", campaign="any")
    shell.call("add_characters", characters=[{"name": "Ada", "class": "fighter", "coins": 900}])
    shell.call("note", kind="place", about="Ash", tags=["town"])
    shell.call("note", about="Ash", tags=["arcane"], secret=True)
    shell.call("trigger_move", actor="Ada", move="supply", choices=["healing potion"])
    shell.call("open_campaign", campaign="any", chapter="seal")
    rules = shell.findings(shell.save(shell.export("--players")))["rules"]
    assert (rules["fault_count"], rules["unchecked"]) == (0, {"it turns on a secret place or tag": 1})
