## Sides. Until players name them, they are called by a colour.

colour-red = Red
colour-blue = Blue
colour-green = Green
colour-yellow = Yellow
colour-purple = Purple
colour-orange = Orange
colour-pink = Pink
colour-black = Black
colour-grey = Grey
colour-white = White
colour-tan = Tan
colour-brown = Brown
side-numbered = Side { $number }

## Nouns, as they stand inside a sentence. Give each a .gender, and any other forms that your sentences ask for.

# What a figure is called if it has no name of its own: "Red archer". It is the $toy, $target, $enemy or $unit of other
# messages, unless players have named the toy. It may pass on the gender and forms of its $noun.
name-of-figure = { $side } { $noun }
noun-counted =
    { $count ->
        [one] { $count } { $noun }
       *[other] { $count } { FORM($noun, "plural") }
    }
noun-figure = figure
    .plural = figures
noun-warrior = warrior
    .plural = warriors
noun-archer = archer
    .plural = archers
noun-spearman = spearman
    .plural = spearmen
noun-walker = walker
    .plural = walkers
noun-knight = knight
    .plural = knights
noun-rider = rider
    .plural = riders
noun-fairy = fairy
    .plural = fairies
noun-medic = medic
    .plural = medics
noun-animal = animal
    .plural = animals
noun-predator = predator
    .plural = predators
noun-dragon = dragon
    .plural = dragons
noun-catapult = catapult
    .plural = catapults
noun-infantry = infantry
    .plural = infantry
noun-cavalry = cavalry
    .plural = cavalry
noun-gun = gun
    .plural = guns
noun-soldier = soldier
    .plural = soldiers
noun-giant = giant
    .plural = giants
noun-rifleman = rifleman
    .plural = riflemen
noun-scout = scout
    .plural = scouts
noun-gunner = gunner
    .plural = gunners

## Weapons in the example games

noun-sword = sword
    .plural = swords
noun-spear = spear
    .plural = spears
noun-arrow = arrow
    .plural = arrows
noun-knife = knife
    .plural = knives
noun-club = club
    .plural = clubs
noun-boulder = boulder
    .plural = boulders
noun-rifle = rifle
    .plural = rifles
noun-bayonet = bayonet
    .plural = bayonets
noun-pistol = pistol
    .plural = pistols
noun-machine-gun = machine gun
    .plural = machine guns

## What dice are thrown for. A trip is a stumble over a fallen figure.

noun-roll = roll
    .plural = rolls
noun-attack = attack
    .plural = attacks
noun-fight = fight
    .plural = fights
noun-melee = melee
    .plural = melees
noun-volley = volley
    .plural = volleys
noun-trip = trip
    .plural = trips

## Terrain

piece-hill = hill
piece-fort = fort
piece-obstacle = obstacle
piece-wood = wood
piece-objective = objective
piece-with-height = { $terrain }, { $height }

## How an attack may end, in a list of odds

outcome-hit = hit
outcome-miss = miss
outcome-target-falls = target falls
outcome-attacker-falls = attacker falls
outcome-nobody-falls = nobody falls
outcome-trips = trips
outcome-stays-up = stays up
outcome-tie = tie
outcome-shooter-barred = shooter barred
outcome-caster-dazed = caster dazed
outcome-revived = revived
outcome-stays-down = stays down
outcome-on-target = on target
outcome-drifts = drifts
outcome-all-miss = all miss
outcome-some-hit = some hit
outcome-no-losses = no losses
outcome-equal-losses = equal losses
outcome-target-loses-more = target loses more
outcome-attacker-loses-more = attacker loses more
outcome-attacker-wins = attacker wins
outcome-target-wins = target wins
outcome-both-gone = both gone
outcome-target-wounded = target wounded
outcome-no-harm = no harm
outcome-attacker-wounded = attacker wounded
chance-percent = { $percent }%
chance-tiny = under 1%
chance-huge = over 99%

## Joining words

words-with-capital = { CAPITAL($words) }
words-as-sentence = { $words }.
words-then = { $first }, then { $then }

## Lengths. A hand is a player's own, from wrist to fingertip.

length-measured-inches = { NUMBER($number, minimumFractionDigits: 1, useGrouping: 0) } inches
length-measured-cm = { NUMBER($number, minimumFractionDigits: 1, useGrouping: 0) } cm
length-measured-hands =
    { $number ->
        [one] { $number } hand
       *[other] { $number } hands
    }
# As a rule gives it. A sentence may ask for the .number alone, or for it in .words.
length-stated-inches =
    { $number ->
        [one] { $number } inch
       *[other] { $number } inches
    }
    .number = { $number }
    .words = { length-said-inches }
length-stated-cm = { $number } cm
    .number = { $number }
length-stated-hands = { length-measured-hands }
    .number = { $number }
length-height-inches = { NUMBER($number, minimumFractionDigits: 1) } in
length-height-cm = { NUMBER($number, minimumFractionDigits: 1) } cm
# As people say it aloud.
length-said-inches =
    { $number ->
        [0.5] half an inch
        [1] an inch
        [1.5] an inch and a half
       *[other] { $number } inches
    }
length-said-cm =
    { $number ->
        [0.5] half a centimetre
        [1] a centimetre
        [1.5] a centimetre and a half
       *[other] { $number } centimetres
    }
length-said-hands =
    { $number ->
        [0.5] half a hand
        [1] a hand
        [1.5] a hand and a half
       *[other] { $number } hands
    }
length-just-over = just over { $length }
length-nearly = nearly { $length }
length-too-far = { $length } too far
length-a-little-too-far = a little too far
# It is so near a limit that the camera cannot be sure.
length-too-close =
    { $settled ->
        [generous] { $length } (too close to call: counted as within)
        [strict] { $length } (too close to call: counted as beyond)
       *[measured] { $length } (too close to call: going by the number)
    }
length-error = ± { $length }
# Written along an edge of the table, to check against a tape measure.
length-of-edge = { $cm } cm ({ NUMBER($inches, minimumFractionDigits: 1) } in)
# Of a path that a player has drawn.
length-along-and-straight = { $along } along it, { $straight } straight
tape-not-in-game = This game has no tape.
tape-off-table = That is not on the table.

## How any game stands

game-unknown = there is no game called { $name }; choose from { $choices }
stage-turn = Turn { $number }
stage-turn-of = Turn { $number } of { $last }
stage-round = Round { $number }
stage-game-over = Game over
# $count is how many sides have won together.
verdict-won =
    { $count ->
        [one] { $sides } wins!
       *[other] { $sides } win!
    }
verdict-draw = A draw!
verdict-losses = { $side }: { $left } left, { $lost } lost
verdict-points-and-losses =
    { $points ->
        [one] { $side }: { $points } point, { $left } left, { $lost } lost
       *[other] { $side }: { $points } points, { $left } left, { $lost } lost
    }
# In the list of saved games: "Turn 3: Red (4 left) against Blue (2 left)".
standing-in-play = { $stage }: { $armies }
standing-over = { $verdict } { $armies }
standing-won = { $sides }: { $verdict }
standing-against = { $first } against { $second }
standing-army = { $side } ({ $left } left)

## What any game asks

prompt-set-up = Set up
prompt-set-up-hint = Put the figures on the table. Tap some to say what they are, or whose.
prompt-who-goes-first = Who goes first?
prompt-turn = { $side }'s turn
prompt-moves = { $side } moves
prompt-shoots = { $side } shoots
prompt-fights = { $side } fights
prompt-can-attack = { $side } can attack.
prompt-change-attack = To change an attack, tap the attacker and then its target.
prompt-only-left =
    { $count ->
        [0] Nobody is left.
        [one] Only { $sides } is left.
       *[other] Only { $sides } are left.
    }
prompt-end-or-bring-on = End the game, or bring more toys on?
prompt-press-to-end = Press to end the game.
prompt-time-left = About { $minutes } min of play left.
prompt-time-is-up = Time is up! Who has won?

## Buttons in any game

offer-start-battle = Start the battle
offer-begin-turn = Begin the turn
# To see who goes first.
offer-roll-for-it = Roll for it
offer-side-first = { $side } first
offer-done-moving = Done moving
offer-aim-here = Aim at this one
offer-roll-attacks =
    { $count ->
        [one] Roll { $count } attack
       *[other] Roll { $count } attacks
    }
offer-no-attacks = No attacks: go on
offer-end-turn = End turn
# Ends the game with no winner.
offer-draw = A draw
# A toy has appeared on the table.
offer-add-for = Add for { $side }
offer-place-for = Place for { $side }

## Written on the table

# On rings round a figure: how far it can move, how far it reaches, and what a die needs at that range.
mark-move = move
mark-reach = reach
mark-needs = needs { $face }
mark-in-sight = in sight
mark-hidden-by = hidden by the { $terrain }
# It can do no more this turn.
badge-done = done

## Asking for real dice

handful-order = { $side }, roll { $dice }
handful-order-for = { $side }, roll { $dice } for { $toy }
# In place of a side.
handful-anyone = Anyone
handful-dice =
    { $sides ->
        [10]
            { $count ->
                [one] { $count } ten-sided die
               *[other] { $count } ten-sided dice
            }
       *[other]
            { $count ->
                [one] { $count } die
               *[other] { $count } dice
            }
    }
# This and the next three follow the order, after a comma. $count dice are thrown, and each needs $face or more.
handful-needs =
    { $count ->
        [one]
            you need { $face ->
                [1] a one
                [2] a two
                [3] a three
                [4] a four
                [5] a five
                [6] a six
                [7] a seven
                [8] an eight
                [9] a nine
               *[10] a ten
            }
       *[other]
            you need { $face ->
                [1] ones
                [2] twos
                [3] threes
                [4] fours
                [5] fives
                [6] sixes
                [7] sevens
                [8] eights
                [9] nines
               *[10] tens
            }
    }
handful-highest-wins = the highest wins
handful-higher-total-wins = the higher total wins
handful-so-many-actions = that is how many actions you get
purpose-who-goes-first = Who goes first
purpose-tie-break = Breaking a tie
# These two tell apart rolls that are for the same thing, when a die is to be corrected.
purpose-of-side = { $purpose }: { $side }'s roll
purpose-numbered = { $purpose } ({ $number } of { $count })

## What happens in any game

deed-fight = { $toy } fights { $target }
deed-charge = { $toy } charges { $target }
deed-shoot = { $toy } shoots at { $target }
deed-fire = { $toy } fires at { $target }
deed-spell = { $toy } casts a spell on { $target }
deed-revive = { $toy } tries to revive { $target }
event-goes-first = { $side } goes first
event-falls = { $toy } falls
event-nobody-falls = Nobody falls
# $count is of figures.
event-loses = { $side } loses { $count }
# The two totals that were rolled.
event-duel-gist = { $blow } against { $parry }: { $result }
event-allowed-title = Allowed anyway
event-overrun-title = Too far
event-overrun = { $toy } went { $distance }; the limit is { $limit }.
event-overrun-more = { $count } more went too far.
event-called-off = Called off. { $reason }
event-unused-title = Unused dice
event-unused =
    { $count ->
        [one] { $count } die not needed
       *[other] { $count } dice not needed
    }
event-unused-faces = { event-unused }: { $faces }
event-held = { $side } holds its ground.
event-corrected-title = Correction
event-counts-as-fallen = { $toy } counts as fallen.
event-is-back = { $toy } is back in the game.
# A ruling is what we decided where a game's author is silent. It follows "Our ruling:".
ruling-last-standing = the last side standing wins
summary-called-off =
    { $count ->
        [one] { $count } attack called off
       *[other] { $count } attacks called off
    }
summary-hits =
    { $thrown ->
        [1]
            { $hits ->
                [0] A miss
               *[other] A hit!
            }
       *[other]
            { $hits ->
                [0] No hits of { $thrown }
                [one] { $hits } hit of { $thrown }
               *[other] { $hits } hits of { $thrown }
            }
    }
summary-only-wounds = Wounds, but nobody falls

## Why any game says no

why-shared-unknown-action = That cannot be done in this game.
why-shared-unknown-attack = This game has no such attack.
why-shared-unknown-figure = That figure is no longer in the game.
why-shared-unknown-side = There is no such side.
why-shared-unknown-tag = A figure in this game can be { $tags }, but not { $key }.
why-shared-bad-option = { $key } is no house rule of this game, or cannot have that value.
why-shared-not-started = The game has not started yet.
why-shared-already-started = The game has already started.
why-shared-game-over = The game is over.
why-shared-one-team = Everyone is on one team, so there is nobody to fight.
why-shared-side-count = A game has from 2 to { $most } sides.
why-shared-sides-fixed = The number of sides cannot change once the game has started.
why-shared-groups-fixed = The sides cannot be guessed again once the game has started.
why-shared-side-name = A side's name must have from 1 to { $most } characters.
why-shared-side-colour = A side's colour must look like #d8372f.
why-shared-too-many-figures = A game can have at most { $most } figures.
why-shared-too-many-attacks = At most { $most } attacks can be made at once.
why-shared-too-much-terrain = A table can have at most { $most } pieces of terrain.
why-shared-long-outline = An outline can have at most { NUMBER($most, useGrouping: 0) } points.
why-shared-open-outline = Draw right round the terrain, in one stroke.
why-shared-terrain-height = A height must be from 0 to { NUMBER($most, useGrouping: 0) } mm.
why-shared-unmeasured = That cannot be measured yet. First settle where each figure stands.
why-shared-base-size = A base must be from { $least } to { $most } mm across.
why-shared-own-target = A figure cannot be its own target.
why-shared-off-table = Both figures must be on the table.
why-shared-attacker-fallen = A fallen figure cannot act.
why-shared-target-fallen = That figure has already fallen.
why-shared-friend = That is a friend: only enemies can be attacked.
why-shared-others-turn = It is { $sides }'s turn.
game-long-toy-name = A toy's name can have at most { $most } characters.
game-bad-outline = An outline must have from 3 to { NUMBER($most, useGrouping: 0) } points.

## House rules of any game. Each is followed by its choices.

rule-allowed-number =
    { $whole ->
        [1] a whole number from { $least } to { $most }
       *[0] a number from { $least } to { $most }
    }
rule-shared-tolerance = Leeway on every limit
rule-shared-close-calls = When the camera finds it too close to call
rule-shared-close-calls-measured = Go by the number shown
rule-shared-close-calls-generous = Count it as within the limit
rule-shared-close-calls-strict = Count it as beyond the limit
rule-shared-victory = When one side is left
rule-shared-victory-ask = Ask us
rule-shared-victory-last-standing = It wins

## When the camera and the game disagree about the ground

ground-not-measured = Not measured
ground-something-large = Something large is on the table. Can toys stand on it?
ground-on-something =
    { $count ->
        [1] { $toy } is on something raised, and cannot be measured yet. Is it a hill?
       *[other] { $count } figures are on something raised, and cannot be measured yet. Is it a hill?
    }
ground-is-hill = Yes, it is a hill
ground-is-obstacle = No, it is in the way
ground-is-flat = It is flat
ground-cannot-see = The camera cannot see this { $terrain }. Has it been moved or taken away?
ground-has-gone = It has gone
ground-still-there = It is still there
ground-place-unsure = The camera cannot tell just where { $toy } stands. Drag its ring to its place, so that it can be measured.
ground-out-of-sight = { $toy } is out of sight, perhaps behind the scenery. Drag its ring to its place, so that it can be measured.
ground-ring-is-right = The ring is right

## Ed's game

ed-title = Ed's Plastic Warrior Skirmish Game
ed-credit = by Edward Golupski and Donald Hosford
ed-summary = Swords, spears and bows. Everyone moves, shoots and fights; the last side standing wins.
ed-tag-bow = Archer
ed-tag-spear = Spearman
ed-card-first = Each turn, roll to see who goes first.
ed-card-move = Each side moves any of its figures up to { $move }.
ed-card-arrows = Archers shoot. They need 3, 4, 5 or 6, at up to { FORM($nearer, "number") } or { $farthest }.
ed-card-melee = Figures within { FORM($reach, "words") } fight. Each rolls a ten-sided die, and the lower falls.
ed-card-spear = A spear reaches { FORM($reach, "words") }, where no sword can strike back.
ed-card-victory = The fallen stay where they drop. The last side standing wins.
rule-ed-initiative = Who goes first
rule-ed-initiative-roll = Highest d6
rule-ed-initiative-choose = We choose
rule-ed-initiative-rotate = Take turns
rule-ed-arrows = Arrows fly
rule-ed-arrows-in-order = One side at a time
rule-ed-arrows-simultaneous = All at once: the hit still shoot back
rule-ed-melee-tie = A tied melee
rule-ed-melee-tie-nobody = Nobody falls
rule-ed-melee-tie-reroll = Roll again
rule-ed-outnumbered = An outnumbered figure rolls
rule-ed-outnumbered-afresh = Against each attacker
rule-ed-outnumbered-one-roll = Once for all attackers
rule-ed-first-attacker = Of several attackers, the one at risk is
rule-ed-first-attacker-declared = The first declared
rule-ed-first-attacker-reachable = The first that the target can reach
rule-ed-trip = Who can trip
rule-ed-trip-lone = A lone figure
rule-ed-trip-everyone = Anyone
rule-ed-trip-off = Nobody
rule-ed-lone-radius = Lone means no friend within
why-ed-no-enemy = At least two sides need figures on the table.
why-ed-initiative-settled = Who goes first has been settled for this turn.
why-ed-out-of-step = A turn goes in order: everyone moves, then arrows fly, then comes the melee.
why-ed-others-attack = It is { $sides }'s go to attack.
why-ed-one-attack = A figure has only one attack a turn.
why-ed-no-bow = Only an archer can shoot.
why-ed-out-of-reach = Too far: { $distance }, and it reaches { $limit }.
why-ed-not-attacking = It is not the time for attacks.
why-ed-moving-over = The time for moving is over until the next turn.
why-ed-others-move = It is { $sides }'s go to move.
why-ed-long-move = That is { $distance }; a figure moves at most { $limit }.
why-ed-not-moving = Nobody is moving just now.
why-ed-no-such-trip = That figure has no trip check to make.
why-ed-no-way-round = It could not have gone round and ended there within its move.
why-ed-no-trips = There are no trip checks to make.
# These three follow an order to roll dice, after a comma.
ed-needs-arrow = see if it hits
ed-needs-melee = the higher wins
ed-needs-trip = { $face } or more trips
ed-tip-start = The camera has found these toys as it would yours. Press the big button.
ed-tip-attacks = Each arrow shows who attacks whom. Watch the dice, and then tip over whoever falls.
ed-tip-move = Drag any of your toys, and each move is measured. Then press the big button.
ed-tip-archer = Drag an archer towards the enemy, to bring him into range.
ed-advice-numbers = The armies are meant to have the same number of figures.
ed-advice-apart = The armies are { $apart } apart; Ed suggests { $suggested }.
ed-advice-together = { $side }'s army is meant to start together.
ed-everyone-moves = Everyone moves
ed-far-apart = The armies are far apart.
ed-move-hint = Move any of your figures up to { $move }.
ed-move-spoken = Up to { $move }. Press when you are done.
ed-attack-now = Attack now
ed-shoot-this = Shoot at this one
ed-attack-this = Attack this one
ed-roll-arrows =
    { $count ->
        [one] Roll { $count } arrow
       *[other] Roll { $count } arrows
    }
ed-roll-melees =
    { $count ->
        [one] Roll { $count } melee
       *[other] Roll { $count } melees
    }
# An arrow has hit this figure.
ed-badge-hit = hit
ed-arrow-terms = { $distance }, needs { $needs }
ed-melee-terms = { $distance }, higher d10 wins
ed-safe-out-of-reach = the spearman is out of reach
ed-safe-not-first = only the first attacker is at risk
ed-attacks = { $toy } attacks { $target }
ed-wasted = Wasted: the target has already fallen
# $face is 0 if players gave only the number of hits.
ed-shot =
    { $face ->
        [0] { $terms }: { $result }
       *[other] { $terms }, rolled { $face }: { $result }
    }
ed-shot-gist =
    { $hit ->
        [1] A hit
       *[0] A miss
    }
ed-fought = { $distance }, rolled { $blow } against { $parry }: { $result }
# That side's figure does.
ed-side-falls = { $side } falls
ed-parried = parried, but { $safety }
ed-tie = a tie, nobody falls
ed-mind-the-fallen = Mind the fallen!
ed-crossed = { $toy } crossed a fallen figure beside { $enemy }.
ed-side-stepped-over = { $side } stepped over the fallen.
ed-went-round = I went round
ed-mark-trip = trip?
ed-roll-trips = Roll for trips
ed-falls-on = Falls on { $face } or more
ed-steps-over = { $toy } steps over the fallen
ed-stepped-over =
    { $tripped ->
        [1] { $terms }, rolled { $face }: tripped, and felled by { $enemy }
       *[0] { $terms }, rolled { $face }: stays up
    }
ed-stepped-over-gist =
    { $tripped ->
        [1] { $toy } trips
       *[0] { $toy } stays up
    }
ed-ruling-allies = allies win together
ed-ruling-draw = with nobody left it is a draw
ed-ruling-declared = all attacks are declared before any is rolled
ed-ruling-replies =
    { $replies ->
        [1] an archer who is hit still shoots back
       *[0] an archer who is hit does not shoot back
    }
ed-ruling-tie = in a tie neither is lower, so neither falls
ed-ruling-everyone-trips = everyone can trip, not only a lone figure
ed-ruling-lone = lone means no friend within { $length }
ed-ruling-bands = a distance that the table leaves out counts as the next band up
ed-ruling-outnumbered =
    { $once ->
        [1] an outnumbered figure rolls once for all attackers
       *[0] an outnumbered figure rolls afresh against each attacker
    }

## The Monkey's Rules, which young children play

monkey-title = The Monkey's Rules
monkey-credit = written for a parent and daughter by an author who is not named
monkey-summary = Knights, fairies and dragons, measured in hands. Whatever a toy has gives it dice.
monkey-tag-two-footed = Two feet
monkey-tag-four-footed = Four feet
monkey-tag-catapult = Catapult
monkey-tag-winged = Wings
monkey-tag-armed = Weapon or claws
monkey-tag-missile = Bow or gun
monkey-tag-armoured = Armour
monkey-tag-magical = Magical
monkey-tag-medical = Medic
monkey-tag-mounted = Rides
monkey-tag-fierce-mount = Fierce mount
monkey-tag-winged-mount = Winged mount
monkey-tag-magical-mount = Magical mount
monkey-tag-armoured-mount = Armoured mount
monkey-tag-two-footed-mount = Two-footed mount
monkey-preset-walker = Walker
monkey-preset-warrior = Warrior
monkey-preset-in-armour = In armour
monkey-preset-archer = Archer
monkey-preset-knight = Knight
monkey-preset-fairy = Fairy
monkey-preset-medic = Medic
monkey-preset-animal = Animal
monkey-preset-predator = Predator
monkey-preset-dragon = Dragon
monkey-preset-catapult = Catapult
monkey-card-round = Everyone rolls a die. That is how many things you may do, and the highest goes first.
monkey-card-place = Bring a toy on at your end of the table.
monkey-card-move = Move a toy one hand, or two if it has four feet or wings.
monkey-card-fight = Fight. Feet, a weapon, magic and a mount each give a die, and the lower total falls.
monkey-card-charge = Charge for one more die. No measuring first: if you fall short, you are stuck.
monkey-card-magic = Shoot or cast a spell as far as you can move. Magic and medics revive the fallen.
rule-monkey-hand = A hand, from wrist to index finger
rule-monkey-hand-n = Player { $number }'s own hand (0 shares that one)
rule-monkey-wings = Wings give
rule-monkey-wings-extra = A die as well as feet
rule-monkey-wings-instead = No die on top of feet
rule-monkey-ties = A tied roll
rule-monkey-ties-nobody = Nobody loses
rule-monkey-ties-reroll = Roll again
rule-monkey-after-placing = A figure just placed
rule-monkey-after-placing-nothing = Waits
rule-monkey-after-placing-one-more = May act once more
rule-monkey-ranges = Distances
rule-monkey-ranges-hidden = Hidden until a charge is declared
rule-monkey-ranges-shown = Always shown
rule-monkey-revival = A revival is resisted with
rule-monkey-revival-dice = Twice as many dice as the patient's
rule-monkey-revival-total = The patient's dice, with the total doubled
rule-monkey-revival-plain = The patient's dice, undoubled (kinder)
rule-monkey-revival-range = A reviver must be
rule-monkey-revival-range-touching = Touching
rule-monkey-revival-range-move = Within its move
rule-monkey-catapult-hit = A catapult is on target with a d6 of at least
rule-monkey-catapult-drift = Otherwise it drifts, in hands for each pip of a d6
rule-monkey-catapult-blast = It fells everyone within this many hands
rule-monkey-catapult-range = It reaches this many hands (0 is anywhere)
rule-monkey-catapult-move = It moves this many hands
why-monkey-round-unfinished = Everyone must have a turn before the next roll.
why-monkey-nobodys-turn = It is nobody's turn: roll for the next round.
why-monkey-round-unrolled = Roll for the round first.
why-monkey-dazed = A dazed caster can do nothing until its next turn is over.
why-monkey-stuck = Its charge fell short, so it is stuck until its next turn.
# It is $brief when it is spoken, or for a child.
why-monkey-just-placed =
    A figure does nothing more in the turn that it is placed{ $brief ->
        [1] .
       *[0] {" "}(our ruling).
    }
why-monkey-catapult-spent = A catapult moves or fires only once a turn.
why-monkey-figure-spent = No figure takes more than two actions in a turn.
why-monkey-too-few-actions = { $sides } has too few actions left.
why-monkey-no-actions = { $sides } has no actions left.
why-monkey-end-fixed = A side keeps its end once it has figures on the table.
why-monkey-outside-zone = A figure is placed within { $limit } of its own end.
why-monkey-long-move = That is { $distance }; it can go { $limit } now.
why-monkey-in-obstacle = Only a figure with wings can stop inside an obstacle.
why-monkey-no-way = There is no way through to there without wings.
why-monkey-no-patient = It takes a standing figure to revive a fallen one.
why-monkey-catapult-only-fires = A catapult only moves or fires.
why-monkey-no-catapult = Only a catapult that stands on the table can fire.
why-monkey-no-missile = Only a figure with a bow, a gun or the like can shoot.
why-monkey-no-magic = Only a magical figure can cast a spell.
why-monkey-no-healer = Only a magical or medical figure can revive.
why-monkey-barred = It lost a shot, so it cannot shoot for two turns.
why-monkey-already-touching = They are already touching: fight instead.
why-monkey-not-touching =
    { $key ->
        [revive] To revive, they must be touching
       *[fight] To fight, they must be touching
    }{ $brief ->
        [1] .
       *[0] {" "}(our ruling).
    }
why-monkey-out-of-reach = Too far: it reaches { $limit }.
why-monkey-long-spell = A spell can have at most { $most } characters.
# What each of a figure's dice is for.
monkey-die-feet = feet
monkey-die-wings = wings
monkey-die-weapon = weapon
monkey-die-armour = armour
monkey-die-magic = magic
monkey-die-mount = mount
monkey-die-fierce-mount = fierce mount
monkey-die-mount-wings = mount's wings
monkey-die-mount-armour = mount's armour
monkey-die-mount-magic = mount's magic
monkey-die-catapult = catapult
monkey-die-charge = charge
monkey-die-dazed = dazed
monkey-badge-to-place = to place
monkey-badge-dazed = dazed
monkey-badge-barred = cannot shoot
monkey-badge-stuck = stuck
monkey-purpose-round = Order and actions
# Of a catapult's boulder that misses.
monkey-purpose-drift = How far it drifts
monkey-purpose-direction = Which way, as on a clock
# These two follow an order to roll dice, after a comma.
monkey-needs-aim = a high one is on target
monkey-needs-drift = a low one lands nearest
monkey-round-title = Round { $number }: order and actions
monkey-side-with = { $side } with { $actions }
monkey-not-placed = Not placed
monkey-fell-short = { $distance }, and it moves { $limit }: it falls short and is stuck
monkey-fell-short-gist = { $toy } falls short, and is stuck
# A spell, with the $words that a player gave it.
monkey-deed-with-words = { $deed }: “{ $words }”
monkey-duel-terms =
    { $attack ->
        [one] { $attack } die
       *[other] { $attack } dice
    } against { $doubled ->
        [1] { $defence } doubled
       *[0] { $defence }
    }
monkey-duelled = { $terms }, rolled { $blow } against { $parry }: { $result }
monkey-setback-barred = a miss, and no shooting for two turns
monkey-setback-dazed = the spell backfires, and the caster is dazed for a turn
monkey-gist-barred = a miss
monkey-gist-dazed = the spell backfires
monkey-gist-fails = no luck
monkey-gist-revived = { $toy } is back
monkey-fires = { $toy } fires
monkey-landed = It lands: { $result }
monkey-on-target = Rolled { $face }, on target: { $result }
monkey-drifted = Rolled { $face }, and it drifts { $drift }: { $result }
monkey-felled =
    { $count ->
        [0] nobody falls
        [1] { $toys } falls
        [2] { $toys } fall
       *[other] { $count } figures fall
    }
monkey-ruling-order = a tie is rolled off for order alone
monkey-ruling-short = a charge that falls short goes its full move
monkey-ruling-tie = in a tie nobody loses
monkey-ruling-wings = wings give a die as well as feet
monkey-ruling-catapult = the author gives no numbers for catapults, so these are all ours
monkey-ruling-catapult-defends = a catapult defends with one die
monkey-ruling-revival = the patient's dice are doubled in number, armour and mount included

## Yazan's rules, which classes play. A gun is a cannon.

yazan-title = Yazan's Simple Rules for Land Miniatures
yazan-credit = from The Dietz Foundation, for personal and classroom use
yazan-summary = Infantry, cavalry and guns, in units. Each moves, charges or fires; stop whenever you like.
yazan-tag-infantry = Infantry
yazan-tag-cavalry = Cavalry
yazan-tag-gun = Gun
yazan-card-turns = Sides take turns. Each unit moves, charges or fires.
yazan-card-move = Guns move { $gun }, infantry { FORM($infantry, "number") } and cavalry { FORM($cavalry, "number") }.
yazan-card-fire = Fire reaches { $range }. Each figure rolls a die, and a 5 or 6 takes an enemy off.
yazan-card-melee = Units that touch fight. Infantry need 6, cavalry 4 and guns 3.
yazan-card-charge = A charge goes twice as far. Defenders roll first, survivors twice, and then lose a turn.
yazan-card-ground = From a hill or a fort, fire needs only 4, and a fight gets two more dice.
rule-yazan-units = A new unit is
rule-yazan-units-groups = Like figures that stand together
rule-yazan-units-single = Each figure
rule-yazan-guns = Guns fire
rule-yazan-guns-plain = Like infantry
rule-yazan-guns-better = Hitting on 3, as in melee
rule-yazan-melee = A melee is rolled
rule-yazan-melee-rounds = Once in each side's turn
rule-yazan-melee-finish = To the finish
rule-yazan-after-charge = Chargers go back
rule-yazan-after-charge-return = After one exchange
rule-yazan-after-charge-fight-on = When the melee is over
rule-yazan-defenceless = A unit that charged cannot defend in
rule-yazan-defenceless-before = The enemy turn before its lost one
rule-yazan-defenceless-after = The enemy turn after its lost one
rule-yazan-defenceless-both = Both
rule-yazan-minutes = Minutes to play (0 is no limit)
why-yazan-first-settled = Who goes first has been settled.
why-yazan-first-unsettled = Settle who goes first.
why-yazan-mixed-unit = A unit is figures of one side and one type.
why-yazan-units-fixed = Units are fixed once they are in play.
why-yazan-own-unit = A unit cannot attack itself.
why-yazan-unit-gone = The unit is already gone.
why-yazan-lost-turn = This unit charged, so it loses this turn.
why-yazan-engaged = This unit is in a melee until one side is gone.
why-yazan-one-thing = A unit only moves, charges or fires, once a turn.
why-yazan-long-move =
    { $key ->
        [cavalry] That is { $distance }; even in a charge, cavalry goes only { $limit }.
       *[infantry] That is { $distance }; even in a charge, infantry goes only { $limit }.
    }
why-yazan-long-haul = That is { $distance }; a gun moves { $limit }.
why-yazan-guns-cannot-charge = Guns cannot charge.
why-yazan-not-touching = A melee starts when a unit is moved to touch an enemy.
why-yazan-charging = This unit is charging.
why-yazan-both-fought = Both units have fought this turn.
why-yazan-were-touching = They were already touching: that is a melee.
why-yazan-long-charge = Too far: { $distance }, and it charges { $limit }.
why-yazan-cavalry-cannot-fire = Cavalry cannot fire.
why-yazan-moved = A unit that moves or charges cannot also fire.
why-yazan-are-touching = They are touching: that is a melee.
why-yazan-out-of-range = Too far: { $distance }, and fire reaches { $limit }.
why-yazan-reinforced-out-of-turn = Reinforcements come on in their own turn. It is { $sides }'s turn.
why-yazan-reinforced-inland = Reinforcements come on at an edge of the table.
why-yazan-reinforced-in-contact = Reinforcements may not come on touching an enemy.
yazan-advice-units = Like figures that stand within { FORM($gap, "words") } make a unit. Choose some to group them otherwise.
yazan-make-unit =
    { $count ->
        [1] Make it a unit of its own
       *[other] Make these one unit
    }
yazan-press-for-first = Press to see who goes first.
yazan-battle-begins = The battle begins
yazan-hint = Each unit moves, charges or fires. Tap one to see what it can do.
yazan-move-then-press = Move your units, and then press.
# $count is of units.
yazan-can-attack-more = { $side } can attack with { $count } more.
yazan-press-to-end = Press to end the turn.
yazan-is-it-charge = That is a little far. Is it a charge?
yazan-is-charge = It is a charge
yazan-reinforcements-for = Reinforcements for { $side }
yazan-count-as = These reinforcements count as { $troop }.
yazan-move-unit = Move the unit…
yazan-move-where = Tap where this figure goes; the rest follow.
yazan-move-as-charge = Move as a charge
yazan-in-fort = It is in a fort
yazan-in-no-fort = It is in no fort
yazan-higher = It is higher up
yazan-lower = It is lower down
yazan-attack-melee = Fight!
yazan-attack-fire = Fire!
yazan-attack-charge = Charge!
# On rings that show how far a unit can fire, and can charge.
yazan-mark-fire = fire
yazan-mark-charge = charge
yazan-badge-charging = charging
yazan-badge-loses-turn = loses a turn
yazan-badge-no-defence = no defence
yazan-badge-in-melee = in melee
yazan-badge-fired = fired
yazan-badge-level =
    { $level ->
        [1] hill
       *[other] level { $level }
    }
yazan-preview-melee = Melee: { $terms }
yazan-preview-fire = Fire: { $terms }
yazan-preview-charge = Charge: { $terms }
yazan-pool =
    { $count ->
        [0] no dice
        [one] { $count } die needs { $needs }
       *[other] { $count } dice need { $needs }
    }
yazan-with-ground =
    { $fort ->
        [1] { $dice } ({ $extra } extra for the fort)
       *[0] { $dice } ({ $extra } extra for higher ground)
    }
yazan-survivors = survivors roll twice, needing { $needs }
yazan-charge-terms = defenders first, { $defence }; then { $reply }
yazan-melee-terms = { $attack }, against { $defence }
# "Expect Blue to lose 1.3 and Red to lose 0.4": $losses lists one yazan-to-lose for each side that may lose figures.
yazan-expect =
    { $span ->
        [all] Expect { $losses } in all
        [first] Expect { $losses } in the first round
       *[once] Expect { $losses }
    }
yazan-to-lose = { $side } to lose { NUMBER($lost, minimumFractionDigits: 1) }
yazan-exchanged = { CAPITAL($terms) }: { $losses }
yazan-charged = { $unit } charged
yazan-charged-gist = { $unit } charged, and loses a turn
yazan-loses-turn = It loses its next turn.
yazan-ruling-nobody = a charge may touch nobody, and the unit then stays where it is
yazan-ruling-fort = a fort helps fire as higher ground does
yazan-ruling-one-exchange = a charge is one exchange
yazan-ruling-one-figure = a hit removes one figure, not the whole unit
yazan-ruling-defenceless = when a unit that charged cannot defend

## Just measure, for any other game

measure-title = Just measure
measure-credit = with your own rules
measure-summary = A tape, range rings, lines of sight and dice, for any other game.
measure-card-distance = Tap two figures for the distance between their bases.
measure-card-rings = Tap one for its range rings, which you can change under Options.
measure-card-trail = Move a toy, and its trail says how far it went.
measure-card-tape = The tape runs to any spot, or along a path that you draw.
measure-card-sight = Terrain blocks the line of sight, except into it, out of it, and over a low piece.
measure-card-dice = Roll any pool of dice, for a total or for hits.
rule-measure-ring-n = A range ring (0 for none)
rule-measure-move = Warn of a move longer than (0 never does)
why-measure-bad-pool = A pool is 1 to { $most } dice of { $dice } sides, needing a face that they have.
measure-start = Start measuring
measure-headline = Measuring
measure-hint = Tap two figures for the distance, or one for its rings. Each move leaves a trail.
measure-clear = Clear the trails
measure-pool = A pool of dice
# It follows an order to roll dice, after a comma.
measure-add-up = add them up
# $dice is such as 3d6.
measure-rolls = { $side } rolls { $dice }
measure-hits =
    { $count ->
        [0] No hits, needing { $needs }
        [one] { $count } hit, needing { $needs }
       *[other] { $count } hits, needing { $needs }
    }
measure-total = A total of { $total }

## Games from a file. Their troops and weapons are called whatever the file's author typed.

example-giants-title = Giants and Castles
example-giants-credit = by Tabletop Assistant, after Ed's game by Edward Golupski and Donald Hosford
example-giants-summary = Ed's swords, spears and bows, with giants that throw boulders and castles to shelter in.
example-squads-title = Squad Skirmish
example-squads-credit = by Tabletop Assistant
example-squads-summary = Squads take turns to dash from cover to cover. Hold the objectives to win.
custom-credit = by { $author }
custom-no-author = a game of your own
custom-order-sides = Each side in turn moves and attacks with all its figures.
custom-order-units = Sides take turns to move and attack with one unit, until all have gone.
custom-order-actions = Each side rolls for its actions. A figure's move takes one, and so does its attack.
# $phases is such as "move, then shoot, then fight", from the next three.
custom-order-phases = Each turn, all sides { $phases }.
custom-phase-move = move
custom-phase-shoot = shoot
custom-phase-fight = fight
custom-card-one-attack = A figure has one attack a turn.
# $facts lists some of the next four.
custom-card-troop = { $troop } { $facts }.
custom-card-moves = moves { $move }
custom-card-wounds = has { $count } wounds
custom-card-defence =
    { $count ->
        [one] defends with { $count } die
       *[other] defends with { $count } dice
    }
# A save is a roll that cancels a wound.
custom-card-save = saves on { $face }
# $dice is such as 2d6, and $how is one of the next two.
custom-card-weapon =
    { $damage ->
        [1] { $weapon }: { $dice } { $how }.
       *[other] { $weapon }: { $dice } { $how }, for { $damage } wounds.
    }
custom-card-opposed = opposed, within { $range }
custom-card-needing = needing { $bands }
custom-card-band = { $face } within { $range }
# $facts lists some of the next four.
custom-card-terrain = Each { $terrain } { $facts }.
custom-card-cover = gives { $cover } cover
custom-card-height = gives the higher figure an edge of 1
custom-card-slows = makes a move count { $times } times as far
custom-card-blocks = blocks the line of sight
custom-card-last-standing = The last side standing wins.
custom-card-points = The most figures within { $near } of an objective score a point each turn, and { $points } win.
custom-card-turns =
    { $turns ->
        [one] After { $turns } turn
       *[other] After { $turns } turns
    }, { $scored ->
        [1] the most points win.
       *[0] the most figures win.
    }
why-custom-no-enemy = At least two sides need figures on the table.
why-custom-turn-begun = The turn has begun already.
why-custom-turn-unbegun = Begin the turn first.
why-custom-other-phase =
    { $key ->
        [shoot] It is the time to shoot.
        [fight] It is the time to fight.
       *[move] It is the time to move.
    }
why-custom-unit-spent = This unit has had its go.
why-custom-other-unit = Another unit is having its go.
why-custom-no-actions = { $sides } has no actions left.
why-custom-one-attack = A figure has only one attack a turn.
why-custom-has-attacked = A figure that has attacked cannot then move.
why-custom-long-move = That counts as { $distance }; it moves at most { $limit }.
why-custom-unarmed = It has no such attack.
why-custom-out-of-range = Too far: { $distance }, and it reaches { $limit }.
why-custom-no-sight =
    { $key ->
        [hill] The hill blocks the line of sight.
        [fort] The fort blocks the line of sight.
        [wood] The wood blocks the line of sight.
       *[obstacle] The obstacle blocks the line of sight.
    }
custom-advice-objectives = Three objectives will be put across the middle, unless you draw your own under Tools.
custom-new-turn = A new turn
custom-hint-sides = Move any of your figures, and then roll their attacks.
custom-hint-units = Move one unit, and then roll its attacks.
custom-hint-actions = Each figure's move or attack takes an action.
custom-hint-phases = Move any of your figures.
custom-done = Done
custom-units-to-go =
    { $count ->
        [0] { $side }, no units to go.
        [one] { $side }, { $count } unit to go.
       *[other] { $side }, { $count } units to go.
    }
custom-actions-left =
    { $count ->
        [0] { $side }: no actions left.
        [one] { $side }: { $count } action left.
       *[other] { $side }: { $count } actions left.
    }
custom-purpose-actions = Actions
custom-badge-wounded = wounded
custom-badge-wounds-left =
    { $count ->
        [one] { $count } wound left
       *[other] { $count } wounds left
    }
# Written on an objective.
custom-holds = { $side } holds it
custom-objectives = Objectives
custom-has-points =
    { $count ->
        [0] { $side } has no points
        [one] { $side } has { $count } point
       *[other] { $side } has { $count } points
    }
custom-attack-with = { $weapon }!
custom-preview = { $weapon }: { $distance }, { $terms }
custom-terms-needing = { $dice } needing { $face }
custom-terms-opposed = { $attack } against { $defence }
custom-terms-save = { $dice }, save { $face }
custom-attacks = { $toy } attacks { $target } ({ $weapon })
# $rolled is one of the two after custom-gist.
custom-struck = { $distance }, { $terms }: { $rolled }, { $result }
custom-gist = { CAPITAL($rolled) }: { $result }
custom-hits =
    { $count ->
        [0] no hits
        [one] { $count } hit
       *[other] { $count } hits
    }
custom-totals = { $blow } against { $parry }
custom-takes-wounds =
    { $count ->
        [one] { $toy } takes { $count } wound
       *[other] { $toy } takes { $count } wounds
    }
custom-saved = saved

## Hints: what the computer would do in a player's place

hint-do-that = Do that
hint-not-worth-it = Go on with the game. No attack looks worth its risk.
hint-no-attack = Go on with the game. There is no attack to make just now, and no move to suggest.
# $reasons lists some of the hint-aim messages.
hint-move =
    { $count ->
        [1] Move { $toy } to the ring. That { $reasons }.
       *[other] Move these { $count } to the rings. That { $reasons }.
    }
# The $toys of an aim, when it is true of all that move. Otherwise that is their number.
hint-all-of-them =
    { $count ->
        [1] it
       *[other] them
    }
hint-aim-reinforce = brings { $toys } into the game
hint-aim-attack = puts { $toys } in reach of a better attack
hint-aim-objective = brings { $toys } nearer an objective
hint-aim-heal = brings { $toys } to a fallen friend
hint-aim-cover = puts { $toys } in better cover
hint-aim-nearer = brings { $toys } nearer the enemy
hint-aim-farther = takes { $toys } farther from the enemy
hint-aim-aside = keeps { $toys } about as far from the enemy
hint-attack = Use { $toy } on { $target }.
hint-why-revive = That may bring a friend back.
hint-why-compulsory = Units that touch have to fight.
hint-why-safe = It may do harm, and risks no loss.
hint-why-favoured = They can expect to lose more than you.
hint-why-backed = The odds are no better than even, but those who join in after it risk nothing.
hint-why-trade = The odds are no better than even, but the target is worth more.
hint-why-bold = The odds are no better than even, but somebody has to strike first.
hint-more-attacks =
    { $count ->
        [one] I would make { $count } more attack with it.
       *[other] I would make { $count } more attacks with it.
    }
hint-fire =
    Fire { $toy } at { $target }. On target, that fells { $theirs } of theirs and { $yours ->
        [0] none
       *[other] { $yours }
    } of yours.
hint-go-round = Take { $toy } round the body. Its move is long enough for that.
hint-roll-trips = Roll for it. None of yours has move enough to go round.

## "A fair fight?": the computer plays the table out many times

fairness-draws = Draws
fairness-too-few = Too few games to tell.
fairness-mostly-draws = Most games are draws.
fairness-too-close = Too close to call, on these games.
fairness-favours-so-far = So far it favours { $sides }.
fairness-fair-so-far = So far it looks fair.
fairness-favours = No: it favours { $sides }.
fairness-fair = Yes, it is a fair fight.

## A class guesses how an attack will end

# $deed is who attacks whom, and $terms what is rolled.
poll-about = { $deed }. { $terms }.
poll-falls =
    { $count ->
        [0] nobody falls
        [one] { $count } falls
       *[other] { $count } fall
    }
poll-range-falls = { $least } to { $most } fall
poll-no-attack = Only an attack that can be made now can be predicted.
poll-is-over = The voting is over.
poll-no-such-answer = That is not one of the answers.
poll-is-full = At most { $most } can vote.

## Whether the dice are fair

series-faces = Faces of { $count } d{ $sides }
series-hits = Hits
histogram-too-few = Too few to judge: it takes { $rolls } rolls.
histogram-suspicious = Suspicious: fair dice are this uneven less than one time in a hundred.
histogram-fair = Looks fair: fair dice are at least this uneven { $percent }% of the time.

## The battle report

report-title = Battle report: { $sides }
report-unfinished = Not finished
# It follows the game's title, after a comma.
report-about = { $credit }. { $losses }. About { $minutes } min of play.
report-luck = Who was lucky?
report-luck-hint = Fair dice come within the usual range about 19 times in 20.
report-side = Side
report-counting = Counting
report-dice = Dice
report-rolled = Rolled
report-expected = Expected
report-usual = Usual range
report-faces = Faces
report-every-roll = Every roll
report-turn = Turn
# What a roll was for.
report-for = For
report-result = Result
report-decimal = { NUMBER($number, minimumFractionDigits: 1, useGrouping: 0) }
# What counts in a roll of $dice, such as 3d6: their total, or how many reach $face.
report-counts =
    { $face ->
        [0] { $dice } total
       *[other] { $dice } hits on { $face }+
    }
report-faces-label = Times that each face came up: { $counts }
# $source is where the faces came from.
report-faces-caption =
    d{ $sides }, { $source ->
        [typed] typed
        [camera] camera
        [tower] tower
       *[app] app
    }. The dashed line is what was expected. { $verdict }
