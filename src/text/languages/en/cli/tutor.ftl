cli-tutor-unknown-why = A limit came first; --timeout allows more.
