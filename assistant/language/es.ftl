### Spanish. It is model-translated, and no native speaker has checked it.
###
### It says "tú", and keeps to words that are understood both in Spain and in the Americas:
### toy juguete, figure figura, side bando, game juego (its rules) or partida (one that is played), turn turno,
### round ronda, roll tirada, hit acierto, fight lucha, melee combate, charge carga, volley descarga, tip tumbar,
### ghost silueta, ring círculo, hand mano, marker marcador, tray bandeja, laptop portátil, the computer la máquina.
###
### Messages that begin with es- are this file's own, and read the variables of the message that uses them.
### The voice reads 1 as "uno", so a spoken sentence spells out "un" or "una" before a noun.

language-name = Español
list-and = { $first } y { $last }
list-or = { $first } o { $last }

## The page: its menus and its own troubles

page-close = Cerrar
page-ok = Aceptar
page-allow-anyway = Permitirlo igualmente
page-leave-it = Dejarlo
page-delete = Borrar
page-download = Descargar
page-file-too-large = { $name }: el límite es de { $mb } MB.
page-stopped = El árbitro se ha detenido. Vuelve a iniciarlo para seguir.
page-out-of-reach = El portátil ya no admite teléfonos, o está fuera de alcance. Para volver a entrar, escanea el código que muestra en Compartir.
page-code-expired = Este código ya no sirve. Escanea el nuevo código QR.
menu = Menú
menu-games = Juegos
menu-rules = Reglas
menu-tools = Útiles
menu-camera = Cámara
menu-toys = Juguetes
menu-dice = Dados
menu-lights = Luces
menu-options = Opciones
menu-share = Compartir
menu-rules-in-brief = { $credit }. En resumen:
menu-got-it = Entendido
screen = Esta pantalla
screen-speak = Voz
screen-sounds = Sonidos
screen-language = Idioma
screen-language-note = Cada pantalla tiene el suyo. El alemán y el español los ha traducido un modelo de IA.
screen-turn = Girar la mesa
screen-full = Pantalla completa
screen-quit = Salir
quit-asks = ¿Detener al árbitro? La partida está guardada y seguirá la próxima vez. La cámara, la torre y las luces quedan libres.
quit-play-on = Seguir jugando
quit-done = El árbitro se ha detenido
quit-done-how = Tu partida está guardada. Puedes cerrar esta pestaña. Para seguir jugando, vuelve a iniciar Tabletop Assistant.
screen-whole-table = Ver toda la mesa
screen-no-voice = Este navegador no tiene una voz propia en español, así que esta pantalla no puede hablar. El portátil sí puede.

voice-title = Dar voz al árbitro
voice-what = Este navegador no tiene una voz propia en español, pero el portátil puede hablar con una voz gratuita de Piper. Se descarga una sola vez, de huggingface.co ({ $name }), y ocupa { $mb } MB. No se envía ninguna palabra tuya, y para jugar no hace falta internet.
voice-without = Sin ella, el árbitro solo escribe.
voice-decline = Ahora no
voice-ready = La voz está lista.
voice-try-again = Volver a probar
voice-missing = El portátil no tiene voz para este idioma.
voice-failed = La voz no funciona, así que la partida sigue sin ella: { $reason }
status-settled = Todo quieto
status-looking = Mirando…
status-hand = Hay una mano
status-lost = Perdida
status-uncalibrated = Sin calibrar
status-none = Sin cámara
status-offline = Sin respuesta
status-calibrate = Calibrar
status-unmoved = No se ha movido
status-camera-height = ¿A qué altura está la cámara?

## The page: the table and its tools

table-the-table = La mesa
table-figures = Figuras en la mesa
table-fallen = figura caída
table-camera-sees = Lo que ve la cámara
table-legend = Qué significan las marcas de la imagen
legend-changed = Ha cambiado y falta leerlo
legend-covered = Tapado por una mano o algo grande
legend-waiting = Esperando a que se quede quieto
legend-doubtful = Figura dudosa, y su probabilidad
legend-candidate = No se toma por figura, y su probabilidad
legend-hidden = Una figura debajo de algo
tools-done = Listo
tools-add = + figura de { $side }
tools-add-hint = Toca la mesa donde { $side } tenga una figura.
tools-add-terrain =
    { $kind ->
        [hill] + colina
        [fort] + fuerte
        [wood] + bosque
        [objective] + objetivo
       *[obstacle] + obstáculo
    }
tools-tap-terrain =
    Toca { $kind ->
        [hill] la cima de la colina
        [fort] el fuerte
        [wood] el bosque
        [objective] el objetivo
       *[obstacle] el obstáculo
    }, o dibuja su contorno de un solo trazo.
tools-draw-terrain =
    Rodea { $kind ->
        [hill] la colina
        [fort] el fuerte
        [wood] el bosque
        [objective] el objetivo
       *[obstacle] el obstáculo
    } de un solo trazo.
tools-height = Altura del terreno
tools-height-hint = Toca el terreno cuya altura quieres indicar.
tools-erase = Borrar terreno
tools-erase-hint = Toca el terreno que quieres quitar.
tools-tape = Cinta
tools-tape-hint = Toca cada punto donde gira la cinta, o dibuja un recorrido.
tools-find-toys = Buscar juguetes
tools-move-toys = Mover juguetes
tools-move-hint = Toca un juguete y luego el lugar adonde va.
tools-tip-toys = Tumbar juguetes
tools-tip-hint = Toca un juguete para tumbarlo o levantarlo.
tools-fair-fight = ¿Lucha justa?
tools-what-it-sees = Lo que ve
tools-practice-how = Arrastra un juguete para moverlo. Para tumbarlo, haz clic derecho o mantén el dedo encima.
tools-by-hand-how = Añade figuras y arrástralas para moverlas.
height-title =
    ¿Qué altura tiene { $kind ->
        [hill] la colina
        [fort] el fuerte
        [wood] el bosque
        [objective] el objetivo
       *[obstacle] el obstáculo
    }?
height-no-ruler = Sin regla
height-by-marker = Quita los juguetes de encima. Pon arriba un marcador, bien plano, y luego devuélvelo a su lugar. Puede servir una hoja de papel, doblada por la mitad si sobresale.
height-measure = Medirla
height-type = Escribirla
height-above-table = Altura sobre la mesa
height-use = Usar esta altura
height-flat = No tiene altura, pero cuenta

## The page: playing

panel-the-game = La partida
panel-to-place = { $count } por colocar
panel-tipping = Para tumbar un juguete, haz clic derecho o mantén el dedo encima.
alert-more = Y { $count } más
alert-advice =
    { $count ->
        [one] { $count } consejo
       *[other] { $count } consejos
    }
step-drop-dice = Soltar los dados
step-do-it-for-me = Hazlo por mí
step-play-again = Jugar otra vez
step-march = Avanza por mí
dock-the-turn = El turno
dock-strength =
    { $side }: { $standing } en pie, { $fallen ->
        [one] { $fallen } baja
       *[other] { $fallen } bajas
    }
dock-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
dock-hint = Pista
dock-undo = Deshacer
dock-redo = Rehacer
dock-redo-new-dice = Rehacer con otra tirada
dock-report = Informe
dock-wait = Esperar
offer-ruling = Criterio nuestro, no del autor: { $ruling }.
offer-estimated = valor estimado
offer-exactly = exactamente { $fraction }
offer-anyway = Aun así: { $action }
offer-what-if = Saltarse la regla…
plan-more = y { $count } más
plan-leave-out = Quitar este ataque
plan-again = Proponer otra vez
chosen-figures =
    { $count ->
        [one] { $count } figura
       *[other] { $count } figuras
    }
chosen-nothing = No elegir nada
chosen-more = { $count } más
chosen-correct = Corregir esta figura
chosen-name-or-correct = Ponerle nombre o corregirla
chosen-name = Su nombre
chosen-tags = O indica qué tiene
chosen-not-a-figure = No es una figura
chosen-remove = Quitar
chosen-still-in = Sigue en juego
chosen-fallen = Ha caído
chosen-move = Moverla a mano
chosen-move-hint = Toca el lugar adonde va.
chosen-elsewhere = Está en otro lugar
chosen-elsewhere-hint = Toca donde está de verdad.
chosen-none-like-it = No es un juguete, ni los parecidos
chosen-base = Ancho de la base (mm)
result-winner = Quién gana
result-details = Lo que ha pasado
result-close = Cerrar los detalles
result-last = El último resultado
result-earlier = Antes
replay-back = Atrás
replay-next = Siguiente
replay-step = Paso
replay-step-of = Paso { $step } de { $last }
replay-leave = Volver a la partida

## The page: dice

dice-kind = d{ $sides }
dice-notation = { $number }d{ $sides }
dice-count =
    { $count ->
        [one] { $count } dado
       *[other] { $count } dados
    }
dice-hits =
    { $count ->
        [one] { $count } acierto
       *[other] { $count } aciertos
    }
dice-total = Total: { $total }
dice-so-far = Hasta ahora
dice-take-back = Quitar el último dado
dice-or-total = O el total
dice-or-hits = O cuántos marcan { $face } o más
dice-enter = Anotar
dice-let-app-roll = Que tire la app esta vez
dice-correct = Corregir un dado
dice-really-shows = En realidad marca:
dice-real-total = El total real era
dice-real-hits = Cuántos marcan en realidad { $face } o más
pool-title = Tirar unos dados
pool-dice = Dados
pool-kind = Tipo
pool-needing = Mínimo
pool-total = total
pool-for = Para
pool-roll = Tirar
tray = La bandeja de dados
tray-load = Pon { $count } d{ $sides } en la torre.
tray-throw = Tira { $count } d{ $sides } en la bandeja.
tray-to-go =
    { $count ->
        [one] Falta { $count }
       *[other] Faltan { $count }
    }
tray-so-far = Hasta ahora:
tray-start-over = Empezar de nuevo
tray-die = Dado { $number }
tray-what-is-it = ¿Qué marca?
tray-leave-out = No contarlo
tray-miscounted =
    { $count ->
        [one] Hay { $count } dado nuevo, no { $wanted }.
       *[other] Hay { $count } dados nuevos, no { $wanted }.
    }
tray-count-these = Contar estos
tray-throw-again = Tirar otra vez
tray-strip = La torre de práctica y su tira de luces LED
strip-title = Señalar con la tira
strip-practice = Poner una tira en dos bordes
strip-none = No hay ninguna tira conectada.
strip-unplaced = La tira tiene { $count } LED. En cuanto se sepa dónde está, podrá señalar las figuras.
strip-searching = Buscando la tira. No la tapes con las manos.
strip-placed = La tira señala las figuras por su fila y su columna.
strip-find = Buscarla con la cámara
strip-say-where = Indicar dónde está
strip-forget = Olvidar su posición
strip-tap-start = La tira empieza en el LED encendido. Toca dónde está.
strip-tap-corner = Lleva la luz hasta la esquina y toca dónde está.
strip-tap-before-corner = Lleva la luz hasta el final del primer borde y toca dónde está.
strip-tap-after-corner = Lleva la luz hasta el principio del segundo borde y toca dónde está.
strip-tap-end = La tira termina en el LED encendido. Toca dónde está.
strip-tap-in-line = Si queda fuera de la imagen, toca a su altura, sobre una línea paralela a la tira. Antes puedes llevar la luz a otro LED.
strip-led = LED { $number } de { $count }
strip-led-back = Un LED atrás
strip-led-on = Un LED adelante
strip-broken-corner = La esquina tiene un hueco o un bucle
strip-tap-again = Deshacer un toque
strip-cancel = Cancelar
strip-short = La tira no recorre toda la zona de juego. Una figura más allá de su extremo solo tendrá fila o columna.
strip-too-few = Para señalar figuras, conecta una tira de al menos { $least } LED.
strip-needs-camera = Para buscar la tira hace falta una cámara en directo que haya medido la mesa. También puedes indicar dónde está.
strip-interrupted = La búsqueda se ha detenido para que la partida pueda seguir.
strip-went = La tira dejó de responder mientras la cámara la buscaba.
strip-unseen = La cámara no vio parpadear ningún LED. Si la tira queda fuera de la imagen, indica dónde está.
strip-one-edge = La cámara no vio la tira a lo largo de dos bordes rectos. Destápala y vuelve a intentarlo, o indica dónde está.
strip-out-of-order = Los LED deben estar en la tira, y en orden del principio al final.
strip-odd-spacing = Esos toques están demasiado juntos, o demasiado separados, para tantos LED.
strip-no-corner = Esos toques no forman una esquina. La tira debe recorrer dos bordes que se junten.
strip-other-count = La tira tiene ahora { $now } LED y no { $before }, así que ha dejado de señalar. Búscala de nuevo en «Luces».
strip-other-table = La tira se situó en otra mesa, así que ha dejado de señalar. Búscala de nuevo en «Luces».

hardware-title = Dados
hardware-practice = La mesa de práctica tiene una torre y una bandeja. Elige «Nuestros dados» para usarlas.
hardware-camera-reads = Una cámara puede leer tus dados si mira una bandeja desde arriba.
hardware-draw = Marcarla en la mesa
hardware-draw-hint = Rodea la bandeja de dados con un trazo.
hardware-no-tray = Sin bandeja
hardware-how-many = Cuántos d{ $sides } tienes
hardware-brightness = Brillo de las luces
hardware-fair = ¿Son justos los dados?
hardware-no-tally = Aquí se cuenta cada cara que sale en todas las partidas guardadas.
hardware-tally-of =
    { $source ->
        [typed] Anotados a mano
        [camera] Tirados en la bandeja
        [tower] Soltados por la torre
       *[app] Tirados por la app
    }: d{ $sides }

## The page: a class, phones and the big screen

class-ask = Preguntar a la clase
class-reveal = Ver probabilidades
class-roll = Tirar
class-predict = Predecir y luego ver
class-question = ¿Qué pasará?
class-close = Cerrar la votación
class-votes =
    { $count ->
        [one] { $count } voto hasta ahora
       *[other] { $count } votos hasta ahora
    }
class-voted =
    { $votes ->
        [one] Votó { $votes } de { $voters }
       *[other] Votaron { $votes } de { $voters }
    }
class-chance = Probabilidad: { $percent }
class-happened = esto pasó
class-chart = Lo que salió y lo esperado
class-chart-note = Las barras son lo que salió. Las líneas, lo que dan en promedio unos dados justos.
class-bar = { $label }: { $rolled }; lo esperado, { $expected }
class-rolled-for = { $rolled } frente a { $expected }
share-about = Los teléfonos de la misma red wifi pueden jugar, mirar o votar. Solo entran los que escanean un código.
share-let-join = Admitir teléfonos
share-stop = No admitir teléfonos
share-no-network = Este equipo no está en ninguna red.
share-scan = Escanea con un teléfono de la misma red wifi. Los códigos sirven hasta que dejes de admitir teléfonos o cierres el programa.
share-as-player = Entrar como jugador
share-as-viewer = Entrar como espectador
share-about-player = Los jugadores ven la zona de juego y pueden hacer de todo en la partida.
share-about-viewer = Los espectadores ven un plano dibujado y, en clase, votan.
share-code-for = Código QR de { $link }
share-player-https = El teléfono de un jugador entra por HTTPS.
share-warning = Su navegador avisa de que la conexión no es privada. Es porque este portátil ha creado su propio certificado. Elige Configuración avanzada o Mostrar detalles, y continúa.
share-address = Dirección de este equipo
share-camera-scan = Escanea esto con un teléfono que esté en la red de este portátil.
share-camera-stand = Permite usar la cámara y coloca el teléfono donde vea toda la mesa.
share-big-screen = Abrir la pantalla grande
share-big-screen-shows = la mesa, las probabilidades y los dados, en grande, y las figuras que toques.

## The page: a phone as the camera, and clips

phone-title = Cámara de la mesa
phone-starting = Iniciando la cámara…
phone-allow = Permite que esta página la use. Las imágenes solo van al portátil.
phone-sending = Enviando a la mesa
phone-stand = Coloca el teléfono donde vea toda la mesa, enchúfalo y deja abierta esta página. Calibra en el portátil.
phone-tap-to-stay-awake = Toca la imagen una vez para que no se apague la pantalla.
phone-may-sleep = Este teléfono podría bloquearse: desactiva su bloqueo automático.
phone-unanswered = El portátil no responde
phone-unanswered-advice = Comprueba que está en marcha y en la misma red wifi. Esta página lo sigue intentando.
phone-recording = El portátil está grabando un clip
phone-stop = Detener
phone-stopped = Detenida
phone-start = Iniciar la cámara
sender-no-camera = Este navegador no ofrece ninguna cámara a esta página.
sender-trouble =
    { $cause ->
        [NotAllowedError] El navegador no tiene permiso para usar la cámara. Dáselo en los ajustes de este sitio, junto a la dirección, y vuelve a intentarlo.
        [NotFoundError] El navegador no ha encontrado ninguna cámara.
        [NotReadableError] La cámara está ocupada. Cierra los otros programas que la usen y vuelve a intentarlo.
       *[other] La cámara no se ha iniciado ({ $cause }).
    }
sender-unplugged = { $camera } está sin conectar.
sender-too-old = Este navegador es demasiado antiguo para enviar la imagen de su cámara.
sender-ended = La cámara se ha desconectado, o la usa otro programa.
clips-title = Grabar un clip
clips-about = Para reproducirlo o adjuntarlo a un informe de error. Guarda en este portátil, sin sonido, todo lo que ve la cámara, también a las personas. Termina al llegar a { $minutes } minutos o { $mb } MB.
clips-start = Empezar a grabar
clips-stop-recording = Dejar de grabar
clips-recording = Grabando
clips-stop = Detener
clips-clip = { $name }, { $mb } MB
clips-delete-question = ¿Borrar { $name } para siempre?
clips-where = Están en { $folder }. Reproduce uno con «tabletop play --camera CLIP».
clips-unlisted = No se ha podido obtener la lista de clips.

## The page: games and options

games-this-game = Esta partida
games-replay = Repetición
games-report = Informe de batalla
games-rolls = Tiradas (CSV)
games-export = Exportar
games-end-now = Terminar ya la partida
games-new = Nueva partida
games-example = Un ejemplo nuestro, { $credit }
games-edit = Editar
games-edit-copy = Editar una copia
games-delete-rules = Borrar las reglas
games-delete-rules-question = ¿Borrar para siempre las reglas de { $title }? Las partidas guardadas conservan su propia copia.
games-make = Crear un juego
games-load-file = Cargar un archivo de juego
games-kept = { $title } se ha guardado con tus juegos.
games-saved = Partidas guardadas
games-import = Importar una partida
games-not-started = Sin empezar
games-resume = Continuar
games-delete-question = ¿Borrarla para siempre?
games-yes-delete = Sí, borrar
games-keep = Conservar
games-older = Ver partidas anteriores ({ $count })
trial-title = ¿Es una lucha justa?
trial-about = La máquina juega con los dos ejércitos tal como están, lo mejor que puede, una y otra vez.
trial-played = { $played } de { $planned } partidas
trial-enough = Ya es suficiente
options-who = Quién juega
audience-adults = Adultos
audience-child = Niños
audience-class = Una clase
options-pace = Cuando no queda nada por decidir
options-go-on = Seguir sin esperar
options-wait = Esperar al botón
options-units = Mostrar distancias en
units-choice-local = Lo habitual aquí
units-choice-inches = Pulgadas
units-choice-cm = Centímetros
units-choice-hands = Manos
options-house-rules = Reglas de la casa: { $game }
options-in-inches = { $label }, en pulgadas
options-in-cm = { $label }, en centímetros
options-share = Comparte tus reglas de la casa
options-load = Cargar un archivo
options-save = Guardarlas en un archivo
options-not-utf8 = { $name }: no es texto UTF-8; guárdalo con la codificación UTF-8

## The page: the editor

editor-title = Tu propio juego
editor-game-title = Título
editor-author = Autor
editor-summary = En una línea
editor-troops = Tropas
editor-troops-note = Las distancias van en pulgadas. Las figuras empiezan siendo del primer tipo.
editor-troop = Tropa
editor-new-troop = Tropa { $number }
editor-another-troop = Otra tropa
editor-remove-troop = Quitar esta tropa
editor-picture = Dibujo
editor-picture-of =
    { $picture ->
        [sword] espada
        [spear] lanza
        [bow] arco
        [shield] escudo
        [horse] caballo
        [wand] varita
        [heart] corazón
        [paw] huella
        [dragon] dragón
        [giant] gigante
        [catapult] catapulta
        [cannon] cañón
        [rifle] fusil
       *[pawn] peón
    }
editor-move = Movimiento
editor-wounds = Heridas
editor-save-on = Se salva con
editor-defence = Dados de defensa
editor-count = En un ejército típico
editor-attack = Ataque
editor-new-attack = Arco
editor-another-attack = Otro ataque
editor-remove-attack = Quitar este ataque
editor-kind = Tipo
editor-fight = Lucha
editor-shoot = Disparo
editor-range = Alcance
editor-dice = Dados
editor-each = Cada uno
editor-rolled = Se tira
editor-against-number = Contra un número
editor-against-dice = Contra los dados del enemigo
editor-needs = Necesita
editor-damage = Heridas por acierto
editor-another-band = Otro tramo
editor-remove-band = Quitar este tramo
editor-within = Hasta
editor-it-needs = necesita
editor-turn = Un turno
editor-order = Orden
editor-order-sides = Cada bando lo hace todo
editor-order-phases = Todos mueven, disparan y luchan, por fases
editor-order-units = Una unidad cada uno, por turnos
editor-order-actions = Acciones según los dados
editor-first = Quién empieza
editor-first-roll = A los dados
editor-first-alternate = Por turnos
editor-phases = Fases
editor-phase =
    { $phase ->
        [shoot] disparar
        [fight] luchar
       *[move] mover
    }
editor-action-dice = Dados de acciones
editor-terrain = Terreno
editor-terrain-kind =
    { $kind ->
        [hill] colina
        [fort] fuerte
        [wood] bosque
       *[obstacle] obstáculo
    }
editor-cover = Cobertura
editor-height = Altura
editor-slows = Una pulgada cuenta como
editor-blocks-sight = Tapa la vista
editor-victory = Formas de ganar
editor-victory-note = Deja vacías las que no quieras.
editor-last-standing = Último bando en pie
editor-points = Puntos por objetivos
editor-hold-within = Distancia de control
editor-turns = Límite de turnos
editor-save-and-play = Guardar y jugar
editor-save = Guardar
editor-discard = Descartar mis cambios
editor-discard-question = ¿Descartar estos cambios?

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

## Set-up: its steps. What a step asks is also spoken, so keep it short and plain.

setup-steps = Los pasos de la preparación
setup-headline = Preparación: { $step } de { $steps }
setup-step-camera = Cámara
setup-step-table = Mesa
setup-step-ground = Terreno
setup-step-toys = Juguetes
setup-step-sides = Bandos
setup-step-game = Juego
setup-next = Siguiente
setup-back = Atrás
setup-where = ¿Dónde jugamos?
setup-on-real = En nuestra mesa
setup-about-real = Con una cámara web, con un teléfono o sin cámara.
setup-on-practice = En la mesa de práctica
setup-about-practice = Pruébalo ya, con juguetes que se arrastran.
setup-welcome-back = ¡Hola otra vez! Pon tus juguetes en la mesa.
setup-as-last-time = El botón grande abre tu mesa y su cámara, como la última vez.
setup-play-again = Jugar otra vez
setup-carry-on = Seguir la última partida
setup-ask-camera = Apunta una cámara a la mesa.
setup-ask-other-camera = ¿Qué cámara usamos?
setup-camera-starting = Esperando a la cámara…
setup-camera-works = La cámara funciona.
setup-ask-table = Muéstrame cuánto mide la mesa.
setup-ask-table-again = ¿La medimos otra vez?
setup-table-works = La mesa mide { $width } por { $depth }. Si hay papeles, puedes quitarlos.
setup-said-table = La mesa ya está medida. Si hay papeles, puedes quitarlos.
setup-ask-ground = ¿Hay colinas o muros?
setup-ground-how = Un libro es una buena colina. Colócalo, pulsa aquí su dibujo y tócalo en la mesa.
setup-ground-by-hand = Pulsa aquí un dibujo y rodea su lugar en la mesa.
setup-ground-works =
    { $count ->
        [one] Hay una pieza de terreno marcada.
       *[other] Hay { $count } piezas de terreno marcadas.
    }
setup-ask-toys = Pon tus juguetes de pie en la mesa.
setup-ask-more-toys = ¿Todos los juguetes tienen su círculo?
setup-ask-toys-by-hand = Pon en la mesa las figuras de cada bando.
setup-toys-how = Si un juguete no tiene círculo, tócalo en la mesa. También aparecerán los parecidos.
setup-toys-download = Los toques encuentran mucho más tras una descarga, que se hace en Juguetes, en el portátil.
setup-still-wrong = ¿Sigue mal? Enséñale más
setup-toys-works =
    { $count ->
        [one] Un juguete
       *[other] { $count } juguetes
    }
setup-said-toys =
    { $count ->
        [one] Veo un juguete.
       *[other] Veo { $count } juguetes.
    }
setup-ask-sides = ¿Son estos los bandos?
setup-ask-game = ¿Quién juega, y a qué?
setup-which-game = Qué juego
setup-no-armies = Hacen falta dos bandos con juguetes en la mesa.
setup-change-parts = Cambiar lo que tienen los juguetes
setup-parts-kept = En el portátil queda una imagen pequeña de cada juguete, para reconocerlo la próxima vez.
setup-more-ground = Más terreno para este juego

## Set-up: Monkey's questions. Each is asked over pictures of all the toys, and a child taps some.

setup-which-four-footed = ¿Cuáles tienen cuatro patas?
setup-which-winged = ¿Cuáles pueden volar?
setup-which-mounted = ¿Cuáles van montados?
setup-which-armed = ¿Cuáles tienen un arma, o garras?
setup-which-missile = ¿Cuáles pueden disparar?
setup-which-magical = ¿Cuáles son mágicos?
setup-which-armoured = ¿Cuáles llevan armadura?
setup-which-medical = ¿Cuáles son médicos o enfermeros?
setup-which-catapult = ¿Cuáles son catapultas?

## Set-up: the sides. $side is a side's name.

sides-name = Nombre del bando { $number }
sides-choose-all = Elegir todas ({ $count })
sides-swap-how = Toca la imagen de un juguete para pasarlo al siguiente bando.
sides-give-to = Pasar a { $side }
sides-dice = Dados de { $side }
sides-app-dice = Dados de la app
sides-own-dice = Nuestros dados
sides-player = Quién juega por { $side }
sides-played-by =
    { $level ->
        [easy] Máquina fácil
        [hard] Máquina difícil
       *[person] Una persona
    }
sides-allies = Aliados de { $side }
sides-team = Equipo { $number }
sides-more = Más jugadores, bandos y equilibrio
sides-by-colour = Bandos por color
sides-by-end = Bandos por lado de la mesa
sides-add = Añadir un jugador
sides-drop = Un jugador menos
sides-fair-fight = ¿Es una lucha justa?

## Choosing a camera

camera-drawing-webcam = Una cámara web en el brazo de una lámpara, mirando una mesa desde arriba
camera-mount-webcam = Sujeta una cámara web en alto, donde vea toda la mesa.
camera-drawing-phone-stand = Un teléfono sobre una pila de cajas, inclinado hacia una mesa
camera-mount-phone-stand = O apoya un teléfono en unas cajas, muy inclinado hacia abajo.
camera-use = Usar { $name }
camera-browser = Usar la cámara del navegador
camera-browser-named = Navegador: { $name }
camera-phone = Usar un teléfono con soporte
camera-none = Jugar sin cámara
camera-did-not-open = No se ha podido abrir { $name }.
camera-try-browser = Quizá el navegador pueda abrirla.
camera-other-ways = Otras formas de jugar
camera-look-again = Volver a buscar cámaras
camera-to-practice = Ir a la mesa de práctica
camera-source = Otra fuente
camera-source-example = rtsp://…, archivo o carpeta
camera-use-it = Usarla
camera-practice = Esta es la mesa de práctica.
camera-own-table = Jugar en nuestra mesa
camera-on-laptop = La cámara se elige en el portátil.

## Measuring the table

calibrate-title = Medir la mesa
calibrate-again = Ya está medida. Si el contorno de rayas se ha desplazado, mídela otra vez.
calibrate-ways = Cómo medir la mesa
calibrate-by-sheet = Papel
calibrate-by-markers = Marcadores
calibrate-by-corners = Cinta métrica
calibrate-by-photo = Con un teléfono y sin cámara web
calibrate-on-laptop = El portátil también puede hacerlo con una hoja de papel o una cinta métrica. Solo él ve más allá de la zona de juego.
calibrate-play-area = Marcar la zona de juego
calibrate-sheet-how = Pon una hoja blanca en el centro, bien plana, y tócala en la imagen.
calibrate-sheet-note = En una mesa grande, los marcadores o la cinta métrica son más exactos.
calibrate-paper =
    { $size ->
        [letter] Carta
       *[a4] A4
    }
calibrate-sheet-in-middle = La hoja está en el centro
calibrate-use-sheet = Tocar la hoja
calibrate-tap-sheet = Toca la hoja de papel.
calibrate-markers-how = Pon un marcador bien plano en cada esquina, en cualquier orden. No hay que medir nada.
calibrate-print =
    { $size ->
        [letter] Imprimir en carta
       *[a4] Imprimir en A4
    }
calibrate-marker-size = Cuadrado negro (mm)
calibrate-find-markers = Buscar los marcadores
calibrate-more-exact = Más exacto, con cinta métrica
calibrate-span = De la esquina superior izquierda del cuadrado 0 a la del cuadrado 2 (mm)
calibrate-corners-how = Mide la mesa, o cualquier rectángulo sobre ella, y toca sus cuatro esquinas.
calibrate-first-side = Primer lado
calibrate-second-side = Segundo lado
calibrate-tap-corners = Tocar las esquinas
calibrate-first-corner =
    { $what ->
        [area] Toca una esquina de la zona de juego.
       *[rectangle] Toca una esquina del rectángulo.
    }
calibrate-corner =
    { $corner ->
        [3] Toca la tercera esquina.
        [4] Toca la última esquina.
       *[2] Toca la siguiente esquina.
    }
calibrate-corner-along =
    { $corner ->
        [3] Toca la tercera esquina, por el lado de { $side }.
       *[2] Toca la siguiente esquina, por el lado de { $side }.
    }
calibrate-check = Revisa las medidas
calibrate-doubt-swapped = Parece que las dos medidas están al revés, y así todas las distancias saldrían mal.
calibrate-doubt-misshapen = Las dos medidas no encajan con la forma que has tocado, y así todas las distancias saldrían mal.
calibrate-swap = Intercambiarlas
calibrate-type-again = Escribirlas de nuevo
calibrate-lengths-right = Están bien
calibrate-photo-how = Pon los cuatro marcadores, entra desde Compartir y toma una foto desde arriba tras cada movimiento. No se guarda.
calibrate-take-photo = Tomar una foto
calibrate-height = ¿A qué altura está la cámara?
calibrate-height-how = Esta imagen no lo muestra, y sin ese dato no se pueden calcular alturas. Mide en vertical desde la lente hasta la mesa. Con marcadores, no hace falta medir si la cámara se inclina 20 grados o más.
calibrate-lens-height = Altura de la lente
lengths-in = En
lengths-unit =
    { $unit ->
        [inches] pulgadas
        [mm] mm
       *[cm] cm
    }
lengths-typed =
    { $unit ->
        [inches] { $length } pulgadas
        [mm] { $length } mm
       *[cm] { $length } cm
    }

## Finding toys by tapping them. A ring is drawn round each toy that the camera has found.

taps-how = Toca un juguete sin círculo, o un círculo que esté mal. En el portátil se guarda una imagen pequeña de cada toque.
taps-looking = Buscando…
taps-found-so-far = Hasta ahora, { $count }. Buscando más…
taps-found =
    { $count ->
        [one] Ha aparecido uno más.
       *[other] Han aparecido { $count } más.
    }
taps-no-more = Ese juguete ya tiene su círculo, y no hay más parecidos.
taps-no-toy = Ahí no hay ningún juguete. Toca uno por el centro.
taps-nothing = La cámara no ve nada ahí.
taps-not-a-toy = No es un juguete.
taps-took-away =
    { $count ->
        [one] Se ha quitado un círculo. Si es un juguete, tócalo otra vez.
       *[other] Se han quitado { $count } círculos. Si es un juguete, tócalo otra vez.
    }
taps-has-ring = Esto ya tiene círculo. ¿Lo quitamos?
taps-keep = Dejarlo
taps-this-one = Solo este
taps-all-like-it = Todos los parecidos
backbone-title = Encontrar juguetes con un toque
backbone-what = Para encontrar todos los juguetes parecidos al que tocas, hace falta DINOv2-small, un modelo de imágenes gratuito de Meta. Se descarga una sola vez, de huggingface.co ({ $name }), y ocupa { $mb } MB. No se envía ninguna imagen tuya, y para jugar no hace falta internet.
fetch-download = Descargar ({ $mb } MB)
backbone-decline = Seguir sin él
backbone-without = Sin él, los toques pasan por alto los juguetes poco comunes.
fetch-getting = Descargando el modelo
fetch-offline = ¿No hay internet?
fetch-offline-how = Descarga { $file } en otro equipo e indica la carpeta.
fetch-folder = Carpeta
fetch-use-folder = Usar esta carpeta

## Teaching it the family's toys

toys-title = Encontrar mis juguetes
toys-damaged = Parte de lo que aprendió está dañado.
toys-see-damage = Ver qué
toys-forget-damaged = Olvidar lo dañado
toys-tap-title = 1. Toca un juguete sin círculo
toys-tap-how = Encuentra todos los parecidos. Suele bastar con esto.
toys-tap = Tocar mis juguetes
toys-seen =
    { $count ->
        [one] Ve un juguete.
       *[other] Ve { $count } juguetes.
    }
toys-pictures-title = 2. ¿Sigue mal? Toma tres fotos
toys-pictures-how = La mesa vacía, los juguetes de pie y los juguetes tumbados. Le ayudan a distinguir el decorado de los juguetes, y a saber cuáles han caído.
toys-pictures = Tomar tres fotos
toys-pictures-again = Repetir las fotos
toys-learnt =
    { $count ->
        [one] Con ellas ha aprendido un juguete.
       *[other] Con ellas ha aprendido { $count } juguetes.
    }
toys-tune-title = 3. ¿Sigue mal? Afina el modelo
toys-tune-how = Se entrena unos minutos con las tres fotos, y solo conserva el resultado si es mejor.
toys-tune = Afinar
toys-tuned = El modelo ya está afinado.
toys-privacy = Las fotos se quedan en este portátil, junto con imágenes pequeñas de cada toque y de los juguetes en juego.
toys-download = Los toques funcionan mucho mejor tras una descarga
lesson-title-empty = Foto 1 de 3: muestra la mesa vacía
lesson-how-empty = Quita todos los juguetes. Deja las colinas, los muros, las tazas y todo lo que vaya a quedarse.
lesson-take-empty = La mesa está vacía
lesson-title-standing = Foto 2 de 3: muestra tus juguetes de pie
lesson-how-standing = Ponlos de pie en la mesa, separados y sin que se toquen. Aparta las manos.
lesson-take-standing = Están todos de pie
lesson-title-fallen = Foto 3 de 3: túmbalos todos
lesson-how-fallen = Túmbalos uno por uno, sin que se toquen. Aparta las manos.
lesson-take-fallen = Han caído todos
lesson-title-done = Ya están las tres
lesson-how-done = Sustituyen a las que hayas tomado antes. Después, vuelve a levantar tus juguetes.
lesson-take-done = Usar estas fotos
lesson-cancel = Cancelar
lesson-found =
    { $pose ->
        [fallen]
            { $count ->
                [one] Ha encontrado un juguete caído.
               *[other] Ha encontrado { $count } juguetes caídos.
            }
       *[standing]
            { $count ->
                [one] Ha encontrado un juguete de pie.
               *[other] Ha encontrado { $count } juguetes de pie.
            }
    }
lesson-uneven =
    { $count ->
        [one] Había uno de pie; no importa si falta alguno.
       *[other] Había { $count } de pie; no importa si falta alguno.
    }
lesson-proof = Los juguetes encontrados, cada uno en un recuadro
lesson-again = Repetir esa foto
kept-title = Lo que recuerda
kept-toys =
    { $count ->
        [one] 1 juguete
       *[other] { $count } juguetes
    }
kept-taps =
    { $count ->
        [one] 1 toque
       *[other] { $count } toques
    }
kept-corrections =
    { $count ->
        [one] 1 corrección
       *[other] { $count } correcciones
    }
kept-tuned = modelo afinado
kept-in-use = en uso
kept-use = Usarla
kept-stop-using = Dejar de usarla
kept-tap =
    { $toy ->
        [1] Un juguete
       *[0] No es un juguete
    }
kept-forget = Olvidar
kept-forget-tap =
    { $toy ->
        [1] Olvidar este toque: un juguete
       *[0] Olvidar este toque: no es un juguete
    }
kept-forget-taps = Olvidar los toques
kept-forget-corrections = Olvidar las correcciones
kept-delete = Borrar
kept-delete-sure = ¿Borrarla para siempre, con sus fotos?
kept-delete-yes = Sí, borrar
kept-keep = Conservar

## Sides. Until players name them, they are called by a colour.

# Alone, a colour is the side's name. Its forms are the adjective: "la catapulta roja".
colour-red = Rojo
    .gender = masculine
    .masculine = rojo
    .feminine = roja
    .masculine-plural = rojos
    .feminine-plural = rojas
colour-blue = Azul
    .gender = masculine
    .masculine = azul
    .feminine = azul
    .masculine-plural = azules
    .feminine-plural = azules
colour-green = Verde
    .gender = masculine
    .masculine = verde
    .feminine = verde
    .masculine-plural = verdes
    .feminine-plural = verdes
colour-yellow = Amarillo
    .gender = masculine
    .masculine = amarillo
    .feminine = amarilla
    .masculine-plural = amarillos
    .feminine-plural = amarillas
colour-purple = Morado
    .gender = masculine
    .masculine = morado
    .feminine = morada
    .masculine-plural = morados
    .feminine-plural = moradas
colour-orange = Naranja
    .gender = masculine
    .masculine = naranja
    .feminine = naranja
    .masculine-plural = naranjas
    .feminine-plural = naranjas
colour-pink = Rosa
    .gender = masculine
    .masculine = rosa
    .feminine = rosa
    .masculine-plural = rosas
    .feminine-plural = rosas
colour-black = Negro
    .gender = masculine
    .masculine = negro
    .feminine = negra
    .masculine-plural = negros
    .feminine-plural = negras
colour-grey = Gris
    .gender = masculine
    .masculine = gris
    .feminine = gris
    .masculine-plural = grises
    .feminine-plural = grises
colour-white = Blanco
    .gender = masculine
    .masculine = blanco
    .feminine = blanca
    .masculine-plural = blancos
    .feminine-plural = blancas
colour-tan = Beige
    .gender = masculine
    .masculine = beige
    .feminine = beige
    .masculine-plural = beige
    .feminine-plural = beige
colour-brown = Marrón
    .gender = masculine
    .masculine = marrón
    .feminine = marrón
    .masculine-plural = marrones
    .feminine-plural = marrones
side-numbered = Bando { $number }
    .gender = masculine
    .masculine = del bando { $number }
    .feminine = del bando { $number }
    .masculine-plural = del bando { $number }
    .feminine-plural = del bando { $number }

## Nouns, as they stand inside a sentence. Give each a .gender, and any other forms that your sentences ask for.

# A $noun from a user's game file has no gender or plural, so it leans on "figura".
es-noun =
    { GENDER($noun) ->
        [masculine] { $noun }
        [feminine] { $noun }
       *[other] figura { $noun }
    }
    .plural =
        { GENDER($noun) ->
            [masculine] { FORM($noun, "plural") }
            [feminine] { FORM($noun, "plural") }
           *[other] figuras { $noun }
        }
    .gender =
        { GENDER($noun) ->
            [masculine] masculine
           *[other] feminine
        }
    .ending =
        { GENDER($noun) ->
            [masculine] o
           *[other] a
        }
    .the =
        { FORM($noun, "article") ->
            [el] el
           *[la] la
        } { es-noun }
    .to =
        { FORM($noun, "article") ->
            [el] al
           *[la] a la
        } { es-noun }
    .of =
        { FORM($noun, "article") ->
            [el] del
           *[la] de la
        } { es-noun }
# Whose a $noun is: "rojo", "roja", or "de Mamá" for a $side that players have named.
es-whose =
    { GENDER($side) ->
        [masculine]
            { GENDER($noun) ->
                [masculine] { FORM($side, "masculine") }
                [feminine] { FORM($side, "feminine") }
               *[other] de { $side }
            }
       *[other] de { $side }
    }
    .plural =
        { GENDER($side) ->
            [masculine]
                { GENDER($noun) ->
                    [masculine] { FORM($side, "masculine-plural") }
                    [feminine] { FORM($side, "feminine-plural") }
                   *[other] de { $side }
                }
           *[other] de { $side }
        }
# A $toy inside a sentence. A name that players typed has no gender or article, and takes "a" as an object.
es-toy = { FORM($toy, "the") }
    .capital = { CAPITAL(FORM($toy, "the")) }
    .object =
        { GENDER($toy) ->
            [masculine] { es-toy }
            [feminine] { es-toy }
           *[other] a { $toy }
        }
    .of =
        { GENDER($toy) ->
            [masculine] { FORM($toy, "of") }
            [feminine] { FORM($toy, "of") }
           *[other] de { $toy }
        }
    .ending =
        { GENDER($toy) ->
            [feminine] a
           *[masculine] o
        }
es-target = { FORM($target, "the") }
    .to =
        { GENDER($target) ->
            [masculine] { FORM($target, "to") }
            [feminine] { FORM($target, "to") }
           *[other] a { $target }
        }
name-of-figure = { CAPITAL($noun) } { es-whose }
    .gender = { es-noun.gender }
    .the = { es-noun.the } { es-whose }
    .to = { es-noun.to } { es-whose }
    .of = { es-noun.of } { es-whose }
noun-counted =
    { $count ->
        [one] { $count } { $noun }
       *[other] { $count } { FORM($noun, "plural") }
    }
noun-figure = figura
    .plural = figuras
    .gender = feminine
    .article = la
noun-warrior = guerrero
    .plural = guerreros
    .gender = masculine
    .article = el
noun-archer = arquero
    .plural = arqueros
    .gender = masculine
    .article = el
noun-spearman = lancero
    .plural = lanceros
    .gender = masculine
    .article = el
noun-walker = caminante
    .plural = caminantes
    .gender = masculine
    .article = el
noun-knight = caballero
    .plural = caballeros
    .gender = masculine
    .article = el
noun-rider = jinete
    .plural = jinetes
    .gender = masculine
    .article = el
noun-fairy = hada
    .plural = hadas
    .gender = feminine
    .article = el
noun-medic = médico
    .plural = médicos
    .gender = masculine
    .article = el
noun-animal = animal
    .plural = animales
    .gender = masculine
    .article = el
noun-predator = fiera
    .plural = fieras
    .gender = feminine
    .article = la
noun-dragon = dragón
    .plural = dragones
    .gender = masculine
    .article = el
noun-catapult = catapulta
    .plural = catapultas
    .gender = feminine
    .article = la
noun-infantry = infantería
    .plural = infanterías
    .gender = feminine
    .article = la
noun-cavalry = caballería
    .plural = caballerías
    .gender = feminine
    .article = la
noun-gun = cañón
    .plural = cañones
    .gender = masculine
    .article = el
noun-soldier = soldado
    .plural = soldados
    .gender = masculine
    .article = el
noun-giant = gigante
    .plural = gigantes
    .gender = masculine
    .article = el
noun-rifleman = fusilero
    .plural = fusileros
    .gender = masculine
    .article = el
noun-scout = explorador
    .plural = exploradores
    .gender = masculine
    .article = el
noun-gunner = artillero
    .plural = artilleros
    .gender = masculine
    .article = el

## Weapons in the example games

noun-sword = espada
    .plural = espadas
noun-spear = lanza
    .plural = lanzas
noun-arrow = flecha
    .plural = flechas
noun-knife = cuchillo
    .plural = cuchillos
noun-club = garrote
    .plural = garrotes
noun-boulder = roca
    .plural = rocas
noun-rifle = fusil
    .plural = fusiles
noun-bayonet = bayoneta
    .plural = bayonetas
noun-pistol = pistola
    .plural = pistolas
noun-machine-gun = ametralladora
    .plural = ametralladoras

## What dice are thrown for. A trip is a stumble over a fallen figure.

noun-roll = tirada
    .plural = tiradas
noun-attack = ataque
    .plural = ataques
noun-fight = lucha
    .plural = luchas
noun-melee = combate
    .plural = combates
noun-volley = descarga
    .plural = descargas
noun-trip = tropiezo
    .plural = tropiezos

## Terrain

piece-hill = colina
    .gender = feminine
    .the = la colina
piece-fort = fuerte
    .gender = masculine
    .the = el fuerte
piece-obstacle = obstáculo
    .gender = masculine
    .the = el obstáculo
piece-wood = bosque
    .gender = masculine
    .the = el bosque
piece-objective = objetivo
    .gender = masculine
    .the = el objetivo
piece-with-height = { $terrain }, { $height }

## How an attack may end, in a list of odds

outcome-hit = acierto
outcome-miss = fallo
outcome-target-falls = cae el defensor
outcome-attacker-falls = cae el atacante
outcome-nobody-falls = nadie cae
outcome-trips = tropieza
outcome-stays-up = sigue en pie
outcome-tie = empate
outcome-shooter-barred = se queda sin disparar
outcome-caster-dazed = el mago se aturde
outcome-revived = revive
outcome-stays-down = no revive
outcome-on-target = da en el blanco
outcome-drifts = se desvía
outcome-all-miss = todos fallan
outcome-some-hit = alguno acierta
outcome-no-losses = sin bajas
outcome-equal-losses = bajas iguales
outcome-target-loses-more = el defensor pierde más
outcome-attacker-loses-more = el atacante pierde más
outcome-attacker-wins = gana el atacante
outcome-target-wins = gana el defensor
outcome-both-gone = caen los dos
outcome-target-wounded = defensor herido
outcome-no-harm = sin daño
outcome-attacker-wounded = atacante herido
chance-percent = { $percent }%
chance-tiny = menos del 1%
chance-huge = más del 99%

## Joining words

words-with-capital = { CAPITAL($words) }
words-as-sentence = { $words }.
words-then = { $first }, luego { $then }

## Lengths. A hand is a player's own, from wrist to fingertip.

length-measured-inches = { NUMBER($number, minimumFractionDigits: 1, useGrouping: 0) } pulgadas
length-measured-cm = { NUMBER($number, minimumFractionDigits: 1, useGrouping: 0) } cm
length-measured-hands =
    { $number ->
        [1] una mano
       *[other] { $number } manos
    }
length-stated-inches =
    { $number ->
        [1] una pulgada
       *[other] { $number } pulgadas
    }
    .words = { length-said-inches }
length-stated-cm =
    { $number ->
        [1] un centímetro
       *[other] { $number } cm
    }
length-stated-hands = { length-measured-hands }
length-height-inches = { NUMBER($number, minimumFractionDigits: 1) } pulg.
length-height-cm = { NUMBER($number, minimumFractionDigits: 1) } cm
length-said-inches =
    { $number ->
        [0.5] media pulgada
        [1] una pulgada
        [1.5] una pulgada y media
       *[other] { $number } pulgadas
    }
length-said-cm =
    { $number ->
        [0.5] medio centímetro
        [1] un centímetro
        [1.5] un centímetro y medio
       *[other] { $number } centímetros
    }
length-said-hands =
    { $number ->
        [0.5] media mano
        [1] una mano
        [1.5] una mano y media
       *[other] { $number } manos
    }
length-just-over = poco más de { $length }
length-nearly = casi { $length }
length-too-far = { $length } de más
length-a-little-too-far = un poco de más
length-too-close =
    { $settled ->
        [generous] { $length } (muy justo: cuenta como dentro)
        [strict] { $length } (muy justo: cuenta como fuera)
       *[measured] { $length } (muy justo: manda el número)
    }
length-error = ± { $length }
length-of-edge = { $cm } cm ({ NUMBER($inches, minimumFractionDigits: 1) } pulg.)
length-along-and-straight = { $along } de recorrido, { $straight } en línea recta
tape-not-in-game = Este juego no tiene cinta.
tape-off-table = Eso no está en la mesa.

## How any game stands

game-unknown = no hay ningún juego llamado { $name }; elige entre { $choices }
stage-turn = Turno { $number }
stage-turn-of = Turno { $number } de { $last }
stage-round = Ronda { $number }
stage-game-over = Fin de la partida
verdict-won =
    { $count ->
        [one] ¡Gana { $sides }!
       *[other] ¡Ganan { $sides }!
    }
verdict-draw = ¡Empate!
verdict-losses =
    { $side }: { $left } en pie, { $lost ->
        [one] una baja
       *[other] { $lost } bajas
    }
verdict-points-and-losses =
    { $side }: { $points ->
        [one] un punto
       *[other] { $points } puntos
    }, { $left } en pie, { $lost ->
        [one] una baja
       *[other] { $lost } bajas
    }
standing-in-play = { $stage }: { $armies }
standing-over = { $verdict } { $armies }
standing-won = { $sides }: { $verdict }
standing-against = { $first } contra { $second }
standing-army = { $side } ({ $left } en pie)

## What any game asks

prompt-set-up = Preparación
prompt-set-up-hint = Pon las figuras en la mesa. Tócalas para decir qué son o de quién son.
prompt-who-goes-first = ¿Quién empieza?
prompt-turn = Le toca a { $side }
prompt-moves = Mueve { $side }
prompt-shoots = Dispara { $side }
prompt-fights = Lucha { $side }
prompt-can-attack = { $side } puede atacar.
prompt-change-attack = Para cambiar un ataque, toca al atacante y luego su blanco.
prompt-only-left =
    { $count ->
        [0] No queda nadie.
        [one] Solo queda { $sides }.
       *[other] Solo quedan { $sides }.
    }
prompt-end-or-bring-on = ¿Terminamos la partida o traemos más juguetes?
prompt-press-to-end = Pulsa para terminar la partida.
prompt-time-left =
    { $minutes ->
        [one] Queda más o menos un minuto de juego.
       *[other] Quedan unos { $minutes } minutos de juego.
    }
prompt-time-is-up = ¡Se acabó el tiempo! ¿Quién ha ganado?

## Buttons in any game

offer-start-battle = Empezar la batalla
offer-begin-turn = Empezar el turno
offer-roll-for-it = Tirar los dados
offer-side-first = Empieza { $side }
offer-done-moving = Ya he movido
offer-aim-here = Apuntar aquí
offer-roll-attacks =
    { $count ->
        [one] Tirar { $count } ataque
       *[other] Tirar { $count } ataques
    }
offer-no-attacks = Seguir sin atacar
offer-end-turn = Terminar turno
offer-draw = Empate
offer-add-for = Añadir a { $side }
offer-place-for = Colocar para { $side }

## Written on the table

mark-move = movimiento
mark-reach = alcance
mark-needs = necesita { $face }
mark-in-sight = a la vista
mark-hidden-by = oculto tras { FORM($terrain, "the") }
badge-done = ya actuó

## Asking for real dice

handful-order =
    { GENDER($side) ->
        [anyone] Que alguien tire { $dice }
       *[other] { $side }, tira { $dice }
    }
handful-order-for = { handful-order } por { es-toy }
handful-anyone = Alguien
    .gender = anyone
handful-dice =
    { $sides ->
        [10]
            { $count ->
                [one] un dado de diez caras
               *[other] { $count } dados de diez caras
            }
       *[other]
            { $count ->
                [one] un dado
               *[other] { $count } dados
            }
    }
handful-needs =
    { $count ->
        [one] necesitas al menos un { $face }
       *[other] cada dado necesita al menos un { $face }
    }
handful-highest-wins = gana el más alto
handful-higher-total-wins = gana el total más alto
handful-so-many-actions = tendrás tantas acciones como salga
purpose-who-goes-first = Quién empieza
purpose-tie-break = Desempate
purpose-of-side = { $purpose }: tirada de { $side }
purpose-numbered = { $purpose } ({ $number } de { $count })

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

## What happens in any game

deed-fight = { es-toy.capital } lucha contra { es-target }
deed-charge = { es-toy.capital } carga contra { es-target }
deed-shoot = { es-toy.capital } dispara { es-target.to }
deed-fire = { es-toy.capital } abre fuego contra { es-target }
deed-spell = { es-toy.capital } lanza un hechizo { es-target.to }
deed-revive = { es-toy.capital } intenta revivir { es-target.to }
event-goes-first = Empieza { $side }
event-falls = cae { es-toy }
event-nobody-falls = Nadie cae
event-loses =
    { $side } pierde { $count ->
        [one] una figura
       *[other] { $count } figuras
    }
event-duel-gist = { $blow } contra { $parry }: { $result }
event-allowed-title = Permitido igualmente
event-overrun-title = Demasiado lejos
event-overrun = { es-toy.capital } se ha movido { $distance }; el límite es de { $limit }.
event-overrun-more =
    { $count ->
        [one] Otra figura ha ido demasiado lejos.
       *[other] Otras { $count } figuras han ido demasiado lejos.
    }
event-called-off = Anulado. { $reason }
event-unused-title = Dados sin usar
event-unused =
    { $count ->
        [one] Sobra un dado
       *[other] Sobran { $count } dados
    }
event-unused-faces = { event-unused }: { $faces }
event-held = { $side } mantiene su posición.
event-corrected-title = Corrección
event-counts-as-fallen = { es-toy.capital } cuenta como baja.
event-is-back = { es-toy.capital } vuelve al juego.
ruling-last-standing = gana el último bando en pie
summary-called-off =
    { $count ->
        [one] Un ataque anulado
       *[other] { $count } ataques anulados
    }
summary-hits =
    { $thrown ->
        [1]
            { $hits ->
                [0] Fallo
               *[other] ¡Acierto!
            }
       *[other]
            { $hits ->
                [0] Ningún acierto de { $thrown }
                [one] Un acierto de { $thrown }
               *[other] { $hits } aciertos de { $thrown }
            }
    }
summary-only-wounds = Hay heridas, pero nadie cae

## The feed of events, for scripts

feed-new-game = Nueva partida: { $game }
feed-resume = Partida reanudada: { $game }
feed-start = Empieza la partida
feed-turn = { $stage }: ahora { $sides }
feed-place = { es-toy.capital } entra en juego
feed-move = { es-toy.capital } se mueve
feed-undo = Se deshace el último paso
feed-redo = Se rehace el paso
feed-correction = Se corrige un dado
feed-bad-after = «after» debe ser el id de un evento, o 0: un número entero de 18 cifras como máximo.
feed-unavailable = Ahora no se pueden leer los eventos ({ $reason }).

## Why any game says no

why-shared-unknown-action = Eso no se puede hacer en este juego.
why-shared-unknown-attack = Este juego no tiene ese ataque.
why-shared-unknown-figure = Esa figura ya no está en juego.
why-shared-unknown-side = Ese bando no existe.
why-shared-unknown-tag = En este juego una figura puede ser { $tags }, pero no { $key }.
why-shared-bad-option = { $key } no es una regla de la casa de este juego, o no puede tener ese valor.
why-shared-not-started = La partida aún no ha empezado.
why-shared-already-started = La partida ya ha empezado.
why-shared-game-over = La partida ha terminado.
why-shared-one-team = Todos están en el mismo equipo, así que no hay contra quién luchar.
why-shared-side-count = Una partida tiene de 2 a { $most } bandos.
why-shared-sides-fixed = El número de bandos no se puede cambiar una vez empezada la partida.
why-shared-groups-fixed = Los bandos no se pueden repartir de nuevo una vez empezada la partida.
why-shared-side-name = El nombre de un bando debe tener de 1 a { $most } caracteres.
why-shared-side-colour = El color de un bando debe escribirse así: #d8372f.
why-shared-too-many-figures = Una partida puede tener como máximo { $most } figuras.
why-shared-too-many-attacks = Se pueden hacer como máximo { $most } ataques a la vez.
why-shared-too-much-terrain = Una mesa puede tener como máximo { $most } piezas de terreno.
why-shared-long-outline = Un contorno puede tener como máximo { NUMBER($most, useGrouping: 0) } puntos.
why-shared-open-outline = Rodea todo el terreno de un solo trazo.
why-shared-terrain-height = La altura debe estar entre 0 y { NUMBER($most, useGrouping: 0) } mm.
why-shared-unmeasured = Eso aún no se puede medir. Primero aclara dónde está cada figura.
why-shared-base-size = Una base debe medir de { $least } a { $most } mm de ancho.
why-shared-own-target = Una figura no puede ser su propio blanco.
why-shared-off-table = Las dos figuras deben estar en la mesa.
why-shared-attacker-fallen = Una figura caída no puede actuar.
why-shared-target-fallen = Esa figura ya ha caído.
why-shared-friend = Es un amigo: solo se puede atacar a los enemigos.
why-shared-others-turn = Le toca a { $sides }.
game-long-toy-name = El nombre de un juguete puede tener como máximo { $most } caracteres.
game-bad-outline = Un contorno debe tener de 3 a { NUMBER($most, useGrouping: 0) } puntos.

## House rules of any game. Each is followed by its choices.

rule-allowed-number =
    { $whole ->
        [1] un número entero de { $least } a { $most }
       *[0] un número de { $least } a { $most }
    }
rule-shared-tolerance = Margen en todos los límites
rule-shared-close-calls = Cuando la cámara lo ve muy justo
rule-shared-close-calls-measured = Manda el número mostrado
rule-shared-close-calls-generous = Cuenta como dentro del límite
rule-shared-close-calls-strict = Cuenta como fuera del límite
rule-shared-victory = Cuando solo queda un bando
rule-shared-victory-ask = Preguntarnos
rule-shared-victory-last-standing = Gana

## When the camera and the game disagree about the ground

ground-not-measured = Sin medir
ground-something-large = Hay algo grande en la mesa. ¿Pueden subirse los juguetes?
ground-on-something =
    { $count ->
        [1] { es-toy.capital } está sobre algo elevado, y aún no se puede medir. ¿Es una colina?
       *[other] Hay { $count } figuras sobre algo elevado, y aún no se pueden medir. ¿Es una colina?
    }
ground-is-hill = Sí, es una colina
ground-is-obstacle = No, es un obstáculo
ground-is-flat = Es plano
ground-cannot-see =
    La cámara no ve { GENDER($terrain) ->
        [feminine] esta
       *[masculine] este
    } { $terrain }. ¿Se ha movido o se ha quitado?
ground-has-gone = Ya no está
ground-still-there = Sigue ahí
ground-place-unsure = La cámara no sabe bien dónde está { es-toy }. Arrastra su círculo a su lugar para poder medir.
ground-out-of-sight = { es-toy.capital } no está a la vista; quizá está detrás del decorado. Arrastra su círculo a su lugar para poder medir.
ground-ring-is-right = El círculo está bien

## Ed's game

ed-title = Guerreros de plástico de Ed
ed-credit = de Edward Golupski y Donald Hosford
ed-summary = Espadas, lanzas y arcos. Todos mueven, disparan y luchan; gana el último bando en pie.
ed-tag-bow = Arquero
ed-tag-spear = Lancero
ed-card-first = En cada turno, se tira para ver quién empieza.
ed-card-move = Cada bando mueve las figuras que quiera, hasta { $move }.
# Each length keeps its unit, or decimal commas would run into those of the list.
ed-card-arrows = Los arqueros disparan. Necesitan 3, 4, 5 o 6, a un máximo de { $nearer } o { $farthest }.
ed-card-melee = Las figuras que están a { FORM($reach, "words") } o menos luchan. Cada una tira un dado de diez caras, y cae la que saca menos.
ed-card-spear = Una lanza llega a { FORM($reach, "words") }, donde ninguna espada puede responder.
ed-card-victory = Los caídos se quedan donde caen. Gana el último bando en pie.
rule-ed-initiative = Quién empieza
rule-ed-initiative-roll = El d6 más alto
rule-ed-initiative-choose = Lo elegimos
rule-ed-initiative-rotate = Por turnos
rule-ed-arrows = Las flechas vuelan
rule-ed-arrows-in-order = Bando por bando
rule-ed-arrows-simultaneous = A la vez: los alcanzados también disparan
rule-ed-melee-tie = Un combate empatado
rule-ed-melee-tie-nobody = Nadie cae
rule-ed-melee-tie-reroll = Se tira otra vez
rule-ed-outnumbered = Una figura atacada por varias tira
rule-ed-outnumbered-afresh = Contra cada atacante
rule-ed-outnumbered-one-roll = Una vez para todos
rule-ed-first-attacker = De varios atacantes, corre peligro
rule-ed-first-attacker-declared = El primero declarado
rule-ed-first-attacker-reachable = El primero al alcance del defensor
rule-ed-trip = Quién puede tropezar
rule-ed-trip-lone = Una figura sola
rule-ed-trip-everyone = Cualquiera
rule-ed-trip-off = Nadie
rule-ed-lone-radius = Está sola si no hay amigos en un radio de
why-ed-no-enemy = Hacen falta al menos dos bandos con figuras en la mesa.
why-ed-initiative-settled = Ya se ha decidido quién empieza este turno.
why-ed-out-of-step = El turno tiene su orden: todos mueven, luego vuelan las flechas y luego viene el combate.
why-ed-others-attack = Le toca atacar a { $sides }.
why-ed-one-attack = Cada figura tiene un solo ataque por turno.
why-ed-no-bow = Solo los arqueros pueden disparar.
why-ed-out-of-reach = Demasiado lejos: { $distance }, y su alcance es de { $limit }.
why-ed-not-attacking = No es el momento de atacar.
why-ed-moving-over = Ya no se puede mover hasta el próximo turno.
why-ed-others-move = Le toca mover a { $sides }.
why-ed-long-move = La distancia es de { $distance }; una figura se mueve como máximo { $limit }.
why-ed-not-moving = Ahora no le toca mover a nadie.
why-ed-no-such-trip = Esa figura no tiene que tirar por ningún tropiezo.
why-ed-no-way-round = Con su movimiento no podía dar un rodeo y llegar ahí.
why-ed-no-trips = No hay que tirar por ningún tropiezo.
ed-needs-arrow = a ver si acierta
ed-needs-melee = gana el más alto
ed-needs-trip = con { $face } o más, tropieza
ed-tip-start = La cámara ha encontrado estos juguetes igual que encontraría los tuyos. Pulsa el botón grande.
ed-tip-attacks = Cada flecha muestra quién ataca a quién. Mira los dados y luego tumba al que caiga.
ed-tip-move = Arrastra los juguetes que quieras: cada movimiento se mide. Luego pulsa el botón grande.
ed-tip-archer = Arrastra un arquero hacia el enemigo para que lo tenga a su alcance.
ed-advice-numbers = Los ejércitos deberían tener el mismo número de figuras.
ed-advice-apart = Los ejércitos están a { $apart } de distancia; Ed sugiere { $suggested }.
ed-advice-together = El ejército de { $side } debería empezar agrupado.
ed-everyone-moves = Todos mueven
ed-far-apart = Los ejércitos están muy separados.
ed-move-hint = Mueve las figuras que quieras, hasta { $move }.
ed-move-spoken = Hasta { $move }. Pulsa cuando termines.
ed-attack-now = Atacar ya
ed-shoot-this = Disparar a este
ed-attack-this = Atacar a este
ed-roll-arrows =
    { $count ->
        [one] Tirar { $count } flecha
       *[other] Tirar { $count } flechas
    }
ed-roll-melees =
    { $count ->
        [one] Tirar { $count } combate
       *[other] Tirar { $count } combates
    }
ed-badge-hit = alcanzado
ed-arrow-terms = { $distance }, necesita { $needs }
ed-melee-terms = { $distance }, gana el d10 más alto
ed-safe-out-of-reach = el lancero está fuera de alcance
ed-safe-not-first = solo corre peligro el primer atacante
ed-attacks = { es-toy.capital } ataca { es-target.to }
ed-wasted = En vano: el blanco ya había caído
ed-shot =
    { $face ->
        [0] { $terms }: { $result }
       *[other] { $terms }, saca { $face }: { $result }
    }
ed-shot-gist =
    { $hit ->
        [1] Acierto
       *[0] Fallo
    }
ed-fought = { $distance }, saca { $blow } contra { $parry }: { $result }
ed-side-falls = cae la figura de { $side }
ed-parried = golpe parado, pero { $safety }
ed-tie = empate, nadie cae
ed-mind-the-fallen = ¡Cuidado con los caídos!
ed-crossed =
    { es-toy.capital } ha pasado sobre una figura caída cerca { GENDER($enemy) ->
        [masculine] { FORM($enemy, "of") }
        [feminine] { FORM($enemy, "of") }
       *[other] de { $enemy }
    }.
ed-side-stepped-over = { $side } ha pasado sobre los caídos.
ed-went-round = Di un rodeo
ed-mark-trip = ¿tropieza?
ed-roll-trips = Tirar tropiezos
ed-falls-on = Cae con { $face } o más
ed-steps-over = { es-toy.capital } pasa sobre los caídos
ed-stepped-over =
    { $tripped ->
        [1] { $terms }, saca { $face }: tropieza y cae ante { FORM($enemy, "the") }
       *[0] { $terms }, saca { $face }: sigue en pie
    }
ed-stepped-over-gist =
    { $tripped ->
        [1] { es-toy.capital } tropieza
       *[0] { es-toy.capital } sigue en pie
    }
ed-ruling-allies = los aliados ganan juntos
ed-ruling-draw = si no queda nadie, es un empate
ed-ruling-declared = todos los ataques se declaran antes de tirar ninguno
ed-ruling-replies =
    { $replies ->
        [1] un arquero alcanzado dispara de todos modos
       *[0] un arquero alcanzado ya no dispara
    }
ed-ruling-tie = en un empate nadie saca menos, así que nadie cae
ed-ruling-everyone-trips = cualquiera puede tropezar, no solo una figura que esté sola
ed-ruling-lone = una figura está sola si no tiene amigos en un radio de { $length }
ed-ruling-bands = una distancia que no aparece en la tabla cuenta en el tramo siguiente
ed-ruling-outnumbered =
    { $once ->
        [1] una figura atacada por varias tira una sola vez para todas
       *[0] una figura atacada por varias tira de nuevo contra cada una
    }

## The Monkey's Rules, which young children play

monkey-title = Las reglas de Monkey
monkey-credit = de autor anónimo, para jugar con su hija
monkey-summary = Caballeros, hadas y dragones, y se mide en manos. Todo lo que tiene un juguete le da dados.
monkey-tag-two-footed = Dos pies
monkey-tag-four-footed = Cuatro patas
monkey-tag-catapult = Catapulta
monkey-tag-winged = Alas
monkey-tag-armed = Arma o garras
monkey-tag-missile = Arco o pistola
monkey-tag-armoured = Armadura
monkey-tag-magical = Magia
monkey-tag-medical = Médico
monkey-tag-mounted = Montura
monkey-tag-fierce-mount = Montura feroz
monkey-tag-winged-mount = Montura con alas
monkey-tag-magical-mount = Montura mágica
monkey-tag-armoured-mount = Montura con armadura
monkey-tag-two-footed-mount = Montura de dos patas
monkey-preset-walker = Caminante
monkey-preset-warrior = Guerrero
monkey-preset-in-armour = Con armadura
monkey-preset-archer = Arquero
monkey-preset-knight = Caballero
monkey-preset-fairy = Hada
monkey-preset-medic = Médico
monkey-preset-animal = Animal
monkey-preset-predator = Fiera
monkey-preset-dragon = Dragón
monkey-preset-catapult = Catapulta
monkey-card-round = Todos tiran un dado. Lo que saques es cuántas cosas puedes hacer, y empieza el más alto.
monkey-card-place = Trae un juguete a tu lado de la mesa.
monkey-card-move = Mueve un juguete una mano, o dos si tiene cuatro patas o alas.
monkey-card-fight = Lucha. Los pies, un arma, la magia y una montura dan un dado cada uno, y cae el total más bajo.
monkey-card-charge = Carga y tendrás un dado más. No vale medir antes: si no llegas, te atascas.
monkey-card-magic = Dispara o lanza un hechizo tan lejos como puedas moverte. La magia y los médicos reviven a los caídos.
rule-monkey-hand = Una mano, de la muñeca al índice
rule-monkey-hand-n = Mano del jugador { $number } (0 usa la común)
rule-monkey-wings = Las alas dan
rule-monkey-wings-extra = Un dado además del de los pies
rule-monkey-wings-instead = Ningún dado más que los pies
rule-monkey-ties = Una tirada empatada
rule-monkey-ties-nobody = Nadie pierde
rule-monkey-ties-reroll = Se tira otra vez
rule-monkey-after-placing = Una figura recién colocada
rule-monkey-after-placing-nothing = Espera
rule-monkey-after-placing-one-more = Puede actuar una vez más
rule-monkey-ranges = Distancias
rule-monkey-ranges-hidden = Ocultas hasta declarar una carga
rule-monkey-ranges-shown = Siempre a la vista
rule-monkey-revival = Para revivir hay que superar
rule-monkey-revival-dice = El doble de dados que el paciente
rule-monkey-revival-total = Los dados del paciente, doblando el total
rule-monkey-revival-plain = Los dados del paciente, sin doblar (más fácil)
rule-monkey-revival-range = Para revivir hay que estar
rule-monkey-revival-range-touching = En contacto
rule-monkey-revival-range-move = A un movimiento o menos
rule-monkey-catapult-hit = Una catapulta da en el blanco si su d6 saca al menos
rule-monkey-catapult-drift = Si no, manos que se desvía por cada punto de un d6
rule-monkey-catapult-blast = Radio en el que derriba a todos, en manos
rule-monkey-catapult-range = Su alcance, en manos (0 es sin límite)
rule-monkey-catapult-move = Su movimiento, en manos
why-monkey-round-unfinished = Todos deben jugar su turno antes de la próxima tirada.
why-monkey-nobodys-turn = No le toca a nadie: tira para la próxima ronda.
why-monkey-round-unrolled = Primero tira para la ronda.
why-monkey-dazed = Un mago aturdido no puede hacer nada hasta que pase su próximo turno.
why-monkey-stuck = Su carga se quedó corta, así que se atasca hasta su próximo turno.
why-monkey-just-placed =
    Una figura no hace nada más en el turno en que se coloca{ $brief ->
        [1] .
       *[0] { " " }(criterio nuestro).
    }
why-monkey-catapult-spent = Una catapulta se mueve o dispara solo una vez por turno.
why-monkey-figure-spent = Ninguna figura hace más de dos acciones por turno.
why-monkey-too-few-actions = A { $sides } no le quedan suficientes acciones.
why-monkey-no-actions = A { $sides } no le quedan acciones.
why-monkey-end-fixed = Un bando ya no cambia de lado cuando tiene figuras en la mesa.
why-monkey-outside-zone = Las figuras se colocan como mucho a { $limit } de su lado de la mesa.
why-monkey-long-move = La distancia es de { $distance }; ahora puede moverse { $limit }.
why-monkey-in-obstacle = Solo una figura con alas puede quedarse dentro de un obstáculo.
why-monkey-no-way = Sin alas no hay forma de llegar ahí.
why-monkey-no-patient = Hace falta una figura en pie para revivir a una caída.
why-monkey-catapult-only-fires = Una catapulta solo se mueve o dispara.
why-monkey-no-catapult = Solo puede disparar una catapulta que esté en pie en la mesa.
why-monkey-no-missile = Solo puede disparar una figura con arco, pistola o algo parecido.
why-monkey-no-magic = Solo una figura mágica puede lanzar un hechizo.
why-monkey-no-healer = Solo una figura mágica o un médico pueden revivir a otra.
why-monkey-barred = Falló un disparo, así que no puede disparar durante dos turnos.
why-monkey-already-touching = Ya se están tocando: tienen que luchar.
why-monkey-not-touching =
    { $key ->
        [revive] Para revivir, tienen que tocarse
       *[fight] Para luchar, tienen que tocarse
    }{ $brief ->
        [1] .
       *[0] { " " }(criterio nuestro).
    }
why-monkey-out-of-reach = Demasiado lejos: su alcance es de { $limit }.
why-monkey-long-spell = Un hechizo puede tener como máximo { $most } caracteres.
monkey-die-feet = pies
monkey-die-wings = alas
monkey-die-weapon = arma
monkey-die-armour = armadura
monkey-die-magic = magia
monkey-die-mount = montura
monkey-die-fierce-mount = montura feroz
monkey-die-mount-wings = alas de la montura
monkey-die-mount-armour = armadura de la montura
monkey-die-mount-magic = magia de la montura
monkey-die-catapult = catapulta
monkey-die-charge = carga
monkey-die-dazed = aturdimiento
monkey-badge-to-place = por colocar
monkey-badge-dazed = aturdido
monkey-badge-barred = no dispara
monkey-badge-stuck = atascado
monkey-purpose-round = Orden y acciones
monkey-purpose-drift = Cuánto se desvía
monkey-purpose-direction = Hacia dónde, como en un reloj
monkey-needs-aim = un número alto da en el blanco
monkey-needs-drift = cuanto más bajo, más cerca cae
monkey-round-title = Ronda { $number }: orden y acciones
monkey-side-with = { $side } con { $actions }
monkey-not-placed = Sin colocar
monkey-fell-short = { $distance }, y se mueve { $limit }: no llega y se atasca
monkey-fell-short-gist = { es-toy.capital } no llega y se atasca
monkey-deed-with-words = { $deed }: «{ $words }»
monkey-duel-terms =
    { $attack ->
        [one] { $attack } dado
       *[other] { $attack } dados
    } contra { $doubled ->
        [1] el doble de { $defence }
       *[0] { $defence }
    }
monkey-duelled = { $terms }, saca { $blow } contra { $parry }: { $result }
monkey-setback-barred = falla y se queda dos turnos sin disparar
monkey-setback-dazed = el hechizo rebota y aturde al mago durante un turno
monkey-gist-barred = falla
monkey-gist-dazed = el hechizo rebota
monkey-gist-fails = no hay suerte
monkey-gist-revived = revive { es-toy }
monkey-fires = { es-toy.capital } dispara
monkey-landed = Aterriza la roca: { $result }
monkey-on-target = Saca { $face } y da en el blanco: { $result }
monkey-drifted = Saca { $face } y se desvía { $drift }: { $result }
monkey-felled =
    { $count ->
        [0] nadie cae
        [1] cae { FORM($toys, "the") }
        [2] caen { FORM($toys, "the") }
       *[other] caen { $count } figuras
    }
monkey-ruling-order = el desempate solo decide el orden
monkey-ruling-short = una carga que se queda corta recorre todo su movimiento
monkey-ruling-tie = en un empate nadie pierde
monkey-ruling-wings = las alas dan un dado además del de los pies
monkey-ruling-catapult = el autor no da números para las catapultas, así que todos son nuestros
monkey-ruling-catapult-defends = una catapulta se defiende con un dado
monkey-ruling-revival = el paciente tira el doble de dados, contando armadura y montura

## Yazan's rules, which classes play. A gun is a cannon.

yazan-title = Reglas sencillas de Yazan
yazan-credit = de The Dietz Foundation, para uso personal y en el aula
yazan-summary = Infantería, caballería y cañones, en unidades. Cada una mueve, carga o dispara; termina cuando quieras.
yazan-tag-infantry = Infantería
yazan-tag-cavalry = Caballería
yazan-tag-gun = Cañón
yazan-card-turns = Los bandos se turnan. Cada unidad mueve, carga o dispara.
yazan-card-move = Los cañones se mueven { $gun }; la infantería, { $infantry }; y la caballería, { $cavalry }.
yazan-card-fire = Los disparos llegan a { $range }. Cada figura tira un dado, y un 5 o un 6 elimina a un enemigo.
yazan-card-melee = Las unidades que se tocan luchan. La infantería necesita 6; la caballería, 4; y los cañones, 3.
yazan-card-charge = Una carga llega el doble de lejos. Primero tiran los defensores; los que sobreviven tiran dos veces y luego pierden un turno.
yazan-card-ground = Desde una colina o un fuerte, basta un 4 al disparar, y se lucha con dos dados más.
rule-yazan-units = Una unidad nueva es
rule-yazan-units-groups = Un grupo de figuras iguales y juntas
rule-yazan-units-single = Cada figura
rule-yazan-guns = Los cañones disparan
rule-yazan-guns-plain = Como la infantería
rule-yazan-guns-better = Acertando con 3, como en combate
rule-yazan-melee = Un combate se tira
rule-yazan-melee-rounds = Una vez en el turno de cada bando
rule-yazan-melee-finish = Hasta el final
rule-yazan-after-charge = Los que cargan vuelven
rule-yazan-after-charge-return = Tras un solo choque
rule-yazan-after-charge-fight-on = Cuando acaba el combate
rule-yazan-defenceless = Una unidad que cargó no se defiende en
rule-yazan-defenceless-before = El turno enemigo anterior al que pierde
rule-yazan-defenceless-after = El turno enemigo posterior al que pierde
rule-yazan-defenceless-both = Ninguno de los dos
rule-yazan-minutes = Minutos de juego (0 es sin límite)
why-yazan-first-settled = Ya se ha decidido quién empieza.
why-yazan-first-unsettled = Hay que decidir quién empieza.
why-yazan-mixed-unit = Las figuras de una unidad son del mismo bando y del mismo tipo.
why-yazan-units-fixed = Las unidades no cambian una vez que están en juego.
why-yazan-own-unit = Una unidad no puede atacarse a sí misma.
why-yazan-unit-gone = Esa unidad ya no está.
why-yazan-lost-turn = Esta unidad cargó, así que pierde este turno.
why-yazan-engaged = Esta unidad está en combate hasta que caiga uno de los bandos.
why-yazan-one-thing = Una unidad solo mueve, carga o dispara, una vez por turno.
why-yazan-long-move =
    { $key ->
        [cavalry] La distancia es de { $distance }; incluso a la carga, la caballería solo avanza { $limit }.
       *[infantry] La distancia es de { $distance }; incluso a la carga, la infantería solo avanza { $limit }.
    }
why-yazan-long-haul = La distancia es de { $distance }; un cañón se mueve { $limit }.
why-yazan-guns-cannot-charge = Los cañones no pueden ir a la carga.
why-yazan-not-touching = Un combate empieza cuando una unidad se mueve hasta tocar a un enemigo.
why-yazan-charging = Esta unidad va a la carga.
why-yazan-both-fought = Las dos unidades ya han luchado este turno.
why-yazan-were-touching = Ya se estaban tocando: eso es un combate.
why-yazan-long-charge = Demasiado lejos: { $distance }, y su carga llega a { $limit }.
why-yazan-cavalry-cannot-fire = La caballería no puede disparar.
why-yazan-moved = Una unidad que mueve o carga no puede además disparar.
why-yazan-are-touching = Se están tocando: eso es un combate.
why-yazan-out-of-range = Demasiado lejos: { $distance }, y los disparos llegan a { $limit }.
why-yazan-reinforced-out-of-turn = Los refuerzos entran en su propio turno. Le toca a { $sides }.
why-yazan-reinforced-inland = Los refuerzos entran por un borde de la mesa.
why-yazan-reinforced-in-contact = Los refuerzos no pueden entrar tocando a un enemigo.
yazan-advice-units = Las figuras iguales que están a { FORM($gap, "words") } o menos forman una unidad. Elige algunas para agruparlas de otra forma.
offer-make-unit =
    { $count ->
        [1] Hacerla una unidad aparte
       *[other] Unirlas en una unidad
    }
yazan-press-for-first = Pulsa para ver quién empieza.
yazan-battle-begins = Empieza la batalla
yazan-hint = Cada unidad mueve, carga o dispara. Toca una para ver qué puede hacer.
yazan-move-then-press = Mueve tus unidades y luego pulsa.
yazan-can-attack-more =
    { $side } puede atacar con { $count ->
        [one] una unidad
       *[other] { $count } unidades
    } más.
yazan-press-to-end = Pulsa para terminar el turno.
yazan-is-it-charge = Eso es un poco lejos. ¿Es una carga?
yazan-is-charge = Es una carga
yazan-reinforcements-for = Refuerzos para { $side }
yazan-count-as = Estos refuerzos cuentan como { $troop }.
offer-move-unit = Mover la unidad…
offer-move-where = Toca adonde va esta figura; las demás la siguen.
yazan-move-as-charge = Mover a la carga
yazan-in-fort = Está en un fuerte
yazan-in-no-fort = No está en un fuerte
yazan-higher = Está más arriba
yazan-lower = Está más abajo
yazan-attack-melee = ¡A luchar!
yazan-attack-fire = ¡Fuego!
yazan-attack-charge = ¡A la carga!
yazan-mark-fire = disparo
yazan-mark-charge = carga
yazan-badge-charging = a la carga
yazan-badge-loses-turn = pierde un turno
yazan-badge-no-defence = sin defensa
yazan-badge-in-melee = en combate
yazan-badge-fired = ya disparó
yazan-badge-level =
    { $level ->
        [1] colina
       *[other] nivel { $level }
    }
yazan-preview-melee = Combate: { $terms }
yazan-preview-fire = Disparo: { $terms }
yazan-preview-charge = Carga: { $terms }
yazan-pool =
    { $count ->
        [0] ningún dado
        [one] { $count } dado que necesita { $needs }
       *[other] { $count } dados que necesitan { $needs }
    }
yazan-with-ground =
    { $fort ->
        [1] { $dice } ({ $extra } extra por el fuerte)
       *[0] { $dice } ({ $extra } extra por la altura)
    }
yazan-survivors = los que sobreviven tiran dos veces y necesitan { $needs }
yazan-charge-terms = primero los defensores, { $defence }; luego { $reply }
yazan-melee-terms = { $attack }, contra { $defence }
yazan-expect =
    { $span ->
        [all] Bajas esperadas en total: { $losses }
        [first] Bajas esperadas en la primera ronda: { $losses }
       *[once] Bajas esperadas: { $losses }
    }
yazan-to-lose = { NUMBER($lost, minimumFractionDigits: 1) } de { $side }
yazan-exchanged = { CAPITAL($terms) }: { $losses }
yazan-charged = { CAPITAL(FORM($unit, "the")) } ha cargado
yazan-charged-gist = { yazan-charged } y pierde un turno
yazan-loses-turn = Pierde su próximo turno.
yazan-ruling-nobody = una carga puede no tocar a nadie, y entonces la unidad se queda donde está
yazan-ruling-fort = un fuerte ayuda a disparar igual que la altura
yazan-ruling-one-exchange = una carga es un solo choque
yazan-ruling-one-figure = un acierto elimina una figura, no toda la unidad
yazan-ruling-defenceless = cuándo no puede defenderse una unidad que cargó

## Just measure, for any other game

measure-title = Solo medir
measure-credit = con tus propias reglas
measure-summary = Cinta, círculos de alcance, líneas de visión y dados, para cualquier otro juego.
measure-card-distance = Toca dos figuras para ver la distancia entre sus bases.
measure-card-rings = Toca una para ver sus círculos de alcance, que puedes cambiar en Opciones.
measure-card-trail = Mueve un juguete y su rastro dirá cuánto ha recorrido.
measure-card-tape = La cinta llega a cualquier punto, o sigue el recorrido que dibujes.
measure-card-sight = El terreno tapa la línea de visión, salvo hacia su interior, desde su interior y por encima de una pieza baja.
measure-card-dice = Tira los dados que quieras, para sumar un total o contar aciertos.
rule-measure-ring-n = Un círculo de alcance (0 es ninguno)
rule-measure-move = Avisar si un movimiento pasa de (0 es nunca)
why-measure-bad-pool = Una tirada tiene de 1 a { $most } dados de { $dice } caras, y debe pedir un número que tengan.
measure-start = Empezar a medir
measure-headline = Midiendo
measure-hint = Toca dos figuras para ver la distancia, o una para ver sus círculos. Cada movimiento deja un rastro.
measure-clear = Borrar los rastros
measure-pool = Una tirada de dados
measure-add-up = suma lo que salga
measure-rolls = { $side } tira { $dice }
measure-hits =
    { $count ->
        [0] Ningún acierto
        [one] Un acierto
       *[other] { $count } aciertos
    }, con un mínimo de { $needs }
measure-total = Un total de { $total }

## Games from a file. Their troops and weapons are called whatever the file's author typed.

example-giants-title = Gigantes y castillos
example-giants-credit = de Tabletop Assistant, basado en el juego de Ed, de Edward Golupski y Donald Hosford
example-giants-summary = Las espadas, lanzas y arcos de Ed, con gigantes que lanzan rocas y castillos donde refugiarse.
example-squads-title = Escaramuza de escuadras
example-squads-credit = de Tabletop Assistant
example-squads-summary = Las escuadras se turnan para correr de cobertura en cobertura. Controla los objetivos para ganar.
custom-credit = de { $author }
custom-no-author = un juego tuyo
custom-order-sides = Por turnos, cada bando mueve y ataca con todas sus figuras.
custom-order-units = Los bandos se turnan para mover y atacar con una unidad, hasta que actúan todas.
custom-order-actions = Cada bando tira para saber cuántas acciones tiene. Mover una figura cuesta una, y atacar con ella, otra.
custom-order-phases = En cada turno, todos los bandos { $phases }.
custom-phase-move = mueven
custom-phase-shoot = disparan
custom-phase-fight = luchan
custom-card-one-attack = Cada figura tiene un ataque por turno.
custom-card-troop = { $troop }: { $facts }.
custom-card-moves = se mueve { $move }
custom-card-wounds = tiene { $count } heridas
custom-card-defence =
    { $count ->
        [one] se defiende con un dado
       *[other] se defiende con { $count } dados
    }
custom-card-save = se salva con { $face }
custom-card-weapon =
    { $damage ->
        [1] { $weapon }: { $dice }, { $how }.
       *[other] { $weapon }: { $dice }, { $how }; causa { $damage } heridas.
    }
custom-card-opposed = contra los dados del enemigo, hasta { $range }
custom-card-needing = necesita { $bands }
custom-card-band = un { $face } hasta { $range }
custom-card-terrain = Cada { $terrain } { $facts }.
custom-card-cover = da { $cover } de cobertura
custom-card-height = da 1 de ventaja a la figura que está más arriba
custom-card-slows = multiplica por { $times } la distancia recorrida
custom-card-blocks = tapa la línea de visión
custom-card-last-standing = Gana el último bando en pie.
custom-card-points = Quien tenga más figuras a { $near } o menos de un objetivo suma un punto por turno, y se gana con { $points }.
custom-card-turns =
    { $turns ->
        [one] Tras un turno
       *[other] Tras { $turns } turnos
    }, gana quien tenga más { $scored ->
        [1] puntos.
       *[0] figuras.
    }
why-custom-no-enemy = Hacen falta al menos dos bandos con figuras en la mesa.
why-custom-turn-begun = El turno ya ha empezado.
why-custom-turn-unbegun = Primero empieza el turno.
why-custom-other-phase =
    { $key ->
        [shoot] Ahora toca disparar.
        [fight] Ahora toca luchar.
       *[move] Ahora toca mover.
    }
why-custom-unit-spent = Esta unidad ya ha actuado.
why-custom-other-unit = Está actuando otra unidad.
why-custom-no-actions = A { $sides } no le quedan acciones.
why-custom-one-attack = Cada figura tiene un solo ataque por turno.
why-custom-has-attacked = Una figura que ha atacado ya no puede moverse.
why-custom-long-move = Eso cuenta como { $distance }; se mueve como máximo { $limit }.
why-custom-unarmed = No tiene ese ataque.
why-custom-out-of-range = Demasiado lejos: { $distance }, y su alcance es de { $limit }.
why-custom-no-sight =
    { $key ->
        [hill] La colina
        [fort] El fuerte
        [wood] El bosque
       *[obstacle] El obstáculo
    } tapa la línea de visión.
custom-advice-objectives = Se pondrán tres objetivos por el centro, a menos que dibujes los tuyos en Útiles.
custom-new-turn = Un nuevo turno
custom-hint-sides = Mueve las figuras que quieras y luego tira sus ataques.
custom-hint-units = Mueve una unidad y luego tira sus ataques.
custom-hint-actions = Cada movimiento o ataque de una figura cuesta una acción.
custom-hint-phases = Mueve las figuras que quieras.
custom-done = Listo
custom-units-to-go =
    { $count ->
        [0] { $side }, no te quedan unidades por jugar.
        [one] { $side }, te queda una unidad por jugar.
       *[other] { $side }, te quedan { $count } unidades por jugar.
    }
custom-actions-left =
    { $count ->
        [0] { $side }: no te quedan acciones.
        [one] { $side }: te queda una acción.
       *[other] { $side }: te quedan { $count } acciones.
    }
custom-purpose-actions = Acciones
custom-badge-wounded = herido
custom-badge-wounds-left =
    { $count ->
        [one] queda { $count } herida
       *[other] quedan { $count } heridas
    }
custom-holds = Lo controla { $side }
custom-objectives = Objetivos
custom-has-points =
    { $count ->
        [0] { $side } no tiene puntos
        [one] { $side } tiene un punto
       *[other] { $side } tiene { $count } puntos
    }
custom-attack-with = ¡{ $weapon }!
custom-preview = { $weapon }: { $distance }, { $terms }
custom-terms-needing = { $dice }, necesita { $face }
custom-terms-opposed = { $attack } contra { $defence }
custom-attacks = { es-toy.capital } ataca { es-target.to } ({ $weapon })
custom-struck = { $distance }, { $terms }: { $rolled }, { $result }
custom-gist = { CAPITAL($rolled) }: { $result }
custom-hits =
    { $count ->
        [0] ningún acierto
        [one] un acierto
       *[other] { $count } aciertos
    }
custom-totals = { $blow } contra { $parry }
custom-takes-wounds =
    { es-toy } sufre { $count ->
        [one] una herida
       *[other] { $count } heridas
    }
custom-saved = se salva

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

## Our scenarios

scenario-title-battle = Batalla
scenario-summary-battle = Dos ejércitos se enfrentan de un lado a otro de la mesa, y se gana como diga el juego.
scenario-title-king-of-the-hill = El rey de la colina
scenario-summary-king-of-the-hill = Quien tenga más figuras en la colina al acabar un turno gana un punto. Vence quien tenga más puntos.
scenario-title-capture-the-flag = Captura la bandera
scenario-summary-capture-the-flag = Acaba un turno junto a la bandera rival, sin ninguno de sus guardias cerca, y ganas. ¡Protege la tuya!
scenario-title-treasure-hunt = La búsqueda del tesoro
scenario-summary-treasure-hunt = Quédate un turno entero junto a un cofre, sin enemigos cerca, y lo desentierras. Gana quien consiga antes tres de los cinco.
scenario-title-last-stand = La última defensa
scenario-summary-last-stand = Unos pocos defensores deben conservar su estandarte hasta que acabe el último turno. Los atacantes llegan por los dos extremos, y vienen más de camino.
scenario-title-escort = Escolta al rey
scenario-summary-escort = Lleva al rey sano y salvo al otro extremo antes de que se acabe el tiempo. Un guardia que esté a su lado cae en su lugar.
scenario-name-defenders = Defensores
scenario-name-attackers = Atacantes
scenario-name-guards = Guardias
scenario-name-robbers = Bandidos
scenario-name-king = Rey
scenario-name-hill = Colina
scenario-name-flag = Bandera
scenario-name-chest = Cofre
scenario-name-banner = Estandarte

## Reasons: scenarios

why-shared-scenario-fixed = La batalla ya ha empezado, así que no se puede cambiar el escenario.
why-shared-no-escort = Solo se puede marcar una figura en pie de un bando que escolte a alguien.
why-shared-no-arrival = En este escenario no llega nadie de ese bando en ese turno.
why-shared-not-arrived = Esa figura todavía no ha llegado.

## Hints: what the computer would do in a player's place

hint-do-that = Hacer eso
hint-not-worth-it = Sigue con la partida. Ningún ataque parece valer el riesgo.
hint-no-attack = Sigue con la partida. Ahora no hay ningún ataque que hacer ni ningún movimiento que sugerir.
hint-move =
    { $count ->
        [1] Lleva al círculo { es-toy.object }. Así { $reasons }.
       *[other] Lleva estas { $count } figuras a los círculos. Así { $reasons }.
    }
hint-all-of-them =
    { $count ->
        [1] la figura
       *[other] todas
    }
    .number =
        { $count ->
            [1] one
           *[other] other
        }
# The subject of an aim. Its verb agrees with FORM($toys, "number"), which is $toys itself if that is a number.
es-aim-subject =
    { $toys ->
        [1] una
       *[other] { $toys }
    }
hint-aim-reinforce =
    { es-aim-subject } { FORM($toys, "number") ->
        [one] entra
       *[other] entran
    } en juego
hint-aim-attack =
    { es-aim-subject } { FORM($toys, "number") ->
        [one] puede
       *[other] pueden
    } atacar mejor
hint-aim-objective =
    { es-aim-subject } { FORM($toys, "number") ->
        [one] se acerca
       *[other] se acercan
    } a un objetivo
hint-aim-heal =
    { es-aim-subject } { FORM($toys, "number") ->
        [one] llega
       *[other] llegan
    } hasta un amigo caído
hint-aim-cover =
    { es-aim-subject } { FORM($toys, "number") ->
        [one] queda
       *[other] quedan
    } más a cubierto
hint-aim-nearer =
    { es-aim-subject } { FORM($toys, "number") ->
        [one] se acerca
       *[other] se acercan
    } al enemigo
hint-aim-farther =
    { es-aim-subject } { FORM($toys, "number") ->
        [one] se aleja
       *[other] se alejan
    } del enemigo
hint-aim-aside =
    { es-aim-subject } { FORM($toys, "number") ->
        [one] sigue
       *[other] siguen
    } casi igual de lejos del enemigo
hint-attack = Elige { es-toy.object } y apunta { es-target.to }.
hint-why-revive = Así puede volver un amigo.
hint-why-compulsory = Las unidades que se tocan tienen que luchar.
hint-why-safe = Puede hacer daño, y no arriesga nada.
hint-why-favoured = Lo normal es que el enemigo pierda más que tú.
hint-why-backed = No llevas ventaja, pero los que se sumen después no arriesgan nada.
hint-why-trade = No llevas ventaja, pero el blanco vale más.
hint-why-bold = No llevas ventaja, pero alguien tiene que dar el primer golpe.
hint-more-attacks =
    { $count ->
        [one] Yo haría a la vez un ataque más.
       *[other] Yo haría a la vez { $count } ataques más.
    }
hint-fire =
    Dispara con { es-toy } { es-target.to }. Si da en el blanco, derriba { $theirs ->
        [one] a uno
       *[other] a { $theirs }
    } de los suyos y { $yours ->
        [0] a ninguno
        [one] a uno
       *[other] a { $yours }
    } de los tuyos.
hint-go-round = Haz que { es-toy } rodee al caído. Le alcanza el movimiento.
hint-roll-trips = Tira los dados. A ninguna de tus figuras le alcanza el movimiento para dar un rodeo.

## "A fair fight?": the computer plays the table out many times

fairness-draws = Empates
fairness-too-few = Son muy pocas partidas para saberlo.
fairness-mostly-draws = La mayoría de las partidas acaban en empate.
fairness-too-close = Con estas partidas, no está claro.
fairness-favours-so-far = Por ahora favorece a { $sides }.
fairness-fair-so-far = Por ahora parece justa.
fairness-favours = No: favorece a { $sides }.
fairness-fair = Sí, es una lucha justa.

## A class guesses how an attack will end

poll-about = { $deed }. { $terms }.
poll-falls =
    { $count ->
        [0] nadie cae
        [one] cae { $count }
       *[other] caen { $count }
    }
poll-range-falls = caen de { $least } a { $most }
poll-no-attack = Solo se puede predecir un ataque que se pueda hacer ahora.
poll-is-over = La votación ha terminado.
poll-no-such-answer = Esa no es una de las respuestas.
poll-is-full = Pueden votar como máximo { $most }.

## Whether the dice are fair

series-faces = Caras de { $count } d{ $sides }
series-hits = Aciertos
histogram-too-few = Son pocas para juzgar: hacen falta { $rolls } tiradas.
histogram-suspicious = Sospechoso: unos dados justos salen así de desiguales menos de una vez de cada cien.
histogram-fair = Parecen justos: unos dados justos salen al menos así de desiguales el { $percent }% de las veces.

## The battle report

report-title = Informe de batalla: { $sides }
report-unfinished = Sin terminar
report-luck = ¿Quién tuvo suerte?
report-luck-hint = Unos dados justos quedan dentro del rango normal unas 19 veces de cada 20.
report-side = Bando
report-counting = Se cuenta
report-dice = Dados
report-rolled = Salió
report-expected = Esperado
report-usual = Rango normal
report-faces = Caras
report-every-roll = Todas las tiradas
report-turn = Turno
report-for = Motivo
report-result = Resultado
report-decimal = { NUMBER($number, minimumFractionDigits: 1, useGrouping: 0) }
report-counts =
    { $face ->
        [0] total de { $dice }
       *[other] aciertos de { $dice } con { $face }+
    }
report-faces-label = Veces que salió cada cara: { $counts }
report-faces-caption =
    d{ $sides }, { $source ->
        [typed] a mano
        [camera] cámara
        [tower] torre
       *[app] app
    }. La línea de rayas es lo esperado. { $verdict }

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

## The Monkey's Rules: whose turn it is

monkey-everyone-rolls = Todos tiran
monkey-round-hint = Empieza el más alto, y tienes tantas acciones como saques.
monkey-roll-round = Tirar para la ronda
monkey-actions-left =
    { $count ->
        [0] { $side }: no quedan acciones
        [one] { $side }: queda una acción
       *[other] { $side }: quedan { $count } acciones
    }
monkey-move-hint = Mueve una figura, o tócala para ver qué puede hacer.
monkey-bring-on-hint = Trae una figura a tu lado de la mesa.
monkey-what-is-it = ¿Y este qué es?
monkey-mark-blast = cayó aquí
monkey-mark-zone = { $side } coloca aquí
monkey-no-measuring = ¡No vale medir antes de una carga!

## The Monkey's Rules: set-up

monkey-reserves = La batalla empieza con la mesa vacía: estos juguetes esperan en reserva, y colocar uno cuesta una acción.
monkey-other-end = { $side }: al otro lado
monkey-long-hand = Las distancias van en manos de { $length }, y eso es mucho para juguetes tan pequeños.
monkey-use-short-hand = Usar una mano de { $length }

## The Monkey's Rules: buttons

monkey-offer-fight = ¡A luchar!
monkey-offer-charge = ¡A la carga!
monkey-offer-shoot = ¡Dispara!
monkey-offer-spell = ¡Hechiza!
monkey-offer-revive = ¡Revive!
monkey-move-closer = Acercarse
monkey-bring-on =
    { $count ->
        [one] Traer { es-toy.object }
       *[other] Traer { $count } juguetes
    }
monkey-stalemate = Nadie alcanza a nadie: empate
monkey-place-here = Colocar aquí
monkey-place-elsewhere = Colocar…
monkey-tap-entrance = Toca por dónde entra.
monkey-ask-spell = ¿Qué hace el hechizo?
monkey-fire = ¡Fuego!
monkey-fire-at-it = ¡Dispárale!
monkey-fire-at = Disparar a…
monkey-tap-aim = Toca adonde quieres apuntar.
monkey-own-scatter = Con nuestros dados cayó en…
monkey-tap-landing = Toca donde cayó.

## The Monkey's Rules: before a roll

monkey-preview-fight = Lucha: { $terms }
monkey-preview-charge = Carga: { $terms }
monkey-preview-shoot = Disparo: { $terms }
monkey-preview-spell = Hechizo: { $terms }
monkey-preview-revive = Revivir: { $terms }
monkey-dice-for = Dados por: { $dice }
monkey-too-few-dice = No puede lograrlo: tiene muy pocos dados
monkey-on-target-with = Da en el blanco con { $face } o más

## Pointing out a toy by voice

es-landmark = { $landmark }
    .to =
        { GENDER($landmark) ->
            [masculine] { FORM($landmark, "to") }
            [feminine] { FORM($landmark, "to") }
           *[other] a { $landmark }
        }
    .of =
        { GENDER($landmark) ->
            [masculine] { FORM($landmark, "of") }
            [feminine] { FORM($landmark, "of") }
           *[other] de { $landmark }
        }
# A description has its article, a .gender, and the forms .to and .of, for "al" and "del".
# This one and the next also have what goes before an ordinal, and the .bare words that follow it.
toy-the = { es-noun.the } { toy-the.rest }
    .gender = { es-noun.gender }
    .to = { es-noun.to } { toy-the.rest }
    .of = { es-noun.of } { toy-the.rest }
    .before =
        { GENDER($noun) ->
            [masculine] el
           *[feminine] la
        }
    .before-to =
        { GENDER($noun) ->
            [masculine] al
           *[feminine] a la
        }
    .before-of =
        { GENDER($noun) ->
            [masculine] del
           *[feminine] de la
        }
    .bare = { es-noun } { toy-the.rest }
    .rest =
        { $lying ->
            [1]
                { GENDER($side) ->
                    [masculine] { es-whose } caíd{ es-noun.ending }
                   *[other] caíd{ es-noun.ending } { es-whose }
                }
           *[0] { es-whose }
        }
toy-mine = mi { toy-mine.bare }
    .gender = { es-noun.gender }
    .to = a { toy-mine }
    .of = de { toy-mine }
    .before = mi
    .before-to = a mi
    .before-of = de mi
    .bare =
        { $lying ->
            [1] { es-noun } caíd{ es-noun.ending }
           *[0] { es-noun }
        }
toy-any =
    { GENDER($noun) ->
        [masculine] uno de los
       *[feminine] una de las
    } { es-noun.plural } { toy-any.rest }
    .gender = { es-noun.gender }
    .to = a { toy-any }
    .of = de { toy-any }
    .rest =
        { $lying ->
            [1]
                { GENDER($side) ->
                    [masculine] { es-whose.plural } caíd{ es-noun.ending }s
                   *[other] caíd{ es-noun.ending }s { es-whose.plural }
                }
           *[0] { es-whose.plural }
        }
# In each of these, .rest is all that follows the toy.
toy-just-moved = { $toy } { toy-just-moved.rest }
    .gender = { GENDER($toy) }
    .to = { FORM($toy, "to") } { toy-just-moved.rest }
    .of = { FORM($toy, "of") } { toy-just-moved.rest }
    .rest = que acabas de mover
toy-nearest = { $toy } { toy-nearest.rest }
    .gender = { GENDER($toy) }
    .to = { FORM($toy, "to") } { toy-nearest.rest }
    .of = { FORM($toy, "of") } { toy-nearest.rest }
    .rest = más cercan{ es-toy.ending } { es-landmark.to }
toy-beside = { $toy } { toy-beside.rest }
    .gender = { GENDER($toy) }
    .to = { FORM($toy, "to") } { toy-beside.rest }
    .of = { FORM($toy, "of") } { toy-beside.rest }
    .rest =
        que está justo { $way ->
            [front] delante
            [back] detrás
            [left] a la izquierda
           *[right] a la derecha
        } { es-landmark.of }
toy-farthest = { $toy } { toy-farthest.rest }
    .gender = { GENDER($toy) }
    .to = { FORM($toy, "to") } { toy-farthest.rest }
    .of = { FORM($toy, "of") } { toy-farthest.rest }
    .rest =
        que está más { $way ->
            [front] adelante
            [back] atrás
            [left] a su izquierda
           *[right] a su derecha
        }
toy-corner = { $toy } { toy-corner.rest }
    .gender = { GENDER($toy) }
    .to = { FORM($toy, "to") } { toy-corner.rest }
    .of = { FORM($toy, "of") } { toy-corner.rest }
    .rest =
        que está { $corner ->
            [front-left] delante y a su izquierda
            [front-right] delante y a su derecha
            [back-left] atrás y a su izquierda
           *[back-right] atrás y a su derecha
        }
# The ordinal goes before the noun: "el segundo arquero rojo desde su izquierda".
toy-counted = { FORM($toy, "before") } { toy-counted.rest }
    .gender = { GENDER($toy) }
    .to = { FORM($toy, "before-to") } { toy-counted.rest }
    .of = { FORM($toy, "before-of") } { toy-counted.rest }
    .rest =
        { GENDER($toy) ->
            [masculine] { $place }
           *[feminine] { FORM($place, "feminine") }
        } { FORM($toy, "bare") } desde { $way ->
            [front] el frente
            [back] atrás
            [left] su izquierda
           *[right] su derecha
        }
toy-in-row = { FORM($toy, "before") } { toy-in-row.rest }
    .gender = { GENDER($toy) }
    .to = { FORM($toy, "before-to") } { toy-in-row.rest }
    .of = { FORM($toy, "before-of") } { toy-in-row.rest }
    .rest = { toy-counted.rest } en la { FORM($row, "feminine") } fila de { es-noun.plural }
toy-among-farthest = { $toy } { toy-among-farthest.rest }
    .gender = { GENDER($toy) }
    .to = { FORM($toy, "to") } { toy-among-farthest.rest }
    .of = { FORM($toy, "of") } { toy-among-farthest.rest }
    .rest =
        entre { GENDER($toy) ->
            [masculine] los
           *[feminine] las
        } { $count } que están más { $end ->
            [front] adelante
            [back] atrás
            [left] a su izquierda
           *[right] a su derecha
        }
toy-among-nearest = { $toy } { toy-among-nearest.rest }
    .gender = { GENDER($toy) }
    .to = { FORM($toy, "to") } { toy-among-nearest.rest }
    .of = { FORM($toy, "of") } { toy-among-nearest.rest }
    .rest =
        entre { GENDER($toy) ->
            [masculine] los { $count } más cercanos
           *[feminine] las { $count } más cercanas
        } { es-landmark.to }
toy-and-file =
    { $toy } y { $count ->
        [one] el juguete que tiene detrás
       *[other] los { $count } juguetes que tiene detrás
    }
    .gender = { GENDER($toy) }
toy-marked = { $toy } { toy-marked.rest }
    .gender = { GENDER($toy) }
    .to = { FORM($toy, "to") } { toy-marked.rest }
    .of = { FORM($toy, "of") } { toy-marked.rest }
    .rest = que está marcad{ es-toy.ending } en la pantalla
toy-place =
    { $place ->
        [1] primer
        [2] segundo
        [3] tercer
        [4] cuarto
        [5] quinto
        [6] sexto
        [7] séptimo
        [8] octavo
        [9] noveno
        [10] décimo
        [11] undécimo
        [12] duodécimo
        [13] decimotercer
        [14] decimocuarto
        [15] decimoquinto
        [16] decimosexto
        [17] decimoséptimo
        [18] decimoctavo
        [19] decimonoveno
        [20] vigésimo
       *[other] { $place }.º
    }
    .feminine =
        { $place ->
            [1] primera
            [2] segunda
            [3] tercera
            [4] cuarta
            [5] quinta
            [6] sexta
            [7] séptima
            [8] octava
            [9] novena
            [10] décima
            [11] undécima
            [12] duodécima
            [13] decimotercera
            [14] decimocuarta
            [15] decimoquinta
            [16] decimosexta
            [17] decimoséptima
            [18] decimoctava
            [19] decimonovena
            [20] vigésima
           *[other] { $place }.ª
        }
landmark-hill =
    { $count ->
        [one] la colina
       *[other] una colina
    }
    .gender = feminine
    .to =
        { $count ->
            [one] a la colina
           *[other] a una colina
        }
landmark-fort =
    { $count ->
        [one] el fuerte
       *[other] un fuerte
    }
    .gender = masculine
    .to =
        { $count ->
            [one] al fuerte
           *[other] a un fuerte
        }
landmark-obstacle =
    { $count ->
        [one] el obstáculo
       *[other] un obstáculo
    }
    .gender = masculine
    .to =
        { $count ->
            [one] al obstáculo
           *[other] a un obstáculo
        }
landmark-wood =
    { $count ->
        [one] el bosque
       *[other] un bosque
    }
    .gender = masculine
    .to =
        { $count ->
            [one] al bosque
           *[other] a un bosque
        }
landmark-objective =
    { $count ->
        [one] el objetivo
       *[other] un objetivo
    }
    .gender = masculine
    .to =
        { $count ->
            [one] al objetivo
           *[other] a un objetivo
        }

## Saying where a toy is to go

way-towards = { $length } hacia { $landmark }
way-leg =
    { $length } hacia { $way ->
        [front] adelante
        [back] atrás
        [left] su izquierda
       *[right] su derecha
    }
way-a-touch = un poquito, hasta su silueta en la pantalla
way-from = Desde { $landmark }, ve { $way }.
way-shown = La pantalla muestra dónde.
way-to-ring =
    { $count ->
        [one] El círculo está a { $way }.
       *[other] Empieza por { es-toy }: { $way }.
    }
way-near = Está a { $length } { es-landmark.of }.
way-clear = Está lejos de los juguetes.

## Spoken tasks

# A name needs "a" and a list does not. Neither has a gender to tell them apart by, so both follow a colon.
say-tip =
    { $leave ->
        [1]
            { GENDER($toys) ->
                [masculine] Retira { $toys }.
                [feminine] Retira { $toys }.
               *[other] Hay que retirar: { $toys }.
            }
       *[0]
            { GENDER($toys) ->
                [masculine] Tumba { $toys }.
                [feminine] Tumba { $toys }.
               *[other] Hay que tumbar: { $toys }.
            }
    }
say-then-more = Después, { $count } más.
say-wrong-toy =
    Ese juguete no es. Levanta { es-toy.object }. Luego { $leave ->
        [1] retira
       *[0] tumba
    } { GENDER($meant) ->
        [masculine] { $meant }
        [feminine] { $meant }
       *[other] a { $meant }
    }.
say-move =
    { $count ->
        [one] Mueve { es-toy.object }: { $way }.
       *[other] Mueve toda la unidad { es-toy.of }: { $way }.
    }
say-request =
    { $count ->
        [one] Por favor, mueve { es-toy.object }: { $way }.
       *[other] Por favor, mueve toda la unidad { es-toy.of }: { $way }.
    }
say-stand-back =
    { $moves ->
        [1]
            Levanta { es-toy.object }, y { GENDER($toy) ->
                [masculine] muévelo
                [feminine] muévela
               *[other] mueve ese juguete
            } { $way }.
       *[0] Levanta { es-toy.object }.
    }
say-put-on = Pon en la mesa { es-toy.object }. { $place }

## Spoken warnings and questions

say-far = { es-toy.capital } se ha movido { $detail }.
say-which = Ha sido { es-toy }.
say-take-back = Para arreglarlo, mueve { es-toy.object }: { $way }.
say-many-far = { $count } juguetes han ido demasiado lejos.
say-lying = Levanta { es-toy.object }. Sigue en juego.
say-off-table = { es-toy.capital } está fuera de la mesa. ¿Va a volver?
say-unsure = ¿Se ha caído { es-toy }? La cámara no lo sabe.
say-new = Hay algo nuevo en la mesa. { $detail }
say-raised =
    { $count ->
        [one] { es-toy.capital } está sobre algo elevado. ¿Es una colina?
       *[other] Hay { $count } figuras sobre algo elevado, y una es { es-toy }. ¿Es una colina?
    }
say-ground-gone = La cámara no ve el terreno elevado que había debajo { es-toy.of }. ¿Se ha movido o se ha quitado?
say-placeless = La cámara no sabe bien dónde está { es-toy }. En la pantalla, arrastra su círculo a su lugar.
say-hidden = { es-toy.capital } no está a la vista; quizá está detrás del decorado. En la pantalla, arrastra su círculo a su lugar.
say-charge =
    { $count ->
        [one] { es-toy.capital } ha ido un poco lejos. ¿Es una carga?
       *[other] La unidad { es-toy.of } ha ido un poco lejos. ¿Es una carga?
    }
say-undescribed = { es-toy.capital } acaba de llegar. ¿Qué es?
say-missing = Los juguetes no están como quedaron en la partida. La pantalla muestra dónde va cada uno.
say-one-missing = Hay un juguete fuera de su lugar. { $detail }

## Word that something has been put right

mended-far = Así está mejor.
mended-lying = { es-toy.capital } vuelve a estar de pie.
mended-off-table = { es-toy.capital } vuelve a estar en la mesa.
mended-place =
    { $mine ->
        [1] Gracias.
       *[0] Ese es su lugar.
    }

## Spoken dice and results

say-dice = { $order }: { $needs }.
say-hits-on-one = { $count } han dado al mismo juguete.
say-hits-on-several = { $count } juguetes han recibido más de un golpe.
say-falls =
    { $earlier ->
        [1]
            Con los aciertos anteriores, { $count ->
                [one] cae un juguete.
               *[other] caen { $count } juguetes.
            }
       *[0]
            { $count ->
                [0] Todavía no cae nadie.
                [one] Solo cae un juguete.
               *[other] Solo caen { $count } juguetes.
            }
    }
say-down-already =
    { $count ->
        [one] Uno ya está tumbado.
       *[other] { $count } ya están tumbados.
    }
say-number =
    { $n ->
        [1] uno
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
        [11] once
        [12] doce
        [13] trece
        [14] catorce
        [15] quince
        [16] dieciséis
        [17] diecisiete
        [18] dieciocho
        [19] diecinueve
       *[20] veinte
    }

## Light on the table

light-projector = Proyector
light-title = Luz sobre la mesa
light-open = Abrir la ventana del proyector
light-help = Arrastra la ventana negra al proyector, o a un televisor bajo los juguetes, y haz clic en ella para llenar la pantalla.
light-virtual = Iluminar esta mesa con un proyector
light-practice-only = Solo la mesa de práctica tiene proyector propio.
light-align = Alinear de nuevo
light-state-off = Un proyector puede mostrar aros, movimientos y dados sobre la propia mesa.
light-state-waiting = Se alinea solo cuando la mesa está quieta.
light-state-aligning = Alineándose…
light-state-aligned = Alineado.
light-stopped = La ventana del proyector ha dejado de responder. Vuelve a ponerla a la vista o ciérrala.
light-uncalibrated = El proyector espera a que se calibre la cámara.
light-unseen = La cámara no ve la luz del proyector. Comprueba que su ventana está en el proyector y que apunta a la mesa, o baja la luz de la sala.
light-unreached = El proyector no llega al { $percent } % de la zona de juego. Apúntalo de nuevo o aléjalo.
light-needs = { $face }+

## The computer's go

computer-go = Que juegue { $side }
computer-plays = La máquina juega por { $side }.
computer-moves-first = Primero mueve { $side }.
computer-move-one = Por favor, mueve { es-toy.object } al círculo.
computer-move-several = Por favor, mueve { $toys } a sus círculos.
computer-toys =
    { $count ->
        [one] mi { es-noun }
       *[other] mis { $count } { es-noun.plural }
    }
    .gender = { es-noun.gender }

## Cards about toys that disagree with the game

toys-put-back =
    { $count ->
        [one] Devuelve { es-toy.object } a su silueta.
       *[other] Devuelve estos { $count } juguetes a sus siluetas.
    }
toys-stand-back =
    { $count ->
        [one] Pon de pie { es-toy.object } en su silueta.
       *[other] Pon de pie estos { $count } juguetes en sus siluetas.
    }
toys-tip =
    { $count ->
        [one] Tumba { es-toy.object }.
       *[other] Tumba estos { $count }.
    }
toys-take-off =
    { $count ->
        [one] Retira de la mesa { es-toy.object }.
       *[other] Retira de la mesa estos { $count }.
    }
toys-carry =
    { $count ->
        [one] Llévalo a su silueta.
       *[other] Llévalos a sus siluetas.
    }
toys-done = Listo
toys-count-moves =
    { $count ->
        [one] Contar como movimiento
       *[other] Contar como movimientos
    }
toys-fell-here = cayó aquí
toys-fallen-ghost = { es-noun } caíd{ es-noun.ending }
toys-too-far = { es-toy.capital } ha ido demasiado lejos.
toys-lying =
    { es-toy.capital } no está de pie, pero sigue en juego. { GENDER($toy) ->
        [masculine] ¿Lo levantas?
        [feminine] ¿La levantas?
       *[other] ¿Levantas ese juguete?
    }
toys-is-fine = Está bien
toys-has-fallen = Ha caído
toys-off-table = { es-toy.capital } está fuera de la mesa. ¿Va a volver?
toys-has-left = Ha salido del juego
toys-new =
    { $count ->
        [one] Hay algo nuevo en la mesa.
       *[other] Hay { $count } cosas nuevas en la mesa.
    }
toys-not-figures =
    { $count ->
        [one] No es una figura
       *[other] No son figuras
    }
toys-doubt = { CAPITAL(FORM($first, "the")) } y { FORM($second, "the") } se parecen y se han movido. Si sus círculos están al revés, intercámbialos.
toys-swap = Intercambiarlos
toys-same-mould =
    { $count ->
        [one] Otro juguete se parece { es-noun.to } y ha recibido el mismo papel.
       *[other] Otros { $count } juguetes se parecen { es-noun.to } y han recibido el mismo papel.
    }
toys-mould-right = Está bien
toys-only-that-one = Solo ese
toys-unsure = ¿Se ha caído { es-toy }? La cámara no lo sabe.
toys-is-standing = Está de pie
toys-missing =
    Devuelve cada juguete a su silueta: { $count ->
        [one] falta uno.
       *[other] faltan { $count }.
    }
toys-missing-parts =
    Devuelve cada juguete a su silueta para que conserve su papel: { $count ->
        [one] falta uno.
       *[other] faltan { $count }.
    }
toys-go-on = Seguir con la mesa como está

## Errors: what they share

error-about = { $name }: { $problem }
error-sentence = { $problem }.
error-disk-full = No queda espacio en el dispositivo
error-quota = Se ha superado la cuota de disco
error-not-there = No existe el archivo o la carpeta
error-no-permission = Permiso denegado
error-read-only = El disco es de solo lectura
error-not-in-bundle = el paquete no puede añadir eso; instala desde la carpeta del proyecto, como explica docs/install.md
start-failed = Tabletop Assistant no puede iniciarse.
start-make-room = El disco está lleno. Borra algunos archivos o vacía la papelera, e inícialo otra vez.
start-get-rights = Esa carpeta es de solo lectura o pertenece a otra persona. Pide permiso de escritura a quien administre el equipo.
start-stuck = hay otra copia en marcha, pero no responde; reinicia el equipo
start-no-library = A Windows le falta una biblioteca ({ $library }); instala { $bundle ->
    [1] el Media Feature Pack de Microsoft, que necesitan las ediciones N de Windows
   *[other] Visual C++ Redistributable de Microsoft y, en una edición N, el Media Feature Pack
}
start-no-browser = Tabletop Assistant está en marcha, pero no ha podido abrir un navegador. Abre uno y ve a { $address }
error-number = { NUMBER($value, maximumFractionDigits: 9, useGrouping: 0) }
error-install = en la carpeta del proyecto, ejecuta: { $command }
error-cannot-read = { $name }: no se puede leer ({ $reason })
error-cannot-write = { $name }: no se puede escribir ({ $reason })
error-not-utf8 = { $name }: no es texto UTF-8; guárdalo con la codificación UTF-8
error-toml-at = hay un error en la línea { $line }, columna { $column }
error-toml-at-end = hay un error al final del documento

## Errors: files that the program keeps

file-settings = archivo de ajustes
    .remedy = bórralo para volver a los ajustes habituales
file-profile = perfil de mesa
    .remedy = bórralo y vuelve a calibrar
file-lens = archivo de lente
    .remedy = vuelve a medir la lente con tabletop lens
file-collection = archivo de colección
    .remedy = vuelve a enseñar los juguetes en una colección nueva
file-manifest = manifiesto de modelo
    .remedy = reinstala el modelo o vuelve a exportarlo
file-memory = archivo de memoria de los juguetes
    .remedy = sigue jugando, y los juguetes se aprenderán de nuevo
file-weights = archivo de pesos
    .remedy = reinstala
file-practice = archivo de mesa de práctica
    .remedy = bórralo para colocar los juguetes de nuevo
file-ledger = registro de lo aprendido
    .remedy = sustitúyelo por una copia en buen estado
file-empty = { $name }: está vacío; { FORM($what, "remedy") }
# Every kind of file above is masculine.
file-too-new = { $name }: este { $what } es de una versión más reciente; actualiza el programa para usarlo
file-unparsed = { $name }: { $fault }; corrígelo o { FORM($what, "remedy") }
file-invalid = { $name }: no es un { $what } válido ({ $problem }); corrígelo o { FORM($what, "remedy") }
file-unnamed = el archivo

## Errors: a wrong field in a file or a request

fault-of-field = { $field } { $fault }
fault-of-whole = el contenido { $fault }
fault-missing = falta
fault-extra = no va ahí
fault-form = no tiene el formato correcto
fault-empty = está vacío
fault-cut-short = está incompleto
fault-not-json = no es JSON
fault-not-json-at = no es JSON: hay un error en la línea { $line }
fault-should-be = debe ser { $wanted }
wanted-whole-number = un número entero
wanted-smaller-number = un número más pequeño
wanted-number = un número
wanted-bool = true o false
wanted-text = texto
wanted-list = una lista
wanted-fields = un conjunto de campos con nombre
wanted-bound-greater-than = mayor que { $bound }
wanted-bound-greater-than-equal = como mínimo { $bound }
wanted-bound-less-than = menor que { $bound }
wanted-bound-less-than-equal = como máximo { $bound }
wanted-bound-too-short = una lista de { $bound } o más
wanted-bound-too-long = una lista de { $bound } o menos
wanted-bound-string-too-short = un texto de { $bound } o más caracteres
wanted-bound-string-too-long = un texto de { $bound } caracteres como máximo
wanted-unquoted = { $wanted }, sin comillas
wanted-whole-between = un número entero de { $least } a { $most }
wanted-number-between = un número de { $least } a { $most }
wanted-text-between = un texto de { $least } a { $most } caracteres, entre comillas
wanted-list-between = una lista de { $least } a { $most } elementos
wanted-table = una tabla con { $keys }
wanted-tray = cuatro números de 0 a 1: sus bordes izquierdo, superior, derecho e inferior
error-descriptors = cada lugar debe tener un descriptor
error-homography = la homografía no se puede invertir
error-box = un recuadro se indica con sus bordes izquierdo, superior, derecho e inferior, en píxeles

## Errors: who may do what

refused-not-localhost = Abre esta página como localhost.
refused-no-phones = El portátil no admite teléfonos. Eso se cambia allí, en Compartir.
refused-camera-code = Escanea el código que el portátil muestra en Cámara. Cambia en cada inicio.
refused-guest-code = Escanea el código QR que el portátil muestra en Compartir. Cambia en cada inicio.
refused-not-https = Los jugadores entran por HTTPS. Escanea el código QR que el portátil muestra en Compartir.
refused-laptop-only = Eso solo se puede hacer en el portátil.
refused-viewer = Un espectador no puede cambiar nada.
refused-other-site = Otro sitio web no puede usar este.
refused-content-type = Envía JSON, o un archivo como application/octet-stream.
refused-picture = Un espectador ve el plano, pero no la imagen.
refused-too-large = Es demasiado grande: el límite es de { $mb } MB.
refused-not-found = No hay nada en esta dirección.
refused-request = No se puede responder a esa solicitud.
refused-server-fault = Algo ha fallado; los detalles están en la terminal o en tabletop.log.
refused-malformed = La solicitud está mal formada ({ $problem }).
refused-no-codes = Primero elige «Admitir teléfonos» en Compartir.
refused-no-venue = Eso solo se puede cambiar si la página se sirve con el comando tabletop.

## Errors: playing

error-stale = La partida ya había avanzado, así que ese toque no ha contado.
error-roll-waiting = Hay una tirada pendiente: anota sus dados o deshazla.
error-not-done = No se ha hecho, porque { $problem }.
notice-partly-done = Se ha hecho en esta partida, pero { $problem }.
error-only-calibrating = Las coordenadas de la mesa solo se cambian al calibrar.
error-too-late-to-correct = Esa tirada ya no se puede corregir.
error-too-many-rolls = Una acción puede tener como máximo { $most } tiradas.
error-nothing-to-undo = No hay nada que deshacer.
error-nothing-to-redo = No hay nada que rehacer.
error-no-roll = No hay ninguna tirada pendiente.
error-not-correctable = Solo se pueden corregir los dados reales de la última tirada.
error-faces =
    Esta tirada es de { $roll }: indica { $number ->
        [one] un número
       *[other] { $number } números
    } del 1 al { $sides }.
error-total = El total de { $roll } debe estar entre { $least } y { NUMBER($most, useGrouping: 0) }.
error-hits = El número de aciertos de { $roll } debe estar entre { $least } y { NUMBER($most, useGrouping: 0) }.
error-not-computers-go = No le toca a la máquina.
error-ragged = Ese contorno es demasiado irregular: puede tener como máximo { $most } esquinas. Haz un trazo más sencillo, o divídelo en varias piezas.
error-no-tactics = «Solo medir» no tiene reglas con las que pueda jugar la máquina.
error-trial-armies = Hacen falta dos ejércitos en la mesa, en una partida sin terminar.
error-trial-size = Puede probar una lucha de { $most } figuras como máximo, y esta tiene { $figures }.
error-flattened = Esa calibración reduce la mesa a una línea.
error-no-figures = Primero pon algunas figuras en la mesa.
error-no-colours = Algunas figuras se añadieron a mano y no tienen color; reparte los bandos por lado de la mesa.
error-unknown-action = Eso no se puede hacer en este juego.
error-malformed-action = Esa acción está mal formada ({ $problem }).
error-action-number = Esa acción contiene un número fuera de rango.
error-action-text = Esa acción contiene texto dañado.
error-negative-base = Una base no puede tener un tamaño negativo.
error-camera-only = Solo la cámara puede decir lo que ve.
error-draw-round = Dibuja todo su contorno de un solo trazo.
error-nothing-raised = La cámara no ve nada elevado ahí. Dibuja su contorno de un solo trazo.
error-type-height = sin cámara, hay que escribir la altura

## Errors: saved games

save-in-play = Esa partida se está jugando. Primero empieza o continúa otra.
save-left-alone = { $problem }. Se ha dejado como está y ha empezado una partida nueva.
save-folder-unusable = { $name }: aquí no se pueden guardar partidas ({ $reason })
save-folder-in-use = { $name }: otra copia del programa usa la carpeta; pulsa Salir en su página o indica otro --data-dir
save-unknown = No hay ninguna partida guardada con ese nombre.
save-needs-room = Hace falta espacio para convertir { $name }, pero { $problem }
error-cannot-delete = { $name }: no se puede borrar ({ $reason })
save-unopened = { $name }: no se puede abrir la partida guardada ({ $reason })
save-damaged = { $name }: la partida guardada está dañada ({ $reason })
save-unwritten = no se puede guardar la partida ({ $reason })
save-disk-unwritable = el disco está lleno o no se puede escribir en él
save-disk-full = la base de datos o el disco están llenos
save-not-ours = { $name }: no es una partida guardada
save-too-new = { $name }: se guardó con una versión más reciente; actualiza el programa para abrir esa partida
save-download-unwritten = Ahora no se puede escribir ({ $reason }).
notice-rules-edited = Esta partida usa las reglas tal como se han editado.
notice-file-gone = El archivo de este juego ya no está, así que la partida usa las mismas reglas que la anterior.
save-damaged-at = la partida guardada está dañada en la entrada { $entry } ({ $problem })
entry-missing = falta
entry-cannot-wait = solo la acción de un jugador puede esperar dados
entry-no-action = una entrada no tiene acción
entry-no-roll = sus dados no pertenecen a ninguna tirada
entry-dice-misfit = los dados guardados no encajan con una tirada de { $roll }
entry-malformed-dice = sus dados están mal formados ({ $problem })
entry-unread-dice = no se pueden leer sus dados
entry-unread-action = no se puede leer su acción
entry-unread = no se puede leer
entry-not-waiting = no hay ninguna tirada pendiente
entry-too-new = es de una versión más reciente; actualiza el programa para usarla
entry-takes-back = solo una entrada de dados puede anular una tirada
export-too-long = Esta partida es demasiado larga para exportarla: el límite es de { $entries } entradas y { $mb } MB. Para llevarla a otro equipo, copia { $name }.sqlite de la carpeta de partidas guardadas.
import-empty = está vacío; vuelve a exportar la partida e importa ese archivo
import-damaged = { $name }: está incompleto o dañado, o no es JSON; vuelve a exportar la partida e importa ese archivo
import-unstored = { $name }: no se puede guardar ({ $reason })
import-too-long = tiene más de { $most } entradas, que es el límite
import-entry-too-large = la entrada { $entry } es demasiado grande para ser de este programa
import-too-new = esta partida exportada es de una versión más reciente; actualiza el programa para usarla
import-invalid = no es una partida exportada válida: necesita una versión, un juego y entradas, como las que escribe Exportar
import-unplayable = la entrada { $entry } no se puede jugar ({ $problem })

## Errors: house rules. Keys and values of the file are in English in any language.

rules-file-unknown-rule = { $key } no es una regla de la casa; las opciones son { $choices }
rules-file-twice = { $key } aparece dos veces
rules-file-wrong-value = { $key } no puede ser { $value }; se admite: { $allowed }
rules-file-unparsed = { $name }: { $problem }; cada línea debe ser como ties = "reroll" o hand = 6.5, con comillas rectas
rules-file-version = { $name }: este programa no lee la versión { $version }; se admite: { $allowed }
rules-file-unknown-section = { $name }: { $key } no es la sección de ningún juego; cada regla va en una de estas: { $sections }
rules-file-in-section = { $name }: en [{ $key }], { $problem }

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

## Errors: game files. Keys and values of the file are in English in any language.

game-file-in-save = su archivo de juego
game-file-unparsed = { $problem }; una línea debe ser como name = "Arquero" o move = 6, con comillas rectas
game-file-too-new = la versión { $version } es más reciente que este programa; actualízalo para usarla
game-file-key-twice = { $key } aparece dos veces
game-file-numbered = { $key } número { $number }
game-file-unknown-key = { $where } no es una clave; se admite: { $allowed }
game-file-wrong = { $problem }; se admite: { $allowed }
game-file-cannot-be = no puede ser { $value }
game-file-cannot-be-many =
    no puede tener { $count ->
        [one] un elemento
       *[other] { $count } elementos
    }
game-file-phase-twice = turn, phases tiene "{ $phase }" dos veces; se admite: "move", "shoot" y "fight", una vez cada una
game-file-no-victory = victory no tiene ninguna forma de ganar; se admite: last_standing = true, points o turns
game-file-no-figures = troops, count es 0 en todas; se admite: al menos una figura
game-file-rolled-one-way = { $where } se tira de una sola forma; se admite: needs, con o sin bands, o bien opposed = true
game-file-needs = { $where }, needs no puede ser { $needs }; se admite: de 2 a { $sides }, su valor de sides
game-file-band = { $where }, bands tiene un range demasiado largo; se admite: menos que su range de { $range }
game-file-kind = { $where }, kind no puede ser "{ $kind }"; se admite: uno que esté en turn, phases
game-file-undeleted = No se puede borrar ({ $reason }).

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

## Errors: the editor of games

design-blank-title = Mi juego
design-blank-troop = Soldado
design-blank-attack = Espada
design-in-troop = { $troop }: { $mistake }
design-in-attack = { $troop }, { $attack }: { $mistake }
design-unnamed-attack = ataque { $number }
design-fill-in = Completa «{ $field }».
design-whole-number = «{ $field }» debe ser un número entero de { $least } a { $most }.
design-number = «{ $field }» debe ser un número de { $least } a { $most }.
design-too-long = «{ $field }» puede tener como máximo { $most } letras.
design-no-troops = Un juego necesita al menos un tipo de tropa.
design-too-many = Puede haber { $most } como máximo.
design-unreadable = El editor no puede guardar esto. Descarta tus cambios y empieza de nuevo.
design-troop-twice = Otra tropa tiene este nombre. Dale a cada una el suyo.
design-attack-twice = Otro de sus ataques tiene este nombre. Dale a cada uno el suyo.
design-phase-twice = Un turno solo puede tener cada fase una vez.
design-no-victory = Nadie puede ganar este juego. Elige al menos una forma de ganar.
design-no-figures = El ejército típico no tiene figuras. Dale al menos a una tropa un número mayor que 0.
design-opposed = Un ataque que se tira contra los dados del enemigo no necesita ningún número.
design-needs = Un d{ $sides } nunca saca { $needs }. Elige un número de 2 a { $sides }.
design-band = «{ $field }» debe ser menor que el alcance del ataque, que es { $range }.
design-no-phase = El turno no tiene ninguna fase para este tipo de ataque. Cambia su tipo o las fases.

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

## Errors: scenario files

scenario-file-needs = { $where } no significa nada en este escenario; se permite: solo en un escenario con { $key }
scenario-file-an-end = turns o points, para que un escenario con objetivos tenga final
scenario-file-an-outline = esquinas que rodeen una parte de la mesa
scenario-file-armies = como mucho un ejército por cada uno de los [[sides]]
scenario-file-arrival-turn = cada turno una vez, y ninguno después del último de turns
scenario-file-a-span = dos números, el menor primero
scenario-file-waiting = { $where } suman una parte de { $share }; se permite: como mucho { $most }
scenario-file-army-size = { $where } tiene { $count } figuras; se permite: como mucho { $most }
scenario-save-no-armies = Pon primero dos ejércitos en la mesa.
scenario-save-terrain = Un escenario puede tener como mucho { $most } piezas de terreno. Quita primero algunas.
scenario-save-title = Ponle al escenario un nombre de { $most } letras como mucho.

## Errors: cameras

source-unnamed = La cámara
source-photos = Fotos de un teléfono
source-practice = Mesa de práctica
source-browser = Navegador: { $label }
source-phone = Teléfono: { $label }
source-numbered = cámara { $index }
source-stream = Transmisión { $digits }
source-stream-at = Transmisión { $digits } en { $host }
source-practice-only = Esta es la mesa de práctica. Cambia a una de verdad en Cámara, en el portátil.
source-photo = la foto
source-frame = el fotograma
source-replaced = Ahora la mesa usa otra cámara.
source-no-picture-yet = Todavía no hay imagen.
source-retrying = { $problem }. Sigue jugando a mano; se está intentando de nuevo.
source-failed = Ha fallado la lectura de la cámara; los detalles están en la terminal o en tabletop.log
source-stalled = La cámara ha dejado de enviar imágenes
source-frozen = La imagen se ha congelado: la cámara envía siempre la misma
source-stopped = { $name } ha dejado de enviar imágenes
source-slow = La cámara solo da { NUMBER($fps, minimumFractionDigits: 1, maximumFractionDigits: 1, useGrouping: 0) } imágenes por segundo. { $advice }
source-slow-webcam = Pon más luz o prueba otro puerto USB.
source-slow-stream = Sube los fotogramas por segundo de la transmisión, o acerca la cámara al wifi.
source-slow-browser = Cierra otros programas, o acerca el teléfono al wifi.
source-slow-format = Envía { $format } aunque se pidió MJPG; prueba un puerto USB 3, sin concentrador.
source-phone-silent = No llegan imágenes del teléfono. Desbloquéalo y deja abierta su página de cámara, o vuelve a escanear el código que hay en Cámara.
source-browser-silent = No llegan imágenes del navegador. Deja esta página abierta en el portátil y permítele usar la cámara.
source-macos = macOS no ha dado permiso para la cámara; dáselo a tu terminal en Ajustes del Sistema, en Privacidad y seguridad, Cámara
error-unplugged = { $name } está sin conectar
source-no-driver = no se puede abrir la cámara { $index }: este OpenCV no tiene controlador para cámaras web
source-busy = la cámara { $index } ({ $name }) está ocupada o bloqueada; cierra los programas que la usen, permite el acceso a la cámara o úsala a través del navegador, desde Cámara en la página
source-absent = la cámara { $index } está sin conectar, o la usa otro programa
source-not-video = { $name }: no es un video que se pueda reproducir, o está incompleto
source-cut-off = { $name }: se corta a los { NUMBER($time, minimumFractionDigits: 1, maximumFractionDigits: 1, useGrouping: 0) } s de { NUMBER($length, minimumFractionDigits: 1, maximumFractionDigits: 1, useGrouping: 0) }
source-damaged-frame = { $name }: se ha omitido un fotograma dañado a los { NUMBER($time, minimumFractionDigits: 1, maximumFractionDigits: 1, useGrouping: 0) } s, y se omitirán los demás que haya
source-scheme = { $name }: la dirección de una transmisión debe empezar por uno de estos prefijos: { $schemes }
source-no-video = { $name }: no llega video de esta dirección; revísala y comprueba que la cámara está encendida
source-no-ffmpeg = { $name }: este OpenCV no tiene FFmpeg, así que no lee videos ni transmisiones; { $advice }
picture-missing = { $name }: no existe ese archivo
picture-too-large = { $name }: es demasiado grande, con { $width } x { $height } píxeles; el límite es de { $megapixels } megapíxeles
picture-empty = { $name }: el archivo está vacío
picture-damaged = { $name }: la imagen está incompleta o dañada
picture-unknown = { $name }: no es una imagen (JPEG, PNG, WebP, HEIC, TIFF, BMP o GIF)
picture-none-in-folder = { $name }: la carpeta no contiene imágenes
picture-compressed = La imagen está tan comprimida que algunos juguetes pueden no verse o darse por caídos. Sube la tasa de bits de la transmisión, o acerca la cámara al wifi.
picture-dark = La imagen está oscura. Enciende una lámpara o abre las cortinas.
picture-blurred = La imagen está borrosa. Enfoca la cámara en la mesa y limpia su lente.
picture-small-figures = Las figuras solo miden { $pixels } píxeles de ancho y necesitan unos 30. Acerca la cámara, o usa una zona de juego más pequeña o juguetes más grandes.
live-unsaved = El disco está lleno o no se puede escribir en él, así que no se puede recordar la nueva posición de la cámara.
live-not-ready = Primero elige una cámara y calíbrala.
live-tap-unanswered = La cámara no ha podido mirar ahí. Vuelve a intentarlo.
live-tap-covered = Hay algo que tapa ese lugar. Aparta la mano y toca otra vez.
live-uncalibrated = Primero calibra la cámara.
live-camera-in-use = Hay una cámara en uso. Para enviar fotos, primero elige «Jugar sin cámara» en el portátil.
live-failed = Ha fallado la lectura de la mesa; los detalles están en la terminal o en tabletop.log. Sigue jugando a mano.
live-no-picture = No hay imagen; primero elige una cámara.
live-moved = Parece que la cámara se ha movido, así que se ha dejado de medir. No hay nada a la vista que indique dónde está ahora la mesa. Devuelve la cámara a su lugar, deja que vea tres marcadores o vuelve a calibrar.
live-unchecked = No hay nada a la vista que indique que la cámara sigue donde estaba, así que no se está midiendo. Deja que vea tres marcadores o vuelve a calibrar.
live-resized = La imagen ha cambiado de tamaño, así que se ha dejado de medir. Deja que la cámara vea tres marcadores o vuelve a calibrar.
live-unremembered = El disco está lleno o no se puede escribir en él, así que no se pueden recordar los juguetes.
tracking-hidden = oculto
tracking-chance = { $percent }%
tracking-chance-fallen = { $percent }%, caído { $fallen }%

## Errors: calibrating

fit-marker-size = el lado del cuadrado negro de un marcador debe medir de { $least } a { NUMBER($most, useGrouping: 0) } mm
fit-markers-missing = marcadores encontrados: { $found } de 4 (sin encontrar: { $missing }); pon los cuatro bien planos, sin tapar y totalmente a la vista
fit-taped-length = la cinta marca { $taped } mm, pero con marcadores de { $marker } mm salen unos { $expected }; mide de la esquina superior izquierda del marcador 0 a la del marcador 2
fit-not-flat = los marcadores no encajan en una mesa plana; ponlos bien planos e imprímelos todos del mismo tamaño
fit-area-size = cada lado de la zona de juego debe medir de 10 cm a 10 m
fit-area-corners = toca las cuatro esquinas de la zona de juego una tras otra, dando la vuelta
fit-rectangle-corners = toca las cuatro esquinas del rectángulo una tras otra, dando la vuelta
fit-rectangle-size = cada lado del rectángulo debe medir de 10 cm a 10 m
fit-too-flat = la cámara ve estas esquinas demasiado a ras; apúntala hacia abajo, al centro de la mesa
fit-height-range = la altura debe ser mayor que 0 y, con esta cámara, de { $most } mm como máximo
fit-top-corners = la cima necesita tres esquinas o más, y debe verse en la imagen
fit-top-small = esa cima es demasiado pequeña para subirse a ella
fit-straight-down = la cámara mira en vertical, así que no distingue alturas; primero indica a qué altura está
fit-nothing-on-top = encima no hay nada con que medir; pon arriba un marcador o una hoja de papel, sin arrugas
fit-too-rough = esta calibración es demasiado imprecisa para calcular esa altura; escríbela
fit-not-raised = eso no parece más alto que la mesa; si lo es, escribe su altura
fit-profile-size = la imagen es de { $width } x { $height }, pero el perfil se hizo para { $madeWidth } x { $madeHeight }; vuelve a calibrar
fit-marker-twice = el marcador { $marker } aparece dos veces en la imagen; quita uno
fit-lens-size = la imagen es de { $width } x { $height }, pero la lente se midió a { $lensWidth } x { $lensHeight }
fit-no-sheet = ahí no se ve ninguna hoja de papel; ponla bien plana sobre algo más oscuro, con los cuatro bordes a la vista
fit-sheet-shape =
    esa no es la forma del papel { $paper ->
        [Letter] carta
       *[other] { $paper }
    }; comprueba su tamaño y que esté bien plano
fit-camera-height = una cámara a { $cm } cm ({ $inches } pulg.) de altura no vería esta imagen; mide en vertical desde su lente hasta la mesa

## The printed markers. Use only Latin-1 letters and plain quotation marks, or the sheet is printed in English.

sheet-heading =
    Marcador { $marker }: { $marker ->
        [0] primera
        [1] segunda
        [2] tercera
       *[3] cuarta
    } esquina, en sentido horario
sheet-advice = Imprime a tamaño real (100%). Ponlo bien plano en una esquina de la zona de juego, en cualquier ángulo. Puedes cortar por la línea gris. El cuadrado negro debe medir { $mm } mm: si la regla de abajo no coincide con una real, mide el cuadrado y escribe esa medida.
sheet-five-inches = 5 pulgadas

## Errors: clips

clip-unwritable = { $name }: no se puede escribir
clip-ended-camera = La grabación terminó porque cambió la cámara.
clip-ended-pictures = La grabación terminó porque dejaron de llegar imágenes.
clip-ended-disk = La grabación terminó porque el disco está casi lleno.
clip-ended-unwritten = La grabación terminó porque no se pudo escribir.
clip-ended-limit = La grabación terminó porque llegó a su límite.
clip-lost = Se ha perdido el clip: el disco está lleno o no se puede escribir en él.
clip-end-lost = Se ha perdido el final del clip: el disco está lleno o no se puede escribir en él.
clip-unknown = Ese clip no existe.
clip-no-picture = No hay imagen en vivo que grabar; primero elige una cámara.
clip-no-room = El disco está casi lleno: un clip necesita más de { $mb } MB libres.

## Errors: models

model-checksum = { $name }: su suma de verificación no coincide con { $manifest }; reinstálalo o vuelve a exportarlo
model-classes = { $name }: las clases deben ser standing y fallen, pero son { $classes }
model-classes-unrecorded = desconocidas
model-does-not-run = { $name }: el modelo no funciona con una imagen en color de números de 32 bits
model-not-pose = { $name }: debe ser un modelo de pose con dos puntos clave, base y top
model-unread = { $name }: no se puede leer el modelo ({ $reason })
model-damaged = { $name }: no es un modelo ONNX, o está dañado
model-other-classes = { $name }: sus clases no son las de su manifiesto
download-damaged = { $name }: está dañado; vuelve a descargarlo con: tabletop fetch
download-checksum = { $name }: no es el { $file } de { $repository }, o le falta una parte; su suma de verificación es incorrecta
download-name = la descarga
download-failed = No se ha podido descargar { $repository } de huggingface.co. { $remedy }, o descarga su { $file } en otro equipo e indica la carpeta que lo contiene
download-offline = Está definida HF_HUB_OFFLINE o TRANSFORMERS_OFFLINE: elimina esa variable
download-check-connection = Revisa la conexión
download-stopped = Se ha detenido la descarga
download-not-set-up = No se ha podido preparar; los detalles están en la terminal o en tabletop.log.

## Errors: teaching toys

teaching-no-camera = Para enseñar hace falta una cámara fija. Elige una en Cámara.
teaching-uncalibrated = Primero calibra la cámara, en Cámara, para que solo se guarde la zona de juego.
teaching-hand = Parece que hay una mano a la vista. Apártala, espera un momento y vuelve a intentarlo.
teaching-game-under-way = Hay una partida en curso. Primero empieza una nueva; esta se queda en Juegos.
teaching-first-empty = Primero toma la foto de la mesa vacía.
teaching-first-standing = Primero toma la foto de los juguetes de pie.
teaching-unfinished = Primero termina las tres fotos.
teaching-no-lesson = Primero toma las tres fotos.
teaching-failed = Ha fallado el aprendizaje; los detalles están en la terminal o en tabletop.log.
teaching-learning = Aprendiendo los juguetes…
teaching-no-new-toys = No se ha puesto ningún juguete desde que se mostró la mesa vacía.
teaching-not-tipped = Los juguetes no están tumbados.
teaching-no-toys = No hay juguetes en la mesa.
teaching-other-size = La foto no es del tamaño de la de la mesa vacía; usa la misma cámara para las tres.
teaching-all-changed = Ha cambiado toda la imagen. No muevas la cámara ni la luz, y empieza de nuevo.
teaching-no-proof = Aún no se ha mostrado ningún juguete.
tap-off-table = Eso está fuera de la mesa. Toca un juguete dentro del contorno de rayas.
tap-too-late = Los toques son para la preparación. Primero empieza una partida nueva; esta se queda en Juegos.
tap-unstored = Ese toque no se ha podido guardar, así que se olvida. { $problem }
tap-unknown = Ese toque no existe.
collection-first = Mis juguetes
collection-first-numbered = Mis juguetes { $number }
collection-box-misfit = { $name }: su recuadro en { $index } no le corresponde
collection-bad-name = Dale a la colección un nombre de 1 a { $most } caracteres normales.
collection-folder-taken = { $name }: ya existe; elige otra carpeta
collection-only-taps = { $name } solo tiene toques, y para esto hacen falta las tres fotos. Tómalas desde Juguetes, en la página.
collection-sizes = { $name }: sus tres fotos no son del mismo tamaño
collection-unknown = No hay ninguna colección en { $name }.
collection-name-taken = Ya hay una colección llamada { $name }. Elige otro nombre.
collection-damaged =
    { $problem }. { $others ->
        [0] Se omite ese archivo.
        [one] Se omiten ese archivo y otro más.
       *[other] Se omiten ese archivo y otros { $others }.
    } El resto está en uso.
collection-teach-again = Vuelve a tomar las tres fotos.
tuning-not-installed = Para afinar hace falta el extra train; { $advice }
tuning-begun = Afinando…
tuning-busy = Se está afinando el modelo; vuelve a intentarlo cuando termine.
tuning-progress = Afinando: { $percent }%
tuning-too-few = Para afinar hacen falta { $least } juguetes o más, para poder apartar algunos.
tuning-failed = No se ha podido afinar. { $details }
tuning-kept = Se conserva el modelo afinado.
tuning-not-kept = No se conserva el modelo afinado.
tuning-mistakes =
    Con los juguetes apartados cometió { $after ->
        [one] un error
       *[other] { $after } errores
    }, frente a { $before } antes.
tuning-forgot = Ha empeorado con otros juguetes.

## Errors: the dice tray, the tower and the lights

tower-moving = Se abre la compuerta…
tower-empty = La torre estaba vacía. Pon los dados y vuelve a soltarlos.
tower-jam = Hay un dado atascado en la torre. Sácalo o tira a mano.
tower-blocked = Algo corta el haz de luz de la torre, así que la compuerta no se ha abierto. Quítalo y vuelve a soltar los dados.
tower-unknown = La torre ha dejado de responder, y no se sabe si soltó los dados. Si no cayó ninguno, vuelve a soltarlos.
tower-unsent = La torre no responde y no ha soltado los dados. Tira a mano.
tower-none = No hay torre de dados.
tower-roll-waiting = Se están esperando unos dados. Termina esa tirada y luego prueba la torre.
tower-no-angles = No hay ninguna torre conectada a la que se le puedan ajustar los ángulos.
tower-worked = La compuerta se ha abierto y cerrado.
tower-dropped = La compuerta se ha abierto y cerrado, y han caído dados.
tray-too-small = Los dados se ven demasiado pequeños para leerlos. Acerca la cámara, o pon otra solo para la bandeja.
tray-unused = Sin usar, porque cambió la tirada: { $faces }.
tray-throw-gone = Esa tirada ya está resuelta.
tray-face = Un d{ $sides } marca de 1 a { $sides }.
tray-unsettled = Primero indica qué marca cada dado, y descarta los que sobren.
tray-failed = Ha fallado la lectura de los dados; los detalles están en la terminal o en tabletop.log. Toca lo que ha salido.
device-tower = Torre de dados
device-strip = Tira de luces LED
tray-none = No hay bandeja.
device-gate = una compuerta
device-beam = un sensor de paso
device-leds = { NUMBER($count, useGrouping: 0) } LED
device-button = un botón
device-looking = buscándola
device-starting = esperando a que arranque
device-stopped = detenida
device-unplugged = se ha desconectado { $name }
device-silent = { $name } no responde; ¿tiene cargado el programa de firmware/?
device-protocol = { $name } usa el protocolo { $version }; carga el programa de firmware/
device-no-board = no hay ninguna placa conectada
device-forbidden = no tienes permiso para abrir { $name } (en Linux, únete al grupo dialout)
device-in-use = { $name } está en uso, o no es un puerto serie
device-stalled = { $name } ha dejado de aceptar datos; desenchúfalo y vuelve a enchufarlo
device-stranger = { $name } puede ser otra cosa, así que no se toca; si es la tira, elígelo
device-unknown-host = no se encuentra { $name } en la red; comprueba el nombre y que la tira esté encendida
device-refused = { $name } rechaza las luces; ¿es esa la dirección de WLED?
device-unreachable = no se puede llegar a { $name }; comprueba la red de este ordenador y que la tira esté encendida
device-fault =
    { $role ->
        [tower] Torre de dados
       *[strip] Tira de luces LED
    }: { $fault }
device-found = { $name }: { $parts }
device-adalight = { $leds }, por Adalight. Una tira así nunca responde; pruébala para asegurarte.
device-ddp = { $leds }, por DDP. WLED nunca responde; prueba la tira para asegurarte.
device-test-stage =
    { $stage ->
        [red] Todos los LED deberían estar en rojo.
        [green] Todos los LED deberían estar en verde.
        [blue] Todos los LED deberían estar en azul.
       *[ends] Solo deberían lucir el primero y el último.
    }
device-no-address = Escribe un puerto o una dirección, en una línea de { $most } caracteres como mucho.
device-bad-address = «{ $address }» no es un puerto serie, como COM4 o /dev/ttyUSB0, ni la dirección de una tira, como wled.local o 192.168.1.50.
device-bad-port = En «{ $address }», el puerto tras los dos puntos debe ser un número de 1 a 65535. WLED no lo necesita.
device-no-strip = No hay ninguna tira conectada.
device-practice-only = La mesa de práctica tiene su propia torre y su tira. Elige las de verdad en tu propia mesa.
device-none = Ninguna
device-ready = Lista
device-not-ready = No está lista
device-auto = La que responda
device-tower-port = La torre está en
device-strip-port = La tira está en
device-plug-in = Enchúfala y su puerto aparecerá en la lista.
device-on-tower = La placa de la torre
device-network = Wi-Fi (WLED)…
device-wled-address = Dirección de WLED
device-connect = Conectar
device-use-port = Usar lo que haya ahora en { $name }
device-led-count = Cuántos LED
device-angle-closed = Compuerta cerrada: { $degrees }°
device-angle-open = Compuerta abierta: { $degrees }°
device-angles-hint = La compuerta prueba cada ángulo al elegirlo. Cerrada, debe quedar horizontal.
device-old-angles = Esta placa tiene un programa antiguo. Para ajustar aquí los ángulos, vuelve a cargar el de firmware/.
device-old-leds = Esta placa tiene un programa antiguo. Para encender más LED de los que tiene grabados, vuelve a cargar el de firmware/.
device-test-tower = Probar la torre
device-test-strip = Probar la tira
