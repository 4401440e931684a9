# What may stand for a rule and was not understood, where there are no words of the user's to quote.

unread-shading = shading in { $cells }
unread-lines = lines drawn on the grid
unread-marks = marks drawn on the grid
unread-cages = outlines drawn around cells
unread-kind = the ipuz kind { $kind }
unread-zones = zones whose cells may be counted from 0 or from 1
unread-by-custom = drawings that no rule in words explains, taken by their look for `{ $rule }`
