## Games from a file: units

why-custom-none-reaches = None of its figures is near enough, and with its unit.
why-custom-hurried =
    { $key ->
        [shoot] It has moved too far to shoot.
       *[fight] It has moved too far to fight.
    }
why-custom-shaken = This unit is shaken, and misses its go.
why-custom-unit-gone = One of the units has gone.
why-custom-units-fixed = Units are made before the battle starts.
why-custom-bad-muster = Each figure is in one unit, of this game's own units and troops.
custom-advice-units = Figures that stand within { FORM($gap, "words") } make a unit. Choose some to group them otherwise.
custom-stragglers =
    { $count ->
        [one] A figure is more than { $gap } from its unit, and cannot attack from there.
       *[other] { $count } figures are more than { $gap } from their units, and cannot attack from there.
    }
custom-shoot = Shoot!
custom-fight = Fight!
custom-face = Turn its base…
custom-face-where = Tap where it faces.
custom-mark-advance = advance
custom-mark-rush = rush
custom-mark-charge = charge
custom-badge-hurried =
    { $may_fight ->
        [0] cannot attack
       *[1] cannot shoot
    }
custom-badge-shaken = shaken
# $unit is the name of a unit, which may be singular or plural.
custom-unit = { $side }'s { $unit }
custom-clash =
    { $kind ->
        [shoot] Shooting: { $unit } at { $target }
        [reply] Striking back: { $unit } at { $target }
       *[fight] Fight: { $unit } against { $target }
    }
custom-noted = { $what } ({ $notes })
custom-volley = { $weapon } { $terms }
custom-save = save { $face }
custom-ward = ward { $face }
custom-pierce = pierce { $by }
custom-blast = blast { $figures }
custom-expect = Expect { NUMBER($wounds, minimumFractionDigits: 1) } wounds
custom-then-reply = Those who are left strike back
custom-purpose-reroll = Misses rolled again: { $unit } ({ $weapon })
custom-purpose-save = Saves: { $unit } ({ $weapon })
custom-purpose-ward = Wards: { $unit } ({ $weapon })
custom-purpose-morale = Morale: { $unit }
custom-tested =
    { $passed ->
        [0] Needing { $face }: their nerve fails.
       *[1] Needing { $face }: they stand firm.
    }
custom-shaken = Shaken: { $unit }
custom-shaken-means = They miss a go, do not strike back, and hold nothing.
custom-routed = On the run: { $unit }
custom-routed-means = The whole unit leaves the table.
custom-rallied = Back in the fight: { $unit }
custom-rallied-means = They are no longer shaken.
custom-healed =
    { $count ->
        [one] { $toy } heals { $count } wound.
       *[other] { $toy } heals { $count } wounds.
    }

## Games from a file: more of the rules card

custom-card-rush = A rush goes { $times } times as far as a move, and no attack follows.
custom-card-charge = A charge goes { $times } times as far as a move, and ends in a fight.
custom-card-units = A unit attacks together, and only with figures that keep within { $gap } of it.
custom-card-strike-back = In a fight, those who are left strike back.
custom-card-tray = { $unit }: a tray, which moves and fights as one piece.
custom-card-unit-rules = { $unit }: { $rules }.
custom-card-morale-test =
    { $rout ->
        [first] A unit that is wounded down to { $share }% tests its morale. If it fails, it runs.
        [fight] A unit that is wounded down to { $share }% tests its morale. If it fails it is shaken and misses a go; in a fight, or if it is shaken already, it runs.
       *[second] A unit that is wounded down to { $share }% tests its morale. If it fails it is shaken and misses a go; if it is shaken already, it runs.
    }
custom-card-stay-held = An objective stays held until an enemy comes to it.
custom-card-leads = leads its unit
custom-card-morale = passes morale on { $face }
custom-card-shelter = adds { $by } to saves

## Special rules, as sentences

ability = { $name }. { $when }: { $then }.
ability-if = { $when }, if { $conditions }
ability-when-move = On the move
ability-when-attack = When attacking
ability-when-defend = When attacked
ability-when-morale = In a morale test
ability-when-turn-end = As a turn ends
ability-if-kind =
    { $value ->
        [shoot] it is shooting
       *[fight] it is a fight
    }
ability-if-within = the enemy is within { $value }
ability-if-beyond = the enemy is beyond { $value }
ability-if-enemy = the enemy is of the type { $value }
ability-if-near = a friend of the type { $value } is within { $near }
ability-if-higher =
    { $value ->
        [0] it stands no higher
       *[1] it stands higher
    }
ability-if-charged =
    { $value ->
        [0] it is no charge
       *[1] it is a charge
    }
ability-if-moved =
    { $value ->
        [0] it has not moved
       *[1] it has moved
    }
ability-if-in-cover =
    { $value ->
        [0] it is in the open
       *[1] it is in cover
    }
ability-if-wounded =
    { $value ->
        [0] it is unhurt
       *[1] it has lost a wound
    }
ability-if-led =
    { $value ->
        [0] it has no leader
       *[1] it has a leader
    }
ability-if-on-objective =
    { $value ->
        [0] it is at no objective
       *[1] it is at an objective
    }
ability-then-dice = { $by } to its dice
ability-then-hit = { $by } to rolls to hit
ability-then-pierce = { $by } to pierce
ability-then-damage = { $by } to damage
ability-then-blast = { $by } to blast
ability-then-reroll = failed dice are rolled again
ability-then-ignore-cover = cover does not count
ability-then-save = { $by } to saves
ability-then-ward = a ward on { $by }, which nothing pierces
ability-then-move = { $by } to its move
ability-then-ignore-terrain = terrain does not slow it
ability-then-morale = { $by } to the roll
ability-then-heal = it heals { $by }
ability-then-points = it scores { $by }

## Warbands

example-warbands-title = Warbands
example-warbands-credit = by Tabletop Assistant
example-warbands-summary = Muster a band of spears, bows, riders and an ogre. Seize the objectives, and make the enemy run.
example-name-spear-block = Spear block
example-name-bow-company = Bow company
example-name-horse-troop = Horse troop
example-name-lone-ogre = Lone ogre
example-name-locked-shields = Locked shields
example-name-stand-with-me = Stand with me
example-name-steady-aim = Steady aim
example-name-charm-of-mist = Charm of mist
example-name-full-tilt = Full tilt
example-name-crashes-through = Crashes through
example-name-mends-fast = Mends fast
noun-captain = captain
    .plural = captains
noun-wizard = wizard
    .plural = wizards
noun-ogre = ogre
    .plural = ogres
noun-bow = bow
    .plural = bows
noun-fireball = fireball
    .plural = fireballs
noun-lance = lance
    .plural = lances
