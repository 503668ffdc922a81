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
