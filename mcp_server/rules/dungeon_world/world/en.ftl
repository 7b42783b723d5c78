## Camp and journey

dw-out-of-rations = Out of rations: { $names }.
dw-shares-rations = Fed from the others' rations: { $names }.
dw-a-ration-a-day = Away from a steading, each day takes a ration.
dw-way-is-shorter = The trailblazer saves { $hours } hours.
dw-nights-are-counted =
    .advice = To play out one of these nights: make_camp, `situation` on_the_way.
dw-followers-feed-themselves =
    .advice = No rations are taken for followers.
dw-take-watch =
    .advice = If something nears in the night: take_watch.
dw-may-renew-spells =
    .advice = { $name } may renew spells: { $move }.
dw-may-level-up =
    .advice = Ready for level_up: { $names }.
dw-give-rations =
    .advice = Give `amount`: the length of the journey in rations, one a day.
dw-which-jobs = Who takes which job? One each, rolled with WIS; an empty job fails.
dw-give-jobs =
    .advice = Give the jobs in `choices`: "trailblazer: NAME", "scout: NAME", "quartermaster: NAME"; or "none".
dw-one-for-a-job = Each job takes only one character.
dw-unfit-for-a-job = Only a player character on their feet can take a job; { $name } cannot.
dw-follower-takes-no-job = { $name } is a follower, and rolls for no job.
    .advice = Give the job to a player character, or leave it out: then it counts as a miss.
dw-job-needs-no-roll = { $name } succeeds without a roll as: { $job }.
dw-jobs-vacant = A job that nobody takes counts as a miss: { $jobs }.
dw-too-many-jobs = { $name } cannot take so many jobs.
dw-jobs-uneventful = Neither gain nor trouble from: { $jobs }.
dw-jobs-failed = Trouble comes from: { $jobs }.

## End of Session

dw-what-was-earned = Which of these hold? Each gives 1 XP; one bond a character.
    .advice = Ask the table.
dw-bond-phrase = Bond: { $name } with { $partner }
dw-resolves-bond-phrase = resolves “{ $bond }”
dw-which-bond =
    .advice = Write "bond: { $name } with NAME" for one of: { $bonds }.
dw-bond-resolved = { $name } resolves the bond “{ $bond }”.
    .hidden = { $name } resolves a bond.
dw-new-bond =
    .advice = { $name } writes a new bond: update_character, bonds.

## Rest and training

dw-give-days =
    .advice = Give `amount`: the number of days.
dw-which-debility = Which debility heals?
dw-give-days-of-training =
    .advice = Give `amount`: the days spent. 7 give 1 preparation, 30 give 3.
dw-one-preparation = A roll takes only one preparation.

## Town

dw-too-few-coins = That costs { $price } coins, and there are { $coins }.
    .advice = Add loot with update_character: set coins.
dw-others-may-chip-in =
    .ruling = If they chip in, name these after the first `actor`: { $names }.
dw-feast-too-cheap = A celebration costs at least { $price } coins.
dw-one-price = One price cannot stand for a sale and a purchase.
    .advice = Make two calls, or leave out `amount`.
dw-give-sale-price = The GM sets the price of goods that no list has.
    .advice = Give what they fetch in `amount`.
dw-give-wares =
    .advice = Give the wares in `choices`, such as "2 healing potion". look_up "gear" lists prices.
dw-give-price = The GM sets the price of wares that no list has.
    .advice = Write "{ $ware } for 5 coins", or give the whole price in `amount`.
dw-prices = In coins: { $wares }; { $total } in all.
dw-sold-in-packs =
    .advice = Sold in whole packs only: { $count } { $ware }.
dw-sundry-price =
    .advice = Unlisted everyday goods cost { $coins } each here. Your own price: "rope for 5 coins".
dw-nothing-bought = Nothing is bought or paid.
dw-offer-substitute =
    .advice = Say what is on offer instead, and add it with update_character: add_gear.
dw-burden = { $name } carries { $weight }/{ $load }: { $effect }.
    .hidden = { $name } checks the load.

## Treasure

dw-whose-treasure =
    .advice = Give one monster or a die in `target`, with any further tags after commas: "Ogre", "d8", "Ogre, lord, far from home".
dw-treasure-needs-die =
    .advice = { $name } has no damage die. Add one to `target`: "{ $name }, d6".
dw-worth-phrase = worth
dw-valuable-phrase = { $name }, worth { $coins } coins{ $count ->
        [one] {""}
       *[other] {" "}each
    }
dw-treasure = Treasure ({ $name }): { $finds }.
dw-treasure-again = This is treasure roll number { $times } for { $name }.
dw-treasure-to-loot =
    .advice = It is on the sheet; say what each thing is. To loot: update_character, name={ $name }, `give_to`.
dw-treasure-to-hand-over =
    .advice = It is on the sheet; say what each thing is. To take it: update_character, name={ $name }, the finds in `remove_gear`, `give_to`.
dw-treasure-to-add =
    .advice = Say what each thing is, and hand it out with update_character: `add_gear`, coins too.
dw-about-treasure =
    .advice = Use roll_table with table=treasure and a monster or a die in `target`; further tags follow after commas. It rolls the damage die without its bonus. A hoarder takes the better of two; lord and ancient add 1d4 each; far from home, magical, divine and planar add a find each. The treasure goes onto the monster's sheet, to be looted with update_character and `give_to`.

## Fronts

dw-danger-needs-portents =
    .advice = A danger needs its grim portents in `steps`. The last is the doom, unless you give `doom`.
dw-tick-a-danger =
    .advice = { $name } is a front. Tick one of its dangers: { $dangers }.
dw-danger-kept =
    .advice = When a portent comes to pass: tick_clock with its name alone.
dw-danger-has-no-type =
    .advice = It has none of the book's types, which bring GM moves. Give one in `danger`; look_up "dangers" lists them.
dw-front-kept =
    .advice = Kept with the front { $name }.
dw-portent-passes =
    .advice = Show the portent in the story.
dw-doom-sets-in =
    .advice = The doom sets in and the danger is over: note how the world has changed.
dw-danger-type = Type: { $type }.
dw-danger-impulse = Impulse: { $impulse }.
dw-danger-moves = GM moves: { $moves }.
dw-danger-course = Danger { $name }, { $filled }/{ $size }. Grim portents: { $portents }. Doom: { $doom }.
dw-front-heading = { CAPITAL($scope) }: { $name }.
dw-front-stakes = Stakes: { $stakes }
dw-front-cast = Cast and notes: { $cast }.
dw-fronts-running = This campaign has: { $fronts }.
dw-about-fronts =
    .advice = A front gathers 2 or 3 dangers. Make each with tick_clock: `name`, `front` ("campaign: NAME" for the campaign front), its type in `danger`, grim portents in `steps` (1 to 3, or 3 to 5 in the campaign front) and `doom`; if you like, `impulse` and `moves` of its own. `stakes` (1 to 3 questions) and `cast` become secret notes about the front. A danger is a secret clock: its name alone ticks the next portent, and `days` lets time do so. `remove` ends a danger, or a whole front. look_up explains a front or danger by name, and "dangers" and "dooms".
dw-about-dooms = What comes when a danger's last portent has passed. { $dooms }.
dw-about-dangers = The types by kind. { $kinds }.
    .advice = look_up of one gives impulses and GM moves.
dw-about-danger-kind = Dangers of this kind, with their impulses: { $types }. GM moves: { $moves }.
dw-treasure-of-latest =
    .advice = Without a `target`, this is the treasure of the latest foe, { $name }.
