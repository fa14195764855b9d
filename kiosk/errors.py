"""The base class of the errors that are shown to people."""


class KioskError(Exception):
    """Bad input or a failed check. Its text is a plain sentence that names the cause and the remedy."""
