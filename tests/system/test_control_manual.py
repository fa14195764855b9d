"""The examples in docs/technicians/control.md work."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from prometheus_client.parser import text_string_to_metric_families

from kiosk.faults import Fault, Faults
from kiosk.settings.store import SettingsStore
from tests.support.control_system import MANUAL, ControlSystem, examples


@pytest.fixture
def house(driver):
    with ControlSystem(driver.exhibit) as house:
        yield house


def scrape(house):
    answer = house.send("GET", "/metrics", authorization="")
    assert (answer.status, answer.content_type) == (200, "text/plain; version=0.0.4; charset=utf-8")
    return answer.body.decode()


def test_the_metrics_follow_the_kiosk_and_are_all_listed(house, driver):
    driver.begin()
    driver.wait(200)
    house.command("sleep")
    driver.services.faults.report(Fault.AUDIO, 'a "card"\nis gone')
    samples = [each for family in text_string_to_metric_families(scrape(house)) for each in family.samples]
    values = {(each.name.removeprefix("cavagnole_"), *each.labels.values()): each.value for each in samples}
    expected = {("fault", "audio"): 1, ("fault", "box"): 0, ("opening", "asleep"): 1, ("opening", "open"): 0}
    expected |= {("screen", "closed"): 1, ("visits_today",): 1, ("volume_ratio",): 0.6}
    assert {key: values[key] for key in expected} == expected
    assert {each.name for each in samples} == set(re.findall(r"`(cavagnole_\w+)`", MANUAL))


@pytest.mark.exhaustive
@pytest.mark.process
def test_promtool_accepts_the_metrics_and_the_alerts_fire(house, driver, tmp_path):
    program = shutil.which("promtool", path=f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    assert program, "promtool is missing. `./run test --all` fetches it on Debian."

    def promtool(*words, text=None):
        done = subprocess.run([program, *words], input=text, cwd=tmp_path, text=True, capture_output=True)
        assert done.returncode == 0, done.stdout + done.stderr

    driver.services.faults.report(Fault.AUDIO)
    metrics = scrape(house)
    promtool("check", "metrics", text=metrics)
    for name, text in zip(("prometheus.yml", "cavagnole-alerts.yml"), examples("yaml"), strict=False):
        (tmp_path / name).write_text(text)
    promtool("check", "config", "prometheus.yml")

    faults = re.findall(r"^(cavagnole_fault\{.*)\} (\d)", metrics, re.MULTILINE)
    series = [{"series": name + ',instance="salon"}', "values": f"{value}+0x20"} for name, value in faults]
    series.append({"series": 'up{job="cavagnole"}', "values": "1 1 0+0x20"})
    fault = {
        "exp_labels": {"instance": "salon", "kind": "audio"},
        "exp_annotations": {"summary": "salon has the fault audio"},
    }
    expected = [
        {"eval_time": "4m", "alertname": "CavagnoleDown", "exp_alerts": []},
        {
            "eval_time": "8m",
            "alertname": "CavagnoleDown",
            "exp_alerts": [{"exp_labels": {"job": "cavagnole"}}],
        },
        {"eval_time": "8m", "alertname": "CavagnoleFault", "exp_alerts": []},
        {"eval_time": "11m", "alertname": "CavagnoleFault", "exp_alerts": [fault]},
    ]
    case = {"interval": "1m", "input_series": series, "alert_rule_test": expected}
    (tmp_path / "test.yml").write_text(json.dumps({"rule_files": ["cavagnole-alerts.yml"], "tests": [case]}))
    promtool("test", "rules", "test.yml")


@pytest.mark.exhaustive
def test_the_nodel_script_switches_the_kiosk_and_reports_its_faults(house, driver):
    def get_url(url, method="GET", post=None, headers=()):
        answer = house.request(method, url.removeprefix("kiosk"), post, authorization="", headers=headers)
        assert answer.status == 200
        return answer.body

    said = []
    node = {
        "Parameter": dict,
        "LocalEvent": lambda _: SimpleNamespace(emit=said.append),
        "local_action": lambda _: lambda action: action,
        "Timer": lambda call, _: call,
        "get_url": get_url,
        "json_decode": json.loads,
    }
    exec(examples("python")[0], node)
    node.update(param_Address="kiosk", param_Token=house.token)
    for power, screen in (("Off", "closed"), ("On", "attract")):
        node["Power"](power)
        assert driver.screen == screen
    node["poller"]()
    driver.services.faults.report(Fault.AUDIO)
    node["poller"]()
    node["param_Address"] = "kiosk/wrong"
    node["poller"]()
    assert ([each["level"] for each in said], said[1]["message"]) == ([0, 1, 2], "audio")


def test_the_hubs_settings_are_accepted(tmp_path):
    (tmp_path / "settings.yaml").write_text(examples("yaml")[2])
    faults = Faults()
    assert (len(SettingsStore(tmp_path, faults).current.helper_clients), faults.current) == (2, {})
