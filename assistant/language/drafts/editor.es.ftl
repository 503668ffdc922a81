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
