/* What the launcher says. It cannot read the catalogues, which may be the very files that are missing.
   The first %s is a file or a folder, and the last may be the system's reason. */
static const struct words {
    const char *language, *not_unpacked, *missing, *damaged, *unreadable, *not_allowed, *crashed, *log;
} WORDS[] = {
    {
        "en",
        "The file %s is missing. Unpack the whole download first (right-click it and choose Extract All), "
        "and start Tabletop from the folder that this makes.",
        "The file %s is missing. Unpack the download again. If it goes missing again, look in your virus "
        "scanner's quarantine. Your games are kept elsewhere, and are safe.",
        "The file %s is damaged. Unpack the download again, on a disk with room to spare. Your games are kept "
        "elsewhere, and are safe.",
        "The file %s cannot be read (%s). Unpack the download into a folder of your own.",
        "This computer will not run Tabletop from here (%s). Unpack the download into a folder of your own, or "
        "ask whoever looks after the computer.",
        "Tabletop has stopped unexpectedly. Start it again, and the game goes on where it was. If that does not "
        "help, send its log to whoever gave it to you.",
        "The details are in tabletop.log, in %s",
    },
    {
        "de",
        "Die Datei %s fehlt. Entpacke zuerst den ganzen Download (Rechtsklick, dann „Alle extrahieren“) und "
        "starte Tabletop aus dem neuen Ordner.",
        "Die Datei %s fehlt. Entpacke den Download noch einmal. Fehlt sie wieder, sieh in der Quarantäne des "
        "Virenscanners nach. Deine Spiele liegen woanders und bleiben erhalten.",
        "Die Datei %s ist beschädigt. Entpacke den Download noch einmal, auf ein Laufwerk mit genug Platz. Deine "
        "Spiele liegen woanders und bleiben erhalten.",
        "Die Datei %s lässt sich nicht lesen (%s). Entpacke den Download in einen eigenen Ordner.",
        "Dieser Computer startet Tabletop nicht von hier (%s). Entpacke den Download in einen eigenen Ordner, "
        "oder frag die Person, die den Computer betreut.",
        "Tabletop wurde unerwartet beendet. Starte es neu, dann geht das Spiel an derselben Stelle weiter. Hilft "
        "das nicht, schick das Protokoll an die Person, von der du es hast.",
        "Einzelheiten stehen in tabletop.log, in %s",
    },
    {
        "es",
        "Falta el archivo %s. Descomprime primero toda la descarga (clic derecho y «Extraer todo») e inicia "
        "Tabletop desde la carpeta nueva.",
        "Falta el archivo %s. Descomprime la descarga otra vez. Si vuelve a faltar, mira en la cuarentena del "
        "antivirus. Tus partidas se guardan en otro sitio y están a salvo.",
        "El archivo %s está dañado. Descomprime la descarga otra vez, en un disco con espacio de sobra. Tus "
        "partidas se guardan en otro sitio y están a salvo.",
        "No se puede leer el archivo %s (%s). Descomprime la descarga en una carpeta tuya.",
        "Este equipo no deja iniciar Tabletop desde aquí (%s). Descomprime la descarga en una carpeta tuya, o "
        "pregunta a quien lo administre.",
        "Tabletop se ha cerrado de forma inesperada. Inícialo otra vez y la partida seguirá donde estaba. Si no "
        "sirve, envía el registro a quien te lo dio.",
        "Los detalles están en tabletop.log, en %s",
    },
};
