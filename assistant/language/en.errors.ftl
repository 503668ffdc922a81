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
refused-server-fault = Something went wrong; the terminal has the details.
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
save-folder-locked = { $name }: games cannot be saved here: { $reason }
save-folder-in-use = another copy is using it; close that one, or give another --data-dir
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

## Errors: game files. Keys and values of the file are in English in any language.

# What the copy of a game file inside a saved game is called.
game-file-in-save = its game file
game-file-too-large = is larger than a game file may be; the limit is { $kb } kB
game-file-unparsed = { $problem }; a line should look like name = "Archer" or move = 6, with straight quotes
game-file-too-new = version { $version } is from a newer release; upgrade to use it
game-file-too-deep = is nested more deeply than any game file
game-file-key-twice = { $key } is given twice
# $where is the way to a key, such as: troops "Archer", move.
game-file-numbered = { $key } number { $number }
game-file-unknown-key = { $where } is not a key; allowed: { $allowed }
# $fault is fault-missing, or one of the next two. $problem is fault-of-field or fault-of-whole.
game-file-wrong = { $problem }; allowed: { $allowed }
game-file-cannot-be = cannot be { $value }
game-file-cannot-be-many = cannot be { $count } of them
game-file-troop-twice = troops "{ $troop }" is given twice; allowed: each name once
game-file-phase-twice = turn, phases has "{ $phase }" twice; allowed: each of "move", "shoot" and "fight" once
game-file-no-victory = victory has no way to win; allowed: last_standing = true, points or turns
game-file-no-figures = troops, count is 0 for all of them; allowed: at least one figure
game-file-attack-twice = { $where } is given twice; allowed: each name once
game-file-rolled-one-way = { $where } is rolled one way; allowed: needs and any bands, or else opposed = true
game-file-needs = { $where }, needs cannot be { $needs }; allowed: from 2 to { $sides }, its sides
game-file-band = { $where }, bands has a range too long; allowed: less than its range of { $range }
game-file-kind = { $where }, kind cannot be "{ $kind }"; allowed: one that is in turn, phases
game-file-unknown = There is no such game of your own.
game-file-too-many = There can be at most { $most } games of your own. Delete one first.
game-file-undeleted = It cannot be deleted ({ $reason }).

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
source-failed = Reading the camera failed; the terminal has the details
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
live-failed = Reading the table failed; the terminal has the details. Play on by hand.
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
download-not-set-up = It could not be set up; the terminal has the details.

## Errors: teaching toys

teaching-no-camera = Teaching needs a camera that stays in one place. Choose one under Camera.
teaching-uncalibrated = Calibrate the camera first, under Camera, so that only the play area is stored.
teaching-hand = There seems to be a hand in view. Take it away, wait a moment and try again.
teaching-game-under-way = A game is under way. Start a new one first; this one stays under Games.
teaching-first-empty = Take the empty picture first.
teaching-first-standing = Take the standing picture first.
teaching-unfinished = Take all three pictures first.
teaching-no-lesson = Take the three pictures first.
teaching-failed = Teaching failed; see the terminal.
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
tray-too-small = The dice are too small in the picture to read. Move the camera nearer, or give the tray its own.
tray-unused = Not used, since the roll changed: { $faces }.
tray-throw-gone = That throw has already been dealt with.
tray-face = A d{ $sides } shows from 1 to { $sides }.
tray-unsettled = First say what each die shows, and leave out any that are too many.
tray-failed = Reading the dice failed; the terminal has the details. Tap what came up.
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
