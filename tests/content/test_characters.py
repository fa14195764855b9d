"""Who is seated as a figure and who in a frame, and what they say and sound like."""

import shutil

import pytest

from kiosk.content import check, load
from kiosk.content.about import about_text
from kiosk.content.characters import LINES, POSES, figure, pose_pictures
from kiosk.content.readers.languages import packaged
from kiosk.content.readers.sounds import TABLE_SOUNDS
from tests.support.miniature import CONTENT, ROLES, edit, paint, write
from tests.support.paths import DATA

pytestmark = pytest.mark.exhaustive

LANGUAGES = ("nl", "fr", "de", "en")
RELEASED_ABBE = DATA / "released-abbe.webp"


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(CONTENT, tmp_path / "museum")


@pytest.fixture
def older(copy):
    """A copy from before there was a salon."""
    for name in ("people", "salon"):
        shutil.rmtree(copy / "pictures" / name)
    for pattern in (
        "languages/*/lines.yaml",
        "pictures/objects/*-*",
        "pictures/objects/hands.*",
        *(f"sounds/{name}.*" for name in TABLE_SOUNDS),
    ):
        for file in copy.glob(pattern):
            file.unlink()
    shutil.copyfile(RELEASED_ABBE, copy / "pictures/seats/abbe.webp")
    return copy


@pytest.fixture
def six_poses(copy):
    """A copy from before the characters applauded and rested."""
    for pose in ("applauding", "resting"):
        for file in copy.glob(f"pictures/people/*-{pose}.webp"):
            file.unlink()
    return copy


@pytest.fixture
def released(copy):
    """A copy from before the poses were redrawn and the neutral hand had a body."""
    shutil.copyfile(DATA / "released-abbe-ruin.webp", copy / "pictures/people/abbe-ruin.webp")
    (copy / "pictures/objects/neutral-hand.webp").rename(copy / "pictures/objects/hand.webp")
    return copy


def replace(folder, name):
    (folder / "pictures" / f"{name}.webp").unlink(missing_ok=True)
    return paint(folder / "pictures" / f"{name}.png")


def add_juggler(folder):
    edit(folder / "exhibit.yaml", "  - abbe\n", "  - abbe\n  - juggler\n")
    replace(folder, "seats/juggler")
    for code in LANGUAGES:
        write(folder / "languages" / code / "juggler.yaml", "format: 1\nseat:\n  juggler: Jo\n")


def seated(folder, role):
    content = load(folder)
    return [figure(content, role, pose) for pose in POSES]


def messages(folder):
    return [str(problem) for problem in check(folder)]


def test_every_packaged_role_has_every_pose():
    content = load(CONTENT)
    assert [figure(content, role, pose) for role in ROLES for pose in POSES] == pose_pictures(ROLES)


def test_an_unedited_released_copy_shows_todays_poses_as_ours(released):
    content, ours = load(released), load(CONTENT)
    assert messages(released) == []
    assert seated(released, "abbe") == pose_pictures(["abbe"])
    assert all(content.picture(name) == ours.picture(name) for name in pose_pictures(ROLES))
    assert about_text(content, content.languages["en"]) == about_text(ours, ours.languages["en"])


def test_a_pose_of_ones_own_wins_in_a_released_copy(released):
    own = replace(released, "people/abbe-paying")
    content = load(released)
    assert content.picture("people/abbe-paying") == own
    assert content.picture("people/abbe-ruin") == CONTENT / "pictures/people/abbe-ruin.webp"


def test_a_released_pose_is_not_taken_for_the_sitter_of_a_portrait_of_ones_own(released):
    replace(released, "seats/abbe")
    assert seated(released, "abbe") == [None] * len(POSES)


def test_a_released_pose_stays_beside_a_waiting_pose_of_ones_own(released):
    replace(released, "people/abbe-waiting")
    content = load(released)
    assert content.picture(figure(content, "abbe", "ruin")) == released / "pictures/people/abbe-ruin.webp"
    assert figure(content, "abbe", "resting") == "people/abbe-waiting"


def test_our_pose_under_another_name_is_the_museums_choice(copy):
    moved = shutil.copyfile(
        copy / "pictures/people/abbe-resting.webp", copy / "pictures/people/abbe-ruin.webp"
    )
    assert load(copy).picture("people/abbe-ruin") == moved


def test_an_older_copy_gets_the_whole_salon_without_a_warning(older):
    content, ours = load(older), load(CONTENT)
    assert messages(older) == []
    assert seated(older, "abbe") == pose_pictures(["abbe"])
    assert content.pictures.keys() == ours.pictures.keys()
    assert [content.sound(name) for name in TABLE_SOUNDS] == [
        CONTENT / f"sounds/{name}.wav" for name in TABLE_SOUNDS
    ]
    for code in LANGUAGES:
        assert content.languages[code]("line.abbe.ruin") == ours.languages[code]("line.abbe.ruin")


def test_a_sound_that_could_always_be_removed_stays_silent(older):
    (older / "sounds/win.wav").unlink()
    assert load(older).sound("win") is None


@pytest.mark.parametrize("kind", ["copy", "older", "six_poses"])
def test_a_portrait_of_ones_own_goes_in_a_frame(kind, request):
    folder = request.getfixturevalue(kind)
    replace(folder, "seats/abbe")
    assert seated(folder, "abbe") == [None] * len(POSES)
    assert seated(folder, "widow") == pose_pictures(["widow"])


def test_a_portrait_of_ones_own_is_never_mixed_with_our_poses(copy):
    for name in ("seats/abbe", "people/abbe-ruin"):
        replace(copy, name)
    assert seated(copy, "abbe") == ["people/abbe-ruin"] * len(POSES)
    replace(copy, "people/abbe-waiting")
    waiting, ruin = "people/abbe-waiting", "people/abbe-ruin"
    assert seated(copy, "abbe") == [*[waiting] * 4, ruin, waiting, waiting, ruin]


def test_a_pose_of_ones_own_replaces_ours(older):
    own = replace(older, "people/abbe-ruin")
    assert seated(older, "abbe") == [*pose_pictures(["abbe"])[:7], "people/abbe-ruin"]
    assert load(older).picture("people/abbe-ruin") == own


def test_a_waiting_pose_of_ones_own_stands_in_for_those_that_the_folder_lacks(copy):
    replace(copy, "people/abbe-waiting")
    (copy / "pictures/people/abbe-winning.webp").unlink()
    assert seated(copy, "abbe") == [*pose_pictures(["abbe"])[:5], *["people/abbe-waiting"] * 3]


def test_a_copy_with_six_poses_gets_the_other_two_without_a_warning(six_poses):
    content = load(six_poses)
    assert messages(six_poses) == []
    for role in ROLES:
        for pose in ("applauding", "resting"):
            shown = content.picture(figure(content, role, pose))
            assert shown == CONTENT / f"pictures/people/{role}-{pose}.webp"


@pytest.mark.parametrize("kind", ["copy", "six_poses"])
@pytest.mark.parametrize(
    ("own", "applauding", "resting"),
    [
        (["waiting"], "waiting", "waiting"),
        (["waiting", "ruin"], "waiting", "ruin"),
        (POSES[:6], "waiting", "ruin"),
        (["waiting", "ruin", "resting"], "waiting", "resting"),
        (["waiting", "applauding"], "applauding", "waiting"),
    ],
)
@pytest.mark.parametrize("portrait", [[], ["seats/abbe"]])
def test_a_character_of_ones_own_never_applauds_or_rests_as_ours(
    kind, own, applauding, resting, portrait, request
):
    folder = request.getfixturevalue(kind)
    for name in (*portrait, *(f"people/abbe-{pose}" for pose in own)):
        replace(folder, name)
    assert seated(folder, "abbe")[6:] == [f"people/abbe-{applauding}", f"people/abbe-{resting}"]


def test_a_new_role_sits_in_a_frame_until_it_has_a_pose(copy):
    add_juggler(copy)
    assert seated(copy, "juggler") == [None] * len(POSES)
    replace(copy, "people/juggler-waiting")
    assert seated(copy, "juggler") == ["people/juggler-waiting"] * len(POSES)
    assert messages(copy) == []


def test_a_misspelt_pose_is_pointed_out(older):
    replace(older, "people/abbe-wining")
    [message] = messages(older)
    assert "Nothing uses this file" in message
    assert "people/abbe-winning" in message


def test_files_are_read_once_for_a_content_folder(copy):
    portrait = copy / "pictures/seats/abbe.webp"
    content = load(copy)
    assert figure(content, "abbe", "ruin") == "people/abbe-ruin"
    paint(portrait)
    assert figure(content, "abbe", "hoping") == "people/abbe-hoping"
    assert figure(load(copy), "abbe", "hoping") is None


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_role_has_five_short_lines_and_a_name_that_no_tableau_has(code):
    texts = {key: text.forms["other"] for key, text in packaged(code).items()}
    assert max(len(texts[f"line.{role}.{pose}"]) for role in ROLES for pose in LINES) <= 38
    tableaus = {texts[f"tableau.{number}.name"].casefold() for number in range(1, 13)}
    assert not tableaus & {texts[f"seat.{role}"].casefold() for role in ROLES}


def test_a_new_role_may_have_some_lines(copy):
    add_juggler(copy)
    write(copy / "languages/en/more.yaml", "format: 1\nline:\n  juggler:\n    ruin: Dropped them all!\n")
    words = load(copy).languages["en"]
    assert messages(copy) == []
    assert (words("line.juggler.ruin"), words.has("line.juggler.hoping")) == ("Dropped them all!", False)


def test_the_lines_of_a_role_that_has_left_are_no_error(older):
    write(older / "languages/en/more.yaml", "format: 1\nline:\n  count:\n    ruin: Alas!\n")
    [message] = messages(older)
    assert "warning: This text is not shown: there is no seat 'count'" in message


def test_a_misspelt_occasion_is_pointed_out(copy):
    edit(copy / "languages/en/lines.yaml", "hoping:", "hopping:")
    [message] = messages(copy)
    assert "'line.marquise.hoping'" in message


def test_a_text_that_is_newer_than_the_copy_is_said_to_come_from_the_package(copy):
    for code in LANGUAGES:
        (copy / "languages" / code / "tableaus.yaml").unlink()
    assert [message.endswith("the packaged text is shown.") for message in messages(copy)] == [True] * 4
    assert load(copy).languages["en"]("tableau.11.name") == "The cat"
