## Turns

d20-is-up = Runde { $round }: { $name } ist am Zug.
d20-is-next = Runde { $round }: Als Nächstes kommt { $name }.
d20-may-attack-again = Runde { $round }: { $name } darf noch einmal angreifen.
d20-nobody-can-act = Runde { $round }: Niemand kann handeln.
d20-may-still-move = { $name } darf sich noch bewegen.
d20-out-of-turn = { $name } ist nicht am Zug.
d20-no-action-left = { $name } hat dafür in diesem Zug keine Aktion mehr.
d20-needs-both-actions = { $name } hat nur noch eine Aktion, und das braucht zwei. Eine Waffe zu ziehen oder heranzugehen zählt als eine.
d20-how-turns-pass =
    .advice = `advance` spielt die Züge der NSC oder überspringt Züge.
d20-only-free-actions = { $name } kann nur freie Aktionen ausführen ({ $cause }).
d20-surprised = { $name } ist überrascht und verliert diesen Zug.
d20-disabled = { $name } ist kampfunfähig: nur eine Bewegungs- oder Standardaktion pro Runde.
d20-turn-unused = Der Zug von { $name } verstreicht ungenutzt.
d20-overexerts = Die Anstrengung ist zu viel für { $name }.
d20-holds-back = { $name } ist kampfunfähig und hält sich zurück.
d20-follower-is-played-by-hand =
    .advice = npc_turns hält bei Gefolgsleuten an: Spiele { $name } mit roll_d20, oder überspringe mit turns=1.
d20-go-on-with-npcs =
    .advice = Mache dann mit npc_turns weiter.

## The fight

d20-no-fight =
    .advice = Es läuft kein Kampf, also gibt es keine Züge. Beginne einen mit set_scene.
d20-foe-was-passed-over =
    .advice = Sollte { $name } handeln: undo, dann npc_turns.
d20-fight-begins = Ein Kampf beginnt.
d20-others-join-as-they-act =
    .advice = Andere kommen hinzu, wenn sie handeln oder angegriffen werden; set_scene fight würfelt ihre Initiative.
d20-check-is-the-turn =
    .advice = Das war der Zug von { $name }, sofern kein Angriff und keine Bewegung folgt: Die Probe hat keine Aktion gekostet.
d20-fight-takes-over = Die vorige Szene endet; ein Kampf nach W20-Regeln beginnt.
d20-fight-decided =
    .advice = Nur eine Seite kämpft noch. set_scene free beendet den Kampf; Sterbende können dabei verbluten.
d20-first-aid-is-due = Erste Hilfe für { $names } muss vor dem Ende des Kampfes kommen.
    .advice = Gib roll=skill, name=heal an.
d20-fight-is-over = Der Kampf ist vorbei.

## Moving

d20-moves = { $name } bewegt sich bis zu { $metres } m.
    .hidden = { $name } bewegt sich.
d20-too-far-to-go = { $name } kommt jetzt höchstens { $metres } m weit.
    .hidden = { $name } kommt jetzt nicht so weit.
d20-cannot-run = { $name } hat einen Fuß verloren und kann nicht rennen.
d20-stand-up-first = { $name } muss erst aufstehen.
    .advice = Gib roll=stand an.

## Weapons

d20-draws = { $name } zieht: { $item }.
d20-picks-up = { $name } hebt auf: { $item }.
d20-drops = Am Boden liegt nun: { $item } von { $name }.
d20-wrests = { $name } entreißt { $target } die Waffe ({ $item }).
d20-has-dropped = { $name } hat das fallen lassen ({ $item }).
    .advice = Erst aufheben: roll=pick_up.
d20-not-lying-here = So etwas liegt hier nicht. { $count ->
        [0] Niemand hat etwas fallen lassen.
       *[other] Am Boden: { $items }.
    }
d20-how-to-add-a-find =
    .advice = Für Fundstücke nimm update_character.
d20-name-the-item =
    .advice = Nenne in `weapon` etwas, das { $name } bei sich trägt.
d20-drawing-takes-time = Nach dem Ziehen ({ $item }) bleibt nur Zeit für einen Angriff.
    .advice = Gib roll=attack an.
d20-out-of-reach = Der Angriff von { $name } reicht nicht so weit.
    .advice = Erst bewegen: roll=move.

## Attacks

d20-needs-target =
    .advice = `target` fehlt.
d20-attack-takes-no-dc = Ein Angriff geht gegen die RK des Ziels.
    .advice = Lass `dc` weg, oder nenne die angegriffene Sache als `target`.
d20-cover-is-a-bonus =
    .advice = Für Deckung und Ähnliches gib `bonus` an.
d20-dead-already = { $name } ist schon tot.
d20-at-least-1 = Ein Treffer verursacht mindestens 1 Schaden.
d20-holds-no-weapon = { $name } hält keine Waffe.
d20-disarm-in-melee = Zum Entwaffnen braucht es eine Nahkampfwaffe oder bloße Hände.
    .advice = Gib dafür weapon=unarmed an.

## Called shots

d20-natural-20 = Natürliche 20 gegen { $name }: kritischen Treffer (×{ $multiplier }) bestätigen oder gezielte Attacke ansagen?
    .hidden = Natürliche 20 gegen { $name }: kritischen Treffer bestätigen oder gezielte Attacke ansagen?
d20-confirm-phrase = ein zweiter Treffer vervielfacht den Schaden
d20-shot-effect-phrase = { $location ->
        [head] +1W8, -4 auf Angriffe, Fertigkeiten und Rettungswürfe
        [neck] +1W6, droht zu ersticken
        [hand] +1W4, entwaffnet, -4 mit dieser Hand
        [groin] +1W6, nur freie Aktionen
       *[foot] +1W4, verlangsamt, -4 auf Geschicklichkeit
    }
# The option's German name stands beside its id and tells the side already.
d20-side-meant-phrase =
    .advice = { "" }
d20-called-shot-phrase = gezielte Attacke ({ $part })
d20-hit-on-phrase = ({ $part })
d20-grave-wound-phrase = schwere Wunde
d20-shots-are-off = Gezielte Attacken sind aus.
d20-switch-shots-on =
    .advice = Schalte sie mit open_campaign ein: options.called_shots.
d20-shot-needs-a-20 = Eine gezielte Attacke braucht eine natürliche 20.
    .advice = Greife erst mit roll_d20 an.
d20-shot-needs-both =
    .advice = Eine gezielte Attacke per `ruling` braucht `actor` und `target`.
d20-other-natural-20 = Die offene Frage geht an { $name }: eine natürliche 20 gegen { $target }.
d20-wounded = { $location ->
        [head] { $name } ist am Kopf getroffen: -4 auf Angriffe, Fertigkeiten und Rettungswürfe bis zur Heilung oder Behandlung.
        [neck] { $name } ringt nach Luft: jede Runde ein Wurf auf Konstitution; eine Probe auf Heilkunde beendet es.
        [hand] { $name } ist an der Hand verletzt: -4 mit dieser Hand.
        [groin] { $name } krümmt sich: nur freie Aktionen.
       *[foot] { $name } humpelt: -4 auf Würfe mit Geschicklichkeit, höchstens 1,5 m pro Runde.
    }
d20-about-to-lose = { $name } droht ein Körperteil zu verlieren ({ $part }).
d20-loses-limb = { $name } verliert ein Körperteil ({ $part }).
d20-about-to-fall = { $name } droht sterbend zusammenzubrechen.
d20-falls = Die Wunde streckt { $name } nieder.

## Rescue dice as armor

d20-armor-offer-phrase = Rettungswürfel als Rüstung
d20-armor-offer = Sie erhöhen deine Rüstungsklasse für den Rest dieser Runde.
d20-ask-about-armor =
    .advice = Frage { $name }: Rettungswürfel als Rüstung brauchen { $needed }, um diesen Treffer abzuwehren (nach Würfelzahl: { $chances }).
d20-chance-phrase = { $count }: { $percent } %
d20-armor-bought = { $name } hat für den Rest dieser Runde RK +{ $points }.
d20-armor-heals-nothing = Erlittener Schaden bleibt; Rettungswürfel können ihn stattdessen heilen.
d20-armor-is-late = In dieser Runde greift kein Gegner mehr an.

## Latecomers and conditions

d20-tie-stands = Weiter Gleichstand, also gilt diese Reihenfolge: { $names }.
d20-joins-the-fight = { $name } kommt zum Kampf dazu, zuletzt in der Runde.
d20-condition-forbids = { $name } kann das nicht ({ $cause }).

## Distance

d20-closes-in = { $name } nähert sich { $target }: noch { $metres } m.
d20-reaches = { $name } erreicht { $target }.
d20-is-away = { $name } ist jetzt { $metres } m von { $target } entfernt.
d20-too-far-to-strike = { $name } ist für einen Angriff in diesem Zug zu weit von { $target } entfernt.
d20-too-far-to-help = { $name } ist dafür zu weit von { $target } entfernt.
    .advice = Bewege zuerst: `roll`: `move`, mit diesem `target`.
d20-within-reach-already = { $target } ist schon in Reichweite von { $name }.
d20-say-where-to =
    .advice = Die Abstände bleiben. Um sie zu ändern: undo, dann nenne ein `target` oder `name`: "weg".
d20-cover-lies-at = Deckung gibt es bei { $metres } m.
    .advice = `roll`: `take_cover` führt dorthin.
d20-short-of-cover = { $name } fehlen noch { $metres } m bis zur Deckung.
d20-takes-cover = { $name } geht in Deckung: Schüsse haben -4.

## What else players try

d20-is-tripped = { $name } geht zu Boden.
d20-is-down-already = { $name } liegt schon am Boden.
d20-stands-up = { $name } steht auf.
d20-grapples = { $name } hält { $target } fest: Beide bleiben am Ort und greifen mit -4 an.
    .advice = `escape` befreit; ein zweites `grapple` wird zum Haltegriff.
d20-pins = { $name } hat { $target } im Haltegriff; es bleibt nur der Versuch, sich loszureißen.
d20-is-not-held = Nichts hält { $name } fest.
    .advice = Zur Flucht: `roll`: `run`, `name`: "weg".
d20-shields = { $name } beschützt { $target } und fängt bis zur nächsten eigenen Bewegung die Angriffe ab.
d20-steps-in-the-way = { $name } fängt den Angriff auf { $target } ab.
d20-readies = { $name } hält bis zum nächsten eigenen Zug eine Aktion bereit.
d20-readied-action-is-due = { $target } will gerade handeln; { $name } hat eine Aktion bereit.
    .advice = Frag danach, dann weiter mit npc_turns.
d20-delays = { $name } wartet ab und kann den Zug jederzeit nachholen.
d20-too-late-to-delay = { $name } hat den Zug begonnen und kann ihn nicht mehr verzögern.
d20-catches-breath = { $name } verschnauft. Wunden brauchen einen Ruhetag.
d20-rests = Die Rast dauert { $hours ->
        [one] eine Stunde
       *[other] { $hours } Stunden
    }.
d20-rest-may-be-shorter =
    .advice = Für eine kürzere: undo, dann gib `minutes` an.
d20-rest-heals-by-the-day = Trefferpunkte kehren erst mit je vollen 24 Stunden Ruhe zurück.
d20-tag-is-no-template =
    .advice = War der fertige Gegner gemeint: undo, dann "{ $name }, template { $tag }" hinzufügen.
d20-reloads-uncounted = { $name } lädt nach.
d20-nothing-to-reload = { $name } hat nichts zum Nachladen.
d20-none-left-to-throw = { $name } hat nichts mehr zum Werfen ({ $item }).
    .advice = `roll`: `pick_up` holt die Waffe zurück.
d20-improvises = { $name } trägt „{ $item }“ nicht bei sich; es zählt als etwas, das zur Hand ist: { $dice } und Stärke.
d20-draws-for-one-shot = Nach dem Ziehen bleibt { $name } Zeit für einen Schuss.
d20-one-attack =
    .advice = { $name } hat einen Angriff pro Runde; `situation` "zwei Schüsse" feuert zweimal mit -{ $penalty }.
d20-covers = { $name } schafft die { $metres } m in diesem Zug.
d20-gets-a-dose = { $name } bekommt eine Dosis: { $item }.
d20-only-touches = { $name } berührt { $target }, ohne Schaden anzurichten.
    .advice = Die Wirkung steht in `on_success`.
d20-goes-ahead = { $name } handelt zuerst; von nun an erst danach: { $others }.
d20-one-action-left =
    .advice = Eine Bewegungs- oder Standardaktion ist übrig.

## Things and explosives

d20-at-a-thing = Das Ziel ist eine Sache mit RK { $ac }.
    .advice = Erzähle, was aus ihr wird; `dc` setzt ihre RK.
d20-too-many-charges = { $name } kann 1 bis { $most } Stück { $item } auf einmal werfen.
    .hidden = { $name } kann nicht so viel { $item } werfen.
d20-explodes = { $item } geht im Ziel hoch. Reflex gegen SG { $dc } halbiert den Schaden.
    .advice = Es trifft, wer in `target` steht; für andere gibt es apply_damage.
d20-explodes-wide = { $item } geht daneben hoch, mit halbem Schaden. Reflex gegen SG { $dc } halbiert ihn noch einmal.
    .advice = Es trifft, wer in `target` steht; für andere gibt es apply_damage.
d20-one-patient-a-turn =
    .advice = Im Kampf reicht ein Zug für eine Dosis. Nenne ein `target`.
d20-saves-are-for-the-gm = Nur die SL verlangt Rettungswürfe von anderen.
d20-shatters = Das ist nun fort: { $item }.
d20-fires-what-time-allows = { $name } hat in einer Runde Zeit für { $count } Schüsse.
    .hidden = { $name } hat keine Zeit für so viele Schüsse.
d20-could-heal-by-dice =
    .advice = Auch eigene Rettungswürfel heilen: { $names }.
d20-only-delivers = { CAPITAL($item) } wird für die Wirkung verbraucht und richtet selbst keinen Schaden an.
    .advice = Soll es auch Schaden geben, schreibe Würfel in `on_success`.
d20-goes-astray = Der Angriff von { $name } geht doch daneben ({ $cause }).
d20-ran-away =
    .advice = Das führte vom Gegner weg. Um zu jemandem zu rennen: undo, dann nenne die Figur als `target`.
d20-covers-the-way-to = { $name } schafft die { $metres } m bis zu { $target }.
d20-takes-from = { $name } nimmt von { $target }: { $item }.
d20-magazine-is-put-aside = Die Patronen im alten Magazin ({ $count }) werden nicht mehr gezählt.
    .hidden = Der Rest im alten Magazin wird nicht mehr gezählt.
