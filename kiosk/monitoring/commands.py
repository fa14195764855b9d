"""What another system can ask of the kiosk. The Hub and the status port share these commands."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from kiosk.stats.figures import Figures

if TYPE_CHECKING:
    from PIL.Image import Image


class Command(StrEnum):
    SLEEP = "sleep"
    WAKE = "wake"
    RELOAD = "reload"
    RESTART = "restart"
    VOLUME = "volume"


class CommandRequest(NamedTuple):
    command: Command
    volume: int | None = None
    from_hub: bool = False


@dataclass(frozen=True)
class RemoteAccess:
    """What the status port may do to the kiosk. All are called from the server's threads.

    `obey` and `screenshot` wait for the interface loop, and raise `TimeoutError` if it does not answer.
    Only a restart is not waited for.
    """

    accepts_token: Callable[[str], bool]
    obey: Callable[[CommandRequest], None]
    screenshot: Callable[[], "Image | None"]  # None while the screen shows anything of the staff's
    today: Callable[[], Figures]
