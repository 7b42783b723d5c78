## Sheets

ini-how-to-defend =
    .advice = Under Initiative a defence answers an attack: choose parry, dodge or block when asked. To protect another, call resolve_action with action=shield.
ini-assumed = Assumed for { $name }: { $values }.
ini-armor-replaced =
    .advice = { $name }: `gear` also replaces the template's armor { $armor }, so there is none. `armor` keeps it.
ini-ready-sheet = { $name }: { $values }.
ini-taken-as = { CAPITAL($item) } counts as: { $ready }, { $damage } ({ $ip } IP).
ini-taken-as-armor = { CAPITAL($item) } counts as: { $ready }, armor { $armor }.
ini-armed-phrase = { $item } { $damage } ({ $ip } IP)
ini-runs-to-phrase = running to

## Arguments

ini-dice-by-colour =
    .advice = Give dice by colour and count, such as { "{" }"black": 2{ "}" }.
ini-feature-needs-mark =
    .advice = Give each feature a kind and a metre mark, such as: wall 20.
ini-unknown-action = Unknown action "{ $action }".
    .advice = Actions: { $actions }. Manoeuvres: { $manoeuvres }. For anything else give `seconds`; for a check with it, one of these as `action`: { $checks }.
ini-own-target = The target must be someone else.
ini-needs-a-target = An attack needs a target.
    .advice = Give `target`.
ini-spell-as-a-check =
    .advice = A spell that attacks nobody is a check: action=wits.
ini-one-target = An attack has one target; the rules have no blow at several. Choose among: { $names }.
    .advice = Give one as `target`, such as { $first }. A second attack costs its own delay, even with a ruling. If one blow catches another too, use apply_damage.
ini-who-surrenders = Who gives up, { $name } or { $target }?
    .advice = Whoever does is the `actor`, with no `target`. A demand is a check: action=wits with `target` and on_success=surrendered.
ini-shield-a-thing = Only a figure can be shielded, and "{ $thing }" is none.
    .advice = Shield whoever carries it, stand guard with action=wait, or give it a sheet with add_characters.
ini-defence-is-a-reaction = A defence is a reaction.
    .advice = When an attack threatens, answer its question with `choose`.
ini-feint-needs-dice = A feint is an attack with white or orange dice.
    .advice = Say how many in `combat_dice`.
ini-situation-as-bonus =
    .advice = Anything else is a `bonus`.
ini-idle-situation =
    .advice = { $situation } does nothing for { $action }; `bonus` would.

## Who may act

ini-down = { $name } is down and cannot act.
ini-down-already = { $name } is down already.
ini-end-the-condition =
    .advice = Once that is over, update_character ends the condition with `end`.
ini-is-held = { $name } is held in a grapple.
    .advice = action=escape breaks free.
ini-is-prone = { $name } is lying on the ground.
    .advice = action=stand_up ends that.
ini-is-wrestling = In a grapple { $name } can only fight the other at close quarters.
    .advice = The held one uses action=escape; the holder lets go by moving.
ini-no-fight = No fight is on.
    .advice = For a single check, give as `action`: { $checks }.
ini-start-a-fight =
    .advice = Start a fight with set_scene.
ini-manoeuvre-needs-a-run = { CAPITAL($action) } is a manoeuvre for a chase or race.
    .advice = In a fight, give `seconds`.
ini-start-a-run =
    .advice = Start a chase or race with set_scene.
ini-out-of-turn = It is { $first }'s turn (IP { $now }), not { $name }'s (IP { $own }).
ini-goes-ahead = { $name } goes ahead of { $first }, who keeps their turn.
ini-let-them-act =
    .advice = Let { $first } act, or use advance: npc_turns plays NPCs, turns skips.
ini-out-of-the-running = { $name } is out of the running.
ini-breaks-cover = { $name } breaks cover.
ini-fight-now = It is a fight now.

## Combat dice

ini-wrong-colour = { CAPITAL($what) } takes no { $colour } dice.
ini-too-much-haste = At most { $most } yellow { $most ->
        [one] die
       *[other] dice
    }: a delay of { $delay } IP cannot fall below { $floor }.
    .hidden = That is more yellow dice than the delay allows.
ini-too-many-dice = Too many combat dice.
ini-allowed-dice = Allowed: { $colours }; at most { $most } in all.
ini-colour-up-to-phrase = { $colour } (≤{ $most })
    .hidden = { $colour }
ini-feint-cannot-pay = A feint cannot pay for white, orange or red dice. Use it as blue, black, yellow or advantage.
ini-feint-cannot-ease = A feint cannot ease another feint. Use it as blue, black or yellow, or choose no white or orange dice.
ini-too-few-white-dice = { $name } holds { $count } white { $count ->
        [one] die
       *[other] dice
    }. A feint lasts only until the next action.
    .hidden = { $name } does not hold that many white dice.
ini-combat-dice-phrase = Combat dice
ini-use-feint-phrase = Use the feint as
ini-blue-phrase = harder to defend
ini-black-phrase = adds to the damage
ini-yellow-phrase = one IP faster
ini-white-phrase = a feint to spend next
ini-orange-phrase = throws the foe off
ini-advantage-phrase = makes the check easier

## Offers

ini-delay-phrase = { $ip } IP
    .hidden = some time
ini-per-second-phrase = { $ip } IP a second
ini-target-phrase = Target
ini-towards-phrase = Towards
ini-away-from-phrase = Away from
ini-metres-phrase = Metres moved
ini-seconds-phrase = Seconds
ini-max-move-away-phrase = flee with a maximal move
ini-hold-phrase = hold the action
ini-hold-explained = You may take it at any time.
ini-break-cover-phrase = break cover: { $action }
ini-opposed = The opponent rolls too, and more degrees win.

## Who is up

ini-up = Up: { $name } (IP { $ip }).
ini-holds-white-dice = White dice held: { $count }.
    .advice = `use_feint` spends them.
ini-may-interrupt = May act at any time: { $names }.
ini-one-side-left = One side is left: { $side }.
    .advice = End the fight with set_scene: free.
ini-foes-at = Foes: { $foes }.
ini-nobody-can-act = Nobody can act.
    .advice = advance with `rounds` lets time pass; set_scene: free ends the fight.
ini-nobody-standing = Nobody is left standing.
ini-over = Over: { $fates }.
    .advice = An attack makes it a fight; set_scene: free ends it.
ini-would-be-up = In a fight, { $name } would be up.
ini-fate-phrase = { $name } { $state }
ini-race-standing = Finish at { $length } m: { $marks }.
ini-round = Round { $round }.
ini-sought = { $name } is sought until IP { $ip }.
ini-lead = { $name }'s lead: { $leads }.
ini-lead-and-place = { $name }'s lead: { $leads }; { $name } is { $notes }.
ini-at-metres-phrase = { $what } { $metres } m
ini-cover-between-phrase = (cover between)
ini-aloft-phrase = aloft
ini-out-of-sight-phrase = out of sight
ini-far-ahead-phrase = { $moves }+ moves ahead, enough to slip away
ini-fatigue-so-far = Fatigue: { $levels }.
ini-level-of-fatigue-phrase = { $name } { $level }/{ $most }
ini-ahead = Ahead: { $features }.
ini-clear-way = Ahead: a clear way.
ini-open = Open: { $actions }.
ini-timed-phrase = { $action } ({ $ip } IP)

## Looking up

ini-our-figures = { CAPITAL($facts) }. Rulekeeper's own figures.
ini-delay-of-phrase = delay { $ip } IP
ini-range-of-phrase = range { $metres } m
ini-in-brackets-phrase = ({ $facts })
ini-about-initiative = The lowest counter acts and adds the action's delay in IP; 4 IP are a second, 12 a round. Ties go to the higher initiative value, then to who joined first. Counters start at 1d6, +6 if surprised.
ini-about-checks = A d20 at or under the value; 1 always succeeds, 20 always fails. Each disadvantage (−I) adds a d6 to the roll, each advantage (+I) cancels one or takes a d6 off. A success has one degree, and one more per 3 points to spare.
    .advice = `bonus` counts such dice.
ini-about-combat-dice = Up to 10 chosen d6s that make the check harder and pay off if it succeeds. Blue: as many disadvantages on the defence. Black: the faces add to damage. Yellow: 1 IP less each, down to half (at least 3 for an attack or parry); on a failure they return as red. White, orange: a feint. Red: a plain disadvantage. Melee takes all; thrown blue, black, yellow; other missiles blue, yellow; a parry yellow, white, orange; other checks yellow.
ini-about-feints = White dice on a melee attack or parry are kept for the very next action, where they turn into blue, black, yellow or advantage at no cost. Orange dice become red dice on the opponent's next action. An attack's feint counts only if the target defends.
    .advice = `use_feint` spends white dice.
ini-about-defences = A defender reacts if its counter is below the IP at which the attack ends, and adds the delay. Parry: melee only, the weapon's delay. Dodge: 4 IP, needs room; −IV against thrown weapons, −VI bows, −VIII firearms, +I per whole range of distance. Block: 4 IP, needs a shield, half those dice.
    .advice = The sheet's `reaction` is parry, dodge, block, best, none or ask.
ini-about-npc-turns = Left to the referee, each NPC attacks the nearest figure of another side; of equals its last target, else the one with the fewest attackers. With tactics on, they weigh combat dice and feints, and may flee or give up. Runners choose sensible manoeuvres.
    .advice = advance with npc_turns plays NPCs until a player is up or asked. `target`, or a `habit` set on a sheet, overrides their choice. Under common_sense one tagged noncombatant has no turns.
ini-about-chases = Runners move evenly through their actions and stop at obstacles. A pursuer within 1 m on the same level catches. A search that finds nothing in 3 rounds is an escape. Each level of fatigue is −I on bodily manoeuvres; at 3 the runner gives up.
    .advice = Start with set_scene: scene=chase, a `role` for each side, and a `track`. From round 4 the GM may call action=toughness. A race ends at the track's `length`.
ini-about-actions = Actions: { $actions }. In chases: { $manoeuvres }.
    .advice = resolve_action takes them.
ini-about-attack = A check on attack, at the weapon's delay. A hit deals its dice plus black faces, less armor. With a move: −I per metre after the first, delay at least 6 IP. Missiles: −I per further range begun.
    .advice = Give `metres` or `distance`. throw, shoot and cast pick that kind of weapon.
ini-about-move = Up to the figure's speed in metres, for 6 IP and with no check.
    .advice = `metres` lead towards `target` or, if negative, away.
ini-about-max-move = Only straight after a move. An athletics check for 6 IP: speed in metres, plus 1 per degree. Missiles against the runner get +I until its next action.
ini-about-wait = Each second costs 4 IP. A figure may instead hold its action and interrupt at any time.
    .advice = Without `seconds` it holds; with `target` it is up just before that figure.
ini-about-other = Anything else costs 4 IP a second.
    .advice = Give `seconds`. For a check with it, give athletics, agility, stealth, wits or toughness as the action.
ini-about-aiming = Called shots, a second weapon or target, fighting defensively, a better position and shots into a melee have no rule of their own. A miss hits nobody else. An action is rolled as it begins, so it cannot be broken off.
    .advice = Give the attack a `bonus`. Under common_sense, action=aim gives +I for 4 IP. Blue dice place a blow, black ones make it heavy. To stay on guard, use action=wait and answer each attack.
ini-about-skills = Five values cover every skill: athletics (strength, swimming), agility (locks, deft hands), stealth, wits (noticing, knowing, talking, treating wounds) and toughness. Help has no rule of its own.
    .advice = Give the value as `action`, `target` to have it opposed, and `bonus` 1 for each helper.
ini-about-armor = Armor comes off every hit. From { $heavy } on it is heavy, and hinders only sprinting and ducking under in a chase. Helmets, loads and prices have no rule.
    .advice = A tag such as "1 armor" makes any item protect.
ini-about-levels = A level only renews rescue dice. Experience and what improves are up to the GM.
    .advice = update_character takes `level`, and `set` raises xp or a value such as attack.
ini-about-healing = All hit points come back in { $hours } hours, evenly, whatever the lodging. A felled NPC stays down.
    .advice = advance heals as time passes. update_character's `use` applies a remedy, with `give_to` to another.
ini-about-riding = A rider has the mount's speed. In a fight, a blow from the saddle is hindered as by the same share of a move on foot, and a trip unseats the rider.
    .advice = In set_scene, give a participant `mount`: a name, "horse", a vehicle with its speed such as "sled 9", a rider to ride along with, or "on foot". A fight needs the option common_sense for it, and then has the actions mount and dismount.
ini-about-charging = A charge is a melee attack with the move that it needs, at −I for each metre after the first. To flee is one move away from the nearest foe.
    .advice = Under common_sense an NPC then keeps fleeing, but not after action=retreat. For a pursuit, use set_scene with scene=chase.
ini-about-handling = Drawing, changing or dropping a weapon costs nothing. Donning armor, laying a trap and the like have no rule, and take 4 IP a second.
    .advice = Use action=other with `seconds`. Whoever meets a trap checks agility; then use apply_damage.
