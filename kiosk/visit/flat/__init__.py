"""The flat table: six stations, each a visit of its own, round one shared game."""
