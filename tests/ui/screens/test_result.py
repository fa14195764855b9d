"""The ending: who is crowned, what a loss names, and the album."""

from dataclasses import replace

from kiosk.game.evening import Evening
from kiosk.game.outlook import decisive
from kiosk.visit.narration.poses import Pose


def play_until(robot, is_wanted, before=lambda: None):
    while True:
        robot.exhibit.play.deal()
        before()
        robot.exhibit.play.start()
        robot.exhibit.play.jump_to_result()
        if is_wanted(robot.table.seated.round):
            robot.wait(4)
            return robot.table.seated.round


def poses(robot):
    from kiosk.ui.parts.round_view import RoundView

    view = RoundView.of(robot.table, robot.exhibit.narrator)
    return {view.pose(seat, robot.now)[0] for seat in view.position.seats[1:]}


def test_the_whole_room_applauds_a_visitors_win_and_nobody_a_loss(robot):
    play_until(robot, lambda finished: finished.winners == (0,))
    assert poses(robot) == {Pose.APPLAUDING}
    play_until(robot, lambda finished: 0 not in finished.winners)
    assert not poses(robot) & {Pose.APPLAUDING, Pose.RUIN}


def test_a_loss_names_the_ball_and_the_rival(robot):
    def name_of(ball):
        return robot.page.words(f"tableau.{ball}.name").removeprefix("The ")

    def is_lost(each):
        return each.jetons[0] and len(each.winners) == 1 and each.winners != (0,)

    finished = play_until(robot, lambda each: is_lost(each) and decisive(each).ball == each.balls[-1])
    assert f"{name_of(finished.balls[-1])}, decided it." in robot.text
    finished = play_until(robot, lambda each: is_lost(each) and decisive(each).ball != each.balls[-1])
    winner = robot.exhibit.narrator.name(finished.winners[0])
    assert f"{name_of(decisive(finished).ball)}, {winner} led to the end." in robot.text
    finished = play_until(robot, lambda each: each.out_after(0) == 2)
    step = finished.settlements[1]
    rivals = [
        robot.exhibit.narrator.name(each.payee) for each in step.payments if each.payer == 0 and each.paid
    ]
    assert any(f"{name_of(step.ball)}, when you had to pay {rival}." in robot.text for rival in rivals)


def test_the_evenings_winner_is_crowned_though_the_visitor_won_its_last_round(robot):
    def after_a_lost_round():
        evening = Evening(2, ((-8, 40, -8, -8, -8, -8),))
        robot.exhibit.visit.table.update(party=replace(robot.table.seated, evening=evening))

    heard = []
    robot.root.sounds.play = lambda name, path, volume: heard.append(name)
    play_until(
        robot, lambda finished: finished.winners == (0,) and finished.jetons[0] < 24, after_a_lost_round
    )
    assert (robot.table.crowned, heard) == ((1,), ["wake"])
    assert "The baroness wins the evening!" in robot.text
    assert Pose.APPLAUDING not in poses(robot)


def test_the_album_fills_over_the_rounds_of_one_visit_only(robot):
    def in_album():
        return {int(each.key[6:]) for each in robot.page.controls if each.key.startswith("album.")}

    first = play_until(robot, lambda _: True)
    assert in_album() == set(first.balls)
    assert f"{12 - len(first.balls)} pictures still to find" in robot.text
    second = play_until(robot, lambda _: True)
    assert in_album() == {*first.balls, *second.balls}
    robot.exhibit.visit.end()
    third = play_until(robot, lambda _: True)
    assert in_album() == set(third.balls)


def test_the_ending_leads_to_the_chapter_that_fits(robot):
    content = robot.page.content
    for ending, is_wanted in (
        ("win", lambda each: 0 in each.winners),
        ("ruin", lambda each: not each.jetons[0]),
    ):
        play_until(robot, is_wanted)
        robot.tap("story")
        assert (robot.screen, content.chapters[robot.state.step].id) == ("history", content.endings[ending])


def test_twelve_seats_in_portrait_have_the_deciding_picture_between_them(start):
    robot = start((540, 960), language="en", players=12)
    play_until(robot, lambda finished: 0 not in finished.winners)
    largest = max((each.rect for each in robot.page.featured), key=lambda rect: rect.w)
    assert largest.w > 250 and abs(largest.centre[0] - 540) < 5
