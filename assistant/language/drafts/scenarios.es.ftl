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
