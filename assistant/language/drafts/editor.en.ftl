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

## Errors: game files, between their keys

game-file-name-twice = { $where } "{ $name }" is given twice; allowed: each name once
game-file-a-name-in = the name of one of the [[{ $table }]]
game-file-needs-units = { $where } means nothing in this game; allowed: only in a game with [[units]]
game-file-needs-points = { $where } means nothing in this game; allowed: only in a game with victory, points
game-file-up-to-die = from 2 to { $sides }, the game's die
game-file-no-fight = moves, charge has no fight to end in; allowed: only with an attack whose kind is "fight"
game-file-suggested = units, count gives a suggested army of { $count } figures; allowed: from 1 to { $most }
game-file-opposed-units = { $where }, opposed cannot be true in a game with [[units]]; allowed: needs
game-file-attack-rule = a rule whose when is "attack"
game-file-unit-size = { $where } add up to { $count } figures; allowed: from 1 to { $most }, by count and by most
# These two follow a key, as fault-missing does.
game-file-no-effect = has no effect
game-file-unfitting = means nothing where when is "{ $when }"

## Errors: the editor of games, with units and special rules

design-unnamed = { $table ->
        [units] Unit
        [rules] Special rule
       *[troops] Troop
    } { $number }
design-unit-twice = Another unit has this name. Give each its own.
design-rule-twice = Another special rule has this name. Give each its own.
design-named-twice = It has this one twice. Take one away.
design-no-such = There is no { $table ->
        [rules] special rule
       *[troops] troop
    } called “{ $name }”. Choose another.
design-needs-units = This needs a game with units. Add a unit, or do without it.
design-needs-points = This needs a game that is won on points. Fill in “Points from objectives”, or do without it.
design-no-fight = A charge ends in a fight, and no troop can fight. Give one such an attack, or leave this empty.
design-suggested = A usual army would have { $count } figures. It can have from 1 to { $most }.
design-opposed-units = In a game with units, every attack is rolled against a number.
design-attack-rule = “{ $name }” is not about attacking, so an attack cannot have it. Give it to the troop.
design-most = “At most” cannot be less than { $least }.
design-unit-size = It would have { $count } figures. A unit can have from 1 to { $most }.
design-no-effect = It does nothing yet. Give it an effect other than 0.
design-no-condition = This choice is empty. Give it a condition, or take it away.
design-unfitting = This means nothing at that moment. Take it away, or change “When”.

## The editor of games: troops, units and moves

editor-more-of-troop = Points, base and special rules
editor-cost = Points
editor-morale = Passes morale on
editor-leader = Leader
editor-base = Base
editor-base-round = Round, as seen
editor-base-oval = Oval
editor-base-rectangle = Rectangle
editor-width = Width in mm
editor-depth = Depth in mm
editor-pierce = Armour piercing
editor-blast = Blast: figures hit
editor-own-rules = Special rules
editor-give-rule = Give it a rule…
editor-take-away = Take away: { $name }
editor-units = Units
editor-units-note = For figures that move and fight together, with leaders, morale and army lists.
editor-unit = Unit
editor-new-unit = Unit { $number }
editor-another-unit = Add a unit
editor-remove-unit = Take this unit away
editor-made-of = Made of
editor-another-member = Mix in another troop
editor-remove-member = Take this troop out of the unit
editor-least = At least
editor-most = At most
editor-extra-cost = Extra points
editor-tray = Moves on a tray
editor-army-points = Points for an army
editor-coherency = Coherency, in inches
editor-strike-back = Strike back in a fight
editor-test-at = Morale is tested at this % of wounds left
editor-rout = A unit is routed when it fails
editor-rout-second = while shaken
editor-rout-fight = while shaken, or in a fight
editor-rout-first = at any time
editor-die = Die for saves and morale
editor-rush = A rush: its move times
editor-charge = A charge: its move times
editor-moves = Rushing and charging
editor-betters-save = Betters a save by
editor-stay-held = Objectives stay held
# A troop or a unit in one line, while it is folded.
editor-brief-move = move { $move }
editor-brief-wounds = { $count } wounds
editor-brief-save = saves on { $face }
editor-brief-points = { $count ->
        [one] 1 point
       *[other] { $count } points
    }

## The editor of games: special rules

editor-rules = Special rules
editor-rules-note = Write one here, and then give it to a troop, an attack or a unit.
editor-rule = Special rule
editor-new-rule = Rule { $number }
editor-another-rule = Add a special rule
editor-remove-rule = Take this special rule away
editor-rule-unused = Nothing has this rule yet. Give it to a troop, an attack or a unit.
editor-when = When
editor-when-move = it moves
editor-when-attack = it attacks
editor-when-defend = it is attacked
editor-when-morale = its morale is tested
editor-when-turn_end = a turn ends
editor-if = If
editor-then = Then
editor-and = and
editor-or = or
editor-add-condition = Add a condition…
editor-add-effect = Add an effect…
editor-another-choice = Another choice
editor-remove-choice = Take this choice away
editor-condition = Condition
editor-unfitting = This means nothing at that moment.
editor-if-any = one of these holds
editor-if-kind = { $value ->
        [fight] it is a fight
       *[shoot] it is a shot
    }
editor-if-within = the enemy is within
editor-if-beyond = the enemy is beyond
editor-if-enemy = the enemy is of the troop
editor-if-near = it is near a friend of the troop
# $value is 1, or 0 for the opposite.
editor-if-higher = { $value ->
        [0] it is not higher
       *[1] it is higher
    }
editor-if-charged = { $value ->
        [0] it is not a charge
       *[1] it is a charge
    }
editor-if-moved = { $value ->
        [0] it has not moved
       *[1] it has moved
    }
editor-if-in_cover = { $value ->
        [0] it is not in cover
       *[1] it is in cover
    }
editor-if-wounded = { $value ->
        [0] it is unhurt
       *[1] it is wounded
    }
editor-if-led = { $value ->
        [0] it has no leader
       *[1] it has a leader
    }
editor-if-on_objective = { $value ->
        [0] it is at no objective
       *[1] it is at an objective
    }
editor-then-dice = dice
editor-then-hit = to hit
editor-then-pierce = to armour piercing
editor-then-damage = to the wounds for a hit
editor-then-blast = to its blast
editor-then-reroll = failed dice are rolled again
editor-then-ignore_cover = cover does not count
editor-then-save = to its saves
editor-then-ward = a second save, on
editor-then-move = inches to its move
editor-then-ignore_terrain = terrain does not slow it
editor-then-morale = to its morale
editor-then-heal = wounds healed
editor-then-points = points scored
# A special rule in one line. $asks is whether it has a $condition.
editor-sentence = When { $when }{ $asks ->
        [0] { "" }
       *[1] , if { $condition }
    }: { $effects }

## Army lists

lists-heading = Army lists
lists-army-of = { $side }'s army
lists-choose = Choose { $side }'s army list
lists-suggested = The suggested list
lists-as-they-stand = The toys as they stand
lists-use = Use this list
lists-make = Make a list
lists-load = Load a list file
lists-kept = { $title } is saved with your lists.
lists-delete-question = Delete the list { $title } for good?
lists-points-of = { $points } of { $limit } points
lists-over = { $points } of { $limit } points: { $over } too many
lists-figures = { $count ->
        [one] 1 figure
       *[other] { $count } figures
    }
lists-toys = { $side } has { $count ->
        [one] 1 toy
       *[other] { $count } toys
    } on the table
lists-spare = { $count ->
        [one] 1 toy is
       *[other] { $count } toys are
    } not in the list.
lists-scattered = Stand these toys together.
lists-some-scattered = A unit does not stand together.
lists-exchange-how = Is a toy in the wrong place? Tap it, and then the toy that it should change places with.
lists-builder = An army list for { $game }
lists-new-title = { $side }'s list
lists-name = Name of the list
lists-limit = Limit of points
lists-unit-name = Name this unit, if you like
lists-empty = Press a unit to add it to the list.
lists-each = { $count ->
        [one] 1 point
       *[other] { $count } points
    } each
lists-more = One more: { $troop }
lists-fewer = One fewer: { $troop }
lists-save-and-use = Save and use
lists-too-many = It has { $count } figures. An army can have at most { $most }.
lists-no-units = This game has no units, and so no army lists.
lists-no-toys = This side has no toys on the table. Set them out first.
lists-one-side = Only two toys of one side can change places.
list-file-too-many = units add up to { $count } figures; allowed: at most { $most }
list-file-other-game = game is "{ $game }", which is not the game in play; here, { $problem }
lists-no-room = The table has no room for so many figures.
lists-mixed = Mixed unit
lists-spare-how = Any that stay on the table fight too.
lists-unit-rules = Its rules
