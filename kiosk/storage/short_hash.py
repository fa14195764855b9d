"""A short name for a value, which changes when the value does."""

from hashlib import blake2b


def short_hash(value: object) -> str:
    """Translators' notes and the studio's folder are stored under it, so it must stay as it is."""
    return blake2b(repr(value).encode(), digest_size=4).hexdigest()
