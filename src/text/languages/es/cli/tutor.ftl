cli-tutor-unknown-why = Antes se ha llegado a un límite; --timeout da más tiempo.
