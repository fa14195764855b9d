from itertools import product

import pytest

from kiosk.game.settlement import Payment, opponents, settle
from kiosk.game.variant import Settles


def test_the_example_in_the_rules():
    settlement = settle(7, [4, 2, 0, 4], [8, 8, 8, 8], Settles.TABLE)
    assert (settlement.after, settlement.ruined, settlement.gain(1)) == ((13, 6, 0, 13), (2,), -2)
    assert settlement.payments == (
        Payment(payer=2, payee=3, owed=4, paid=3),
        Payment(payer=2, payee=0, owed=4, paid=3),
        Payment(payer=2, payee=1, owed=2, paid=2),
        Payment(payer=1, payee=3, owed=2, paid=2),
        Payment(payer=1, payee=0, owed=2, paid=2),
    )


def test_equal_claims_cancel():
    assert settle(1, [4, 4, 4], [8, 8, 8], Settles.TABLE).payments == ()


def test_a_player_collects_before_paying():
    assert settle(1, [2, 4, 0], [1, 8, 15], Settles.TABLE).after == (1, 14, 9)


def test_a_bankrupt_player_claims_nothing():
    assert settle(1, [4, 0, 0], [0, 12, 12], Settles.TABLE).after == (0, 12, 12)


def test_the_ring_of_neighbours_closes():
    assert opponents(0, [8, 8, 8, 8, 8], Settles.NEIGHBOURS) == [1, 4]
    assert opponents(0, [8, 0, 8, 8, 8], Settles.NEIGHBOURS) == [2, 4]


def test_two_last_neighbours_settle_once():
    assert settle(1, [3, 0, 0], [12, 0, 12], Settles.NEIGHBOURS).after == (15, 0, 9)


@pytest.mark.parametrize("settles", Settles)
def test_every_small_table_pays_what_it_can(settles):
    for claims, jetons in product(product((0, 1, 2, 4), repeat=4), product((0, 1, 8), repeat=4)):
        settlement = settle(1, claims, jetons, settles)
        assert sum(settlement.after) == sum(jetons)
        assert min(settlement.after) >= 0
        for payment in settlement.payments:
            assert payment.owed == claims[payment.payee] - claims[payment.payer]
            assert payment.paid == payment.owed or settlement.after[payment.payer] == 0
