cli-frame-folded = (--step { $number } shows how)
