"""The pages of the take-home game."""
