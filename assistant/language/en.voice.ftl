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
