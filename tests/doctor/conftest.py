import pytest

from kiosk.doctor.job import Job
from kiosk.paths import PACKAGED_CONTENT


@pytest.fixture
def job_with(tmp_path):
    """A job whose state folder has these lines of settings."""

    def job_with(*lines, content=PACKAGED_CONTENT):
        (tmp_path / "state").mkdir(exist_ok=True)
        if lines:
            (tmp_path / "state/settings.yaml").write_text("\n".join(lines))
        return Job(content, tmp_path / "state")

    return job_with
