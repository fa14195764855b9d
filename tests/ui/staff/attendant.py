"""What an attendant does, by touch. The panel's own route is imported late, since it needs the window."""

PIN = "2580"


def staff_route():
    from kiosk.tour.routes import staff

    return staff


def unlock(robot, tab="health"):
    """Opens the panel in English, and returns the robot."""
    if not robot.exhibit.services.pin.is_set:
        robot.exhibit.services.pin.set(PIN)
    robot.hold_corner()
    staff_route().enter_pin(robot, PIN)
    robot.tap("language.en", f"tab.{tab}")
    return robot


def screen_id(robot):
    """The staff page that is up, or None when the panel is closed."""
    return robot.root.staff and robot.root.staff.screen_id


def says(robot, key, **values):
    """Whether the page has this staff text, on any of its text pages."""
    return robot.page.words(f"staff.{key}", **values) in robot.page.script


def begin_round(robot):
    robot.tap("wake", "play", "start", "bag")
    robot.settle()
    return robot.table.party
