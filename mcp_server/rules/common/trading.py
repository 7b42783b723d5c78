"""The `give_to` of `update_character`: gifts, pay, loot, barter and sales."""

from contextlib import suppress
from difflib import get_close_matches

from mcp_server.kernel import Character, Item, Refusal, Table
from mcp_server.kernel.commands import GearEntry, UpdateCharacter
from mcp_server.kernel.names import words
from mcp_server.kernel.news import Received
from mcp_server.rules.common import goods
from mcp_server.rules.common.counted_names import split_count
from mcp_server.rules.common.fights import fitness, options
from mcp_server.rules.common.gear import left_behind, money, own_again
from mcp_server.rules.common.gear.coins import coins_of, set_coins
from mcp_server.rules.common.gear.inventory import Inventory
from mcp_server.rules.common.goods import Goods, Wanted
from mcp_server.rules.common.losing_gear import count_and_name, lose, lose_some
from mcp_server.story.notes import subjects_called
from mcp_server.words import Joined, msg, public, secret

MISSPELT = 0.65
_AT_ONES_MERCY = (
    "helpless", "handcuffed", "asleep", "paralyzed", "bound", "tied up", "captured", "gefesselt", "gefangen",
)  # fmt: skip


def trade(table: Table, givers: list[Character], command: UpdateCharacter) -> None:
    """`remove_gear` goes to `give_to`, and `add_gear` is what comes back."""
    if not givers:
        raise Refusal(msg("nobody-has-fallen"))
    named = command.give_to or ""
    receivers = _receivers(table, named, givers)
    givers = [each for each in givers if each not in receivers]
    pooled, returned = Goods(), Goods()
    wanted, partners = [Wanted(table, entry) for entry in command.add_gear], list(map(Inventory, receivers))
    for giver in givers:
        own = Inventory(giver)
        given = _given(table, own, command, is_sale=not receivers)
        back = sum((_in_return(table, own, partners, each) for each in wanted), Goods())
        if not (receivers or back or given.coins) and goods.means("market", named):
            if (price := worth(table, giver, given)) is None:
                raise Refusal(msg("say-the-price"))
            back = Goods(coins=price)
        _receive(table, giver, back, None)
        pooled, returned = pooled + given, returned + back
    mark = public if any(each.is_open for each in (*givers, *receivers)) else secret
    to, handed = public(receivers or named), mark(pooled.listed())
    if pooled and returned:
        table.say(msg("traded", name=givers, goods=handed, to=to, back=mark(returned.listed())))
    elif pooled:
        table.say(msg("handed-over", name=givers, goods=handed, to=to))
    elif not returned:
        table.say(msg("nothing-to-hand-over", name=givers))
    if not receivers and not returned and not goods.means("market", named):
        left_behind.leave(table, named, pooled.items)
    _share_out(table, givers[0], receivers, pooled)


def is_a_bystander(table: Table, named: str) -> bool:
    """Someone without a sheet, whose name is no slip for that of anyone who has one."""
    if table.roster.vocabulary.matches(named) or "," in named:
        return False
    with suppress(Refusal):
        table.several(named, with_dead=True)
        return False
    known = [word for each in table.everyone() for word in words(each.name) if len(word) > 1]
    return not any(
        get_close_matches(word, [each for each in known if abs(len(each) - len(word)) < 3], cutoff=MISSPELT)
        for word in words(named)
    )


def from_a_bystander(table: Table, command: UpdateCharacter) -> None:
    """What was left with them comes back as it was. Anything else is made anew."""
    receivers = table.several(command.give_to or "")
    first = receivers[0]
    table.name_deed("", target=receivers)
    table.say(msg("bystander", name=public(command.name)))
    taker, wanted = Inventory(first), (Wanted(table, _entry(each)) for each in command.remove_gear)
    given = sum((fetched(table, command.name, taker, each) for each in wanted), Goods())
    table.say(
        msg("handed-over", name=public(command.name), goods=first.own(given.listed()), to=public(receivers))
    )
    _share_out(table, None, receivers, given)


def fetched(table: Table, keeper: str | None, taker: Inventory, wanted: Wanted) -> Goods:
    entry = wanted.entry
    kept = left_behind.take_back(table, keeper, entry)
    if kept:
        return Goods([kept])
    may_be_own = keeper is None and entry.is_bare and options.is_on(table, "common_sense")
    if may_be_own:
        if not (rest := own_again.still_wanted(table, taker, entry)):
            return Goods()
        wanted = wanted if rest is entry else Wanted(table, rest)
    made = wanted.made_for(taker)
    # What no catalogue knows can only be the thing that was put down under this name.
    if made.items and not left_behind.is_described(made.items[0]):
        kept = left_behind.take_back(table, None, wanted.entry, put_down=True)
        carried = taker.find(made.items[0].name) if may_be_own and not kept else None
        if carried and left_behind.is_described(carried):
            kept = own_again.like(carried, made.items[0].count)
    return Goods([kept]) if kept else made


def _entry(written: str) -> GearEntry:
    count, name = split_count(written)
    is_whole = not count or money.sum_in(written)
    return GearEntry(name=written) if is_whole else GearEntry(name=name, count=count or 1)


def _receivers(table: Table, named: str, givers: list[Character]) -> list[Character]:
    """None for someone without a sheet: a merchant, or a person or place that has notes."""
    if not table.roster.vocabulary.find(named) and goods.means("market", named):
        return []
    try:
        meant = table.several(named)
    except Refusal as unknown:
        if not table.roster.vocabulary.matches(named) and subjects_called(table, named):
            return []
        if is_a_bystander(table, named):
            table.say(msg("bystander", name=public(named)))
            return []
        raise Refusal(Joined([unknown.reason, msg("receiver-unknown")], " ")) from None
    if dead := next((each for each in meant if each.status == "dead"), None):
        raise Refusal(msg("is-dead", name=dead))
    others = [each for each in meant if len(givers) > 1 or each not in givers]
    if not others or all(each in others for each in givers):
        raise Refusal(msg("receiver-is-giver"))
    return others


def _given(table: Table, own: Inventory, command: UpdateCharacter, *, is_sale: bool) -> Goods:
    giver = own.owner
    if command.remove_gear or (command.add_gear and not is_sale):
        return sum((_handed(table, own, written) for written in command.remove_gear), Goods())
    resists = fitness.is_in_the_fight(giver) and not any(map(giver.condition, _AT_ONES_MERCY))
    if is_sale or resists or (giver.is_pc and giver.status != "dead"):
        raise Refusal(msg("say-what-is-given", name=giver))
    return lose(table, own, "everything")


def _handed(table: Table, own: Inventory, written: str) -> Goods:
    """An NPC who is up and about has whatever money the GM says, unless the sheet counts it."""
    giver = own.owner
    if (
        (coins := money.sum_in(written))
        and not giver.is_open
        and fitness.is_in_the_fight(giver)
        and not (coins_of(table, giver) or giver.carried().matches(split_count(written)[1]))
    ):
        return Goods(coins=coins)
    return lose(table, own, written)


def _in_return(table: Table, own: Inventory, partners: list[Inventory], wanted: Wanted) -> Goods:
    """A player pays from their sheet. So does an NPC, as far as the sheet has it; the rest is their stock."""
    if len(partners) > 1:
        raise Refusal(msg("barter-with-one"))
    if partners:
        theirs, entry = partners[0], wanted.entry
        partner, coins = theirs.owner, money.sum_of(entry)
        count, name = count_and_name(theirs, entry.name)
        if coins and not theirs.find(name):
            count, name, entry = coins, "coins", GearEntry(name=f"{coins} coins")
            wanted = Wanted(table, entry)
        if partner.is_open or (not coins and theirs.find(name)):
            so_many = (
                None if count is None and entry.count == 1 else (1 if count is None else count) * entry.count
            )
            try:
                return lose_some(table, theirs, so_many, name)
            except Refusal as lack:
                raise Refusal(Joined([msg("comes-from-partner", name=partner), lack.reason], " ")) from None
        if coins:
            set_coins(table, partner, max(0, coins_of(table, partner) - coins))
    return wanted.made_for(own)


def worth(table: Table, seller: Character, given: Goods) -> int | None:
    """What a market pays, if the rules have a price for all of it."""
    prices = [_price(table, seller, item) for item in given.items + given.portions]
    return None if None in prices or not prices else sum(filter(None, prices))


def _price(table: Table, seller: Character, item: Item) -> int | None:
    """By the rules, or else what a tag says that it is worth."""
    listed, tagged = (
        table.rules_of(seller).gear.sale_price(table, item),
        filter(None, map(money.sum_in, item.tags)),
    )
    return listed if listed is not None else next((each * item.count for each in tagged), None)


def _share_out(table: Table, giver: Character | None, receivers: list[Character], given: Goods) -> None:
    for place, receiver in enumerate(receivers):
        share = given.share(place, len(receivers))
        if giver and giver.rules != receiver.rules:
            for item in share.items:
                table.rules_of(receiver).gear.complete(table, receiver, item)
        _receive(table, receiver, share, giver)


def _receive(table: Table, receiver: Character, received: Goods, giver: Character | None) -> None:
    if received:
        goods.put(table, receiver, received)
        table.announce(Received(receiver, giver, received.coins), first=receiver.rules)
