## Games from a file: units

why-custom-none-reaches = Ninguna figura está lo bastante cerca y junto a su unidad.
why-custom-hurried =
    { $key ->
        [shoot] Se ha movido demasiado para disparar.
       *[fight] Se ha movido demasiado para luchar.
    }
why-custom-shaken = Esta unidad está aturdida y pierde su turno.
why-custom-unit-gone = Una de las unidades ya no está.
why-custom-units-fixed = Las unidades se forman antes de la batalla.
why-custom-bad-muster = Cada figura va en una sola unidad, de las unidades y tropas de este juego.
custom-advice-units = Las figuras que están a { FORM($gap, "words") } o menos forman una unidad. Elige algunas para agruparlas de otra forma.
custom-stragglers =
    { $count ->
        [one] Una figura está a más de { $gap } de su unidad y no puede atacar desde ahí.
       *[other] { $count } figuras están a más de { $gap } de su unidad y no pueden atacar desde ahí.
    }
custom-shoot = ¡Disparar!
custom-fight = ¡Luchar!
custom-face = Girar su peana…
custom-face-where = Toca hacia donde mira.
custom-mark-advance = avanzar
custom-mark-rush = correr
custom-mark-charge = cargar
custom-badge-hurried =
    { $may_fight ->
        [0] no puede atacar
       *[1] no puede disparar
    }
custom-badge-shaken = aturdido
custom-unit = { $unit } de { $side }
custom-clash =
    { $kind ->
        [shoot] Disparos: { $unit } contra { $target }
        [reply] Contraataque: { $unit } contra { $target }
       *[fight] Lucha: { $unit } contra { $target }
    }
custom-noted = { $what } ({ $notes })
custom-volley = { $weapon } { $terms }
custom-save = se salva con { $face }
custom-ward = segunda salvación con { $face }
custom-pierce = perforación { $by }
custom-blast = explosión { $figures }
custom-expect = Heridas esperadas: { NUMBER($wounds, minimumFractionDigits: 1) }
custom-then-reply = Los que queden contraatacan
custom-purpose-reroll = Se repiten los fallos: { $unit } ({ $weapon })
custom-purpose-save = Salvaciones: { $unit } ({ $weapon })
custom-purpose-ward = Segundas salvaciones: { $unit } ({ $weapon })
custom-purpose-morale = Moral: { $unit }
custom-tested =
    { $passed ->
        [0] Necesita { $face }: la unidad flaquea.
       *[1] Necesita { $face }: la unidad aguanta.
    }
custom-shaken = Unidad aturdida: { $unit }
custom-shaken-means = Pierde un turno, no contraataca y no controla objetivos.
custom-routed = A la fuga: { $unit }
custom-routed-means = Toda la unidad sale de la mesa.
custom-rallied = De vuelta a la lucha: { $unit }
custom-rallied-means = La unidad ya no está aturdida.
custom-healed =
    { $count ->
        [one] { es-toy.capital } se cura una herida.
       *[other] { es-toy.capital } se cura { $count } heridas.
    }

## Games from a file: more of the rules card

custom-card-rush = Al correr se avanza { $times } veces más lejos, y después no se ataca.
custom-card-charge = Una carga llega { $times } veces más lejos y acaba en lucha.
custom-card-units = Una unidad ataca junta, y solo con las figuras que están a { $gap } o menos de ella.
custom-card-strike-back = En una lucha, los que quedan contraatacan.
custom-card-tray = { $unit }: una bandeja, que se mueve y lucha de una pieza.
custom-card-unit-rules = { $unit }: { $rules }.
custom-card-morale-test =
    { $rout ->
        [first] Una unidad herida hasta quedar al { $share } % prueba su moral. Si falla, huye.
        [fight] Una unidad herida hasta quedar al { $share } % prueba su moral. Si falla, queda aturdida y pierde un turno; en una lucha, o si ya lo estaba, huye.
       *[second] Una unidad herida hasta quedar al { $share } % prueba su moral. Si falla, queda aturdida y pierde un turno; si ya lo estaba, huye.
    }
custom-card-stay-held = Un objetivo sigue controlado hasta que llega un enemigo.
custom-card-leads = lidera su unidad
custom-card-morale = mantiene la moral con { $face }
custom-card-shelter = suma { $by } a la salvación

## Special rules, as sentences

ability = { $name }. { $when }: { $then }.
ability-if = { $when }, si { $conditions }
ability-when-move = Al moverse
ability-when-attack = Al atacar
ability-when-defend = Al defenderse
ability-when-morale = Al probar la moral
ability-when-turn-end = Al acabar un turno
ability-if-kind =
    { $value ->
        [shoot] son disparos
       *[fight] es una lucha
    }
ability-if-within = el enemigo está a { $value } o menos
ability-if-beyond = el enemigo está a más de { $value }
ability-if-enemy = el enemigo es de la tropa { $value }
ability-if-near = hay un amigo de la tropa { $value } a { $near } o menos
ability-if-higher =
    { $value ->
        [0] no está más arriba
       *[1] está más arriba
    }
ability-if-charged =
    { $value ->
        [0] no es una carga
       *[1] es una carga
    }
ability-if-moved =
    { $value ->
        [0] no se ha movido
       *[1] se ha movido
    }
ability-if-in-cover =
    { $value ->
        [0] está al descubierto
       *[1] está a cubierto
    }
ability-if-wounded =
    { $value ->
        [0] no tiene heridas
       *[1] tiene heridas
    }
ability-if-led =
    { $value ->
        [0] no tiene líder
       *[1] tiene líder
    }
ability-if-on-objective =
    { $value ->
        [0] no está en un objetivo
       *[1] está en un objetivo
    }
ability-then-dice = { $by } a los dados
ability-then-hit = { $by } para acertar
ability-then-pierce = { $by } a la perforación
ability-then-damage = { $by } a las heridas por acierto
ability-then-blast = { $by } a la explosión
ability-then-reroll = se repiten los fallos
ability-then-ignore-cover = la cobertura no cuenta
ability-then-save = { $by } a la salvación
ability-then-ward = una segunda salvación con { $by }, que nada perfora
ability-then-move = { $by } de movimiento
ability-then-ignore-terrain = el terreno no frena
ability-then-morale = { $by } a la tirada
ability-then-heal = se cura { $by }
ability-then-points = puntúa { $by }

## Warbands

example-warbands-title = Bandas de guerra
example-warbands-credit = de Tabletop Assistant
example-warbands-summary = Reúne una banda de lanzas, arcos, jinetes y un ogro. Toma los objetivos y pon en fuga al enemigo.
example-name-spear-block = Bloque de lanzas
example-name-bow-company = Compañía de arcos
example-name-horse-troop = Escuadrón a caballo
example-name-lone-ogre = Ogro solitario
example-name-locked-shields = Escudos trabados
example-name-stand-with-me = Firmes conmigo
example-name-steady-aim = Pulso firme
example-name-charm-of-mist = Hechizo de niebla
example-name-full-tilt = A todo galope
example-name-crashes-through = Arrolla todo
example-name-mends-fast = Sana rápido
noun-captain = capitán
    .plural = capitanes
    .gender = masculine
    .article = el
noun-wizard = mago
    .plural = magos
    .gender = masculine
    .article = el
noun-ogre = ogro
    .plural = ogros
    .gender = masculine
    .article = el
noun-bow = arco
    .plural = arcos
noun-fireball = bola de fuego
    .plural = bolas de fuego
noun-lance = lanza de justa
    .plural = lanzas de justa
