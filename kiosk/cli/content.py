"""Copy, check or publish the content, exchange its texts with a translator, or fetch a picture."""

import argparse
import shlex
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from kiosk.authoring.publishing import publish_folder
from kiosk.authoring.target_folder import require_content
from kiosk.cli import check, content_edits
from kiosk.cli.options import CONTENT_TO_CHANGE, add_content, add_state
from kiosk.content.folder_swap import ContentSwap
from kiosk.errors import KioskError
from kiosk.storage.atomic import rename
from kiosk.storage.copying import copy_tree


def configure(parser: argparse.ArgumentParser) -> None:
    # `--content` may also come before the action, whose own default would then replace it.
    parser.add_argument("--content", dest="named_earlier", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--state", dest="state_earlier", type=Path, help=argparse.SUPPRESS)
    actions = parser.add_subparsers(dest="action", required=True)
    copying = actions.add_parser("copy", help="copy the content into a new or empty folder")
    copying.add_argument(
        "folder", type=Path, metavar="DIR", help="the folder for the copy; nothing is ever overwritten"
    )
    add_content(copying, "the content folder to copy (default: the packaged content)")
    checking = actions.add_parser("check", help="the same as 'cavagnole check'", description=check.__doc__)
    check.configure(checking)
    publishing = actions.add_parser("publish", help="check a folder, and replace the content by a copy of it")
    publishing.add_argument("folder", type=Path, metavar="DIR", help="the folder that has the new content")
    add_content(publishing, CONTENT_TO_CHANGE)
    add_state(publishing)
    publishing.set_defaults(edit=_publish)
    content_edits.add_actions(actions)


def run(args: argparse.Namespace) -> int:
    args.content = args.named_earlier or args.content
    args.state = args.state_earlier or getattr(args, "state", None)  # `copy` has none
    if args.action == "check":
        return check.run(args)
    if args.action != "copy":
        return int(args.edit(args))
    copy(require_content(args.content), args.folder)
    folder = f'"{args.folder}"' if sys.platform == "win32" else shlex.quote(str(args.folder))
    print(f"The content is in {args.folder}. Edit it, then check it and show it:")
    print(f"  cavagnole check --content {folder}\n  cavagnole --content {folder}")
    return 0


def _publish(args: argparse.Namespace) -> int:
    swap = ContentSwap(args.content, args.state)
    if publish_folder(args.folder, args.content, args.state):
        print(f"Published in {swap.target}. What was there before is in {swap.previous}.")
    else:
        print(f"Unchanged: {swap.target} has these files already.")
    return 0


def copy(source: Path, target: Path) -> None:
    """All or nothing, and editable even where the source is read-only."""
    if target.resolve().is_relative_to(source.resolve()):
        raise KioskError(f"{target}: This is inside the content itself. Choose a folder outside {source}.")
    if target.exists() and (not target.is_dir() or any(target.iterdir())):
        raise KioskError(
            f"{target}: Something is already there, and is left alone. Name a new or empty folder."
        )
    target.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".copy-", dir=target) as staging:
        copy_tree(source, Path(staging))
        for entry in list(Path(staging).iterdir()):
            rename(entry, target / entry.name)
