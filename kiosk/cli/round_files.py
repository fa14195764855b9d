"""What `replay` and `odds` share: reading round files, and answering each in words or as a line of JSON."""

import argparse
import json
import sys
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from kiosk.cli.options import CONTENT_FOR_RULES, add_content
from kiosk.content.readers.variants import load_variants
from kiosk.errors import KioskError
from kiosk.game.board import Board
from kiosk.game.round import Round
from kiosk.game.variant import CAPITAL, DRAWS, MAX_PLAYERS, MIN_PLAYERS, TABLEAUS, Variant
from kiosk.problems import Problems, Sentence
from kiosk.yamlfile import Node, read


def add_round_files(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a round file, in YAML or JSON")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")
    add_content(parser, CONTENT_FOR_RULES)


def answer_each(
    args: argparse.Namespace,
    figures: Callable[[Round], object],
    lines: Callable[[Path, Round], Iterable[str]],
) -> int:
    """A file that is refused does not stop the others; the exit status is then 1."""
    variants = load_variants(args.content)
    status = 0
    for path in args.files:
        try:
            position = read_round(path, variants)
        except KioskError as error:
            print(error, file=sys.stderr)
            status = 1
        else:
            print(json.dumps(figures(position)) if args.json else "\n".join(lines(path, position)))
    return status


def read_round(path: Path, variants: Mapping[str, Variant]) -> Round:
    """The position after the file's balls; those after an early end are not settled. Raises DocumentError."""
    problems = Problems()
    root = read(path, problems)
    if not root:
        root.error("file_empty", remedy=Sentence("describe_round"))
    if not (root and root.has_format(1)):
        problems.raise_errors()
    root.mapping(known=("format", "variant", "players", "balls"))
    name = root["variant"].choice(variants)
    seats = [_seat(player) for player in _players(root["players"])]
    balls = _numbers(root["balls"])
    if len(balls) > DRAWS:
        root["balls"].error("too_many_balls", most=DRAWS, count=len(balls))
    problems.raise_errors()
    boards = tuple(Board(tuple(tableaus), frozenset(stakes)) for tableaus, stakes in seats)
    return Round(variants[name], boards).play(balls)


def _players(node: Node) -> list[Node]:
    if node.require() and not isinstance(node.value, list):
        node.error("players_not_list")
        return []
    players = node.sequence()
    if node and not MIN_PLAYERS <= len(players) <= MAX_PLAYERS:
        node.error("player_count_wrong", count=len(players), least=MIN_PLAYERS, most=MAX_PLAYERS)
    return players


def _seat(player: Node) -> tuple[list[int], list[int]]:
    player.mapping(known=("board", "stakes"))
    board, stakes = _numbers(player["board"]), _numbers(player["stakes"])
    lacking = [tableau for tableau in TABLEAUS if tableau not in board]
    written = player["board"].value
    if player["board"].require() and isinstance(written, list) and len(board) == len(written) and lacking:
        player["board"].error("board_incomplete", tableaus=lacking)
    if player["stakes"].value is None:
        player["stakes"].error("stakes_missing")
    if len(stakes) > CAPITAL:
        player["stakes"].error("too_many_stakes", count=len(stakes), most=CAPITAL)
    return board, stakes


def _numbers(node: Node) -> list[int]:
    """A list of different tableau numbers."""
    numbers: list[int] = []
    for item in node.sequence():
        number = item.whole(1, len(TABLEAUS), default=0) if item.require() else 0
        if number in numbers:
            item.error("number_repeated", number=number)
        elif number:
            numbers.append(number)
    return numbers
