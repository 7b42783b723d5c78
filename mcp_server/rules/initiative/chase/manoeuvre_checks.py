"""Each manoeuvre's check, whom it is against, and what helps or hinders it."""

from dataclasses import dataclass, replace

from mcp_server.kit import Character, Check, Feat, Table
from mcp_server.rules.common.fights import options
from mcp_server.rules.initiative import checks, names, sheet, tags
from mcp_server.rules.initiative.chase import mounts, runners, track
from mcp_server.rules.initiative.chase.runners import Role, Runner
from mcp_server.rules.initiative.chase.track import WAYS, WAYS_PAST, Feature
from mcp_server.rules.initiative.checks import Allowance, Edge, Effort
from mcp_server.rules.initiative.clock import counters
from mcp_server.rules.initiative.clock.intent import Intent, is_gms_word, is_ruled, own_check
from mcp_server.rules.initiative.rulings import rulings

BODILY = ("athletics", "agility", "toughness")


@dataclass(frozen=True)
class Manoeuvre:
    value: str
    feat: Feat
    """What is asked of a sheet that another game made."""
    role: Role | None = None
    against: str | None = None
    """The opponent's value, in an opposed check."""
    in_races: bool = False

    def is_for(self, role: Role | None) -> bool:
        return self.role in (None, role) or (self.in_races and role == "racer")


MANOEUVRES = {
    "sprint": Manoeuvre("athletics", "exert"),
    "jump": Manoeuvre("athletics", "jump"),
    "climb": Manoeuvre("athletics", "climb"),
    "change_level": Manoeuvre("athletics", "climb"),
    "duck_under": Manoeuvre("agility", "tumble"),
    "balance": Manoeuvre("agility", "balance"),
    "weave": Manoeuvre("agility", "tumble"),
    "throw_obstacle": Manoeuvre("athletics", "exert", "quarry", in_races=True),
    "blend_in": Manoeuvre("stealth", "hide", "quarry"),
    "hide": Manoeuvre("stealth", "hide", "quarry"),
    "shortcut": Manoeuvre("wits", "find_the_way", "quarry", in_races=True),
    "feint_direction": Manoeuvre("agility", "deceive", "quarry", against="wits", in_races=True),
    "shake_off": Manoeuvre("stealth", "hide", "quarry"),
    "disguise": Manoeuvre("stealth", "disguise", "quarry"),
    "read_trail": Manoeuvre("wits", "track", "pursuer"),
    "cut_off": Manoeuvre("wits", "find_the_way", "pursuer", against="wits"),
    "call_reinforcements": Manoeuvre("wits", "command", "pursuer"),
    "wear_down": Manoeuvre("toughness", "endure", "pursuer", against="toughness", in_races=True),
}
RESISTING: dict[str, Feat] = {"wits": "notice", "toughness": "endure", "agility": "balance"}


def delay(table: Table, manoeuvre: str) -> int:
    return next(ip for name, ip in rulings(table).chase.delays.items() if name == manoeuvre)


def rounds_run(table: Table) -> int:
    return (counters.of(table).time - track.of(table).began) // rulings(table).round


def opponents(table: Table, intent: Intent) -> list[Character]:
    """Those against whom the manoeuvre can be made."""
    if runners.role(intent.actor) == "quarry":
        return runners.pursuers(table)
    if runners.role(intent.actor) == "racer":
        find = runners.rivals if intent.action == "wear_down" else runners.on_the_heels
        return find(table, intent.actor)
    is_opposed = MANOEUVRES[intent.action].against
    return runners.cast(table, "quarry", "running") if is_opposed else runners.at_large(table)


def opponent(table: Table, intent: Intent) -> Character | None:
    """The one that the call names, else the nearest."""
    if MANOEUVRES[intent.action].role is None:
        return None
    able = opponents(table, intent)
    named = next((other for other in able if other is intent.target), None)
    return named or runners.nearest(table, intent.actor, able)


def obstacle(table: Table, intent: Intent) -> Feature | None:
    """The obstacle that the manoeuvre would pass. With a ruling, any way leads past any obstacle."""
    ahead = runners.next_obstacle(table, intent.actor)
    if ahead is None or intent.action in WAYS_PAST[ahead.kind]:
        return ahead
    is_ridden_over = (intent.action, ahead.kind) == ("jump", "barrier") and mounts.rides(table, intent.actor)
    if is_ridden_over and intent.is_called and is_gms_word(table):
        return ahead
    is_granted = intent.is_called and is_ruled(table) and options.is_on(table, "common_sense")
    if is_granted and intent.action == "sprint":
        # Short of the obstacle, the ruling may be for something else.
        is_named = track.is_named(ahead.kind, vars(table.command)["ruling"])
        return ahead if is_named or ahead.at == runners.mark(intent.actor) else None
    return ahead if is_granted and intent.action in WAYS else None


def is_on_foot(table: Table, intent: Intent) -> bool:
    """Whether a rider leaves the mount behind for it. A slope is no wall."""
    ahead = obstacle(table, intent) if intent.action == "climb" else None
    if ahead and ahead.kind == "slope" and options.is_on(table, "common_sense"):
        return not mounts.rides(table, intent.actor)
    return mounts.is_left_for(intent.actor, intent.action)


def has_side_route(table: Table, pursuer: Character, quarry: Character) -> bool:
    farthest = runners.position(table, quarry) + sheet.speed(table, quarry)
    return bool(track.of(table).between(["side_route"], runners.mark(pursuer), farthest))


def knows_the_place(intent: Intent) -> bool:
    return "local" in intent.situation or tags.has(intent.actor, "local")


def tiredness(character: Character, value: str) -> Edge:
    return (-character.block(Runner).fatigue if value in BODILY else 0), "fatigue"


def allowance(table: Table, manoeuvre: str) -> Allowance:
    return Allowance(names.action(manoeuvre), delay(table, manoeuvre))


def check(table: Table, intent: Intent) -> Check:
    rule = MANOEUVRES[intent.action]
    edges = [tiredness(intent.actor, rule.value), *_edges(table, intent)]
    rides = rule.role is None and mounts.rides(table, intent.actor) and not is_on_foot(table, intent)
    made = own_check(table, intent, rule.value, edges, names.action(intent.action))
    return by_own_sheet(table, made, rule.value, "ride" if rides else rule.feat)


def resistance(table: Table, character: Character, value: str) -> Check:
    edges = [tiredness(character, value)]
    made = checks.build(table, character, value, Effort(), edges, label=names.value(value))
    return by_own_sheet(table, made, value, RESISTING[value])


def by_own_sheet(table: Table, made: Check, value: str, feat: Feat) -> Check:
    """Another game's sheet answers for a value that it was not given under these rules."""
    runner = made.actor
    assert runner is not None
    is_given = value in runner.block(sheet.Sheet).values
    better = None if is_given else table.rules_of(runner).sheets.aptitude(table, runner, feat)
    return replace(made, bands=[("success", made.bands[0][1] + better)]) if better else made


def _edges(table: Table, intent: Intent) -> list[Edge]:
    actor, numbers = intent.actor, rulings(table).chase
    dice, runner = numbers.dice, actor.block(Runner)
    local = (
        (dice.local_knowledge, "local") if knows_the_place(intent) else (-dice.local_knowledge, "stranger")
    )
    match intent.action:
        case "sprint":
            here, on_foot = runners.mark(actor), not mounts.rides(table, actor)
            rough = track.of(table).between(["rough"], here - numbers.rough_ground + 1, here)
            return [
                (-dice.sprint_in_heavy_armor * sheet.wears_heavy_armor(table, actor) * on_foot, "armor"),
                (-dice.rough_ground * bool(rough and not runners.is_aloft(actor, here)), "rough"),
            ]
        case "duck_under":
            return [(-dice.duck_in_heavy_armor * sheet.wears_heavy_armor(table, actor), "armor")]
        case "weave":
            crowd = obstacle(table, intent)
            jammed = bool(crowd and crowd.jammed and runner.role == "pursuer")
            return [(dice.shout * ("shout" in intent.situation), "shout"), (-dice.jam * jammed, "jam")]
        case "blend_in":
            striking = tags.count(actor, "striking") + list(intent.situation).count("striking")
            wounds = -dice.wounds * (actor.hp < actor.max_hp)
            return [
                (-striking, "striking"),
                (wounds, "wounds"),
                (dice.disguise * runner.disguised, "disguise"),
            ]
        case "shortcut":
            return [local]
        case "cut_off":
            return [local, (dice.foresight * runner.foresight, "foresight")]
        case "read_trail" if (quarry := opponent(table, intent)) and runners.is_sought(quarry):
            return [(-dice.search, "search")]
        case "wear_down" if quarry := opponent(table, intent):
            return [
                (int(quarry.hp < quarry.max_hp), "wounded_quarry"),
                (int(quarry.block(Runner).fatigue > 0), "tired_quarry"),
                (int(rounds_run(table) >= numbers.tiring_after_rounds), "long_chase"),
            ]
    return []
