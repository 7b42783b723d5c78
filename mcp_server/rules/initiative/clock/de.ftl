## Starting

ini-counters-from-now =
    .advice = Es ist IP { $ip }; die angegebenen Zähler gelten ab da.
ini-counter-in-the-past = IP { $ip } ist vorbei: Es ist schon IP { $now }, und die Zeit läuft nicht zurück.
    .advice = Setze `counter` für den frühesten Zug auf { $now }, oder nimm mit undo zurück, was seither geschah.
ini-other-fight = Es läuft ein Kampf nach anderen Regeln: { $rules }.
ini-other-fight-advice =
    .advice = Nutze deren Werkzeuge oder set_scene mit rules=initiative.
ini-not-running = { $name } läuft nicht mit.
ini-guess-gives-way =
    .advice = Für { $name } war keine Position angegeben; dieser Angriff gilt daher als aus nächster Nähe.
ini-place-is-guessed =
    .advice = Die Position von { $names } ist geschätzt. update_character ändert sie mit `set`.
ini-add-runner =
    .advice = Nimm die Figur mit set_scene und `participants` dazu.

## NPC turns

ini-no-npc-turn =
    .advice = Kein NSC hat gerade etwas zu tun.
ini-keeps-fleeing =
    .advice = { $name } flieht bei npc_turns weiter, bis ein eigener Angriff oder ein Befehl mit Namen das beendet. action=retreat ist nur eine Bewegung.
ini-stands-by =
    .advice = Keine Züge für { $names }: Mit resolve_action handeln sie jederzeit.
ini-npc-turns-stopped =
    .advice = Nach { $count } Zügen angehalten; mit advance geht es weiter.
ini-rounds-cut-short =
    .advice = Die Runden sind nicht um: npc_turns hält für Spieler an. `rounds` allein überspringt alle.

## Moving

ini-beyond-speed = { $name } hat Geschwindigkeit { $speed }; eine Bewegung reicht also höchstens { $speed } m weit. Mehr braucht zwei Züge.
    .hidden = So weit kommt { $name } mit einer Bewegung nicht.
    .advice = Nutze jetzt action=move; danach kann max_move oder ein Angriff folgen.
ini-as-far-as-it-goes = { $name } kommt mit einer Bewegung nur { $speed } m weit.
    .hidden = { $name } geht so weit, wie eine Bewegung reicht.
ini-other-metres = Der Weg dorthin ist für { $name } { $metres } m lang.
    .advice = `metres` zählt daher nicht.
ini-max-move-alone = Während einer maximalen Bewegung geht nichts anderes.
    .advice = Lass `weapon` weg.
ini-max-move-needs-move = Einer maximalen Bewegung muss eine Bewegung vorausgehen.
    .advice = Nutze zuerst action=move.
ini-max-move-by-the-check =
    .advice = Die Probe erlaubt { $metres } m; `metres` gab daher nur die Richtung an.
ini-step-is-the-gms = Der Schritt nach dem Ausweichen ist ein Meter, und die SL entscheidet darüber.
ini-step-needs-a-dodge = Einen freien Schritt gibt es nur nach gelungenem Ausweichen im Kampf.
    .advice = Nutze action=move.
ini-steps = { $name } steht nach dem Ausweichen ein Feld weiter.
ini-positions-decide =
    .advice = Nach den Positionen ist { $name } { $metres } m entfernt; `distance` zählt nur mit einem `ruling`.
ini-only-cover-counts =
    .advice = Im Kampf zählt nur Deckung. Nur vermerkt: { $features }.
ini-cover-needs-positions =
    .advice = Deckung an einer Marke schützt Figuren mit `position`; andere nutzen action=take_cover.
ini-steps-up = { $name } macht einen Schritt auf { $foe } zu.
ini-charge-falls-short = { $foe } ist für einen Hieb zu weit weg, also rückt { $name } nur vor.
ini-closes-in = Bei IP { $ip } rückt { $name } gegen { $foe } vor.
ini-runs-off = Bei IP { $ip } läuft { $name } davon.
ini-covers = { $name } legt { $metres } m zurück.
    .hidden = { $name } bewegt sich.
ini-loses-time = { $name } verliert { $ip } IP.
ini-out-of-sight = { $name } ist außer Sicht.
ini-behind-cover = Für { $actor } ist { $name } hinter Deckung außer Sicht.
ini-on-another-level = { $name } ist auf einer anderen Ebene.

## Waiting and improvising

ini-no-check-no-dice = Diese Aktion hat keine Probe und daher keine Kampfwürfel.
ini-waiting-covers-nothing = Wer wartet, bewegt sich nicht.
    .advice = Lass `metres` weg oder nutze action=move.
ini-waits = Bei IP { $ip } wartet { $name } ab.
ini-waits-for = { $name } wartet ab und ist unmittelbar vor { $target } am Zug.
    .advice = Soll { $target } zuerst handeln, nutze wait ohne `target`.
ini-needs-seconds =
    .advice = Gib mit `seconds` an, wie lange es dauert. Jede Sekunde kostet 4 IP.
ini-stands-for-all = Von { $names } steht für alle, wer es am besten kann: { $name }.
ini-down-and-unresisting = { $name } ist außer Gefecht und hält nicht dagegen.
ini-is-tended = { $name } braucht Hilfe und wehrt sich nicht.
ini-gets-no-farther = { $name } kommt nicht voran.
ini-resists = Beide haben gleich viele Erfolgsgrade, also hält { $name } stand.
ini-wins-by-degrees = Beiden gelingt die Probe, aber { $name } hat mehr Erfolgsgrade.
ini-natural-1 = Eine 1 gelingt immer.
ini-natural-20 = Eine 20 misslingt immer.
ini-degrees = Erfolgsgrade: { $count }.
    .hidden = Die Probe gelingt.
ini-check-is-an-action = Eine Probe mit Bewegung oder Kampfwürfeln ist eine Aktion: Sie braucht einen Kampf und kostet Zeit.
    .advice = Gib `seconds` an.
ini-took-no-turn = Das hat keinen Zug gekostet.
    .advice = Mit `seconds` wäre es einer.
