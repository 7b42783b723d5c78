## What a condition does

d20-head-wound-phrase = -4 auf Angriffe, Fertigkeiten und Rettungswürfe bis zur Heilung oder Behandlung
d20-hurt-hand-phrase = -4 mit dieser Hand
d20-hurt-foot-phrase = -4 auf Würfe mit Geschicklichkeit, höchstens 1,5 m pro Runde
d20-only-free-actions-phrase = nur freie Aktionen
d20-drowning-phrase = jede Runde ein Wurf auf Konstitution; eine Probe auf Heilkunde beendet es
d20-prone-phrase = -4 auf Nahkampfangriffe; RK -4 im Nahkampf, +4 im Fernkampf
d20-shaken-phrase = -2 auf Angriffe, Fertigkeiten, Rettungs- und Attributswürfe
d20-rescue-armor-phrase = RK +{ $points }
d20-lost-limb-phrase = { $replaced ->
        [yes] mit Prothese
       *[no] braucht eine Prothese
    }

## The body

d20-no-such-part = { $name } kann dort nicht getroffen werden ({ $part }). { $count ->
        [0] Kein Körperteil lässt sich gezielt treffen.
       *[other] Möglich: { $parts }.
    }
d20-hand-is-lost = { $name } fehlt eine dafür nötige Hand, und eine Prothese gibt es nicht.

## Wounds and dying

d20-shrugs-off = An { $name } { $points ->
        [one] prallt 1 Punkt
       *[other] prallen { $points } Punkte
    } Schaden ab.
    .hidden = Der Treffer schadet { $name } weniger, als er sollte.
d20-about-to-die = { $name } droht an massivem Schaden zu sterben.
d20-dies-of-massive-damage = { $name } stirbt an massivem Schaden.
d20-blood-loss-phrase = (Blutverlust)
d20-untended-phrase = (unversorgt)
d20-bleeds-to-death = { $name } verblutet.
d20-dies-untended = { $name } war stabil, stirbt aber ohne Pflege.
d20-about-to-drown = { $name } droht ohnmächtig zu werden und zu ersticken.
d20-passes-out = { $name } wird ohnmächtig und stirbt ohne Probe auf Heilkunde in zwei Runden.
d20-drowns = { $name } erstickt.

## Treating

d20-name-the-patient =
    .advice = Wer behandelt werden soll, gehört in `target`.
d20-nothing-to-treat = { $name } hat nichts, was sich so behandeln ließe; Punkte bringt es nicht zurück.
d20-wounds-dressed = Die Wunden von { $name } sind versorgt; das hilft einmal am Tag.
d20-how-hit-points-return =
    .advice = Trefferpunkte bringen Ruhe (advance, days), apply_damage mit heal oder Rettungswürfel zurück.

## Other harm

d20-knocked-out = { $name } ist bewusstlos, aber nicht in Gefahr.
d20-staggered = { $name } wankt: eine Aktion pro Runde.
d20-dies-without-constitution = { $name } hat keine Konstitution mehr und stirbt.
d20-condition-phrase = { $which ->
        [blinded] jeder zweite Treffer geht fehl; RK -2 und ohne Geschick; halbes Tempo; -4 auf körperliche Fertigkeiten
        [burning] 1W6 Feuer in jedem Zug eines Kampfes; ohne feste Dauer löscht es danach Reflex gegen SG 15
        [handcuffed] -4 auf Angriffe und Fertigkeiten, die eine Hand brauchen
        [cowering] keine Aktionen; RK -2 und ohne Geschick
        [dazed] keine Aktionen
        [dazzled] -1 auf Angriffe, Entdecken und Suchen
        [deafened] -4 auf Initiative; hört nichts
        [entangled] -2 auf Angriffe, -4 Geschick; halbes Tempo, kein Rennen
        [exhausted] -6 Stärke und Geschick; halbes Tempo; nach einer Stunde Rast nur noch erschöpft
        [fatigued] -2 Stärke und Geschick; kein Rennen; endet nach 8 Stunden Rast
        [frightened] -2 auf Angriffe, Fertigkeiten, Rettungs- und Attributswürfe; flieht, wenn möglich
        [grappled] keine Bewegung; Angriffe mit -4; gegen Dritte RK ohne Geschick
        [grappling] keine Bewegung; Angriffe mit -4; gegen Dritte RK ohne Geschick
        [nauseated] nur eine Bewegungsaktion pro Runde
        [panicked] -2 auf alle Proben; lässt die Waffe fallen, flieht und greift nicht an
        [pinned] kann nur versuchen zu entkommen; RK -4 und ohne Geschick
        [sickened] -2 auf Angriffe, Schaden, Fertigkeiten, Rettungs- und Attributswürfe
        [staggered] eine Aktion pro Runde
       *[helpless] keine Aktionen; RK wie mit Geschick 0, im Nahkampf -4
    }
d20-tends = { $name } versorgt { $target }; die Gefahr ist vorbei.
d20-in-cover-phrase = Schüsse mit -4, Reflex +2; endet mit einer Bewegung
d20-energy-goes-in-the-amount =
    .advice = Energie umgeht Schadensreduzierung nur, wenn `amount` sie nennt. Falls gemeint: undo, dann "{ $amount }".
d20-decree-by-setting-hp =
    .advice = So viel Schaden verlangt immer den Rettungswurf gegen den Tod, auch mit einer Entscheidung der SL. Ohne ihn geht es so: undo, dann update_character und `set` mit `hp` und "{ $hp }".
d20-care-heals-no-faster =
    .advice = Pflege heilt nach diesen Regeln nicht schneller. Für mehr nimm apply_damage mit `heal`.
