# The scripts' own labels. A script fills the blanks, so nothing here can select by a value.

## Entries

page-question-for-phrase = Frage an { $name }
page-chosen-phrase = Gewählt
page-entry-phrase = Eintrag { $number }
page-log-phrase = Protokoll
page-earlier-phrase = Frühere Einträge
page-bonus-phrase = Bonus der SL
page-ruling-phrase = Entscheid der SL
page-undo-phrase = Rücknahme
page-taken-back-phrase = Zurückgenommen
page-by-hand-phrase = Von Hand gewürfelt
page-seen-before-phrase = Vor einer Rücknahme schon gesehen
page-concealed-phrase = Die Würfel bleiben verdeckt, bis die Abwehr feststeht
page-empty-tray = Hier fallen die Würfel.
page-gm-dice-phrase = Würfel der SL
page-die-phrase = W{ $sides }

## Questions and offers

page-gm-phrase = SL
page-decides-phrase = { $name } entscheidet
page-throws-phrase = { $name } würfelt
page-waiting = Warten auf { $name } …
page-confirm-phrase = Wahl bestätigen
page-enter-throw-phrase = Wurf eintragen
page-numbered-die-phrase = Würfel { $number }: { $die }
page-wrong-face = Würfel { $number } braucht eine Zahl von 1 bis { $sides }.
page-wrong-number = { $label } braucht eine Zahl von { $least } bis { $most }.
page-missing = { $label } fehlt noch.
page-your-turn-phrase = { $name } ist dran
page-may-do-phrase = Was { $name } tun kann
page-private-pick-phrase = Bis zum Wurf siehst nur du deine Wahl
page-action-phrase = Aktion
page-cost-phrase = Kosten: { $cost }
page-do-it-phrase = Ausführen
page-odds-phrase = Chancen
page-more-phrase = Mehr: { $name }
page-fewer-phrase = Weniger: { $name }

## The scene

page-time-phrase = Zeit: { $time } { $unit }
page-order-phrase = Zugreihenfolge
page-track-phrase = Strecke
page-along-the-way-phrase = Unterwegs
page-due-in-phrase = in { $count } { $unit }
page-is-up-phrase = ist dran

## The party

page-party-phrase = Die Gruppe
page-nobody-yet = Noch ist niemand dabei.
page-you-phrase = du
page-rescue-dice-phrase = Rettungswürfel

## The browser

page-playing-phrase = Du spielst { $names }
page-watching-phrase = Du schaust zu
page-live-phrase = Live
page-reconnecting-phrase = Verbinde neu …
page-theme-phrase = Hell oder dunkel
page-no-answer = Der Server antwortet nicht. Versuche es gleich noch einmal.
page-half-a-link = Öffne den ganzen Link zu deinem Platz, samt dem Teil nach dem #.
page-dead-link = Dieser Link führt zu keinem Platz. Bitte die Spielleitung um einen neuen.
page-no-campaign = Die Kampagne dieses Platzes gibt es noch nicht. Die Seite öffnet sich, sobald sie beginnt.
page-sending-again = Noch keine Antwort. Deine Wahl wird erneut gesendet und zählt nur einmal.
page-went-through = Deine Wahl ist angekommen.
page-seat-is-gone = Deine Figur ist nicht in diesem Spiel, also schaust du zu. Bitte zum Mitspielen um einen neuen Link.

## The card

page-scene-now-phrase = Die Szene jetzt
page-moved-on = Das Spiel ist seit diesem Wurf weitergegangen.
page-not-taken = Das hat nicht geklappt. Sag es stattdessen der Spielleitung.
page-player-pressed-phrase = Auf der Würfelkarte gewählt: { $pressed }
page-i-pressed = Ich habe gewählt: { $pressed }. Das ist schon verbucht (Eintrag { $number }). Erzähle, was geschieht.
page-no-scene = Gerade läuft keine Szene.
page-go-on-phrase = Weiter
page-no-reply = Es kam keine Antwort. Drücke noch einmal; es zählt nur einmal.
page-go-on = Erledigt. Bitte die Spielleitung, weiterzuerzählen.

## Confirming, the signal, the sheet and the story

page-go-back-phrase = Zurück
page-yes-phrase = Ja: { $choice }
page-over-to-you-phrase = Du bist gefragt
page-just-now-phrase = Gerade eben
page-struck-phrase = Gilt nicht mehr
page-sheet-phrase = Bogen: { $name }
page-story-phrase = Unsere Geschichte
page-summary-phrase = Bisher
page-threads-phrase = Offene Fäden
page-people-phrase = Personen
page-places-phrase = Orte
page-secret-phrase = Geheim

## The narrator

page-narration-phrase = Die Erzählung
page-narration-source = Erzählt von einem Modell. Nur die Würfel und das Protokoll kommen vom Schiedsrichter.
page-narrator-phrase = Erzähler
page-guest-phrase = Gast
page-earlier-lines-phrase = Früher in der Erzählung
page-story-not-begun = Der Erzähler wartet auf eure ersten Worte.
page-narrator-writes = Der Erzähler schreibt…
page-narrator-failed = Der Erzähler konnte nicht antworten. Nichts ist verloren. Bleibt es dabei, nennt das Terminal den Grund.
page-narrator-was-refused = Der Schiedsrichter hat einen Aufruf des Erzählers abgelehnt. Was er bewirken sollte, ist nicht geschehen, auch wenn es so erzählt wird.
page-narrator-retry-phrase = Den Erzähler erneut fragen
page-narrator-go-on-phrase = Weiter
page-your-words-phrase = Was du sagst oder tust
page-send-phrase = Senden
page-standing-in-phrase = Du vertrittst { $names }
page-by-stand-in-phrase = Von einer Vertretung gedrückt
page-gms-secret-phrase = Näheres weiß nur die Spielleitung
page-someone-is-away = Fehlt jemand? Wer den Tisch gestartet hat, hat einen Link für die Vertretung.
