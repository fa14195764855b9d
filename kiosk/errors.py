"""The one kind of error that is meant for people to read."""


class KioskError(Exception):
    """Bad input or a failed check. Its text is a plain sentence that names the cause and the remedy."""
