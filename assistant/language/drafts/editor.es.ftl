## Errors: game, army-list and scenario files

typed-file-too-large = es demasiado grande para { $kind ->
       *[game] un archivo de juego
        [list] una lista de ejército
        [scenario] un archivo de escenario
    }; el límite es de { $kb } kB
typed-file-unknown = No tienes { $kind ->
       *[game] ningún juego propio
        [list] ninguna lista de ejército propia
        [scenario] ningún escenario propio
    } con ese nombre.
typed-file-too-many = Puedes tener como máximo { $most } { $kind ->
       *[game] juegos propios. Primero borra uno.
        [list] listas de ejército propias. Primero borra una.
        [scenario] escenarios propios. Primero borra uno.
    }
typed-file-too-deep = tiene demasiados niveles anidados; el límite es de { $most }
typed-file-nested = { $where } tiene demasiados niveles anidados; se admite: { $most } niveles de { $key }
design-too-few = Añade al menos un elemento en «{ $field }».

## Errors: game files, between their keys

game-file-name-twice = { $where } "{ $name }" aparece dos veces; se admite: cada nombre una vez
game-file-a-name-in = el nombre de una entrada de [[{ $table }]]
game-file-needs-units = { $where } no significa nada en este juego; se admite: solo en un juego con [[units]]
game-file-needs-points = { $where } no significa nada en este juego; se admite: solo en un juego con victory, points
game-file-up-to-die = de 2 a { $sides }, el valor de die
game-file-no-fight = moves, charge no puede acabar en ninguna lucha; se admite: solo con un ataque cuyo kind sea "fight"
game-file-suggested = units, count da un ejército sugerido de { $count } figuras; se admite: de 1 a { $most }
game-file-opposed-units = { $where }, opposed no puede ser true en un juego con [[units]]; se admite: needs
game-file-attack-rule = una regla cuyo when sea "attack"
game-file-unit-size = { $where } suman { $count } figuras; se admite: de 1 a { $most }, tanto con count como con most
game-file-no-effect = no tiene ningún efecto
game-file-unfitting = no significa nada con when = "{ $when }"

## Errors: the editor of games, with units and special rules

design-unnamed = { $table ->
        [units] Unidad
        [rules] Regla especial
       *[troops] Tropa
    } { $number }
design-unit-twice = Otra unidad tiene este nombre. Dale a cada una el suyo.
design-rule-twice = Otra regla especial tiene este nombre. Dale a cada una el suyo.
design-named-twice = Esto aparece dos veces. Quita una.
design-no-such = No hay ninguna { $table ->
        [rules] regla especial
       *[troops] tropa
    } que se llame «{ $name }». Elige otra.
design-needs-units = Esto necesita un juego con unidades. Añade una unidad o quítalo.
design-needs-points = Esto necesita un juego que se gane por puntos. Completa «Puntos por objetivos» o quítalo.
design-no-fight = Una carga acaba en una lucha, y ninguna tropa puede luchar. Dale a alguna un ataque así o deja esto vacío.
design-suggested = El ejército típico tendría { $count } figuras. Puede tener de 1 a { $most }.
design-opposed-units = En un juego con unidades, todos los ataques se tiran contra un número.
design-attack-rule = «{ $name }» no trata de atacar, así que un ataque no puede tenerla. Dásela a la tropa.
design-most = «Como máximo» no puede ser menor que { $least }.
design-unit-size = Tendría { $count } figuras. Una unidad puede tener de 1 a { $most }.
design-no-effect = Todavía no hace nada. Dale un efecto distinto de 0.
design-no-condition = Esta opción está vacía. Dale una condición o quítala.
design-unfitting = Esto no significa nada en ese momento. Quítalo o cambia «Cuándo».

## The editor of games: troops, units and moves

editor-more-of-troop = Puntos, peana y reglas especiales
editor-cost = Puntos
editor-morale = Mantiene la moral con
editor-leader = Líder
editor-base = Peana
editor-base-round = Redonda, como se ve
editor-base-oval = Ovalada
editor-base-rectangle = Rectangular
editor-width = Ancho en mm
editor-depth = Fondo en mm
editor-pierce = Perforación
editor-blast = Explosión: figuras por acierto
editor-own-rules = Reglas especiales
editor-give-rule = Darle una regla…
editor-take-away = Quitar: { $name }
editor-units = Unidades
editor-units-note = Para figuras que se mueven y luchan juntas, con líderes, moral y listas de ejército.
editor-unit = Unidad
editor-new-unit = Unidad { $number }
editor-another-unit = Añadir una unidad
editor-remove-unit = Quitar esta unidad
editor-made-of = Formada por
editor-another-member = Mezclar otra tropa
editor-remove-member = Sacar esta tropa de la unidad
editor-least = Como mínimo
editor-most = Como máximo
editor-extra-cost = Puntos extra
editor-tray = Se mueve en bandeja
editor-army-points = Puntos por ejército
editor-coherency = Coherencia, en pulgadas
editor-strike-back = Contraatacan al luchar
editor-test-at = Prueba de moral con este % de heridas
editor-rout = Una unidad huye si falla
editor-rout-second = estando acobardada
editor-rout-fight = acobardada o en una lucha
editor-rout-first = siempre
editor-die = Dado de salvación y moral
editor-rush = Correr: tantos movimientos
editor-charge = Cargar: tantos movimientos
editor-moves = Correr y cargar
editor-betters-save = Mejora la salvación en
editor-stay-held = Los objetivos se conservan
editor-brief-move = movimiento { $move }
editor-brief-wounds = { $count } heridas
editor-brief-save = se salva con { $face }
editor-brief-points = { $count ->
        [one] 1 punto
       *[other] { $count } puntos
    }

## The editor of games: special rules

editor-rules = Reglas especiales
editor-rules-note = Escribe una aquí y dásela a una tropa, un ataque o una unidad.
editor-rule = Regla especial
editor-new-rule = Regla { $number }
editor-another-rule = Añadir una regla especial
editor-remove-rule = Quitar esta regla especial
editor-rule-unused = Nadie tiene aún esta regla. Dásela a una tropa, un ataque o una unidad.
editor-when = Cuándo
editor-when-move = se mueve
editor-when-attack = ataca
editor-when-defend = la atacan
editor-when-morale = prueba su moral
editor-when-turn_end = acaba un turno
editor-if = Si
editor-then = Entonces
editor-and = y
editor-or = o
editor-add-condition = Añadir una condición…
editor-add-effect = Añadir un efecto…
editor-another-choice = Otra opción
editor-remove-choice = Quitar esta opción
editor-condition = Condición
editor-unfitting = Esto no significa nada en ese momento.
editor-if-any = se cumple una de estas
editor-if-kind = { $value ->
        [fight] es una lucha
       *[shoot] es un disparo
    }
editor-if-within = el enemigo está hasta a
editor-if-beyond = el enemigo está a más de
editor-if-enemy = el enemigo es de la tropa
editor-if-near = tiene cerca un amigo de la tropa
editor-if-higher = { $value ->
        [0] no está más alta
       *[1] está más alta
    }
editor-if-charged = { $value ->
        [0] no es una carga
       *[1] es una carga
    }
editor-if-moved = { $value ->
        [0] no se ha movido
       *[1] se ha movido
    }
editor-if-in_cover = { $value ->
        [0] no está a cubierto
       *[1] está a cubierto
    }
editor-if-wounded = { $value ->
        [0] está ilesa
       *[1] está herida
    }
editor-if-led = { $value ->
        [0] no tiene líder
       *[1] tiene líder
    }
editor-if-on_objective = { $value ->
        [0] no está en un objetivo
       *[1] está en un objetivo
    }
editor-then-dice = a los dados
editor-then-hit = para acertar
editor-then-pierce = a la perforación
editor-then-damage = a las heridas por acierto
editor-then-blast = a las figuras por acierto
editor-then-reroll = se repiten los fallos
editor-then-ignore_cover = la cobertura no cuenta
editor-then-save = a la salvación
editor-then-ward = una segunda salvación con
editor-then-move = pulgadas de movimiento
editor-then-ignore_terrain = el terreno no la frena
editor-then-morale = a la moral
editor-then-heal = heridas curadas
editor-then-points = puntos ganados
editor-sentence = Cuando { $when }{ $asks ->
        [0] { "" }
       *[1] , si { $condition }
    }: { $effects }

## Army lists

lists-heading = Listas de ejército
lists-army-of = Ejército de { $side }
lists-choose = Elegir la lista de { $side }
lists-suggested = La lista sugerida
lists-as-they-stand = Las figuras tal como están
lists-use = Usar esta lista
lists-make = Crear una lista
lists-load = Cargar un archivo de lista
lists-kept = { $title } se ha guardado con tus listas.
lists-delete-question = ¿Borrar para siempre la lista { $title }?
lists-points-of = { $points } de { $limit } puntos
lists-over = { $points } de { $limit } puntos: { $over } de más
lists-figures = { $count ->
        [one] 1 figura
       *[other] { $count } figuras
    }
lists-toys = { $side } tiene { $count } en la mesa
lists-spare = { $count ->
        [one] 1 figura no está
       *[other] { $count } figuras no están
    } en la lista.
lists-scattered = Pon juntas estas figuras.
lists-some-scattered = Hay una unidad dispersa.
lists-exchange-how = ¿Hay una figura mal asignada? Tócala, y luego toca la figura con la que debe intercambiarse.
lists-builder = Una lista de ejército para { $game }
lists-new-title = Lista de { $side }
lists-name = Nombre de la lista
lists-limit = Límite de puntos
lists-unit-name = Ponle nombre a la unidad, si quieres
lists-empty = Pulsa una unidad para añadirla a la lista.
lists-each = { $count ->
        [one] 1 punto
       *[other] { $count } puntos
    } por figura
lists-more = Una figura más: { $troop }
lists-fewer = Una figura menos: { $troop }
lists-save-and-use = Guardar y usar
lists-too-many = Tiene { $count } figuras. Un ejército puede tener { $most } como máximo.
lists-no-units = Este juego no tiene unidades, así que no tiene listas de ejército.
lists-no-toys = Este bando no tiene figuras en la mesa. Colócalas primero.
lists-one-side = Solo se pueden intercambiar dos figuras del mismo bando.
list-file-too-many = units suman { $count } figuras; se permite: { $most } como máximo
list-file-other-game = game es "{ $game }", que no es el juego actual; aquí, { $problem }
lists-no-room = No caben tantas figuras en la mesa.
lists-mixed = Unidad mixta
lists-spare-how = Lo que no quites de la mesa también luchará.
lists-unit-rules = Sus reglas
