"""Who paid whom, for the latest ball."""

from functools import partial
from itertools import groupby

from kiosk.game.settlement import Payment
from kiosk.geometry import Rect
from kiosk.ui.kit.flow import Flow, Slice
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import sheet
from kiosk.ui.kit.theme import BODY, NOTE, STRONG, Style, faded
from kiosk.ui.parts.chrome import back, frame
from kiosk.ui.parts.illustrations import ball_row
from kiosk.visit.context import ScreenContext
from kiosk.visit.narration.narrator import Narrator

Chip = tuple[str, str, Style]  # an emblem, the words beside it, and their style
BETWEEN = 34


def draw(page: Page, context: ScreenContext) -> None:
    words, narrator, position = page.words, context.narrator, context.table.seated.round
    settlement = position.settlements[-1]
    body = frame(page, context, [back(page, context)])
    flow = Flow(page, align=0 if settlement.payments else 0.5)
    if not (settlement.payments or page.large):
        flow.figure(150, partial(ball_row, page, position)).gap()
    flow.title(words("payments.title")).gap(6)
    for points in sorted(set(settlement.claims) - {0}, reverse=True):
        names = narrator.names(seat for seat, claim in enumerate(settlement.claims) if claim == points)
        flow.text(words("payments.claim", ball=settlement.ball, points=points, names=names))
    if any(settlement.claims):
        flow.note(words("payments.rule")).gap()
    if not settlement.payments:
        flow.text(words("outcome.nothing"), STRONG)
    for _, debts in groupby(settlement.payments, lambda payment: payment.payer):
        _payer(flow, narrator, list(debts))
    sheet(flow, body, 1700 if settlement.payments else 1100)


def _payer(flow: Flow, narrator: Narrator, debts: list[Payment]) -> None:
    page, payer = flow.page, debts[0].payer
    paid = [debt for debt in debts if debt.paid]
    shares = [page.words("payments.share", name=narrator.name(debt.payee), count=debt.paid) for debt in paid]
    unpaid = sum(debt.owed - debt.paid for debt in debts)
    lapse = page.words("payments.lapses", count=unpaid) if unpaid else ""
    sentence = f"{narrator.about(payer, 'payments.pays', shares=page.words.join(shares))} {lapse}".strip()
    if page.large or page.portrait:
        flow.text(sentence).gap()
        return
    page.say(sentence)
    chips: list[Chip] = [
        (narrator.emblem(debt.payee), f"{narrator.label(debt.payee)} +{debt.paid}", BODY) for debt in paid
    ]
    total = f"{narrator.label(payer)} −{sum(debt.paid for debt in paid)}"
    if lapse:
        chips.append(("", lapse, NOTE))
    flow.add(partial(_rows, flow, (narrator.emblem(payer), total, STRONG), chips))


def _rows(flow: Flow, payer: Chip, chips: list[Chip], width: float) -> list[Slice]:
    """The payer, an arrow, and the payees on as many lines as they need."""
    page, height = flow.page, 58
    indent = max(_width(page, payer, height), 420) + 70
    rows: list[list[Chip]] = [[]]
    for chip in chips:
        if rows[-1] and sum(_width(page, other, height) for other in (*rows[-1], chip)) > width - indent:
            rows.append([])
        rows[-1].append(chip)

    def draw_rows(rect: Rect) -> None:
        page.box(rect.cut_top(1)[0], faded(flow.surface.line, 0.35))
        for row, band in zip(rows, rect.inset(0, 5).grid(1, len(rows)), strict=True):
            head, rest = band.cut_left(indent)
            if row is rows[0]:
                arrow, head = head.cut_right(70)
                _chip(flow, payer, head)
                page.icon("arrow", arrow.aligned(40, 40, 0), flow.surface.accent)
            for chip in row:
                cell, rest = rest.cut_left(min(_width(page, chip, height), rest.w))
                _chip(flow, chip, cell)

    return [Slice(height * len(rows) + 10, draw_rows)]


def _width(page: Page, chip: Chip, height: float) -> float:
    emblem, text, style = chip
    return (height if emblem else 0) + page.text_width(text, style) + BETWEEN


def _chip(flow: Flow, chip: Chip, rect: Rect) -> None:
    emblem, text, style = chip
    if emblem:
        cell, rect = rect.cut_left(rect.h)
        flow.page.picture(emblem, cell.aligned(48, 48, 0))
    flow.page.label(text, rect, style, flow.surface.text, 0)
