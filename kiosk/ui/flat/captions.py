"""What a seated station is told: a short caption, and the whole story for its leaflet and for speech."""

from kiosk.game.outlook import outlook
from kiosk.game.variant import CAPITAL
from kiosk.ui.flat.context import StationContext
from kiosk.visit.narration.commentary import Commentary
from kiosk.visit.narration.narrator import signed
from kiosk.visit.state import Phase, Tool
from kiosk.visit.table.timeline import Act, Beat


def caption(context: StationContext, beat: Beat | None) -> str:
    talk, show, seat, hint = context.talk, context.show, context.seat, context.presence.state.hint
    words, position = talk.words, show.position
    if hint:
        return words(hint.key, ball=hint.ball)
    if context.presence.waits:
        return words("flat.waits")
    if context.is_arranging:
        return _advice(context)
    if show.winners and context.party:
        return talk.victory(context.party)
    if not position.balls:
        return words(context.prompt or "table.ready")
    if show.phase is Phase.DRAWING:
        return words("table.drawing")
    commentary = Commentary(talk, position)
    if beat:
        is_mine = beat.act is Act.PAY and seat in (beat.seat, beat.payee)
        return commentary.of(beat) if is_mine else commentary.picture
    if not position.jetons[seat]:
        return f"{talk.fate(position, seat)} {words('salon.comfort')}"
    return f"{commentary.news(seat)} {talk.hope(position, seat)}".strip()


def _advice(context: StationContext) -> str:
    state, words = context.presence.state, context.talk.words
    if context.play.is_called:
        return words("flat.called")
    if state.tool is Tool.STAKE:
        spare = CAPITAL - len(context.show.position.dealt[context.seat].stakes)
        return words("setup.in_hand", count=spare) if spare else words("flat.stakes")
    return words("setup.help.held" if state.held else "flat.arrange")


def figure(context: StationContext) -> str:
    """The caption at its very shortest, for large text."""
    show = context.show
    if show.phase is not Phase.SETTLED or not show.lit or not context.presence.plays:
        return ""
    return signed(
        show.position.scores[context.seat]
        if show.winners
        else show.position.settlements[-1].gain(context.seat)
    )


def story(context: StationContext) -> list[str]:
    """Paragraphs. They wait for the jetons to arrive."""
    talk, show, seat, party = context.talk, context.show, context.seat, context.party
    words, position = talk.words, show.position
    lines = (
        [caption(context, None)] if show.phase is not Phase.PAYING else [Commentary(talk, position).picture]
    )
    if show.phase is not Phase.SETTLED or party is None or context.presence.waits:
        return lines
    if show.winners:
        return [*lines, talk.fate(position, seat), *_scores(context)]
    if position.balls:
        commentary = Commentary(talk, position)
        lines = [commentary.picture, *lines, commentary.why(seat), commentary.lifted(seat)]
        lines += [commentary.most, commentary.out] if position.settlements[-1].before[seat] else []
    else:
        lines += [
            words("flat.emblem", name=words(f"emblem.{context.guest.station + 1}")),
            words("salon.legend"),
        ]
    if purse := position.jetons[seat]:
        lines += [
            talk.about(seat, "table.purse", count=purse),
            words(context.prompt) if context.prompt else "",
        ]
    else:
        lines.append(talk.solace(position, seat))
    return list(filter(None, lines))


def prospects(context: StationContext) -> list[str]:
    """The outlook in words, since the figures on a small board cannot grow, nor be heard."""
    show, seat, words = context.show, context.seat, context.talk.words
    purse = show.position.jetons[seat]
    if not (purse and context.presence.plays and show.phase is Phase.SETTLED):
        return []
    return [
        words(
            "flat.prospect",
            number=ball,
            change=signed(after[seat] - purse) if after[seat] else words("table.ruined"),
        )
        for ball, after in outlook(show.position).items()
    ]


def _scores(context: StationContext) -> list[str]:
    assert context.party is not None
    talk, evening = context.talk, context.party.evening
    words, totals = talk.words, evening.totals
    return [
        words("evening.title", number=len(evening.sheet), total=evening.length),
        *(
            words(
                "evening.line",
                name=talk.label(seat),
                scores=", ".join(signed(row[seat]) for row in evening.sheet),
                total=signed(totals[seat]),
            )
            for seat in sorted(range(len(totals)), key=lambda seat: -totals[seat])
        ),
    ]
