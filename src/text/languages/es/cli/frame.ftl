cli-frame-folded = (--step { $number } muestra cómo)
