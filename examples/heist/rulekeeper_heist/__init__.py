"""Heist: a crook throws a d6 for each point of Nerve, and the highest die counts."""

from collections.abc import Iterator
from pathlib import Path
from typing import cast

from pydantic import Field

from mcp_server import kit

NERVE = kit.Stats(
    kit.Vocabulary("stat", {"nerve": ["Nerven"]}), lowest=1, highest=5, usual=2, description="nerve 1-5"
)
BANDS = (("full", 6), ("partial", 4))
MOST_HEAT = 3


class Record(kit.Block):
    heat: int = 0
    stash: int = 0

    @classmethod
    def key(cls) -> str:
        return "heist"


class NewCrook(kit.NewCharacter):
    stash: int | None = Field(None, ge=0, le=1000, description="Loot so far")


class Risk(kit.RollingAction):
    actor: kit.Name
    push: bool = Field(False, description="One more die for 1 heat")


class Crooks(kit.Sheets):
    def fill(self, table: kit.Table, character: kit.Character, new: kit.NewCharacter) -> None:
        character.max_hp = character.max_hp or 4
        character.hp = character.hp or character.max_hp
        character.block(Record).stash = cast(NewCrook, new).stash or 0

    def vitals(self, table: kit.Table, character: kit.Character) -> kit.Fields:
        return {name: value for name, value in character.block(Record) if value}


def take_risk(table: kit.Table, command: Risk) -> None:
    crook = table.character(command.actor)
    record = crook.block(Record)
    # Refuse before the first die, or a refusal would be a free look at the roll.
    if record.heat >= MOST_HEAT:
        table.overrule(kit.msg("heist-too-hot", name=crook))
    table.name_deed(kit.term("roll", "risk"), actor=crook)
    record.heat += command.push
    size = crook.scores.get("nerve", NERVE.usual) + command.push + table.take_bonus()
    pool = kit.parse(f"{size}d6kh1" if size > 0 else "2d6kl1")
    outcome = table.check(kit.Check(crook, "risk", pool, bands=BANDS, otherwise="miss", main=True)).outcome
    table.conclude(outcome)

    gets_loot, is_noticed = outcome == "full", outcome == "miss"
    if outcome == "partial":
        options = [kit.Option(id=key, name=kit.term("option", key)) for key in ("grab", "slip_away")]
        answer = table.ask(crook, "cost", kit.msg("heist-steps", name=crook), options)
        gets_loot = is_noticed = answer.choices == ["grab"]
    record.stash += gets_loot
    if is_noticed:
        record.heat += 1
        table.say(kit.msg("heist-noticed", name=crook))


def offers(table: kit.Table, crook: kit.Character) -> Iterator[kit.Offer]:
    if crook.block(Record).heat < MOST_HEAT:
        for label, push in ((kit.msg("heist-risk-phrase"), False), (kit.msg("heist-push-phrase"), True)):
            arguments = {"actor": crook.name, "push": push}
            yield kit.Offer(actor_id=crook.id, kind="act", label=label, tool="take_risk", arguments=arguments)


def lie_low(table: kit.Table, heard: kit.news.News) -> None:
    if isinstance(heard, kit.news.TimePassing) and (days := heard.seconds // 86_400):
        for record in (crook.block(Record) for crook in table.everyone()):
            record.heat = max(0, record.heat - days)


HEIST = kit.RuleSet(
    id="heist",
    sheets=Crooks(),
    tools=[kit.Tool("take_risk", "Heist: roll a crook's pool. `bonus` adds dice.", Risk, take_risk)],
    extensions=[NewCrook],
    guide="Call take_risk when a crook goes for loot. Heat falls by 1 for each day that you advance.",
    words=Path(__file__).parent,
    stats=NERVE,
    tracks=[kit.Track("heat", is_open=True, is_drawn=True), kit.Track("stash", is_drawn=True)],
    scene_kinds=["job"],
    sheet_fields=["stash"],
    roll_names={"risk": ["gamble"]},
    offers=offers,
    notice=lie_low,
)
