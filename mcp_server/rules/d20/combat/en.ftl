## Turns

d20-is-up = Round { $round }: { $name } is up.
d20-is-next = Round { $round }: { $name } is next.
d20-may-attack-again = Round { $round }: { $name } may attack again.
d20-nobody-can-act = Round { $round }: nobody can act.
d20-may-still-move = { $name } may still move.
d20-out-of-turn = It is not { $name }'s turn.
d20-no-action-left = { $name } has no action left for that in this turn.
d20-needs-both-actions = { $name } has only one action left, and that takes two. Drawing a weapon or closing in counts as one.
d20-how-turns-pass =
    .advice = `advance` plays NPC turns or skips turns.
d20-only-free-actions = { $name } can take only free actions ({ $cause }).
d20-surprised = { $name } is surprised and loses this turn.
d20-disabled = { $name } is disabled: one move or standard action a round.
d20-turn-unused = { $name }'s turn passes unused.
d20-overexerts = The effort is too much for { $name }.
d20-holds-back = { $name } is disabled and holds back.
d20-follower-is-played-by-hand =
    .advice = npc_turns stops at a follower: play { $name } with roll_d20, or skip with turns=1.
d20-go-on-with-npcs =
    .advice = Then go on with npc_turns.

## The fight

d20-no-fight =
    .advice = No fight is on, so there are no turns. Start one with set_scene.
d20-foe-was-passed-over =
    .advice = If { $name } was to act: undo, then npc_turns.
d20-fight-begins = A fight begins.
d20-others-join-as-they-act =
    .advice = Others join it when they act or are attacked; set_scene fight rolls their initiative.
d20-check-is-the-turn =
    .advice = That was { $name }'s turn, unless they go on to attack or move: the check cost no action.
d20-fight-takes-over = The earlier scene ends; a d20 fight begins.
d20-fight-decided =
    .advice = Only one side fights on. set_scene free ends the fight; the dying may then die.
d20-first-aid-is-due = First aid for { $names } must come before the fight ends.
    .advice = Give roll=skill, name=heal.
d20-fight-is-over = The fight is over.

## Moving

d20-moves = { $name } moves up to { $metres } m.
    .hidden = { $name } moves.
d20-too-far-to-go = { $name } can go at most { $metres } m now.
    .hidden = { $name } cannot go that far now.
d20-cannot-run = { $name } has lost a foot and cannot run.
d20-stand-up-first = { $name } must stand up first.
    .advice = Give roll=stand.

## Weapons

d20-draws = { $name } draws the { $item }.
d20-picks-up = { $name } picks up the { $item }.
d20-drops = { $name }'s { $item } lies on the ground.
d20-wrests = { $name } wrests the { $item } from { $target }.
d20-has-dropped = { $name } has dropped the { $item }.
    .advice = Pick it up first: roll=pick_up.
d20-not-lying-here = Nothing like that lies here. { $count ->
        [0] Nothing has been dropped.
       *[other] Dropped: { $items }.
    }
d20-how-to-add-a-find =
    .advice = For a find, use update_character.
d20-name-the-item =
    .advice = Name something that { $name } carries in `weapon`.
d20-drawing-takes-time = Drawing the { $item } leaves time for one attack.
    .advice = Give roll=attack.
d20-out-of-reach = { $name }'s attack does not reach that far.
    .advice = Move first: roll=move.

## Attacks

d20-needs-target =
    .advice = `target` is required.
d20-attack-takes-no-dc = An attack is rolled against the target's AC.
    .advice = Leave `dc` out, or name the thing that is attacked as `target`.
d20-cover-is-a-bonus =
    .advice = For cover, give situation=["cover"]; for the rest, `bonus`.
d20-dead-already = { $name } is dead already.
d20-at-least-1 = A hit deals at least 1.
d20-holds-no-weapon = { $name } holds no weapon.
d20-disarm-in-melee = Disarming takes a melee weapon or bare hands.
    .advice = For those, give weapon=unarmed.

## Called shots

d20-natural-20 = Natural 20 against { $name }: roll to confirm a critical (×{ $multiplier }), or call a shot?
    .hidden = Natural 20 against { $name }: roll to confirm a critical, or call a shot?
d20-confirm-phrase = a second hit multiplies the damage
d20-shot-effect-phrase = { $location ->
        [head] +1d8, -4 on attacks, skills and saves
        [neck] +1d6, may choke
        [hand] +1d4, disarms, -4 with it
        [groin] +1d6, only free actions
       *[foot] +1d4, slows, -4 on Dexterity
    }
d20-side-meant-phrase =
    .advice = { $part }
d20-called-shot-phrase = called shot ({ $part })
d20-hit-on-phrase = ({ $part })
d20-grave-wound-phrase = grave wound
d20-shots-are-off = Called shots are off.
d20-switch-shots-on =
    .advice = Switch them on with open_campaign: options.called_shots.
d20-shot-needs-a-20 = A called shot needs a natural 20.
    .advice = Attack with roll_d20 first.
d20-shot-needs-both =
    .advice = A called shot by `ruling` needs `actor` and `target`.
d20-other-natural-20 = The open question is for { $name }: a natural 20 against { $target }.
d20-wounded = { $location ->
        [head] { $name } is hit in the head: -4 on attacks, skills and saves until healed or treated.
        [neck] { $name } chokes: a Constitution check each round; a Heal check ends it.
        [hand] { $name }'s hand is hurt: -4 with that hand.
        [groin] { $name } doubles over: only free actions.
       *[foot] { $name } hobbles: -4 on Dexterity rolls, at most 1.5 m a round.
    }
d20-about-to-lose = { $name } is about to lose a limb ({ $part }).
d20-loses-limb = { $name } loses a limb ({ $part }).
d20-about-to-fall = { $name } is about to fall, dying.
d20-falls = The wound fells { $name }.

## Rescue dice as armor

d20-armor-offer-phrase = rescue dice as armor
d20-armor-offer = They add to your armor class for the rest of this round.
d20-ask-about-armor =
    .advice = Ask { $name }: rescue dice as armor need { $needed } to stop this hit (by dice: { $chances }).
d20-chance-phrase = { $count }: { $percent }%
d20-armor-bought = { $name } has AC +{ $points } for the rest of this round.
d20-armor-heals-nothing = Damage already taken stays; rescue dice can heal it instead.
d20-armor-is-late = No foe has a further attack in this round.

## Latecomers and conditions

d20-tie-stands = Still tied, so they act in this order: { $names }.
d20-joins-the-fight = { $name } joins the fight, last in the round.
d20-condition-forbids = { $name } cannot do that ({ $cause }).

## Distance

d20-closes-in = { $name } closes in on { $target }: { $metres } m to go.
d20-reaches = { $name } reaches { $target }.
d20-is-away = { $name } is now { $metres } m from { $target }.
d20-too-far-to-strike = { $name } is too far from { $target } to attack in this turn.
d20-too-far-to-help = { $name } is too far from { $target } for that.
    .advice = Move first: roll=move, with that `target`.
d20-within-reach-already = { $target } is already within reach of { $name }.
d20-say-where-to =
    .advice = Distances are unchanged. To change them: undo, then give a `target` to go to, or name=away.
d20-cover-lies-at = Cover lies at { $metres } m.
    .advice = roll=take_cover goes there.
d20-short-of-cover = { $name } is still { $metres } m from cover.
d20-takes-cover = { $name } takes cover: shots are at -4.

## What else players try

d20-is-tripped = { $name } falls prone.
d20-is-down-already = { $name } is on the ground already.
d20-stands-up = { $name } stands up.
d20-grapples = { $name } holds { $target }: neither moves, and both attack at -4.
    .advice = roll=escape breaks free; a second grapple pins.
d20-pins = { $name } pins { $target }, who can only try to break free.
d20-is-not-held = Nothing holds { $name }.
    .advice = To get away, give roll=run, name=away.
d20-shields = { $name } shields { $target } and takes the attacks meant for them, until moving.
d20-steps-in-the-way = { $name } takes the attack meant for { $target }.
d20-readies = { $name } readies one action, for any moment before their next turn.
d20-readied-action-is-due = { $target } is about to act; { $name } has an action ready.
    .advice = Ask for it, then go on with npc_turns.
d20-delays = { $name } waits, and may take the turn at any later moment.
d20-too-late-to-delay = { $name } has begun this turn and cannot delay it.
d20-catches-breath = { $name } catches their breath. Wounds need a day of rest.
d20-rests = The rest lasts { $hours ->
        [one] an hour
       *[other] { $hours } hours
    }.
d20-rest-may-be-shorter =
    .advice = For a shorter one: undo, then give `minutes`.
d20-rest-heals-by-the-day = Hit points return only with each full 24 hours of rest.
d20-tag-is-no-template =
    .advice = If the ready opponent was meant: undo, then add "{ $name }, template { $tag }".
d20-reloads-uncounted = { $name } reloads.
d20-nothing-to-reload = { $name } has nothing to reload.
d20-none-left-to-throw = { $name } has no { $item } left to throw.
    .advice = roll=pick_up fetches one.
d20-improvises = { $name } carries no "{ $item }", so it counts as a thing at hand: { $dice } and Strength.
d20-draws-for-one-shot = Drawing leaves { $name } time for one shot.
d20-one-attack =
    .advice = { $name } has one attack a round; situation "two shots" fires twice at -{ $penalty }.
d20-covers = { $name } covers the { $metres } m in this turn.
d20-gets-a-dose = { $name } gets a dose of { $item }.
d20-only-touches = { $name } touches { $target }, without damage.
    .advice = Its effect is what `on_success` says.
d20-goes-ahead = { $name } goes first; { $others } will act afterwards from now on.
d20-one-action-left =
    .advice = One move or standard action is left.

## Things and explosives

d20-at-a-thing = The target is a thing, with AC { $ac }.
    .advice = Tell what becomes of it; `dc` sets its AC.
d20-too-many-charges = { $name } can throw 1 to { $most } of { $item } at once.
    .hidden = { $name } cannot throw that many of { $item }.
d20-explodes = The { $item } goes off on the spot. Reflex, DC { $dc }, halves the damage.
    .advice = It catches those in `target`; for others, apply_damage.
d20-explodes-wide = The { $item } goes off wide, for half the damage. Reflex, DC { $dc }, halves it again.
    .advice = It catches those in `target`; for others, apply_damage.
d20-one-patient-a-turn =
    .advice = In a fight, a turn gives one dose. Name one `target`.
d20-saves-are-for-the-gm = Only the GM calls for the saves of others.
d20-shatters = { CAPITAL($item) } is gone.
d20-fires-what-time-allows = { $name } has time for { $count } shots in a round.
    .hidden = { $name } has no time for so many shots.
d20-could-heal-by-dice =
    .advice = { $names } may also spend rescue dice to heal.
d20-only-delivers = { CAPITAL($item) } is used up for its effect, and does no damage of its own.
    .advice = For damage as well, add dice to `on_success`.
d20-goes-astray = { $name }'s attack misses after all ({ $cause }).
d20-ran-away =
    .advice = That was away from the foe. To run to someone: undo, then give them as `target`.
d20-covers-the-way-to = { $name } covers the { $metres } m to { $target }.
d20-takes-from = { $name } takes the { $item } from { $target }.
d20-magazine-is-put-aside = The rounds left in the old magazine ({ $count }) are no longer counted.
    .hidden = What was left in the old magazine is no longer counted.
