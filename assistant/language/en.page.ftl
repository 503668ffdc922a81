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
screen-whole-table = Show the whole table
# Name this file's own language.
screen-no-voice = This browser has no English voice of its own, so it cannot speak. Install one in the system's settings.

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

hardware-title = Dice and lights
hardware-practice = The practice table has a tower and a tray. Choose “Our own dice” to use them.
hardware-camera-reads = A camera can read your own dice, from above a tray.
hardware-draw = Draw round it on the table
hardware-draw-hint = Draw round the dice tray.
hardware-no-tray = No tray
hardware-how-many = How many d{ $sides } you have
hardware-connected = connected, with { $has }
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
