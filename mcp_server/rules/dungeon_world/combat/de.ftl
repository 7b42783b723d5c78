## Weapons

dw-bare-hands-phrase = bloße Hände
dw-cannot-shoot = Kein Schuss für { $name } ({ $weapon }).
    .advice = Geh für hack_and_slash heran oder besorge eine Fernwaffe. Mit `ruling` wird eine Nahkampfwaffe geschleudert.
dw-out-of-range = { CAPITAL($weapon) }: kein Angriff auf Reichweite { $range }.
    .advice = Nenne eine andere `weapon` oder ändere den Abstand mit defy_danger.
dw-out-of-ammo = { $name } hat keine Munition mehr.
    .advice = Besorge neue oder geh für hack_and_slash heran.
dw-cannot-hurt = { CAPITAL($weapon) }: Das verletzt { $name } nicht.
    .advice = Es braucht eine bessere Waffe, einen weak_spot oder defy_danger zur Flucht.
dw-damage-assumed =
    .advice = Der Bogen von { $name } nennt keinen Schaden, also gilt { $dice }.

## Wounds

dw-armor-stops = Die Rüstung von { $name } hält { $count } ab.
    .hidden = Die Rüstung von { $name } dämpft den Schlag.
dw-armor-pierced = Dagegen zählt die Rüstung von { $name } als { $count }.
    .hidden = Der Schlag durchdringt die Rüstung von { $name }.
dw-healed = { $name } erhält { $count } TP zurück.
    .hidden = { $name } wird geheilt.

## Reactions

dw-may-react =
    .advice = Reaktion möglich (choose mit actor und move): { $offers }.
dw-with-options-phrase = { $move } ({ $options })
dw-with-ally-phrase = { $option }
    .advice = mit Freund in `target`
dw-no-open-blow = { $move } antwortet direkt auf Schaden, und kein solcher Treffer ist offen.
dw-cannot-pay = { $name } hat nichts mehr, um { $move } zu bezahlen.
dw-used-on-this-blow = { $option } wurde auf diesen Treffer schon angewendet.
dw-give-choices =
    .advice = Gib `choices` an: { $options }.
dw-blow-cancelled = { $move } hält den Schlag von { $name } ab.

## Defend

dw-blow-redirected = Der Angriff trifft stattdessen { $name }.
dw-blow-halved = { $name } halbiert den Angriff.
dw-nothing-to-redirect = Der Schlag trifft { $name } bereits, es gibt also nichts umzulenken.
dw-defends-another = { $name } verteidigt jemand anderen.
dw-name-attacker = Es ist unklar, wer angegriffen hat.
    .advice = Nenne den Angreifer in `target`.
dw-name-ally = Genau ein Verbündeter darf die Blöße nutzen.
    .advice = Nenne ihn in `target`.
dw-opening-phrase = { $ally } gegen { $foe }
dw-still-guarding =
    .advice = { $name } darf das Halten aus Verteidigen nur auf dem Posten ausgeben.

## Last Breath

dw-bargain = Der Tod bietet { $name } einen Handel an. Die Bedingungen nennt erst die SL.
dw-death-claims = Der Tod greift nach { $name }.
dw-doomed = { $name } ist todgeweiht.
    .advice = Du sagst, wann das Ende kommt; setze dann status auf dead.
dw-escapes-death = { $name } entkommt dem Tod fürs Erste.
dw-faced-death = { $name } stand dem Tod schon gegenüber; der Wurf kam mit dem Treffer.
dw-offer-to-death = { $name } macht dem Tod ein Angebot für das eigene Leben. Nimmt der Tod es an?

## Blows that kill nobody

dw-stunned = { $name } ist betäubt und verliert keine TP.
    .advice = Du sagst, ob das zum Umfallen reicht.
dw-follower-falls =
    .advice = Ist { $name } nur schwer verletzt: update_character, set hp 1.
dw-aimed-at-a-thing = { CAPITAL($target) }: gilt als Ding, ohne Trefferpunkte.
    .advice = Erzähle, was ein Treffer bewirkt. Für ein Wesen: undo, add_characters.
dw-foe-has-no-sheet =
    .advice = Lege einen neuen Gegner mit add_characters an. Um ein Ding zu zerschlagen: defy_danger oder deal_damage.

## Weapons that are not on the sheet

dw-improvised = Improvisiert: { $weapon }, mit dem üblichen Schadenswürfel und ohne Waffenbonus.
dw-weapon-taken-as = „{ $said }“ gilt als: { $weapon }.
    .hidden = „{ $said }“ gilt als eine getragene Waffe.
dw-comes-out-of = „{ $said }“ kommt aus: { $item }.
    .hidden = „{ $said }“ kommt aus dem Gepäck.
dw-item-is-not-used-up =
    .advice = Um { $item } anzuwenden: update_character, `use`.
dw-weapon-not-carried =
    .advice = Wurde es aufgehoben, trage es erst ein: update_character, add_gear.
dw-may-name-weapon =
    .advice = Heißt so die Leibwaffe: undo, dann mit `set` das Feld „{ $weapon }“ auf den Namen setzen.
