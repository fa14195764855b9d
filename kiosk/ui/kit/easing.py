"""Easing. All motion is a function of the clock, so there is nothing to cancel or leak."""


def progress(now: float, start: float, seconds: float) -> float:
    """From 0 at `start` to 1 after `seconds`."""
    return min(max((now - start) / seconds, 0), 1)


def eased(share: float) -> float:
    return share * share * (3 - 2 * share)


def eased_out(share: float) -> float:
    """Quick at first, as an answer to a touch should be."""
    return 1 - (1 - share) ** 2
