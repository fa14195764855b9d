"""Playing effects, speech, recordings and films."""
