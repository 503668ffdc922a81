## Games from a file: units

why-custom-none-reaches = Keine Figur ist nah genug und zugleich bei ihrer Einheit.
why-custom-hurried =
    { $key ->
        [shoot] Nach einer so weiten Bewegung wird nicht mehr geschossen.
       *[fight] Nach einer so weiten Bewegung wird nicht mehr gekämpft.
    }
why-custom-shaken = Diese Einheit ist erschüttert und setzt aus.
why-custom-unit-gone = Eine der Einheiten gibt es nicht mehr.
why-custom-units-fixed = Einheiten werden vor der Schlacht gebildet.
why-custom-bad-muster = Jede Figur gehört zu einer Einheit, und zwar aus den Einheiten und Truppen dieses Spiels.
custom-advice-units = Figuren mit höchstens { $gap } Abstand bilden eine Einheit. Wähle welche aus, um sie anders einzuteilen.
custom-stragglers =
    { $count ->
        [one] Eine Figur steht mehr als { $gap } von ihrer Einheit entfernt und kann von dort nicht angreifen.
       *[other] { $count } Figuren stehen mehr als { $gap } von ihrer Einheit entfernt und können von dort nicht angreifen.
    }
custom-shoot = Schießen!
custom-fight = Kämpfen!
custom-face = Sockel drehen…
custom-face-where = Tippe dorthin, wohin die Figur schaut.
custom-mark-advance = vorrücken
custom-mark-rush = rennen
custom-mark-charge = stürmen
custom-badge-hurried =
    { $may_fight ->
        [0] kann nicht angreifen
       *[1] kann nicht schießen
    }
custom-badge-shaken = erschüttert
custom-unit = { $unit } von { $side }
custom-clash =
    { $kind ->
        [shoot] Beschuss: { $unit } gegen { $target }
        [reply] Gegenschlag: { $unit } gegen { $target }
       *[fight] Kampf: { $unit } gegen { $target }
    }
custom-noted = { $what } ({ $notes })
custom-volley = { $weapon } { $terms }
custom-save = Rettungswurf ab { $face }
custom-ward = zweiter Rettungswurf ab { $face }
custom-pierce = Durchschlag { $by }
custom-blast = Explosion { $figures }
custom-expect = Erwartete Wunden: { NUMBER($wounds, minimumFractionDigits: 1) }
custom-then-reply = Wer übrig bleibt, schlägt zurück
custom-purpose-reroll = Fehlwürfe wiederholen: { $unit } ({ $weapon })
custom-purpose-save = Rettungswürfe: { $unit } ({ $weapon })
custom-purpose-ward = Zweite Rettungswürfe: { $unit } ({ $weapon })
custom-purpose-morale = Moral: { $unit }
custom-tested =
    { $passed ->
        [0] Ab { $face }: Die Einheit verliert den Mut.
       *[1] Ab { $face }: Die Einheit hält stand.
    }
custom-shaken = Erschüttert: { $unit }
custom-shaken-means = Die Einheit setzt einmal aus, schlägt nicht zurück und hält keinen Zielpunkt.
custom-routed = Auf der Flucht: { $unit }
custom-routed-means = Die ganze Einheit verlässt den Tisch.
custom-rallied = Wieder dabei: { $unit }
custom-rallied-means = Die Einheit ist nicht mehr erschüttert.
custom-healed =
    { $count ->
        [one] { CAPITAL(FORM($toy, "nominative")) } heilt eine Wunde.
       *[other] { CAPITAL(FORM($toy, "nominative")) } heilt { $count } Wunden.
    }

## Games from a file: more of the rules card

custom-card-rush = Wer rennt, kommt { $times }-mal so weit und greift danach nicht an.
custom-card-charge = Ein Sturmangriff geht { $times }-mal so weit und endet im Kampf.
custom-card-units = Eine Einheit greift gemeinsam an, und zwar nur mit Figuren, die höchstens { $gap } von ihr entfernt stehen.
custom-card-strike-back = Wer im Kampf übrig bleibt, schlägt zurück.
custom-card-tray = { $unit }: ein Tablett, das als Ganzes zieht und kämpft.
custom-card-unit-rules = { $unit }: { $rules }.
custom-card-morale-test =
    { $rout ->
        [first] Eine Einheit, die auf { $share } % geschwächt wird, prüft ihre Moral. Misslingt das, flieht sie.
        [fight] Eine Einheit, die auf { $share } % geschwächt wird, prüft ihre Moral. Misslingt das, ist sie erschüttert und setzt aus; im Kampf oder wenn sie schon erschüttert ist, flieht sie.
       *[second] Eine Einheit, die auf { $share } % geschwächt wird, prüft ihre Moral. Misslingt das, ist sie erschüttert und setzt aus; ist sie es schon, flieht sie.
    }
custom-card-stay-held = Ein Zielpunkt bleibt gehalten, bis ein Gegner dorthin kommt.
custom-card-leads = führt die Einheit an
custom-card-morale = besteht die Moralprobe ab { $face }
custom-card-shelter = gibt +{ $by } auf Rettungswürfe

## Special rules, as sentences

ability = { $name }. { $when }: { $then }.
ability-if = { $when }, wenn { $conditions }
ability-when-move = Beim Bewegen
ability-when-attack = Beim Angreifen
ability-when-defend = Beim Verteidigen
ability-when-morale = Bei der Moralprobe
ability-when-turn-end = Am Ende einer Runde
ability-if-kind =
    { $value ->
        [shoot] geschossen wird
       *[fight] gekämpft wird
    }
ability-if-within = der Gegner höchstens { $value } entfernt ist
ability-if-beyond = der Gegner mehr als { $value } entfernt ist
ability-if-enemy = der Gegner zur Truppe { $value } gehört
ability-if-near = ein Freund der Truppe { $value } höchstens { $near } entfernt ist
ability-if-higher =
    { $value ->
        [0] sie nicht höher steht
       *[1] sie höher steht
    }
ability-if-charged =
    { $value ->
        [0] es kein Sturmangriff ist
       *[1] es ein Sturmangriff ist
    }
ability-if-moved =
    { $value ->
        [0] sie sich nicht bewegt hat
       *[1] sie sich bewegt hat
    }
ability-if-in-cover =
    { $value ->
        [0] sie nicht in Deckung ist
       *[1] sie in Deckung ist
    }
ability-if-wounded =
    { $value ->
        [0] sie unverletzt ist
       *[1] sie verwundet ist
    }
ability-if-led =
    { $value ->
        [0] sie keinen Anführer hat
       *[1] sie einen Anführer hat
    }
ability-if-on-objective =
    { $value ->
        [0] sie an keinem Zielpunkt steht
       *[1] sie an einem Zielpunkt steht
    }
ability-then-dice = Würfel { $by }
ability-then-hit = { $by } auf Trefferwürfe
ability-then-pierce = Durchschlag { $by }
ability-then-damage = Wunden pro Treffer { $by }
ability-then-blast = Explosion { $by }
ability-then-reroll = Fehlwürfe werden wiederholt
ability-then-ignore-cover = Deckung zählt nicht
ability-then-save = { $by } auf Rettungswürfe
ability-then-ward = ein zweiter Rettungswurf ab { $by }, den nichts durchschlägt
ability-then-move = Bewegung { $by }
ability-then-ignore-terrain = Gelände bremst nicht
ability-then-morale = { $by } auf den Wurf
ability-then-heal = heilt { $by }
ability-then-points = Punkte: { $by }

## Warbands

example-warbands-title = Kriegerscharen
example-warbands-credit = von Tabletop Assistant
example-warbands-summary = Stell eine Schar aus Speeren, Bögen, Reitern und einem Oger auf. Nimm die Zielpunkte ein und schlag den Gegner in die Flucht.
example-name-spear-block = Speerblock
example-name-bow-company = Bogenschar
example-name-horse-troop = Reitertrupp
example-name-lone-ogre = Einsamer Oger
example-name-locked-shields = Schild an Schild
example-name-stand-with-me = Bleibt bei mir
example-name-steady-aim = Ruhige Hand
example-name-charm-of-mist = Nebelzauber
example-name-full-tilt = Voller Galopp
example-name-crashes-through = Bricht durch
example-name-mends-fast = Heilt schnell
noun-captain = Hauptmann
    .gender = masculine
    .plural = Hauptleute
noun-wizard = Zauberer
    .gender = masculine
    .plural = Zauberer
noun-ogre = Oger
    .gender = masculine
    .plural = Oger
noun-bow = Bogen
    .gender = masculine
    .plural = Bögen
noun-fireball = Feuerball
    .gender = masculine
    .plural = Feuerbälle
noun-lance = Lanze
    .gender = feminine
    .plural = Lanzen
