from itertools import count
from types import SimpleNamespace

import pytest

from kiosk.doctor import state_checks
from kiosk.drawbox.virtual import enrol_virtual_tags
from kiosk.machine.pin import PinLock
from kiosk.storage.lock import lock_state_folder


@pytest.fixture(autouse=True)
def no_real_ports(monkeypatch):
    monkeypatch.setattr(state_checks, "candidate_ports", list)


def test_a_pin_is_needed(job_with):
    job = job_with()
    assert state_checks.pin(job).outcome == "failed"
    PinLock(job.state).set("2468")
    assert state_checks.pin(job).outcome == "passed"


def test_a_mistake_in_the_settings_is_named_and_nothing_is_written(job_with):
    assert state_checks.settings(job_with("volume: 30")).outcome == "passed"
    finding = state_checks.settings(job := job_with("volume: loud"))
    assert (finding.outcome, "settings.yaml, line 1" in finding.message) == ("failed", True)
    assert [path.name for path in job.state.iterdir()] == ["settings.yaml"]


def test_content_with_errors_fails_and_the_other_checks_go_on(job_with, folder):
    assert state_checks.content(job_with(content=folder)).outcome == "passed"
    (folder / "exhibit.yaml").write_text("\tbroken: [")
    finding = state_checks.content(job := job_with(content=folder))
    assert (finding.outcome, "exhibit.yaml" in finding.message) == ("failed", True)
    assert job.content.folder != folder


def test_a_kiosk_with_no_box_does_not_fail_even_if_its_ports_cannot_be_listed(job_with, monkeypatch):
    assert state_checks.box(job_with()).outcome == "not_used"
    monkeypatch.setattr(state_checks, "candidate_ports", lambda: 1 / 0)
    assert state_checks.box(job_with()).outcome == "not_used"


def test_a_box_that_answers_passes(job_with, virtual, monkeypatch):
    greeting = SimpleNamespace(monotonic=lambda: 0, sleep=lambda _: virtual.say("HELLO cavagnole buttons"))
    monkeypatch.setattr(state_checks, "time", greeting)
    finding = state_checks.box(job_with(f"port: {virtual.port}"))
    assert (finding.outcome, str(virtual.port) in finding.message) == ("passed", True)


def test_a_box_that_is_set_up_but_absent_fails(job_with, tmp_path, monkeypatch):
    def until_it_is_missed(box):
        while not box.fault:
            box.poll()
        return False

    monkeypatch.setattr(state_checks, "_listen_to", until_it_is_missed)
    finding = state_checks.box(job_with(f"port: {tmp_path}/nothing"))
    assert (finding.outcome, "Check the cable" in finding.message) == ("failed", True)


def test_a_silent_reader_never_passes_and_needs_all_its_tags(job_with, virtual, monkeypatch):
    monkeypatch.setattr(state_checks, "time", SimpleNamespace(monotonic=count().__next__, sleep=float))
    job = job_with(f"port: {virtual.port}", "reader: rdm6300")
    assert state_checks.box(job).message.startswith("These balls have no tag enrolled: 1, 2, 3")
    enrol_virtual_tags(job.state / "tags.yaml")
    assert state_checks.box(job).outcome == "not_checked"


def test_a_running_kiosk_keeps_its_port(job_with, virtual):
    job = job_with(f"port: {virtual.port}")
    with lock_state_folder(job.state):
        assert state_checks.box(job).code == "box_held"
