"""This process's resident memory."""

from kiosk.machine.memory import status_mib


def resident_mib() -> float:
    return status_mib("VmRSS")


def peak_mib() -> float:
    """The most that was ever resident, however briefly."""
    return status_mib("VmHWM")
