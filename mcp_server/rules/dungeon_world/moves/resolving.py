"""A move that its data describes in full: roll, pick, apply."""

from collections.abc import Mapping, Sequence

from mcp_server.kit import Bonus, Refusal, msg, parse
from mcp_server.rules.common.fights.options import is_on
from mcp_server.rules.common.gear import supplies, tags
from mcp_server.rules.common.moves import asking, hold
from mcp_server.rules.dungeon_world.combat.weapons import CONJURED, is_thrown
from mcp_server.rules.dungeon_world.content import terms
from mcp_server.rules.dungeon_world.content.format import Choice, Effect
from mcp_server.rules.dungeon_world.content.texts import worded
from mcp_server.rules.dungeon_world.moves import durations, effects, perks
from mcp_server.rules.dungeon_world.moves.attempt import Attempt
from mcp_server.rules.dungeon_world.moves.effects import Power
from mcp_server.rules.dungeon_world.moves.gm_moves import offer_trouble
from mcp_server.rules.dungeon_world.moves.rolling import roll_move, stat_for
from mcp_server.rules.dungeon_world.sheet import sheet_of


def resolve(attempt: Attempt) -> None:
    attempt.read_choices()
    roll_and_apply(attempt)


def roll_and_apply(attempt: Attempt, *bonuses: Bonus) -> str:
    move, stat = attempt.move, stat_for(attempt)
    _pay_for_targets(attempt)
    first = _pick_first(attempt)
    tier = roll_move(attempt, stat, *bonuses) if move.roll else "done"
    attempt.table.conclude(tier)
    tiers = {"done": [move.done], "full": [move.hit, move.full], "partial": [move.hit, move.partial]}
    reached = [effect for effect in tiers.get(tier, [move.miss]) if effect]
    picked = [option for effect in reached for option in _picked(attempt, effect)]
    if move.attack:
        _attack_is_made(attempt)
    if attempt.weapon and tags.has(attempt.weapon, CONJURED) and any(each.deal for each in move.effects):
        supplies.expend(attempt.actor, attempt.weapon)
    gains_hold = _gain_hold(attempt, [*reached, *picked])
    # A guard raised by the attack is up in time for the enemy's answer.
    _apply_perks(attempt, tier, early=True)
    effects.apply(
        attempt,
        [
            effect.model_copy(update={"hold": None}) if effect.hold else effect
            for effect in (*reached, *picked)
        ],
    )
    for option, power in first if tier != "miss" else ():
        effects.apply(attempt, [option], power)
    _apply_perks(attempt, tier, early=False)
    if gains_hold:
        hold.offer_hold(attempt, only_reacts=bool(move.reaction))
    if tier == "miss":
        offer_trouble(attempt)
    elif not move.tiers and not first and move.text:
        attempt.table.say(worded(move.text))
    if attempt.handlers.after_tier:
        attempt.handlers.after_tier(attempt, tier)
    return tier


def _pay_for_targets(attempt: Attempt) -> None:
    extra = len(attempt.foes) - 1
    if attempt.move.attack != "ranged" or extra < 1:
        return
    if not attempt.has("ammo_buys_targets"):
        attempt.table.overrule(msg("dw-one-shot-one-target"))
    elif (supplies.ammo(attempt.actor) or 0) < extra:
        raise Refusal(msg("dw-too-little-ammo", name=attempt.actor))
    else:
        supplies.spend_ammo(attempt.actor, extra)


def _attack_is_made(attempt: Attempt) -> None:
    durations.end_borne_spells(attempt.table, attempt.actor, "attack")
    is_carried = any(item is attempt.weapon for item in attempt.actor.gear)
    if attempt.weapon and is_carried and is_thrown(attempt) and not tags.has(attempt.weapon, CONJURED):
        sheet_of(attempt.actor).thrown.append(attempt.weapon.model_copy(update={"count": 1}))
        attempt.actor.take_away(attempt.weapon)


def _more_picks(attempt: Attempt) -> int:
    return sum(perk.picks for _, perk in attempt.perks())


def _as_applied(option: Choice) -> Choice:
    """What an option does to the sheets shows by itself."""
    return option.model_copy(update={"text": ()}) if option.model_fields_set - {"text", "name"} else option


def _pick_first(attempt: Attempt) -> list[tuple[Choice, Power]]:
    options = attempt.move.options
    if not attempt.move.pick_first:
        return []
    chosen = attempt.pick(options, attempt.move.pick_first + _more_picks(attempt), name="first")
    doubled = []
    if attempt.has("doubles_a_pick"):
        doubled = [next((key for key in attempt.choices if key in chosen), chosen[0])]
        attempt.table.say(msg("dw-doubled", option=terms.of(doubled[0], options[doubled[0]])))
    return [(_as_applied(options[key]), Power(factor=1 + (key in doubled))) for key in chosen]


def _picked(attempt: Attempt, effect: Effect) -> list[Choice]:
    if not effect.pick:
        return []
    has_ammo = bool(supplies.ammo(attempt.actor)) and not is_thrown(attempt)
    options = {
        key: option
        for key, option in attempt.move.options.items()
        if (not effect.among or key in effect.among) and (has_ammo or not option.ammo)
    }
    count = effect.pick + _more_picks(attempt)
    if effect.chooser == "talk":
        chosen = attempt.choices if is_on(attempt.table, "common_sense") else []
        asking.offer(attempt, options, count, [key for key in chosen if key in options])
        return []
    helps_an_ally = effect.chooser != "gm" and any(option.to == "ally" for option in options.values())
    if helps_an_ally and is_on(attempt.table, "common_sense"):
        return [_as_applied(options[key]) for key in _pick_for_an_ally(attempt, options, count)]
    return [_as_applied(options[key]) for key in attempt.pick(options, count, gm=effect.chooser == "gm")]


def _pick_for_an_ally(attempt: Attempt, options: Mapping[str, Choice], count: int) -> list[str]:
    """The answer may name the ally in `target`, since nobody knew before the roll that there would be one."""
    table, ask = attempt.table, msg("moves-pick", move=attempt.term)
    listed = [attempt.as_option(key, each) for key, each in options.items()]
    answer = table.ask(
        attempt.actor, "option", ask, listed, picks=count, given=attempt.choices, details=["target"]
    )
    if named := answer.details.get("target"):
        for ally in (each for each in table.several(named) if each not in attempt.targets):
            if ally.side != attempt.actor.side:
                raise Refusal(msg("dw-is-no-ally", name=ally))
            attempt.targets.append(ally)
    attempt.picked += answer.choices
    return answer.choices


def _gain_hold(attempt: Attempt, reached: Sequence[Effect]) -> bool:
    table, actor = attempt.table, attempt.actor
    parts = [effect.hold for effect in reached if effect.hold]
    parts += [perk.hold for _, perk in attempt.perks() if perk.hold and attempt.move_id in perk.on]
    if not parts:
        return False
    durations.set_hold(
        table, actor, attempt.move_id, table.roll(actor, "hold", sum(map(parse, parts), parse("0")))
    )
    if attempt.handlers.hold_gained:
        attempt.handlers.hold_gained(attempt)
    return True


def _apply_perks(attempt: Attempt, tier: str, *, early: bool) -> None:
    for key, perk in attempt.perks():
        if attempt.move_id not in perk.on:
            continue
        due = [perk.always, perk.hit if tier != "miss" else None, perk.great if attempt.is_great else None]
        due.append(perk.full if tier == "full" else None)
        for effect in filter(None, due):
            if bool(effect.armor_forward) != early:
                continue
            if effect.to == "ally" and not attempt.allies:
                attempt.table.advise(msg("dw-name-ally-after-foe", move=perks.source(attempt.table, key)))
            else:
                effects.apply(attempt, [effect], source=key)


def after_hit(attempt: Attempt, tier: str) -> None:
    """For moves that apply their own tiers: what other moves add to them."""
    _apply_perks(attempt, tier, early=True)
    _apply_perks(attempt, tier, early=False)
