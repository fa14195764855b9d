"""When an idle visitor is asked "Still there?", and when their visit ends."""

from math import ceil

WARNING_SECONDS = 20
CLASS_IDLE = 15 * 60  # seconds: a teacher talks for a long time between two touches


def countdown(idle_for: float, allowed: float, *, is_class: bool) -> int | None:
    """The seconds that are left, once the question is up. At 0 or below the visit is over."""
    if is_class:
        allowed = max(allowed, CLASS_IDLE)
    left = ceil(allowed + WARNING_SECONDS - idle_for)
    return left if left <= WARNING_SECONDS else None
