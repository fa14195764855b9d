"""One visit as a state machine: actions in, state out. The clock and randomness are passed in."""
