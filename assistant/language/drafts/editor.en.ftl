## Errors: game, army-list and scenario files

# $kind is game, list or scenario.
typed-file-too-large = is larger than { $kind ->
       *[game] a game file
        [list] an army list
        [scenario] a scenario file
    } may be; the limit is { $kb } kB
typed-file-unknown = There is no such { $kind ->
       *[game] game
        [list] army list
        [scenario] scenario
    } of your own.
typed-file-too-many = There can be at most { $most } { $kind ->
       *[game] games
        [list] army lists
        [scenario] scenarios
    } of your own. Delete one first.
# It follows a key, as fault-missing does.
typed-file-too-deep = is nested too deeply; the limit is { $most } levels
typed-file-nested = { $where } is nested too deeply; allowed: { $most } levels of { $key }
design-too-few = Add at least one under “{ $field }”.
