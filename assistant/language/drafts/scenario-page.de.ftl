## Dice other than the d6 and the d10

handful-other-dice =
    { $count ->
        [one] einen Würfel mit { $sides } Seiten
       *[other] { $count } Würfel mit { $sides } Seiten
    }
handful-at-least =
    { $count ->
        [one] du brauchst mindestens { $face }
       *[other] jeder braucht mindestens { $face }
    }

## Scenarios: the page

scenarios = Szenarien
scenarios-one = Szenario
scenarios-one-of-ours = Ein Szenario von uns
scenarios-choose = Wählt eins, wenn ihr mögt
scenarios-none = Kein Szenario
scenarios-none-summary = Baut auf, wie ihr wollt, und spielt das Spiel so, wie es geschrieben ist.
scenarios-ours = Von uns, Tabletop Assistant
scenarios-ours-in-full = Dieses Szenario stammt von uns und gehört nicht zu den Regeln des Autors.
scenarios-download = { $title } herunterladen
scenarios-delete-question = Das Szenario „{ $title }“ löschen? Spiele, die damit gespielt wurden, bleiben erhalten.
scenarios-save-table = Diesen Tisch als Szenario speichern
scenarios-save-how = Gespeichert werden die Plätze und Figuren der Armeen, das Gelände und das gewählte Ziel.
scenarios-name = Name des Szenarios
scenarios-save = Speichern
scenarios-load = Szenariodatei laden
scenarios-fixed = Ein Szenario wählt ihr, bevor die Schlacht beginnt.
scenarios-deploy = Für mich aufstellen
scenarios-any-number = Mehr oder weniger gehen auch, etwa im selben Verhältnis.
scenarios-swap-roles = Rollen tauschen
scenarios-swap-ends = Seiten tauschen
scenarios-goal = Das Ziel

## Scenarios: set-up

scenario-to-deploy =
    { $count ->
        [one] { $side }: Stell deine Figuren in deine Zone.
       *[other] { $side }: Stellt eure Figuren in eure Zonen.
    }
scenario-all-deployed = Die Armeen stehen in ihren Zonen.
scenario-suggested = Wir empfehlen { $count }: { $troops }.
scenario-suggested-count = Wir empfehlen { $count } Figuren.
scenario-marked-how = { $who }: die Figur mit der Krone. Tippt eine andere an, um sie zu wählen.
scenario-mark = { $who }: diese Figur
scenario-hold-back = Bis Runde { $turn } warten
scenario-from-the-start = Von Anfang an dabei
scenario-badge-arrives = kommt in Runde { $turn }
scenario-mark-zone = Zone für { $side }
scenario-mark-arrival = Verstärkung in Runde { $turn }
scenario-mark-goal = Ziel

## Scenarios: goals

scenario-the-king =
    { $count ->
        [one] den König
       *[other] die Könige
    }
    .nominative = der König
scenario-the-hill =
    { $count ->
        [one] den Hügel
       *[other] die Hügel
    }
scenario-the-flag =
    { $count ->
        [one] die Flagge
       *[other] die Flaggen
    }
scenario-the-chest =
    { $count ->
        [one] eine Truhe
       *[other] Truhen
    }
scenario-the-banner =
    { $count ->
        [one] das Banner
       *[other] die Banner
    }
scenario-objectives =
    { $count ->
        [one] ein Missionsziel
       *[other] Missionsziele
    }
scenario-goal-escort = Bring { $who } ins Ziel.
scenario-goal-stop = Halte { $who } auf.
scenario-goal-hold = Halte { $what }.
scenario-goal-collect = Sammle { $what }.
scenario-goal-capture = Erobere { $what } der Gegenseite.
scenario-goal-guard = Bewache { $what }.
scenario-goal-points = Wer zuerst { $count } Punkte hat, gewinnt.
scenario-goal-hold-out =
    { $count ->
        [one] Halte eine Runde durch.
       *[other] Halte { $count } Runden durch.
    }
scenario-goal-defeat = Besiege die andere Armee, bevor die Zeit abläuft.
scenario-goal-survive = Behalte bis zum Schluss den größten Teil deiner Armee.

## Scenarios: the rules card

scenario-rule-most = Am Ende einer Runde hält ein Missionsziel, wer die meisten Figuren höchstens { $within } von seiner Mitte entfernt hat.
scenario-rule-alone = Am Ende einer Runde hält ein Missionsziel, wer als Einziger eine Figur höchstens { $within } von seiner Mitte entfernt hat.
scenario-rule-worth =
    { $count ->
        [one] Das gibt einen Punkt.
       *[other] Das gibt { $count } Punkte.
    }
scenario-rule-whole-turn = Man muss es am Ende zweier Runden in Folge halten.
scenario-rule-once = Danach ist es weg.
scenario-rule-stays = Man behält es, bis ein Gegner es nimmt.
scenario-rule-owner = Das eigene zählt nicht.
scenario-rule-escort = { $who }: Die Figur mit der Krone gewinnt für { $side }, wenn sie am Ende einer Runde im Ziel steht, und verliert, wenn sie fällt.
scenario-rule-guard = Ein Freund, der höchstens { $within } entfernt steht, fällt an ihrer Stelle.
scenario-rule-arrival = { $side }: Etwa { $share } % der Armee warten neben dem Tisch und kommen in Runde { $turn }.
scenario-rule-points =
    { $count ->
        [one] Wer zuerst ein Missionsziel hält, gewinnt.
       *[other] Wer zuerst { $count } Punkte hat, gewinnt.
    }
scenario-rule-time-held =
    { $count ->
        [one] Ist Runde { $turns } vorbei, gewinnt { $side }.
       *[other] Ist Runde { $turns } vorbei, gewinnen { $side }.
    }
scenario-rule-time-points = Ist Runde { $turns } vorbei, gewinnt, wer mehr Punkte hat, und sonst, wer den größeren Teil seiner Armee übrig hat.
scenario-rule-time = Ist Runde { $turns } vorbei, gewinnt, wer den größeren Teil seiner Armee übrig hat.
scenario-rule-last-standing = Wer als Letzter übrig bleibt, gewinnt immer.

## Scenarios: in play

scenario-stage-of = { $stage } von { $last }
scenario-last-turn = Das ist die letzte Runde!
scenario-turn-ends = Ende von Runde { $turn }
scenario-points = { $side } { $points }
scenario-score-now = { $points }.
scenario-nobody-scores = Niemand punktet.
scenario-holds =
    { $count ->
        [one] { $side } hält { $what }.
       *[other] { $side } halten { $what }.
    }
scenario-takes =
    { $count ->
        [one] { $side } erobert { $what }.
       *[other] { $side } erobern { $what }.
    }
scenario-ended-held-out =
    { $count ->
        [one] Die Zeit ist um, und { $side } hat durchgehalten.
       *[other] Die Zeit ist um, und { $side } haben durchgehalten.
    }
scenario-ended-army-left =
    { $count ->
        [0] Gleichstand, und von jeder Armee ist gleich viel übrig.
        [one] Gleichstand, aber { $side } hat mehr von der Armee übrig.
       *[other] Gleichstand, aber { $side } haben mehr von der Armee übrig.
    }
scenario-ended-reached =
    { $count ->
        [one] { $side } hat { $points } Punkte erreicht.
       *[other] { $side } haben { $points } Punkte erreicht.
    }
scenario-ended-taken =
    { $count ->
        [one] { $side } hat { $what } erobert.
       *[other] { $side } haben { $what } erobert.
    }
scenario-ended-most-points =
    { $count ->
        [one] Am Ende hat { $side } die meisten Punkte.
       *[other] Am Ende haben { $side } die meisten Punkte.
    }
scenario-ended-fell = { CAPITAL(FORM($who, "nominative")) } ist gefallen.
scenario-ended-through = { CAPITAL(FORM($who, "nominative")) } ist im Ziel.
scenario-shielded = Eine Wache springt ein und rettet { $who }.
scenario-held-back =
    { $count ->
        [one] { $side } hält eine Figur bis Runde { $turn } zurück.
       *[other] { $side } hält { $count } Figuren bis Runde { $turn } zurück.
    }
scenario-take-off =
    { $count ->
        [one] Die Figur mit der Sanduhr kommt erst später. Sie kann neben dem Tisch warten.
       *[other] Die Figuren mit der Sanduhr kommen erst später. Sie können neben dem Tisch warten.
    }
scenario-arrived =
    { $count ->
        [one] Verstärkung für { $side }: eine Figur.
       *[other] Verstärkung für { $side }: { $count } Figuren.
    }
