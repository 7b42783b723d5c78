## Notes

note-needs-name =
    .advice = Eine Person oder ein Ort braucht den Namen in `about`.
note-filed-under =
    .advice = Abgelegt unter { $name }.
too-many-threads =
    .advice = Höchstens { $limit } Fäden sind zugleich offen. Schließe welche mit `replaces` ab.
thread-resolved = Erledigt: { $name }.
secret-thread-resolved =
    .advice = Erledigt: { $name }.
thread-goes-on =
    .advice = Der Faden bleibt als { $id } offen. Ist er zu Ende: note mit replaces { $id } und ohne `kind`.
threads-still-open =
    .advice = Noch offen: { $threads }. Ist einer vorbei, schließe ihn mit `replaces` ab.
ask-for-a-summary =
    .advice = Fasse den Abend zusammen: note, kind=summary.
story-topic =
    .advice = Ein neuer Chat beginnt mit dem Rückblick (get_state), also notiere Wichtiges sofort. Die Arten person und place brauchen einen Namen in `about`; spätere Fakten mit diesem `about` sammeln sich dort. Ein thread bleibt im Rückblick, bis `replaces` ihn abschließt; mit kind=thread schreibt `replaces` ihn um. Notiere am Ende des Abends eine summary. look_up findet einen Namen; get_state mit `query` durchsucht alle Notizen.

## The calendar and clocks

date-phrase = Tag { $day }, { $at } Uhr
date-at-night-phrase = Nacht von Tag { $day } auf { $next }, { $at } Uhr
clock-phrase = Uhr { $name } { $filled }/{ $size }
clock-coming-phrase = als Nächstes: { $step }
clock-doom-phrase = Unheil: { $step }
clock-front-phrase = Front: { $front }
clock-every-phrase = { $days ->
        [one] rückt täglich vor
       *[other] rückt alle { $days } Tage vor
    }
clock-full = Die Uhr { $name } ist voll.
    .advice = Jetzt tritt es ein.
clock-came-due = Die Uhr { $name } ist an Tag { $day } abgelaufen.
    .advice = Es ist eingetreten.
clock-was-full = Die Uhr { $name } war schon voll.
clock-was-empty = Die Uhr { $name } war schon leer.
clock-removal-phrase = { $name }, entfernt
clock-removed = Die Uhr { $name } ist fort.
clock-could-tick =
    .advice = Oder tick_clock: { $clocks }.
clock-needs-size =
    .advice = Für eine neue gib `size` oder `steps` an.
clock-size-or-steps =
    .advice = `size` ist { $size }, und es gibt { $steps } `steps`. Gib nur eins von beiden an.
clock-too-many-steps =
    .advice = Eine Uhr hat höchstens { $limit } `steps`.
clock-remove-alone =
    .advice = Gib `remove` nur mit dem Namen der Uhr an.
clock-keeps-ticks =
    .advice = Es gab sie schon, und sie behält ihren Stand.
clock-forgotten =
    .advice = Die volle Uhr { $name } hat ihr Platz gemacht.
too-many-clocks =
    .advice = Höchstens { $limit } Uhren laufen zugleich. Entferne eine mit `remove`.
no-clocks = Es gibt keine Uhren.
clocks-topic =
    .advice = Lege eine mit tick_clock an: `name` und `size` oder benannte `steps`. Der Name allein rückt sie vor, `by` weiter oder zurück, und `remove` beendet sie. Mit `days` rückt sie von selbst vor, wenn Lager, Reisen und advance den Kalender bewegen, und das Ergebnis nennt, was fällig wurde. Eine Kampagne beginnt im Morgengrauen von Tag 1. get_state mit show=clocks listet alle.

## Tables

how-many-phrase = Anzahl
oracle-twist = Eine Wendung: { CAPITAL($twist) }.
oracle-reaction = Die Reaktion: { $mood }.
oracle-npc = { $name }: { $look }; { $manner }.
oracle-npc-within =
    .advice = Will { $wish }. Verbirgt: { $hidden }. Zum Behalten: note, kind=person.
oracle-encounter = Eine Begegnung: { $count }× { $name }, { $doing }.
table-gives = { CAPITAL($table) }: { $row }
table-kept =
    .advice = Gespeichert: { $count } Zeilen auf { $die }.
table-left-as-text =
    .advice = Als Text belassen, da keine Tabelle so heißt: { $parts }.
table-unknown =
    .advice = Es gibt keine Tabelle „{ $name }“. Lege sie mit `rows` an, oder nimm: { $known }.
table-is-the-oracle =
    .advice = So heißt das Orakel. Nenne deine Tabelle anders, oder lass `rows` weg.
table-not-in-these-rules =
    .advice = Diese Regeln haben keine Tabelle { $table }. Lege mit `rows` eine eigene an.
table-without-rows =
    .advice = `rows` enthält keine Zeile. Gib je Zeile ein Ergebnis an.
table-too-long =
    .advice = Eine Tabelle hat höchstens { $limit } Zeilen.
table-row-too-long =
    .advice = Zeile { $row } hat mehr als { $limit } Zeichen. Gib je Zeile ein Ergebnis an.
table-too-heavy =
    .advice = Die Gewichte einer Tabelle ergeben zusammen 1 bis { $limit }.
table-bad-weight =
    .advice = Die Zeile „{ $row }“ braucht eine ganze Zahl als Gewicht und einen Text.
table-row-unnumbered =
    .advice = Die Zeile „{ $row }“ hat keine Nummer, die anderen schon. Nummeriere alle Zeilen oder keine.
table-needs-die =
    .advice = Kein Würfel ergibt { $low } bis { $high }. Nummeriere ab 1, oder schreibe die Würfel, etwa 2W6, in eine erste Zeile.
table-gap =
    .advice = Auf { $die } fehlt eine Zeile für: { $totals }. Korrigiere die Nummern.
table-overlap =
    .advice = Auf { $die } stehen diese in zwei Zeilen oder können nicht fallen: { $totals }. Korrigiere die Nummern.
table-rows-for-die =
    .advice = Auf { $die } gibt es { $needed } Ergebnisse, aber { $given } Zeilen. Nummeriere die Zeilen.
table-too-deep =
    .advice = Tabellen führen höchstens { $limit } Stufen tief und nie zu sich selbst zurück: { $path }.
table-too-many-rolls =
    .advice = Ein Ergebnis könnte mehr als { $limit } Würfe brauchen. Schreibe weniger Würfel und Tabellen in die Zeilen.
table-in-a-pack =
    .advice = Unter [tables] stehen ein kurzer Name und seine Zeilen, als ein Text oder als Liste von Texten.
too-many-tables =
    .advice = Eine Kampagne behält höchstens { $limit } Tabellen. Lege eine davon neu fest.
tables-topic =
    .advice = Nutze roll_table. yes_no wirft einen W100: ja bis `chance` (sonst 50), und ein Pasch bringt eine Wendung. reaction, npc und twist liefern eine Stimmung, einen Fremden und eine Wendung. encounter wählt fertige Gegner, nach der Umgebung in `target`. `rows` legt eine eigene Tabelle an, speichert sie und würfelt: einfache Zeilen, Bereiche ("1-3 Ratten"), Gewichte ("Ratten ^3"), Markdown oder CSV, mit Würfeln wie 2W6 oder W66 in der ersten Zeile. Würfel und [andere Tabelle] in einer Zeile werden mitgewürfelt. Ein Inhaltspaket hat Tabellen unter [tables].

## Hints and struck notes

note-needs-text =
    .advice = `text` fehlt.
no-such-note =
    .advice = Es gibt keine Notiz { $id }. get_state mit show=facts listet alle.
no-hint-owed =
    .advice = Es steht kein Hinweis aus, also ist das als fact notiert.
hints-owed-to =
    .advice = Hinweise stehen aus für { $names }. Nenne in `about` eine Figur.
noted-phrase = ({ $label }) { $text }
more-notes-about =
    .advice = Ältere Notizen: get_state mit show=facts und query={ $name }.
recap-left-out =
    .advice = Nicht alles passt hinein. Mehr: look_up mit einem Namen, oder get_state mit `query`, `name` oder `show`.

trade-topic =
    .advice = Nimm update_character: `remove_gear` ("Seil", "5 Münzen", "alles") geht an `give_to`, und `add_gear` kommt dafür zurück. "Markt" oder eine notierte Person braucht keinen Bogen. Zum Plündern gib die Gefallenen als `name` an ("Tote" sind alle) und sonst nur `give_to`.

followers-topic =
    .advice = Lege jemanden mit add_characters und `follows` an. Wer die führende Figur spielt, sieht den Bogen und macht die Züge. Wunden gibt apply_damage, Lohn `give_to` in update_character; `follows` auf "niemand" entlässt.
