cli-tutor-unknown-why = Abans s'ha arribat a un límit; --timeout dona més temps.
