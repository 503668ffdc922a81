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
backbone-download = Download ({ $mb } MB)
backbone-decline = Go on without it
backbone-without = Without it, taps go mostly by colour, and miss many toys.
backbone-getting = Getting the model
backbone-offline = No internet here?
backbone-offline-how = Get its { $file } on another machine, and say which folder it is in.
backbone-folder = Folder
backbone-use-folder = Use this folder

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
