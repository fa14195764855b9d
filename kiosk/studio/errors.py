"""Tells an error in the curator's language. Its English, with any path, is kept apart for technicians."""

from typing import NamedTuple

from werkzeug.exceptions import HTTPException

from kiosk.machine.usb_files import StickError, UsbErrorKind
from kiosk.media.errors import MediaError
from kiosk.problems import CodedError, DocumentError, Problem
from kiosk.storage.atomic import is_in_use
from kiosk.studio.context import studio
from kiosk.studio.i18n import StudioError, say, worded

_MOST_PROBLEMS = 10


class Explanation(NamedTuple):
    message: str
    technical: str = ""
    status: int = 400


def explained(error: Exception) -> Explanation:
    technical = str(error).replace(str(studio().draft.folder), str(studio().draft.content))
    match error:
        case StudioError():
            return Explanation(say(error.key, **error.values))
        case HTTPException():
            key = {404: "error.gone", 413: "error.too_large"}.get(error.code or 0, "error.unexpected")
            return Explanation(say(key), status=error.code or 500)
        case OSError():
            return Explanation(say("error.in_use" if is_in_use(error) else "error.disk"), technical, 500)
        case CodedError() | MediaError():
            return Explanation(worded(error.sentence), technical)
        case DocumentError():
            return Explanation("\n".join(map(_in_its_file, error.problems[:_MOST_PROBLEMS])), technical)
        case StickError():
            is_gone = error.kind == UsbErrorKind.NO_STICK
            return Explanation(say("publish.stick_gone" if is_gone else "error.stick"), technical)
    return Explanation(say("error.other"), technical)


def _in_its_file(problem: Problem) -> str:
    """The file is one that was just sent, or one of the content that was edited by hand."""
    file, folder = problem.file, studio().draft.folder
    name = file.relative_to(folder).as_posix() if file.is_relative_to(folder) else file.name
    place = say("error.in_file", file=name, line=problem.line) if problem.line else name
    return f"{place}: {worded(problem.sentence)}"
