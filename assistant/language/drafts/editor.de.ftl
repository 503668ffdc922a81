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
