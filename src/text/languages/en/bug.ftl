# The verifier has refused whydoku's own reasoning.

bug-refused =
    This is a bug in whydoku, not a fault in your puzzle: its reasoning failed its own check
    ({ $fault }), so no steps are shown. Please report it, with the puzzle and this message.
