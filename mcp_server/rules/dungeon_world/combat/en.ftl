## Weapons

dw-bare-hands-phrase = bare hands
dw-cannot-shoot = { $name } cannot shoot with { $weapon }.
    .advice = Close in for hack_and_slash, or get a ranged weapon. With a `ruling`, a melee weapon is hurled.
dw-out-of-range = No attack with { $weapon } at { $range } range.
    .advice = Name another `weapon`, or defy_danger to change the distance.
dw-out-of-ammo = { $name } is out of ammo.
    .advice = Find more, or close in for hack_and_slash.
dw-cannot-hurt = { CAPITAL($weapon) }: no way to hurt { $name }.
    .advice = Find a better weapon or a weak_spot, or defy_danger to get clear.
dw-damage-assumed =
    .advice = { $name }'s sheet gives no damage, so it is { $dice }.

## Wounds

dw-armor-stops = { $name }'s armor stops { $count }.
    .hidden = { $name }'s armor softens the blow.
dw-armor-pierced = Against this, { $name }'s armor counts as { $count }.
    .hidden = The blow pierces { $name }'s armor.
dw-healed = { $name } regains { $count } HP.
    .hidden = { $name } is healed.

## Reactions

dw-may-react =
    .advice = May react (choose with actor and move): { $offers }.
dw-with-options-phrase = { $move } ({ $options })
dw-with-ally-phrase = { $option }
    .advice = with an ally in `target`
dw-no-open-blow = { $move } answers damage right after it is dealt, and no such blow is open.
dw-cannot-pay = { $name } has nothing left to pay for { $move } with.
dw-used-on-this-blow = { $option } has been used on this blow already.
dw-give-choices =
    .advice = Give `choices`: { $options }.
dw-blow-cancelled = { $move } keeps the blow from { $name }.

## Defend

dw-blow-redirected = The attack hits { $name } instead.
dw-blow-halved = { $name } halves the attack.
dw-nothing-to-redirect = The blow hits { $name } already, so there is nothing to redirect.
dw-defends-another = { $name } is defending someone else.
dw-name-attacker = It is not clear who attacked.
    .advice = Name the attacker in `target`.
dw-name-ally = One ally gets the opening.
    .advice = Name the ally in `target`.
dw-opening-phrase = { $ally } against { $foe }
dw-still-guarding =
    .advice = { $name } may spend Defend's hold only while still on guard.

## Last Breath

dw-bargain = Death offers { $name } a bargain, on terms that the GM names first.
dw-death-claims = Death is about to claim { $name }.
dw-doomed = { $name } is doomed.
    .advice = You say when the end comes; then set status to dead.
dw-escapes-death = { $name } escapes Death for now.
dw-faced-death = { $name } has faced Death already; the roll came with the blow.
dw-offer-to-death = { $name } makes Death an offer for their life. Does Death take it?

## Blows that kill nobody

dw-stunned = { $name } is stunned and loses no HP.
    .advice = You say whether that puts them out.
dw-follower-falls =
    .advice = If { $name } is only badly hurt: update_character, set hp 1.
dw-aimed-at-a-thing = { CAPITAL($target) }: taken as a thing, without hit points.
    .advice = Tell what a hit does. For a creature: undo, add_characters.
dw-foe-has-no-sheet =
    .advice = Add a new foe with add_characters. To break a thing: defy_danger or deal_damage.

## Weapons that are not on the sheet

dw-improvised = Improvised: { $weapon }, with the usual damage die and no weapon's bonus.
dw-weapon-taken-as = "{ $said }" is taken as: { $weapon }.
    .hidden = "{ $said }" is taken as a carried weapon.
dw-comes-out-of = "{ $said }" comes out of: { $item }.
    .hidden = "{ $said }" comes out of the pack.
dw-item-is-not-used-up =
    .advice = To apply { $item }: update_character, `use`.
dw-weapon-not-carried =
    .advice = If it was picked up, add it first: update_character, add_gear.
dw-may-name-weapon =
    .advice = If that is the name of the signature weapon: undo, then `set` the field "{ $weapon }" to it.
