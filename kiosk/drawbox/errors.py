"""Draw box errors, each with its cause and remedy."""

import errno
import os
import sys
from dataclasses import dataclass
from enum import StrEnum

_ABSENT = (
    *(errno.ENOENT, errno.ENODEV, errno.ENXIO, errno.EIO),
    *(errno.ECONNREFUSED, errno.EHOSTUNREACH, errno.ENETUNREACH),
)
# For a COM port, pyserial keeps only the text. Windows denies access to one that another program has.
_COM_PORT_ERRORS = {"FileNotFoundError(": errno.ENOENT, "PermissionError(": errno.EBUSY}


class BoxErrorKind(StrEnum):
    NOT_FOUND = "not_found"
    PERMISSION = "permission"
    IN_USE = "in_use"
    UNUSABLE = "unusable"
    SILENT = "silent"
    TAGS = "tags"


@dataclass(frozen=True)
class BoxError:
    """`device` is the port, or the file for `TAGS`. `group` is set for `PERMISSION`, where it is known."""

    kind: BoxErrorKind
    device: str
    message: str
    group: str = ""

    def __str__(self) -> str:
        return self.message


def none_found(port: str) -> BoxError:
    message = "No Arduino or USB serial adapter was found. Check the cable, or name the port."
    return BoxError(BoxErrorKind.NOT_FOUND, port, message)


def silent(device: str) -> BoxError:
    message = f"The box on {device} has stopped sending its heartbeat. Unplug it and plug it in again."
    return BoxError(BoxErrorKind.SILENT, device, message)


def diagnose(device: str, error: BaseException) -> BoxError:
    """The `BoxError` for an exception from opening `device`."""
    # For URLs, pyserial keeps the error number only on the error that it wraps.
    number = getattr(error, "errno", None) or getattr(error.__context__, "errno", None)
    number = number or next((code for name, code in _COM_PORT_ERRORS.items() if name in str(error)), None)
    if number in (errno.EACCES, errno.EPERM):
        return _permission_error(device)
    if number in (errno.EBUSY, errno.EAGAIN):
        return BoxError(
            BoxErrorKind.IN_USE,
            device,
            f"The port {device} is in use. Close the program that has it: another kiosk, "
            "'cavagnole box monitor' or a serial monitor.",
        )
    if number in _ABSENT or isinstance(error.__context__, TimeoutError):
        message = f"There is no box at {device}. Check the cable and the port's name."
        return BoxError(BoxErrorKind.NOT_FOUND, device, message)
    return BoxError(
        BoxErrorKind.UNUSABLE,
        device,
        f"{device} cannot be used as a serial port: {str(error).rstrip('.')}. "
        "Check the port's name and the baud rate.",
    )


def _permission_error(device: str) -> BoxError:
    group, user = _group_and_user(device)
    if group in ("", "root"):  # joining the group root is no remedy
        remedy = "Give the port to a group that the kiosk's account is in, with a udev rule."
    else:
        remedy = f"It belongs to the group {group}: run 'sudo usermod -aG {group} {user}', then restart."
    return BoxError(BoxErrorKind.PERMISSION, device, f"Permission denied for {device}. {remedy}", group)


def _group_and_user(device: str) -> tuple[str, str]:
    if sys.platform == "win32":
        return "", ""
    import grp
    import pwd

    try:
        return grp.getgrgid(os.stat(device).st_gid).gr_name, pwd.getpwuid(os.geteuid()).pw_name  # noqa: PTH116
    except (KeyError, OSError):
        return "", ""
