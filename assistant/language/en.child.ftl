## The Monkey's Rules: whose turn it is

monkey-everyone-rolls = Everyone rolls
monkey-round-hint = The highest goes first, and your roll is how many actions you get.
monkey-roll-round = Roll for the round
monkey-actions-left =
    { $count ->
        [0] { $side }: no actions left
        [one] { $side }: { $count } action left
       *[other] { $side }: { $count } actions left
    }
monkey-move-hint = Move a figure, or tap one to see what it can do.
monkey-bring-on-hint = Bring a figure on at your end.
monkey-what-is-it = What is this one?
# On the table, where a catapult's shot came down.
monkey-mark-blast = it landed here
# On the part of the table where a side brings its toys on.
monkey-mark-zone = { $side } places here
monkey-no-measuring = No measuring before a charge!

## The Monkey's Rules: set-up

monkey-reserves = The battle starts with an empty table: these toys wait in reserve, and placing one takes an action.
# A button. The side takes the table's other end as its own.
monkey-other-end = { $side }: other end
# A hand is this game's unit of length.
monkey-long-hand = Distances are in hands of { $length }, which is long for toys this small.
monkey-use-short-hand = Use a hand of { $length }

## The Monkey's Rules: buttons

monkey-offer-fight = Fight!
monkey-offer-charge = Charge!
monkey-offer-shoot = Shoot!
monkey-offer-spell = Cast it!
monkey-offer-revive = Revive!
monkey-move-closer = Move closer
# $toy is the first of them.
monkey-bring-on =
    { $count ->
        [one] Bring on { $toy }
       *[other] Bring on { $count } toys
    }
monkey-stalemate = Nobody can reach anybody: a draw
monkey-place-here = Place it here
monkey-place-elsewhere = Place it…
monkey-tap-entrance = Tap where it comes on.
monkey-ask-spell = What does the spell do?
# These are for a catapult.
monkey-fire = Fire!
monkey-fire-at-it = Fire at it!
monkey-fire-at = Fire at…
monkey-tap-aim = Tap where to aim.
monkey-own-scatter = We rolled our own: it landed…
monkey-tap-landing = Tap where it landed.

## The Monkey's Rules: before a roll

# $terms is such as "3 dice against 2".
monkey-preview-fight = Fight: { $terms }
monkey-preview-charge = Charge: { $terms }
monkey-preview-shoot = Shoot: { $terms }
monkey-preview-spell = Spell: { $terms }
monkey-preview-revive = Revive: { $terms }
# $dice lists what the toy gets a die for, such as "feet, weapon".
monkey-dice-for = For { $dice }
monkey-too-few-dice = It cannot succeed: it has too few dice
monkey-on-target-with = On target with { $face } or more
