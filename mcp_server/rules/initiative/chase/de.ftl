## Lining up

ini-how-runs-read =
    .advice = Abstände gelten für jetzt; `position` („läuft bis“) ist der Ort, an dem eine Aktion endet. Manöver kosten 6 IP, wo nichts anderes steht; was nicht als möglich genannt ist, kann ein `ruling` brauchen. Ab Runde { $round } darf die SL `toughness` verlangen, wie ein Manöver.
ini-track-is-made-up =
    .advice = Die Strecke ist eine zufällige Stadt. Für eine andere wiederhole set_scene nur mit `scene` und `track`, etwa „wild“.
ini-needs-a-lead = { $name } wäre sofort gefasst.
    .advice = Gib eine `position` mit Vorsprung an.
ini-needs-both-roles = Eine Jagd braucht einen Flüchtenden und einen Verfolger, die noch stehen.
    .advice = Gib beiden eine `role`.
ini-obstacles-share-a-mark =
    .advice = Zwei Hindernisse liegen auf derselben Marke. Setze sie mindestens 1 m auseinander.
ini-track-too-short =
    .advice = `length` muss hinter der Marke des vordersten Läufers liegen, also jenseits von { $at } m.

## Riders

ini-from-the-story = Die Strecke hat hier keine Stelle dafür ({ $action }); sie wird aus der Geschichte übernommen.
ini-runs-up = Mehr als eine Bewegung voraus: { $kind }. { $name } sprintet erst darauf zu.
ini-another-way-past = Was im Weg liegt ({ $kind }), verlangt: { $action }.
    .advice = Mit einem `ruling` käme auch das genannte Manöver daran vorbei.
ini-stops-despite-the-ruling =
    .advice = { $name } hält vor dem Hindernis ({ $kind }). Ein `ruling` lässt einen Sprint von dort aus vorbei, oder wenn es das Hindernis nennt.
ini-too-far-to-press = { $name } ist mehr als { $gap } m entfernt und spürt keinen Druck.
    .hidden = { $name } ist zu weit entfernt, um Druck zu spüren.
ini-rides = { $name } reitet, mit Geschwindigkeit { $speed }.
    .hidden = { $name } reitet.
ini-drives = { $name } fährt, mit Geschwindigkeit { $speed }.
    .hidden = { $name } fährt.
ini-is-carried = { $name } wird getragen und läuft nicht mit.
ini-dismounts = { $name } lässt das Reittier zurück.
ini-cannot-carry = { $mount } reitet selbst und kann { $name } daher nicht tragen.
    .advice = Nenne als `mount` das Reittier.
ini-own-mount = { $name } kann sich nicht selbst tragen.
    .advice = Nenne als `mount` das Reittier.
ini-mount-is-down = { $mount } ist außer Gefecht und kann { $name } nicht tragen.
    .advice = Heile das Reittier oder nenne ein anderes.
ini-mount-is-a-runner = { $mount } läuft in dieser Szene selbst mit.
    .advice = Soll daraus ein Reittier werden, wiederhole set_scene nur mit { $name } als Teilnehmer und gib `mount` an.
ini-mount-is-the-foes = Dort sitzt { $driver } und nimmt keinen Gegner mit.
    .advice = Ein Verfolger, der aufspringt, nimmt grapple.
ini-mount-too-far = Dieses Reittier ist bei { $driver }, { $metres } m entfernt: weiter als eine Bewegung.
ini-is-a-passenger = { $name } sitzt mit auf und ist immer dort, wohin { $driver } lenkt.
    .advice = Wer mit aufsitzt, kommt weiter an die Reihe und kann angreifen, warten oder absitzen.
ini-does-not-steer = { $name } sitzt nur mit auf; { $driver } lenkt.
    .advice = Wer mit aufsitzt, kann ohne `metres` angreifen, warten (wait) oder absitzen (dismount).
ini-shares-a-mount = { $name } sitzt bei { $driver } mit auf. Im Kampf bewegt sich jede Figur für sich.
ini-takes-the-reins = { $name } übernimmt die Zügel.
ini-mounts-only-in-runs =
    .advice = `mount` bewirkt im Kampf nichts.

## Manoeuvres under way

ini-under-way = Im Gange: { $deeds }.
ini-undertaking-phrase = { $name }, { $action } bis IP { $ip }
ini-is-shaking-off = { $name } entkommt bei IP { $ip }, außer ein Verfolger greift vorher ein oder ist dann mit freier Sicht auf { $metres } m heran.
    .hidden = { $name } entkommt bei IP { $ip }, außer ein Verfolger greift vorher ein oder ist dann mit freier Sicht auf eine Bewegung heran.
ini-is-getting-away = { $name } entkommt bei IP { $ip }, außer ein Verfolger greift vorher ein.
ini-comes-to-nothing = Aus dem Versuch von { $name } ({ $action }) wird nichts: { $reason }.
ini-too-close-phrase = { $name } ist zu nah herangekommen
ini-too-far-phrase = { $name } ist zu weit weg
ini-other-level-phrase = { $name } ist auf einer anderen Ebene
ini-nobody-there-phrase = das Gegenüber ist nicht mehr da
ini-cuts-off = { $pursuer } kommt vor { $quarry } aus dem Seitenweg.

## Catches, escapes and the finish

ini-first-over-the-line = Zuerst im Ziel: { $names }.
ini-catches = { $pursuer } erwischt { $quarry }.
ini-search-runs-out = Die Zeit für die Suche nach { $name } ist um.
ini-reaches-the-refuge = { $name } erreicht das Ende der Strecke.
ini-pays-off = Der frühere Versuch von { $name } ({ $action }) zahlt sich jetzt aus.
ini-escaped = { $name } ist entkommen.
ini-gives-up = { $name } ist am Ende und gibt auf.
ini-lost-from-sight = { $name } ist verschwunden und entkommt, wenn niemand vor IP { $ip } die Spur liest.
ini-run-past = Die Verfolger laufen vorbei.
ini-run-ends = { $scene ->
        [race] Das Rennen
       *[chase] Die Jagd
    } ist vorbei.
ini-run-is-over = Der Lauf ist vorbei. Ein Angriff macht daraus einen Kampf.
ini-after-the-run =
    .advice = set_scene beendet ihn oder beginnt einen neuen.

## What a manoeuvre needs

ini-wrong-role = { $action } kann nur ein { $role } versuchen.
ini-pursuers-shortcut =
    .advice = Ein Verfolger kürzt mit cut_off ab; read_trail macht Boden gut.
ini-wrong-opponent = Als Ziel kommen infrage: { $names }.
ini-find-the-quarry-first = Erst muss jemand die Spur lesen und den Flüchtenden finden.
ini-no-rival = Dafür ist kein Rivale da.
ini-no-side-route-aloft = Seitenwege liegen am Boden; zum Abschneiden müssen beide unten sein.
ini-obstacle-first = { $name } muss erst an diesem Hindernis vorbei: { $kind }.
ini-earthbound = { $name } ist bodengebunden und kommt dort nicht hinauf.
ini-seen-here = { $name } wurde hier gesehen und muss weiterlaufen, um außer Sicht zu kommen.
ini-no-allies = In der Wildnis kommen nur Verbündete in Hörweite.
    .advice = Gib situation=allies an, wenn es welche gibt.
ini-needs-feature = { CAPITAL($action) } braucht im Umkreis von { $metres } m: { $what }.
    .hidden = { CAPITAL($action) } braucht im Umkreis einer Bewegung: { $what }.
ini-needs-lead = { CAPITAL($action) } braucht { $needed } m Vorsprung, nicht { $lead } m.
    .hidden = { CAPITAL($action) } braucht mehr als { $lead } m Vorsprung.
ini-in-sight = { $name } ist in Sicht. Das ändert sich hinter Deckung oder mit { $far } m Vorsprung.
    .hidden = { $name } ist in Sicht. Das ändert sich hinter Deckung oder mit mehr Vorsprung.
ini-no-way-round = Um den Weg abzuschneiden, braucht es einen Seitenweg voraus, nahe beim Flüchtenden, und höchstens { $gap } m Abstand.
    .hidden = Um den Weg abzuschneiden, braucht es einen Seitenweg voraus, nahe beim Flüchtenden, und wenig Abstand.
ini-toughness-takes-no-dice = Eine Zähigkeitsprobe kostet keine Zeit und erlaubt daher keine Kampfwürfel.
ini-toughness-too-early = Zähigkeitsproben gibt es ab Runde { $round } des Laufs.

## What a manoeuvre brings

ini-tie = Gleichstand: Niemand gewinnt die Oberhand.
ini-sees-it-coming = { $name } sieht es kommen und biegt anders ab.
ini-is-seen = { $name } wird gesehen.
ini-falls = { $name } stürzt.
ini-fall-phrase = Sturz
ini-lead-is-gone = { $name } wird aufgehalten, bis der Vorsprung dahin ist.
ini-on-the-upper-level = { $name } ist auf der oberen Ebene, die bei { $at } m endet.
    .advice = Die SL entscheidet, wer folgen kann.
ini-debris = Bei { $at } m liegen Trümmer: Wer nachkommt, muss dort ausweichen.
ini-dead-end = Es ist eine Sackgasse.
ini-loses-more-time = { $name } verliert { $ip } IP zusätzlich zu den { $delay } des Manövers.
ini-finds = { $pursuer } findet { $quarry }, und die Jagd geht weiter.
ini-foresees = { $name } ist beim nächsten Versuch, den Weg abzuschneiden, im Vorteil.
ini-trail-question = Was bringt die Spur?
ini-closer-phrase = sofort näher herankommen
ini-foresight-phrase = nicht näher, aber mit Vorteil beim nächsten Abschneiden
ini-joins-the-pursuit = { $name } schließt sich bei { $at } m der Verfolgung an.
ini-blockade = Bei { $at } m wird eine Sperre errichtet.

## The manoeuvres, explained

ini-about-sprint = Die Geschwindigkeit in Metern, bei Erfolg plus 1 m je Grad. Schwere Rüstung und schweres Gelände geben je −I.
ini-about-jump = In vollem Lauf über Graben oder Hürde. Misserfolg: 0 m; ein Patzer führt zum Sturz.
ini-about-climb = Über Mauer oder Hang. Misserfolg: noch einmal von unten; ein Patzer führt zum Sturz.
ini-about-change-level = An einem Aufstieg: auf eine Ebene über Hindernissen und Verfolgern. Misserfolg: ein Sturz, und der Vorsprung ist dahin.
ini-about-duck-under = In vollem Lauf unter einer Schranke durch; schwere Rüstung gibt −II. Misserfolg: hängen geblieben, 0 m.
ini-about-balance = In vollem Lauf über einen Steg; Angriffe auf die Figur haben +II. Misserfolg: 0 m; ein Patzer führt zum Sturz.
ini-about-weave = In vollem Lauf durch eine Menge; ein Ruf gibt +I. Misserfolg: halbe Geschwindigkeit, und Verfolger haben dort −I.
    .advice = Gib dafür situation=shout an.
ini-about-throw-obstacle = Braucht etwas Loses. Jeder Verfolger muss dort ausweichen oder verliert 6 IP.
ini-about-blend-in = In einer Menge: Eine Suche beginnt. −I je auffälliges Merkmal und für Wunden. Misserfolg: 0 m.
ini-about-hide = Bei Deckung, außer Sicht und mit der doppelten Geschwindigkeit als Vorsprung: Eine Suche beginnt, die Verfolger laufen vorbei, wenn keiner bis auf eine Bewegung herankommt. Misserfolg: gesehen.
ini-about-shortcut = Mit doppelter Geschwindigkeit an jedem Hindernis vorbei; ein kritischer Erfolg lässt Flüchtende entkommen. +II mit Ortskenntnis, sonst −II. Misserfolg: Der Vorsprung ist dahin. Im Rennen braucht die zweite einen Seitenweg.
ini-about-feint-direction = Mit halber Geschwindigkeit. Gewinnt die Figur, verliert der Verfolger 6 IP.
ini-about-shake-off = Mit der dreifachen Geschwindigkeit als Vorsprung: nach 12 IP entkommen, wenn kein Verfolger bis auf eine Bewegung herankommt. Führt die Geschwindigkeit in Metern weit.
ini-about-disguise = Außer Sicht: Verfolger verlieren 3 IP, und das nächste Untertauchen hat +II.
ini-about-read-trail = Macht Boden gut oder gibt +II auf das nächste Abschneiden. In einer Suche ist es schwerer und findet einen Flüchtenden in der Nähe. Misserfolg: 0 m.
ini-about-cut-off = Mit einem Seitenweg voraus und höchstens der vierfachen Geschwindigkeit als Abstand: nach 12 IP gefasst, wenn dem Flüchtenden die Probe misslingt und er noch am Boden läuft. +II mit Ortskenntnis, sonst −II. Misserfolg: 12 IP mehr.
ini-about-call-reinforcements = Ein Helfer schließt sich an, sonst entsteht voraus eine Sperre. In der Wildnis braucht es Verbündete in Hörweite.
    .advice = Nenne den Helfer in `target` und gib situation=allies an.
ini-about-wear-down = Führt die 1,8-fache Geschwindigkeit weit, und wer verliert, ermüdet. Je +I gegen Verwundete, gegen Erschöpfte und nach 3 Runden.

## Shoving and giving up

ini-nobody-to-shove = Es ist niemand zum Stoßen in Sicht.
ini-too-far-to-shove = { $name } ist außer Reichweite: Ein Stoß oder Griff braucht freie Bahn über höchstens eine Bewegung.
ini-pounces = { $name } springt { $quarry } an; das gilt als Ringkampf.
ini-stops-running = { $name } gibt auf.
ini-about-shoving-runners = Wer im Umkreis einer Bewegung läuft, kann gestoßen werden und verliert 6 IP; gegen Balancierende gilt +II, und sie stürzen. Der Ringkampf eines Verfolgers reicht ebenso weit und fasst. Ab Rüstung 3 gilt −I beim Sprinten.
