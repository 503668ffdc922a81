### English, from which the others are translated. docs/languages.md says how to add a language.

# This language's name for itself.
language-name = English

# $first is all but the last, with commas between.
list-and = { $first } and { $last }
list-or = { $first } or { $last }

## The page: its menus and its own troubles

page-close = Close
page-ok = OK
page-allow-anyway = Allow it anyway
page-leave-it = Leave it
page-delete = Delete
page-download = Download
page-file-too-large = { $name }: the limit is { $mb } MB.
page-stopped = The referee has stopped. Start it again to go on.
page-out-of-reach = The laptop has stopped phones joining, or is out of reach. To join again, scan the code that it shows under Share.
page-code-expired = This code no longer works. Scan the new QR code.

menu = Menu
# The eight of these share the width of a phone, so each has about nine letters.
menu-games = Games
menu-rules = Rules
menu-tools = Tools
menu-camera = Camera
menu-toys = Toys
menu-dice = Dice
menu-lights = Lights
menu-options = Options
menu-share = Share
# $credit is such as "By Ed".
menu-rules-in-brief = { $credit }. In brief:
menu-got-it = Got it

screen = This screen
screen-speak = Speak
screen-sounds = Sounds
screen-language = Language
screen-language-note = Each screen has its own. German and Spanish are model-translated.
screen-turn = Turn the table
screen-full = Full screen
screen-quit = Quit
quit-asks = Stop the referee? The game is saved, and goes on next time. The camera, the tower and the lights are let go.
quit-play-on = Play on
quit-done = The referee has stopped
quit-done-how = Your game is saved. You can close this tab. To play on, start Tabletop Assistant again.
screen-whole-table = Show the whole table
# Name this file's own language.
screen-no-voice = This browser has no English voice of its own, so this screen cannot speak. The laptop can.

voice-title = Give the referee a voice
# Name this file's own language.
voice-what = This browser has no English voice of its own, so the laptop can speak with a free one from Piper. It is downloaded once, from huggingface.co ({ $name }), and is { $mb } MB. Nothing of yours is sent, and play needs no internet.
voice-without = Without it, the referee only writes.
voice-decline = Not now
voice-ready = The voice is ready.
voice-try-again = Try it again
voice-missing = The laptop has no voice for this language.
voice-failed = The voice does not work, so the game goes on without it: { $reason }

# The camera's state, in a word or two.
status-settled = Settled
status-looking = Looking…
status-hand = Hand in view
status-lost = Lost
status-uncalibrated = Not calibrated
status-none = No camera
status-offline = No answer
status-calibrate = Calibrate
status-unmoved = It has not moved
status-camera-height = How high is the camera?

## The page: the table and its tools

table-the-table = The table
table-figures = Figures on the table
table-fallen = fallen
table-camera-sees = What the camera sees
table-legend = What the marks on the picture mean
legend-changed = Changed, and not read yet
legend-covered = Covered by a hand or something large
legend-waiting = Waiting until it is still
legend-doubtful = A doubtful figure, and its chance
legend-candidate = Not taken for a figure, and its chance
legend-hidden = A figure under something

tools-done = Done
# $side is a side's name, such as Red or Mum.
tools-add = + { $side } figure
tools-add-hint = Tap the table wherever { $side } has a figure.
tools-add-terrain =
    { $kind ->
        [hill] + hill
        [fort] + fort
        [wood] + wood
        [objective] + objective
       *[obstacle] + obstacle
    }
tools-tap-terrain =
    Tap { $kind ->
        [hill] the top of the hill
        [fort] the fort
        [wood] the wood
        [objective] the objective
       *[obstacle] the obstacle
    }, or draw round it in one stroke.
tools-draw-terrain =
    Draw round { $kind ->
        [hill] the hill
        [fort] the fort
        [wood] the wood
        [objective] the objective
       *[obstacle] the obstacle
    } in one stroke.
tools-height = Terrain height
tools-height-hint = Tap the terrain whose height you want to give.
tools-erase = Erase terrain
tools-erase-hint = Tap the terrain to take away.
tools-tape = Tape
tools-tape-hint = Tap each turn of the tape, or draw along a path.
tools-find-toys = Find toys
tools-move-toys = Move toys
tools-move-hint = Tap a toy, and then where it goes.
tools-tip-toys = Tip toys
tools-tip-hint = Tap a toy to tip it or stand it up.
tools-fair-fight = A fair fight?
tools-what-it-sees = What it sees
tools-practice-how = Drag a toy to move it. Right-click a toy, or hold a finger on it, to tip it.
tools-by-hand-how = Add figures, and drag them to move.

height-title =
    How high is { $kind ->
        [hill] the hill
        [fort] the fort
        [wood] the wood
        [objective] the objective
       *[obstacle] the obstacle
    }?
height-no-ruler = With no ruler
height-by-marker = Take the toys off it. Lay a marker flat on its top, and put it back afterwards. A sheet of paper, folded in half if it overhangs, may do.
height-measure = Measure it
height-type = Type it
height-above-table = Height above the table
height-use = Use this height
height-flat = It is flat, but counts as one

## The page: playing

panel-the-game = The game
# Figures that have yet to be brought on.
panel-to-place = { $count } to place
panel-tipping = Right-click a toy, or hold a finger on it, to tip it.
alert-more = And { $count } more
alert-advice = { $count } pieces of advice

# The big button.
step-drop-dice = Drop the dice
step-do-it-for-me = Do it for me
step-play-again = Play again
step-march = March for me

dock-the-turn = The turn
dock-strength = { $side }: { $standing } standing, { $fallen } fallen
dock-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
dock-hint = Hint
dock-undo = Undo
dock-redo = Redo
dock-redo-new-dice = Redo with new dice
dock-report = Report
dock-wait = Wait

offer-ruling = Our ruling, not the author's: { $ruling }.
offer-estimated = estimated
offer-exactly = exactly { $fraction }
# $action is a button's words, such as "Fire!", which the rules would refuse.
offer-anyway = { $action } anyway
# It unfolds the odds of something that the rules refuse, and a button to do it all the same.
offer-what-if = Break the rule…
plan-more = and { $count } more
plan-leave-out = Leave this attack out
plan-again = Propose again

chosen-figures = { $count } figures
chosen-nothing = Choose nothing
chosen-more = { $count } more
chosen-correct = Correct this figure
chosen-name-or-correct = Name it, or put it right
chosen-name = Its name
chosen-tags = Or say what it has
chosen-not-a-figure = Not a figure
chosen-remove = Remove
chosen-still-in = It is still in the game
chosen-fallen = It has fallen
chosen-move = Move it by hand
chosen-move-hint = Tap where it goes.
chosen-elsewhere = It is somewhere else
chosen-elsewhere-hint = Tap where it really is.
chosen-none-like-it = Not a toy, nor any like it
chosen-base = Width of base (mm)

result-winner = The winner
result-details = What has happened
result-close = Close the details
result-last = The last result
result-earlier = Earlier

replay-back = Back
replay-next = Next
replay-step = Step
replay-step-of = Step { $step } of { $last }
replay-leave = Back to the game

## The page: dice

# A die of so many sides, as gamers write it.
dice-kind = d{ $sides }
dice-notation = { $number }d{ $sides }
dice-count =
    { $count ->
        [one] { $count } die
       *[other] { $count } dice
    }
dice-hits =
    { $count ->
        [one] { $count } hit
       *[other] { $count } hits
    }
dice-total = Total { $total }
dice-so-far = So far
dice-take-back = Take back the last die
dice-or-total = Or the total
dice-or-hits = Or how many show { $face } or more
dice-enter = Enter
dice-let-app-roll = Let the app roll this one
dice-correct = Correct a die
dice-really-shows = It really shows:
dice-real-total = The total really was
dice-real-hits = How many really show { $face } or more

pool-title = Roll some dice
pool-dice = Dice
pool-kind = Kind
pool-needing = Needing
pool-total = total
pool-for = For
pool-roll = Roll

tray = The dice tray
tray-load = Load { $count } d{ $sides } into the tower.
tray-throw = Throw { $count } d{ $sides } into the tray.
tray-to-go = { $count } to go
tray-so-far = So far:
tray-start-over = Start over
tray-die = Die { $number }
tray-what-is-it = What is it?
tray-leave-out = Leave it out
tray-miscounted =
    { $count ->
        [one] There is { $count } new die, not { $wanted }.
       *[other] There are { $count } new dice, not { $wanted }.
    }
tray-count-these = Count these
tray-throw-again = Throw again
tray-strip = The practice tower and its LED strip

strip-title = Pointing with the strip
strip-practice = Lay a strip along two edges
strip-none = No strip is connected.
strip-unplaced = The strip has { $count } LEDs. Once its place is known, it can point at toys.
strip-searching = Looking for the strip. Keep hands away from it.
strip-placed = The strip points at toys by their row and column.
strip-find = Find it with the camera
strip-say-where = Say where it is
strip-forget = Forget its place
strip-tap-start = The strip starts at the lit LED. Tap where that is.
strip-tap-corner = Move the light to the corner, then tap where it is.
strip-tap-before-corner = Move the light to the end of the first edge, then tap where it is.
strip-tap-after-corner = Move the light to the start of the second edge, then tap where it is.
strip-tap-end = The strip ends at the lit LED. Tap where that is.
strip-tap-in-line = If it is off the picture, tap level with it, along a line that runs beside the strip. You may move the light to another LED first.
strip-led = LED { $number } of { $count }
strip-led-back = One LED back
strip-led-on = One LED on
strip-broken-corner = The corner has a gap or a loop
strip-tap-again = Take back a tap
strip-cancel = Cancel
strip-short = The strip does not run the whole way along the play area. A toy beyond its end gets only a row or a column.
strip-too-few = To point at toys, connect a strip of at least { $least } LEDs.
strip-needs-camera = Finding the strip needs a live camera that has measured the table. You can say where it is instead.
strip-interrupted = The search was stopped, so that the game could go on.
strip-went = The strip stopped answering while the camera looked for it.
strip-unseen = The camera saw no LED blink. If the strip is out of view, say where it is.
strip-one-edge = The camera did not see the strip along two straight edges. Uncover it and try again, or say where it is.
strip-out-of-order = The LEDs must be on the strip, and in order from its start to its end.
strip-odd-spacing = Those taps are too close together, or too far apart, for that many LEDs.
strip-no-corner = Those taps make no corner. The strip must run along two edges that meet.
strip-other-count = The strip now has { $now } LEDs and not { $before }, so it has stopped pointing. Find it again under Lights.
strip-other-table = The strip was placed on another table, so it has stopped pointing. Find it again under Lights.

hardware-title = Dice
hardware-practice = The practice table has a tower and a tray. Choose “Our own dice” to use them.
hardware-camera-reads = A camera can read your own dice, from above a tray.
hardware-draw = Draw round it on the table
hardware-draw-hint = Draw round the dice tray.
hardware-no-tray = No tray
hardware-how-many = How many d{ $sides } you have
hardware-brightness = Brightness of the lights
hardware-fair = Are the dice fair?
hardware-no-tally = Every face rolled in every saved game is counted here.
hardware-tally-of =
    { $source ->
        [typed] Typed in
        [camera] Thrown in the tray
        [tower] Dropped by the tower
       *[app] Rolled by the app
    }: d{ $sides }

## The page: a class, phones and the big screen

class-ask = Ask the class
class-reveal = Reveal the odds
class-roll = Roll
class-predict = Predict, then reveal
class-question = What will happen?
class-close = Close the vote
class-votes =
    { $count ->
        [one] { $count } vote so far
       *[other] { $count } votes so far
    }
class-voted = { $votes } of { $voters } voted
class-chance = { $percent } chance
class-happened = it happened
class-chart = Rolled against expected
class-chart-note = Bars are what was rolled. Lines are what fair dice give on average.
class-bar = { $label }: { $rolled }, expected { $expected }
class-rolled-for = { $rolled } for { $expected }

share-about = Phones on the same Wi-Fi can play, watch or vote. Only those that scan a code get in.
share-let-join = Let phones join
share-stop = Stop phones joining
share-no-network = This machine is on no network.
share-scan = Scan with a phone on the same Wi-Fi. The codes work until you stop phones joining or close the program.
share-as-player = Join as a player
share-as-viewer = Join as a viewer
share-about-player = Players see the play area, and can do anything in the game.
share-about-viewer = Viewers watch a drawn plan, and vote in a class.
share-code-for = QR code for { $link }
share-player-https = A player's phone joins over HTTPS.
share-warning = Its browser warns that the connection is not private. That is because this laptop made its own certificate. Choose Advanced or Show Details, and go on.
share-address = This machine's address
share-camera-scan = Scan this with a phone on this laptop's network.
share-camera-stand = Allow the camera, and stand the phone where it sees the whole table.
share-big-screen = Open the big screen
share-big-screen-shows = the table, the odds and the dice, large, and whichever figures you tap.

## The page: a phone as the camera, and clips

phone-title = Table camera
phone-starting = Starting the camera…
phone-allow = Allow this page to use it. Pictures go only to the laptop.
phone-sending = Sending to the table
phone-stand = Stand the phone where it sees the whole table, plug it in, and leave this page open. Calibrate on the laptop.
phone-tap-to-stay-awake = Tap the picture once, so that the phone stays awake.
phone-may-sleep = This phone may go to sleep: turn its auto-lock off.
phone-unanswered = The laptop is not answering
phone-unanswered-advice = Check that it is running, and on the same Wi-Fi. This page keeps trying.
phone-recording = The laptop is recording a clip
phone-stop = Stop
phone-stopped = Stopped
phone-start = Start the camera

sender-no-camera = This browser gives no camera to this page.
sender-trouble =
    { $cause ->
        [NotAllowedError] The browser was not allowed the camera. Allow it in this site's settings, beside the address, and try again.
        [NotFoundError] The browser found no camera.
        [NotReadableError] The camera is busy. Close other programs that use it, and try again.
       *[other] The camera did not start ({ $cause }).
    }
sender-unplugged = { $camera } is not plugged in.
sender-too-old = This browser is too old to send its camera.
sender-ended = The camera was unplugged, or taken by another program.

clips-title = Record a clip
clips-about = To replay, or to attach to a bug report. It stores all that the camera sees, people too, on this laptop, with no sound. It ends after { $minutes } minutes or { $mb } MB.
clips-start = Start recording
clips-stop-recording = Stop recording
clips-recording = Recording
clips-stop = Stop
clips-clip = { $name }, { $mb } MB
clips-delete-question = Delete { $name } for good?
# The command stays as it is.
clips-where = They are in { $folder }. Replay one with “tabletop play --camera CLIP”.
clips-unlisted = The clips could not be listed.

## The page: games and options

games-this-game = This game
games-replay = Replay
games-report = Battle report
games-rolls = Rolls (CSV)
games-export = Export
games-end-now = End this game now
games-new = New game
games-example = An example that we wrote, { $credit }
games-edit = Edit
games-edit-copy = Edit a copy
games-delete-rules = Delete the rules
games-delete-rules-question = Delete the rules of { $title } for good? Saved games keep their own copy.
games-make = Make a game
games-load-file = Load a game file
games-kept = { $title } is saved with your games.
games-saved = Saved games
games-import = Import a game
games-not-started = Not started
games-resume = Resume
games-delete-question = Delete it for good?
games-yes-delete = Yes, delete it
games-keep = Keep it
games-older = Show older games ({ $count })

trial-title = Is this a fair fight?
trial-about = The computer plays both armies as they stand, as well as it can, again and again.
trial-played = { $played } of { $planned } games
trial-enough = That will do

options-who = Who is playing
audience-adults = Grown-ups
audience-child = A child
audience-class = A class
options-pace = When nothing is left to decide
options-go-on = Go on by itself
options-wait = Wait for the button
options-units = Show distances in
units-choice-local = What is usual here
units-choice-inches = Inches
units-choice-cm = Centimetres
units-choice-hands = Hands
options-house-rules = House rules for { $game }
options-in-inches = { $label }, in inches
options-in-cm = { $label }, in centimetres
options-share = Share your house rules
options-load = Load a file
options-save = Save them as a file
options-not-utf8 = { $name }: is not UTF-8 text; save it with the UTF-8 encoding

## The page: the editor

editor-title = A game of your own
editor-game-title = Title
editor-author = By
editor-summary = In a line
editor-troops = Troops
editor-troops-note = Lengths are in inches. Figures begin as the first kind.
editor-troop = Troop
editor-new-troop = Troop { $number }
editor-another-troop = Another troop
editor-remove-troop = Take this troop away
editor-picture = Picture
editor-picture-of =
    { $picture ->
        [sword] sword
        [spear] spear
        [bow] bow
        [shield] shield
        [horse] horse
        [wand] wand
        [heart] heart
        [paw] paw
        [dragon] dragon
        [giant] giant
        [catapult] catapult
        [cannon] cannon
        [rifle] rifle
       *[pawn] pawn
    }
editor-move = Move
editor-wounds = Wounds
editor-save-on = Saves on
editor-defence = Dice in defence
editor-count = In a usual army
editor-attack = Attack
editor-new-attack = Bow
editor-another-attack = Another attack
editor-remove-attack = Take this attack away
editor-kind = Kind
editor-fight = Fight
editor-shoot = Shoot
editor-range = Range
editor-dice = Dice
editor-each = Each
editor-rolled = Rolled
editor-against-number = Against a number
editor-against-dice = Against the enemy's dice
editor-needs = Needs
editor-damage = Wounds for a hit
# A band of range, within which an attack needs less.
editor-another-band = Another band
editor-remove-band = Take this band away
editor-within = Within
editor-it-needs = it needs
editor-turn = A turn
editor-order = Order
editor-order-sides = Each side does everything
editor-order-phases = All move, then shoot, then fight
editor-order-units = One unit each, by turns
editor-order-actions = Roll for actions
editor-first = Who goes first
editor-first-roll = Roll for it
editor-first-alternate = Take turns
editor-phases = Phases
editor-phase =
    { $phase ->
        [shoot] shoot
        [fight] fight
       *[move] move
    }
editor-action-dice = Dice for actions
editor-terrain = Terrain
editor-terrain-kind =
    { $kind ->
        [hill] hill
        [fort] fort
        [wood] wood
       *[obstacle] obstacle
    }
editor-cover = Cover
editor-height = Height
editor-slows = An inch counts as
editor-blocks-sight = Blocks sight
editor-victory = Ways to win
editor-victory-note = Leave empty any that you do not want.
editor-last-standing = Last side standing
editor-points = Points from objectives
editor-hold-within = Held from within
editor-turns = Limit of turns
editor-save-and-play = Save and play
editor-save = Save
editor-discard = Throw away my changes
editor-discard-question = Throw away these changes?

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

## Scenarios: the page

scenarios = Scenarios
scenarios-one = Scenario
scenarios-one-of-ours = A scenario of ours
scenarios-choose = Choose one, if you like
scenarios-none = No scenario
scenarios-none-summary = Set up as you like, and play the game as it is written.
scenarios-ours = Ours, by Tabletop Assistant
scenarios-ours-in-full = This scenario is our own, and no part of the author's rules.
scenarios-download = Download { $title }
scenarios-delete-question = Delete the scenario “{ $title }”? Games that were played with it are kept.
scenarios-save-table = Save this table as a scenario
scenarios-save-how = It keeps where the armies stand, what they have, the terrain, and any goal that is chosen.
scenarios-name = Its name
scenarios-save = Save
scenarios-load = Load a scenario file
scenarios-fixed = A scenario is chosen before a battle begins.
scenarios-deploy = Set them out for me
scenarios-any-number = More or fewer will do, in about the same proportion.
scenarios-swap-roles = Swap roles
scenarios-swap-ends = Swap ends
scenarios-goal = The goal

## Scenarios: set-up

scenario-to-deploy =
    { $count ->
        [one] { $side }: put your figures in your zone.
       *[other] { $side }: put your figures in your zones.
    }
scenario-all-deployed = The armies are in their zones.
scenario-suggested = We suggest { $count }: { $troops }.
scenario-suggested-count = We suggest { $count } figures.
scenario-marked-how = { $who }: the figure with the crown. Tap another to choose that one.
scenario-mark = { $who }: this one
scenario-hold-back = Wait until turn { $turn }
scenario-from-the-start = There from the start
scenario-badge-arrives = arrives in turn { $turn }
scenario-mark-zone = { $side } sets up here
scenario-mark-arrival = Help arrives in turn { $turn }
scenario-mark-goal = Goal

## Set-up: its steps. What a step asks is also spoken, so keep it short and plain.

setup-steps = The steps of set-up
setup-headline = Set up: { $step } of { $steps }
# Each of these six is under a small picture, with room for about seven letters.
setup-step-camera = Camera
setup-step-table = Table
setup-step-ground = Ground
setup-step-toys = Toys
setup-step-sides = Sides
setup-step-game = Game
setup-next = Next
setup-back = Back

setup-where = Where shall we play?
setup-on-real = On our own table
setup-about-real = With a webcam, a phone, or no camera at all.
setup-on-practice = On the practice table
setup-about-practice = Try it now, with toys that you drag.
setup-welcome-back = Welcome back! Put your toys out.
setup-as-last-time = The big button opens your own table, and its camera, as last time.
setup-play-again = Play again
setup-carry-on = Carry on the last game

setup-ask-camera = Point a camera at the table.
setup-ask-other-camera = Which camera?
setup-camera-starting = Waiting for the camera…
setup-camera-works = The camera works.
setup-ask-table = Show me how big the table is.
setup-ask-table-again = Measure it again?
# $width and $depth are lengths with their units.
setup-table-works = The table is { $width } by { $depth }. You can take any paper away.
setup-said-table = The table is measured. You can take any paper away.
setup-ask-ground = Are there any hills or walls?
setup-ground-how = A book makes a good hill. Put it down, press its picture here, and tap it on the table.
setup-ground-by-hand = Press a picture here, and draw round its place on the table.
setup-ground-works =
    { $count ->
        [one] 1 piece of ground is marked.
       *[other] { $count } pieces of ground are marked.
    }
setup-ask-toys = Stand your toys on the table.
setup-ask-more-toys = Has every toy got a ring?
setup-ask-toys-by-hand = Put each side's figures on the table.
setup-toys-how = If a toy has no ring, tap it on the table. Any like it are found too.
setup-toys-download = Taps find far more after one download, under Toys on the laptop.
setup-still-wrong = Still wrong? Teach it more
setup-toys-works =
    { $count ->
        [one] 1 toy
       *[other] { $count } toys
    }
setup-said-toys =
    { $count ->
        [one] I can see one toy.
       *[other] I can see { $count } toys.
    }
setup-ask-sides = Are these the sides?
setup-ask-game = Who is playing, and which game?
setup-which-game = Which game
setup-no-armies = Two sides need toys on the table.
setup-change-parts = Change what the toys have
setup-parts-kept = A small picture of each toy stays on the laptop, to know it next time.
setup-more-ground = More ground for this game

## Set-up: Monkey's questions. Each is asked over pictures of all the toys, and a child taps some.

setup-which-four-footed = Which have four legs?
setup-which-winged = Which can fly?
setup-which-mounted = Which are riding?
setup-which-armed = Which have a weapon, or claws?
setup-which-missile = Which can shoot?
setup-which-magical = Which are magic?
setup-which-armoured = Which wear armour?
setup-which-medical = Which are doctors or nurses?
setup-which-catapult = Which are catapults?

## Set-up: the sides. $side is a side's name.

sides-name = Name of side { $number }
sides-choose-all = Choose all { $count }
sides-swap-how = Tap a toy's picture to move it to the next side.
sides-give-to = Give it to { $side }
sides-dice = { $side }'s dice
sides-app-dice = App's dice
sides-own-dice = Our own dice
sides-player = Who plays { $side }
sides-played-by =
    { $level ->
        [easy] Easy computer
        [hard] Hard computer
       *[person] A person
    }
sides-allies = { $side }'s allies
sides-team = Team { $number }
sides-more = More players, sides and fairness
sides-by-colour = Sides by colour
sides-by-end = Sides by table end
sides-add = Add a player
sides-drop = One player fewer
sides-fair-fight = Is this a fair fight?

## Choosing a camera

camera-drawing-webcam = A webcam on a lamp's arm, looking down at a table
camera-mount-webcam = Clip a webcam up high, where it sees the whole table.
camera-drawing-phone-stand = A phone on a pile of boxes, tilted down at a table
camera-mount-phone-stand = Or prop a phone on boxes, looking steeply down.
camera-use = Use { $name }
camera-browser = Use this browser's camera
camera-browser-named = Browser: { $name }
camera-phone = Use a phone on a stand
camera-none = Play without a camera
camera-did-not-open = { $name } did not open.
camera-try-browser = The browser may be able to open it.
camera-other-ways = Other ways to play
camera-look-again = Look for cameras again
camera-to-practice = Go to the practice table
camera-source = Another source
camera-source-example = rtsp://… or a file or folder
camera-use-it = Use it
camera-practice = This is the practice table.
camera-own-table = Play on our own table
camera-on-laptop = The camera is chosen on the laptop.

## Measuring the table

calibrate-title = Measure the table
calibrate-again = It is measured. If the dashed outline has slipped, do it again.
calibrate-ways = How to measure the table
calibrate-by-sheet = Paper
calibrate-by-markers = Markers
calibrate-by-corners = Tape measure
calibrate-by-photo = With a phone and no webcam
calibrate-on-laptop = The laptop can also do it with a sheet of paper or a tape measure. Only it sees beyond the play area.
calibrate-play-area = Mark the play area
calibrate-sheet-how = Lay a white sheet flat in the middle, and tap it in the picture.
calibrate-sheet-note = Markers or a tape measure are more exact on a large table.
calibrate-paper =
    { $size ->
        [letter] US Letter
       *[a4] A4
    }
calibrate-sheet-in-middle = The sheet is in the middle
calibrate-use-sheet = Tap the sheet
calibrate-tap-sheet = Tap the sheet of paper.
calibrate-markers-how = Lay a marker flat at each corner, in any order. There is nothing to measure.
calibrate-print =
    { $size ->
        [letter] Print on Letter
       *[a4] Print on A4
    }
calibrate-marker-size = Black square (mm)
calibrate-find-markers = Find the markers
calibrate-more-exact = More exact, with a tape measure
calibrate-span = From the top left corner of square 0 to that of square 2 (mm)
calibrate-corners-how = Measure the table, or any rectangle on it, and tap its four corners.
calibrate-first-side = First side
calibrate-second-side = Second side
calibrate-tap-corners = Tap the corners
calibrate-first-corner =
    { $what ->
        [area] Tap a corner of the play area.
       *[rectangle] Tap a corner of the rectangle.
    }
# $corner is 2, 3 or 4.
calibrate-corner =
    { $corner ->
        [3] Tap the third corner.
        [4] Tap the last corner.
       *[2] Tap the next corner.
    }
# $corner is 2 or 3, and $side is a length.
calibrate-corner-along =
    { $corner ->
        [3] Tap the third corner, along the side of { $side }.
       *[2] Tap the next corner, along the side of { $side }.
    }
calibrate-check = Check the lengths
calibrate-doubt-swapped = The two lengths look the wrong way round, which would make every distance wrong.
calibrate-doubt-misshapen = The two lengths do not fit the shape that you tapped, which would make every distance wrong.
calibrate-swap = Swap them
calibrate-type-again = Type them again
calibrate-lengths-right = They are right
calibrate-photo-how = Lay the four markers, join under Share, and take a photo from above after each move. It is not stored.
calibrate-take-photo = Take a photo
calibrate-height = How high is the camera?
calibrate-height-how = This picture does not show it, and heights cannot be worked out without it. Measure straight down from the lens to the table. With markers, a camera that slants by 20 degrees or more needs no measuring.
calibrate-lens-height = Height of the lens
# Before a choice of units.
lengths-in = In
lengths-unit =
    { $unit ->
        [inches] inches
        [mm] mm
       *[cm] cm
    }
lengths-typed =
    { $unit ->
        [inches] { $length } in
        [mm] { $length } mm
       *[cm] { $length } cm
    }

## Finding toys by tapping them. A ring is drawn round each toy that the camera has found.

taps-how = Tap a toy that has no ring, or a ring that is wrong. A small picture of each tap is kept on the laptop.
taps-looking = Looking…
taps-found-so-far = Found { $count } so far. Looking for more…
taps-found = Found { $count } more.
taps-no-more = That toy has its ring, and no more like it were found.
taps-no-toy = No toy there. Tap the middle of one.
taps-nothing = The camera has nothing there.
taps-not-a-toy = It is not a toy.
taps-took-away =
    { $count ->
        [one] Took away 1 ring. Tap it again if it is a toy.
       *[other] Took away { $count } rings. Tap it again if it is a toy.
    }
taps-has-ring = This has a ring already. Take it away?
taps-keep = Keep it
taps-this-one = This one only
taps-all-like-it = All like it

backbone-title = Find toys from a tap
backbone-what = To find every toy like the one that you tap, it needs DINOv2-small, a free image model by Meta. It is downloaded once, from huggingface.co ({ $name }), and is { $mb } MB. No picture of yours is sent, and play needs no internet.
fetch-download = Download ({ $mb } MB)
backbone-decline = Go on without it
backbone-without = Without it, taps miss unusual toys.
fetch-getting = Getting the model
fetch-offline = No internet here?
fetch-offline-how = Get { $file } on another machine, and give the folder.
fetch-folder = Folder
fetch-use-folder = Use this folder

## Teaching it the family's toys

toys-title = Find my toys
toys-damaged = Part of what it was taught is damaged.
toys-see-damage = See what
toys-forget-damaged = Forget what is damaged
toys-tap-title = 1. Tap a toy that has no ring
toys-tap-how = It finds all like it. This is usually enough.
toys-tap = Tap my toys
toys-seen =
    { $count ->
        [one] It sees 1 toy.
       *[other] It sees { $count } toys.
    }
toys-pictures-title = 2. Still wrong? Take three pictures
toys-pictures-how = The empty table, the toys standing, and the toys lying down. They help it to tell scenery from toys, and which have fallen.
toys-pictures = Take three pictures
toys-pictures-again = Take them again
toys-learnt =
    { $count ->
        [one] It has learnt 1 toy from them.
       *[other] It has learnt { $count } toys from them.
    }
toys-tune-title = 3. Still wrong? Fine-tune
toys-tune-how = It trains on the three pictures for a few minutes, and keeps the result only if that is better.
toys-tune = Fine-tune
toys-tuned = It has been fine-tuned.
toys-privacy = The pictures stay on this laptop, with small ones of each tap and of toys in play.
toys-download = Taps work far better after one download

lesson-title-empty = Picture 1 of 3: Show the empty table
lesson-how-empty = Take every toy off. Leave the hills, walls, cups and anything else that will stay.
lesson-take-empty = The table is empty
lesson-title-standing = Picture 2 of 3: Show your toys standing
lesson-how-standing = Stand them on the table, spread out and not touching. Take your hands away.
lesson-take-standing = They are all standing
lesson-title-fallen = Picture 3 of 3: Tip them all over
lesson-how-fallen = Lay every one down, still not touching. Take your hands away.
lesson-take-fallen = They have all fallen
lesson-title-done = All three are taken
lesson-how-done = They take the place of any that you took before. Then stand your toys up again.
lesson-take-done = Use these pictures
lesson-cancel = Cancel
lesson-found =
    { $pose ->
        [fallen]
            { $count ->
                [one] It found 1 toy fallen.
               *[other] It found { $count } toys fallen.
            }
       *[standing]
            { $count ->
                [one] It found 1 toy standing.
               *[other] It found { $count } toys standing.
            }
    }
lesson-uneven =
    { $count ->
        [one] There was 1 standing; a few missed do no harm.
       *[other] There were { $count } standing; a few missed do no harm.
    }
lesson-proof = The toys that were found, each in a box
lesson-again = Take that one again

kept-title = What it remembers
# The next five are listed with commas, under a collection's name.
kept-toys =
    { $count ->
        [one] 1 toy
       *[other] { $count } toys
    }
kept-taps =
    { $count ->
        [one] 1 tap
       *[other] { $count } taps
    }
kept-corrections =
    { $count ->
        [one] 1 correction
       *[other] { $count } corrections
    }
kept-tuned = fine-tuned
kept-in-use = in use
kept-use = Use it
kept-stop-using = Stop using it
# $toy is 1 if the tap was on a toy, and 0 if on a wrong ring.
kept-tap =
    { $toy ->
        [1] A toy
       *[0] Not a toy
    }
kept-forget = Forget
kept-forget-tap =
    { $toy ->
        [1] Forget this tap: a toy
       *[0] Forget this tap: not a toy
    }
kept-forget-taps = Forget the taps
kept-forget-corrections = Forget the corrections
kept-delete = Delete
kept-delete-sure = Delete it and its pictures for good?
kept-delete-yes = Yes, delete it
kept-keep = Keep it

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
# Not "2 ten-sided dice", whose numbers run together when they are spoken.
handful-dice =
    { $sides ->
        [10]
            { $count ->
                [one] { $count } die with ten sides
               *[other] { $count } dice with ten sides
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

## Dice other than the d6 and the d10

handful-other-dice =
    { $count ->
        [one] a die with { $sides } sides
       *[other] { $count } dice with { $sides } sides
    }
handful-at-least =
    { $count ->
        [one] you need { $face } or more
       *[other] each needs { $face } or more
    }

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

## The feed of events, for scripts

feed-new-game = A new game: { $game }
feed-resume = Resumed: { $game }
feed-start = The game begins
# $stage is such as "Turn 2", and $sides are those whose go it is.
feed-turn = { $stage }: { $sides } to play
feed-place = { CAPITAL($toy) } comes on
feed-move = { CAPITAL($toy) } moves
feed-undo = The last step is taken back
feed-redo = The step is played again
feed-correction = A die is corrected
feed-bad-after = "after" must be the id of an event, or 0: a whole number of at most 18 digits.
feed-unavailable = The events cannot be read just now ({ $reason }).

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
offer-make-unit =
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
offer-move-unit = Move the unit…
offer-move-where = Tap where this figure goes; the rest follow.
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

## Scenarios: goals

# What our scenarios have, as the object of a sentence.
scenario-the-king =
    { $count ->
        [one] the king
       *[other] the kings
    }
scenario-the-hill =
    { $count ->
        [one] the hill
       *[other] the hills
    }
scenario-the-flag =
    { $count ->
        [one] the flag
       *[other] the flags
    }
scenario-the-chest =
    { $count ->
        [one] a chest
       *[other] chests
    }
scenario-the-banner =
    { $count ->
        [one] the banner
       *[other] the banners
    }
scenario-objectives =
    { $count ->
        [one] an objective
       *[other] objectives
    }
scenario-goal-escort = Bring { $who } to the goal.
scenario-goal-stop = Stop { $who }.
scenario-goal-hold = Hold { $what }.
scenario-goal-collect = Collect { $what }.
scenario-goal-capture = Capture { $what } of the other side.
scenario-goal-guard = Guard { $what }.
scenario-goal-points = The first to { $count } points wins.
scenario-goal-hold-out =
    { $count ->
        [one] Hold out for one turn.
       *[other] Hold out for { $count } turns.
    }
scenario-goal-defeat = Defeat the other army before time runs out.
scenario-goal-survive = Have the most of your army left at the end.

## Scenarios: the rules card

scenario-rule-most = As a turn ends, an objective is held by the side with the most figures within { $within } of its middle.
scenario-rule-alone = As a turn ends, you hold an objective if you have a figure within { $within } of its middle, and no enemy has.
scenario-rule-worth =
    { $count ->
        [one] That scores a point.
       *[other] That scores { $count } points.
    }
scenario-rule-whole-turn = You must hold it as two turns in a row end.
scenario-rule-once = Then it is gone.
scenario-rule-stays = It stays held until an enemy takes it.
scenario-rule-owner = Your own does not count.
scenario-rule-escort = { $who }: the figure with the crown wins for { $side } if it is in the goal as a turn ends, and loses if it falls.
scenario-rule-guard = A friend within { $within } falls in its place.
scenario-rule-arrival = { $side }: about { $share }% of the army waits beside the table, and arrives in turn { $turn }.
scenario-rule-points =
    { $count ->
        [one] The first to hold an objective wins.
       *[other] The first to { $count } points wins.
    }
scenario-rule-time-held =
    { $count ->
        [one] When turn { $turns } is over, { $side } wins.
       *[other] When turn { $turns } is over, { $side } win.
    }
scenario-rule-time-points = When turn { $turns } is over, the most points win, or else the side with the most of its army left.
scenario-rule-time = When turn { $turns } is over, the side with the most of its army left wins.
scenario-rule-last-standing = The last side standing always wins.

## Scenarios: in play

# $stage is "Turn 3" or "Round 3".
scenario-stage-of = { $stage } of { $last }
scenario-last-turn = This is the last turn!
scenario-turn-ends = The end of turn { $turn }
scenario-points = { $side } { $points }
scenario-score-now = { $points }.
scenario-nobody-scores = Nobody scores.
# Here and below, $count is how many sides are meant.
scenario-holds =
    { $count ->
        [one] { $side } holds { $what }.
       *[other] { $side } hold { $what }.
    }
scenario-takes =
    { $count ->
        [one] { $side } takes { $what }.
       *[other] { $side } take { $what }.
    }
scenario-ended-held-out =
    { $count ->
        [one] Time is up, and { $side } has held out.
       *[other] Time is up, and { $side } have held out.
    }
scenario-ended-army-left =
    { $count ->
        [0] The sides are level, with as much of each army left.
        [one] The sides are level, but { $side } has more of its army left.
       *[other] The sides are level, but { $side } have more of their army left.
    }
scenario-ended-reached =
    { $count ->
        [one] { $side } has reached { $points } points.
       *[other] { $side } have reached { $points } points.
    }
scenario-ended-taken =
    { $count ->
        [one] { $side } has taken { $what }.
       *[other] { $side } have taken { $what }.
    }
scenario-ended-most-points =
    { $count ->
        [one] At the end, { $side } has the most points.
       *[other] At the end, { $side } have the most points.
    }
scenario-ended-fell = { CAPITAL($who) } has fallen.
scenario-ended-through = { CAPITAL($who) } has reached the goal.
scenario-shielded = A guard falls instead, and saves { $who }.
# Here and below, $count is of figures.
scenario-held-back =
    { $count ->
        [one] { $side } keeps one figure back until turn { $turn }.
       *[other] { $side } keeps { $count } figures back until turn { $turn }.
    }
scenario-take-off =
    { $count ->
        [one] The toy with the hourglass has yet to arrive. It can wait beside the table.
       *[other] The toys with an hourglass have yet to arrive. They can wait beside the table.
    }
scenario-arrived =
    { $count ->
        [one] Help arrives for { $side }: one figure.
       *[other] Help arrives for { $side }: { $count } figures.
    }

## Our scenarios

scenario-title-battle = Battle
scenario-summary-battle = Two armies face each other across the table, and the game is won in its own way.
scenario-title-king-of-the-hill = King of the Hill
scenario-summary-king-of-the-hill = Have the most figures on the hill as a turn ends, and you score a point. The most points win.
scenario-title-capture-the-flag = Capture the Flag
scenario-summary-capture-the-flag = End a turn at the other side's flag, with none of its guards near, and you win. Guard your own!
scenario-title-treasure-hunt = Treasure Hunt
scenario-summary-treasure-hunt = Stay by a chest for a whole turn, with no enemy near, and you dig it up. The first to have three of the five wins.
scenario-title-last-stand = Last Stand
scenario-summary-last-stand = A few defenders must keep their banner until the last turn ends. The attackers come from both ends, and more are on the way.
scenario-title-escort = Escort the King
scenario-summary-escort = Bring the king safely to the far end before time runs out. A guard who stands close falls in his place.
scenario-name-defenders = Defenders
scenario-name-attackers = Attackers
scenario-name-guards = Guards
scenario-name-robbers = Robbers
scenario-name-king = King
scenario-name-hill = Hill
scenario-name-flag = Flag
scenario-name-chest = Chest
scenario-name-banner = Banner

## Reasons: scenarios

why-shared-scenario-fixed = The battle has begun, so its scenario cannot be changed.
why-shared-no-escort = Only a standing figure of a side that escorts one can be marked.
why-shared-no-arrival = In this scenario nobody of that side arrives in that turn.
why-shared-not-arrived = That figure has not arrived yet.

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

## The story: its dialog

story-open = Story and named toys
story-about = The battle report is one file, with a picture of each turn. It opens in any browser, with no internet, so it can be mailed or printed.
story-read = Read it
story-save = Save the battle report
story-pictures = Its pictures
story-pictures-drawn = A drawn plan, with the toys’ portraits
story-pictures-photographs = Photographs of the play area
story-pictures-hint = Photographs are taken while no hand is over the table, and show nothing beyond the play area. They are stored with this game until you go back to the plan. Look through them before you send the report.
story-records = Named toys
story-no-records = Tap a toy and give it a name. From then on, its battles, wins and foes felled are counted here.
story-record =
    { $battles ->
        [one] 1 battle
       *[other] { $battles } battles
    }, { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }, { $felled ->
        [one] 1 foe
       *[other] { $felled } foes
    } felled{ $hero ->
        [0] {""}
        [1] , the hero once
       *[other] , the hero { $hero } times
    }
story-forget = Forget
story-forget-question = Forget all that { $name } has done so far?
file-records = file of toys’ records
    .remedy = delete it to begin the records again

## The story: the file

story-date =
    { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
story-played =
    { $game }{ $turns ->
        [0] {""}
        [1] {" "}· 1 turn
       *[other] {" "}· { $turns } turns
    }{ $minutes ->
        [0] {""}
        [1] {" "}· 1 minute
       *[other] {" "}· { $minutes } minutes
    }
story-left = { $left } of { $count } still standing
story-standing = { $side }: { $left } standing
story-points =
    { $count ->
        [one] 1 point
       *[other] { $count } points
    }
story-line-up = The armies line up
# Each is a turn with its number, such as "Turn 3".
story-turns = { $first } to { $last }
story-picture = { $title }: the table from above
story-key-move = A move
story-key-attack = An attack
story-key-hit = A hit
story-key-fallen = Fallen
# $army is a list, such as "2 archers and 3 warriors".
story-brings = { $side } brings { $army }.
story-quiet = Nobody stirs.
story-arrives =
    { $side } brings on { $count ->
        [one] a figure
       *[other] { $count } figures
    }.
story-moves =
    { $count ->
        [one]
            { $sides } { $way ->
                [on] advances
                [back] falls back
               *[about] takes up new ground
            }.
       *[other]
            { $sides } { $way ->
                [on] close in
                [back] draw apart
               *[about] manoeuvre
            }.
    }
story-in-vain =
    { $count ->
        [one] { $side }’s attack brings
       *[other] { $side }’s attacks bring
    } nobody down.
# $doer is a side or a named toy, and $victims a list of the next two messages.
story-fells =
    { CAPITAL($doer) } { $strike ->
        [arrow] shoots down { $victims }
        [shot] opens fire and fells { $victims }
        [spell] casts a spell and fells { $victims }
        [boulder] flattens { $victims }
       *[blow] strikes down { $victims }
    }.
# $role is "subject" or "object".
story-named-toy = { $toy }
# $typed says that the players named the side.
story-toys =
    { $typed ->
        [1]
            { $count ->
                [one] one
               *[other] { $count }
            } of { $side }’s { FORM($noun, "plural") }
       *[0]
            { $count ->
                [one]
                    { CAPITAL($side) ->
                        [Orange] an
                       *[other] a
                    } { $toy }
               *[other] { $count } { $side } { FORM($noun, "plural") }
            }
    }
story-with-comrades = { $toy }’s unit
story-lost =
    { CAPITAL($toys) } { $fled ->
        [1]
            { $count ->
                [one] runs away
               *[other] run away
            }
       *[0]
            { $count ->
                [one] is out of the battle
               *[other] are out of the battle
            }
    }.
story-scores =
    { $side } scores { $count ->
        [one] a point
       *[other] { $count } points
    }.
story-turning-point = The turning point
story-turning = { $stage } changed the most. The chance of a win for { $side } rose from about { $before }% to { $after }%.
story-against-the-odds = No one turn decided it: the win went to { $side } against the odds.
story-level = No turn tipped the balance: the odds stayed close.
story-always-ahead = No one turn decided it: the odds favoured { $side } all along.
story-chart = Each side’s chance of winning, turn by turn: the more of its colour, the better. It is estimated from the figures left and the score.
story-luckiest = The luckiest roll
story-thrown =
    { $face ->
        [0] { $side }
       *[other] { $side }, needing { $face } or more
    }
story-luck-rare = { $side } could expect dice as good as these only about once in { NUMBER($times) } tries.
story-luck-common = { $side } had a { $percent }% chance of dice as good as these.
story-hero = The hero
story-hero-felled =
    { $together ->
        [1] Together with comrades, felled { $victims }.
       *[0] Felled { $victims }.
    }
story-hero-fell = Fell bravely in { $stage }.
story-hero-stands =
    { $over ->
        [1] Still standing at the end.
       *[0] Still standing.
    }
story-dice = The dice
story-more-rolls = These are the first { $shown } of { $count } rolls. The file of rolls (CSV) has them all.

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

## Pointing out a toy by voice
##
## These nest: each `$toy` and `$landmark` is one of these phrases, or a name that players gave.
## A language with gender or cases gives each the attributes that its sentences ask for, and passes them on,
## as in `.gender = { GENDER($toy) }` and `.dative = { FORM($toy, "dative") } ...`.
## Front, back, left and right are those of the toy's own army. `$way` is one of those four.

# The only one, or the start of a longer description. $lying is 1 for a toy that is lying down.
toy-the = { $lying ->
    [1] { $side }'s fallen { $noun }
   *[0] { $side }'s { $noun }
}
# The same, as the computer speaks of its own.
toy-mine = { $lying ->
    [1] my fallen { $noun }
   *[0] my { $noun }
}
# Any one of several.
toy-any = { $lying ->
    [1] one of { $side }'s fallen { FORM($noun, "plural") }
   *[0] one of { $side }'s { FORM($noun, "plural") }
}
toy-just-moved = { $toy } that you just moved
toy-nearest = { $toy } nearest { $landmark }
# $way is that of the landmark's army.
toy-beside = { $way ->
    [front] { $toy } just in front of { $landmark }
    [back] { $toy } just behind { $landmark }
    [left] { $toy } just left of { $landmark }
   *[right] { $toy } just right of { $landmark }
}
toy-farthest = { $way ->
    [front] { $toy } farthest forward
    [back] { $toy } farthest back
    [left] { $toy } on their far left
   *[right] { $toy } on their far right
}
toy-corner = { $corner ->
    [front-left] { $toy } at their front left
    [front-right] { $toy } at their front right
    [back-left] { $toy } at their back left
   *[back-right] { $toy } at their back right
}
# Counting only the toys of its kind. $place is a toy-place.
toy-counted = { $way ->
    [front] { $toy } { $place } from the front
    [back] { $toy } { $place } from the back
    [left] { $toy } { $place } from their left
   *[right] { $toy } { $place } from their right
}
# $row is a toy-place, counted from the front.
toy-in-row = { $way ->
    [left] { $toy } { $place } from their left in the { $row } row of { FORM($noun, "plural") }
   *[right] { $toy } { $place } from their right in the { $row } row of { FORM($noun, "plural") }
}
# In these two, $toy is a toy-counted, and only $count of its kind are counted.
toy-among-farthest = { $end ->
    [front] { $toy } among the { $count } farthest forward
    [back] { $toy } among the { $count } farthest back
    [left] { $toy } among the { $count } farthest left
   *[right] { $toy } among the { $count } farthest right
}
toy-among-nearest = { $toy } among the { $count } nearest { $landmark }
toy-and-file = { $count ->
    [one] { $toy } and the one behind it
   *[other] { $toy } and the { $count } behind it
}
# When no words would tell it from the others.
toy-marked = { $toy } that is marked on the screen
toy-place = { $place ->
    [1] first
    [2] second
    [3] third
    [4] fourth
    [5] fifth
    [6] sixth
    [7] seventh
    [8] eighth
    [9] ninth
    [10] tenth
   *[other] number { $place }
}

# $count is how many such pieces are on the table.
landmark-hill = { $count ->
    [one] the hill
   *[other] a hill
}
landmark-fort = { $count ->
    [one] the fort
   *[other] a fort
}
landmark-obstacle = { $count ->
    [one] the obstacle
   *[other] an obstacle
}
landmark-wood = { $count ->
    [one] the wood
   *[other] a wood
}
landmark-objective = { $count ->
    [one] the objective
   *[other] an objective
}

## Saying where a toy is to go

way-towards = { $length } towards { $landmark }
# Two of these may be joined by "and".
way-leg = { $way ->
    [front] { $length } forward
    [back] { $length } back
    [left] { $length } to their left
   *[right] { $length } to their right
}
way-a-touch = a touch, onto its ghost on the screen
# $way is a way-towards, or way-legs.
way-from = From { $landmark }, go { $way }.
way-shown = The screen shows where.
# After a hint to move $count toys to their rings. $toy is the first.
way-to-ring = { $count ->
    [one] The ring is { $way }.
   *[other] Start with { $toy }: { $way }.
}
# Of something new on the table.
way-near = It is { $length } from { $landmark }.
way-clear = It is well clear of the toys.

## Spoken tasks

# $leave is 1 where casualties are taken off.
say-tip = { $leave ->
    [1] Take off { $toys }.
   *[0] Tip { $toys }.
}
say-then-more = Then { $count } more.
say-wrong-toy = { $leave ->
    [1] That is the wrong toy. Stand up { $toy }. Then take off { $meant }.
   *[0] That is the wrong toy. Stand up { $toy }. Then tip { $meant }.
}
# With a $count above 1, the toy's whole unit goes the same way.
say-move = { $count ->
    [one] Move { $toy }: { $way }.
   *[other] Move the whole unit of { $toy }: { $way }.
}
# The computer asks.
say-request = { $count ->
    [one] Please move { $toy }: { $way }.
   *[other] Please move the whole unit of { $toy }: { $way }.
}
# $moves is 1 if it has a way to go as well.
say-stand-back = { $moves ->
    [1] Stand up { $toy }, and move it { $way }.
   *[0] Stand up { $toy }.
}
# $place is a whole sentence: way-from or way-shown.
say-put-on = Put { $toy } on the table. { $place }

## Spoken warnings and questions
##
## $toy is one of the $count toys that it is about.

# $detail is such as "two inches too far".
say-far = { $toy } went { $detail }.
# These two follow a rule that has been broken, such as "It is Blue's go to move."
say-which = That was { $toy }.
say-take-back = To put it right, move { $toy }: { $way }.
say-many-far = { $count } toys went too far.
say-lying = Stand up { $toy }. It is still in the game.
say-off-table = { $toy } is off the table. Will it be put back?
say-unsure = Has { $toy } been knocked over? The camera cannot tell.
# $detail is a whole sentence: way-near or way-clear.
say-new = There is something new on the table. { $detail }
say-raised = { $count ->
    [one] { $toy } is on something raised. Is it a hill?
   *[other] { $toy } is one of { $count } on something raised. Is it a hill?
}
say-ground-gone = The camera cannot see the raised ground under { $toy }. Has it been moved or taken away?
say-placeless = The camera cannot tell just where { $toy } stands. Drag its ring to its place on the screen.
say-hidden = { $toy } is out of sight, perhaps behind the scenery. Drag its ring to its place on the screen.
say-charge = { $count ->
    [one] { $toy } went a little far. Is it a charge?
   *[other] The unit of { $toy } went a little far. Is it a charge?
}
say-undescribed = { $toy } is new. What is it?
say-missing = The toys are not as the game left them. The screen shows where each belongs.
# $detail is a say-put-on.
say-one-missing = A toy is out of place. { $detail }

## Word that something has been put right

mended-far = That is better.
mended-lying = { $toy } is standing again.
mended-off-table = { $toy } is back on the table.
# $mine is 1 for the computer's toy.
mended-place = { $mine ->
    [1] Thank you.
   *[0] That is the place.
}

## Spoken dice and results

# As in "Red, roll 10 dice" and "you need fours".
say-dice = { $order }, { $needs }.
# These follow such as "Three hits of ten", when that is not the number of toys to tip.
say-hits-on-one = { $count } hit the same toy.
say-hits-on-several = { $count } toys were hit more than once.
# $earlier is 1 when more fall than were hit just now.
say-falls = { $earlier ->
    [1] With earlier hits, { $count } { $count ->
        [one] toy falls.
       *[other] toys fall.
    }
   *[0] { $count ->
        [0] Nobody falls yet.
        [one] Only one toy falls.
       *[other] Only { $count } toys fall.
    }
}
say-down-already = { $count ->
    [one] One is lying down already.
   *[other] { $count } are lying down already.
}
# Takes the place of any of these numbers in a spoken line, whatever stands round it.
# Where a number changes with its noun, as 1 often does, spell it in each sentence that has it.
say-number = { $n ->
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
    [11] eleven
    [12] twelve
    [13] thirteen
    [14] fourteen
    [15] fifteen
    [16] sixteen
    [17] seventeen
    [18] eighteen
    [19] nineteen
   *[20] twenty
}

## Light on the table

light-projector = Projector
light-title = Light on the table
light-open = Open the projector’s window
light-help = Drag the black window onto the projector, or onto a television under the toys, and click it to fill the screen.
light-virtual = Shine a projector on this table
light-practice-only = Only the practice table has a projector of its own.
light-align = Align it again
light-state-off = A projector can show rings, moves and dice on the table itself.
light-state-waiting = It aligns itself once the table is still.
light-state-aligning = Aligning itself…
light-state-aligned = Aligned.
light-stopped = The projector’s window has stopped answering. Bring it back into view, or close it.
light-uncalibrated = The projector is waiting for the camera to be calibrated.
light-unseen = The camera cannot see the projector’s light. Check that its window is on the projector and that it points at the table, or dim the room.
light-unreached = The projector misses { $percent }% of the play area. Aim it again, or move it farther away.
# Lit beside an attack: this face or more. Keep it very short.
light-needs = { $face }+

## The computer's go

computer-go = Let { $side } play
computer-plays = The computer plays { $side }.
computer-moves-first = { $side } moves first.
# $toy is a computer-toys, or a name.
computer-move-one = Move { $toy } to the ring, please.
# $toys is a list of computer-toys.
computer-move-several = Move { $toys } to their rings, please.
computer-toys = { $count ->
    [one] my { $noun }
   *[other] my { $count } { FORM($noun, "plural") }
}

## Cards about toys that disagree with the game
##
## $toy is a name such as "Red warrior", and is used only when $count is 1.

toys-put-back = { $count ->
    [one] Put { $toy } back on its ghost.
   *[other] Put these { $count } toys back on their ghosts.
}
toys-stand-back = { $count ->
    [one] Stand { $toy } back on its ghost.
   *[other] Stand these { $count } toys back on their ghosts.
}
toys-tip = { $count ->
    [one] Tip over { $toy }.
   *[other] Tip over these { $count }.
}
toys-take-off = { $count ->
    [one] Take { $toy } off the table.
   *[other] Take these { $count } off the table.
}
toys-carry = { $count ->
    [one] Move it to its ghost.
   *[other] Move them to their ghosts.
}
toys-done = Done
toys-count-moves = { $count ->
    [one] Count it as a move
   *[other] Count them as moves
}
# A ghost's label.
toys-fell-here = it fell here
toys-fallen-ghost = { $noun }, fallen
toys-too-far = { $toy } went too far.
toys-lying = { $toy } is lying down but still in the game. Stand it up?
toys-is-fine = It is fine
toys-has-fallen = It has fallen
toys-off-table = { $toy } is off the table. Will it be put back?
toys-has-left = It has left the game
toys-new = { $count ->
    [one] There is something new on the table.
   *[other] There are { $count } new things on the table.
}
toys-not-figures = { $count ->
    [one] Not a figure
   *[other] Not figures
}
toys-doubt = { $first } and { $second } look alike and both moved. If their rings are the wrong way round, swap them.
toys-swap = Swap them
toys-same-mould = { $count ->
    [one] { $count } more looks like this { $noun }, and got the same part.
   *[other] { $count } more look like this { $noun }, and got the same part.
}
toys-mould-right = That is right
toys-only-that-one = Only that one
toys-unsure = Has { $toy } been knocked over? The camera cannot tell.
toys-is-standing = It is standing
toys-missing = Put each toy back on its ghost: { $count } to go.
toys-missing-parts = Put each toy back on its ghost, so that it keeps its part: { $count } to go.
toys-go-on = Go on as the table is

## Errors: what they share

# An error that begins in lower case and has no full stop is put after a file's name, or inside another error.
# Most of those are "the cause; the remedy". Keep the semicolon: the page may show each part as a sentence.
# $name is that of a file, a folder or a device. $problem is another error. $reason is the system's own.
error-about = { $name }: { $problem }
error-sentence = { $problem }.
error-disk-full = No space left on device
error-quota = Disk quota exceeded
error-not-there = No such file or directory
error-no-permission = Permission denied
error-read-only = Read-only file system
error-not-in-bundle = a bundle cannot add that, so install from the project's folder, as docs/install.md says
start-failed = Tabletop Assistant cannot start.
start-make-room = The disk is full. Delete some files or empty the bin, and start it again.
start-get-rights = That folder is read-only, or is someone else's. Ask whoever looks after the computer to let you write there.
start-stuck = another copy is running, but does not answer; restart the computer
start-no-library = Windows lacks a library ({ $library }); install { $bundle ->
    [1] Microsoft's Media Feature Pack, which N editions of Windows need
   *[other] Microsoft's Visual C++ Redistributable, and on an N edition the Media Feature Pack
}
start-no-browser = Tabletop Assistant is running, but could not open a browser. Open one, and go to { $address }
error-number = { NUMBER($value, maximumFractionDigits: 9, useGrouping: 0) }
error-install = in the project's folder, run: { $command }
error-cannot-read = { $name }: cannot be read ({ $reason })
error-cannot-write = { $name }: cannot be written ({ $reason })
error-not-utf8 = { $name }: is not UTF-8 text; save it with the UTF-8 encoding
# $says is a parser's English, such as "Invalid value". A translation may say only that something is wrong there.
error-toml-at = { $says } (at line { $line }, column { $column })
error-toml-at-end = { $says } (at end of document)

## Errors: files that the program keeps

# Each kind of file, with what to do about a bad one other than mending it.
file-settings = settings file
    .remedy = delete it to go back to the usual settings
file-profile = table profile
    .remedy = delete it and calibrate again
file-lens = lens file
    .remedy = measure the lens again with tabletop lens
file-collection = collection
    .remedy = teach the toys again in a new collection
file-manifest = model manifest
    .remedy = reinstall or export the model again
file-memory = memory of the toys
    .remedy = just play on, and the toys are learnt afresh
file-weights = file of weights
    .remedy = reinstall
file-practice = practice table
    .remedy = delete it to set the toys out afresh
file-ledger = list of what was learned
    .remedy = replace it with a good copy
# $what is one of the kinds above. $fault is a fault-… message.
file-empty = { $name }: is empty; { FORM($what, "remedy") }
file-too-new = { $name }: this { $what } is from a newer release; upgrade to use it
file-unparsed = { $name }: { $fault }; mend it, or { FORM($what, "remedy") }
file-invalid = { $name }: is not a valid { $what } ({ $problem }); mend it, or { FORM($what, "remedy") }
# What an uploaded file is called if it has no name.
file-unnamed = the file

## Errors: a wrong field in a file or a request

# $field is its path, such as taps.0.box.
fault-of-field = { $field } { $fault }
fault-of-whole = it { $fault }
fault-missing = is missing
fault-extra = does not belong there
fault-form = is not in the right form
fault-empty = is empty
fault-cut-short = is cut short
fault-not-json = is not JSON
fault-not-json-at = is not JSON: something is wrong at line { $line }
# $wanted is one or more of the wanted-… messages, or a list of values.
fault-should-be = should be { $wanted }
wanted-whole-number = a whole number
wanted-smaller-number = a smaller number
wanted-number = a number
# true and false are typed so in any language.
wanted-bool = true or false
wanted-text = text
wanted-list = a list
wanted-fields = a set of named fields
wanted-bound-greater-than = more than { $bound }
wanted-bound-greater-than-equal = at least { $bound }
wanted-bound-less-than = less than { $bound }
wanted-bound-less-than-equal = at most { $bound }
wanted-bound-too-short = a list of { $bound } or more
wanted-bound-too-long = a list of { $bound } or fewer
wanted-bound-string-too-short = { $bound } or more characters long
wanted-bound-string-too-long = at most { $bound } characters long
wanted-unquoted = { $wanted }, with no quotation marks
wanted-whole-between = a whole number from { $least } to { $most }
wanted-number-between = a number from { $least } to { $most }
wanted-text-between = text of { $least } to { $most } characters, in quotes
wanted-list-between = a list of { $least } to { $most }
wanted-table = a table with { $keys }
wanted-tray = four numbers from 0 to 1: its left, top, right and bottom
error-descriptors = each place should have a descriptor
error-homography = the homography cannot be inverted
error-box = a box is its left, top, right and bottom, in pixels

## Errors: who may do what

refused-not-localhost = Open this page as localhost.
refused-no-phones = The laptop is not letting phones join. That can be changed there, under Share.
refused-camera-code = Scan the code that the laptop shows under Camera. It is new at each start.
refused-guest-code = Scan the QR code that the laptop shows under Share. It is new at each start.
refused-not-https = A player joins over HTTPS. Scan the QR code that the laptop shows under Share.
refused-laptop-only = That can be done only on the laptop.
refused-viewer = A viewer can change nothing.
refused-other-site = Another site may not use this one.
refused-content-type = Send JSON, or a file as application/octet-stream.
refused-picture = A viewer is shown the plan, and no picture.
refused-too-large = That is too large: the limit is { $mb } MB.
refused-not-found = There is nothing at this address.
refused-request = That request cannot be answered.
refused-server-fault = Something went wrong; the terminal or tabletop.log has the details.
refused-malformed = The request is not well formed ({ $problem }).
refused-no-codes = Let phones join first, under Share.
refused-no-venue = That can be changed only when the page is served by the tabletop command.

## Errors: playing

error-stale = The game had already moved on, so that tap was not counted.
error-roll-waiting = A roll is waiting: give its dice, or undo it.
error-not-done = That was not done, because { $problem }.
notice-partly-done = That was done in this game, but { $problem }.
error-only-calibrating = Only calibrating can change the table's coordinates.
error-too-late-to-correct = That roll can no longer be corrected.
error-too-many-rolls = One action can have at most { $most } rolls.
error-nothing-to-undo = There is nothing to undo.
error-nothing-to-redo = There is nothing to redo.
error-no-roll = No roll is waiting.
error-not-correctable = Only real dice of the last roll can be corrected.
# $roll is such as 3d6.
error-faces = This roll is { $roll }: give { $number } from 1 to { $sides }.
error-total = The total of { $roll } must be from { $least } to { NUMBER($most, useGrouping: 0) }.
error-hits = The number of hits of { $roll } must be from { $least } to { NUMBER($most, useGrouping: 0) }.
error-not-computers-go = It is not the computer's go.
error-ragged = That outline is too ragged: it may have at most { $most } corners. Draw round it more simply, or as several pieces.
error-no-tactics = Just measuring has no rules for the computer to play by.
error-trial-armies = It takes two armies on the table, in a game that is not over.
error-trial-size = It can try a fight of at most { $most } figures, and this has { $figures }.
error-flattened = That calibration flattens the table to a line.
error-no-figures = Put some figures on the table first.
error-no-colours = Some figures were added by hand and have no colour; guess by table end instead.
error-unknown-action = That cannot be done in this game.
error-malformed-action = That action is not well formed ({ $problem }).
error-action-number = That action holds a number that is out of range.
error-action-text = That action holds broken text.
error-negative-base = A base cannot have a negative size.
error-camera-only = Only the camera can say what it sees.
error-draw-round = Draw right round it, in one stroke.
error-nothing-raised = The camera sees nothing raised there. Draw round it instead, in one stroke.
error-type-height = with no camera, a height has to be typed

## Errors: saved games

save-in-play = That game is being played. Start or resume another first.
save-left-alone = { $problem }. It has been left as it is, and a new game begun.
save-folder-unusable = { $name }: games cannot be saved here ({ $reason })
save-folder-in-use = { $name }: another copy is using it; press Quit on that one's page, or give another --data-dir
save-unknown = There is no saved game of that name.
save-needs-room = { $name } needs room to be converted, but { $problem }
error-cannot-delete = { $name }: cannot be deleted ({ $reason })
save-unopened = { $name }: the saved game cannot be opened ({ $reason })
save-damaged = { $name }: the saved game is damaged ({ $reason })
save-unwritten = the game cannot be saved ({ $reason })
save-disk-unwritable = the disk is full, or cannot be written
save-disk-full = database or disk is full
save-not-ours = { $name }: not a saved game
save-too-new = { $name }: saved by a newer release; upgrade to open it
save-download-unwritten = It cannot be written just now ({ $reason }).
notice-rules-edited = This game has the rules as they have been edited.
notice-file-gone = This game's file is no longer here, so it has the same rules as the last.
# An entry is one step of a saved game. $problem is often one of the entry-… messages.
save-damaged-at = the saved game is damaged at entry { $entry } ({ $problem })
entry-missing = it is missing
entry-cannot-wait = only a player's action can wait for dice
entry-no-action = an entry has no action
entry-no-roll = its dice are filed under no roll
entry-dice-misfit = the dice that were kept do not fit a roll of { $roll }
entry-malformed-dice = its dice are not well formed ({ $problem })
entry-unread-dice = its dice cannot be read
entry-unread-action = its action cannot be read
entry-unread = it cannot be read
entry-not-waiting = no roll is waiting
entry-too-new = it is from a newer release; upgrade to use it
entry-takes-back = only a dice entry can take a throw back
export-too-long = This game is too long to export: the limit is { $entries } entries and { $mb } MB. To take it elsewhere, copy { $name }.sqlite from the folder of saved games.
import-empty = is empty; export the game again, and import that file
import-damaged = { $name }: is cut short or damaged, or is not JSON; export the game again, and import that file
import-unstored = { $name }: cannot be stored ({ $reason })
import-too-long = has more than { $most } entries, which is the limit
import-entry-too-large = entry { $entry } is too large to be one of ours
import-too-new = this exported game is from a newer release; upgrade to use it
import-invalid = is not a valid exported game: it needs a version, a game and entries, as Export writes
import-unplayable = entry { $entry } cannot be played ({ $problem })

## Errors: house rules. Keys and values of the file are in English in any language.

rules-file-unknown-rule = { $key } is not a house rule; the choices are { $choices }
rules-file-twice = { $key } is given twice
rules-file-wrong-value = { $key } cannot be { $value }; allowed: { $allowed }
rules-file-unparsed = { $name }: { $problem }; each line should look like ties = "reroll" or hand = 6.5, with straight quotes
rules-file-version = { $name }: version { $version } is not one that this release reads; allowed: { $allowed }
rules-file-unknown-section = { $name }: { $key } is not a game's section; each rule goes under one of { $sections }
rules-file-in-section = { $name }: in [{ $key }], { $problem }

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

## Errors: game files. Keys and values of the file are in English in any language.

# What the copy of a game file inside a saved game is called.
game-file-in-save = its game file
game-file-unparsed = { $problem }; a line should look like name = "Archer" or move = 6, with straight quotes
game-file-too-new = version { $version } is from a newer release; upgrade to use it
game-file-key-twice = { $key } is given twice
# $where is the way to a key, such as: troops "Archer", move.
game-file-numbered = { $key } number { $number }
game-file-unknown-key = { $where } is not a key; allowed: { $allowed }
# $fault is fault-missing, or one of the next two. $problem is fault-of-field or fault-of-whole.
game-file-wrong = { $problem }; allowed: { $allowed }
game-file-cannot-be = cannot be { $value }
game-file-cannot-be-many = cannot be { $count } of them
game-file-phase-twice = turn, phases has "{ $phase }" twice; allowed: each of "move", "shoot" and "fight" once
game-file-no-victory = victory has no way to win; allowed: last_standing = true, points or turns
game-file-no-figures = troops, count is 0 for all of them; allowed: at least one figure
game-file-rolled-one-way = { $where } is rolled one way; allowed: needs and any bands, or else opposed = true
game-file-needs = { $where }, needs cannot be { $needs }; allowed: from 2 to { $sides }, its sides
game-file-band = { $where }, bands has a range too long; allowed: less than its range of { $range }
game-file-kind = { $where }, kind cannot be "{ $kind }"; allowed: one that is in turn, phases
game-file-undeleted = It cannot be deleted ({ $reason }).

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

## Errors: the editor of games

# The game that the editor begins with. At most 30 letters each.
design-blank-title = My game
design-blank-troop = Soldier
design-blank-attack = Sword
# $mistake is a whole sentence. $troop and $attack are names that the players typed.
design-in-troop = { $troop }: { $mistake }
design-in-attack = { $troop }, { $attack }: { $mistake }
design-unnamed-attack = attack { $number }
# The page marks the field that each of these is about. $field is its label in the editor.
design-fill-in = Fill in “{ $field }”.
design-whole-number = “{ $field }” must be a whole number from { $least } to { $most }.
design-number = “{ $field }” must be a number from { $least } to { $most }.
design-too-long = “{ $field }” can have at most { $most } letters.
design-no-troops = A game needs at least one kind of troop.
design-too-many = There can be at most { $most } of these.
design-unreadable = The editor cannot save this. Throw away your changes, and begin again.
design-troop-twice = Another troop has this name. Give each its own.
design-attack-twice = Another of its attacks has this name. Give each its own.
design-phase-twice = A turn can have each phase only once.
design-no-victory = Nobody can win this game. Choose at least one way to win.
design-no-figures = A usual army has no figures. Give at least one troop a number above 0.
design-opposed = An attack that is rolled against the enemy's dice needs no number.
design-needs = A d{ $sides } never shows { $needs }. Choose a number from 2 to { $sides }.
design-band = “{ $field }” must be less than the attack's range of { $range }.
design-no-phase = The turn has no phase for this kind of attack. Change its kind, or the phases.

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

## Errors: scenario files

scenario-file-needs = { $where } means nothing in this scenario; allowed: only in a scenario with { $key }
scenario-file-an-end = turns or points, so that a scenario with objectives has an end
scenario-file-an-outline = corners that go round a patch of the table
scenario-file-armies = at most one army for each of the [[sides]]
scenario-file-arrival-turn = each turn once, and none after the last of the turns
scenario-file-a-span = two numbers, with the smaller first
scenario-file-waiting = { $where } add up to a share of { $share }; allowed: at most { $most }
scenario-file-army-size = { $where } has { $count } figures; allowed: at most { $most }
scenario-save-no-armies = Put two armies on the table first.
scenario-save-terrain = A scenario can have at most { $most } pieces of terrain. Take some away first.
scenario-save-title = Give the scenario a name, of at most { $most } letters.

## Errors: cameras

# What cameras are called. A phone is told only source-unnamed.
source-unnamed = The camera
source-photos = Photos from a phone
source-practice = Practice table
source-browser = Browser: { $label }
source-phone = Phone: { $label }
source-numbered = camera { $index }
source-stream = Stream { $digits }
source-stream-at = Stream { $digits } at { $host }
source-practice-only = This is the practice table. Change to a real one under Camera, on the laptop.
# What an uploaded photo, and one picture from a browser's camera, are called in an error.
source-photo = the photo
source-frame = the frame
source-replaced = The table is using another camera now.
source-no-picture-yet = There is no picture yet.
source-retrying = { $problem }. Play on by hand; it is being tried again.
source-failed = Reading the camera failed; the terminal or tabletop.log has the details
source-stalled = The camera has stopped sending pictures
source-frozen = The picture has frozen: the camera keeps sending the very same one
source-stopped = { $name } has stopped sending pictures
# $advice is one of the next four.
source-slow = The camera gives only { NUMBER($fps, minimumFractionDigits: 1, maximumFractionDigits: 1, useGrouping: 0) } pictures a second. { $advice }
source-slow-webcam = Add light, or try another USB socket.
source-slow-stream = Raise the stream's frame rate, or bring the camera nearer to the Wi-Fi.
source-slow-browser = Close other programs, or bring a phone nearer to the Wi-Fi.
source-slow-format = It sends { $format } where MJPG was asked for; try a USB 3 socket, with no hub.
source-phone-silent = No pictures are coming from the phone. Wake it and keep its camera page open, or scan the code under Camera again.
source-browser-silent = No pictures are coming from the browser. Keep this page open on the laptop, and allow it the camera.
source-macos = macOS has not allowed the camera; allow your terminal in System Settings, under Privacy & Security, Camera
error-unplugged = { $name } is not plugged in
source-no-driver = camera { $index } cannot be opened: this OpenCV has no driver for webcams
source-busy = camera { $index } ({ $name }) is busy or blocked; close programs that use it, allow camera access, or use it through the browser, under Camera in the page
source-absent = camera { $index } is not plugged in, or is busy in another program
source-not-video = { $name }: not a video that can be played, or cut off
source-cut-off = { $name }: it is cut off at { NUMBER($time, minimumFractionDigits: 1, maximumFractionDigits: 1, useGrouping: 0) } s of { NUMBER($length, minimumFractionDigits: 1, maximumFractionDigits: 1, useGrouping: 0) }
source-damaged-frame = { $name }: a damaged frame at { NUMBER($time, minimumFractionDigits: 1, maximumFractionDigits: 1, useGrouping: 0) } s was skipped, as any others will be
source-scheme = { $name }: a stream's address must begin with one of { $schemes }
source-no-video = { $name }: no video came from this address; check it, and that the camera is on
source-no-ffmpeg = { $name }: this OpenCV has no FFmpeg, so it reads no videos or streams; { $advice }
picture-missing = { $name }: no such file
picture-too-large = { $name }: too large at { $width } x { $height } pixels; the limit is { $megapixels } megapixels
picture-empty = { $name }: the file is empty
picture-damaged = { $name }: the picture is cut off or damaged
picture-unknown = { $name }: not a picture (JPEG, PNG, WebP, HEIC, TIFF, BMP or GIF)
picture-none-in-folder = { $name }: the folder holds no pictures
picture-compressed = The picture is so compressed that toys may be missed or called fallen. Raise the stream's bit rate, or bring the camera nearer to the Wi-Fi.
picture-dark = The picture is dark. Switch on a lamp, or open the curtains.
picture-blurred = The picture is blurred. Focus the camera on the table, and wipe its lens.
picture-small-figures = The figures are only { $pixels } pixels across and need about 30. Move the camera closer, or use a smaller play area or larger toys.
live-unsaved = The disk is full, or cannot be written, so the camera's new place cannot be remembered.
live-not-ready = Choose a camera and calibrate it first.
live-tap-unanswered = The camera could not look there. Try again.
live-tap-covered = Something is in the way there. Take your hand away, and tap again.
live-uncalibrated = Calibrate the camera first.
live-camera-in-use = A camera is in use. To send photos, choose no camera on the laptop first.
live-failed = Reading the table failed; the terminal or tabletop.log has the details. Play on by hand.
live-no-picture = There is no picture; choose a camera first.
live-moved = The camera seems to have moved, so measuring has stopped. Nothing in view shows where the table is now. Put the camera back, let it see three markers, or calibrate again.
live-unchecked = Nothing in view shows that the camera is where it was last time, so nothing is being measured. Let it see three markers, or calibrate again.
live-resized = The picture has changed size, so measuring has stopped. Let it see three markers, or calibrate again.
live-unremembered = The disk is full, or cannot be written, so the toys cannot be remembered.
# On a box in the picture: how likely it is to be a toy, and to have fallen.
tracking-hidden = hidden
tracking-chance = { $percent }%
tracking-chance-fallen = { $percent }%, fallen { $fallen }%

## Errors: calibrating

fit-marker-size = the side of a marker's black square must be from { $least } to { NUMBER($most, useGrouping: 0) } mm
fit-markers-missing = found { $found } of the 4 markers (missing: { $missing }); lay all four flat, uncovered and wholly in view
fit-taped-length = the taped length is { $taped } mm, but markers of { $marker } mm make it about { $expected }; tape from the top left corner of marker 0 to that of marker 2
fit-not-flat = the markers do not fit one flat table; lay them flat, and print all at one size
fit-area-size = each side of the play area must be from 10 cm to 10 m
fit-area-corners = tap the play area's four corners one after another, going round it
fit-rectangle-corners = tap the rectangle's four corners one after another, going round it
fit-rectangle-size = each side of the rectangle must be from 10 cm to 10 m
fit-too-flat = the camera looks too flat across these corners; aim it down at the table's middle
fit-height-range = a height must be above 0 and, under this camera, at most { $most } mm
fit-top-corners = a top needs three corners or more, and must be in the picture
fit-top-small = that top is too small to stand on
fit-straight-down = the camera looks straight down, so it cannot tell heights; give its own height first
fit-nothing-on-top = nothing to measure by lies on it; lay a marker or a sheet of paper flat on its top
fit-too-rough = this calibration is too rough to tell that height; type it instead
fit-not-raised = that seems to be no higher than the table; if it is, type its height
fit-profile-size = the picture is { $width } x { $height } but the profile was made for { $madeWidth } x { $madeHeight }; calibrate again
fit-marker-twice = marker { $marker } is in the picture twice; take one away
fit-lens-size = the picture is { $width } x { $height } but the lens was measured at { $lensWidth } x { $lensHeight }
fit-no-sheet = no sheet of paper was found there; lay it flat on something darker, with all four edges in view
# $paper is A4 or Letter.
fit-sheet-shape = that is not the shape of { $paper } paper; check its size, and that it lies flat
fit-camera-height = a camera { $cm } cm ({ $inches } in) up would not see this picture; measure straight down from its lens to the table

## The printed markers. Use only Latin-1 letters and plain quotation marks, or the sheet is printed in English.

# $marker is from 0 to 3.
sheet-heading = Marker { $marker }: the { $marker ->
    [0] first
    [1] second
    [2] third
   *[3] fourth
    } corner, going clockwise
sheet-advice = Print at actual size (100%). Lay it flat at a corner of the play area, at any angle. You may cut along the grey line. The black square should be { $mm } mm wide: if the ruler below differs from a real one, measure the square and enter that width instead.
sheet-five-inches = 5 inches

## Errors: clips

clip-unwritable = { $name }: cannot be written
clip-ended-camera = The recording ended because the camera changed.
clip-ended-pictures = The recording ended because the pictures stopped.
clip-ended-disk = The recording ended because the disk is nearly full.
clip-ended-unwritten = The recording ended because it could not be written.
clip-ended-limit = The recording ended because it reached its limit.
clip-lost = The clip is lost: the disk is full, or cannot be written.
clip-end-lost = The end of the clip is lost: the disk is full, or cannot be written.
clip-unknown = There is no such clip.
clip-no-picture = There is no live picture to record; choose a camera first.
clip-no-room = The disk is nearly full: a clip needs more than { $mb } MB free.

## Errors: models

model-checksum = { $name }: its checksum does not match { $manifest }; reinstall or export it again
model-classes = { $name }: the classes must be standing and fallen, but are { $classes }
model-classes-unrecorded = not recorded
model-does-not-run = { $name }: the model does not run on a colour picture of 32-bit numbers
model-not-pose = { $name }: must be a pose model with two keypoints, base and top
model-unread = { $name }: the model cannot be read ({ $reason })
model-damaged = { $name }: not an ONNX model, or damaged
model-other-classes = { $name }: its classes differ from those in its manifest
download-damaged = { $name }: is damaged; get it again with: tabletop fetch
download-checksum = { $name }: is not the { $file } of { $repository }, or is cut off; its checksum is wrong
# Its $name, when it came from the internet.
download-name = the download
# $remedy is one of the next two.
download-failed = { $repository } could not be downloaded from huggingface.co. { $remedy }, or get its { $file } on another machine and give the folder that holds it
download-offline = HF_HUB_OFFLINE or TRANSFORMERS_OFFLINE is set: unset it
download-check-connection = Check the connection
download-stopped = The download was stopped
download-not-set-up = It could not be set up; the terminal or tabletop.log has the details.

## Errors: teaching toys

teaching-no-camera = Teaching needs a camera that stays in one place. Choose one under Camera.
teaching-uncalibrated = Calibrate the camera first, under Camera, so that only the play area is stored.
teaching-hand = There seems to be a hand in view. Take it away, wait a moment and try again.
teaching-game-under-way = A game is under way. Start a new one first; this one stays under Games.
teaching-first-empty = Take the empty picture first.
teaching-first-standing = Take the standing picture first.
teaching-unfinished = Take all three pictures first.
teaching-no-lesson = Take the three pictures first.
teaching-failed = Teaching failed; the terminal or tabletop.log has the details.
teaching-learning = Learning the toys…
teaching-no-new-toys = No toy has been put on the table since it was shown empty.
teaching-not-tipped = The toys have not been tipped over.
teaching-no-toys = There are no toys on the table.
teaching-other-size = The picture is not the size of the empty table's; use one camera for all three.
teaching-all-changed = The whole picture has changed. Keep the camera and the light still, and begin again.
teaching-no-proof = No toys have been shown yet.
tap-off-table = That is off the table. Tap a toy inside the dashed outline.
tap-too-late = Taps are for setting up. Start a new game first; this one stays under Games.
tap-unstored = That tap could not be stored, so it is forgotten. { $problem }
tap-unknown = There is no such tap.
# What a collection is called until it is given a name.
collection-first = My toys
collection-first-numbered = My toys { $number }
collection-box-misfit = { $name }: its box in { $index } does not fit it
collection-bad-name = Give the collection a name of 1 to { $most } ordinary characters.
collection-folder-taken = { $name }: is there already; choose another folder
collection-only-taps = { $name } has only taps, and this needs the three pictures. Take them under Toys in the page.
collection-sizes = { $name }: its three pictures are not of one size
collection-unknown = There is no collection in { $name }.
collection-name-taken = There is a collection called { $name } already. Choose another name.
# $problem is what is wrong with one file, and $others is how many more are damaged.
collection-damaged = { $problem }. It is left out. { $others ->
    [0] The rest is in use.
    [one] So is { $others } more. The rest is in use.
   *[other] So are { $others } more. The rest is in use.
    }
collection-teach-again = Take the three pictures again.
tuning-not-installed = Fine-tuning needs the train extra; { $advice }
tuning-begun = Fine-tuning…
tuning-busy = It is fine-tuning; try again when that is done.
tuning-progress = Fine-tuning: { $percent }%
tuning-too-few = Fine-tuning needs { $least } toys or more, so that some can be set aside.
# $details is the last line that it printed, in English.
tuning-failed = Fine-tuning failed. { $details }
tuning-kept = The fine-tuned model is kept.
tuning-not-kept = The fine-tuned model is not kept.
tuning-mistakes = On the toys set aside it made { $after } mistakes, against { $before } before.
tuning-forgot = It got worse at other toys.

## Errors: the dice tray, the tower and the lights

tower-moving = The gate is opening…
tower-empty = The tower was empty. Load it and drop again.
tower-jam = A die is stuck in the tower. Free it, or throw by hand.
tower-blocked = Something is in the tower's beam, so the gate stayed shut. Clear it and drop again.
tower-unknown = The tower went silent, and may or may not have dropped. If no dice fell, drop again.
tower-unsent = The tower is not answering, and did not drop. Throw by hand.
tower-none = There is no dice tower.
tower-roll-waiting = Dice are being waited for. Finish that roll, and then test the tower.
tower-no-angles = No tower is connected that can be told its angles.
tower-worked = The gate opened and shut.
tower-dropped = The gate opened and shut, and dice fell.
tray-too-small = The dice are too small in the picture to read. Move the camera nearer, or give the tray its own.
tray-unused = Not used, since the roll changed: { $faces }.
tray-throw-gone = That throw has already been dealt with.
tray-face = A d{ $sides } shows from 1 to { $sides }.
tray-unsettled = First say what each die shows, and leave out any that are too many.
tray-failed = Reading the dice failed; the terminal or tabletop.log has the details. Tap what came up.
device-tower = Dice tower
device-strip = LED strip
tray-none = There is no tray.
# What a device has, in a list.
device-gate = a gate
device-beam = a beam sensor
device-leds = { NUMBER($count, useGrouping: 0) } LEDs
device-button = a button
# How a device is doing. $name is its port.
device-looking = looking for it
device-starting = waiting for it to start
device-stopped = stopped
device-unplugged = { $name } was unplugged
device-silent = { $name } does not answer; is the sketch in firmware/ on it?
device-protocol = { $name } speaks protocol { $version }; flash the sketch in firmware/
device-no-board = no board is plugged in
device-forbidden = { $name } may not be opened by you (on Linux, join the dialout group)
device-in-use = { $name } is in use, or is no serial port
device-stalled = { $name } has stopped taking data; unplug it, and plug it in again
device-stranger = { $name } may be something else, and is left alone; if it is the strip, choose it
device-unknown-host = { $name } was not found on the network; check the name, and that the strip is on
device-refused = { $name } refuses the lights; is that WLED's address?
device-unreachable = { $name } cannot be reached; check this computer's network, and that the strip is on
device-fault =
    { $role ->
        [tower] Dice tower
       *[strip] LED strip
    }: { $fault }
device-found = { $name }: { $parts }
device-adalight = { $leds }, by Adalight. Such a strip never answers, so test it to be sure.
device-ddp = { $leds }, by DDP. WLED never answers, so test it to be sure.
device-test-stage =
    { $stage ->
        [red] Every LED should be red.
        [green] Every LED should be green.
        [blue] Every LED should be blue.
       *[ends] Only the first and the last should be lit.
    }
device-no-address = Give a port or an address, on one line of at most { $most } letters.
device-bad-address = “{ $address }” is neither a serial port, such as COM4 or /dev/ttyUSB0, nor a strip's address, such as wled.local or 192.168.1.50.
device-bad-port = In “{ $address }”, the port after the colon must be a number from 1 to 65535. WLED needs none.
device-no-strip = No strip is connected.
device-practice-only = The practice table has its own tower and strip. Choose real ones at your own table.
# Choosing a device in the page.
device-none = None
device-ready = Ready
device-not-ready = Not ready
device-auto = Whichever answers
device-tower-port = The tower is on
device-strip-port = The strip is on
device-plug-in = Plug it in, and its port appears in the list.
device-on-tower = The tower's board
device-network = Wi-Fi (WLED)…
device-wled-address = WLED's address
device-connect = Connect
device-use-port = Use whatever is on { $name } now
device-led-count = How many LEDs
device-angle-closed = Gate closed: { $degrees }°
device-angle-open = Gate open: { $degrees }°
device-angles-hint = The gate tries each angle as you set it. Closed, it should be level.
device-old-angles = This board has older firmware. To set the gate's angles here, flash the sketch in firmware/ again.
device-old-leds = This board has older firmware. To light more LEDs than it was flashed for, flash the sketch in firmware/ again.
device-test-tower = Test the tower
device-test-strip = Test the strip
