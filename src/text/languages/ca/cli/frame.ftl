cli-frame-folded = (--step { $number } mostra com)
