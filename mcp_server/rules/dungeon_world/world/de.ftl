## Camp and journey

dw-out-of-rations = Ohne Rationen: { $names }.
dw-shares-rations = Aus den Rationen der anderen verpflegt: { $names }.
dw-a-ration-a-day = Fern einer Siedlung kostet jeder Tag eine Ration.
dw-way-is-shorter = Der Wegbereiter spart { $hours } Stunden.
dw-nights-are-counted =
    .advice = Um eine dieser Nächte auszuspielen: make_camp, `situation` on_the_way.
dw-followers-feed-themselves =
    .advice = Für Gefolge werden keine Rationen abgezogen.
dw-take-watch =
    .advice = Nähert sich nachts etwas: take_watch.
dw-may-renew-spells =
    .advice = { $name } kann die Zauber erneuern: { $move }.
dw-may-level-up =
    .advice = Bereit für level_up: { $names }.
dw-give-rations =
    .advice = Gib `amount` an: die Länge der Reise in Rationen, eine je Tag.
dw-which-jobs = Wer übernimmt welche Aufgabe? Jeder eine, gewürfelt mit WEI; eine unbesetzte misslingt.
dw-give-jobs =
    .advice = Gib die Aufgaben in `choices` an: "trailblazer: NAME", "scout: NAME", "quartermaster: NAME"; oder "none".
dw-one-for-a-job = Jede Aufgabe übernimmt nur ein Charakter.
dw-unfit-for-a-job = Nur ein handlungsfähiger Spielercharakter übernimmt eine Aufgabe; { $name } kann das nicht.
dw-follower-takes-no-job = { $name } gehört zum Gefolge und würfelt für keine Aufgabe.
    .advice = Gib die Aufgabe einem Spielercharakter oder lass sie weg: Dann gilt sie als Fehlschlag.
dw-job-needs-no-roll = { $name } hat ohne Wurf Erfolg als: { $job }.
dw-jobs-vacant = Eine unbesetzte Aufgabe gilt als Fehlschlag: { $jobs }.
dw-too-many-jobs = { $name } kann nicht so viele Aufgaben übernehmen.
dw-jobs-uneventful = Weder Vorteil noch Ärger durch: { $jobs }.
dw-jobs-failed = Ärger kommt von: { $jobs }.

## End of Session

dw-what-was-earned = Was davon trifft zu? Jedes gibt 1 EP; je Charakter eine Bindung.
    .advice = Frage die Runde.
dw-bond-phrase = Bindung: { $name } mit { $partner }
dw-resolves-bond-phrase = löst „{ $bond }“ auf
dw-which-bond =
    .advice = Schreibe "bond: { $name } mit NAME" für eine von: { $bonds }.
dw-bond-resolved = { $name } löst die Bindung „{ $bond }“ auf.
    .hidden = { $name } löst eine Bindung auf.
dw-new-bond =
    .advice = { $name } schreibt eine neue Bindung: update_character, bonds.

## Rest and training

dw-give-days =
    .advice = Gib `amount` an: die Zahl der Tage.
dw-which-debility = Welche Schwäche heilt?
dw-give-days-of-training =
    .advice = Gib `amount` an: die Zahl der Tage. 7 bringen 1 Vorbereitung, 30 bringen 3.
dw-one-preparation = Ein Wurf nimmt nur eine Vorbereitung.

## Town

dw-too-few-coins = Das kostet { $price } Münzen, vorhanden sind { $coins }.
    .advice = Beute trägst du mit update_character ein: set coins.
dw-others-may-chip-in =
    .ruling = Wenn sie zuschießen, nenne diese nach dem ersten `actor`: { $names }.
dw-feast-too-cheap = Eine Feier kostet mindestens { $price } Münzen.
dw-one-price = Ein Preis kann nicht für Verkauf und Kauf zugleich gelten.
    .advice = Mach zwei Aufrufe, oder lass `amount` weg.
dw-give-sale-price = Was in keiner Liste steht, bepreist die SL.
    .advice = Gib den Erlös in `amount` an.
dw-give-wares =
    .advice = Gib die Waren in `choices` an, etwa "2 Heiltrank". look_up "gear" nennt die Preise.
dw-give-price = Den Preis von Waren, die auf keiner Liste stehen, bestimmt die SL.
    .advice = Schreibe "{ $ware } für 5 Münzen" oder gib den Gesamtpreis in `amount` an.
dw-prices = In Münzen: { $wares }; zusammen { $total }.
dw-sold-in-packs =
    .advice = Nur in ganzen Packungen zu haben: { $count } { $ware }.
dw-sundry-price =
    .advice = Alltagswaren ohne Listenpreis kosten hier je { $coins }. Eigener Preis: "Seil für 5 Münzen".
dw-nothing-bought = Nichts wird gekauft oder bezahlt.
dw-offer-substitute =
    .advice = Sag, was es stattdessen gibt, und trage es mit update_character ein: add_gear.
dw-burden = { $name } trägt { $weight }/{ $load }: { $effect }.
    .hidden = { $name } prüft die Last.

## Schätze

dw-whose-treasure =
    .advice = Gib in `target` ein Monster oder einen Würfel an, weitere Schlagwörter nach Kommas: "Oger", "W8", "Oger, Herrscher, fern der Heimat".
dw-treasure-needs-die =
    .advice = { $name } hat keinen Schadenswürfel. Ergänze einen in `target`: "{ $name }, W6".
dw-worth-phrase = Wert
dw-valuable-phrase = { $name } im Wert von { $count ->
        [one] { $coins }
       *[other] je { $coins }
    } Münzen
dw-treasure = Schatz ({ $name }): { $finds }.
dw-treasure-again = Das ist Schatzwurf Nummer { $times } für { $name }.
dw-treasure-to-loot =
    .advice = Er steht auf dem Bogen; sag, was jedes Stück ist. Zum Plündern: update_character, name={ $name }, `give_to`.
dw-treasure-to-hand-over =
    .advice = Er steht auf dem Bogen; sag, was jedes Stück ist. Zum Nehmen: update_character, name={ $name }, die Funde in `remove_gear`, `give_to`.
dw-treasure-to-add =
    .advice = Sag, was jedes Stück ist, und verteile es mit update_character: `add_gear`, auch Münzen.
dw-about-treasure =
    .advice = Nimm roll_table mit table=treasure und einem Monster oder Würfel in `target`; weitere Schlagwörter folgen nach Kommas. Gewürfelt wird der Schadenswürfel ohne Bonus. Ein Hamsterer nimmt den besseren von zweien; Herrscher und uralt geben je 1W4 dazu; fern der Heimat, magisch, göttlich und planar geben je einen Fund dazu. Der Schatz kommt auf den Bogen des Monsters und wird mit update_character und `give_to` geplündert.

## Fronten

dw-danger-needs-portents =
    .advice = Eine Gefahr braucht ihre düsteren Vorzeichen in `steps`. Das letzte ist das Unheil, wenn du `doom` nicht angibst.
dw-tick-a-danger =
    .advice = { $name } ist eine Front. Rücke eine ihrer Gefahren vor: { $dangers }.
dw-danger-kept =
    .advice = Wenn ein Vorzeichen eintritt: tick_clock nur mit ihrem Namen.
dw-danger-has-no-type =
    .advice = Sie hat keine der Arten aus dem Buch, die SL-Züge mitbringen. Gib eine in `danger` an; look_up "Gefahren" zählt sie auf.
dw-front-kept =
    .advice = Bei der Front { $name } vermerkt.
dw-portent-passes =
    .advice = Zeige das Vorzeichen in der Geschichte.
dw-doom-sets-in =
    .advice = Das Unheil tritt ein, und die Gefahr ist vorbei: Notiere, wie sich die Welt verändert hat.
dw-danger-type = Art: { $type }.
dw-danger-impulse = Antrieb: { $impulse }.
dw-danger-moves = SL-Züge: { $moves }.
dw-danger-course = Gefahr { $name }, { $filled }/{ $size }. Düstere Vorzeichen: { $portents }. Unheil: { $doom }.
dw-front-heading = { CAPITAL($scope) }: { $name }.
dw-front-stakes = Auf dem Spiel: { $stakes }
dw-front-cast = Besetzung und Notizen: { $cast }.
dw-fronts-running = Diese Kampagne hat: { $fronts }.
dw-about-fronts =
    .advice = Eine Front bündelt 2 oder 3 Gefahren. Lege jede mit tick_clock an: `name`, `front` ("Kampagne: NAME" für die Kampagnenfront), ihre Art in `danger`, düstere Vorzeichen in `steps` (1 bis 3, in der Kampagnenfront 3 bis 5) und `doom`; nach Wunsch eigene `impulse` und `moves`. `stakes` (1 bis 3 Fragen) und `cast` werden geheime Notizen zur Front. Eine Gefahr ist eine geheime Uhr: Ihr Name allein lässt das nächste Vorzeichen eintreten, mit `days` tut es die Zeit. `remove` beendet eine Gefahr oder eine ganze Front. look_up erklärt eine Front oder Gefahr nach Namen, dazu "Gefahren" und "Unheil".
dw-about-dooms = Was kommt, wenn das letzte Vorzeichen einer Gefahr eingetreten ist. { $dooms }.
dw-about-dangers = Die Arten nach Gruppen. { $kinds }.
    .advice = look_up einer Art nennt Antriebe und SL-Züge.
dw-about-danger-kind = Gefahren dieser Gruppe, mit ihren Antrieben: { $types }. SL-Züge: { $moves }.
dw-treasure-of-latest =
    .advice = Ohne `target` ist das der Schatz des jüngsten Gegners: { $name }.
