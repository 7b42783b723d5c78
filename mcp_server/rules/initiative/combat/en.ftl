## Attacks

ini-fists-phrase = fists
ini-weapon-of-kind-phrase = { $weapon } ({ $kind })
ini-no-such-weapon = { $name } has nothing { $action ->
        [melee] to strike with
        [throw] to throw
        [cast] to cast
       *[shoot] to shoot with
    }.
    .advice = Use action=attack.
ini-add-a-missile =
    .advice = Or add gear with a `range` and a tag: bow, thrown, firearm or spell.
ini-add-a-spell =
    .advice = A spell is gear: add it with `damage`, `range` and the tag spell.
ini-out-of-reach = { $target } is { $metres } m out of reach.
    .hidden = { $target } is out of reach.
    .advice = Add that to `metres` (at most { $speed }), or move first.
ini-out-of-reach-in-a-run = { $target } is { $metres } m out of reach, and runs on.
    .hidden = { $target } is out of reach, and runs on.
    .advice = In a chase `metres` only runs ahead. Close the gap, or wait for a pursuer.
ini-stand-and-fight =
    .advice = set_scene with scene=fight turns this into a fight.
ini-out-of-range = { CAPITAL($weapon) } carries at most { $metres } m.
    .hidden = { CAPITAL($weapon) } does not carry that far.
ini-move-keeps-the-delay = The move keeps the delay at { $delay } IP.
ini-feint-wasted = Without a defence, the feint yields nothing.
ini-armor-holds = { $name }'s armor stops the blow.
ini-armor-takes-off = { $name }'s armor takes off { $count }.
    .hidden = { $name }'s armor takes some of it.
ini-how-to-pass-armor =
    .advice = Damage such as "3 ignores armor" passes it.
ini-on-the-ground = { $name }'s { $weapon } lies on the ground.
    .advice = action=pick_up takes it back.
ini-steps-in = { $guard } takes the attack for { $ward }.
ini-unharmed = { $name } takes no damage.
ini-takes-damage = { $name } takes { $amount } damage.
    .hidden = { $name } takes damage.

## Defences

ini-defend = { $attacker }'s attack threatens { $defender }, with { $blue ->
        [0] no blue dice
        [one] 1 blue die
       *[other] { $blue } blue dice
    }. Defend?
    .advice = Takes `combat_dice`, listed or not.
ini-chance-and-delay-phrase = { $percent }%, { $ip } IP
    .hidden = a check
ini-take-the-hit-phrase = take the hit
ini-may-step =
    .advice = The GM may move { $name } one square (action=step).
ini-may-shift =
    .advice = The GM may move { $name } one square (set `position`).
ini-does-not-defend = { $name } does not defend.
ini-unaware = { $name } does not see it coming.
ini-busy = { $name } is busy until IP { $ip }; a defence must begin before { $ends }.
ini-defenceless = { $name } has no defence against this.
ini-defended-already = { $name } did not defend a second time, to act instead.
ini-poor-chance = { $name } forgoes so poor a chance to defend.
ini-reaction-not-open = { $name }'s standing reaction, { $reaction }, is not open.
## Attempts

ini-is-not-held = Nobody is holding { $name }.
ini-is-not-prone = { $name } is standing already.
ini-holds-no-weapon = { $name } holds no weapon.
ini-disarmed = { $name } loses hold of: { $item }.
ini-shoved = { $name } staggers back { $metres } m and loses { $ip } IP.
ini-too-far-for-one-move = { $name } is { $metres } m out of reach, which is too far for one move.
ini-shield-whom = Shielding needs a fight, and someone to shield.
    .advice = Give `target`.
ini-hide-instead = A runner hides instead of taking cover.
    .advice = Use action=hide.
ini-cover-too-far = The nearest cover is { $metres } m away, which is too far for one move.
ini-catches-breath = { $name } takes a breather.
    .advice = Wounds heal with advance and `hours`.
ini-rests = { $name } rests.
ini-nothing-to-load = { $name } holds nothing that could be loaded.
ini-nothing-to-pick-up = Nothing of that kind lies there for { $name } to pick up.
    .advice = For another's weapon give `target`; for anything else, `seconds`.
ini-aims = { $name } takes aim: +I if the next action is an attack.
ini-needs-somebody = That needs somebody to lay hands on, and no chase under way.
    .advice = Give `target`.
ini-must-be-overcome = { $name } will not have that without a fight.
    .advice = Use action=grapple.
ini-carries-nobody = { $name } is carrying nobody.
ini-not-your-mount = Only the GM can put { $name } on a mount that is not their follower.
ini-catches-it = { $name } catches: { $item }.
ini-thing-out-of-reach = It is out of reach.
    .advice = Give `metres`, or use a missile.
ini-thing-is-hit =
    .advice = What that does to a thing is up to you.
ini-picks-up = { $name } picks up: { $item }.

ini-about-attempts = Rulekeeper's own rulings: { $attempts }. In an opposed one more degrees win; blue dice hinder the opponent, and yellow ones hurry.
    .advice = Each is an `action` of resolve_action.
ini-about-disarm = Attack against parry. The weapon falls to the ground.
ini-about-trip = Attack against athletics or agility. The target falls prone.
ini-about-shove = Athletics against athletics. The target is driven back, out of any cover or grapple, and loses time.
ini-about-grapple = Athletics against athletics or agility. The target cannot move or dodge and fights at −II. The holder cannot dodge, and lets go by moving.
ini-about-escape = Athletics or agility against the holder's athletics ends a grapple.
ini-about-shield = Step up to a friend and take the attacks aimed at them, until one of you moves.
ini-about-take-cover = Attacks from afar are −II against you, until you move or fight in melee. Marked cover must be within one move.
    .advice = For one attack, `situation` cover does the same.
ini-about-surrender = You take no more turns, and opponents leave you alone.
ini-about-drink = Use a potion or another remedy, on yourself or on someone within one move.
    .advice = `weapon` names the item, and `target` the patient.
ini-about-rest = A breather clears the red dice owed and one level of fatigue. Wounds take hours of rest.
    .advice = For that, use advance with `hours`.
ini-about-reload = Fills a firearm that holds several shots. Bows and muzzle-loaders are loaded within their delay.
ini-about-stand-up = You are no longer prone.
ini-about-pick-up = Take up a weapon that was dropped or thrown.
    .advice = With `target`, one that this figure has lost.
ini-about-aim = +I if the next action is an attack.
ini-about-drop-prone = You are prone.
ini-about-carry = Someone goes along with you and has no turns. You are −I on attacks, defences, athletics and agility.
ini-about-put-down = You carry nobody any longer.
ini-about-tie-up = Someone who is held, is helpless or has given up has no more turns and no defence.
ini-about-mount = You ride, at the mount's speed.
ini-about-dismount = You are on foot again.
ini-about-conditions = Prone: −II on attacks and defences, 1 m a move; attacks on the figure are +I in melee and −I from afar. Grappled: −II, no move, no dodge. Stunned or unconscious: no turn and no defence; attacks on the figure are +II. Surrendered: no turn, and NPCs leave it alone. A hurt hand or foot takes 4 off the checks that need it, and such a foot allows 1 m a round.
    .advice = Under common_sense these count too: blinded −III, entangled −II, exhausted, dazed, frightened, lame and "carrying Bo" −I; tied up or asleep is as stunned.
ini-about-distance = Figures stand at metre marks on one line. Without marks, the last distance that was named is remembered, and moves change it.
    .advice = Give `position` in set_scene, or `distance` with an action.
ini-snatched-up = { CAPITAL($weapon) } is not on the sheet, and counts as something picked up on the spot ({ $damage }).
