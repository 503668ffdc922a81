## The story: its dialog

story-open = Informe e historial
story-about = El informe de batalla es un solo archivo, con una imagen de cada turno. Se abre en cualquier navegador, sin internet, así que se puede enviar por correo o imprimir.
story-read = Leerlo
story-save = Guardar el informe de batalla
story-pictures = Sus imágenes
story-pictures-drawn = Un plano dibujado, con los retratos de las figuras
story-pictures-photographs = Fotografías de la zona de juego
story-pictures-hint = Las fotografías se toman cuando no hay manos sobre la mesa, y no muestran nada fuera de la zona de juego. Se guardan con esta partida hasta que se vuelva a elegir el plano. Míralas antes de enviar el informe.
story-records = Figuras con nombre
story-no-records = Toca una figura y ponle nombre. Desde entonces se cuentan aquí sus batallas, sus victorias y los enemigos que derriba.
story-record =
    { $battles ->
        [one] 1 batalla
       *[other] { $battles } batallas
    }, { $wins ->
        [one] 1 victoria
       *[other] { $wins } victorias
    }, { $felled ->
        [one] 1 enemigo derribado
       *[other] { $felled } enemigos derribados
    }{ $hero ->
        [0] {""}
        [1] , héroe una vez
       *[other] , héroe { $hero } veces
    }
story-forget = Olvidar
story-forget-question = ¿Olvidar todo lo que ha hecho { $name } hasta ahora?
file-records = archivo de historiales de las figuras
    .remedy = bórralo para empezar los historiales de nuevo

## The story: the file

story-date =
    { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }
story-played =
    { $game }{ $turns ->
        [0] {""}
        [1] {" "}· 1 turno
       *[other] {" "}· { $turns } turnos
    }{ $minutes ->
        [0] {""}
        [1] {" "}· 1 minuto
       *[other] {" "}· { $minutes } minutos
    }
story-left =
    { $left ->
        [one] Queda
       *[other] Quedan
    } en pie { $left } de { $count }
story-standing = { $side }: { $left } en pie
story-points =
    { $count ->
        [one] 1 punto
       *[other] { $count } puntos
    }
story-line-up = Los ejércitos forman
story-turns = { $first } – { $last }
story-picture = { $title }: la mesa vista desde arriba
story-key-move = Un movimiento
story-key-attack = Un ataque
story-key-hit = Un acierto
story-key-fallen = Figura caída
story-brings = { $side } cuenta con { $army }.
story-quiet = Nadie se mueve.
story-arrives =
    { $side } pone en juego { $count ->
        [one] una figura
       *[other] { $count } figuras
    }.
story-moves =
    { $count ->
        [one]
            { $sides } { $way ->
                [on] avanza
                [back] retrocede
               *[about] cambia de posición
            }.
       *[other]
            { $sides } { $way ->
                [on] se acercan
                [back] se alejan
               *[about] maniobran
            }.
    }
story-in-vain =
    { $count ->
        [one] El ataque de { $side } no derriba
       *[other] Los ataques de { $side } no derriban
    } a nadie.
story-fells =
    { CAPITAL($doer) } { $strike ->
        [arrow] dispara y derriba { $victims }
        [shot] abre fuego y derriba { $victims }
        [spell] lanza un hechizo y derriba { $victims }
        [boulder] derriba de una pedrada { $victims }
       *[blow] vence cuerpo a cuerpo { $victims }
    }.
story-named-toy =
    { $role ->
        [subject] { $toy }
       *[object] a { $toy }
    }
story-toys =
    { $count ->
        [one]
            { $role ->
                [subject] { FORM($toy, "the") }
               *[object] { FORM($toy, "to") }
            }
       *[other]
            { $role ->
                [subject] { $count } { es-noun.plural } { es-whose.plural }
               *[object] a { $count } { es-noun.plural } { es-whose.plural }
            }
    }
story-with-comrades = la unidad de { $toy }
story-lost =
    { CAPITAL($toys) } { $fled ->
        [1]
            { $count ->
                [one] huye
               *[other] huyen
            }
       *[0]
            { $count ->
                [one] queda fuera de combate
               *[other] quedan fuera de combate
            }
    }.
story-scores =
    { $side } suma { $count ->
        [one] un punto
       *[other] { $count } puntos
    }.
story-turning-point = El momento decisivo
story-turning = { $stage }: aquí fue donde más cambió todo. La probabilidad de victoria de { $side } subió de cerca del { $before } % al { $after } %.
story-against-the-odds = Ningún turno lo decidió por sí solo: la victoria fue para { $side } contra todo pronóstico.
story-level = Ningún turno inclinó la balanza: la batalla estuvo igualada.
story-always-ahead = Ningún turno lo decidió por sí solo: el pronóstico favoreció a { $side } desde el principio.
story-chart = La probabilidad de ganar de cada bando, turno a turno: cuanto más hay de su color, mejor. Se estima a partir de las figuras que quedan y de los puntos.
story-luckiest = La tirada más afortunada
story-thrown =
    { $face ->
        [0] { $side }
       *[other] { $side }, necesita { $face } o más
    }
story-luck-rare = A { $side } solo le salen unos dados tan buenos una de cada { NUMBER($times) } veces, más o menos.
story-luck-common = { $side } tenía un { $percent } % de probabilidades de sacar unos dados tan buenos.
story-hero = El héroe
story-hero-felled =
    { $together ->
        [1] Junto con su unidad, derribó { $victims }.
       *[0] Derribó { $victims }.
    }
story-hero-fell = Cayó con valentía ({ $stage }).
story-hero-stands =
    { $over ->
        [1] Aguantó en pie hasta el final.
       *[0] Sigue en pie.
    }
story-dice = Los dados
story-more-rolls = Estas son las primeras { $shown } de { $count } tiradas. El archivo de tiradas (CSV) las tiene todas.
