practice-heading = Drill { $number } of { $count }
practice-how = r1c2=5 places a digit, and r1c2-5 removes one. { practice-keys }
practice-keys = Type h for a hint, s to see the answer, or q to stop.
# What may be typed for each of those.
practice-hint-words = h hint ? help
practice-show-words = s show skip
practice-quit-words = q quit exit
practice-no-drill = no position was found for this drill; try another --seed
practice-score = Right: { $right }, of which { $at_once } at once. Hints: { $hints }.
