"""What all people at the table share: the round, the evening, the timeline and who sits where."""
