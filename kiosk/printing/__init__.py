"""The take-home game, the lesson and the usage report, as PDF."""
