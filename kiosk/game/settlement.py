"""Who pays whom after one ball."""

from collections.abc import Sequence
from dataclasses import dataclass

from kiosk.game.variant import Settles


@dataclass(frozen=True)
class Payment:
    """One debt. What is owed but not paid lapses."""

    payer: int
    payee: int
    owed: int
    paid: int


@dataclass(frozen=True)
class Settlement:
    """All that one ball did. The animation, the caption, the speech and `replay` read this one value."""

    ball: int
    claims: tuple[int, ...]
    payments: tuple[Payment, ...]
    before: tuple[int, ...]
    after: tuple[int, ...]

    @property
    def ruined(self) -> tuple[int, ...]:
        """The seats that this ball made bankrupt."""
        return tuple(seat for seat, jetons in enumerate(self.after) if self.before[seat] and not jetons)

    def gain(self, seat: int) -> int:
        return self.after[seat] - self.before[seat]


def opponents(seat: int, jetons: Sequence[int], settles: Settles) -> list[int]:
    """The players still in with whom `seat` settles, clockwise from the next seat."""
    clockwise = [other for other in (*range(seat + 1, len(jetons)), *range(seat)) if jetons[other]]
    if settles is Settles.NEIGHBOURS and len(clockwise) > 2:
        return [clockwise[0], clockwise[-1]]
    return clockwise


def settle(ball: int, claims: Sequence[int], jetons: Sequence[int], settles: Settles) -> Settlement:
    """Settle `claims` between the players who have `jetons`."""
    claims = [claim if purse else 0 for claim, purse in zip(claims, jetons, strict=True)]
    purses = list(jetons)
    payments = []
    # In rising order of claim, so that each player has collected everything before paying.
    for payer in sorted((seat for seat, purse in enumerate(jetons) if purse), key=claims.__getitem__):
        creditors = [seat for seat in opponents(payer, jetons, settles) if claims[seat] > claims[payer]]
        debts = [claims[seat] - claims[payer] for seat in creditors]
        for payee, owed, paid in zip(creditors, debts, _deal_out(purses[payer], debts), strict=True):
            purses[payer] -= paid
            purses[payee] += paid
            payments.append(Payment(payer, payee, owed, paid))
    return Settlement(ball, tuple(claims), tuple(payments), tuple(jetons), tuple(purses))


def _deal_out(purse: int, debts: list[int]) -> list[int]:
    """Hand over one jeton at a time, round the creditors, until the debts or the jetons are gone."""
    if purse >= sum(debts):
        return debts
    paid = [0] * len(debts)
    while purse:
        for creditor, owed in enumerate(debts):
            if purse and paid[creditor] < owed:
                paid[creditor] += 1
                purse -= 1
    return paid
