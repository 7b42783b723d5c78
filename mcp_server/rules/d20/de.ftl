## Arguments

d20-how-to-defend =
    .advice = Unter d20 kostet Verteidigen den Zug: roll_d20 mit roll=defend, oder roll=shield und ein `target`, das beschützt wird.
d20-bad-critical =
    .advice = Schreibe `critical` wie "19-20", "x3" oder "19-20/x3" (Augenzahlen ab 10, höchstens x5).
d20-bad-loss-dice =
    .advice = `loss`: { $cause }
d20-bad-loss =
    .advice = Schreibe `loss` als Erfolg/Fehlschlag, etwa "0/1W4" oder "1/1W6", jeweils 0 bis { $most }.
d20-bad-skills =
    .advice = Schreibe `skills` mit Gesamtwerten, etwa "Entdecken +5, Verstecken +2"; höchstens { $most }.
d20-bad-threshold =
    .advice = `massive_damage` ist eine Zahl von 1 bis 9999 oder "off".
d20-initiative-is-no-action =
    .advice = Die Initiative für alle würfelt set_scene mit scene=fight.
d20-any-other-roll =
    .advice = Für jede andere Probe oder Handlung gib roll=skill oder roll=standard an, und dies als `name`.
d20-two-sides =
    .advice = `location` und `side` nennen verschiedene Seiten. Gib nur eine an.
d20-one-actor =
    .advice = Das geht nur mit einem `actor`.
d20-all-npcs-at-once =
    .advice = Für alle NSC auf einmal nimm advance mit npc_turns.

## Any action

d20-cannot-act = { $name } kann nicht handeln: { $status }.
d20-action-lost = Die Aktion von { $name } findet nicht statt.
d20-own-target = { $name } kann nicht das eigene Ziel sein.
d20-something-else-phrase = etwas anderes tun
d20-target-phrase = Ziel

## Checks

d20-roll-for-phrase = { $what } ({ $why })
d20-in-rounds-phrase = in Runden
d20-name-the-check =
    .advice = Sage in `name`, was gewürfelt wird: eine Fertigkeit wie Entdecken; Zähigkeit, Reflex oder Willen; oder ST, GE…
d20-where-skills-are-listed =
    .advice = Alle nennt look_up "Fertigkeiten"; oder gib ein Attribut an, etwa IN.
d20-nothing-rolled = Es wird nicht gewürfelt.
    .advice = Gib für eine Diagnose `dc` an.
d20-opposed-takes-no-dc =
    .advice = Eine vergleichende Probe braucht ein `target` und kein `dc`.
d20-opposed-by-a-bystander = Die Gegenseite hat keinen Bogen, darum gilt SG { $dc } statt { $against }.
d20-counts-as-skill = „{ $written }“ zählt als { $skill }.
d20-no-such-skill = „{ $written }“ steht nicht in der Liste der Fertigkeiten, darum kommt nichts hinzu.
    .advice = Mit `set` bekommt ein Bogen diese Fertigkeit.
d20-cannot-oppose = { $name } kann sich nicht widersetzen.
    .advice = Gib ein `dc` an.

## Looking up

d20-about-actions = Ein Zug hat eine Standard- und eine Bewegungsaktion, zwei Bewegungen oder eine volle Aktion. Wer sich verteidigt, hat eine Runde RK +{ $defend }. Handelt der Nächste in der Reihe, endet der Zug davor.
    .advice = `roll` in roll_d20. Standard: `attack`, `disarm`, `trip`, `shove`, `grapple`, `escape`, `defend`, `shield`, `ready`, `drink`, `cast`, Erste Hilfe, `standard`. Bewegung: `move`, `pick_up`, `draw`, `stand`, `reload`, `take_cover`. Voll: `full_attack`, `run`, `rest`, `full`. Frei: `delay`, `surrender`, `drop`, `free`, Rettungswürfe, Stabilität und Proben auf Sinne, Verstand oder Attribute.
d20-about-attacks = W20 + Angriffsbonus muss die RK erreichen; eine natürliche 1 verfehlt, eine natürliche 20 trifft. Ein Treffer im Bedrohungsbereich der Waffe wird noch einmal gewürfelt, und ein zweiter Treffer vervielfacht den Schaden. Ab Grundangriff +6 hat ein voller Angriff weitere Attacken. Vor dem ersten eigenen Zug zählt Geschicklichkeit nicht zur RK.
d20-about-called-shots = Bei einer natürlichen 20 bestätigt der Angreifer einen kritischen Treffer oder nennt Kopf, Hals, Hand, Unterleib oder Fuß. Erreicht der Schaden den Konstitutionswert, kostet ein misslungener Zähigkeitswurf (SG = Schaden) Hand oder Fuß für immer oder bringt das Ziel auf -1 TP.
    .advice = `on_20` nennt das Körperteil vorab. Ohne 20 braucht apply_called_shot eine Entscheidung der SL; roll=aim hilft nur beim Treffen.
d20-about-a-location = { $location ->
        [head] +1W8 Schaden; -4 auf Angriffe, Fertigkeiten und Rettungswürfe bis zur Heilung oder Behandlung.
        [neck] +1W6 Schaden; Zähigkeit gegen den Stärkewert des Angreifers (Fernkampf: Geschicklichkeit), sonst Ertrinken.
        [hand] +1W4 Schaden; lässt fallen, was sie hält; 1W6 Runden -4 mit dieser Hand.
        [groin] +1W6 Schaden; 1W6 Runden nur freie Aktionen.
       *[foot] +1W4 Schaden; 1W6 Runden -4 auf Würfe mit Geschicklichkeit und höchstens 1,5 m pro Runde.
    }
d20-about-dying = Bei 0 TP: kampfunfähig, eine Aktion pro Runde, und eine Standardaktion kostet 1 TP. Von -1 bis -9: sterbend, jede Runde 10 % auf Stabilisierung, sonst -1 TP. Bei -10: tot. Heilkunde (SG { $dc }) oder jede Heilung stabilisiert. Wer stabil ist, erwacht pro Stunde mit 10 %. Ein Ruhetag heilt 1 TP pro Stufe.
    .advice = Wer behandelt wird, gehört in `target`.
d20-about-massive-damage = Wer durch einen Treffer 10 Schaden erleidet (Monster: { $monsters }), würfelt auf Zähigkeit, SG 15, gegen den Tod.
    .advice = options.massive_damage ändert die 10 oder schaltet die Regel ab.
d20-about-drowning = Der Zustand „hält die Luft an“ dauert doppelt so viele Runden wie der Konstitutionswert. Danach „Ertrinken“: jede Runde ein Wurf auf Konstitution, SG 10 und jedes Mal 1 höher. Misslingt er: bewusstlos bei 0 TP, in der nächsten Runde sterbend, dann tot. Eine Probe auf Heilkunde beendet es.
d20-about-sanity = W% höchstens gleich der Stabilität gelingt; ein Verlust „1/1W6“ heißt Erfolg/Fehlschlag. Ein Verlust in Höhe der halben Weisheit: zweiter Wurf gegen zeitweiligen Wahnsinn. Ein Fünftel in einer Stunde: anhaltender Wahnsinn. Ab 0 sinkt sie um 1 pro Runde, bei -10 endgültig. Wahnsinn durch den Mythos lehrt Mythos-Ränge, die das Maximum senken.
    .advice = Gib dafür name="mythos" oder ein Monster als `target` an.
d20-about-checks = W20 + Gesamtwert muss den SG erreichen. Nur Rettungswürfe misslingen immer bei 1 und gelingen immer bei 20. Bei einer vergleichenden Probe gewinnt bei Gleichstand der höhere Modifikator, dann das Ziel.
    .advice = Mit `target` und ohne `dc` ist die Probe vergleichend.
d20-about-prostheses = Eine verlorene Hand hält nichts, und ein verlorener Fuß verlangsamt und verbietet das Rennen. Heilung bringt beides nicht zurück. Ausrüstung namens „Prothese“ ersetzt das meiste.
    .advice = Sie kommt mit update_character auf den Bogen.
d20-about-a-profession = Geübt: { $skills }.
    .advice = Für d20.profession.
d20-about-a-skill = Fertigkeit ({ $ability }); { $action }.
d20-about-heal = Gegen SG { $dc } stabilisiert sie Sterbende, beendet das Ertrinken und versorgt eine Kopfwunde. { $points ->
        [0] Trefferpunkte bringt sie nicht zurück.
       *[other] Sonst bringt sie einmal am Tag { $points } TP zurück.
    }
    .advice = Wer behandelt wird, gehört in `target`.
d20-about-psychoanalysis = Gegen SG { $dc } beendet sie zeitweiligen Wahnsinn oder hält das Abgleiten unter 0 Stabilität auf. Stabilität bringt sie nicht zurück.
    .advice = Wer behandelt wird, gehört in `target`.
d20-range-increment-phrase = Grundreichweite { $metres } m

## Offers

d20-use-phrase = benutzen: { $item }
d20-go-to-phrase = hingehen zu
d20-back-away-phrase = zurückweichen

## Looking up what else players try

d20-about-contests = Jedes ist ein vergleichender Wurf statt eines Angriffs, und Größe zählt. Entwaffnen: Angriff gegen Angriff; die Waffe fällt. Zu Fall bringen: Stärke gegen Stärke oder Geschick; das Ziel liegt. Stoßen: Stärke; { $metres } m zurück. Ringkampf: Nahkampfbonus; beide bleiben am Ort und greifen mit -4 an, ein zweiter Sieg ist ein Haltegriff. Zum Losreißen gilt dieser Bonus oder Entfesseln.
    .advice = `roll`: `disarm`, `trip`, `shove`, `grapple`, `escape`.
d20-about-cover = Auf einen Angriff: Deckung { SIGNED($cover) }, Zange { SIGNED($flanking) }, erhöhte Position { SIGNED($higher_ground) }, nichttödlich { SIGNED($nonlethal) }. Bei Tarnung oder Dunkelheit kann ein Treffer fehlgehen. In Deckung zu gehen ist eine Bewegungsaktion und gilt gegen Schüsse, bis man sich bewegt. Wer jemanden beschützt, fängt dessen Angriffe ab.
    .advice = Nenne sie in `situation`; `roll`: `take_cover`, `shield`.
d20-about-distance = Alle sind in Reichweite ({ $reach } m), bis eine Entfernung genannt wird; dann bleibt sie gemerkt. Wer eine Bewegung entfernt ist, tritt heran und schlägt zu; von weiter weg geht der Zug für den Weg drauf.
    .advice = Nenne `distance` beim Schuss oder `position` in set_scene. `move` und `run` nehmen ein `target` oder `name`: "weg".
d20-about-things = Eine Sache hat RK { $ac }, und ein Angriff auf sie beginnt keinen Kampf. Was zur Hand ist, macht { $dice } und Stärke und lässt sich werfen. Gegen eine Berührung hilft keine Rüstung.
    .advice = Nenne die Sache als `target` mit `dc`; `weapon` ist frei; `situation`: geworfen oder Berührung.
d20-about-explosives = { $kinds }; jede weitere Ladung bringt einen Würfel mehr. Der Wurf geht gegen RK { $ac }, Grundreichweite { $metres } m. Ein Fehlwurf halbiert den Schaden, ebenso Reflex gegen SG { $dc }.
    .advice = `roll`: `attack`, `weapon` etwa "3 Dynamit", alle Getroffenen in `target`. Für eine gelegte Ladung: Sprengen und apply_damage.
d20-about-aiming = Eine Standardaktion gibt +{ $bonus } auf den nächsten Angriff.
    .advice = `roll`: "zielen", mit `target`.
d20-about-hazards = Ein Sturz macht 1W6 je 3 m. Lasten werden nicht gewogen; eine schwere, etwa ein Mensch, bremst von 9 m auf 6 m.
    .advice = Nimm apply_damage, oder `set` mit `speed`.
d20-about-waiting = Vorbereiten ist eine Standardaktion und erlaubt bis zum nächsten Zug jederzeit eine Standard- oder Bewegungsaktion. Wer verzögert, holt den ganzen Zug später nach und behält diesen Platz in der Reihe.
    .advice = `roll`: `ready` (`target`: auf wen gewartet wird) oder `delay`; rufe die Aktion später einfach auf.
d20-about-rest = Ein Tag heilt 1 TP pro Stufe und 1 Punkt je geschädigtem Attribut, eine Stunde 1 nichttödlichen Schaden pro Stufe. Eine Rast dauert { $hours } Stunden; im Kampf lindert sie nur nichttödlichen Schaden. Einen Trank zu trinken ist eine Standardaktion.
    .advice = `roll`: `rest` oder `drink`; für andere Zeiten advance.
d20-about-care = Pflege bewahrt Stabile davor, Trefferpunkte zu verlieren. Sie heilt nicht schneller als jede Rast: 1 TP pro Stufe und Tag.
    .advice = Für mehr nimm apply_damage mit `heal`.
d20-about-therapy = Weder Ruhe noch Therapie bringt nach einer Regel Stabilität zurück; eine neue Stufe gibt 1W6. Psychoanalyse beendet zeitweiligen Wahnsinn.
    .advice = Für Therapie oder als Lohn: `set` mit `sanity` und etwa "+3".
d20-about-experience = Erfahrungspunkte werden nur gezählt: Die SL sagt, wann eine Stufe erreicht ist. Sie bringt 1W6 + KO Trefferpunkte, 1W6 Stabilität und neue Rettungswürfel; Angriff, Rettungswürfe und geübte Fertigkeiten steigen mit.
    .advice = In update_character: `set` mit `xp` oder `level`. Eine neue Stufe würfelt ihren Zuwachs selbst.
d20-about-damage-types = Nichttödlicher Schaden zählt getrennt: In Höhe der Trefferpunkte lässt er wanken, darüber macht er bewusstlos. Schadensminderung hält Feuer, Kälte, Säure, Elektrizität und Schall nicht auf. Ein kritischer Treffer würfelt Zusatzwürfel nur einmal.
    .advice = Schreibe "1W6 nichttödlich" oder "1W8+1W6 Feuer".
d20-about-ability-damage = Alles, was auf dem Attribut beruht, sinkt mit; verlorene Konstitution kostet Trefferpunkte für jede Stufe. Konstitution 0 ist der Tod, jedes andere Attribut auf 0 macht hilflos. Pro Tag kehrt ein Punkt zurück.
    .advice = apply_damage mit "1W4 Konstitutionsschaden", oder `set` mit "-2". Eine bloße Zahl gilt für immer.
d20-about-tomes = Einen Folianten zu studieren kostet Tage und Stabilität und lehrt Mythos-Ränge und Zauber.
    .advice = `roll`: `study` mit `name`. Ein Inhaltspaket ergänzt weitere unter [d20.tomes].
d20-about-spells = Ein Zauber kostet Stabilität und Attributsschaden, auch wenn der Rettungswurf des Ziels ihn abwehrt.
    .advice = `roll`: `cast` mit `name`. Ein Inhaltspaket ergänzt weitere unter [d20.spells].
d20-tome-phrase = Studientage { $days }, Stabilität -{ $sanity }, Mythos +{ $mythos }
d20-save-averts-phrase = { $save } gegen SG { $dc } wehrt ihn ab
d20-known-are = Bekannt: { $names }.
