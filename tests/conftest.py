"""No property test fails because the machine is busy. Left alone, Hypothesis times its examples."""

from hypothesis import HealthCheck, settings

pytest_plugins = [
    "tests.support.content_fixtures",
    "tests.support.drawbox_fixtures",
    "tests.support.exhibit_fixtures",
    "tests.support.robot_fixtures",
    "tests.support.sound_card",
]

settings.register_profile("untimed", deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("untimed")
