"""The screens for a class. Their type is large enough to read from the back of a group."""
