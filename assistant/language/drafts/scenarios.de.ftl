## Our scenarios

scenario-title-battle = Feldschlacht
scenario-summary-battle = Zwei Armeen stehen sich am Tisch gegenüber, und gewonnen wird, wie das Spiel es sagt.
scenario-title-king-of-the-hill = König des Hügels
scenario-summary-king-of-the-hill = Wer am Ende einer Runde die meisten Figuren auf dem Hügel hat, bekommt einen Punkt. Die meisten Punkte gewinnen.
scenario-title-capture-the-flag = Erobere die Flagge
scenario-summary-capture-the-flag = Wer eine Runde an der gegnerischen Flagge beendet, ohne dass eine Wache in der Nähe steht, gewinnt. Bewach deine eigene!
scenario-title-treasure-hunt = Schatzsuche
scenario-summary-treasure-hunt = Bleib eine ganze Runde bei einer Truhe, ohne dass ein Gegner in der Nähe steht, und du gräbst sie aus. Wer zuerst drei der fünf hat, gewinnt.
scenario-title-last-stand = Das letzte Gefecht
scenario-summary-last-stand = Wenige Verteidiger müssen ihr Banner bis zum Ende der letzten Runde halten. Die Angreifer kommen von beiden Enden, und weitere sind unterwegs.
scenario-title-escort = Geleit für den König
scenario-summary-escort = Bring den König rechtzeitig und heil ans andere Ende. Eine Wache, die dicht bei ihm steht, fällt an seiner Stelle.
scenario-name-defenders = Verteidiger
scenario-name-attackers = Angreifer
scenario-name-guards = Wachen
scenario-name-robbers = Räuber
scenario-name-king = König
scenario-name-hill = Hügel
scenario-name-flag = Flagge
scenario-name-chest = Truhe
scenario-name-banner = Banner

## Reasons: scenarios

why-shared-scenario-fixed = Die Schlacht hat begonnen, das Szenario lässt sich nicht mehr ändern.
why-shared-no-escort = Markieren lässt sich nur eine stehende Figur einer Seite, die jemanden eskortiert.
why-shared-no-arrival = In diesem Szenario trifft in dieser Runde niemand von dieser Seite ein.
why-shared-not-arrived = Diese Figur ist noch nicht eingetroffen.

## Errors: scenario files

scenario-file-needs = { $where } bedeutet in diesem Szenario nichts; erlaubt: nur in einem Szenario mit { $key }
scenario-file-an-end = turns oder points, damit ein Szenario mit Zielen ein Ende hat
scenario-file-an-outline = Ecken, die ein Stück des Tisches umschließen
scenario-file-armies = höchstens eine Armee für jede der [[sides]]
scenario-file-arrival-turn = jede Runde einmal, und keine nach der letzten von turns
scenario-file-a-span = zwei Zahlen, die kleinere zuerst
scenario-file-waiting = { $where } ergeben zusammen einen Anteil von { $share }; erlaubt: höchstens { $most }
scenario-file-army-size = { $where } hat { $count } Figuren; erlaubt: höchstens { $most }
scenario-save-no-armies = Stell zuerst zwei Armeen auf den Tisch.
scenario-save-terrain = Ein Szenario kann höchstens { $most } Geländestücke haben. Nimm zuerst einige weg.
scenario-save-title = Gib dem Szenario einen Namen mit höchstens { $most } Buchstaben.
