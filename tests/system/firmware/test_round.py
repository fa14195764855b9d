"""From the pins of the emulated board, through pyserial, to the events of a round."""

from kiosk.drawbox import Ball, Draw, New
from tests.support.polled_box import Bench
from tests.system.firmware.emulator import EmulatedBox


def test_a_round_with_lamps_and_the_cable_pulled_halfway(tmp_path):
    balls = (7, 2, 12, 1, 9, 6)
    with EmulatedBox(tmp_path / "port") as board, Bench(tmp_path, port=board.port) as bench:
        for count, ball in enumerate(balls, 1):
            if count == 4:
                board.unplug()
                bench.searching()
                board.plug()
                bench.until(lambda: board.lamps == (2, 7, 12))
            bench.connected()
            board.ball(ball)
            bench.until(lambda count=count: len(bench.events) == count)
            bench.box.show_lamps(event.number for event in bench.events)
            bench.until(lambda count=count: board.lamps == tuple(sorted(balls[:count])))

        board.press("new")
        board.press("draw")
        bench.until(lambda: len(bench.events) == 8)
        assert bench.events == [*(Ball(ball, by_tag=False) for ball in balls), New(), Draw()]
        assert not bench.box.uses_tags
