"""The packaged variants, and tables to play them at."""

import json
from pathlib import Path

from hypothesis import strategies as st

from kiosk.content.readers.variants import load_variants
from kiosk.game.board import Board
from kiosk.game.round import Round
from kiosk.game.variant import TABLEAUS, Settles, Stakes, Variant
from kiosk.paths import PACKAGED_CONTENT

VARIANTS = load_variants(PACKAGED_CONTENT)
ORIGINAL, ARCHIVIST, CARDS = (VARIANTS[name] for name in ("original", "archivist", "cards"))
WORKED = [
    json.loads(line) for line in Path(__file__).with_name("worked-rounds.jsonl").read_text().splitlines()
]


def table(variant, *stakes):
    """A round on boards that lie in order, with these stakes for each seat."""
    return Round(variant, tuple(Board(TABLEAUS, frozenset(staked)) for staked in stakes))


orders = st.permutations(TABLEAUS).map(tuple)
boards = st.builds(Board, orders, st.frozensets(st.sampled_from(TABLEAUS), max_size=8))
variants = st.sampled_from(list(VARIANTS.values())) | st.builds(
    Variant,
    st.just("any"),
    st.tuples(*[st.integers(1, 20)] * 12),
    st.just((4,)),
    st.sampled_from(Settles),
    st.sampled_from(Stakes),
)
finished_rounds = st.builds(
    lambda variant, dealt, balls: Round(variant, tuple(dealt)).play(balls),
    variants,
    st.lists(boards, min_size=2, max_size=12),
    orders,
)
