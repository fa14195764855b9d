"""A season of simulated visits, counted by the kiosk and once more by the test."""

from collections import Counter
from datetime import datetime, timedelta
from random import Random
from statistics import median_low

from kiosk.cli.main import main
from kiosk.settings.hours import Hours, Span
from kiosk.visit.state import Screen
from tests.printing.reading import texts

OPENING = datetime(2026, 6, 2, 10)
DAYS, OPEN_MINUTES, POWER_CUT = 91, 30, 10
EDGES = (0, 15, 30, 60, 90, 120, 180, 300, 600, 1200)
LANGUAGES = {"nl": "Nederlands", "fr": "Français", "de": "Deutsch", "en": "English"}


def pass_time(hall, seconds):
    for _ in range(seconds // 5):
        hall.now += 5
        hall.date += timedelta(seconds=5)
        if hall.state.has_visitor:
            hall.visit.stir()
        hall.house.tick()


def be_a_class(hall, tally):
    hall.house.classroom.begin()
    while hall.house.classroom.coming:
        hall.house.classroom.proceed()
    hall.visit.leave_table()
    tally.update(["classes", "ball", "result", "finished"])


def go_bankrupt(hall, random, tally):
    hall.begin()
    hall.play.draw(hall.cruel_ball())
    hall.play.skip()
    hall.play.proceed()
    tally.update(["ball", "groups"])
    tally["finished"] += hall.round.is_over
    if hall.play.second_chance:
        tally["offered"] += 1
        if random.random() < 0.6:
            hall.play.take_second_chance()
            tally["taken"] += 1


def one_visit(hall, random, tally):
    """Returns how long it lasted."""
    began, language = hall.now, random.choice(list(LANGUAGES))
    hall.visit.wake()
    hall.visit.choose_language(language)
    tally.update(["visits", language, hall.date.isoweekday()])
    if random.random() < 0.4:
        step = random.randrange(3)
        hall.visit.go(Screen.HISTORY, step)
        pass_time(hall, 10)
        tally["chapter", step] += 1
    if random.random() < 0.2:
        hall.visit.look_into("tableaus/1")
        tally["zoomed"] += 1
    depth, people = random.randrange(-2, 5), random.choice((1, 1, 2, 5))
    if depth == -1:
        be_a_class(hall, tally)
    if depth == -2:
        go_bankrupt(hall, random, tally)
    if depth >= 1:
        hall.sit_down()
        hall.setup.choose_visitors(people)
    if depth >= 2:
        hall.play.start()
        hall.play.draw()
        tally.update(["ball", "groups", ("people", people)])
        tally["finished"] += depth >= 3 or hall.round.is_over
    if depth >= 3:
        hall.play.jump_to_result()
        tally["result"] += 1
    if depth >= 4:
        hall.play_again()
        hall.play.draw()
        tally["second"] += 1
        tally["finished"] += hall.round.is_over
    hall.visit.go(Screen.GALLERY)
    pass_time(hall, random.choice((5, 20, 45, 70, 100, 200)))
    hall.visit.end()
    return hall.now - began


def test_the_report_has_the_figures_that_the_test_counted(hall, tmp_path):
    hall.change(hours=Hours((None, *[Span(600, 600 + OPEN_MINUTES)] * 6)))
    random, tally, stays = Random(4), Counter(), []
    for day in (OPENING + timedelta(number) for number in range(1, DAYS + 1)):
        if day.weekday() == 0:
            continue
        lost = POWER_CUT * (day.day == 13)
        tally.update(minutes=OPEN_MINUTES, off=lost)
        hall.date = day + timedelta(minutes=lost, seconds=-5 * (not lost))
        hall.house.do_chores()
        pass_time(hall, 5)
        stays += [one_visit(hall, random, tally) for _ in range(random.randint(1, 3))]
        while hall.screen is not Screen.CLOSED:
            hall.date += timedelta(minutes=1)
            hall.house.do_chores()

    out = tmp_path / "season.pdf"
    assert main(["stats", "--state", str(hall.folder), "--report", str(out), "--language", "en"]) == 0
    first, game, history = texts(out.read_bytes())

    def share(name, whole="visits"):
        return f"{tally[name]} ({tally[name] / tally[whole]:.0%})"

    def clock(seconds):
        return f"{seconds // 60}:{seconds % 60:02}"

    at = max(at for at, edge in enumerate(EDGES) if edge <= median_low(stays))
    assert (
        f"{tally['visits']} visits {clock(EDGES[at])}–{clock(EDGES[at + 1])} median stay, in minutes "
        f"{tally['ball'] / tally['visits']:.0%} drew a ball {tally['finished']} rounds finished "
        f"{tally['classes']} classes {1 - tally['off'] / tally['minutes']:.0%} of opening hours in service"
    ) in first
    assert f"The mean of all visits is {clock(round(sum(stays) / len(stays)))}." in first
    assert f"0 Monday {tally[2]} Tuesday {tally[3]} Wednesday" in first
    assert f"{sum(60 <= stay < 90 for stay in stays)} 1:00–1:30" in first
    assert (
        f"Drew a first ball {share('ball')} Saw the result {share('result')} "
        f"Played a second round {share('second')}"
    ) in game
    assert f"2 people {share(('people', 2), 'groups')} 5 people {share(('people', 5), 'groups')}" in game
    assert all(f"{name} {share(code)}" in game for code, name in LANGUAGES.items())
    assert f"Were made the offer {tally['offered']} (100%) Took it {share('taken', 'offered')}" in game
    assert f"The printing press {tally['zoomed']} (100%)" in history
    pack = hall.visit.offer.pack
    for step, chapter in enumerate(pack.chapters[:3]):
        assert f"{pack.languages['en'](f'chapter.{chapter.id}.title')} {tally['chapter', step]} (" in history
    assert f"Not running {tally['off']} min" in history
