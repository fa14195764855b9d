"""What is said of a ball is well formed, whoever it is about."""

import re
from random import Random

import pytest

from kiosk.content import load
from kiosk.game.board import deal
from kiosk.game.round import Round
from kiosk.paths import PACKAGED_CONTENT
from kiosk.visit.narration.commentary import Commentary
from kiosk.visit.narration.narrator import Narrator


@pytest.mark.parametrize("language", ["nl", "fr", "de", "en"])
def test_every_sentence_begins_with_a_capital(language):
    content, random, said = load(PACKAGED_CONTENT), Random(1), set()
    for variant in [*content.variants.values()] * 20:
        position = Round(variant, deal(variant, random.choice(variant.players), random))
        narrator = Narrator.upright(content.languages[language], content.seats, random.randint(1, 4))
        while not position.is_over:
            position = position.draw(random.choice(position.bag))
            commentary = Commentary(narrator, position)
            for seat in narrator.playing:
                said |= {commentary.news(seat), commentary.why(seat), *commentary.caveats(seat)}
    assert len(said) > 100
    assert [text for text in said if any(map(str.islower, re.findall(r"(?:^|[.!?]\s)(\w)", text)))] == []
