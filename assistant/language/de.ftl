### German. It is model-translated, and no native speaker has checked it.
###
### "ihr" is for all the players, and "du" for the one who is doing something.
### One word for one thing: toy and figure Figur, side Seite, one side's turn Zug, a turn of all sides Runde,
### charge Sturmangriff, melee Nahkampf, ghost Umriss, hand Handlänge, base Sockel, terrain Gelände,
### objective Zielpunkt, dice tray Würfelschale, big screen Großbild, tape Maßband, save Rettungswurf.
### The voice reads 1 as "eins", so a spoken message spells it out before a noun.

language-name = Deutsch
list-and = { $first } und { $last }
list-or = { $first } oder { $last }

## The page: its menus and its own troubles

page-close = Schließen
page-ok = OK
page-allow-anyway = Trotzdem erlauben
page-leave-it = Lieber nicht
page-delete = Löschen
page-download = Herunterladen
page-file-too-large = { $name }: Erlaubt sind höchstens { $mb } MB.
page-stopped = Der Schiedsrichter läuft nicht mehr. Starte ihn neu, um weiterzuspielen.
page-out-of-reach = Der Laptop lässt keine Handys mehr zu oder ist nicht erreichbar. Scanne den Code, den er unter „Teilen“ zeigt, um wieder beizutreten.
page-code-expired = Dieser Code gilt nicht mehr. Scanne den neuen QR-Code.
menu = Menü
menu-games = Spiele
menu-rules = Regeln
menu-tools = Werkzeug
menu-camera = Kamera
menu-toys = Figuren
menu-dice = Würfel
menu-lights = Licht
menu-options = Optionen
menu-share = Teilen
menu-rules-in-brief = { $credit }. Kurz gesagt:
menu-got-it = Alles klar
screen = Dieser Bildschirm
screen-speak = Vorlesen
screen-sounds = Töne
screen-language = Sprache
screen-language-note = Jeder Bildschirm hat seine eigene. Deutsch und Spanisch hat ein KI-Modell übersetzt.
screen-turn = Tisch drehen
screen-full = Vollbild
screen-quit = Beenden
quit-asks = Den Schiedsrichter beenden? Das Spiel ist gespeichert und geht beim nächsten Mal weiter. Kamera, Turm und Lichter werden freigegeben.
quit-play-on = Weiterspielen
quit-done = Der Schiedsrichter ist beendet
quit-done-how = Dein Spiel ist gespeichert. Du kannst diesen Tab schließen. Starte Tabletop Assistant neu, um weiterzuspielen.
screen-whole-table = Ganzen Tisch zeigen
screen-no-voice = Dieser Browser hat keine eigene deutsche Stimme, deshalb kann dieser Bildschirm nicht vorlesen. Der Laptop kann es.

voice-title = Dem Schiedsrichter eine Stimme geben
voice-what = Dieser Browser hat keine eigene deutsche Stimme, aber der Laptop kann mit einer freien Stimme von Piper sprechen. Sie wird einmal von huggingface.co ({ $name }) heruntergeladen und ist { $mb } MB groß. Keines eurer Worte wird verschickt, und zum Spielen braucht ihr kein Internet.
voice-without = Ohne sie schreibt der Schiedsrichter nur.
voice-decline = Jetzt nicht
voice-ready = Die Stimme ist bereit.
voice-try-again = Noch einmal versuchen
voice-missing = Der Laptop hat keine Stimme für diese Sprache.
voice-failed = Die Stimme funktioniert nicht, das Spiel geht ohne sie weiter: { $reason }
status-settled = Bereit
status-looking = Schaut…
status-hand = Hand im Bild
status-lost = Gestört
status-uncalibrated = Nicht kalibriert
status-none = Keine Kamera
status-offline = Keine Antwort
status-calibrate = Kalibrieren
status-unmoved = Sie ist nicht verrutscht
status-camera-height = Wie hoch ist die Kamera?

## The page: the table and its tools

table-the-table = Der Tisch
table-figures = Figuren auf dem Tisch
table-fallen = umgefallen
table-camera-sees = Was die Kamera sieht
table-legend = Was die Zeichen im Bild bedeuten
legend-changed = Verändert, noch nicht ausgewertet
legend-covered = Von einer Hand oder etwas Großem verdeckt
legend-waiting = Wartet, bis sich nichts mehr bewegt
legend-doubtful = Unsichere Figur, mit Wahrscheinlichkeit
legend-candidate = Nicht als Figur gewertet, mit Wahrscheinlichkeit
legend-hidden = Eine verdeckte Figur
tools-done = Fertig
tools-add = + Figur für { $side }
tools-add-hint = Tippe überall auf den Tisch, wo { $side } eine Figur hat.
tools-add-terrain =
    { $kind ->
        [hill] + Hügel
        [fort] + Festung
        [wood] + Wald
        [objective] + Zielpunkt
       *[obstacle] + Hindernis
    }
tools-tap-terrain =
    { $kind ->
        [hill] Tippe oben auf den Hügel oder umrande ihn
        [fort] Tippe auf die Festung oder umrande sie
        [wood] Tippe auf den Wald oder umrande ihn
        [objective] Tippe auf den Zielpunkt oder umrande ihn
       *[obstacle] Tippe auf das Hindernis oder umrande es
    } mit einem Strich.
tools-draw-terrain =
    Umrande { $kind ->
        [hill] den Hügel
        [fort] die Festung
        [wood] den Wald
        [objective] den Zielpunkt
       *[obstacle] das Hindernis
    } mit einem Strich.
tools-height = Geländehöhe
tools-height-hint = Tippe auf das Gelände, dessen Höhe du angeben willst.
tools-erase = Gelände löschen
tools-erase-hint = Tippe auf das Gelände, das wegsoll.
tools-tape = Maßband
tools-tape-hint = Tippe auf jeden Knick des Maßbands oder zeichne einen Weg.
tools-find-toys = Figuren finden
tools-move-toys = Figuren bewegen
tools-move-hint = Tippe auf eine Figur und dann auf ihren neuen Platz.
tools-tip-toys = Figuren umkippen
tools-tip-hint = Tippe auf eine Figur, um sie umzukippen oder aufzustellen.
tools-fair-fight = Fairer Kampf?
tools-what-it-sees = Kamerablick
tools-practice-how = Zieh eine Figur, um sie zu bewegen. Zum Umkippen: Rechtsklick oder den Finger darauf halten.
tools-by-hand-how = Füge Figuren hinzu und zieh sie, um sie zu bewegen.
height-title =
    Wie hoch ist { $kind ->
        [hill] der Hügel
        [fort] die Festung
        [wood] der Wald
        [objective] der Zielpunkt
       *[obstacle] das Hindernis
    }?
height-no-ruler = Ohne Lineal
height-by-marker = Nimm die Figuren herunter. Leg einen Marker flach obendrauf und danach wieder zurück. Oft geht auch ein Blatt Papier, zur Hälfte gefaltet, falls es übersteht.
height-measure = Messen
height-type = Eintippen
height-above-table = Höhe über dem Tisch
height-use = Höhe übernehmen
height-flat = Ist flach, zählt aber trotzdem

## The page: playing

panel-the-game = Das Spiel
panel-to-place = { $count } in Reserve
panel-tipping = Zum Umkippen einer Figur: Rechtsklick oder den Finger darauf halten.
alert-more = Und noch { $count }
alert-advice =
    { $count ->
        [one] { $count } Hinweis
       *[other] { $count } Hinweise
    }
step-drop-dice = Würfel fallen lassen
step-do-it-for-me = Mach du das
step-play-again = Noch mal spielen
step-march = Marschier für mich
dock-the-turn = Der Zug
dock-strength = { $side }: { $standing } im Spiel, { $fallen } umgefallen
dock-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
dock-hint = Tipp
dock-undo = Zurück
dock-redo = Wieder vor
dock-redo-new-dice = Wieder vor, neu würfeln
dock-report = Bericht
dock-wait = Warte
offer-ruling = Unsere Auslegung, nicht die des Autors: { $ruling }.
offer-estimated = geschätzt
offer-exactly = genau { $fraction }
offer-anyway = Trotzdem: { $action }
offer-what-if = Regel brechen…
plan-more = und noch { $count }
plan-leave-out = Diesen Angriff weglassen
plan-again = Neu vorschlagen
chosen-figures = { $count } Figuren
chosen-nothing = Auswahl aufheben
chosen-more = Noch { $count }
chosen-correct = Diese Figur korrigieren
chosen-name-or-correct = Benennen oder korrigieren
chosen-name = Ihr Name
chosen-tags = Oder sag, was sie hat
chosen-not-a-figure = Keine Figur
chosen-remove = Entfernen
chosen-still-in = Sie ist noch im Spiel
chosen-fallen = Sie ist umgefallen
chosen-move = Von Hand bewegen
chosen-move-hint = Tippe dorthin, wo sie hinsoll.
chosen-elsewhere = Sie steht woanders
chosen-elsewhere-hint = Tippe dorthin, wo sie wirklich steht.
chosen-none-like-it = Keine Figur, Ähnliches auch nicht
chosen-base = Sockelbreite (mm)
result-winner = Der Sieger
result-details = Was bisher geschah
result-close = Details schließen
result-last = Das letzte Ergebnis
result-earlier = Davor
replay-back = Zurück
replay-next = Weiter
replay-step = Schritt
replay-step-of = Schritt { $step } von { $last }
replay-leave = Zurück zum Spiel

## The page: dice

dice-kind = W{ $sides }
dice-notation = { $number }W{ $sides }
dice-count = { $count } Würfel
dice-hits = { $count } Treffer
dice-total = Summe { $total }
dice-so-far = Bisher
dice-take-back = Letzten Würfel zurücknehmen
dice-or-total = Oder die Summe
dice-or-hits = Oder wie viele mindestens { $face } zeigen
dice-enter = Eintragen
dice-let-app-roll = Diesmal würfelt die App
dice-correct = Würfel korrigieren
dice-really-shows = Er zeigt in Wirklichkeit:
dice-real-total = Die richtige Summe
dice-real-hits = Wie viele wirklich mindestens { $face } zeigen
pool-title = Frei würfeln
pool-dice = Würfel
pool-kind = Art
pool-needing = Treffer ab
pool-total = Summe
pool-for = Für
pool-roll = Würfeln
tray = Die Würfelschale
tray-load = Füll { $count } W{ $sides } in den Turm.
tray-throw = Wirf { $count } W{ $sides } in die Schale.
tray-to-go = Noch { $count }
tray-so-far = Bisher:
tray-start-over = Von vorn
tray-die = Würfel { $number }
tray-what-is-it = Was zeigt er?
tray-leave-out = Weglassen
tray-miscounted =
    { $count ->
        [one] Da liegt { $count } neuer Würfel statt { $wanted }.
       *[other] Da liegen { $count } neue Würfel statt { $wanted }.
    }
tray-count-these = Diese zählen
tray-throw-again = Neu werfen
tray-strip = Der Übungsturm und sein LED-Streifen
strip-title = Zeigen mit dem Streifen
strip-practice = Einen Streifen an zwei Kanten legen
strip-none = Es ist kein Streifen angeschlossen.
strip-unplaced = Der Streifen hat { $count } LEDs. Sobald bekannt ist, wo er liegt, kann er auf Figuren zeigen.
strip-searching = Der Streifen wird gesucht. Bitte nicht verdecken.
strip-placed = Der Streifen zeigt mit Reihe und Spalte auf Figuren.
strip-find = Mit der Kamera suchen
strip-say-where = Zeigen, wo er liegt
strip-forget = Lage vergessen
strip-tap-start = Der Streifen beginnt bei der leuchtenden LED. Tippe auf diese Stelle.
strip-tap-corner = Schiebe das Licht in die Ecke und tippe dann auf diese Stelle.
strip-tap-before-corner = Schiebe das Licht ans Ende der ersten Kante und tippe dann auf diese Stelle.
strip-tap-after-corner = Schiebe das Licht an den Anfang der zweiten Kante und tippe dann auf diese Stelle.
strip-tap-end = Der Streifen endet bei der leuchtenden LED. Tippe auf diese Stelle.
strip-tap-in-line = Liegt sie außerhalb des Bildes, tippe auf gleicher Höhe auf eine Linie, die neben dem Streifen verläuft. Du kannst das Licht vorher zu einer anderen LED schieben.
strip-led = LED { $number } von { $count }
strip-led-back = Eine LED zurück
strip-led-on = Eine LED weiter
strip-broken-corner = Die Ecke hat eine Lücke oder Schlaufe
strip-tap-again = Einen Schritt zurück
strip-cancel = Abbrechen
strip-short = Der Streifen reicht nicht am ganzen Spielfeld entlang. Eine Figur hinter seinem Ende bekommt nur eine Reihe oder eine Spalte.
strip-too-few = Schließe einen Streifen mit mindestens { $least } LEDs an, damit er auf Figuren zeigen kann.
strip-needs-camera = Für die Suche braucht es eine laufende Kamera, die den Tisch vermessen hat. Du kannst stattdessen zeigen, wo er liegt.
strip-interrupted = Die Suche wurde abgebrochen, damit das Spiel weitergehen kann.
strip-went = Der Streifen hat während der Suche nicht mehr geantwortet.
strip-unseen = Die Kamera hat keine LED blinken sehen. Liegt der Streifen außerhalb des Bildes, zeige, wo er liegt.
strip-one-edge = Die Kamera hat den Streifen nicht an zwei geraden Kanten gesehen. Lege ihn frei und versuche es noch einmal, oder zeige, wo er liegt.
strip-out-of-order = Die LEDs müssen auf dem Streifen liegen, der Reihe nach vom Anfang bis zum Ende.
strip-odd-spacing = Diese Stellen liegen für so viele LEDs zu nah beieinander oder zu weit auseinander.
strip-no-corner = Diese Stellen bilden keine Ecke. Der Streifen muss an zwei Kanten liegen, die sich treffen.
strip-other-count = Der Streifen hat jetzt { $now } statt { $before } LEDs und zeigt deshalb nicht mehr auf Figuren. Suche ihn unter „Licht“ neu.
strip-other-table = Die Lage des Streifens gehört zu einem anderen Tisch, deshalb zeigt er nicht mehr auf Figuren. Suche ihn unter „Licht“ neu.

hardware-title = Würfel
hardware-practice = Der Übungstisch hat einen Turm und eine Schale. Wählt „Eigene Würfel“, um sie zu benutzen.
hardware-camera-reads = Eine Kamera über einer Würfelschale kann eure eigenen Würfel ablesen.
hardware-draw = Auf dem Tisch umranden
hardware-draw-hint = Umrande die Würfelschale.
hardware-no-tray = Keine Schale
hardware-how-many = Wie viele W{ $sides } ihr habt
hardware-brightness = Helligkeit der Lichter
hardware-fair = Sind die Würfel fair?
hardware-no-tally = Hier wird jede Augenzahl aus allen gespeicherten Spielen gezählt.
hardware-tally-of =
    { $source ->
        [typed] Eingetippt
        [camera] In die Schale geworfen
        [tower] Aus dem Turm gefallen
       *[app] Von der App gewürfelt
    }: W{ $sides }

## The page: a class, phones and the big screen

class-ask = Klasse fragen
class-reveal = Chancen aufdecken
class-roll = Würfeln
class-predict = Erst schätzen, dann aufdecken
class-question = Was wird passieren?
class-close = Abstimmung beenden
class-votes =
    { $count ->
        [one] Bisher { $count } Stimme
       *[other] Bisher { $count } Stimmen
    }
class-voted = { $votes } von { $voters } Stimmen
class-chance = Chance: { $percent }
class-happened = so kam es
class-chart = Gewürfelt und erwartet
class-chart-note = Die Balken zeigen, was gewürfelt wurde. Die Linien zeigen, was faire Würfel im Mittel ergeben.
class-bar = { $label }: { $rolled }, erwartet { $expected }
class-rolled-for = { $rolled }, erwartet { $expected }
share-about = Handys im selben WLAN können mitspielen, zuschauen oder abstimmen. Hinein kommt nur, wer einen Code scannt.
share-let-join = Handys zulassen
share-stop = Handys nicht mehr zulassen
share-no-network = Dieser Rechner ist in keinem Netzwerk.
share-scan = Scanne mit einem Handy im selben WLAN. Die Codes gelten, bis du Handys nicht mehr zulässt oder das Programm schließt.
share-as-player = Mitspielen
share-as-viewer = Zuschauen
share-about-player = Mitspieler sehen das Spielfeld und dürfen im Spiel alles tun.
share-about-viewer = Zuschauer sehen einen gezeichneten Plan und stimmen in der Klasse ab.
share-code-for = QR-Code für { $link }
share-player-https = Das Handy eines Mitspielers verbindet sich über HTTPS.
share-warning = Sein Browser warnt, dass die Verbindung nicht privat ist. Das liegt daran, dass dieser Laptop sein Zertifikat selbst erstellt hat. Wähle „Erweitert“ oder „Details einblenden“ und fahre fort.
share-address = Adresse dieses Rechners
share-camera-scan = Scanne das mit einem Handy im Netzwerk dieses Laptops.
share-camera-stand = Erlaube die Kamera und stell das Handy so auf, dass es den ganzen Tisch sieht.
share-big-screen = Großbild öffnen
share-big-screen-shows = Tisch, Chancen und Würfel in groß, dazu die Figuren, auf die du tippst.

## The page: a phone as the camera, and clips

phone-title = Tischkamera
phone-starting = Die Kamera startet…
phone-allow = Erlaube dieser Seite den Zugriff. Die Bilder gehen nur an den Laptop.
phone-sending = Sendet an den Tisch
phone-stand = Stell das Handy so auf, dass es den ganzen Tisch sieht, schließ das Ladekabel an und lass diese Seite offen. Kalibriert wird am Laptop.
phone-tap-to-stay-awake = Tippe einmal auf das Bild, damit das Handy wach bleibt.
phone-may-sleep = Dieses Handy könnte sich abschalten: Stell die automatische Sperre aus.
phone-unanswered = Der Laptop antwortet nicht
phone-unanswered-advice = Prüfe, ob er läuft und im selben WLAN ist. Diese Seite versucht es weiter.
phone-recording = Der Laptop nimmt einen Clip auf
phone-stop = Stopp
phone-stopped = Gestoppt
phone-start = Kamera starten
sender-no-camera = Dieser Browser gibt dieser Seite keine Kamera.
sender-trouble =
    { $cause ->
        [NotAllowedError] Der Browser darf die Kamera nicht benutzen. Erlaube es in den Website-Einstellungen neben der Adresse und versuch es noch einmal.
        [NotFoundError] Der Browser hat keine Kamera gefunden.
        [NotReadableError] Die Kamera ist belegt. Schließ andere Programme, die sie benutzen, und versuch es noch einmal.
       *[other] Die Kamera ist nicht gestartet ({ $cause }).
    }
sender-unplugged = { $camera } ist nicht angeschlossen.
sender-too-old = Dieser Browser ist zu alt, um sein Kamerabild zu senden.
sender-ended = Die Kamera wurde getrennt oder von einem anderen Programm übernommen.
clips-title = Clip aufnehmen
clips-about = Zum Abspielen oder für einen Fehlerbericht. Alles, was die Kamera sieht, auch Personen, wird ohne Ton auf diesem Laptop gespeichert. Nach { $minutes } Minuten oder { $mb } MB ist Schluss.
clips-start = Aufnahme starten
clips-stop-recording = Aufnahme beenden
clips-recording = Aufnahme
clips-stop = Stopp
clips-clip = { $name }, { $mb } MB
clips-delete-question = { $name } endgültig löschen?
clips-where = Sie liegen in { $folder }. Abspielen kannst du sie mit „tabletop play --camera CLIP“.
clips-unlisted = Die Clips ließen sich nicht auflisten.

## The page: games and options

games-this-game = Dieses Spiel
games-replay = Rückblick
games-report = Schlachtbericht
games-rolls = Würfe (CSV)
games-export = Exportieren
games-end-now = Spiel jetzt beenden
games-new = Neues Spiel
games-example = Ein Beispiel aus eigener Feder, { $credit }
games-edit = Bearbeiten
games-edit-copy = Kopie bearbeiten
games-delete-rules = Regeln löschen
games-delete-rules-question = Die Regeln von „{ $title }“ endgültig löschen? Gespeicherte Spiele behalten ihre eigene Kopie.
games-make = Spiel erfinden
games-load-file = Spieldatei laden
games-kept = „{ $title }“ ist bei euren Spielen gespeichert.
games-saved = Gespeicherte Spiele
games-import = Spiel importieren
games-not-started = Noch nicht begonnen
games-resume = Fortsetzen
games-delete-question = Endgültig löschen?
games-yes-delete = Ja, löschen
games-keep = Behalten
games-older = Ältere Spiele zeigen ({ $count })
trial-title = Ist der Kampf fair?
trial-about = Der Computer spielt beide Armeen so, wie sie dastehen: so gut er kann, immer wieder.
trial-played = { $played } von { $planned } Spielen
trial-enough = Das reicht
options-who = Wer spielt
audience-adults = Erwachsene
audience-child = Ein Kind
audience-class = Eine Klasse
options-pace = Wenn nichts mehr zu entscheiden ist
options-go-on = Von selbst weiter
options-wait = Auf den Knopf warten
options-units = Entfernungen in
units-choice-local = Wie hier üblich
units-choice-inches = Zoll
units-choice-cm = Zentimeter
units-choice-hands = Handlängen
options-house-rules = Hausregeln für „{ $game }“
options-in-inches = { $label }, in Zoll
options-in-cm = { $label }, in Zentimetern
options-share = Hausregeln weitergeben
options-load = Datei laden
options-save = Als Datei speichern
options-not-utf8 = { $name }: ist kein UTF-8-Text; speichere die Datei mit der Kodierung UTF-8

## The page: the editor

editor-title = Euer eigenes Spiel
editor-game-title = Titel
editor-author = Von
editor-summary = In einem Satz
editor-troops = Truppen
editor-troops-note = Längen sind in Zoll. Figuren gehören anfangs zur ersten Truppe.
editor-troop = Truppe
editor-new-troop = Truppe { $number }
editor-another-troop = Weitere Truppe
editor-remove-troop = Diese Truppe entfernen
editor-picture = Bild
editor-picture-of =
    { $picture ->
        [sword] Schwert
        [spear] Speer
        [bow] Bogen
        [shield] Schild
        [horse] Pferd
        [wand] Zauberstab
        [heart] Herz
        [paw] Pfote
        [dragon] Drache
        [giant] Riese
        [catapult] Katapult
        [cannon] Kanone
        [rifle] Gewehr
       *[pawn] Spielfigur
    }
editor-move = Bewegung
editor-wounds = Leben
editor-save-on = Rettung ab
editor-defence = Abwehrwürfel
editor-count = Anzahl pro Armee
editor-attack = Angriff
editor-new-attack = Bogen
editor-another-attack = Weiterer Angriff
editor-remove-attack = Diesen Angriff entfernen
editor-kind = Art
editor-fight = Kämpfen
editor-shoot = Schießen
editor-range = Reichweite
editor-dice = Würfel
editor-each = Würfelart
editor-rolled = Gewürfelt wird
editor-against-number = Gegen eine Zahl
editor-against-dice = Gegen die Würfel des Gegners
editor-needs = Trifft ab
editor-damage = Wunden pro Treffer
editor-another-band = Weitere Stufe
editor-remove-band = Diese Stufe entfernen
editor-within = Bis
editor-it-needs = trifft ab
editor-turn = Eine Runde
editor-order = Ablauf
editor-order-sides = Jede Seite macht alles
editor-order-phases = Alle ziehen, dann schießen, dann kämpfen
editor-order-units = Abwechselnd je eine Einheit
editor-order-actions = Aktionen auswürfeln
editor-first = Wer anfängt
editor-first-roll = Auswürfeln
editor-first-alternate = Abwechselnd
editor-phases = Phasen
editor-phase =
    { $phase ->
        [shoot] schießen
        [fight] kämpfen
       *[move] ziehen
    }
editor-action-dice = Aktionswürfel
editor-terrain = Gelände
editor-terrain-kind =
    { $kind ->
        [hill] Hügel
        [fort] Festung
        [wood] Wald
       *[obstacle] Hindernis
    }
editor-cover = Deckung
editor-height = Höhe
editor-slows = Ein Zoll zählt als
editor-blocks-sight = Versperrt die Sicht
editor-victory = Wege zum Sieg
editor-victory-note = Lass leer, was du nicht brauchst.
editor-last-standing = Wer übrig bleibt
editor-points = Punkte aus Zielpunkten
editor-hold-within = Gehalten im Umkreis von
editor-turns = Rundenlimit
editor-save-and-play = Speichern und spielen
editor-save = Speichern
editor-discard = Änderungen verwerfen
editor-discard-question = Diese Änderungen verwerfen?

## The editor of games: troops, units and moves

editor-more-of-troop = Punkte, Sockel und Sonderregeln
editor-cost = Punkte
editor-morale = Moral ab
editor-leader = Anführer
editor-base = Sockel
editor-base-round = Rund, wie gesehen
editor-base-oval = Oval
editor-base-rectangle = Rechteck
editor-width = Breite in mm
editor-depth = Tiefe in mm
editor-pierce = Durchschlag
editor-blast = Explosion: Figuren pro Treffer
editor-own-rules = Sonderregeln
editor-give-rule = Regel geben …
editor-take-away = Entfernen: { $name }
editor-units = Einheiten
editor-units-note = Für Figuren, die gemeinsam ziehen und kämpfen, mit Anführern, Moral und Armeelisten.
editor-unit = Einheit
editor-new-unit = Einheit { $number }
editor-another-unit = Einheit hinzufügen
editor-remove-unit = Diese Einheit entfernen
editor-made-of = Besteht aus
editor-another-member = Weitere Truppe dazu
editor-remove-member = Diese Truppe aus der Einheit nehmen
editor-least = Mindestens
editor-most = Höchstens
editor-extra-cost = Zusätzliche Punkte
editor-tray = Zieht auf einem Tablett
editor-army-points = Punkte pro Armee
editor-coherency = Formation: größter Abstand
editor-strike-back = Im Kampf zurückschlagen
editor-test-at = Moraltest ab so viel % Restleben
editor-rout = Eine Einheit flieht nach Fehlschlag
editor-rout-second = wenn erschüttert
editor-rout-fight = wenn erschüttert oder im Kampf
editor-rout-first = immer
editor-die = Würfel für Rettung und Moral
editor-rush = Rennen: so viele Bewegungen
editor-charge = Sturmangriff: so viele Bewegungen
editor-moves = Rennen und Sturmangriff
editor-betters-save = Bessert Rettung um
editor-stay-held = Zielpunkte bleiben gehalten
editor-brief-move = Bewegung { $move }
editor-brief-wounds = { $count } Leben
editor-brief-save = Rettung ab { $face }
editor-brief-points = { $count ->
        [one] 1 Punkt
       *[other] { $count } Punkte
    }

## The editor of games: special rules

editor-rules = Sonderregeln
editor-rules-note = Schreib hier eine und gib sie dann einer Truppe, einem Angriff oder einer Einheit.
editor-rule = Sonderregel
editor-new-rule = Regel { $number }
editor-another-rule = Sonderregel hinzufügen
editor-remove-rule = Diese Sonderregel entfernen
editor-rule-unused = Noch hat niemand diese Regel. Gib sie einer Truppe, einem Angriff oder einer Einheit.
editor-when = Wann
editor-when-move = sie zieht
editor-when-attack = sie greift an
editor-when-defend = sie wird angegriffen
editor-when-morale = ihre Moral wird geprüft
editor-when-turn_end = eine Runde endet
editor-if = Falls
editor-then = Dann
editor-and = und
editor-or = oder
editor-add-condition = Bedingung hinzufügen …
editor-add-effect = Wirkung hinzufügen …
editor-another-choice = Weitere Möglichkeit
editor-remove-choice = Diese Möglichkeit entfernen
editor-condition = Bedingung
editor-unfitting = Das hat in diesem Moment keine Bedeutung.
editor-if-any = eines davon zutrifft
editor-if-kind = { $value ->
        [fight] es ein Kampf ist
       *[shoot] es ein Schuss ist
    }
editor-if-within = der Abstand höchstens
editor-if-beyond = der Abstand größer als
editor-if-enemy = der Gegner zur Truppe gehört
editor-if-near = ein Freund nah ist aus der Truppe
editor-if-higher = { $value ->
        [0] sie nicht höher steht
       *[1] sie höher steht
    }
editor-if-charged = { $value ->
        [0] es kein Sturmangriff ist
       *[1] es ein Sturmangriff ist
    }
editor-if-moved = { $value ->
        [0] sie nicht gezogen ist
       *[1] sie gezogen ist
    }
editor-if-in_cover = { $value ->
        [0] sie nicht in Deckung ist
       *[1] sie in Deckung ist
    }
editor-if-wounded = { $value ->
        [0] sie unverletzt ist
       *[1] sie verwundet ist
    }
editor-if-led = { $value ->
        [0] sie keinen Anführer hat
       *[1] sie einen Anführer hat
    }
editor-if-on_objective = { $value ->
        [0] sie an keinem Zielpunkt ist
       *[1] sie an einem Zielpunkt ist
    }
editor-then-dice = Würfel
editor-then-hit = auf Trefferwürfe
editor-then-pierce = Durchschlag
editor-then-damage = Wunden pro Treffer
editor-then-blast = Figuren pro Treffer
editor-then-reroll = Fehlwürfe werden wiederholt
editor-then-ignore_cover = Deckung zählt nicht
editor-then-save = auf Rettungswürfe
editor-then-ward = ein zweiter Rettungswurf ab
editor-then-move = Zoll Bewegung
editor-then-ignore_terrain = Gelände bremst sie nicht
editor-then-morale = auf die Moral
editor-then-heal = geheilte Wunden
editor-then-points = erzielte Punkte
editor-sentence = Wann: { $when }{ $asks ->
        [0] { "" }
       *[1] , falls { $condition }
    }. Dann: { $effects }

## Army lists

lists-heading = Armeelisten
lists-army-of = Armee von { $side }
lists-choose = Armeeliste für { $side } wählen
lists-suggested = Die vorgeschlagene Liste
lists-as-they-stand = Die Figuren, wie sie stehen
lists-use = Diese Liste nehmen
lists-make = Liste erstellen
lists-load = Listendatei laden
lists-kept = „{ $title }“ ist bei euren Listen gespeichert.
lists-delete-question = Die Liste „{ $title }“ endgültig löschen?
lists-points-of = { $points } von { $limit } Punkten
lists-over = { $points } von { $limit } Punkten: { $over } zu viel
lists-figures = { $count ->
        [one] 1 Figur
       *[other] { $count } Figuren
    }
lists-toys = { $side } hat { $count } auf dem Tisch
lists-spare = { $count ->
        [one] 1 Figur steht
       *[other] { $count } Figuren stehen
    } nicht auf der Liste.
lists-scattered = Stellt diese Figuren zusammen.
lists-some-scattered = Eine Einheit steht nicht zusammen.
lists-exchange-how = Ist eine Figur falsch zugeordnet? Tippt sie an und dann die Figur, mit der sie tauschen soll.
lists-builder = Eine Armeeliste für { $game }
lists-new-title = Liste von { $side }
lists-name = Name der Liste
lists-limit = Punktelimit
lists-unit-name = Eigener Name der Einheit, wenn ihr mögt
lists-empty = Drückt auf eine Einheit, um sie in die Liste aufzunehmen.
lists-each = je { $count ->
        [one] 1 Punkt
       *[other] { $count } Punkte
    }
lists-more = Eine Figur mehr: { $troop }
lists-fewer = Eine Figur weniger: { $troop }
lists-save-and-use = Speichern und nehmen
lists-too-many = Sie hat { $count } Figuren. Eine Armee darf höchstens { $most } haben.
lists-no-units = Dieses Spiel hat keine Einheiten und deshalb keine Armeelisten.
lists-no-toys = Diese Seite hat keine Figuren auf dem Tisch. Stellt sie zuerst auf.
lists-one-side = Nur zwei Figuren derselben Seite können tauschen.
list-file-too-many = units ergeben zusammen { $count } Figuren; erlaubt: höchstens { $most }
list-file-other-game = game ist "{ $game }" und damit nicht das laufende Spiel; hier gilt: { $problem }
lists-no-room = Auf dem Tisch ist kein Platz für so viele Figuren.
lists-mixed = Gemischte Einheit
lists-spare-how = Nehmt sie vom Tisch, sonst kämpfen sie mit.
lists-unit-rules = Ihre Regeln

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

## Set-up: its steps

setup-steps = Die Schritte des Aufbaus
setup-headline = Aufbau: { $step } von { $steps }
setup-step-camera = Kamera
setup-step-table = Tisch
setup-step-ground = Gelände
setup-step-toys = Figuren
setup-step-sides = Seiten
setup-step-game = Spiel
setup-next = Weiter
setup-back = Zurück
setup-where = Wo wollen wir spielen?
setup-on-real = Auf unserem Tisch
setup-about-real = Mit Webcam, mit Handy oder ganz ohne Kamera.
setup-on-practice = Auf dem Übungstisch
setup-about-practice = Gleich ausprobieren, mit Figuren auf dem Bildschirm.
setup-welcome-back = Schön, dass ihr wieder da seid! Stellt eure Figuren auf.
setup-as-last-time = Der große Knopf öffnet euren Tisch und seine Kamera, wie beim letzten Mal.
setup-play-again = Wieder spielen
setup-carry-on = Letztes Spiel fortsetzen
setup-ask-camera = Richtet eine Kamera auf den Tisch.
setup-ask-other-camera = Welche Kamera?
setup-camera-starting = Warte auf die Kamera…
setup-camera-works = Die Kamera läuft.
setup-ask-table = Zeigt mir, wie groß der Tisch ist.
setup-ask-table-again = Noch einmal ausmessen?
setup-table-works = Der Tisch misst { $width } mal { $depth }. Wenn noch Papier darauf liegt, könnt ihr es wegnehmen.
setup-said-table = Der Tisch ist ausgemessen. Wenn noch Papier darauf liegt, könnt ihr es wegnehmen.
setup-ask-ground = Gibt es Hügel oder Mauern?
setup-ground-how = Ein Buch ist ein guter Hügel. Leg es hin, drück hier auf das passende Bild und tippe es dann auf dem Tisch an.
setup-ground-by-hand = Drück hier auf ein Bild und umrande dann die Stelle auf dem Tisch.
setup-ground-works =
    { $count ->
        [one] Ein Geländestück ist markiert.
       *[other] { $count } Geländestücke sind markiert.
    }
setup-ask-toys = Stellt eure Figuren auf den Tisch.
setup-ask-more-toys = Hat jede Figur einen Ring?
setup-ask-toys-by-hand = Setzt die Figuren jeder Seite auf den Tisch.
setup-toys-how = Hat eine Figur keinen Ring, tippe sie auf dem Tisch an. Ähnliche werden gleich mitgefunden.
setup-toys-download = Nach einem einmaligen Download findet Antippen viel mehr: am Laptop unter „Figuren“.
setup-still-wrong = Stimmt noch nicht? Mehr anlernen
setup-toys-works =
    { $count ->
        [one] Eine Figur
       *[other] { $count } Figuren
    }
setup-said-toys =
    { $count ->
        [0] Ich sehe keine Figur.
        [one] Ich sehe eine Figur.
       *[other] Ich sehe { $count } Figuren.
    }
setup-ask-sides = Stimmen die Seiten?
setup-ask-game = Wer spielt, und welches Spiel?
setup-which-game = Welches Spiel
setup-no-armies = Zwei Seiten brauchen Figuren auf dem Tisch.
setup-change-parts = Ändern, was die Figuren haben
setup-parts-kept = Von jeder Figur bleibt ein kleines Bild auf dem Laptop, um sie nächstes Mal wiederzuerkennen.
setup-more-ground = Mehr Gelände für dieses Spiel

## Set-up: Monkey's questions

setup-which-four-footed = Wer hat vier Beine?
setup-which-winged = Wer kann fliegen?
setup-which-mounted = Wer reitet?
setup-which-armed = Wer hat eine Waffe oder Krallen?
setup-which-missile = Wer kann schießen?
setup-which-magical = Wer kann zaubern?
setup-which-armoured = Wer trägt eine Rüstung?
setup-which-medical = Wer ist Arzt oder Sanitäter?
setup-which-catapult = Was davon ist ein Katapult?

## Set-up: the sides

sides-name = Name von Seite { $number }
sides-choose-all = Alle { $count } auswählen
sides-swap-how = Tippe auf das Bild einer Figur, dann wechselt sie zur nächsten Seite.
sides-give-to = An { $side } geben
sides-dice = Würfel von { $side }
sides-app-dice = App-Würfel
sides-own-dice = Eigene Würfel
sides-player = Wer spielt { $side }
sides-played-by =
    { $level ->
        [easy] Computer, leicht
        [hard] Computer, schwer
       *[person] Ein Mensch
    }
sides-allies = Verbündete von { $side }
sides-team = Team { $number }
sides-more = Mehr zu Spielern, Seiten und Fairness
sides-by-colour = Seiten nach Farbe
sides-by-end = Seiten nach Tischende
sides-add = Ein Spieler mehr
sides-drop = Ein Spieler weniger
sides-fair-fight = Ist der Kampf fair?

## Choosing a camera

camera-drawing-webcam = Eine Webcam an einem Lampenarm, die auf einen Tisch hinabschaut
camera-mount-webcam = Klemm eine Webcam so hoch fest, dass sie den ganzen Tisch sieht.
camera-drawing-phone-stand = Ein Handy auf einem Stapel Schachteln, zu einem Tisch hin geneigt
camera-mount-phone-stand = Oder stell ein Handy auf Schachteln, steil nach unten gerichtet.
camera-use = { $name } verwenden
camera-browser = Kamera dieses Browsers
camera-browser-named = Browser: { $name }
camera-phone = Handy auf einem Ständer
camera-none = Ohne Kamera spielen
camera-did-not-open = { $name } ließ sich nicht öffnen.
camera-try-browser = Vielleicht kann der Browser sie öffnen.
camera-other-ways = Andere Möglichkeiten
camera-look-again = Noch einmal Kameras suchen
camera-to-practice = Zum Übungstisch
camera-source = Andere Quelle
camera-source-example = rtsp://…, Datei oder Ordner
camera-use-it = Verwenden
camera-practice = Das ist der Übungstisch.
camera-own-table = Auf unserem Tisch spielen
camera-on-laptop = Die Kamera wird am Laptop gewählt.

## Measuring the table

calibrate-title = Tisch ausmessen
calibrate-again = Er ist ausgemessen. Wenn die gestrichelte Linie verrutscht ist, miss noch einmal.
calibrate-ways = So wird der Tisch ausgemessen
calibrate-by-sheet = Papier
calibrate-by-markers = Marker
calibrate-by-corners = Maßband
calibrate-by-photo = Mit Handy, ohne Webcam
calibrate-on-laptop = Am Laptop geht es auch mit einem Blatt Papier oder einem Maßband. Nur er sieht über das Spielfeld hinaus.
calibrate-play-area = Spielfeld markieren
calibrate-sheet-how = Leg ein weißes Blatt flach in die Mitte und tippe es im Bild an.
calibrate-sheet-note = Auf einem großen Tisch sind Marker oder ein Maßband genauer.
calibrate-paper =
    { $size ->
        [letter] US Letter
       *[a4] A4
    }
calibrate-sheet-in-middle = Das Blatt liegt in der Mitte
calibrate-use-sheet = Blatt antippen
calibrate-tap-sheet = Tippe auf das Blatt Papier.
calibrate-markers-how = Leg in jede Ecke flach einen Marker, egal in welcher Reihenfolge. Messen musst du nichts.
calibrate-print =
    { $size ->
        [letter] Auf Letter drucken
       *[a4] Auf A4 drucken
    }
calibrate-marker-size = Schwarzes Quadrat (mm)
calibrate-find-markers = Marker suchen
calibrate-more-exact = Genauer, mit Maßband
calibrate-span = Von der linken oberen Ecke von Quadrat 0 bis zu der von Quadrat 2 (mm)
calibrate-corners-how = Miss den Tisch oder ein beliebiges Rechteck darauf und tippe die vier Ecken an.
calibrate-first-side = Erste Kante
calibrate-second-side = Zweite Kante
calibrate-tap-corners = Ecken antippen
calibrate-first-corner =
    { $what ->
        [area] Tippe auf eine Ecke des Spielfelds.
       *[rectangle] Tippe auf eine Ecke des Rechtecks.
    }
calibrate-corner =
    { $corner ->
        [3] Tippe auf die dritte Ecke.
        [4] Tippe auf die letzte Ecke.
       *[2] Tippe auf die nächste Ecke.
    }
calibrate-corner-along =
    { $corner ->
        [3] Tippe auf die dritte Ecke, entlang der Kante von { $side }.
       *[2] Tippe auf die nächste Ecke, entlang der Kante von { $side }.
    }
calibrate-check = Längen prüfen
calibrate-doubt-swapped = Die beiden Längen scheinen vertauscht zu sein. Dann wäre jede Entfernung falsch.
calibrate-doubt-misshapen = Die beiden Längen passen nicht zu der Form, die du angetippt hast. Dann wäre jede Entfernung falsch.
calibrate-swap = Tauschen
calibrate-type-again = Neu eintippen
calibrate-lengths-right = Sie stimmen
calibrate-photo-how = Leg die vier Marker aus, tritt unter „Teilen“ bei und mach nach jeder Bewegung ein Foto von oben. Es wird nicht gespeichert.
calibrate-take-photo = Foto machen
calibrate-height = Wie hoch ist die Kamera?
calibrate-height-how = Aus diesem Bild geht das nicht hervor, und ohne die Angabe lassen sich keine Höhen berechnen. Miss vom Objektiv senkrecht hinunter bis zum Tisch. Mit Markern ist das unnötig, wenn die Kamera um mindestens 20 Grad geneigt ist.
calibrate-lens-height = Höhe des Objektivs
lengths-in = Einheit
lengths-unit =
    { $unit ->
        [inches] Zoll
        [mm] mm
       *[cm] cm
    }
lengths-typed =
    { $unit ->
        [inches] { $length } Zoll
        [mm] { $length } mm
       *[cm] { $length } cm
    }

## Finding toys by tapping them

taps-how = Tippe auf eine Figur ohne Ring oder auf einen falschen Ring. Von jeder angetippten Stelle bleibt ein kleines Bild auf dem Laptop.
taps-looking = Suche…
taps-found-so-far = Bisher { $count } gefunden. Suche weiter…
taps-found = { $count } weitere gefunden.
taps-no-more = Diese Figur hat ihren Ring, und ähnliche wurden nicht mehr gefunden.
taps-no-toy = Da ist keine Figur. Tippe mitten auf eine.
taps-nothing = Die Kamera hat dort nichts erkannt.
taps-not-a-toy = Das ist keine Figur.
taps-took-away =
    { $count ->
        [one] Ein Ring wurde entfernt.
       *[other] { $count } Ringe wurden entfernt.
    } Tippe noch einmal, wenn es doch eine Figur ist.
taps-has-ring = Hier ist schon ein Ring. Soll er weg?
taps-keep = Behalten
taps-this-one = Nur dieser
taps-all-like-it = Alle ähnlichen
backbone-title = Figuren per Antippen finden
backbone-what = Um alle Figuren zu finden, die der angetippten ähneln, braucht die App DINOv2-small, ein freies Bildmodell von Meta. Es wird einmal von huggingface.co ({ $name }) heruntergeladen und ist { $mb } MB groß. Keines eurer Bilder wird verschickt, und zum Spielen braucht ihr kein Internet.
fetch-download = Herunterladen ({ $mb } MB)
backbone-decline = Ohne weitermachen
backbone-without = Ohne das Modell werden ungewöhnliche Figuren übersehen.
fetch-getting = Das Modell wird geladen
fetch-offline = Kein Internet hier?
fetch-offline-how = Lade { $file } auf einem anderen Rechner herunter und gib den Ordner an.
fetch-folder = Ordner
fetch-use-folder = Diesen Ordner verwenden

## Teaching it the family's toys

toys-title = Meine Figuren finden
toys-damaged = Ein Teil des Gelernten ist beschädigt.
toys-see-damage = Ansehen
toys-forget-damaged = Beschädigtes vergessen
toys-tap-title = 1. Tippe auf eine Figur ohne Ring
toys-tap-how = Die App findet alle ähnlichen. Das reicht meistens.
toys-tap = Figuren antippen
toys-seen =
    { $count ->
        [one] Die App sieht eine Figur.
       *[other] Die App sieht { $count } Figuren.
    }
toys-pictures-title = 2. Stimmt noch nicht? Mach drei Bilder
toys-pictures-how = Der leere Tisch, die Figuren stehend und die Figuren liegend. So erkennt die App besser, was Kulisse ist, was Figur und wer umgefallen ist.
toys-pictures = Drei Bilder machen
toys-pictures-again = Neu aufnehmen
toys-learnt =
    { $count ->
        [one] Daraus hat die App eine Figur gelernt.
       *[other] Daraus hat die App { $count } Figuren gelernt.
    }
toys-tune-title = 3. Stimmt noch nicht? Nachtrainieren
toys-tune-how = Die App trainiert ein paar Minuten mit den drei Bildern und behält das Ergebnis nur, wenn es besser ist.
toys-tune = Nachtrainieren
toys-tuned = Es wurde nachtrainiert.
toys-privacy = Die Bilder bleiben auf diesem Laptop, ebenso kleine Bilder von angetippten Stellen und von Figuren im Spiel.
toys-download = Nach einem Download klappt Antippen viel besser
lesson-title-empty = Bild 1 von 3: Zeig den leeren Tisch
lesson-how-empty = Nimm alle Figuren herunter. Lass Hügel, Mauern, Tassen und alles andere stehen, was dort bleibt.
lesson-take-empty = Der Tisch ist leer
lesson-title-standing = Bild 2 von 3: Zeig deine Figuren im Stehen
lesson-how-standing = Stell sie verteilt auf den Tisch, ohne dass sie sich berühren. Nimm die Hände weg.
lesson-take-standing = Alle stehen
lesson-title-fallen = Bild 3 von 3: Kipp alle um
lesson-how-fallen = Leg jede hin, wieder ohne dass sie sich berühren. Nimm die Hände weg.
lesson-take-fallen = Alle liegen
lesson-title-done = Alle drei sind fertig
lesson-how-done = Sie ersetzen frühere Bilder. Stell deine Figuren danach wieder auf.
lesson-take-done = Diese Bilder verwenden
lesson-cancel = Abbrechen
lesson-found =
    { $pose ->
        [fallen]
            { $count ->
                [one] Eine liegende Figur gefunden.
               *[other] { $count } liegende Figuren gefunden.
            }
       *[standing]
            { $count ->
                [one] Eine stehende Figur gefunden.
               *[other] { $count } stehende Figuren gefunden.
            }
    }
lesson-uneven =
    { $count ->
        [one] Im Stehen war es eine
       *[other] Im Stehen waren es { $count }
    }; wenn ein paar fehlen, macht das nichts.
lesson-proof = Die gefundenen Figuren, jede in einem Rahmen
lesson-again = Dieses Bild wiederholen
kept-title = Was sich die App merkt
kept-toys =
    { $count ->
        [one] 1 Figur
       *[other] { $count } Figuren
    }
kept-taps =
    { $count ->
        [one] 1 angetippte Stelle
       *[other] { $count } angetippte Stellen
    }
kept-corrections =
    { $count ->
        [one] 1 Korrektur
       *[other] { $count } Korrekturen
    }
kept-tuned = nachtrainiert
kept-in-use = in Gebrauch
kept-use = Verwenden
kept-stop-using = Nicht mehr verwenden
kept-tap =
    { $toy ->
        [1] Eine Figur
       *[0] Keine Figur
    }
kept-forget = Vergessen
kept-forget-tap =
    { $toy ->
        [1] Diese Stelle vergessen: eine Figur
       *[0] Diese Stelle vergessen: keine Figur
    }
kept-forget-taps = Angetipptes vergessen
kept-forget-corrections = Korrekturen vergessen
kept-delete = Löschen
kept-delete-sure = Die Sammlung und ihre Bilder endgültig löschen?
kept-delete-yes = Ja, löschen
kept-keep = Behalten

## Sides

# A colour is also an adjective, with each of its endings. A side that players named has none: "der Ritter von Mama".
colour-red = Rot
    .gender = colour
    .e = rote
    .en = roten
    .er = roter
    .es = rotes
colour-blue = Blau
    .gender = colour
    .e = blaue
    .en = blauen
    .er = blauer
    .es = blaues
colour-green = Grün
    .gender = colour
    .e = grüne
    .en = grünen
    .er = grüner
    .es = grünes
colour-yellow = Gelb
    .gender = colour
    .e = gelbe
    .en = gelben
    .er = gelber
    .es = gelbes
colour-purple = Lila
    .gender = colour
    .e = lila
    .en = lila
    .er = lila
    .es = lila
colour-orange = Orange
    .gender = colour
    .e = orange
    .en = orangen
    .er = oranger
    .es = oranges
colour-pink = Rosa
    .gender = colour
    .e = rosa
    .en = rosa
    .er = rosa
    .es = rosa
colour-black = Schwarz
    .gender = colour
    .e = schwarze
    .en = schwarzen
    .er = schwarzer
    .es = schwarzes
colour-grey = Grau
    .gender = colour
    .e = graue
    .en = grauen
    .er = grauer
    .es = graues
colour-white = Weiß
    .gender = colour
    .e = weiße
    .en = weißen
    .er = weißer
    .es = weißes
colour-tan = Beige
    .gender = colour
    .e = beige
    .en = beigen
    .er = beiger
    .es = beiges
colour-brown = Braun
    .gender = colour
    .e = braune
    .en = braunen
    .er = brauner
    .es = braunes
side-numbered = Seite { $number }

## Nouns, as they stand inside a sentence

# The parts of "der rote Ritter" in each case, for the messages that name a toy.
# A noun from a player's own game file has no gender, so it follows "Figur".
grammar-article =
    { GENDER($noun) ->
        [masculine] der
        [neuter] das
       *[feminine] die
    }
    .accusative =
        { GENDER($noun) ->
            [masculine] den
            [neuter] das
           *[feminine] die
        }
    .dative =
        { GENDER($noun) ->
            [masculine] dem
            [neuter] dem
           *[feminine] der
        }
grammar-noun =
    { GENDER($noun) ->
        [masculine] { $noun }
        [feminine] { $noun }
        [neuter] { $noun }
       *[typed] Figur „{ $noun }“
    }
    .oblique =
        { GENDER($noun) ->
            [masculine] { FORM($noun, "oblique") }
           *[other] { grammar-noun }
        }
    .plural =
        { GENDER($noun) ->
            [masculine] { FORM($noun, "plural") }
            [feminine] { FORM($noun, "plural") }
            [neuter] { FORM($noun, "plural") }
           *[typed] Figuren „{ $noun }“
        }
grammar-sided =
    { GENDER($side) ->
        [colour] { FORM($side, "e") } { grammar-noun }
       *[named] { grammar-noun } von { $side }
    }
    .accusative =
        { GENDER($noun) ->
            [masculine] { grammar-sided.dative }
           *[other] { grammar-sided }
        }
    .dative =
        { GENDER($side) ->
            [colour] { FORM($side, "en") } { grammar-noun.oblique }
           *[named] { grammar-noun.oblique } von { $side }
        }
# By itself it is a label, "Roter Ritter". Sentences ask for a case, which has its article.
name-of-figure =
    { GENDER($side) ->
        [colour]
            { GENDER($noun) ->
                [masculine] { CAPITAL(FORM($side, "er")) } { $noun }
                [feminine] { CAPITAL(FORM($side, "e")) } { $noun }
                [neuter] { CAPITAL(FORM($side, "es")) } { $noun }
               *[typed] { $noun } von { $side }
            }
       *[named] { $noun } von { $side }
    }
    .nominative = { grammar-article } { grammar-sided }
    .accusative = { grammar-article.accusative } { grammar-sided.accusative }
    .dative = { grammar-article.dative } { grammar-sided.dative }
noun-counted =
    { $count ->
        [one] { $count } { $noun }
       *[other] { $count } { FORM($noun, "plural") }
    }
noun-figure = Figur
    .gender = feminine
    .plural = Figuren
noun-warrior = Krieger
    .gender = masculine
    .plural = Krieger
# A weak noun has an .oblique, for the accusative and the dative.
noun-archer = Bogenschütze
    .gender = masculine
    .plural = Bogenschützen
    .oblique = Bogenschützen
noun-spearman = Speerkämpfer
    .gender = masculine
    .plural = Speerkämpfer
noun-walker = Wanderer
    .gender = masculine
    .plural = Wanderer
noun-knight = Ritter
    .gender = masculine
    .plural = Ritter
noun-rider = Reiter
    .gender = masculine
    .plural = Reiter
noun-fairy = Fee
    .gender = feminine
    .plural = Feen
noun-medic = Sanitäter
    .gender = masculine
    .plural = Sanitäter
noun-animal = Tier
    .gender = neuter
    .plural = Tiere
noun-predator = Raubtier
    .gender = neuter
    .plural = Raubtiere
noun-dragon = Drache
    .gender = masculine
    .plural = Drachen
    .oblique = Drachen
noun-catapult = Katapult
    .gender = neuter
    .plural = Katapulte
noun-infantry = Infanterie
    .gender = feminine
    .plural = Infanterie
noun-cavalry = Kavallerie
    .gender = feminine
    .plural = Kavallerie
noun-gun = Kanone
    .gender = feminine
    .plural = Kanonen
noun-soldier = Soldat
    .gender = masculine
    .plural = Soldaten
    .oblique = Soldaten
noun-giant = Riese
    .gender = masculine
    .plural = Riesen
    .oblique = Riesen
noun-rifleman = Schütze
    .gender = masculine
    .plural = Schützen
    .oblique = Schützen
noun-scout = Späher
    .gender = masculine
    .plural = Späher
noun-gunner = MG-Schütze
    .gender = masculine
    .plural = MG-Schützen
    .oblique = MG-Schützen

## Weapons in the example games

noun-sword = Schwert
    .gender = neuter
    .plural = Schwerter
noun-spear = Speer
    .gender = masculine
    .plural = Speere
noun-arrow = Pfeil
    .gender = masculine
    .plural = Pfeile
noun-knife = Messer
    .gender = neuter
    .plural = Messer
noun-club = Keule
    .gender = feminine
    .plural = Keulen
noun-boulder = Felsbrocken
    .gender = masculine
    .plural = Felsbrocken
noun-rifle = Gewehr
    .gender = neuter
    .plural = Gewehre
noun-bayonet = Bajonett
    .gender = neuter
    .plural = Bajonette
noun-pistol = Pistole
    .gender = feminine
    .plural = Pistolen
noun-machine-gun = Maschinengewehr
    .gender = neuter
    .plural = Maschinengewehre

## What dice are thrown for

noun-roll = Wurf
    .gender = masculine
    .plural = Würfe
noun-attack = Angriff
    .gender = masculine
    .plural = Angriffe
noun-fight = Kampf
    .gender = masculine
    .plural = Kämpfe
noun-melee = Nahkampf
    .gender = masculine
    .plural = Nahkämpfe
noun-volley = Salve
    .gender = feminine
    .plural = Salven
noun-trip = Stolperprobe
    .gender = feminine
    .plural = Stolperproben

## Terrain

piece-hill = Hügel
    .gender = masculine
piece-fort = Festung
    .gender = feminine
piece-obstacle = Hindernis
    .gender = neuter
piece-wood = Wald
    .gender = masculine
piece-objective = Zielpunkt
    .gender = masculine
piece-with-height = { $terrain }, { $height }

## How an attack may end, in a list of odds

outcome-hit = Treffer
outcome-miss = daneben
outcome-target-falls = Ziel fällt um
outcome-attacker-falls = Angreifer fällt um
outcome-nobody-falls = niemand fällt um
outcome-trips = stolpert
outcome-stays-up = bleibt stehen
outcome-tie = Gleichstand
outcome-shooter-barred = Schütze gesperrt
outcome-caster-dazed = Zauberer benommen
outcome-revived = geheilt
outcome-stays-down = bleibt liegen
outcome-on-target = im Ziel
outcome-drifts = weicht ab
outcome-all-miss = alle daneben
outcome-some-hit = es gibt Treffer
outcome-no-losses = keine Verluste
outcome-equal-losses = gleiche Verluste
outcome-target-loses-more = Ziel verliert mehr
outcome-attacker-loses-more = Angreifer verliert mehr
outcome-attacker-wins = Angreifer gewinnt
outcome-target-wins = Ziel gewinnt
outcome-both-gone = beide besiegt
outcome-target-wounded = Ziel verwundet
outcome-no-harm = kein Schaden
outcome-attacker-wounded = Angreifer verwundet
chance-percent = { $percent } %
chance-tiny = unter 1 %
chance-huge = über 99 %

## Joining words

words-with-capital = { CAPITAL($words) }
words-as-sentence = { CAPITAL($words) }.
words-then = { $first }, dann { $then }

## Lengths

length-measured-inches = { NUMBER($number, minimumFractionDigits: 1, useGrouping: 0) } Zoll
length-measured-cm = { NUMBER($number, minimumFractionDigits: 1, useGrouping: 0) } cm
length-measured-hands =
    { $number ->
        [1] { $number } Handlänge
       *[other] { $number } Handlängen
    }
length-stated-inches = { $number } Zoll
    .number = { $number }
length-stated-cm = { $number } cm
    .number = { $number }
length-stated-hands = { length-measured-hands }
    .number = { $number }
length-height-inches = { NUMBER($number, minimumFractionDigits: 1) } Zoll
length-height-cm = { NUMBER($number, minimumFractionDigits: 1) } cm
# These are accusative, so every sentence puts a length as in "einen Zoll weit" or "einen Zoll entfernt".
length-said-inches =
    { $number ->
        [0.5] einen halben Zoll
        [1] einen Zoll
        [1.5] anderthalb Zoll
       *[other] { $number } Zoll
    }
length-said-cm =
    { $number ->
        [0.5] einen halben Zentimeter
        [1] einen Zentimeter
        [1.5] anderthalb Zentimeter
       *[other] { $number } Zentimeter
    }
length-said-hands =
    { $number ->
        [0.5] eine halbe Handlänge
        [1] eine Handlänge
        [1.5] anderthalb Handlängen
       *[other] { $number } Handlängen
    }
length-just-over = gut { $length }
length-nearly = knapp { $length }
length-too-far = { $length } zu weit
length-a-little-too-far = ein bisschen zu weit
length-too-close =
    { $settled ->
        [generous] { $length } (Grenzfall: gilt als innerhalb)
        [strict] { $length } (Grenzfall: gilt als außerhalb)
       *[measured] { $length } (Grenzfall: die Zahl entscheidet)
    }
length-error = ± { $length }
length-of-edge = { $cm } cm ({ NUMBER($inches, minimumFractionDigits: 1) } Zoll)
length-along-and-straight = { $along } Weg, { $straight } Luftlinie
tape-not-in-game = In diesem Spiel gibt es kein Maßband.
tape-off-table = Das ist nicht auf dem Tisch.

## How any game stands

game-unknown = es gibt kein Spiel namens { $name }; zur Wahl stehen { $choices }
stage-turn = Runde { $number }
stage-turn-of = Runde { $number } von { $last }
stage-round = Runde { $number }
stage-game-over = Spiel vorbei
verdict-won =
    { $count ->
        [one] { $sides } gewinnt!
       *[other] { $sides } gewinnen!
    }
verdict-draw = Unentschieden!
verdict-losses = { $side }: { $left } übrig, { $lost } verloren
verdict-points-and-losses =
    { $side }: { $points ->
        [one] ein Punkt
       *[other] { $points } Punkte
    }, { $left } übrig, { $lost } verloren
standing-in-play = { $stage }: { $armies }
standing-over = { $verdict } { $armies }
standing-won = { $sides }: { $verdict }
standing-against = { $first } gegen { $second }
standing-army = { $side } ({ $left } übrig)

## What any game asks

prompt-set-up = Aufbau
prompt-set-up-hint = Stellt die Figuren auf den Tisch. Tippt welche an, um zu sagen, was sie sind oder wem sie gehören.
prompt-who-goes-first = Wer fängt an?
prompt-turn = { $side } ist dran
prompt-moves = { $side } zieht
prompt-shoots = { $side } schießt
prompt-fights = { $side } kämpft
prompt-can-attack = { $side } kann angreifen.
prompt-change-attack = Um einen Angriff zu ändern, tippe auf den Angreifer und dann auf sein Ziel.
prompt-only-left =
    { $count ->
        [0] Niemand ist mehr übrig.
        [one] Nur { $sides } ist noch übrig.
       *[other] Nur { $sides } sind noch übrig.
    }
prompt-end-or-bring-on = Wollt ihr aufhören oder noch mehr Figuren ins Spiel bringen?
prompt-press-to-end = Drück den Knopf, um das Spiel zu beenden.
prompt-time-left =
    { $minutes ->
        [one] Noch etwa eine Minute Spielzeit.
       *[other] Noch etwa { $minutes } Minuten Spielzeit.
    }
prompt-time-is-up = Die Zeit ist um! Wer hat gewonnen?

## Buttons in any game

offer-start-battle = Auf in die Schlacht
offer-begin-turn = Runde beginnen
offer-roll-for-it = Auswürfeln
offer-side-first = { $side } zuerst
offer-done-moving = Fertig gezogen
offer-aim-here = Hierauf zielen
offer-roll-attacks =
    { $count ->
        [one] { $count } Angriff würfeln
       *[other] { $count } Angriffe würfeln
    }
offer-no-attacks = Ohne Angriff weiter
offer-end-turn = Zug beenden
offer-draw = Unentschieden
offer-add-for = Gehört zu { $side }
offer-place-for = Für { $side } einsetzen

## Written on the table

mark-move = Bewegung
mark-reach = Reichweite
mark-needs = ab { $face }
mark-in-sight = in Sicht
mark-hidden-by =
    { GENDER($terrain) ->
        [feminine] von der { $terrain } verdeckt
       *[other] vom { $terrain } verdeckt
    }
badge-done = fertig

## Asking for real dice

handful-order =
    { GENDER($side) ->
        [anyone] Wirf { $dice }
       *[other] { $side }, wirf { $dice }
    }
handful-order-for = { handful-order } für { FORM($toy, "accusative") }
handful-anyone = Irgendwer
    .gender = anyone
handful-dice =
    { $sides ->
        [10]
            { $count ->
                [one] einen zehnseitigen Würfel
               *[other] { $count } zehnseitige Würfel
            }
       *[other]
            { $count ->
                [one] einen Würfel
               *[other] { $count } Würfel
            }
    }
handful-needs =
    { $count ->
        [one]
            du brauchst { $face ->
                [1] mindestens eine Eins
                [2] mindestens eine Zwei
                [3] mindestens eine Drei
                [4] mindestens eine Vier
                [5] mindestens eine Fünf
                [6] eine Sechs
                [7] mindestens eine Sieben
                [8] mindestens eine Acht
                [9] mindestens eine Neun
               *[10] eine Zehn
            }
       *[other]
            du brauchst { $face ->
                [1] mindestens Einsen
                [2] mindestens Zweien
                [3] mindestens Dreien
                [4] mindestens Vieren
                [5] mindestens Fünfen
                [6] Sechsen
                [7] mindestens Siebenen
                [8] mindestens Achten
                [9] mindestens Neunen
               *[10] Zehnen
            }
    }
handful-highest-wins = die höchste Zahl gewinnt
handful-higher-total-wins = die höhere Summe gewinnt
handful-so-many-actions = so viele Aktionen bekommst du
purpose-who-goes-first = Wer anfängt
purpose-tie-break = Stechen
purpose-of-side = { $purpose }: Wurf von { $side }
purpose-numbered = { $purpose } ({ $number } von { $count })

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

## What happens in any game

deed-fight = { CAPITAL(FORM($toy, "nominative")) } kämpft gegen { FORM($target, "accusative") }
deed-charge = { CAPITAL(FORM($toy, "nominative")) } stürmt auf { FORM($target, "accusative") } los
deed-shoot = { CAPITAL(FORM($toy, "nominative")) } schießt auf { FORM($target, "accusative") }
deed-fire = { CAPITAL(FORM($toy, "nominative")) } feuert auf { FORM($target, "accusative") }
deed-spell = { CAPITAL(FORM($toy, "nominative")) } verzaubert { FORM($target, "accusative") }
deed-revive = { CAPITAL(FORM($toy, "nominative")) } versucht, { FORM($target, "accusative") } zu heilen
event-goes-first = { $side } fängt an
event-falls = { CAPITAL(FORM($toy, "nominative")) } fällt um
event-nobody-falls = Niemand fällt um
event-loses =
    { $count ->
        [one] { $side } verliert eine Figur
       *[other] { $side } verliert { $count } Figuren
    }
event-duel-gist = { $blow } gegen { $parry }: { CAPITAL($result) }
event-allowed-title = Trotzdem erlaubt
event-overrun-title = Zu weit
event-overrun = { CAPITAL(FORM($toy, "nominative")) } ist { $distance } weit gezogen und darf nur { $limit } weit.
event-overrun-more =
    { $count ->
        [one] Noch eine Figur ist zu weit gezogen.
       *[other] Noch { $count } Figuren sind zu weit gezogen.
    }
event-called-off = Abgebrochen. { $reason }
event-unused-title = Übrige Würfel
event-unused =
    { $count ->
        [one] Ein Würfel wurde nicht gebraucht
       *[other] { $count } Würfel wurden nicht gebraucht
    }
event-unused-faces = { event-unused }: { $faces }
event-held = { $side } hält die Stellung.
event-corrected-title = Korrektur
event-counts-as-fallen = { CAPITAL(FORM($toy, "nominative")) } gilt als umgefallen.
event-is-back = { CAPITAL(FORM($toy, "nominative")) } ist wieder im Spiel.
ruling-last-standing = Wer als Letzter übrig bleibt, gewinnt
summary-called-off =
    { $count ->
        [one] Ein Angriff abgebrochen
       *[other] { $count } Angriffe abgebrochen
    }
summary-hits =
    { $thrown ->
        [1]
            { $hits ->
                [0] Daneben
               *[other] Treffer!
            }
       *[other]
            { $hits ->
                [0] Keiner von { $thrown } trifft
                [one] Einer von { $thrown } trifft
               *[other] { $hits } von { $thrown } treffen
            }
    }
summary-only-wounds = Wunden, aber niemand fällt um

## The feed of events, for scripts

feed-new-game = Ein neues Spiel: { $game }
feed-resume = Fortgesetzt: { $game }
feed-start = Das Spiel beginnt
feed-turn = { $stage }: Jetzt { $sides }
feed-place = { CAPITAL(FORM($toy, "nominative")) } kommt ins Spiel
feed-move = { CAPITAL(FORM($toy, "nominative")) } bewegt sich
feed-undo = Der letzte Schritt wird zurückgenommen
feed-redo = Der Schritt wird wiederholt
feed-correction = Ein Würfel wird korrigiert
feed-bad-after = „after“ muss die id eines Ereignisses oder 0 sein: eine ganze Zahl mit höchstens 18 Ziffern.
feed-unavailable = Die Ereignisse lassen sich gerade nicht lesen ({ $reason }).

## Why any game says no

why-shared-unknown-action = Das geht in diesem Spiel nicht.
why-shared-unknown-attack = Diesen Angriff gibt es in diesem Spiel nicht.
why-shared-unknown-figure = Diese Figur ist nicht mehr im Spiel.
why-shared-unknown-side = Diese Seite gibt es nicht.
why-shared-unknown-tag = In diesem Spiel gibt es für Figuren { $tags }, aber nicht { $key }.
why-shared-bad-option = { $key } ist keine Hausregel dieses Spiels oder kann diesen Wert nicht haben.
why-shared-not-started = Das Spiel hat noch nicht begonnen.
why-shared-already-started = Das Spiel hat schon begonnen.
why-shared-game-over = Das Spiel ist vorbei.
why-shared-one-team = Alle sind im selben Team, also gibt es keinen Gegner.
why-shared-side-count = Ein Spiel hat 2 bis { $most } Seiten.
why-shared-sides-fixed = Nach Spielbeginn lässt sich die Zahl der Seiten nicht mehr ändern.
why-shared-groups-fixed = Nach Spielbeginn lassen sich die Seiten nicht mehr neu einteilen.
why-shared-side-name = Der Name einer Seite muss 1 bis { $most } Zeichen haben.
why-shared-side-colour = Die Farbe einer Seite muss die Form #d8372f haben.
why-shared-too-many-figures = Ein Spiel kann höchstens { $most } Figuren haben.
why-shared-too-many-attacks = Es gehen höchstens { $most } Angriffe auf einmal.
why-shared-too-much-terrain = Ein Tisch kann höchstens { $most } Geländestücke haben.
why-shared-long-outline = Eine Umrandung kann höchstens { NUMBER($most, useGrouping: 0) } Punkte haben.
why-shared-open-outline = Umrande das Gelände ganz, mit einem Strich.
why-shared-terrain-height = Eine Höhe muss zwischen 0 und { NUMBER($most, useGrouping: 0) } mm liegen.
why-shared-unmeasured = Das lässt sich noch nicht messen. Klärt zuerst, wo jede Figur steht.
why-shared-base-size = Ein Sockel muss { $least } bis { $most } mm breit sein.
why-shared-own-target = Eine Figur kann nicht ihr eigenes Ziel sein.
why-shared-off-table = Beide Figuren müssen auf dem Tisch sein.
why-shared-attacker-fallen = Eine umgefallene Figur kann nichts tun.
why-shared-target-fallen = Diese Figur ist schon umgefallen.
why-shared-friend = Das ist ein Freund: Angreifen kann man nur Gegner.
why-shared-others-turn = Jetzt ist { $sides } dran.
game-long-toy-name = Der Name einer Figur kann höchstens { $most } Zeichen haben.
game-bad-outline = Eine Umrandung muss 3 bis { NUMBER($most, useGrouping: 0) } Punkte haben.

## House rules of any game

rule-allowed-number =
    { $whole ->
        [1] eine ganze Zahl von { $least } bis { $most }
       *[0] eine Zahl von { $least } bis { $most }
    }
rule-shared-tolerance = Spielraum bei jeder Grenze
rule-shared-close-calls = Wenn es für die Kamera zu knapp ist
rule-shared-close-calls-measured = Die angezeigte Zahl entscheidet
rule-shared-close-calls-generous = Es gilt als innerhalb der Grenze
rule-shared-close-calls-strict = Es gilt als außerhalb der Grenze
rule-shared-victory = Wenn nur eine Seite übrig ist
rule-shared-victory-ask = Uns fragen
rule-shared-victory-last-standing = Sie gewinnt

## When the camera and the game disagree about the ground

ground-not-measured = Nicht gemessen
ground-something-large = Auf dem Tisch ist etwas Großes. Können Figuren darauf stehen?
ground-on-something =
    { $count ->
        [1] { CAPITAL(FORM($toy, "nominative")) } steht erhöht und lässt sich noch nicht messen. Ist das ein Hügel?
       *[other] { $count } Figuren stehen erhöht und lassen sich noch nicht messen. Ist das ein Hügel?
    }
ground-is-hill = Ja, ein Hügel
ground-is-obstacle = Nein, ein Hindernis
ground-is-flat = Es ist flach
ground-cannot-see =
    Die Kamera sieht { GENDER($terrain) ->
        [feminine] diese { $terrain } nicht. Wurde sie
        [neuter] dieses { $terrain } nicht. Wurde es
       *[masculine] diesen { $terrain } nicht. Wurde er
    } verschoben oder weggenommen?
ground-has-gone = Ist weg
ground-still-there = Ist noch da
ground-place-unsure = Die Kamera erkennt nicht genau, wo { FORM($toy, "nominative") } steht. Zieh den Ring an die richtige Stelle, damit gemessen werden kann.
ground-out-of-sight = { CAPITAL(FORM($toy, "nominative")) } ist nicht zu sehen, vielleicht hinter dem Gelände. Zieh den Ring an die richtige Stelle, damit gemessen werden kann.
ground-ring-is-right = Der Ring stimmt

## Ed's game

ed-title = Eds Gefecht der Plastikkrieger
ed-credit = von Edward Golupski und Donald Hosford
ed-summary = Schwerter, Speere und Bögen. Alle ziehen, schießen und kämpfen; wer übrig bleibt, gewinnt.
ed-tag-bow = Bogen­schütze
ed-tag-spear = Speer­kämpfer
ed-card-first = Würfelt jede Runde aus, wer anfängt.
ed-card-move = Jede Seite bewegt beliebig viele ihrer Figuren bis zu { $move } weit.
ed-card-arrows = Bogenschützen schießen. Sie treffen ab 3, 4, 5 oder 6, auf bis zu { $nearer } oder { $farthest }.
ed-card-melee = Figuren mit höchstens { $reach } Abstand kämpfen. Jede wirft einen zehnseitigen Würfel, und die mit der kleineren Zahl fällt um.
ed-card-spear = Ein Speer reicht { $reach } weit. So weit kann kein Schwert zurückschlagen.
ed-card-victory = Wer umfällt, bleibt liegen. Die Seite, die als letzte übrig bleibt, gewinnt.
rule-ed-initiative = Wer anfängt
rule-ed-initiative-roll = Höchster W6
rule-ed-initiative-choose = Wir entscheiden
rule-ed-initiative-rotate = Abwechselnd
rule-ed-arrows = Pfeile fliegen
rule-ed-arrows-in-order = Seite für Seite
rule-ed-arrows-simultaneous = Gleichzeitig: Getroffene schießen noch zurück
rule-ed-melee-tie = Gleichstand im Nahkampf
rule-ed-melee-tie-nobody = Niemand fällt um
rule-ed-melee-tie-reroll = Neu würfeln
rule-ed-outnumbered = Eine Figur in Unterzahl würfelt
rule-ed-outnumbered-afresh = Gegen jeden Angreifer
rule-ed-outnumbered-one-roll = Einmal für alle Angreifer
rule-ed-first-attacker = Von mehreren Angreifern ist in Gefahr
rule-ed-first-attacker-declared = Der zuerst angesagte
rule-ed-first-attacker-reachable = Der erste, den das Ziel erreicht
rule-ed-trip = Wer stolpern kann
rule-ed-trip-lone = Eine einzelne Figur
rule-ed-trip-everyone = Alle
rule-ed-trip-off = Niemand
rule-ed-lone-radius = Einzeln heißt: kein Freund in diesem Umkreis
why-ed-no-enemy = Mindestens zwei Seiten brauchen Figuren auf dem Tisch.
why-ed-initiative-settled = Wer anfängt, steht für diese Runde schon fest.
why-ed-out-of-step = Eine Runde geht der Reihe nach: Erst ziehen alle, dann fliegen die Pfeile, dann kommt der Nahkampf.
why-ed-others-attack = Jetzt darf { $sides } angreifen.
why-ed-one-attack = Eine Figur hat nur einen Angriff pro Runde.
why-ed-no-bow = Nur Bogenschützen können schießen.
why-ed-out-of-reach = Zu weit: Das Ziel ist { $distance } entfernt, und die Waffe reicht { $limit } weit.
why-ed-not-attacking = Jetzt wird nicht angegriffen.
why-ed-moving-over = Gezogen wird erst wieder in der nächsten Runde.
why-ed-others-move = Jetzt darf { $sides } ziehen.
why-ed-long-move = Der Weg ist { $distance } lang; eine Figur darf nur { $limit } weit ziehen.
why-ed-not-moving = Gerade zieht niemand.
why-ed-no-such-trip = Diese Figur muss keine Stolperprobe machen.
why-ed-no-way-round = Außen herum hätte ihre Bewegung nicht bis dorthin gereicht.
why-ed-no-trips = Es steht keine Stolperprobe an.
ed-needs-arrow = mal sehen, ob der Pfeil trifft
ed-needs-melee = die höhere Zahl gewinnt
ed-needs-trip = ab { $face } stolpert die Figur
ed-tip-start = Die Kamera hat diese Figuren so gefunden, wie sie auch deine finden würde. Drück den großen Knopf.
ed-tip-attacks = Jeder Pfeil zeigt, wer wen angreift. Schau auf die Würfel und kipp dann um, wer besiegt ist.
ed-tip-move = Zieh beliebige deiner Figuren; jede Bewegung wird gemessen. Drück dann den großen Knopf.
ed-tip-archer = Zieh einen Bogenschützen auf den Gegner zu, damit er in Reichweite kommt.
ed-advice-numbers = Die Armeen sollten gleich viele Figuren haben.
ed-advice-apart = Die Armeen stehen { $apart } auseinander; Ed empfiehlt { $suggested }.
ed-advice-together = Die Armee von { $side } sollte am Anfang beisammenstehen.
ed-everyone-moves = Alle ziehen
ed-far-apart = Die Armeen stehen weit auseinander.
ed-move-hint = Beweg beliebig viele deiner Figuren bis zu { $move } weit.
ed-move-spoken = Du darfst { $move } weit ziehen. Drück den Knopf, wenn du fertig bist.
ed-attack-now = Jetzt angreifen
ed-shoot-this = Hierauf schießen
ed-attack-this = Diese Figur angreifen
ed-roll-arrows =
    { $count ->
        [one] { $count } Pfeil würfeln
       *[other] { $count } Pfeile würfeln
    }
ed-roll-melees =
    { $count ->
        [one] { $count } Nahkampf würfeln
       *[other] { $count } Nahkämpfe würfeln
    }
ed-badge-hit = getroffen
ed-arrow-terms = { $distance }, trifft ab { $needs }
ed-melee-terms = { $distance }, höherer W10 gewinnt
ed-safe-out-of-reach = der Speerkämpfer ist außer Reichweite
ed-safe-not-first = nur der erste Angreifer ist in Gefahr
ed-attacks = { CAPITAL(FORM($toy, "nominative")) } greift { FORM($target, "accusative") } an
ed-wasted = Umsonst: Das Ziel ist schon umgefallen
ed-shot =
    { $face ->
        [0] { $terms }: { $result }
       *[other] { $terms }, { $face } gewürfelt: { $result }
    }
ed-shot-gist =
    { $hit ->
        [1] Treffer
       *[0] Daneben
    }
ed-fought = { $distance }, { $blow } gegen { $parry } gewürfelt: { $result }
ed-side-falls = { $side } fällt um
ed-parried = pariert, aber { $safety }
ed-tie = Gleichstand, niemand fällt um
ed-mind-the-fallen = Achtung, da liegt jemand!
ed-crossed = { CAPITAL(FORM($toy, "nominative")) } ist neben { FORM($enemy, "dative") } über eine liegende Figur gestiegen.
ed-side-stepped-over = { $side } ist über eine liegende Figur gestiegen.
ed-went-round = Ich bin außen herum
ed-mark-trip = stolpert?
ed-roll-trips = Stolperprobe würfeln
ed-falls-on = Fällt ab { $face } um
ed-steps-over = { CAPITAL(FORM($toy, "nominative")) } steigt über eine liegende Figur
ed-stepped-over =
    { $tripped ->
        [1] { $terms }, { $face } gewürfelt: gestolpert und von { FORM($enemy, "dative") } besiegt
       *[0] { $terms }, { $face } gewürfelt: bleibt stehen
    }
ed-stepped-over-gist =
    { CAPITAL(FORM($toy, "nominative")) } { $tripped ->
        [1] stolpert
       *[0] bleibt stehen
    }
ed-ruling-allies = Verbündete gewinnen gemeinsam
ed-ruling-draw = Ist niemand mehr übrig, endet das Spiel unentschieden
ed-ruling-declared = Alle Angriffe werden angesagt, bevor gewürfelt wird
ed-ruling-replies =
    { $replies ->
        [1] Ein getroffener Bogenschütze schießt noch zurück
       *[0] Ein getroffener Bogenschütze schießt nicht mehr zurück
    }
ed-ruling-tie = Bei Gleichstand hat niemand die kleinere Zahl, also fällt niemand um
ed-ruling-everyone-trips = Alle können stolpern, nicht nur einzelne Figuren
ed-ruling-lone = Einzeln steht, wer im Umkreis von { $length } keinen Freund hat
ed-ruling-bands = Eine Entfernung, die in der Tabelle fehlt, zählt zur nächsthöheren Stufe
ed-ruling-outnumbered =
    { $once ->
        [1] Eine Figur in Unterzahl würfelt einmal für alle Angreifer
       *[0] Eine Figur in Unterzahl würfelt gegen jeden Angreifer neu
    }

## The Monkey's Rules, which young children play

monkey-title = Monkeys Regeln
monkey-credit = von einem ungenannten Autor, geschrieben für ein Elternteil mit Tochter
monkey-summary = Ritter, Feen und Drachen, gemessen in Handlängen. Alles, was eine Figur hat, bringt ihr Würfel.
monkey-tag-two-footed = Zwei Beine
monkey-tag-four-footed = Vier Beine
monkey-tag-catapult = Katapult
monkey-tag-winged = Flügel
monkey-tag-armed = Waffe oder Krallen
monkey-tag-missile = Bogen oder Gewehr
monkey-tag-armoured = Rüstung
monkey-tag-magical = Magie
monkey-tag-medical = Sanitäter
monkey-tag-mounted = Reitet
monkey-tag-fierce-mount = Wildes Reittier
monkey-tag-winged-mount = Reittier mit Flügeln
monkey-tag-magical-mount = Reittier mit Magie
monkey-tag-armoured-mount = Reittier mit Rüstung
monkey-tag-two-footed-mount = Reittier auf zwei Beinen
monkey-preset-walker = Wanderer
monkey-preset-warrior = Krieger
monkey-preset-in-armour = Mit Rüstung
monkey-preset-archer = Bogen­schütze
monkey-preset-knight = Ritter
monkey-preset-fairy = Fee
monkey-preset-medic = Sanitäter
monkey-preset-animal = Tier
monkey-preset-predator = Raubtier
monkey-preset-dragon = Drache
monkey-preset-catapult = Katapult
monkey-card-round = Jeder wirft einen Würfel. So viele Dinge darfst du tun, und die höchste Zahl fängt an.
monkey-card-place = Setz eine Figur an deinem Tischende ein.
monkey-card-move = Beweg eine Figur eine Handlänge weit, mit vier Beinen oder Flügeln zwei.
monkey-card-fight = Kämpfe. Beine, Waffe, Magie und Reittier bringen je einen Würfel. Wer die kleinere Summe hat, fällt um.
monkey-card-charge = Ein Sturmangriff bringt einen Würfel mehr. Vorher wird nicht gemessen: Kommst du nicht hin, steckst du fest.
monkey-card-magic = Schieß oder zaubere so weit, wie du ziehen kannst. Magie und Sanitäter heilen umgefallene Figuren.
rule-monkey-hand = Eine Handlänge, vom Handgelenk bis zur Zeigefingerspitze
rule-monkey-hand-n = Eigene Handlänge von Spieler { $number } (0: die gemeinsame)
rule-monkey-wings = Flügel bringen
rule-monkey-wings-extra = Einen Würfel zusätzlich zu den Beinen
rule-monkey-wings-instead = Keinen zusätzlichen Würfel
rule-monkey-ties = Bei Gleichstand
rule-monkey-ties-nobody = Niemand verliert
rule-monkey-ties-reroll = Neu würfeln
rule-monkey-after-placing = Eine gerade eingesetzte Figur
rule-monkey-after-placing-nothing = Wartet
rule-monkey-after-placing-one-more = Darf noch eine Aktion machen
rule-monkey-ranges = Entfernungen
rule-monkey-ranges-hidden = Geheim, bis ein Sturmangriff angesagt ist
rule-monkey-ranges-shown = Immer sichtbar
rule-monkey-revival = Gegen eine Heilung zählen
rule-monkey-revival-dice = Doppelt so viele Würfel, wie der Patient hat
rule-monkey-revival-total = Die Würfel des Patienten, Summe verdoppelt
rule-monkey-revival-plain = Die Würfel des Patienten, einfach (milder)
rule-monkey-revival-range = Wer heilt, muss den Patienten
rule-monkey-revival-range-touching = Berühren
rule-monkey-revival-range-move = Mit einer Bewegung erreichen können
rule-monkey-catapult-hit = Ein Katapult trifft mit einem W6 ab
rule-monkey-catapult-drift = Sonst weicht es ab, in Handlängen pro Auge eines W6
rule-monkey-catapult-blast = Es wirft alle im Umkreis so vieler Handlängen um
rule-monkey-catapult-range = Es reicht so viele Handlängen weit (0: überallhin)
rule-monkey-catapult-move = Es zieht so viele Handlängen weit
why-monkey-round-unfinished = Vor dem nächsten Wurf müssen alle dran gewesen sein.
why-monkey-nobodys-turn = Niemand ist dran: Würfelt für die nächste Runde.
why-monkey-round-unrolled = Würfelt zuerst für die Runde.
why-monkey-dazed = Wer benommen ist, kann nichts tun, bis sein nächster Zug vorbei ist.
why-monkey-stuck = Der Sturmangriff war zu kurz, darum steckt die Figur bis zu ihrem nächsten Zug fest.
why-monkey-just-placed =
    Eine Figur, die gerade eingesetzt wurde, tut in diesem Zug nichts mehr{ $brief ->
        [1] .
       *[0] { " " }(unsere Auslegung).
    }
why-monkey-catapult-spent = Ein Katapult zieht oder feuert nur einmal pro Zug.
why-monkey-figure-spent = Keine Figur macht mehr als zwei Aktionen pro Zug.
why-monkey-too-few-actions = { $sides } hat nicht mehr genug Aktionen.
why-monkey-no-actions = { $sides } hat keine Aktionen mehr.
why-monkey-end-fixed = Sobald eine Seite Figuren auf dem Tisch hat, behält sie ihr Tischende.
why-monkey-outside-zone = Eine Figur wird höchstens { $limit } vom eigenen Tischende entfernt eingesetzt.
why-monkey-long-move = Der Weg ist { $distance } lang; die Figur kommt jetzt { $limit } weit.
why-monkey-in-obstacle = Nur eine Figur mit Flügeln kann in einem Hindernis stehen bleiben.
why-monkey-no-way = Ohne Flügel kommt man da nicht hin.
why-monkey-no-patient = Nur eine stehende Figur kann eine umgefallene heilen.
why-monkey-catapult-only-fires = Ein Katapult kann nur ziehen oder feuern.
why-monkey-no-catapult = Feuern kann nur ein Katapult, das auf dem Tisch steht.
why-monkey-no-missile = Schießen kann nur eine Figur mit Bogen, Gewehr oder etwas Ähnlichem.
why-monkey-no-magic = Zaubern kann nur eine Figur mit Magie.
why-monkey-no-healer = Heilen können nur Sanitäter und Figuren mit Magie.
why-monkey-barred = Die Figur hat danebengeschossen und darf zwei Züge lang nicht schießen.
why-monkey-already-touching = Sie berühren sich schon: Lass sie kämpfen.
why-monkey-not-touching =
    { $key ->
        [revive] Zum Heilen müssen sie sich berühren
       *[fight] Zum Kämpfen müssen sie sich berühren
    }{ $brief ->
        [1] .
       *[0] { " " }(unsere Auslegung).
    }
why-monkey-out-of-reach = Zu weit: Es reicht nur { $limit } weit.
why-monkey-long-spell = Ein Zauberspruch kann höchstens { $most } Zeichen haben.
monkey-die-feet = Beine
monkey-die-wings = Flügel
monkey-die-weapon = Waffe
monkey-die-armour = Rüstung
monkey-die-magic = Magie
monkey-die-mount = Reittier
monkey-die-fierce-mount = wildes Reittier
monkey-die-mount-wings = Flügel des Reittiers
monkey-die-mount-armour = Rüstung des Reittiers
monkey-die-mount-magic = Magie des Reittiers
monkey-die-catapult = Katapult
monkey-die-charge = Sturmangriff
monkey-die-dazed = Benommenheit
monkey-badge-to-place = in Reserve
monkey-badge-dazed = benommen
monkey-badge-barred = darf nicht schießen
monkey-badge-stuck = steckt fest
monkey-purpose-round = Reihenfolge und Aktionen
monkey-purpose-drift = Wie weit es abweicht
monkey-purpose-direction = Die Richtung, wie auf der Uhr
monkey-needs-aim = eine hohe Zahl trifft
monkey-needs-drift = je kleiner die Zahl, desto näher am Ziel
monkey-round-title = Runde { $number }: Reihenfolge und Aktionen
monkey-side-with = { $side } mit { $actions }
monkey-not-placed = Nicht eingesetzt
monkey-fell-short = { $distance } entfernt, aber die Figur kommt nur { $limit } weit und steckt fest
monkey-fell-short-gist = { CAPITAL(FORM($toy, "nominative")) } kommt nicht hin und steckt fest
monkey-deed-with-words = { $deed }: „{ $words }“
monkey-duel-terms =
    { $attack } Würfel gegen { $doubled ->
        [1] { $defence } (verdoppelt)
       *[0] { $defence }
    }
monkey-duelled = { $terms }, { $blow } gegen { $parry } gewürfelt: { $result }
monkey-setback-barred = daneben, und zwei Züge lang kein Schuss
monkey-setback-dazed = Der Zauber geht nach hinten los und macht einen Zug lang benommen
monkey-gist-barred = daneben
monkey-gist-dazed = Der Zauber geht nach hinten los
monkey-gist-fails = kein Glück
monkey-gist-revived = { CAPITAL(FORM($toy, "nominative")) } ist wieder da
monkey-fires = { CAPITAL(FORM($toy, "nominative")) } feuert
monkey-landed = Der Stein landet: { $result }
monkey-on-target = { $face } gewürfelt, im Ziel: { $result }
monkey-drifted = { $face } gewürfelt, der Stein weicht { $drift } ab: { $result }
monkey-felled =
    { $count ->
        [0] Niemand fällt um
        [1] { CAPITAL(FORM($toys, "nominative")) } fällt um
        [2] { CAPITAL(FORM($toys, "nominative")) } fallen um
       *[other] { $count } Figuren fallen um
    }
monkey-ruling-order = Ein Stechen entscheidet nur über die Reihenfolge
monkey-ruling-short = Ist ein Sturmangriff zu kurz, zieht die Figur trotzdem so weit, wie sie kann
monkey-ruling-tie = Bei Gleichstand verliert niemand
monkey-ruling-wings = Flügel bringen einen Würfel zusätzlich zu den Beinen
monkey-ruling-catapult = Für Katapulte nennt der Autor keine Zahlen, also stammen alle von uns
monkey-ruling-catapult-defends = Ein Katapult verteidigt sich mit einem Würfel
monkey-ruling-revival = Die Zahl der Würfel des Patienten wird verdoppelt, samt Rüstung und Reittier

## Yazan's rules, which classes play

yazan-title = Yazans einfache Regeln für Armeen
yazan-credit = von The Dietz Foundation, für den privaten Gebrauch und den Unterricht
yazan-summary = Infanterie, Kavallerie und Kanonen in Einheiten. Jede zieht, stürmt oder feuert; hört auf, wann ihr wollt.
yazan-tag-infantry = Infanterie
yazan-tag-cavalry = Kavallerie
yazan-tag-gun = Kanone
yazan-card-turns = Die Seiten wechseln sich ab. Jede Einheit zieht, stürmt oder feuert.
yazan-card-move = Kanonen ziehen { $gun } weit, Infanterie { FORM($infantry, "number") } und Kavallerie { FORM($cavalry, "number") }.
yazan-card-fire = Feuer reicht { $range } weit. Jede Figur wirft einen Würfel, und jede 5 oder 6 nimmt einen Gegner vom Tisch.
yazan-card-melee = Einheiten, die sich berühren, kämpfen. Infanterie trifft ab 6, Kavallerie ab 4 und Kanonen ab 3.
yazan-card-charge = Ein Sturmangriff geht doppelt so weit. Die Verteidiger würfeln zuerst. Wer übrig bleibt, würfelt zweimal und setzt dann einen Zug aus.
yazan-card-ground = Von einem Hügel oder aus einer Festung trifft Feuer schon ab 4, und im Nahkampf gibt es zwei Würfel mehr.
rule-yazan-units = Eine neue Einheit bilden
rule-yazan-units-groups = Gleiche Figuren, die beisammenstehen
rule-yazan-units-single = Einzelne Figuren
rule-yazan-guns = Kanonen feuern
rule-yazan-guns-plain = Wie Infanterie
rule-yazan-guns-better = Mit Treffern ab 3, wie im Nahkampf
rule-yazan-melee = Ein Nahkampf wird gewürfelt
rule-yazan-melee-rounds = Einmal im Zug jeder Seite
rule-yazan-melee-finish = Bis zur Entscheidung
rule-yazan-after-charge = Stürmende kehren zurück
rule-yazan-after-charge-return = Nach einem Schlagabtausch
rule-yazan-after-charge-fight-on = Wenn der Nahkampf vorbei ist
rule-yazan-defenceless = Nach einem Sturmangriff ist eine Einheit wehrlos
rule-yazan-defenceless-before = Im Zug des Gegners, bevor sie aussetzt
rule-yazan-defenceless-after = Im Zug des Gegners, nachdem sie ausgesetzt hat
rule-yazan-defenceless-both = In beiden
rule-yazan-minutes = Spielzeit in Minuten (0: unbegrenzt)
why-yazan-first-settled = Wer anfängt, steht schon fest.
why-yazan-first-unsettled = Klärt zuerst, wer anfängt.
why-yazan-mixed-unit = Eine Einheit besteht aus Figuren derselben Seite und derselben Art.
why-yazan-units-fixed = Einheiten bleiben, wie sie sind, sobald sie im Spiel sind.
why-yazan-own-unit = Eine Einheit kann sich nicht selbst angreifen.
why-yazan-unit-gone = Die Einheit ist schon besiegt.
why-yazan-lost-turn = Diese Einheit ist gestürmt und setzt darum diesen Zug aus.
why-yazan-engaged = Diese Einheit bleibt im Nahkampf, bis eine Seite besiegt ist.
why-yazan-one-thing = Eine Einheit kann pro Zug nur einmal ziehen, stürmen oder feuern.
why-yazan-long-move =
    Der Weg ist { $distance } lang; selbst im Sturmangriff kommt { $key ->
        [cavalry] Kavallerie
       *[infantry] Infanterie
    } nur { $limit } weit.
why-yazan-long-haul = Der Weg ist { $distance } lang; eine Kanone zieht { $limit } weit.
why-yazan-guns-cannot-charge = Kanonen können nicht stürmen.
why-yazan-not-touching = Ein Nahkampf beginnt, wenn eine Einheit so zieht, dass sie einen Gegner berührt.
why-yazan-charging = Diese Einheit stürmt gerade.
why-yazan-both-fought = Beide Einheiten haben in diesem Zug schon gekämpft.
why-yazan-were-touching = Sie haben sich schon berührt: Das ist ein Nahkampf.
why-yazan-long-charge = Zu weit: Das Ziel ist { $distance } entfernt, und die Einheit stürmt { $limit } weit.
why-yazan-cavalry-cannot-fire = Kavallerie kann nicht feuern.
why-yazan-moved = Eine Einheit, die zieht oder stürmt, kann nicht auch noch feuern.
why-yazan-are-touching = Sie berühren sich: Das ist ein Nahkampf.
why-yazan-out-of-range = Zu weit: Das Ziel ist { $distance } entfernt, und Feuer reicht { $limit } weit.
why-yazan-reinforced-out-of-turn = Verstärkung kommt im eigenen Zug. Jetzt ist { $sides } dran.
why-yazan-reinforced-inland = Verstärkung kommt an einem Tischrand ins Spiel.
why-yazan-reinforced-in-contact = Verstärkung darf beim Einsetzen keinen Gegner berühren.
yazan-advice-units = Gleiche Figuren mit höchstens { $gap } Abstand bilden eine Einheit. Wähle welche aus, um sie anders einzuteilen.
offer-make-unit =
    { $count ->
        [1] Zur eigenen Einheit machen
       *[other] Zu einer Einheit machen
    }
yazan-press-for-first = Drück den Knopf, um zu sehen, wer anfängt.
yazan-battle-begins = Die Schlacht beginnt
yazan-hint = Jede Einheit zieht, stürmt oder feuert. Tippe auf eine, um zu sehen, was sie kann.
yazan-move-then-press = Beweg deine Einheiten und drück dann den Knopf.
yazan-can-attack-more =
    { $side } kann noch mit { $count ->
        [one] einer Einheit
       *[other] { $count } Einheiten
    } angreifen.
yazan-press-to-end = Drück den Knopf, um den Zug zu beenden.
yazan-is-it-charge = Das ist etwas weit. Ist es ein Sturmangriff?
yazan-is-charge = Ja, ein Sturmangriff
yazan-reinforcements-for = Verstärkung für { $side }
yazan-count-as = Diese Verstärkung zählt als { $troop }.
offer-move-unit = Einheit bewegen…
offer-move-where = Tippe dorthin, wo diese Figur hinsoll; die anderen folgen.
yazan-move-as-charge = Als Sturmangriff ziehen
yazan-in-fort = Sie ist in einer Festung
yazan-in-no-fort = Sie ist in keiner Festung
yazan-higher = Sie steht höher
yazan-lower = Sie steht tiefer
yazan-attack-melee = Kämpfen!
yazan-attack-fire = Feuer!
yazan-attack-charge = Stürmen!
yazan-mark-fire = Feuer
yazan-mark-charge = Sturmangriff
yazan-badge-charging = stürmt
yazan-badge-loses-turn = setzt aus
yazan-badge-no-defence = wehrlos
yazan-badge-in-melee = im Nahkampf
yazan-badge-fired = hat gefeuert
yazan-badge-level =
    { $level ->
        [1] Hügel
       *[other] Ebene { $level }
    }
yazan-preview-melee = Nahkampf: { $terms }
yazan-preview-fire = Feuer: { $terms }
yazan-preview-charge = Sturmangriff: { $terms }
yazan-pool =
    { $count ->
        [0] keine Würfel
       *[other] { $count } Würfel ab { $needs }
    }
yazan-with-ground =
    { $fort ->
        [1] { $dice } ({ $extra } extra für die Festung)
       *[0] { $dice } ({ $extra } extra für die Höhe)
    }
yazan-survivors = würfeln die übrigen Angreifer zweimal, ab { $needs }
yazan-charge-terms = zuerst die Verteidiger, { $defence }; dann { $reply }
yazan-melee-terms = { $attack } gegen { $defence }
yazan-expect =
    { $span ->
        [all] Erwartete Verluste insgesamt: { $losses }
        [first] Erwartete Verluste im ersten Schlagabtausch: { $losses }
       *[once] Erwartete Verluste: { $losses }
    }
yazan-to-lose = { NUMBER($lost, minimumFractionDigits: 1) } bei { $side }
yazan-exchanged = { CAPITAL($terms) }: { $losses }
yazan-charged = { CAPITAL(FORM($unit, "nominative")) } ist gestürmt
yazan-charged-gist = { CAPITAL(FORM($unit, "nominative")) } ist gestürmt und setzt einen Zug aus
yazan-loses-turn = Sie setzt ihren nächsten Zug aus.
yazan-ruling-nobody = Ein Sturmangriff darf ins Leere gehen, und die Einheit bleibt dann, wo sie ist
yazan-ruling-fort = Eine Festung hilft beim Feuern wie erhöhtes Gelände
yazan-ruling-one-exchange = Ein Sturmangriff ist ein einziger Schlagabtausch
yazan-ruling-one-figure = Ein Treffer entfernt eine Figur, nicht die ganze Einheit
yazan-ruling-defenceless = wann eine Einheit nach einem Sturmangriff wehrlos ist

## Just measure, for any other game

measure-title = Nur messen
measure-credit = mit euren eigenen Regeln
measure-summary = Maßband, Reichweitenringe, Sichtlinien und Würfel für jedes andere Spiel.
measure-card-distance = Tippe auf zwei Figuren, um den Abstand ihrer Sockel zu sehen.
measure-card-rings = Tippe auf eine, um ihre Reichweitenringe zu sehen. Ändern kannst du sie unter „Optionen“.
measure-card-trail = Beweg eine Figur, und ihre Spur zeigt, wie weit sie gezogen ist.
measure-card-tape = Das Maßband reicht zu jeder Stelle oder folgt einem Weg, den du zeichnest.
measure-card-sight = Gelände versperrt die Sicht, außer hinein, heraus und über niedrige Stücke hinweg.
measure-card-dice = Wirf beliebige Würfel, auf Summe oder auf Treffer.
rule-measure-ring-n = Ein Reichweitenring (0: keiner)
rule-measure-move = Warnen ab dieser Bewegung (0: nie)
why-measure-bad-pool = Ein Wurf hat 1 bis { $most } Würfel mit { $dice } Seiten, und die nötige Zahl muss darauf vorkommen.
measure-start = Messen starten
measure-headline = Messen
measure-hint = Tippe auf zwei Figuren für den Abstand oder auf eine für ihre Ringe. Jede Bewegung hinterlässt eine Spur.
measure-clear = Spuren löschen
measure-pool = Ein freier Wurf
measure-add-up = zähl die Augen zusammen
measure-rolls = { $side } würfelt { $dice }
measure-hits =
    { $count ->
        [0] Kein Treffer
        [one] Ein Treffer
       *[other] { $count } Treffer
    } (ab { $needs })
measure-total = Zusammen { $total }

## Games from a file

example-giants-title = Riesen und Burgen
example-giants-credit = von Tabletop Assistant, nach Eds Spiel von Edward Golupski und Donald Hosford
example-giants-summary = Eds Schwerter, Speere und Bögen, dazu Riesen, die Felsbrocken werfen, und Burgen als Schutz.
example-squads-title = Trupp gegen Trupp
example-squads-credit = von Tabletop Assistant
example-squads-summary = Trupps springen abwechselnd von Deckung zu Deckung. Wer die Zielpunkte hält, gewinnt.
custom-credit = von { $author }
custom-no-author = ein eigenes Spiel
custom-order-sides = Eine Seite nach der anderen zieht mit all ihren Figuren und greift an.
custom-order-units = Die Seiten ziehen abwechselnd mit je einer Einheit und greifen an, bis alle dran waren.
custom-order-actions = Jede Seite würfelt ihre Aktionen aus. Die Bewegung einer Figur kostet eine, ihr Angriff auch.
custom-order-phases = Jede Runde heißt es für alle Seiten: { $phases }.
custom-phase-move = ziehen
custom-phase-shoot = schießen
custom-phase-fight = kämpfen
custom-card-one-attack = Eine Figur hat einen Angriff pro Runde.
custom-card-troop = { $troop }: { $facts }.
custom-card-moves = zieht { $move } weit
custom-card-wounds = hat { $count } Leben
custom-card-defence =
    { $count ->
        [one] verteidigt sich mit einem Würfel
       *[other] verteidigt sich mit { $count } Würfeln
    }
custom-card-save = rettet sich ab { $face }
custom-card-weapon =
    { $damage ->
        [1] { $weapon }: { $dice }, { $how }.
       *[other] { $weapon }: { $dice }, { $how }, macht { $damage } Wunden.
    }
custom-card-opposed = gegen die Würfel des Gegners, bis { $range }
custom-card-needing = trifft { $bands }
custom-card-band = ab { $face } (bis { $range })
custom-card-terrain =
    { GENDER($terrain) ->
        [feminine] Jede
        [neuter] Jedes
       *[masculine] Jeder
    } { $terrain } { $facts }.
custom-card-cover = gibt Deckung { $cover }
custom-card-height = gibt der höheren Figur einen Bonus von 1
custom-card-slows = lässt jede Bewegung { $times }-fach zählen
custom-card-blocks = versperrt die Sicht
custom-card-last-standing = Die Seite, die als letzte übrig bleibt, gewinnt.
custom-card-points = Wer im Umkreis von { $near } um einen Zielpunkt die meisten Figuren hat, bekommt jede Runde einen Punkt. Wer { $points } hat, gewinnt.
custom-card-turns =
    { $turns ->
        [one] Nach einer Runde
       *[other] Nach { $turns } Runden
    } gewinnt, wer die meisten { $scored ->
        [1] Punkte
       *[0] Figuren
    } hat.
why-custom-no-enemy = Mindestens zwei Seiten brauchen Figuren auf dem Tisch.
why-custom-turn-begun = Die Runde hat schon begonnen.
why-custom-turn-unbegun = Beginnt zuerst die Runde.
why-custom-other-phase =
    { $key ->
        [shoot] Jetzt wird geschossen.
        [fight] Jetzt wird gekämpft.
       *[move] Jetzt wird gezogen.
    }
why-custom-unit-spent = Diese Einheit war schon dran.
why-custom-other-unit = Gerade ist eine andere Einheit dran.
why-custom-no-actions = { $sides } hat keine Aktionen mehr.
why-custom-one-attack = Eine Figur hat nur einen Angriff pro Runde.
why-custom-has-attacked = Eine Figur, die angegriffen hat, kann danach nicht mehr ziehen.
why-custom-long-move = Der Weg gilt als { $distance } lang; die Figur darf nur { $limit } weit ziehen.
why-custom-unarmed = Diesen Angriff hat die Figur nicht.
why-custom-out-of-range = Zu weit: Das Ziel ist { $distance } entfernt, und die Waffe reicht { $limit } weit.
why-custom-no-sight =
    { $key ->
        [hill] Der Hügel
        [fort] Die Festung
        [wood] Der Wald
       *[obstacle] Das Hindernis
    } versperrt die Sicht.
custom-advice-objectives = Quer über die Mitte werden drei Zielpunkte gesetzt, wenn ihr unter „Werkzeug“ keine eigenen zeichnet.
custom-new-turn = Eine neue Runde
custom-hint-sides = Beweg beliebig viele deiner Figuren und würfle dann ihre Angriffe.
custom-hint-units = Beweg eine Einheit und würfle dann ihre Angriffe.
custom-hint-actions = Jede Bewegung und jeder Angriff einer Figur kostet eine Aktion.
custom-hint-phases = Beweg beliebig viele deiner Figuren.
custom-done = Fertig
custom-units-to-go =
    { $count ->
        [0] { $side }: keine Einheit mehr.
        [one] { $side }: noch eine Einheit.
       *[other] { $side }: noch { $count } Einheiten.
    }
custom-actions-left =
    { $count ->
        [0] { $side }: keine Aktion mehr.
        [one] { $side }: noch eine Aktion.
       *[other] { $side }: noch { $count } Aktionen.
    }
custom-purpose-actions = Aktionen
custom-badge-wounded = verwundet
custom-badge-wounds-left = noch { $count } Leben
custom-holds = { $side } hält ihn
custom-objectives = Zielpunkte
custom-has-points =
    { $count ->
        [0] { $side } hat keine Punkte
        [one] { $side } hat einen Punkt
       *[other] { $side } hat { $count } Punkte
    }
custom-attack-with = { $weapon }!
custom-preview = { $weapon }: { $distance }, { $terms }
custom-terms-needing = { $dice } ab { $face }
custom-terms-opposed = { $attack } gegen { $defence }
custom-attacks = { CAPITAL(FORM($toy, "nominative")) } greift { FORM($target, "accusative") } an ({ $weapon })
custom-struck = { $distance }, { $terms }: { $rolled }. { CAPITAL($result) }
custom-gist = { CAPITAL($rolled) }: { CAPITAL($result) }
custom-hits =
    { $count ->
        [0] kein Treffer
        [one] ein Treffer
       *[other] { $count } Treffer
    }
custom-totals = { $blow } gegen { $parry }
custom-takes-wounds =
    { CAPITAL(FORM($toy, "nominative")) } bekommt { $count ->
        [one] eine Wunde
       *[other] { $count } Wunden
    }
custom-saved = gerettet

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

example-warbands-title = Heerscharen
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

## Our scenarios

scenario-title-battle = Feldschlacht
scenario-summary-battle = Zwei Armeen stehen sich am Tisch gegenüber, und gewonnen wird, wie das Spiel es sagt.
scenario-title-king-of-the-hill = König des Hügels
scenario-summary-king-of-the-hill = Wer am Ende einer Runde die meisten Figuren auf dem Hügel hat, bekommt einen Punkt. Die meisten Punkte gewinnen.
scenario-title-capture-the-flag = Erobere die Flagge
scenario-summary-capture-the-flag = Wer eine Runde an der gegnerischen Flagge beendet, ohne dass eine Wache in der Nähe steht, gewinnt. Bewach deine eigene!
scenario-title-treasure-hunt = Schatzsuche
scenario-summary-treasure-hunt = Bleib eine ganze Runde bei einer Truhe, ohne dass ein Gegner in der Nähe steht, und du gräbst sie aus. Wer zuerst drei der fünf hat, gewinnt.
scenario-title-last-stand = Das letzte Gefecht
scenario-summary-last-stand = Wenige Verteidiger müssen ihr Banner bis zum Ende der letzten Runde halten. Die Angreifer kommen von beiden Enden, und weitere sind unterwegs.
scenario-title-escort = Geleit für den König
scenario-summary-escort = Bring den König rechtzeitig und heil ans andere Ende. Eine Wache, die dicht bei ihm steht, fällt an seiner Stelle.
scenario-name-defenders = Verteidiger
scenario-name-attackers = Angreifer
scenario-name-guards = Wachen
scenario-name-robbers = Räuber
scenario-name-king = König
scenario-name-hill = Hügel
scenario-name-flag = Flagge
scenario-name-chest = Truhe
scenario-name-banner = Banner

## Reasons: scenarios

why-shared-scenario-fixed = Die Schlacht hat begonnen, das Szenario lässt sich nicht mehr ändern.
why-shared-no-escort = Markieren lässt sich nur eine stehende Figur einer Seite, die jemanden eskortiert.
why-shared-no-arrival = In diesem Szenario trifft in dieser Runde niemand von dieser Seite ein.
why-shared-not-arrived = Diese Figur ist noch nicht eingetroffen.

## Hints: what the computer would do in a player's place

hint-do-that = So machen
hint-not-worth-it = Spiel einfach weiter. Kein Angriff scheint das Risiko wert.
hint-no-attack = Spiel einfach weiter. Gerade gibt es keinen Angriff, und ich habe auch keine Bewegung vorzuschlagen.
hint-move =
    { $count ->
        [1] Beweg { FORM($toy, "accusative") } zum Ring. Das { $reasons }.
       *[other] Beweg diese { $count } Figuren zu den Ringen. Das { $reasons }.
    }
hint-all-of-them =
    { $count ->
        [1] die Figur
       *[other] sie
    }
# $toys is a number, or else the message above.
grammar-aimed =
    { $toys ->
        [one] eine davon
        [other] { $toys } davon
       *[all] { $toys }
    }
hint-aim-reinforce = bringt { grammar-aimed } ins Spiel
hint-aim-attack = bringt { grammar-aimed } in Reichweite für einen besseren Angriff
hint-aim-objective = bringt { grammar-aimed } näher an einen Zielpunkt
hint-aim-heal = bringt { grammar-aimed } zu einem umgefallenen Freund
hint-aim-cover = bringt { grammar-aimed } in bessere Deckung
hint-aim-nearer = bringt { grammar-aimed } näher an den Gegner
hint-aim-farther = bringt { grammar-aimed } weiter weg vom Gegner
hint-aim-aside = hält { grammar-aimed } etwa gleich weit vom Gegner entfernt
hint-attack = Nimm { FORM($toy, "accusative") }. Das Ziel ist { FORM($target, "nominative") }.
hint-why-revive = Das kann einen Freund zurückbringen.
hint-why-compulsory = Einheiten, die sich berühren, müssen kämpfen.
hint-why-safe = Das kann Schaden anrichten, und du riskierst nichts.
hint-why-favoured = Der Gegner verliert dabei wohl mehr als du.
hint-why-backed = Die Chancen stehen bestenfalls gleich, aber wer danach mitkämpft, riskiert nichts.
hint-why-trade = Die Chancen stehen bestenfalls gleich, aber das Ziel ist mehr wert.
hint-why-bold = Die Chancen stehen bestenfalls gleich, aber einer muss ja anfangen.
hint-more-attacks =
    Dazu würde ich noch { $count ->
        [one] einen Angriff
       *[other] { $count } Angriffe
    } machen.
hint-fire =
    Lass { FORM($toy, "accusative") } auf { FORM($target, "accusative") } feuern. Ein Treffer wirft { $theirs ->
        [one] eine gegnerische Figur
       *[other] { $theirs } gegnerische Figuren
    } um und { $yours ->
        [0] keine
        [one] eine
       *[other] { $yours }
    } von deinen.
hint-go-round = Führ { FORM($toy, "accusative") } um die liegende Figur herum. Die Bewegung reicht dafür.
hint-roll-trips = Würfle es aus. Keine deiner Figuren kommt weit genug, um außen herum zu gehen.

## "A fair fight?": the computer plays the table out many times

fairness-draws = Unentschieden
fairness-too-few = Noch zu wenige Spiele für ein Urteil.
fairness-mostly-draws = Die meisten Spiele enden unentschieden.
fairness-too-close = Nach diesen Spielen zu knapp für ein Urteil.
fairness-favours-so-far = Bisher liegt der Vorteil bei { $sides }.
fairness-fair-so-far = Bisher sieht es fair aus.
fairness-favours = Nein: Der Vorteil liegt bei { $sides }.
fairness-fair = Ja, der Kampf ist fair.

## A class guesses how an attack will end

poll-about = { $deed }. { $terms }.
poll-falls =
    { $count ->
        [0] niemand fällt um
        [one] { $count } fällt um
       *[other] { $count } fallen um
    }
poll-range-falls = { $least } bis { $most } fallen um
poll-no-attack = Schätzen lässt sich nur ein Angriff, der jetzt möglich ist.
poll-is-over = Die Abstimmung ist vorbei.
poll-no-such-answer = Das ist keine der Antworten.
poll-is-full = Höchstens { $most } können abstimmen.

## Whether the dice are fair

series-faces = Augenzahlen von { $count } W{ $sides }
series-hits = Treffer
histogram-too-few = Zu wenige für ein Urteil: Dafür braucht es { $rolls } Würfe.
histogram-suspicious = Verdächtig: Faire Würfel fallen in weniger als einem von hundert Fällen so ungleich.
histogram-fair = Sieht fair aus: Faire Würfel fallen in { $percent } % der Fälle mindestens so ungleich.

## The battle report

report-title = Schlachtbericht: { $sides }
report-unfinished = Nicht beendet
report-luck = Wer hatte Glück?
report-luck-hint = Faire Würfel liegen in etwa 19 von 20 Fällen im üblichen Bereich.
report-side = Seite
report-counting = Gezählt
report-dice = Würfel
report-rolled = Gewürfelt
report-expected = Erwartet
report-usual = Üblicher Bereich
report-faces = Augenzahlen
report-every-roll = Alle Würfe
report-turn = Runde
report-for = Wofür
report-result = Ergebnis
report-decimal = { NUMBER($number, minimumFractionDigits: 1, useGrouping: 0) }
report-counts =
    { $face ->
        [0] { $dice }, Summe
       *[other] { $dice }, Treffer ab { $face }
    }
report-faces-label = So oft kam jede Augenzahl: { $counts }
report-faces-caption =
    W{ $sides }, { $source ->
        [typed] eingetippt
        [camera] Kamera
        [tower] Turm
       *[app] App
    }. Die gestrichelte Linie zeigt, was zu erwarten war. { $verdict }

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

## The Monkey's Rules: whose turn it is

monkey-everyone-rolls = Alle würfeln
monkey-round-hint = Die höchste Zahl fängt an. Dein Wurf sagt, wie viele Aktionen du hast.
monkey-roll-round = Für die Runde würfeln
monkey-actions-left =
    { $count ->
        [0] { $side }: keine Aktion mehr
        [one] { $side }: noch eine Aktion
       *[other] { $side }: noch { $count } Aktionen
    }
monkey-move-hint = Beweg eine Figur oder tippe auf eine, um zu sehen, was sie kann.
monkey-bring-on-hint = Setz eine Figur an deinem Tischende ein.
monkey-what-is-it = Was ist das für eine Figur?
monkey-mark-blast = hier gelandet
monkey-mark-zone = { $side } setzt hier ein
monkey-no-measuring = Vor dem Sturmangriff wird nicht gemessen!

## The Monkey's Rules: set-up

monkey-reserves = Die Schlacht beginnt mit leerem Tisch: Diese Figuren warten in Reserve, und jedes Einsetzen kostet eine Aktion.
monkey-other-end = { $side }: anderes Ende
monkey-long-hand = Gemessen wird in Handlängen von { $length }. Für so kleine Figuren ist das viel.
monkey-use-short-hand = Handlänge von { $length } nehmen

## The Monkey's Rules: buttons

monkey-offer-fight = Kämpfen!
monkey-offer-charge = Stürmen!
monkey-offer-shoot = Schießen!
monkey-offer-spell = Zaubern!
monkey-offer-revive = Heilen!
monkey-move-closer = Näher heran
monkey-bring-on =
    { $count ->
        [one] { CAPITAL(FORM($toy, "accusative")) } einsetzen
       *[other] { $count } Figuren einsetzen
    }
monkey-stalemate = Keiner kommt hin: unentschieden
monkey-place-here = Hier einsetzen
monkey-place-elsewhere = Einsetzen…
monkey-tap-entrance = Tippe dorthin, wo die Figur ins Spiel kommt.
monkey-ask-spell = Was macht der Zauber?
monkey-fire = Feuer!
monkey-fire-at-it = Darauf feuern!
monkey-fire-at = Feuern auf…
monkey-tap-aim = Tippe dorthin, wohin du zielst.
monkey-own-scatter = Selbst gewürfelt: Der Stein landete…
monkey-tap-landing = Tippe dorthin, wo der Stein gelandet ist.

## The Monkey's Rules: before a roll

monkey-preview-fight = Kampf: { $terms }
monkey-preview-charge = Sturmangriff: { $terms }
monkey-preview-shoot = Schuss: { $terms }
monkey-preview-spell = Zauber: { $terms }
monkey-preview-revive = Heilung: { $terms }
monkey-dice-for = Für { $dice }
monkey-too-few-dice = Das kann nicht klappen: zu wenige Würfel
monkey-on-target-with = Trifft ab { $face }

## Pointing out a toy by voice

# A word such as "zweite" goes between its .article and the .rest, with its .ending. In the dative that is always -en.
toy-the = { toy-the.article } { toy-the.rest }
    .accusative = { toy-the.article-accusative } { toy-the.rest-accusative }
    .dative = { toy-the.article-dative } { toy-the.rest-dative }
    .article = { grammar-article }
    .article-accusative = { grammar-article.accusative }
    .article-dative = { grammar-article.dative }
    .ending = e
    .ending-accusative =
        { GENDER($noun) ->
            [masculine] en
           *[other] e
        }
    .rest =
        { $lying ->
            [1] liegende { grammar-sided }
           *[0] { grammar-sided }
        }
    .rest-accusative =
        { $lying ->
            [1] liegend{ toy-the.ending-accusative } { grammar-sided.accusative }
           *[0] { grammar-sided.accusative }
        }
    .rest-dative =
        { $lying ->
            [1] liegenden { grammar-sided.dative }
           *[0] { grammar-sided.dative }
        }
    .view =
        { GENDER($noun) ->
            [masculine] aus seiner Sicht
            [neuter] aus seiner Sicht
           *[feminine] aus ihrer Sicht
        }
toy-mine = { toy-mine.article } { toy-mine.rest }
    .accusative = { toy-mine.article-accusative } { toy-mine.rest-accusative }
    .dative = { toy-mine.article-dative } { toy-mine.rest-dative }
    .article =
        { GENDER($noun) ->
            [masculine] mein
            [neuter] mein
           *[feminine] meine
        }
    .article-accusative =
        { GENDER($noun) ->
            [masculine] meinen
            [neuter] mein
           *[feminine] meine
        }
    .article-dative =
        { GENDER($noun) ->
            [masculine] meinem
            [neuter] meinem
           *[feminine] meiner
        }
    .ending =
        { GENDER($noun) ->
            [masculine] er
            [neuter] es
           *[feminine] e
        }
    .ending-accusative =
        { GENDER($noun) ->
            [masculine] en
            [neuter] es
           *[feminine] e
        }
    .rest =
        { $lying ->
            [1] liegend{ toy-mine.ending } { grammar-noun }
           *[0] { grammar-noun }
        }
    .rest-accusative =
        { $lying ->
            [1] liegend{ toy-mine.ending-accusative } { grammar-noun.oblique }
           *[0] { grammar-noun.oblique }
        }
    .rest-dative =
        { $lying ->
            [1] liegenden { grammar-noun.oblique }
           *[0] { grammar-noun.oblique }
        }
    .view = aus meiner Sicht
# It is only ever put on the table, so it is accusative.
toy-any =
    { GENDER($noun) ->
        [masculine] einen
        [neuter] eines
       *[feminine] eine
    } { $lying ->
        [1] der liegenden
       *[0] der
    } { GENDER($side) ->
        [colour] { FORM($side, "en") } { grammar-noun.plural }
       *[named] { grammar-noun.plural } von { $side }
    }
toy-just-moved = { FORM($toy, "article") } gerade bewegt{ FORM($toy, "ending") } { FORM($toy, "rest") }
    .accusative = { FORM($toy, "article-accusative") } gerade bewegt{ FORM($toy, "ending-accusative") } { FORM($toy, "rest-accusative") }
    .dative = { FORM($toy, "article-dative") } gerade bewegten { FORM($toy, "rest-dative") }
toy-nearest = { $toy } { toy-nearest.where }
    .accusative = { FORM($toy, "accusative") } { toy-nearest.where }
    .dative = { FORM($toy, "dative") } { toy-nearest.where }
    .where = am nächsten bei { FORM($landmark, "dative") }
toy-beside = { $toy } { toy-beside.where }
    .accusative = { FORM($toy, "accusative") } { toy-beside.where }
    .dative = { FORM($toy, "dative") } { toy-beside.where }
    .where =
        { $way ->
            [front] direkt vor
            [back] direkt hinter
            [left] direkt links neben
           *[right] direkt rechts neben
        } { FORM($landmark, "dative") }
toy-farthest = { $toy } { toy-farthest.where }
    .accusative = { FORM($toy, "accusative") } { toy-farthest.where }
    .dative = { FORM($toy, "dative") } { toy-farthest.where }
    .where =
        { $way ->
            [front] ganz vorn
            [back] ganz hinten
            [left] ganz links { FORM($toy, "view") }
           *[right] ganz rechts { FORM($toy, "view") }
        }
toy-corner = { $toy } { toy-corner.where }
    .accusative = { FORM($toy, "accusative") } { toy-corner.where }
    .dative = { FORM($toy, "dative") } { toy-corner.where }
    .where =
        { $corner ->
            [front-left] vorn links
            [front-right] vorn rechts
            [back-left] hinten links
           *[back-right] hinten rechts
        } { FORM($toy, "view") }
toy-counted = { FORM($toy, "article") } { $place }{ FORM($toy, "ending") } { FORM($toy, "rest") } { toy-counted.where }
    .accusative = { FORM($toy, "article-accusative") } { $place }{ FORM($toy, "ending-accusative") } { FORM($toy, "rest-accusative") } { toy-counted.where }
    .dative = { FORM($toy, "article-dative") } { $place }en { FORM($toy, "rest-dative") } { toy-counted.where }
    .where =
        { $way ->
            [front] von vorn
            [back] von hinten
            [left] von links { FORM($toy, "view") }
           *[right] von rechts { FORM($toy, "view") }
        }
toy-in-row = { FORM($toy, "article") } { $place }{ FORM($toy, "ending") } { FORM($toy, "rest") } { toy-in-row.where }
    .accusative = { FORM($toy, "article-accusative") } { $place }{ FORM($toy, "ending-accusative") } { FORM($toy, "rest-accusative") } { toy-in-row.where }
    .dative = { FORM($toy, "article-dative") } { $place }en { FORM($toy, "rest-dative") } { toy-in-row.where }
    .where =
        { $way ->
            [left] von links
           *[right] von rechts
        } { FORM($toy, "view") } in der { $row }en Reihe der { grammar-noun.plural }
toy-among-farthest = { $toy } { toy-among-farthest.where }
    .accusative = { FORM($toy, "accusative") } { toy-among-farthest.where }
    .dative = { FORM($toy, "dative") } { toy-among-farthest.where }
    .where =
        unter den { $count } { $end ->
            [front] vordersten
            [back] hintersten
            [left] am weitesten links
           *[right] am weitesten rechts
        }
toy-among-nearest = { $toy } { toy-among-nearest.where }
    .accusative = { FORM($toy, "accusative") } { toy-among-nearest.where }
    .dative = { FORM($toy, "dative") } { toy-among-nearest.where }
    .where = unter den { $count } nächsten bei { FORM($landmark, "dative") }
toy-and-file = { $toy } { toy-and-file.where }
    .accusative = { FORM($toy, "accusative") } { toy-and-file.where }
    .where =
        { $count ->
            [one] mit der Figur dahinter
           *[other] mit den { $count } Figuren dahinter
        }
toy-marked = { FORM($toy, "article") } auf dem Bildschirm markiert{ FORM($toy, "ending") } { FORM($toy, "rest") }
    .accusative = { FORM($toy, "article-accusative") } auf dem Bildschirm markiert{ FORM($toy, "ending-accusative") } { FORM($toy, "rest-accusative") }
    .dative = { FORM($toy, "article-dative") } auf dem Bildschirm markierten { FORM($toy, "rest-dative") }
# Without its ending.
toy-place =
    { $place ->
        [1] erst
        [2] zweit
        [3] dritt
        [4] viert
        [5] fünft
        [6] sechst
        [7] siebt
        [8] acht
        [9] neunt
        [10] zehnt
        [11] elft
        [12] zwölft
        [13] dreizehnt
        [14] vierzehnt
        [15] fünfzehnt
        [16] sechzehnt
        [17] siebzehnt
        [18] achtzehnt
        [19] neunzehnt
       *[other] { $place }st
    }
landmark-hill =
    { $count ->
        [one] der Hügel
       *[other] ein Hügel
    }
    .dative =
        { $count ->
            [one] dem Hügel
           *[other] einem Hügel
        }
landmark-fort =
    { $count ->
        [one] die Festung
       *[other] eine Festung
    }
    .dative =
        { $count ->
            [one] der Festung
           *[other] einer Festung
        }
landmark-obstacle =
    { $count ->
        [one] das Hindernis
       *[other] ein Hindernis
    }
    .dative =
        { $count ->
            [one] dem Hindernis
           *[other] einem Hindernis
        }
landmark-wood =
    { $count ->
        [one] der Wald
       *[other] ein Wald
    }
    .dative =
        { $count ->
            [one] dem Wald
           *[other] einem Wald
        }
landmark-objective =
    { $count ->
        [one] der Zielpunkt
       *[other] ein Zielpunkt
    }
    .dative =
        { $count ->
            [one] dem Zielpunkt
           *[other] einem Zielpunkt
        }

## Saying where a toy is to go

way-towards = { $length } näher an { FORM($landmark, "accusative") }
way-leg =
    { $length } { $way ->
        [front] nach vorn
        [back] nach hinten
        [left] nach links aus Sicht der Armee
       *[right] nach rechts aus Sicht der Armee
    }
way-a-touch = ein kleines Stück, bis auf den Umriss auf dem Bildschirm
way-from = Fang bei { FORM($landmark, "dative") } an und geh { $way }.
way-shown = Der Bildschirm zeigt, wohin.
way-to-ring =
    { $count ->
        [one] Zum Ring geht es { $way }.
       *[other] Beweg zuerst { FORM($toy, "accusative") }: { $way }.
    }
way-near = Es ist { $length } entfernt von { FORM($landmark, "dative") }.
way-clear = Es ist weit weg von den Figuren.

## Spoken tasks

say-tip =
    { $leave ->
        [1] Nimm vom Tisch: { FORM($toys, "accusative") }.
       *[0] Bitte umkippen: { FORM($toys, "accusative") }.
    }
say-then-more =
    { $count ->
        [one] Danach noch eine Figur.
       *[other] Danach noch { $count } Figuren.
    }
say-wrong-toy =
    Das ist die falsche Figur. Stell { FORM($toy, "accusative") } wieder auf. { $leave ->
        [1] Nimm dann { FORM($meant, "accusative") } vom Tisch.
       *[0] Kipp dann { FORM($meant, "accusative") } um.
    }
say-move =
    { $count ->
        [one] Beweg { FORM($toy, "accusative") }: { $way }.
       *[other] Beweg { FORM($toy, "accusative") } mit der ganzen Einheit: { $way }.
    }
say-request =
    { $count ->
        [one] Bitte beweg { FORM($toy, "accusative") }: { $way }.
       *[other] Bitte beweg { FORM($toy, "accusative") } mit der ganzen Einheit: { $way }.
    }
say-stand-back =
    { $moves ->
        [1] Stell { FORM($toy, "accusative") } wieder auf und beweg die Figur { $way }.
       *[0] Stell { FORM($toy, "accusative") } wieder auf.
    }
say-put-on = Stell { FORM($toy, "accusative") } auf den Tisch. { $place }

## Spoken warnings and questions

say-far = { CAPITAL(FORM($toy, "nominative")) } ist { $detail } gezogen.
say-which = Das war { FORM($toy, "nominative") }.
say-take-back = Damit es wieder stimmt, beweg { FORM($toy, "accusative") }: { $way }.
say-many-far = { $count } Figuren sind zu weit gezogen.
say-lying = Stell { FORM($toy, "accusative") } wieder auf. Die Figur ist noch im Spiel.
say-off-table = { CAPITAL(FORM($toy, "nominative")) } ist nicht mehr auf dem Tisch. Kommt die Figur zurück?
say-unsure = Ist { FORM($toy, "nominative") } umgefallen? Die Kamera erkennt es nicht.
say-new = Auf dem Tisch ist etwas Neues. { $detail }
say-raised =
    { $count ->
        [one] { CAPITAL(FORM($toy, "nominative")) } steht erhöht. Ist das ein Hügel?
       *[other] { $count } Figuren stehen erhöht, auch { FORM($toy, "nominative") }. Ist das ein Hügel?
    }
say-ground-gone = Die Kamera sieht das Gelände unter { FORM($toy, "dative") } nicht. Wurde es verschoben oder weggenommen?
say-placeless = Die Kamera erkennt nicht genau, wo { FORM($toy, "nominative") } steht. Zieh den Ring auf dem Bildschirm an die richtige Stelle.
say-hidden = { CAPITAL(FORM($toy, "nominative")) } ist nicht zu sehen, vielleicht hinter dem Gelände. Zieh den Ring auf dem Bildschirm an die richtige Stelle.
say-charge =
    { $count ->
        [one] { CAPITAL(FORM($toy, "nominative")) } ist etwas weit gezogen.
       *[other] Die Einheit mit { FORM($toy, "dative") } ist etwas weit gezogen.
    } Ist es ein Sturmangriff?
say-undescribed = { CAPITAL(FORM($toy, "nominative")) } ist neu. Was ist das für eine Figur?
say-missing = Die Figuren stehen anders als zuletzt im Spiel. Der Bildschirm zeigt, wo jede hingehört.
say-one-missing = Eine Figur ist nicht an ihrem Platz. { $detail }

## Word that something has been put right

mended-far = So ist es besser.
mended-lying = { CAPITAL(FORM($toy, "nominative")) } steht wieder.
mended-off-table = { CAPITAL(FORM($toy, "nominative")) } ist wieder auf dem Tisch.
mended-place =
    { $mine ->
        [1] Danke.
       *[0] Genau da.
    }

## Spoken dice and results

say-dice = { $order }, { $needs }.
say-hits-on-one = { $count } davon treffen dieselbe Figur.
say-hits-on-several = { $count } Figuren wurden mehrmals getroffen.
say-falls =
    { $earlier ->
        [1]
            Mit den früheren Treffern { $count ->
                [one] fällt eine Figur um.
               *[other] fallen { $count } Figuren um.
            }
       *[0]
            { $count ->
                [0] Noch fällt niemand um.
                [one] Nur eine Figur fällt um.
               *[other] Nur { $count } Figuren fallen um.
            }
    }
say-down-already =
    { $count ->
        [one] Eine Figur liegt schon.
       *[other] { $count } Figuren liegen schon.
    }
say-number =
    { $n ->
        [1] eins
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
        [11] elf
        [12] zwölf
        [13] dreizehn
        [14] vierzehn
        [15] fünfzehn
        [16] sechzehn
        [17] siebzehn
        [18] achtzehn
        [19] neunzehn
       *[20] zwanzig
    }

## Light on the table

light-projector = Beamer
light-title = Licht auf dem Tisch
light-open = Beamer-Fenster öffnen
light-help = Zieh das schwarze Fenster auf den Beamer oder auf einen Fernseher unter den Figuren, und klick hinein, damit es den Bildschirm füllt.
light-virtual = Beamer auf diesen Tisch richten
light-practice-only = Nur der Übungstisch hat einen eigenen Beamer.
light-align = Neu ausrichten
light-state-off = Ein Beamer kann Ringe, Züge und Würfel direkt auf dem Tisch zeigen.
light-state-waiting = Er richtet sich aus, sobald der Tisch ruhig ist.
light-state-aligning = Er richtet sich aus …
light-state-aligned = Ausgerichtet.
light-stopped = Das Beamer-Fenster antwortet nicht mehr. Hol es wieder nach vorn, oder schließ es.
light-uncalibrated = Der Beamer wartet darauf, dass die Kamera kalibriert wird.
light-unseen = Die Kamera sieht das Licht des Beamers nicht. Prüf, ob sein Fenster auf dem Beamer liegt und er auf den Tisch zeigt, oder dunkle den Raum ab.
light-unreached = Der Beamer erreicht { $percent } % der Spielfläche nicht. Richte ihn anders aus, oder stell ihn weiter weg.
light-needs = { $face }+

## The computer's go

computer-go = { $side } spielen lassen
computer-plays = Der Computer spielt { $side }.
computer-moves-first = { $side } zieht zuerst.
computer-move-one = Bitte beweg { $toy } zum Ring.
computer-move-several = Bitte beweg { $toys } zu ihren Ringen.
# Accusative.
computer-toys =
    { $count ->
        [one] { toy-mine.article-accusative } { grammar-noun.oblique }
       *[other] meine { $count } { grammar-noun.plural }
    }

## Cards about toys that disagree with the game

toys-put-back =
    { $count ->
        [one] Bring { FORM($toy, "accusative") } zurück auf den Umriss.
       *[other] Bring diese { $count } Figuren zurück auf ihre Umrisse.
    }
toys-stand-back =
    { $count ->
        [one] Stell { FORM($toy, "accusative") } wieder auf den Umriss.
       *[other] Stell diese { $count } Figuren wieder auf ihre Umrisse.
    }
toys-tip =
    { $count ->
        [one] Kipp { FORM($toy, "accusative") } um.
       *[other] Kipp diese { $count } um.
    }
toys-take-off =
    { $count ->
        [one] Nimm { FORM($toy, "accusative") } vom Tisch.
       *[other] Nimm diese { $count } vom Tisch.
    }
toys-carry =
    { $count ->
        [one] Stell die Figur auf ihren Umriss.
       *[other] Stell die Figuren auf ihre Umrisse.
    }
toys-done = Fertig
toys-count-moves =
    { $count ->
        [one] Als Bewegung zählen
       *[other] Als Bewegungen zählen
    }
toys-fell-here = hier umgefallen
toys-fallen-ghost = { $noun }, umgefallen
toys-too-far = { CAPITAL(FORM($toy, "nominative")) } ist zu weit gezogen.
toys-lying = { CAPITAL(FORM($toy, "nominative")) } liegt, ist aber noch im Spiel. Wieder aufstellen?
toys-is-fine = Alles in Ordnung
toys-has-fallen = Ist umgefallen
toys-off-table = { CAPITAL(FORM($toy, "nominative")) } ist nicht mehr auf dem Tisch. Kommt die Figur zurück?
toys-has-left = Ist aus dem Spiel
toys-new =
    { $count ->
        [one] Auf dem Tisch ist etwas Neues.
       *[other] Auf dem Tisch sind { $count } neue Dinge.
    }
toys-not-figures =
    { $count ->
        [one] Keine Figur
       *[other] Keine Figuren
    }
toys-doubt = { CAPITAL(FORM($first, "nominative")) } und { FORM($second, "nominative") } sehen sich ähnlich und wurden beide bewegt. Wenn ihre Ringe verwechselt sind, tausch sie.
toys-swap = Tauschen
toys-same-mould =
    { $count ->
        [one] Noch eine Figur sieht genauso aus und zählt jetzt auch als { $noun }.
       *[other] Noch { $count } Figuren sehen genauso aus und zählen jetzt auch als { $noun }.
    }
toys-mould-right = Stimmt so
toys-only-that-one = Nur diese eine
toys-unsure = Ist { FORM($toy, "nominative") } umgefallen? Die Kamera erkennt es nicht.
toys-is-standing = Steht noch
toys-missing = Stellt jede Figur zurück auf ihren Umriss: noch { $count }.
toys-missing-parts = Stellt jede Figur zurück auf ihren Umriss, damit sie ihre Rolle behält: noch { $count }.
toys-go-on = So weiterspielen

## Errors: what they share

error-about = { $name }: { $problem }
error-sentence = { CAPITAL($problem) }.
error-disk-full = Kein Speicherplatz mehr frei
error-quota = Speicherkontingent überschritten
error-not-there = Datei oder Ordner nicht gefunden
error-no-permission = Keine Berechtigung
error-read-only = Das Laufwerk ist schreibgeschützt
error-not-in-bundle = das fertige Paket kann das nicht nachrüsten; installiere aus dem Ordner des Projekts, wie es in docs/install.md steht
start-failed = Tabletop Assistant kann nicht starten.
start-make-room = Das Laufwerk ist voll. Lösche ein paar Dateien oder leere den Papierkorb, und starte es neu.
start-get-rights = Dieser Ordner ist schreibgeschützt oder gehört jemand anderem. Bitte die Person, die den Computer betreut, um Schreibrechte.
start-stuck = das Programm läuft schon, antwortet aber nicht; starte den Computer neu
start-no-library = Windows fehlt eine Bibliothek ({ $library }); installiere { $bundle ->
    [1] Microsofts Media Feature Pack, das die N-Editionen von Windows brauchen
   *[other] Microsofts Visual C++ Redistributable, und auf einer N-Edition das Media Feature Pack
}
start-no-browser = Tabletop Assistant läuft, konnte aber keinen Browser öffnen. Öffne einen und gehe zu { $address }
error-number = { NUMBER($value, maximumFractionDigits: 9, useGrouping: 0) }
error-install = führe im Ordner des Projekts aus: { $command }
error-cannot-read = { $name }: lässt sich nicht lesen ({ $reason })
error-cannot-write = { $name }: lässt sich nicht schreiben ({ $reason })
error-not-utf8 = { $name }: ist kein UTF-8-Text; speichere die Datei mit der Kodierung UTF-8
error-toml-at = in Zeile { $line }, Spalte { $column } stimmt etwas nicht
error-toml-at-end = am Ende der Datei stimmt etwas nicht

## Errors: files that the program keeps

# All of these are feminine, which the sentences about them rely on.
file-settings = Einstellungsdatei
    .remedy = lösche sie, um zu den üblichen Einstellungen zurückzukehren
file-profile = Tischprofil-Datei
    .remedy = lösche sie und kalibriere neu
file-lens = Objektivdatei
    .remedy = vermiss das Objektiv mit tabletop lens neu
file-collection = Sammlung
    .remedy = lerne die Figuren in einer neuen Sammlung noch einmal an
file-manifest = Manifestdatei
    .remedy = installiere neu oder exportiere das Modell noch einmal
file-memory = Merkliste der Figuren
    .remedy = spiel einfach weiter, dann werden die Figuren neu gelernt
file-weights = Datei mit Modellgewichten
    .remedy = installiere neu
file-practice = Übungstisch-Datei
    .remedy = lösche sie, damit die Figuren neu aufgestellt werden
file-ledger = Liste des Gelernten
    .remedy = ersetze sie durch eine heile Kopie
file-empty = { $name }: ist leer; { FORM($what, "remedy") }
file-too-new = { $name }: diese { $what } stammt aus einer neueren Version; aktualisiere das Programm, um sie zu verwenden
file-unparsed = { $name }: { $fault }; repariere die Datei oder { FORM($what, "remedy") }
file-invalid = { $name }: ist keine gültige { $what } ({ $problem }); repariere sie oder { FORM($what, "remedy") }
file-unnamed = die Datei

## Errors: a wrong field in a file or a request

fault-of-field = { $field } { $fault }
fault-of-whole = der Inhalt { $fault }
fault-missing = fehlt
fault-extra = gehört nicht dorthin
fault-form = hat nicht die richtige Form
fault-empty = ist leer
fault-cut-short = ist abgeschnitten
fault-not-json = ist kein JSON
fault-not-json-at = ist kein JSON: In Zeile { $line } stimmt etwas nicht
fault-should-be = muss { $wanted } sein
wanted-whole-number = eine ganze Zahl
wanted-smaller-number = eine kleinere Zahl
wanted-number = eine Zahl
wanted-bool = true oder false
wanted-text = Text
wanted-list = eine Liste
wanted-fields = eine Gruppe benannter Felder
wanted-bound-greater-than = größer als { $bound }
wanted-bound-greater-than-equal = mindestens { $bound }
wanted-bound-less-than = kleiner als { $bound }
wanted-bound-less-than-equal = höchstens { $bound }
wanted-bound-too-short = eine Liste der Länge { $bound } oder mehr
wanted-bound-too-long = eine Liste der Länge { $bound } oder weniger
wanted-bound-string-too-short = mindestens { $bound } Zeichen lang
wanted-bound-string-too-long = höchstens { $bound } Zeichen lang
wanted-unquoted = { $wanted } ohne Anführungszeichen
wanted-whole-between = eine ganze Zahl von { $least } bis { $most }
wanted-number-between = eine Zahl von { $least } bis { $most }
wanted-text-between = Text mit { $least } bis { $most } Zeichen in Anführungszeichen
wanted-list-between = eine Liste mit { $least } bis { $most } Einträgen
wanted-table = eine Tabelle mit { $keys }
wanted-tray = eine Liste aus vier Zahlen von 0 bis 1 (links, oben, rechts, unten)
error-descriptors = jede Stelle braucht einen Deskriptor
error-homography = die Homografie lässt sich nicht umkehren
error-box = ein Rahmen besteht aus links, oben, rechts und unten, in Pixeln

## Errors: who may do what

refused-not-localhost = Öffne diese Seite über localhost.
refused-no-phones = Der Laptop lässt keine Handys zu. Das lässt sich dort unter „Teilen“ ändern.
refused-camera-code = Scanne den Code, den der Laptop unter „Kamera“ zeigt. Er ist bei jedem Start neu.
refused-guest-code = Scanne den QR-Code, den der Laptop unter „Teilen“ zeigt. Er ist bei jedem Start neu.
refused-not-https = Mitspieler verbinden sich über HTTPS. Scanne den QR-Code, den der Laptop unter „Teilen“ zeigt.
refused-laptop-only = Das geht nur am Laptop.
refused-viewer = Zuschauer können nichts ändern.
refused-other-site = Eine andere Website darf diese nicht benutzen.
refused-content-type = Sende JSON oder eine Datei als application/octet-stream.
refused-picture = Zuschauer sehen den Plan, aber kein Kamerabild.
refused-too-large = Das ist zu groß: Erlaubt sind höchstens { $mb } MB.
refused-not-found = Unter dieser Adresse gibt es nichts.
refused-request = Diese Anfrage lässt sich nicht beantworten.
refused-server-fault = Etwas ist schiefgegangen; Näheres steht im Terminal oder in tabletop.log.
refused-malformed = Die Anfrage ist fehlerhaft ({ $problem }).
refused-no-codes = Lass zuerst unter „Teilen“ Handys zu.
refused-no-venue = Das lässt sich nur ändern, wenn die Seite mit dem Befehl tabletop gestartet wurde.

## Errors: playing

error-stale = Das Spiel war schon weiter, darum hat dieses Tippen nicht gezählt.
error-roll-waiting = Ein Wurf steht noch aus: Gib die Würfel an oder nimm ihn zurück.
error-not-done = Das hat nicht geklappt, denn { $problem }.
notice-partly-done = In diesem Spiel ist das erledigt, aber { $problem }.
error-only-calibrating = Die Koordinaten des Tisches ändern sich nur durch Kalibrieren.
error-too-late-to-correct = Dieser Wurf lässt sich nicht mehr korrigieren.
error-too-many-rolls = Eine Aktion kann höchstens { $most } Würfe haben.
error-nothing-to-undo = Es gibt nichts zurückzunehmen.
error-nothing-to-redo = Es gibt nichts wiederherzustellen.
error-no-roll = Es steht kein Wurf aus.
error-not-correctable = Korrigieren lassen sich nur echte Würfel des letzten Wurfs.
error-faces =
    Dieser Wurf ist { $roll }: Gib { $number ->
        [one] eine Zahl
       *[other] { $number } Zahlen
    } von 1 bis { $sides } an.
error-total = Die Summe von { $roll } muss zwischen { $least } und { NUMBER($most, useGrouping: 0) } liegen.
error-hits = Die Zahl der Treffer von { $roll } muss zwischen { $least } und { NUMBER($most, useGrouping: 0) } liegen.
error-not-computers-go = Der Computer ist nicht dran.
error-ragged = Diese Umrandung ist zu zackig: Sie darf höchstens { $most } Ecken haben. Zeichne sie einfacher oder in mehreren Stücken.
error-no-tactics = „Nur messen“ hat keine Regeln, nach denen der Computer spielen könnte.
error-trial-armies = Dafür braucht es zwei Armeen auf dem Tisch und ein Spiel, das noch nicht vorbei ist.
error-trial-size = Ausprobieren lässt sich ein Kampf mit höchstens { $most } Figuren, und dieser hat { $figures }.
error-flattened = Diese Kalibrierung staucht den Tisch zu einer Linie.
error-no-figures = Stellt zuerst ein paar Figuren auf den Tisch.
error-no-colours = Einige Figuren wurden von Hand hinzugefügt und haben keine Farbe; nimm stattdessen „Seiten nach Tischende“.
error-unknown-action = Das geht in diesem Spiel nicht.
error-malformed-action = Diese Aktion ist fehlerhaft ({ $problem }).
error-action-number = Diese Aktion enthält eine Zahl außerhalb des erlaubten Bereichs.
error-action-text = Diese Aktion enthält beschädigten Text.
error-negative-base = Ein Sockel kann keine negative Größe haben.
error-camera-only = Nur die Kamera kann sagen, was sie sieht.
error-draw-round = Umrande es ganz, mit einem Strich.
error-nothing-raised = Die Kamera sieht dort nichts Erhöhtes. Umrande es stattdessen mit einem Strich.
error-type-height = ohne Kamera muss die Höhe eingetippt werden

## Errors: saved games

save-in-play = Dieses Spiel läuft gerade. Beginne zuerst ein anderes oder setze eines fort.
save-left-alone = { $problem }. Es bleibt unverändert, und ein neues Spiel hat begonnen.
save-folder-unusable = { $name }: hier lassen sich keine Spiele speichern ({ $reason })
save-folder-in-use = { $name }: das Programm läuft schon mit diesem Ordner; drücke dort auf Beenden oder gib ein anderes --data-dir an
save-unknown = Es gibt kein gespeichertes Spiel mit diesem Namen.
save-needs-room = { $name } braucht Platz zum Umwandeln, aber { $problem }
error-cannot-delete = { $name }: lässt sich nicht löschen ({ $reason })
save-unopened = { $name }: das gespeicherte Spiel lässt sich nicht öffnen ({ $reason })
save-damaged = { $name }: das gespeicherte Spiel ist beschädigt ({ $reason })
save-unwritten = das Spiel lässt sich nicht speichern ({ $reason })
save-disk-unwritable = der Datenträger ist voll oder nicht beschreibbar
save-disk-full = die Datenbank oder der Datenträger ist voll
save-not-ours = { $name }: kein gespeichertes Spiel
save-too-new = { $name }: mit einer neueren Version gespeichert; aktualisiere das Programm, um es zu öffnen
save-download-unwritten = Die Datei lässt sich gerade nicht schreiben ({ $reason }).
notice-rules-edited = Dieses Spiel verwendet die bearbeiteten Regeln.
notice-file-gone = Die Datei dieses Spiels ist nicht mehr da, darum gelten dieselben Regeln wie im letzten.
save-damaged-at = das gespeicherte Spiel ist bei Eintrag { $entry } beschädigt ({ $problem })
entry-missing = er fehlt
entry-cannot-wait = nur die Aktion eines Spielers kann auf Würfel warten
entry-no-action = ein Eintrag hat keine Aktion
entry-no-roll = seine Würfel gehören zu keinem Wurf
entry-dice-misfit = die gespeicherten Würfel passen nicht zu einem Wurf mit { $roll }
entry-malformed-dice = seine Würfel sind fehlerhaft ({ $problem })
entry-unread-dice = seine Würfel lassen sich nicht lesen
entry-unread-action = seine Aktion lässt sich nicht lesen
entry-unread = er lässt sich nicht lesen
entry-not-waiting = es steht kein Wurf aus
entry-too-new = er stammt aus einer neueren Version; aktualisiere das Programm, um ihn zu verwenden
entry-takes-back = nur ein Würfeleintrag kann einen Wurf zurücknehmen
export-too-long = Dieses Spiel ist zu lang zum Exportieren: Die Grenze liegt bei { $entries } Einträgen und { $mb } MB. Um es mitzunehmen, kopiere { $name }.sqlite aus dem Ordner der gespeicherten Spiele.
import-empty = ist leer; exportiere das Spiel noch einmal und importiere die neue Datei
import-damaged = { $name }: ist abgeschnitten, beschädigt oder kein JSON; exportiere das Spiel noch einmal und importiere die neue Datei
import-unstored = { $name }: lässt sich nicht speichern ({ $reason })
import-too-long = hat mehr als die erlaubten { $most } Einträge
import-entry-too-large = Eintrag { $entry } ist zu groß, um aus diesem Programm zu stammen
import-too-new = dieses exportierte Spiel stammt aus einer neueren Version; aktualisiere das Programm, um es zu verwenden
import-invalid = ist kein gültiges exportiertes Spiel: Es braucht version, game und entries, so wie „Exportieren“ sie schreibt
import-unplayable = Eintrag { $entry } lässt sich nicht spielen ({ $problem })

## Errors: house rules

rules-file-unknown-rule = { $key } ist keine Hausregel; zur Wahl stehen { $choices }
rules-file-twice = { $key } kommt zweimal vor
rules-file-wrong-value = { $key } kann nicht { $value } sein; erlaubt: { $allowed }
rules-file-unparsed = { $name }: { $problem }; jede Zeile muss aussehen wie ties = "reroll" oder hand = 6.5, mit geraden Anführungszeichen
rules-file-version = { $name }: version { $version } kann dieses Programm nicht lesen; erlaubt: { $allowed }
rules-file-unknown-section = { $name }: { $key } ist kein Abschnitt eines Spiels; jede Regel gehört unter einen von diesen: { $sections }
rules-file-in-section = { $name }: in [{ $key }]: { $problem }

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

## Errors: game files

game-file-in-save = die zugehörige Spieldatei
game-file-unparsed = { $problem }; eine Zeile muss aussehen wie name = "Ritter" oder move = 6, mit geraden Anführungszeichen
game-file-too-new = version { $version } gehört zu einem neueren Programm; aktualisiere es, um die Datei zu verwenden
game-file-key-twice = { $key } kommt zweimal vor
game-file-numbered = { $key } Nummer { $number }
game-file-unknown-key = { $where } ist kein Schlüssel; erlaubt: { $allowed }
game-file-wrong = { $problem }; erlaubt: { $allowed }
game-file-cannot-be = kann nicht { $value } sein
game-file-cannot-be-many = kann nicht { $count }-mal vorkommen
game-file-phase-twice = turn, phases enthält "{ $phase }" zweimal; erlaubt: "move", "shoot" und "fight" je einmal
game-file-no-victory = victory nennt keinen Weg zum Sieg; erlaubt: last_standing = true, points oder turns
game-file-no-figures = troops, count ist überall 0; erlaubt: mindestens eine Figur
game-file-rolled-one-way = { $where } wird auf genau eine Art gewürfelt; erlaubt: needs, auch mit bands, oder aber opposed = true
game-file-needs = { $where }, needs kann nicht { $needs } sein; erlaubt: 2 bis { $sides }, der Wert von sides
game-file-band = { $where }, bands hat eine zu große Reichweite; erlaubt: weniger als { $range }, der Wert von range
game-file-kind = { $where }, kind kann nicht "{ $kind }" sein; erlaubt: was in turn, phases steht
game-file-undeleted = Es lässt sich nicht löschen ({ $reason }).

## Errors: game files, between their keys

game-file-name-twice = { $where } "{ $name }" kommt zweimal vor; erlaubt: jeder Name einmal
game-file-a-name-in = der Name eines Eintrags in [[{ $table }]]
game-file-needs-units = { $where } hat in diesem Spiel keine Bedeutung; erlaubt: nur in einem Spiel mit [[units]]
game-file-needs-points = { $where } hat in diesem Spiel keine Bedeutung; erlaubt: nur in einem Spiel mit victory, points
game-file-up-to-die = 2 bis { $sides }, der Wert von die
game-file-no-fight = moves, charge kann in keinem Kampf enden; erlaubt: nur mit einem Angriff, dessen kind "fight" ist
game-file-suggested = units, count ergibt eine vorgeschlagene Armee aus { $count } Figuren; erlaubt: 1 bis { $most }
game-file-opposed-units = { $where }, opposed kann in einem Spiel mit [[units]] nicht true sein; erlaubt: needs
game-file-attack-rule = eine Regel, deren when "attack" ist
game-file-unit-size = { $where } ergeben zusammen { $count } Figuren; erlaubt: 1 bis { $most }, nach count wie nach most
game-file-no-effect = hat keine Wirkung
game-file-unfitting = hat bei when = "{ $when }" keine Bedeutung

## Errors: the editor of games

design-blank-title = Mein Spiel
design-blank-troop = Soldat
design-blank-attack = Schwert
design-in-troop = { $troop }: { $mistake }
design-in-attack = { $troop }, { $attack }: { $mistake }
design-unnamed-attack = Angriff { $number }
design-fill-in = Füll „{ $field }“ aus.
design-whole-number = „{ $field }“ muss eine ganze Zahl von { $least } bis { $most } sein.
design-number = „{ $field }“ muss eine Zahl von { $least } bis { $most } sein.
design-too-long = „{ $field }“ kann höchstens { $most } Zeichen haben.
design-no-troops = Ein Spiel braucht mindestens eine Truppe.
design-too-many = Davon kann es höchstens { $most } geben.
design-unreadable = Der Editor kann das nicht speichern. Verwirf deine Änderungen und fang neu an.
design-troop-twice = Eine andere Truppe heißt schon so. Gib jeder einen eigenen Namen.
design-attack-twice = Ein anderer Angriff dieser Truppe heißt schon so. Gib jedem einen eigenen Namen.
design-phase-twice = Jede Phase darf in einer Runde nur einmal vorkommen.
design-no-victory = Dieses Spiel kann niemand gewinnen. Wähle mindestens einen Weg zum Sieg.
design-no-figures = Die Armee hat keine Figuren. Gib mindestens einer Truppe eine Anzahl über 0.
design-opposed = Ein Angriff gegen die Würfel des Gegners braucht keine Zahl.
design-needs = Ein W{ $sides } zeigt nie eine { $needs }. Wähle eine Zahl von 2 bis { $sides }.
design-band = „{ $field }“ muss kleiner sein als die Reichweite des Angriffs ({ $range }).
design-no-phase = Die Runde hat keine Phase für diese Art von Angriff. Ändere die Art oder die Phasen.

## Errors: the editor of games, with units and special rules

design-unnamed = { $table ->
        [units] Einheit
        [rules] Sonderregel
       *[troops] Truppe
    } { $number }
design-unit-twice = Eine andere Einheit heißt schon so. Gib jeder einen eigenen Namen.
design-rule-twice = Eine andere Sonderregel heißt schon so. Gib jeder einen eigenen Namen.
design-named-twice = Das kommt hier zweimal vor. Entferne eines davon.
design-no-such = Es gibt keine { $table ->
        [rules] Sonderregel
       *[troops] Truppe
    } namens „{ $name }“. Wähle eine andere.
design-needs-units = Das geht nur in einem Spiel mit Einheiten. Füg eine Einheit hinzu oder lass es weg.
design-needs-points = Das geht nur in einem Spiel um Punkte. Füll „Punkte aus Zielpunkten“ aus oder lass es weg.
design-no-fight = Ein Sturmangriff endet im Kampf, aber keine Truppe kann kämpfen. Gib einer so einen Angriff oder lass das Feld leer.
design-suggested = Die übliche Armee hätte { $count } Figuren. Erlaubt sind 1 bis { $most }.
design-opposed-units = In einem Spiel mit Einheiten wird jeder Angriff gegen eine Zahl gewürfelt.
design-attack-rule = „{ $name }“ gilt nicht beim Angreifen und passt daher zu keinem Angriff. Gib sie der Truppe.
design-most = „Höchstens“ kann nicht kleiner sein als { $least }.
design-unit-size = Sie hätte { $count } Figuren. Eine Einheit kann 1 bis { $most } haben.
design-no-effect = Sie bewirkt noch nichts. Gib ihr eine Wirkung, die nicht 0 ist.
design-no-condition = Diese Möglichkeit ist leer. Gib ihr eine Bedingung oder entferne sie.
design-unfitting = Das hat in diesem Moment keine Bedeutung. Entferne es oder ändere „Wann“.

## Errors: scenario files

scenario-file-needs = { $where } bedeutet in diesem Szenario nichts; erlaubt: nur in einem Szenario mit { $key }
scenario-file-an-end = turns oder points, damit ein Szenario mit Zielen ein Ende hat
scenario-file-an-outline = Ecken, die ein Stück des Tisches umschließen
scenario-file-armies = höchstens eine Armee für jede der [[sides]]
scenario-file-arrival-turn = jede Runde einmal, und keine nach der letzten von turns
scenario-file-a-span = zwei Zahlen, die kleinere zuerst
scenario-file-waiting = { $where } ergeben zusammen einen Anteil von { $share }; erlaubt: höchstens { $most }
scenario-file-army-size = { $where } hat { $count } Figuren; erlaubt: höchstens { $most }
scenario-save-no-armies = Stell zuerst zwei Armeen auf den Tisch.
scenario-save-terrain = Ein Szenario kann höchstens { $most } Geländestücke haben. Nimm zuerst einige weg.
scenario-save-title = Gib dem Szenario einen Namen mit höchstens { $most } Buchstaben.

## Errors: cameras

source-unnamed = Die Kamera
source-photos = Fotos von einem Handy
source-practice = Übungstisch
source-browser = Browser: { $label }
source-phone = Handy: { $label }
source-numbered = Kamera { $index }
source-stream = Stream { $digits }
source-stream-at = Stream { $digits } auf { $host }
source-practice-only = Das ist der Übungstisch. Wechsle am Laptop unter „Kamera“ zu einem echten.
source-photo = das Foto
source-frame = das Einzelbild
source-replaced = Der Tisch verwendet jetzt eine andere Kamera.
source-no-picture-yet = Es gibt noch kein Bild.
source-retrying = { $problem }. Spielt von Hand weiter; die App versucht es erneut.
source-failed = Die Kamera ließ sich nicht auslesen; Näheres steht im Terminal oder in tabletop.log
source-stalled = Die Kamera sendet keine Bilder mehr
source-frozen = Das Bild ist eingefroren: Die Kamera sendet immer dasselbe
source-stopped = { $name } sendet keine Bilder mehr
source-slow = Die Kamera liefert nur { NUMBER($fps, minimumFractionDigits: 1, maximumFractionDigits: 1, useGrouping: 0) } Bilder pro Sekunde. { $advice }
source-slow-webcam = Mach mehr Licht oder probier einen anderen USB-Anschluss.
source-slow-stream = Erhöhe die Bildrate des Streams oder bring die Kamera näher ans WLAN.
source-slow-browser = Schließ andere Programme oder bring das Handy näher ans WLAN.
source-slow-format = Sie sendet { $format } statt des verlangten MJPG; probier einen USB-3-Anschluss ohne Hub.
source-phone-silent = Vom Handy kommen keine Bilder. Weck es auf und lass seine Kameraseite offen, oder scanne den Code unter „Kamera“ noch einmal.
source-browser-silent = Vom Browser kommen keine Bilder. Lass diese Seite am Laptop offen und erlaube ihr die Kamera.
source-macos = macOS hat die Kamera nicht freigegeben; erlaube sie deinem Terminal in den Systemeinstellungen unter Datenschutz & Sicherheit, Kamera
error-unplugged = { $name } ist nicht angeschlossen
source-no-driver = Kamera { $index } lässt sich nicht öffnen: Dieses OpenCV hat keinen Treiber für Webcams
source-busy = Kamera { $index } ({ $name }) ist belegt oder gesperrt; schließ Programme, die sie benutzen, erlaube den Kamerazugriff oder verwende sie unter „Kamera“ über den Browser
source-absent = Kamera { $index } ist nicht angeschlossen oder von einem anderen Programm belegt
source-not-video = { $name }: kein abspielbares Video oder abgeschnitten
source-cut-off = { $name }: bricht nach { NUMBER($time, minimumFractionDigits: 1, maximumFractionDigits: 1, useGrouping: 0) } von { NUMBER($length, minimumFractionDigits: 1, maximumFractionDigits: 1, useGrouping: 0) } s ab
source-damaged-frame = { $name }: ein beschädigtes Einzelbild bei { NUMBER($time, minimumFractionDigits: 1, maximumFractionDigits: 1, useGrouping: 0) } s wurde übersprungen, und weitere werden es auch
source-scheme = { $name }: die Adresse eines Streams muss mit einem davon beginnen: { $schemes }
source-no-video = { $name }: von dieser Adresse kam kein Video; prüfe sie und schau, ob die Kamera an ist
source-no-ffmpeg = { $name }: dieses OpenCV hat kein FFmpeg und liest darum weder Videos noch Streams; { $advice }
picture-missing = { $name }: diese Datei gibt es nicht
picture-too-large = { $name }: mit { $width } x { $height } Pixeln zu groß; erlaubt sind höchstens { $megapixels } Megapixel
picture-empty = { $name }: die Datei ist leer
picture-damaged = { $name }: das Bild ist abgeschnitten oder beschädigt
picture-unknown = { $name }: kein Bild (JPEG, PNG, WebP, HEIC, TIFF, BMP oder GIF)
picture-none-in-folder = { $name }: der Ordner enthält keine Bilder
picture-compressed = Das Bild ist so stark komprimiert, dass Figuren übersehen oder für umgefallen gehalten werden können. Erhöhe die Bitrate des Streams oder bring die Kamera näher ans WLAN.
picture-dark = Das Bild ist dunkel. Mach eine Lampe an oder zieh die Vorhänge auf.
picture-blurred = Das Bild ist unscharf. Stell die Kamera auf den Tisch scharf und putz das Objektiv.
picture-small-figures = Die Figuren sind nur { $pixels } Pixel breit, nötig sind etwa 30. Rück die Kamera näher heran, oder nimm ein kleineres Spielfeld oder größere Figuren.
live-unsaved = Der Datenträger ist voll oder nicht beschreibbar, darum lässt sich die neue Position der Kamera nicht speichern.
live-not-ready = Wähle zuerst eine Kamera und kalibriere sie.
live-tap-unanswered = Die Kamera konnte dort nicht nachsehen. Versuch es noch einmal.
live-tap-covered = Dort ist etwas im Weg. Nimm die Hand weg und tippe noch einmal.
live-uncalibrated = Kalibriere zuerst die Kamera.
live-camera-in-use = Eine Kamera ist in Gebrauch. Um Fotos zu senden, wähle am Laptop zuerst „Ohne Kamera spielen“.
live-failed = Der Tisch ließ sich nicht auswerten; Näheres steht im Terminal oder in tabletop.log. Spielt von Hand weiter.
live-no-picture = Es gibt kein Bild; wähle zuerst eine Kamera.
live-moved = Die Kamera scheint verrutscht zu sein, darum wird nicht mehr gemessen. Nichts im Bild zeigt, wo der Tisch jetzt ist. Rück die Kamera zurück, zeig ihr drei Marker oder kalibriere neu.
live-unchecked = Nichts im Bild zeigt, dass die Kamera noch dort ist wie beim letzten Mal, darum wird nichts gemessen. Zeig ihr drei Marker oder kalibriere neu.
live-resized = Die Bildgröße hat sich geändert, darum wird nicht mehr gemessen. Zeig der Kamera drei Marker oder kalibriere neu.
live-unremembered = Der Datenträger ist voll oder nicht beschreibbar, darum kann sich die App die Figuren nicht merken.
tracking-hidden = verdeckt
tracking-chance = { $percent } %
tracking-chance-fallen = { $percent } %, umgefallen { $fallen } %

## Errors: calibrating

fit-marker-size = das schwarze Quadrat eines Markers muss { $least } bis { NUMBER($most, useGrouping: 0) } mm breit sein
fit-markers-missing = { $found } der 4 Marker gefunden (nicht gefunden: { $missing }); leg alle vier flach, frei und ganz ins Bild
fit-taped-length = gemessen hast du { $taped } mm, aber mit Markern von { $marker } mm sind es etwa { $expected }; miss von der linken oberen Ecke von Marker 0 bis zu der von Marker 2
fit-not-flat = die Marker passen nicht zu einem ebenen Tisch; leg sie flach hin und druck alle in derselben Größe
fit-area-size = jede Kante des Spielfelds muss 10 cm bis 10 m lang sein
fit-area-corners = tippe die vier Ecken des Spielfelds der Reihe nach an, einmal rundherum
fit-rectangle-corners = tippe die vier Ecken des Rechtecks der Reihe nach an, einmal rundherum
fit-rectangle-size = jede Kante des Rechtecks muss 10 cm bis 10 m lang sein
fit-too-flat = die Kamera schaut zu flach über diese Ecken; richte sie nach unten auf die Tischmitte
fit-height-range = eine Höhe muss größer als 0 sein und darf unter dieser Kamera höchstens { $most } mm betragen
fit-top-corners = eine Oberseite braucht mindestens drei Ecken und muss im Bild sein
fit-top-small = diese Oberseite ist zu klein, um darauf zu stehen
fit-straight-down = die Kamera schaut senkrecht nach unten und kann darum keine Höhen erkennen; gib zuerst ihre eigene Höhe an
fit-nothing-on-top = darauf liegt nichts, woran sich messen ließe; leg einen Marker oder ein Blatt Papier flach obendrauf
fit-too-rough = diese Kalibrierung ist zu ungenau für diese Höhe; tipp sie stattdessen ein
fit-not-raised = das scheint nicht höher zu sein als der Tisch; falls doch, tipp die Höhe ein
fit-profile-size = das Bild hat { $width } x { $height } Pixel, aber das Profil gilt für { $madeWidth } x { $madeHeight }; kalibriere neu
fit-marker-twice = Marker { $marker } ist zweimal im Bild; nimm einen weg
fit-lens-size = das Bild hat { $width } x { $height } Pixel, aber das Objektiv wurde mit { $lensWidth } x { $lensHeight } vermessen
fit-no-sheet = dort wurde kein Blatt Papier gefunden; leg es flach auf etwas Dunkleres, mit allen vier Kanten im Bild
fit-sheet-shape = das hat nicht die Form von { $paper }-Papier; prüfe das Format und ob es flach liegt
fit-camera-height = eine Kamera in { $cm } cm ({ $inches } Zoll) Höhe würde dieses Bild nicht sehen; miss vom Objektiv senkrecht hinunter bis zum Tisch

## The printed markers

# Only Latin-1 letters and plain quotation marks can be printed.
sheet-heading =
    Marker { $marker }: die { $marker ->
        [0] erste
        [1] zweite
        [2] dritte
       *[3] vierte
    } Ecke im Uhrzeigersinn
sheet-advice = In Originalgröße (100 %) drucken. Flach in eine Ecke des Spielfelds legen, beliebig gedreht. An der grauen Linie darf geschnitten werden. Das schwarze Quadrat soll { $mm } mm breit sein: Weicht das Lineal unten von einem echten ab, miss das Quadrat und gib diese Breite ein.
sheet-five-inches = 5 Zoll

## Errors: clips

clip-unwritable = { $name }: lässt sich nicht schreiben
clip-ended-camera = Die Aufnahme wurde beendet, weil die Kamera gewechselt hat.
clip-ended-pictures = Die Aufnahme wurde beendet, weil keine Bilder mehr kamen.
clip-ended-disk = Die Aufnahme wurde beendet, weil der Datenträger fast voll ist.
clip-ended-unwritten = Die Aufnahme wurde beendet, weil sie sich nicht speichern ließ.
clip-ended-limit = Die Aufnahme wurde beendet, weil sie ihre Grenze erreicht hat.
clip-lost = Der Clip ist verloren: Der Datenträger ist voll oder nicht beschreibbar.
clip-end-lost = Das Ende des Clips ist verloren: Der Datenträger ist voll oder nicht beschreibbar.
clip-unknown = Diesen Clip gibt es nicht.
clip-no-picture = Es gibt kein Livebild zum Aufnehmen; wähle zuerst eine Kamera.
clip-no-room = Der Datenträger ist fast voll: Ein Clip braucht mehr als { $mb } MB freien Platz.

## Errors: models

model-checksum = { $name }: die Prüfsumme passt nicht zu { $manifest }; installiere neu oder exportiere das Modell noch einmal
model-classes = { $name }: die Klassen müssen standing und fallen sein, sind aber { $classes }
model-classes-unrecorded = nicht angegeben
model-does-not-run = { $name }: das Modell läuft nicht mit einem Farbbild aus 32-Bit-Zahlen
model-not-pose = { $name }: muss ein Pose-Modell mit zwei Keypoints sein, base und top
model-unread = { $name }: das Modell lässt sich nicht lesen ({ $reason })
model-damaged = { $name }: kein ONNX-Modell oder beschädigt
model-other-classes = { $name }: seine Klassen weichen von denen in seiner Manifestdatei ab
download-damaged = { $name }: ist beschädigt; lade es neu mit: tabletop fetch
download-checksum = { $name }: ist nicht die Datei { $file } von { $repository } oder ist abgeschnitten; die Prüfsumme stimmt nicht
download-name = der Download
download-failed = { $repository } ließ sich nicht von huggingface.co herunterladen. { $remedy }, oder lade die Datei { $file } auf einem anderen Rechner herunter und gib den Ordner an, in dem sie liegt
download-offline = HF_HUB_OFFLINE oder TRANSFORMERS_OFFLINE ist gesetzt: Entferne die Variable
download-check-connection = Prüfe die Verbindung
download-stopped = Der Download wurde abgebrochen
download-not-set-up = Das Modell ließ sich nicht einrichten; Näheres steht im Terminal oder in tabletop.log.

## Errors: teaching toys

teaching-no-camera = Zum Anlernen braucht es eine Kamera, die an ihrem Platz bleibt. Wähle eine unter „Kamera“.
teaching-uncalibrated = Kalibriere zuerst unter „Kamera“, damit nur das Spielfeld gespeichert wird.
teaching-hand = Da scheint eine Hand im Bild zu sein. Nimm sie weg, warte kurz und versuch es noch einmal.
teaching-game-under-way = Gerade läuft ein Spiel. Beginne zuerst ein neues; dieses bleibt unter „Spiele“ erhalten.
teaching-first-empty = Mach zuerst das Bild vom leeren Tisch.
teaching-first-standing = Mach zuerst das Bild mit den stehenden Figuren.
teaching-unfinished = Mach zuerst alle drei Bilder.
teaching-no-lesson = Mach zuerst die drei Bilder.
teaching-failed = Das Anlernen ist fehlgeschlagen; Näheres steht im Terminal oder in tabletop.log.
teaching-learning = Die Figuren werden gelernt…
teaching-no-new-toys = Seit dem Bild vom leeren Tisch ist keine Figur dazugekommen.
teaching-not-tipped = Die Figuren wurden nicht umgekippt.
teaching-no-toys = Auf dem Tisch sind keine Figuren.
teaching-other-size = Das Bild hat eine andere Größe als das vom leeren Tisch; nimm für alle drei dieselbe Kamera.
teaching-all-changed = Das ganze Bild hat sich verändert. Lass Kamera und Licht, wie sie sind, und fang neu an.
teaching-no-proof = Bisher wurden keine Figuren gezeigt.
tap-off-table = Das ist außerhalb des Tisches. Tippe auf eine Figur innerhalb der gestrichelten Linie.
tap-too-late = Figuren antippen geht nur beim Aufbau. Beginne zuerst ein neues Spiel; dieses bleibt unter „Spiele“ erhalten.
tap-unstored = Die angetippte Stelle ließ sich nicht speichern und ist darum vergessen. { $problem }
tap-unknown = Diese angetippte Stelle gibt es nicht.
collection-first = Meine Figuren
collection-first-numbered = Meine Figuren { $number }
collection-box-misfit = { $name }: der Rahmen in { $index } passt nicht dazu
collection-bad-name = Gib der Sammlung einen Namen aus 1 bis { $most } gewöhnlichen Zeichen.
collection-folder-taken = { $name }: gibt es schon; wähle einen anderen Ordner
collection-only-taps = { $name } enthält nur angetippte Stellen, und hierfür braucht es die drei Bilder. Mach sie in der App unter „Figuren“.
collection-sizes = { $name }: die drei Bilder sind nicht gleich groß
collection-unknown = In { $name } gibt es keine Sammlung.
collection-name-taken = Es gibt schon eine Sammlung namens { $name }. Wähle einen anderen Namen.
collection-damaged =
    { $problem }. Die Datei wird ausgelassen{ $others ->
        [0] .
        [one] , ebenso eine weitere.
       *[other] , ebenso { $others } weitere.
    } Der Rest ist in Gebrauch.
collection-teach-again = Mach die drei Bilder noch einmal.
tuning-not-installed = Zum Nachtrainieren braucht es das Extra train; { $advice }
tuning-begun = Es wird nachtrainiert…
tuning-busy = Gerade wird nachtrainiert; versuch es danach noch einmal.
tuning-progress = Nachtrainieren: { $percent } %
tuning-too-few = Zum Nachtrainieren braucht es mindestens { $least } Figuren, damit einige zum Prüfen übrig bleiben.
tuning-failed = Das Nachtrainieren ist fehlgeschlagen. { $details }
tuning-kept = Das nachtrainierte Modell wird behalten.
tuning-not-kept = Das nachtrainierte Modell wird nicht behalten.
tuning-mistakes = Bei den Figuren zum Prüfen machte es { $after } Fehler, vorher { $before }.
tuning-forgot = Bei anderen Figuren ist es schlechter geworden.

## Errors: the dice tray, the tower and the lights

tower-moving = Die Klappe öffnet sich…
tower-empty = Der Turm war leer. Füll ihn und lass die Würfel noch einmal fallen.
tower-jam = Im Turm klemmt ein Würfel. Hol ihn heraus oder wirf von Hand.
tower-blocked = Etwas ist in der Lichtschranke des Turms, darum blieb die Klappe zu. Räum es weg und versuch es noch einmal.
tower-unknown = Der Turm meldet sich nicht mehr. Wenn keine Würfel gefallen sind, versuch es noch einmal.
tower-unsent = Der Turm antwortet nicht und hat nichts fallen lassen. Wirf von Hand.
tower-none = Es gibt keinen Würfelturm.
tower-roll-waiting = Es wird gerade auf Würfel gewartet. Beende den Wurf und teste dann den Turm.
tower-no-angles = Es ist kein Turm verbunden, dessen Winkel sich einstellen lassen.
tower-worked = Die Klappe ging auf und wieder zu.
tower-dropped = Die Klappe ging auf und wieder zu, und Würfel sind gefallen.
tray-too-small = Die Würfel sind im Bild zu klein zum Ablesen. Rück die Kamera näher heran oder gib der Schale eine eigene.
tray-unused = Nicht verwendet, weil sich der Wurf geändert hat: { $faces }.
tray-throw-gone = Dieser Wurf ist schon erledigt.
tray-face = Ein W{ $sides } zeigt 1 bis { $sides }.
tray-unsettled = Sag zuerst, was jeder Würfel zeigt, und lass überzählige weg.
tray-failed = Die Würfel ließen sich nicht ablesen; Näheres steht im Terminal oder in tabletop.log. Tippe an, was gefallen ist.
device-tower = Würfelturm
device-strip = LED-Streifen
tray-none = Es gibt keine Würfelschale.
device-gate = Klappe
device-beam = Lichtschranke
device-leds = { NUMBER($count, useGrouping: 0) } LEDs
device-button = Knopf
device-looking = wird gesucht
device-starting = startet noch
device-stopped = gestoppt
device-unplugged = { $name } wurde getrennt
device-silent = { $name } antwortet nicht; ist der Sketch aus firmware/ aufgespielt?
device-protocol = { $name } spricht Protokoll { $version }; spiel den Sketch aus firmware/ auf
device-no-board = kein Board angeschlossen
device-forbidden = { $name } darfst du nicht öffnen (tritt unter Linux der Gruppe dialout bei)
device-in-use = { $name } ist belegt oder keine serielle Schnittstelle
device-stalled = { $name } nimmt keine Daten mehr an; zieh den Stecker und steck ihn wieder ein
device-stranger = an { $name } hängt vielleicht etwas anderes; wähl den Anschluss, wenn es der Streifen ist
device-unknown-host = { $name } wurde im Netzwerk nicht gefunden; prüf den Namen und ob der Streifen an ist
device-refused = { $name } lehnt die Lichtdaten ab; ist das die Adresse von WLED?
device-unreachable = { $name } ist nicht erreichbar; prüf das Netzwerk dieses Computers und ob der Streifen an ist
device-fault =
    { $role ->
        [tower] Würfelturm
       *[strip] LED-Streifen
    }: { $fault }
device-found = { $name }: { $parts }
device-adalight = { $leds }, über Adalight. So ein Streifen antwortet nie; teste ihn, um sicherzugehen.
device-ddp = { $leds }, über DDP. WLED antwortet nie; teste den Streifen, um sicherzugehen.
device-test-stage =
    { $stage ->
        [red] Alle LEDs sollten rot leuchten.
        [green] Alle LEDs sollten grün leuchten.
        [blue] Alle LEDs sollten blau leuchten.
       *[ends] Nur die erste und die letzte sollten leuchten.
    }
device-no-address = Gib einen Anschluss oder eine Adresse an, in einer Zeile mit höchstens { $most } Zeichen.
device-bad-address = „{ $address }“ ist weder eine serielle Schnittstelle wie COM4 oder /dev/ttyUSB0 noch die Adresse eines Streifens wie wled.local oder 192.168.1.50.
device-bad-port = In „{ $address }“ muss der Port nach dem Doppelpunkt eine Zahl von 1 bis 65535 sein. WLED braucht keinen.
device-no-strip = Es ist kein Streifen verbunden.
device-practice-only = Der Übungstisch hat seinen eigenen Turm und Streifen. Echte wählst du an deinem eigenen Tisch.
device-none = Keiner
device-ready = Bereit
device-not-ready = Nicht bereit
device-auto = Was sich meldet
device-tower-port = Anschluss des Turms
device-strip-port = Anschluss des Streifens
device-plug-in = Steck ihn ein, dann erscheint sein Anschluss in der Liste.
device-on-tower = Das Board des Turms
device-network = WLAN (WLED)…
device-wled-address = Adresse von WLED
device-connect = Verbinden
device-use-port = Nehmen, was jetzt an { $name } hängt
device-led-count = Wie viele LEDs
device-angle-closed = Klappe zu: { $degrees }°
device-angle-open = Klappe auf: { $degrees }°
device-angles-hint = Die Klappe probiert jeden Winkel gleich aus. Geschlossen soll sie waagerecht stehen.
device-old-angles = Dieses Board hat eine ältere Firmware. Um die Winkel hier einzustellen, spiel den Sketch aus firmware/ neu auf.
device-old-leds = Dieses Board hat eine ältere Firmware. Für mehr LEDs als darin eingetragen spiel den Sketch aus firmware/ neu auf.
device-test-tower = Turm testen
device-test-strip = Streifen testen
