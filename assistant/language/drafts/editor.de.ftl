## Errors: game, army-list and scenario files

typed-file-too-large = ist zu groß für { $kind ->
       *[game] eine Spieldatei
        [list] eine Armeeliste
        [scenario] eine Szenariodatei
    }; erlaubt sind höchstens { $kb } kB
typed-file-unknown = { $kind ->
       *[game] Dieses eigene Spiel
        [list] Diese eigene Armeeliste
        [scenario] Dieses eigene Szenario
    } gibt es nicht.
typed-file-too-many = Es kann höchstens { $most } eigene { $kind ->
       *[game] Spiele geben. Lösche zuerst eines.
        [list] Armeelisten geben. Lösche zuerst eine.
        [scenario] Szenarien geben. Lösche zuerst eines.
    }
typed-file-too-deep = ist zu tief verschachtelt; erlaubt sind höchstens { $most } Ebenen
typed-file-nested = { $where } ist zu tief verschachtelt; erlaubt: { $most } Ebenen von { $key }
design-too-few = Füg unter „{ $field }“ mindestens einen Eintrag hinzu.

## Errors: game files, between their keys

game-file-name-twice = { $where } "{ $name }" kommt zweimal vor; erlaubt: jeder Name einmal
game-file-a-name-in = der Name eines Eintrags in [[{ $table }]]
game-file-needs-units = { $where } hat in diesem Spiel keine Bedeutung; erlaubt: nur in einem Spiel mit [[units]]
game-file-needs-points = { $where } hat in diesem Spiel keine Bedeutung; erlaubt: nur in einem Spiel mit victory, points
game-file-up-to-die = 2 bis { $sides }, der Wert von die
game-file-no-fight = moves, charge kann in keinem Kampf enden; erlaubt: nur mit einem Angriff, dessen kind "fight" ist
game-file-suggested = units, count ergibt eine vorgeschlagene Armee aus { $count } Figuren; erlaubt: 1 bis { $most }
game-file-opposed-units = { $where }, opposed kann in einem Spiel mit [[units]] nicht true sein; erlaubt: needs
game-file-attack-rule = eine Regel, deren when "attack" ist
game-file-unit-size = { $where } ergeben zusammen { $count } Figuren; erlaubt: 1 bis { $most }, nach count wie nach most
game-file-no-effect = hat keine Wirkung
game-file-unfitting = hat bei when = "{ $when }" keine Bedeutung

## Errors: the editor of games, with units and special rules

design-unnamed = { $table ->
        [units] Einheit
        [rules] Sonderregel
       *[troops] Truppe
    } { $number }
design-unit-twice = Eine andere Einheit heißt schon so. Gib jeder einen eigenen Namen.
design-rule-twice = Eine andere Sonderregel heißt schon so. Gib jeder einen eigenen Namen.
design-named-twice = Das kommt hier zweimal vor. Entferne eines davon.
design-no-such = Es gibt keine { $table ->
        [rules] Sonderregel
       *[troops] Truppe
    } namens „{ $name }“. Wähle eine andere.
design-needs-units = Das geht nur in einem Spiel mit Einheiten. Füg eine Einheit hinzu oder lass es weg.
design-needs-points = Das geht nur in einem Spiel um Punkte. Füll „Punkte aus Zielpunkten“ aus oder lass es weg.
design-no-fight = Ein Sturmangriff endet im Kampf, aber keine Truppe kann kämpfen. Gib einer so einen Angriff oder lass das Feld leer.
design-suggested = Die übliche Armee hätte { $count } Figuren. Erlaubt sind 1 bis { $most }.
design-opposed-units = In einem Spiel mit Einheiten wird jeder Angriff gegen eine Zahl gewürfelt.
design-attack-rule = „{ $name }“ gilt nicht beim Angreifen und passt daher zu keinem Angriff. Gib sie der Truppe.
design-most = „Höchstens“ kann nicht kleiner sein als { $least }.
design-unit-size = Sie hätte { $count } Figuren. Eine Einheit kann 1 bis { $most } haben.
design-no-effect = Sie bewirkt noch nichts. Gib ihr eine Wirkung, die nicht 0 ist.
design-no-condition = Diese Möglichkeit ist leer. Gib ihr eine Bedingung oder entferne sie.
design-unfitting = Das hat in diesem Moment keine Bedeutung. Entferne es oder ändere „Wann“.

## The editor of games: troops, units and moves

editor-more-of-troop = Punkte, Sockel und Sonderregeln
editor-cost = Punkte
editor-morale = Moral ab
editor-leader = Anführer
editor-base = Sockel
editor-base-round = Rund, wie gesehen
editor-base-oval = Oval
editor-base-rectangle = Rechteck
editor-width = Breite in mm
editor-depth = Tiefe in mm
editor-pierce = Durchschlag
editor-blast = Explosion: Figuren pro Treffer
editor-own-rules = Sonderregeln
editor-give-rule = Regel geben …
editor-take-away = Entfernen: { $name }
editor-units = Einheiten
editor-units-note = Für Figuren, die gemeinsam ziehen und kämpfen, mit Anführern, Moral und Armeelisten.
editor-unit = Einheit
editor-new-unit = Einheit { $number }
editor-another-unit = Einheit hinzufügen
editor-remove-unit = Diese Einheit entfernen
editor-made-of = Besteht aus
editor-another-member = Weitere Truppe dazu
editor-remove-member = Diese Truppe aus der Einheit nehmen
editor-least = Mindestens
editor-most = Höchstens
editor-extra-cost = Zusätzliche Punkte
editor-tray = Zieht auf einem Tablett
editor-army-points = Punkte pro Armee
editor-coherency = Formation: größter Abstand
editor-strike-back = Im Kampf zurückschlagen
editor-test-at = Moraltest ab so viel % Restleben
editor-rout = Eine Einheit flieht nach Fehlschlag
editor-rout-second = wenn erschüttert
editor-rout-fight = wenn erschüttert oder im Kampf
editor-rout-first = immer
editor-die = Würfel für Rettung und Moral
editor-rush = Rennen: so viele Bewegungen
editor-charge = Sturmangriff: so viele Bewegungen
editor-moves = Rennen und Sturmangriff
editor-betters-save = Bessert Rettung um
editor-stay-held = Zielpunkte bleiben gehalten
editor-brief-move = Bewegung { $move }
editor-brief-wounds = { $count } Leben
editor-brief-save = Rettung ab { $face }
editor-brief-points = { $count ->
        [one] 1 Punkt
       *[other] { $count } Punkte
    }

## The editor of games: special rules

editor-rules = Sonderregeln
editor-rules-note = Schreib hier eine und gib sie dann einer Truppe, einem Angriff oder einer Einheit.
editor-rule = Sonderregel
editor-new-rule = Regel { $number }
editor-another-rule = Sonderregel hinzufügen
editor-remove-rule = Diese Sonderregel entfernen
editor-rule-unused = Noch hat niemand diese Regel. Gib sie einer Truppe, einem Angriff oder einer Einheit.
editor-when = Wann
editor-when-move = sie zieht
editor-when-attack = sie greift an
editor-when-defend = sie wird angegriffen
editor-when-morale = ihre Moral wird geprüft
editor-when-turn_end = eine Runde endet
editor-if = Falls
editor-then = Dann
editor-and = und
editor-or = oder
editor-add-condition = Bedingung hinzufügen …
editor-add-effect = Wirkung hinzufügen …
editor-another-choice = Weitere Möglichkeit
editor-remove-choice = Diese Möglichkeit entfernen
editor-condition = Bedingung
editor-unfitting = Das hat in diesem Moment keine Bedeutung.
editor-if-any = eines davon zutrifft
editor-if-kind = { $value ->
        [fight] es ein Kampf ist
       *[shoot] es ein Schuss ist
    }
editor-if-within = der Abstand höchstens
editor-if-beyond = der Abstand größer als
editor-if-enemy = der Gegner zur Truppe gehört
editor-if-near = ein Freund nah ist aus der Truppe
editor-if-higher = { $value ->
        [0] sie nicht höher steht
       *[1] sie höher steht
    }
editor-if-charged = { $value ->
        [0] es kein Sturmangriff ist
       *[1] es ein Sturmangriff ist
    }
editor-if-moved = { $value ->
        [0] sie nicht gezogen ist
       *[1] sie gezogen ist
    }
editor-if-in_cover = { $value ->
        [0] sie nicht in Deckung ist
       *[1] sie in Deckung ist
    }
editor-if-wounded = { $value ->
        [0] sie unverletzt ist
       *[1] sie verwundet ist
    }
editor-if-led = { $value ->
        [0] sie keinen Anführer hat
       *[1] sie einen Anführer hat
    }
editor-if-on_objective = { $value ->
        [0] sie an keinem Zielpunkt ist
       *[1] sie an einem Zielpunkt ist
    }
editor-then-dice = Würfel
editor-then-hit = auf Trefferwürfe
editor-then-pierce = Durchschlag
editor-then-damage = Wunden pro Treffer
editor-then-blast = Figuren pro Treffer
editor-then-reroll = Fehlwürfe werden wiederholt
editor-then-ignore_cover = Deckung zählt nicht
editor-then-save = auf Rettungswürfe
editor-then-ward = ein zweiter Rettungswurf ab
editor-then-move = Zoll Bewegung
editor-then-ignore_terrain = Gelände bremst sie nicht
editor-then-morale = auf die Moral
editor-then-heal = geheilte Wunden
editor-then-points = erzielte Punkte
editor-sentence = Wann: { $when }{ $asks ->
        [0] { "" }
       *[1] , falls { $condition }
    }. Dann: { $effects }

## Army lists

lists-heading = Armeelisten
lists-army-of = Armee von { $side }
lists-choose = Armeeliste für { $side } wählen
lists-suggested = Die vorgeschlagene Liste
lists-as-they-stand = Die Figuren, wie sie stehen
lists-use = Diese Liste nehmen
lists-make = Liste erstellen
lists-load = Listendatei laden
lists-kept = „{ $title }“ ist bei euren Listen gespeichert.
lists-delete-question = Die Liste „{ $title }“ endgültig löschen?
lists-points-of = { $points } von { $limit } Punkten
lists-over = { $points } von { $limit } Punkten: { $over } zu viel
lists-figures = { $count ->
        [one] 1 Figur
       *[other] { $count } Figuren
    }
lists-toys = { $side } hat { $count } auf dem Tisch
lists-spare = { $count ->
        [one] 1 Figur steht
       *[other] { $count } Figuren stehen
    } nicht auf der Liste.
lists-scattered = Stellt diese Figuren zusammen.
lists-some-scattered = Eine Einheit steht nicht zusammen.
lists-exchange-how = Ist eine Figur falsch zugeordnet? Tippt sie an und dann die Figur, mit der sie tauschen soll.
lists-builder = Eine Armeeliste für { $game }
lists-new-title = Liste von { $side }
lists-name = Name der Liste
lists-limit = Punktelimit
lists-unit-name = Eigener Name der Einheit, wenn ihr mögt
lists-empty = Drückt auf eine Einheit, um sie in die Liste aufzunehmen.
lists-each = je { $count ->
        [one] 1 Punkt
       *[other] { $count } Punkte
    }
lists-more = Eine Figur mehr: { $troop }
lists-fewer = Eine Figur weniger: { $troop }
lists-save-and-use = Speichern und nehmen
lists-too-many = Sie hat { $count } Figuren. Eine Armee darf höchstens { $most } haben.
lists-no-units = Dieses Spiel hat keine Einheiten und deshalb keine Armeelisten.
lists-no-toys = Diese Seite hat keine Figuren auf dem Tisch. Stellt sie zuerst auf.
lists-one-side = Nur zwei Figuren derselben Seite können tauschen.
list-file-too-many = units ergeben zusammen { $count } Figuren; erlaubt: höchstens { $most }
list-file-other-game = game ist "{ $game }" und damit nicht das laufende Spiel; hier gilt: { $problem }
lists-no-room = Auf dem Tisch ist kein Platz für so viele Figuren.
lists-mixed = Gemischte Einheit
lists-spare-how = Nehmt sie vom Tisch, sonst kämpfen sie mit.
lists-unit-rules = Ihre Regeln
