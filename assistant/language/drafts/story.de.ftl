## The story: its dialog

story-open = Bericht und Ruhmesliste
story-about = Der Schlachtbericht ist eine einzige Datei, mit einem Bild von jeder Runde. Sie öffnet sich in jedem Browser, auch ohne Internet, und lässt sich verschicken oder drucken.
story-read = Lesen
story-save = Schlachtbericht speichern
story-pictures = Die Bilder
story-pictures-drawn = Ein gezeichneter Plan mit den Porträts der Figuren
story-pictures-photographs = Fotos vom Spielfeld
story-pictures-hint = Die Fotos entstehen, während keine Hand über dem Tisch ist, und zeigen nichts außerhalb des Spielfelds. Sie bleiben bei diesem Spiel gespeichert, bis ihr wieder den Plan wählt. Seht sie euch vor dem Verschicken an.
story-records = Ruhmesliste
story-no-records = Tippt eine Figur an und gebt ihr einen Namen. Ab dann werden hier ihre Schlachten, Siege und besiegten Gegner gezählt.
story-record =
    { $battles ->
        [one] 1 Schlacht
       *[other] { $battles } Schlachten
    }, { $wins ->
        [one] 1 Sieg
       *[other] { $wins } Siege
    }, { $felled } Gegner besiegt{ $hero ->
        [0] {""}
        [1] , einmal Held der Schlacht
       *[other] , { $hero }-mal Held der Schlacht
    }
story-forget = Vergessen
story-forget-question = Alles vergessen, was { $name } bisher geleistet hat?
file-records = Datei mit der Ruhmesliste
    .remedy = lösche sie, um die Ruhmesliste neu zu beginnen

## The story: the file

story-date =
    { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
story-played =
    { $game }{ $turns ->
        [0] {""}
        [1] {" "}· 1 Runde
       *[other] {" "}· { $turns } Runden
    }{ $minutes ->
        [0] {""}
        [1] {" "}· 1 Minute
       *[other] {" "}· { $minutes } Minuten
    }
story-left =
    { $left } von { $count } { $left ->
        [one] steht
       *[other] stehen
    } noch
story-standing = { $side }: { $left } übrig
story-points =
    { $count ->
        [one] 1 Punkt
       *[other] { $count } Punkte
    }
story-line-up = Die Heere stellen sich auf
story-turns = { $first } bis { $last }
story-picture = { $title }: der Tisch von oben
story-key-move = Ein Zug
story-key-attack = Ein Angriff
story-key-hit = Ein Treffer
story-key-fallen = Umgefallen
story-brings = Für { $side } am Start: { $army }.
story-quiet = Niemand rührt sich.
story-arrives =
    { $side } bringt { $count ->
        [one] eine Figur
       *[other] { $count } Figuren
    } ins Spiel.
story-moves =
    { $count ->
        [one]
            { $sides } { $way ->
                [on] rückt vor
                [back] weicht zurück
               *[about] wechselt die Stellung
            }.
       *[other]
            { $sides } { $way ->
                [on] rücken aufeinander zu
                [back] weichen voreinander zurück
               *[about] wechseln die Stellung
            }.
    }
story-in-vain =
    { $count ->
        [one] Der Angriff von { $side } wirft
       *[other] Die Angriffe von { $side } werfen
    } niemanden um.
story-fells =
    { CAPITAL($doer) } { $strike ->
        [arrow] schießt und trifft { $victims }
        [shot] eröffnet das Feuer und trifft { $victims }
        [spell] bezwingt { $victims } mit Zauberei
        [boulder] wirft { $victims } mit einem Felsbrocken um
       *[blow] besiegt { $victims }
    }.
story-named-toy = { $toy }
story-toys =
    { $count ->
        [one]
            { $role ->
                [subject] { FORM($toy, "nominative") }
               *[object] { FORM($toy, "accusative") }
            }
       *[other]
            { GENDER($side) ->
                [colour] { $count } { FORM($side, "e") } { grammar-noun.plural }
               *[named] { $count } { grammar-noun.plural } von { $side }
            }
    }
story-with-comrades = die Einheit von { $toy }
story-lost =
    { CAPITAL($toys) } { $fled ->
        [1]
            { $count ->
                [one] ergreift die Flucht
               *[other] ergreifen die Flucht
            }
       *[0]
            { $count ->
                [one] scheidet aus
               *[other] scheiden aus
            }
    }.
story-scores =
    { $side } holt { $count ->
        [one] einen Punkt
       *[other] { $count } Punkte
    }.
story-turning-point = Der Wendepunkt
story-turning = { $stage } hat am meisten verändert. Die Siegchance für { $side } stieg von etwa { $before } % auf { $after } %.
story-against-the-odds = Keine einzelne Runde hat entschieden: Der Sieg ging wider Erwarten an { $side }.
story-level = Keine Runde gab den Ausschlag: Die Chancen blieben ausgeglichen.
story-always-ahead = Keine einzelne Runde hat entschieden: Die Chancen sprachen von Anfang an für { $side }.
story-chart = Die Siegchance jeder Seite, Runde für Runde: je mehr von ihrer Farbe, desto besser. Sie ist aus den übrigen Figuren und dem Punktestand geschätzt.
story-luckiest = Der glücklichste Wurf
story-thrown =
    { $face ->
        [0] { $side }
       *[other] { $side }, braucht mindestens { $face }
    }
story-luck-rare = So gut fallen die Würfel für { $side } nur etwa in einem von { NUMBER($times) } Versuchen.
story-luck-common = Die Chance auf so gute Würfel lag für { $side } bei { $percent } %.
story-hero = Held der Schlacht
story-hero-felled =
    { $together ->
        [1] Besiegte gemeinsam mit der Einheit { $victims }.
       *[0] Besiegte { $victims }.
    }
story-hero-fell = Fiel tapfer in { $stage }.
story-hero-stands =
    { $over ->
        [1] Hielt bis zum Schluss durch.
       *[0] Steht noch.
    }
story-dice = Die Würfel
story-more-rolls = Das sind die ersten { $shown } von { $count } Würfen. Die Datei mit den Würfen (CSV) enthält alle.
