## What a condition does

d20-head-wound-phrase = -4 on attacks, skills and saves until healed or treated
d20-hurt-hand-phrase = -4 with that hand
d20-hurt-foot-phrase = -4 on Dexterity rolls, at most 1.5 m a round
d20-only-free-actions-phrase = only free actions
d20-drowning-phrase = a Constitution check each round; a Heal check ends it
d20-prone-phrase = -4 on melee attacks; AC -4 in melee, +4 at range
d20-shaken-phrase = -2 on attacks, skills, saves and ability checks
d20-rescue-armor-phrase = AC +{ $points }
d20-lost-limb-phrase = { $replaced ->
        [yes] with a prosthesis
       *[no] needs a prosthesis
    }

## The body

d20-no-such-part = { $name } cannot be hit there ({ $part }). { $count ->
        [0] No part can be singled out.
       *[other] Possible: { $parts }.
    }
d20-hand-is-lost = { $name } has lost a hand that this needs, and has no prosthesis.

## Wounds and dying

d20-shrugs-off = { $name } shrugs off { $points } damage.
    .hidden = The blow hurts { $name } less than it should.
d20-about-to-die = { $name } is about to die of massive damage.
d20-dies-of-massive-damage = { $name } dies of massive damage.
d20-blood-loss-phrase = (blood loss)
d20-untended-phrase = (untended)
d20-bleeds-to-death = { $name } bleeds to death.
d20-dies-untended = { $name } was stable, but dies for want of care.
d20-about-to-drown = { $name } is about to pass out and drown.
d20-passes-out = { $name } passes out, and dies in two rounds without a Heal check.
d20-drowns = { $name } dies for want of air.

## Treating

d20-name-the-patient =
    .advice = To treat someone, name them as `target`.
d20-nothing-to-treat = { $name } has nothing that this treats; it restores no points.
d20-wounds-dressed = { $name }'s wounds are dressed; that helps once a day.
d20-how-hit-points-return =
    .advice = Hit points return by rest (advance, days), apply_damage with heal, or rescue dice.

## Other harm

d20-knocked-out = { $name } is knocked out, but in no danger.
d20-staggered = { $name } staggers: one action a round.
d20-dies-without-constitution = { $name } has no Constitution left and dies.
d20-condition-phrase = { $which ->
        [blinded] half of all hits miss; AC -2 and no Dexterity; half speed; -4 on bodily skills
        [burning] 1d6 fire on each turn of a fight; unless it is timed, Reflex DC 15 then puts it out
        [handcuffed] -4 on attacks and skills that take a hand
        [cowering] no actions; AC -2 and no Dexterity
        [dazed] no actions
        [dazzled] -1 on attacks, Spot and Search
        [deafened] -4 on initiative; hears nothing
        [entangled] -2 on attacks, -4 Dexterity; half speed, no running
        [exhausted] -6 Strength and Dexterity; half speed; fatigued after an hour's rest
        [fatigued] -2 Strength and Dexterity; no running; ends after 8 hours' rest
        [frightened] -2 on attacks, skills, saves and ability checks; flees if it can
        [grappled] cannot move; attacks at -4; no Dexterity in AC against others
        [grappling] cannot move; attacks at -4; no Dexterity in AC against others
        [nauseated] one move action a round
        [panicked] -2 on all checks; drops its weapon, flees and cannot attack
        [pinned] can only try to escape; AC -4 and no Dexterity
        [sickened] -2 on attacks, damage, skills, saves and ability checks
        [staggered] one action a round
       *[helpless] no actions; AC as with Dexterity 0, and -4 in melee
    }
d20-tends = { $name } tends { $target }, who is out of danger.
d20-in-cover-phrase = shots at -4, Reflex +2; ends on moving
d20-energy-goes-in-the-amount =
    .advice = Energy passes damage reduction only if `amount` names it. If meant: undo, then "{ $amount }".
d20-decree-by-setting-hp =
    .advice = So much damage always calls for the save against death, whatever the reason or ruling. To do without it: undo, then update_character and `set` hp to "{ $hp }".
d20-care-heals-no-faster =
    .advice = Care heals no faster in these rules. For more, use apply_damage with heal.
