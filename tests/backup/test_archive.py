import json
import stat
import unicodedata
from zipfile import ZIP_BZIP2, ZipFile, ZipInfo

import pytest

from kiosk.machine.usb_files import StickError
from kiosk.settings.store import settings_in_force
from tests.backup.kiosks import entries, files, refused, restored, zipped_anew


def as_on_a_mac(contents):
    named = {f"hall/{unicodedata.normalize('NFD', name)}": data for name, data in contents.items()}
    return {"hall/": b"", "hall/.DS_Store": b"\0", "__MACOSX/hall/._backup.json": b"\0"} | named


def as_on_windows(contents):
    named = {f"hall\\{name}".replace("/", "\\").replace("é", "Θ"): data for name, data in contents.items()}
    return {"hall\\content\\": b"", "hall\\content\\pictures\\Thumbs.db": b"\0"} | named


@pytest.mark.parametrize("desktop", [as_on_a_mac, as_on_windows])
def test_one_that_was_unpacked_edited_and_zipped_again_restores(hall, backup, state, desktop):
    edited = entries(backup) | {"settings.yaml": b"\xef\xbb\xbfvolume: 70\r\n", "pin.json": b"{}"}
    restored(zipped_anew(backup, desktop(edited)), state, replacing=True)
    assert (files(state / "content"), settings_in_force(state).volume) == (files(hall / "content"), 70)
    assert not (state / "pin.json").exists()


def test_one_that_was_only_unpacked_restores(hall, backup, state, tmp_path):
    with ZipFile(backup) as zipped:
        zipped.extractall(tmp_path / "unpacked")
    assert restored(tmp_path / "unpacked", state, replacing=True).has_statistics
    assert files(state / "content") == files(hall / "content")


@pytest.mark.parametrize("name", ["../x", "content/../../x", "..\\x", "C:\\x", "content/C:x", "{here}/x"])
@pytest.mark.parametrize("is_listed", [False, True])
def test_a_path_that_leads_outside(backup, state, tmp_path, name, is_listed):
    contents, name = entries(backup), name.format(here=tmp_path)
    manifest = json.loads(contents["backup.json"])
    manifest["files"][name] = 0  # the checksum of an empty file
    extra = {"backup.json": json.dumps(manifest), "empty": b""} if is_listed else {name: b""}
    assert "leads outside" in refused(zipped_anew(backup, contents | extra), state)


def test_a_link(backup, state, tmp_path):
    link = ZipInfo("content/films")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    assert "a link" in refused(zipped_anew(backup, entries(backup) | {link: str(tmp_path)}), state)


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"backup.json": None}, "not a backup"),
        ({"backup.json": '{"format": 1}'}, "not a backup"),
        ({"backup.json": "[" * 10**5}, "damaged"),
        ({"backup.json": '{"kind": "cavagnole backup", "format": 2}'}, "Upgrade Cavagnole"),
        ({"statistics.sqlite": None}, "'statistics.sqlite' is missing"),
        ({"content/exhibit.yaml/x": "x"}, "damaged"),
        ({"settings.yaml": " " * 2_000_000}, "more than a backup can"),
    ],
)
def test_a_foreign_newer_or_incomplete_one(backup, state, change, why):
    assert why in refused(zipped_anew(backup, entries(backup) | change), state)


def test_one_that_is_cut_short_or_no_zip_file(backup, state):
    whole = backup.read_bytes()
    for data, why in (
        (whole[:-30], "damaged"),
        (whole[:99], "damaged"),
        (b"", "damaged"),
        (b"%PDF", "not a"),
    ):
        backup.write_bytes(data)
        assert why in refused(backup, state)


def test_a_compression_that_cannot_be_bounded(backup, state):
    with ZipFile(backup, "a") as zipped:
        zipped.writestr("content/more.txt", "more", ZIP_BZIP2)
    assert "unusual compression" in refused(backup, state)


def test_one_that_claims_to_unpack_to_far_more_than_its_size(backup, state):
    with ZipFile(backup, "a") as zipped:
        zipped.writestr("content/film.mp4", "")
        zipped.getinfo("content/film.mp4").file_size = 10**9
    assert "more than a backup can" in refused(backup, state)


@pytest.mark.exhaustive
def test_a_flipped_byte_is_refused_or_does_no_harm(hall, backup, tmp_path):
    whole, harmless = backup.read_bytes(), 0
    index = whole.index(b"PK\1\2")
    for at in [
        *range(0, index, index // 40),
        *range(index, index + 120),
        *range(len(whole) - 90, len(whole)),
    ]:
        backup.write_bytes(whole[:at] + bytes([whole[at] ^ 0x81]) + whole[at + 1 :])
        state = tmp_path / str(at)
        try:
            restored(backup, state)
        except StickError:
            assert not state.exists()
        else:
            harmless += 1
            assert (files(state / "content"), settings_in_force(state).volume) == (
                files(hall / "content"),
                10,
            )
    assert 0 < harmless < 150
