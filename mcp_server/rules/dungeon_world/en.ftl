
## What look_up says about content

dw-move-roll = Roll 2d6+{ $added }.
dw-move-plain-roll = Roll 2d6.
dw-move-needs = Needs { $move }.
dw-move-situations =
    .advice = `situation`: { $situations }.
dw-spell-burdens = While it lasts, casting takes -1.
dw-about-class = HP { $hp }+CON, damage { $die }, load { $load }+STR. Races: { $races }. Alignments: { $alignments }. Starts with: { $starting }. From level 2: { $advanced }. From level 6: { $master }.
dw-price-phrase = { $haggles ->
        [yes] { $coins }-CHA coins
       *[no] { $coins ->
            [one] 1 coin
           *[other] { $coins } coins
        }
    }
dw-about-monster =
    .advice = { $tags }. { $hp } HP, { $armor } armor. Attack: { $attack }. Instinct: { $instinct }. Moves: { $moves }.

## What it says about the rules

dw-about-hold = Points that buy only the options of the move that gave them. Hold lapses with a free scene, a camp or an hour; a shapeshifter's does not.
    .advice = Spend it by choose with actor, move and choices.
dw-about-forward = Forward changes the next fitting roll, ongoing every one; neither changes damage.
    .advice = Add them with update_character: modifiers. One tied to a situation waits for a call that names it.
dw-about-damage = Class die plus weapon, less armor. Piercing lowers armor; cover adds 1, major cover 2. Several attackers deal the strongest's damage, +1 for each other. Hazards: d4 bruises, d6 draws blood, d8 breaks bones, d10 kills commoners. Stun costs no HP.
    .advice = Name them all in `source`. The conditions "unarmored" and "no shield" take armor off until they end.
dw-about-travel = A safe way takes no roll: the days pass, and each costs everyone a ration.
    .advice = trigger_move travel, with the days in `amount`. Through danger: undertake_a_perilous_journey.
dw-about-knocking-out = A blow that only stuns costs no HP. A foe is staggered, and the GM says whether that puts them out.
    .advice = Give the attack the `situation` stun, or apply_damage an `amount` like "1d6 stun".
dw-about-dying = At 0 HP a player character takes their Last Breath, which is rolled by itself. Anyone else dies.
    .advice = To spare an NPC: update_character, set hp 1.
dw-about-debilities = Each gives -1 on one stat: { $debilities }. Three days of Recover heal one, as does a healing potion.
    .advice = Give one with update_character: add_conditions.
dw-about-tags = With effect: hand, close, reach, near, far, "+1 damage", "2 piercing", ignores armor, stun, precise, thrown, "1 armor", "+1 armor", clumsy, "3 ammo", "5 uses", "1 weight", ration, "heal 4", "+1 parley", "+1 STR", "spares SITUATION". Others are kept as fiction.
dw-about-dungeon-moves = Reshape the place; hint at a threat; bring in a new creature or faction; let a known one act; block the way on; show riches with a price; test one character.
dw-about-custom-moves =
    .advice = Give trigger_move a new `move` name and `custom`: { "{" }"trigger":"…","roll":"wis","full":{ "{" }"text":"…","forward":1{ "}" },"partial":{ "{" }"pick":1{ "}" },"miss":"…","options":{ "{" }"burnt":{ "{" }"text":"…","harm":"1d4"{ "}" },"slow":"…"{ "}}" }. roll: a stat, any or nothing. Effects: deal, damage, harm, heal, hold, xp, coins, forward, ongoing, condition, suffer, gear. The campaign keeps it.

## Gear whose text also tells the narrator how to call

dw-text-climbing-gear = Whoever climbs with it need not Defy Danger.
    .advice = Give the `situation` climbing.
dw-text-healing-potion = It can cure a debility instead.
    .advice = Name that in `end`.
dw-text-used-in-a-move = It helps only when it is used for the move.
    .advice = Name it as `weapon`.
dw-text-repairs = Costs a quarter of the item's price.
    .advice = Give that as `amount`.
dw-text-upkeep = Costs a hundredth of the building's price.
    .advice = Give that as `amount`.
dw-text-argo-thaan = Wounds and burns all that is evil. A paladin deals d12 with it, and has every paladin move. Awkward for anyone else.
dw-text-cornucopia = One blast feeds all in earshot.
    .advice = Name it as `weapon` in make_camp or on a journey.
dw-rest-is-a-move =
    .advice = Time alone does not heal { $names }. If this was a rest, trigger make_camp or recover.
