## Dice other than the d6 and the d10

handful-other-dice =
    { $count ->
        [one] un dado de { $sides } caras
       *[other] { $count } dados de { $sides } caras
    }
handful-at-least =
    { $count ->
        [one] necesitas al menos un { $face }
       *[other] cada dado necesita al menos un { $face }
    }

## Scenarios: the page

scenarios = Escenarios
scenarios-one = Escenario
scenarios-one-of-ours = Un escenario nuestro
scenarios-choose = Elige uno, si quieres
scenarios-none = Sin escenario
scenarios-none-summary = Coloca las figuras como quieras y juega según las reglas del juego.
scenarios-ours = Nuestro, de Tabletop Assistant
scenarios-ours-in-full = Este escenario es nuestro y no forma parte de las reglas del autor.
scenarios-download = Descargar { $title }
scenarios-delete-question = ¿Borrar el escenario «{ $title }»? Las partidas jugadas con él se conservan.
scenarios-save-table = Guardar esta mesa como escenario
scenarios-save-how = Guarda dónde están los ejércitos, qué tienen, el terreno y el objetivo elegido.
scenarios-name = Nombre del escenario
scenarios-save = Guardar
scenarios-load = Cargar un archivo de escenario
scenarios-fixed = El escenario se elige antes de empezar la batalla.
scenarios-deploy = Colócalos por mí
scenarios-any-number = Valen más o menos figuras, en una proporción parecida.
scenarios-swap-roles = Cambiar papeles
scenarios-swap-ends = Cambiar de lado
scenarios-goal = El objetivo

## Scenarios: set-up

scenario-to-deploy =
    { $count ->
        [one] { $side }: pon tus figuras en tu zona.
       *[other] { $side }: que cada bando ponga sus figuras en su zona.
    }
scenario-all-deployed = Los ejércitos están en sus zonas.
scenario-suggested = Sugerimos { $count }: { $troops }.
scenario-suggested-count = Sugerimos { $count } figuras.
scenario-marked-how = { $who }: la figura con la corona. Toca otra para elegirla.
scenario-mark = { $who }: esta figura
scenario-hold-back = Esperar al turno { $turn }
scenario-from-the-start = Desde el principio
scenario-badge-arrives = llega en el turno { $turn }
scenario-mark-zone = Zona de { $side }
scenario-mark-arrival = Refuerzos en el turno { $turn }
scenario-mark-goal = Meta

## Scenarios: goals

scenario-the-king =
    { $count ->
        [one] al rey
       *[other] a los reyes
    }
    .subject = el rey
    .gender = masculine
scenario-the-hill =
    { $count ->
        [one] la colina
       *[other] las colinas
    }
scenario-the-flag =
    { $count ->
        [one] la bandera
       *[other] las banderas
    }
scenario-the-chest =
    { $count ->
        [one] un cofre
       *[other] cofres
    }
scenario-the-banner =
    { $count ->
        [one] el estandarte
       *[other] los estandartes
    }
scenario-objectives =
    { $count ->
        [one] un objetivo
       *[other] objetivos
    }
scenario-goal-escort = Lleva { es-whom } a la meta.
scenario-goal-stop = Detén { es-whom }.
scenario-goal-hold = Controla { $what }.
scenario-goal-collect = Consigue { $what }.
scenario-goal-capture = Captura { $what } del rival.
scenario-goal-guard = Defiende { $what }.
scenario-goal-points = Gana quien llegue antes a { $count } puntos.
scenario-goal-hold-out =
    { $count ->
        [one] Resiste un turno.
       *[other] Resiste { $count } turnos.
    }
scenario-goal-defeat = Derrota al otro ejército antes de que se acabe el tiempo.
scenario-goal-survive = Conserva hasta el final la mayor parte de tu ejército.

## Scenarios: the rules card

scenario-rule-most = Al acabar un turno, controla un objetivo el bando con más figuras a { $within } o menos de su centro.
scenario-rule-alone = Al acabar un turno, controlas un objetivo si tienes una figura a { $within } o menos de su centro, y ningún enemigo la tiene.
scenario-rule-worth =
    { $count ->
        [one] Eso da un punto.
       *[other] Eso da { $count } puntos.
    }
scenario-rule-whole-turn = Hay que controlarlo al acabar dos turnos seguidos.
scenario-rule-once = Después desaparece.
scenario-rule-stays = Se conserva hasta que lo tome un enemigo.
scenario-rule-owner = El propio no cuenta.
scenario-rule-escort = { $who }: la figura con la corona gana para { $side } si está en la meta al acabar un turno, y pierde si cae.
scenario-rule-guard = Un amigo a { $within } o menos cae en su lugar.
scenario-rule-arrival = { $side }: cerca del { $share } % del ejército espera junto a la mesa y llega en el turno { $turn }.
scenario-rule-points =
    { $count ->
        [one] Gana quien controle antes un objetivo.
       *[other] Gana quien llegue antes a { $count } puntos.
    }
scenario-rule-time-held =
    { $count ->
        [one] Al acabar el turno { $turns }, gana { $side }.
       *[other] Al acabar el turno { $turns }, ganan { $side }.
    }
scenario-rule-time-points = Al acabar el turno { $turns }, gana quien tenga más puntos o, si no, quien conserve más parte de su ejército.
scenario-rule-time = Al acabar el turno { $turns }, gana quien conserve más parte de su ejército.
scenario-rule-last-standing = El último bando en pie gana siempre.

## Scenarios: in play

scenario-stage-of = { $stage } de { $last }
scenario-last-turn = ¡Es el último turno!
scenario-turn-ends = Fin del turno { $turn }
scenario-points = { $side } { $points }
scenario-score-now = { $points }.
scenario-nobody-scores = Nadie puntúa.
scenario-holds =
    { $count ->
        [one] { $side } controla { $what }.
       *[other] { $side } controlan { $what }.
    }
scenario-takes =
    { $count ->
        [one] { $side } captura { $what }.
       *[other] { $side } capturan { $what }.
    }
scenario-ended-held-out =
    { $count ->
        [one] Se acabó el tiempo y { $side } ha resistido.
       *[other] Se acabó el tiempo y { $side } han resistido.
    }
scenario-ended-army-left =
    { $count ->
        [0] Hay empate, y a cada ejército le queda lo mismo.
        [one] Hay empate, pero { $side } conserva más de su ejército.
       *[other] Hay empate, pero { $side } conservan más de su ejército.
    }
scenario-ended-reached =
    { $count ->
        [one] { $side } ha llegado a { $points } puntos.
       *[other] { $side } han llegado a { $points } puntos.
    }
scenario-ended-taken =
    { $count ->
        [one] { $side } ha capturado { $what }.
       *[other] { $side } han capturado { $what }.
    }
scenario-ended-most-points =
    { $count ->
        [one] Al final, { $side } tiene más puntos.
       *[other] Al final, { $side } tienen más puntos.
    }
scenario-ended-fell = Ha caído { FORM($who, "subject") }.
scenario-ended-through = { CAPITAL(FORM($who, "subject")) } ha llegado a la meta.
scenario-shielded = Un guardia cae en su lugar y salva { es-whom }.
scenario-held-back =
    { $count ->
        [one] { $side } reserva una figura hasta el turno { $turn }.
       *[other] { $side } reserva { $count } figuras hasta el turno { $turn }.
    }
scenario-take-off =
    { $count ->
        [one] La figura con el reloj de arena aún no ha llegado. Puede esperar junto a la mesa.
       *[other] Las figuras con el reloj de arena aún no han llegado. Pueden esperar junto a la mesa.
    }
scenario-arrived =
    { $count ->
        [one] Llegan refuerzos para { $side }: una figura.
       *[other] Llegan refuerzos para { $side }: { $count } figuras.
    }
# A name that players typed has no article of its own.
es-whom =
    { GENDER($who) ->
        [masculine] { $who }
       *[other] a { $who }
    }
