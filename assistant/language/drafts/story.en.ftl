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
