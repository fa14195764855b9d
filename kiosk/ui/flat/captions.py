"""What a seated station is told: a short caption, and the whole story for its leaflet and for speech."""

from kiosk.game.outlook import outlook
from kiosk.game.variant import CAPITAL
from kiosk.ui.flat.context import Outfit
from kiosk.visit.narration.commentary import Commentary
from kiosk.visit.narration.narrator import signed
from kiosk.visit.state import Phase, Tool
from kiosk.visit.table.timeline import Act, Beat


def caption(outfit: Outfit, beat: Beat | None) -> str:
    talk, show, seat, hint = outfit.talk, outfit.show, outfit.seat, outfit.presence.state.hint
    words, position = talk.words, show.position
    if hint:
        return words(hint.key, ball=hint.ball)
    if outfit.presence.waits:
        return words("flat.waits")
    if outfit.is_arranging:
        return _advice(outfit)
    if show.winners and outfit.party:
        return talk.victory(outfit.party)
    if not position.balls:
        return words(outfit.prompt or "table.ready")
    if show.phase is Phase.DRAWING:
        return words("table.drawing")
    commentary = Commentary(talk, position)
    if beat:
        is_mine = beat.act is Act.PAY and seat in (beat.seat, beat.payee)
        return commentary.of(beat) if is_mine else commentary.picture
    if not position.jetons[seat]:
        return f"{talk.fate(position, seat)} {words('salon.comfort')}"
    return f"{commentary.news(seat)} {talk.hope(position, seat)}".strip()


def _advice(outfit: Outfit) -> str:
    state, words = outfit.presence.state, outfit.talk.words
    if outfit.play.is_called:
        return words("flat.called")
    if state.tool is Tool.STAKE:
        spare = CAPITAL - len(outfit.show.position.dealt[outfit.seat].stakes)
        return words("setup.in_hand", count=spare) if spare else words("flat.stakes")
    return words("setup.help.held" if state.held else "flat.arrange")


def figure(outfit: Outfit) -> str:
    """The caption at its very shortest, for large text."""
    show = outfit.show
    if show.phase is not Phase.SETTLED or not show.lit or not outfit.presence.plays:
        return ""
    return signed(
        show.position.scores[outfit.seat] if show.winners else show.position.settlements[-1].gain(outfit.seat)
    )


def story(outfit: Outfit) -> list[str]:
    """Paragraphs. They wait for the jetons to arrive."""
    talk, show, seat, party = outfit.talk, outfit.show, outfit.seat, outfit.party
    words, position = talk.words, show.position
    lines = (
        [caption(outfit, None)] if show.phase is not Phase.PAYING else [Commentary(talk, position).picture]
    )
    if show.phase is not Phase.SETTLED or party is None or outfit.presence.waits:
        return lines
    if show.winners:
        return [*lines, talk.fate(position, seat), *_scores(outfit)]
    if position.balls:
        commentary = Commentary(talk, position)
        lines = [commentary.picture, *lines, commentary.why(seat), commentary.lifted(seat)]
        lines += [commentary.most, commentary.out] if position.settlements[-1].before[seat] else []
    else:
        lines += [
            words("flat.emblem", name=words(f"emblem.{outfit.guest.station + 1}")),
            words("salon.legend"),
        ]
    if purse := position.jetons[seat]:
        lines += [talk.about(seat, "table.purse", count=purse), words(outfit.prompt) if outfit.prompt else ""]
    else:
        lines.append(talk.solace(position, seat))
    return list(filter(None, lines))


def prospects(outfit: Outfit) -> list[str]:
    """The outlook in words, since the figures on a small board cannot grow, nor be heard."""
    show, seat, words = outfit.show, outfit.seat, outfit.talk.words
    purse = show.position.jetons[seat]
    if not (purse and outfit.presence.plays and show.phase is Phase.SETTLED):
        return []
    return [
        words(
            "flat.prospect",
            number=ball,
            change=signed(after[seat] - purse) if after[seat] else words("table.ruined"),
        )
        for ball, after in outlook(show.position).items()
    ]


def _scores(outfit: Outfit) -> list[str]:
    assert outfit.party is not None
    talk, evening = outfit.talk, outfit.party.evening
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
