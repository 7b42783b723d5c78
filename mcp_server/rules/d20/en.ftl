## Arguments

d20-how-to-defend =
    .advice = Under d20, defending takes the turn: roll_d20 with roll=defend, or roll=shield and a `target` to protect.
d20-bad-critical =
    .advice = Write `critical` like "19-20", "x3" or "19-20/x3" (faces from 10, up to x5).
d20-bad-loss-dice =
    .advice = `loss`: { $cause }
d20-bad-loss =
    .advice = Write `loss` as success/failure, like "0/1d4" or "1/1d6", each 0 to { $most }.
d20-bad-skills =
    .advice = Write `skills` with their totals, like "Spot +5, Hide +2"; at most { $most }.
d20-bad-threshold =
    .advice = `massive_damage` is a number from 1 to 9999, or "off".
d20-initiative-is-no-action =
    .advice = For everyone's initiative, call set_scene with scene=fight.
d20-any-other-roll =
    .advice = For any other check or deed, give roll=skill or roll=standard, and this as `name`.
d20-two-sides =
    .advice = `location` and `side` name different sides. Give one.
d20-one-actor =
    .advice = This takes one `actor`.
d20-all-npcs-at-once =
    .advice = For all NPCs at once, use advance with npc_turns.

## Any action

d20-cannot-act = { $name } cannot act: { $status }.
d20-action-lost = { $name }'s action does not happen.
d20-own-target = { $name } cannot be their own target.
d20-something-else-phrase = do something else
d20-target-phrase = target

## Checks

d20-roll-for-phrase = { $what } ({ $why })
d20-in-rounds-phrase = in rounds
d20-name-the-check =
    .advice = Say in `name` which one: a skill such as spot; fortitude, reflex or will; or str, dex…
d20-where-skills-are-listed =
    .advice = For all, look_up "skills"; or give an ability, such as int.
d20-nothing-rolled = Nothing is rolled.
    .advice = For a diagnosis, give a `dc`.
d20-opposed-takes-no-dc =
    .advice = An opposed check takes a `target` and no `dc`.
d20-opposed-by-a-bystander = The other side has no sheet, so DC { $dc } stands for its { $against }.
d20-counts-as-skill = "{ $written }" counts as { $skill }.
d20-no-such-skill = "{ $written }" is no listed skill, so nothing is added.
    .advice = `set` gives a sheet that skill.
d20-cannot-oppose = { $name } cannot oppose anything.
    .advice = Give a `dc`.

## Looking up

d20-about-actions = A turn has a standard and a move action, or two moves, or one full action. Defending gives AC +{ $defend } for a round. Acting as the next in line ends the turn before.
    .advice = roll_d20's `roll`. Standard: attack, disarm, trip, shove, grapple, escape, defend, shield, ready, drink, cast, first aid, standard. Move: move, pick_up, draw, stand, reload, take_cover. Full: full_attack, run, rest, full. Free: delay, surrender, drop, free, saves, Sanity, and checks of the senses, wits or abilities.
d20-about-attacks = A d20 + attack bonus must reach AC; a natural 1 misses and a natural 20 hits. A hit in the weapon's threat range is rolled again, and a second hit multiplies the damage. From base attack +6 a full attack has further attacks. Before their first turn, the flat-footed have no Dexterity in their AC.
d20-about-called-shots = On a natural 20 the attacker confirms a critical or names head, neck, hand, groin or foot. If that hit's damage reaches the Constitution score, a failed Fortitude save (DC = damage) costs the hand or foot for good, or drops the target to -1 hp.
    .advice = `on_20` names the part in advance. Without a 20, apply_called_shot needs a ruling; roll=aim only helps to hit.
d20-about-a-location = { $location ->
        [head] +1d8 damage; -4 on attacks, skills and saves until healed or treated.
        [neck] +1d6 damage; Fortitude against the attacker's Strength (ranged: Dexterity) score, or drown.
        [hand] +1d4 damage; drops what it holds; -4 with that hand for 1d6 rounds.
        [groin] +1d6 damage; only free actions for 1d6 rounds.
       *[foot] +1d4 damage; for 1d6 rounds -4 on Dexterity rolls and at most 1.5 m a round.
    }
d20-about-dying = At 0 hp: disabled, one action a round, and a standard action costs 1 hp. At -1 to -9: dying, each round 10% to become stable, else -1 hp. At -10: dead. Heal (DC { $dc }) or any healing stabilizes. The stable wake with 10% an hour. A day of rest heals 1 hp per level.
    .advice = The patient is the `target`.
d20-about-massive-damage = Taking 10 damage in one hit (monsters: { $monsters }) calls for a Fortitude save, DC 15, against death.
    .advice = options.massive_damage changes the 10 or switches this off.
d20-about-drowning = The condition "holding breath" lasts twice the Constitution score in rounds. Then, "drowning": a Constitution check each round, DC 10 and rising by 1. On a failure: unconscious at 0 hp, next round dying, then dead. A Heal check ends it.
d20-about-sanity = A d% at most Sanity succeeds; a loss "1/1d6" is success/failure. One loss of half the Wisdom score: a second check against temporary insanity. A fifth lost in an hour: indefinite insanity. From 0 it slips by 1 a round and is permanent at -10. Madness from the Mythos teaches Mythos ranks, which lower the maximum.
    .advice = For that, give name="mythos" or a monster as `target`.
d20-about-checks = A d20 + total must reach the DC. Only saves always fail on a 1 and succeed on a 20. In an opposed check a tie goes to the higher modifier, then to the target.
    .advice = With a `target` and no `dc` a check is opposed.
d20-about-prostheses = A lost hand holds nothing, and a lost foot slows and forbids running. Healing restores neither. Gear called "prosthesis" brings most of its use back.
    .advice = update_character gives it.
d20-about-a-profession = Trained: { $skills }.
    .advice = For d20.profession.
d20-about-a-skill = Skill ({ $ability }); { $action }.
d20-about-heal = At DC { $dc } it stabilizes the dying, ends drowning and treats a head wound. { $points ->
        [0] It restores no hit points.
       *[other] Else it restores { $points } hp, once a day.
    }
    .advice = The patient is the `target`.
d20-about-psychoanalysis = At DC { $dc } it ends temporary insanity, or halts the slide below 0 Sanity. It restores no Sanity.
    .advice = The patient is the `target`.
d20-range-increment-phrase = range increment { $metres } m

## Offers

d20-use-phrase = use: { $item }
d20-go-to-phrase = go to
d20-back-away-phrase = back away

## Looking up what else players try

d20-about-contests = Each is an opposed roll in place of an attack, and size counts. Disarm: attack against attack; the weapon drops. Trip: Strength against Strength or Dexterity; the target is prone. Shove: Strength; { $metres } m back. Grapple: melee bonus; neither moves, both attack at -4, and a second one pins. To break free, use that bonus or Escape Artist.
    .advice = `roll`: disarm, trip, shove, grapple, escape.
d20-about-cover = On an attack: cover { SIGNED($cover) }, flanking { SIGNED($flanking) }, higher ground { SIGNED($higher_ground) }, striking to subdue { SIGNED($nonlethal) }. In concealment or darkness a hit may go astray. Taking cover is a move action, and holds against shots until one moves. Whoever shields a friend takes the attacks meant for them.
    .advice = Name them in `situation`; `roll`: take_cover, shield.
d20-about-distance = All are in reach ({ $reach } m) until a distance is named; then it is remembered. Whoever is one move away steps up and strikes, and from farther spends the turn closing in.
    .advice = Give `distance` on a shot, or `position` in set_scene. move and run take a `target`, or name=away.
d20-about-things = A thing has AC { $ac }, and attacking it starts no fight. Whatever is at hand strikes for { $dice } and Strength, and can be thrown. A touch ignores armor.
    .advice = Give the thing as `target` with a `dc`; any `weapon`; `situation` thrown or touch.
d20-about-explosives = { $kinds }; each further charge adds a die. The throw is against AC { $ac }, with a range increment of { $metres } m. A miss halves the damage, as does Reflex, DC { $dc }.
    .advice = roll=attack, `weapon` such as "3 dynamite", and all whom it catches in `target`. For a laid charge, Demolitions and apply_damage.
d20-about-aiming = A standard action gives +{ $bonus } on the next attack.
    .advice = roll=aim, with the `target`.
d20-about-hazards = A fall does 1d6 for every 3 m. Loads are not weighed; a heavy one, such as a person, slows from 9 m to 6 m.
    .advice = Use apply_damage, or `set` speed.
d20-about-waiting = Readying is a standard action, and allows one standard or move action at any moment before the next turn. Delaying takes the whole turn later, and that becomes the place in the order.
    .advice = `roll`: ready (`target`: whom to wait for) or delay; later, just call the action.
d20-about-rest = A day heals 1 hp per level and 1 point of each damaged ability; an hour heals 1 nonlethal damage per level. A rest lasts { $hours } hours; in a fight it only eases nonlethal damage. Drinking a potion is a standard action.
    .advice = `roll`: rest or drink; advance for any other time.
d20-about-care = Care keeps the stable from losing hit points. It heals no faster than any rest: 1 hp per level a day.
    .advice = For more, use apply_damage with heal.
d20-about-therapy = Neither rest nor therapy restores Sanity by a rule; a new level gives 1d6. Psychoanalysis ends temporary insanity.
    .advice = For therapy or a reward, `set` sanity to "+3" or so.
d20-about-experience = Experience points are only counted: the GM says when a level is reached. It brings 1d6 + CON hit points, 1d6 Sanity and fresh rescue dice; attack, saves and trained skills follow.
    .advice = In update_character, `set` xp or level. A new level rolls its own gains.
d20-about-damage-types = Nonlethal damage is counted apart: at the hit points it staggers, above them it knocks out. Damage reduction does not stop fire, cold, acid, electricity or sound. A critical hit rolls extra dice only once.
    .advice = Write "1d6 nonlethal" or "1d8+1d6 fire".
d20-about-ability-damage = All that rests on the score falls with it; lost Constitution costs hit points for each level. At 0 Constitution is death, and any other score leaves one helpless. A point returns each day.
    .advice = apply_damage with "1d4 con damage", or `set` the score by "-2". A plain number is for good.
d20-about-tomes = Studying a tome takes days and Sanity, and teaches Mythos ranks and spells.
    .advice = roll=study with its `name`. A content pack adds others under [d20.tomes].
d20-about-spells = A spell costs Sanity and ability damage, also when its target's save turns it aside.
    .advice = roll=cast with its `name`. A content pack adds others under [d20.spells].
d20-tome-phrase = days of study { $days }, Sanity -{ $sanity }, Mythos +{ $mythos }
d20-save-averts-phrase = { $save } against DC { $dc } averts it
d20-known-are = Known: { $names }.
