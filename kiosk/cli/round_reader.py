"""Reads a round file: the boards of two to twelve players, and the balls drawn so far."""

from collections.abc import Mapping
from pathlib import Path

from kiosk.game.board import Board
from kiosk.game.round import Round
from kiosk.game.variant import CAPITAL, DRAWS, MAX_PLAYERS, MIN_PLAYERS, TABLEAUS, Variant
from kiosk.yamlfile import Node, Problems, read


def read_round(path: Path, variants: Mapping[str, Variant]) -> Round:
    """The position after the file's balls; those after an early end are not settled. Raises DocumentError."""
    problems = Problems()
    root = read(path, problems)
    if not root:
        root.error("The file is empty. A round needs 'variant', 'players' and 'balls'.")
    if not (root and root.has_format(1)):
        problems.raise_errors()
    root.mapping(known=("format", "variant", "players", "balls"))
    name = root["variant"].choice(variants)
    seats = [_seat(player) for player in _players(root["players"])]
    balls = _numbers(root["balls"])
    if len(balls) > DRAWS:
        root["balls"].error(f"A round has at most {DRAWS} balls, not {len(balls)}. Remove the extra ones.")
    problems.raise_errors()
    boards = tuple(Board(tuple(tableaus), frozenset(stakes)) for tableaus, stakes in seats)
    return Round(variants[name], boards).play(balls)


def _players(node: Node) -> list[Node]:
    if node.require() and not isinstance(node.value, list):
        node.error("'players' must be a list. Write each as '- {board: [1, 2, …], stakes: [2, 5]}'.")
        return []
    players = node.sequence()
    if node and not MIN_PLAYERS <= len(players) <= MAX_PLAYERS:
        node.error(f"There are {len(players)} players. List {MIN_PLAYERS} to {MAX_PLAYERS}.")
    return players


def _seat(player: Node) -> tuple[list[int], list[int]]:
    player.mapping(known=("board", "stakes"))
    board, stakes = _numbers(player["board"]), _numbers(player["stakes"])
    lacking = ", ".join(str(tableau) for tableau in TABLEAUS if tableau not in board)
    written = player["board"].value
    if player["board"].require() and isinstance(written, list) and len(board) == len(written) and lacking:
        player["board"].error(f"This board lacks {lacking}. List each of the tableaus 1 to 12 once.")
    if player["stakes"].value is None:
        player["stakes"].error(
            "This player has no 'stakes'. List the staked tableaus, or write 'stakes: []'."
        )
    if len(stakes) > CAPITAL:
        player["stakes"].error(f"There are {len(stakes)} stakes. A player can lay at most {CAPITAL}.")
    return board, stakes


def _numbers(node: Node) -> list[int]:
    """A list of different tableau numbers."""
    numbers: list[int] = []
    for item in node.sequence():
        number = item.whole(1, len(TABLEAUS), default=0) if item.require() else 0
        if number in numbers:
            item.error(f"{number} is in {node.label} twice. Each number can be there once.")
        elif number:
            numbers.append(number)
    return numbers
