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
