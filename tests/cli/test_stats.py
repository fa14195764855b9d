import csv
import io
import os
import re
import shutil
import tracemalloc
from contextlib import closing
from datetime import date

import pytest

from kiosk.cli.main import main
from kiosk.problems import DocumentError
from kiosk.settings.store import SettingsStore
from kiosk.stats.merge import merge_exports
from kiosk.stats.recorder import Statistics
from tests.printing.reading import texts
from tests.support.paths import DATA

RELEASED = DATA / "statistics-0d04230/statistics.csv"
MAY = [date(2027, 5, day) for day in (1, 2, 25)]


@pytest.fixture
def stats(capsys, tmp_path):
    """Gives what was printed, with single spaces; or with `status=1` the complaint."""

    def stats(*arguments, status=0, state="hall"):
        assert main(["stats", "--state", str(tmp_path / state), *map(str, arguments)]) == status
        return re.sub(" +", " ", capsys.readouterr()[status])

    return stats


@pytest.fixture
def export(stats, tmp_path):
    """Counts further visits on a kiosk, and exports all that it has. A released export has no identity."""

    def export(state, days, name=None, visits=1, released=False):
        if name:
            SettingsStore(tmp_path / state).change(name=name)
        for day in days:
            with closing(Statistics(tmp_path / state, today=lambda day=day: day)) as statistics:
                for _ in range(visits):
                    statistics.visit(1234, "nl")
        path = tmp_path / f"{len(list(tmp_path.glob('*.csv')))}.csv"
        text = stats("--csv", state=state)
        path.write_text(re.sub(",(kiosk_id|[0-9a-f-]{36})", "", text) if released else text, "utf-8-sig")
        return path

    return export


def rows(text, *columns):
    return [tuple(row[name] for name in columns) for row in csv.DictReader(io.StringIO(text))]


@pytest.mark.parametrize(
    "typed",
    [
        *("2027-05-25", "2027/5/25", "20270525", "25/5/2027", "5/25/27", "25-05-2027", "25.5.2027"),
        *("25 May 2027", "May 25th, 2027", "dinsdag 25 mei 2027", "25. Mai 2027", "25-May-27", "3.5.2027"),
    ],
)
def test_dates_as_staff_type_them(stats, export, typed):
    export("hall", MAY)
    assert rows(stats("--csv", "--from", typed), "day") == [("2027-05-25",)]


@pytest.mark.parametrize(("typed", "days"), [("2027", 4), ("mai 2027", 3), ("2027-05", 3), ("2027-05-02", 1)])
def test_both_ends_count_and_a_month_or_year_is_whole(stats, export, typed, days):
    export("hall", [date(2027, 4, 30), *MAY, date(2028, 1, 1)])
    assert len(rows(stats("--csv", "--from", typed, "--to", typed), "day")) == days


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--from", "01/05/2027"], "ambiguous: it can be 5 January or 1 May"),
        (["--to", "2027-02-30"], "not a date"),
        (["--to", "1 May"], "not a date"),
        (["--to", "spring 2027"], "not a date"),
        (["--to", ""], "not a date"),
        (["--from", "2028", "--to", "2027"], "comes after"),
        (["--report", "report.docx"], "not the name of a PDF"),
        (["--report", "report.pdf", "--language", "xx"], "no language 'xx'"),
        (["--merge", "Hall=absent.csv"], "absent.csv: No such file"),
    ],
)
def test_what_cannot_be_understood_is_named(stats, arguments, complaint):
    assert complaint in stats(*arguments, status=1)


@pytest.mark.process
def test_an_empty_period_gives_a_report_that_says_so(stats, export, tmp_path):
    export("hall", MAY)
    stats("--from", "2030", "--report", tmp_path / "r.pdf", "--language", "en")
    (page,) = texts((tmp_path / "r.pdf").read_bytes())
    assert "from 1 January 2030 No visits were counted in this period." in page


def test_kiosks_are_added_up_and_a_day_of_one_kiosk_counts_once(stats, export):
    early, late = export("hall", MAY[:2], "Hall"), export("hall", MAY[1:])
    shown = stats("--merge", late, early, export("cafe", MAY, "Café", visits=2), f"Old={RELEASED}")
    assert "Café 6 20:34 0 0 0\nHall 4 20:34 0 0 0\nOld 6 1:30 4 4 3\nTotal 16 " in shown
    assert "2027-05-02 4 " in shown


def test_a_kiosk_that_is_given_by_name_is_listed_though_it_has_counted_nothing(stats, export):
    shown = stats("--merge", export("hall", MAY, "Hall"), f"New={export('new', [])}", export("spare", []))
    assert "Hall 3 20:34 0 0 0\nNew 0 0:00 0 0 0\nTotal 3 " in shown


def test_nameless_files_that_overlap_need_names(stats, export):
    one, other = export("hall", MAY, released=True), export("cafe", MAY[2:], released=True)
    assert re.search("overlap on 2027-05-25.*NAME=FILE.csv", stats("--merge", one, other, status=1))
    assert "Total 4 " in stats("--merge", f"A={one}", f"B={other}")
    assert "Total 3 " in stats("--merge", f"A={one}", f"A={other}")
    assert "Total 9 " in stats("--merge", one, RELEASED)


def test_a_kiosk_that_got_its_name_later_does_not_count_twice(stats, export):
    before, after = export("hall", MAY[:2], released=True), export("hall", MAY[1:], "Hall")
    assert "overlap on 2027-05-01" in stats("--merge", before, after, status=1)
    assert "Total 19 " in stats("--merge", export("cafe", MAY, visits=5, released=True), after)


@pytest.mark.parametrize("old_name", [None, "Hall"])
def test_a_renamed_kiosk_counts_once_under_its_latest_name(stats, export, old_name):
    old, new = export("hall", MAY[:2], old_name), export("hall", MAY[1:], "Foyer")
    assert "Chapters\nFoyer 4 20:34 0 0 0\nTotal 4 " in stats("--merge", new, old)
    assert "Chapters\nStairs 4 20:34 0 0 0\nTotal 4 " in stats("--merge", new, f"Stairs={old}")


def test_a_kiosk_that_was_renamed_before_it_had_an_identity_is_refused_until_it_is_named(stats, export):
    old, new = export("hall", MAY[:2], "Hall", released=True), export("hall", MAY[1:], "Foyer")
    assert re.search("renamed.*NAME=FILE.csv", stats("--merge", old, new, status=1))
    assert "Total 4 " in stats("--merge", f"Foyer={old}", new)


@pytest.mark.parametrize("names", [("Hall", "Foyer"), ("Зал", "Фойе")])
def test_a_renamed_kiosk_that_shares_only_part_of_a_day_does_not_count_twice(stats, export, names):
    old, new = export("hall", MAY[:1], names[0], released=True), export("hall", MAY, names[1])
    assert "renamed" in stats("--merge", old, new, status=1)
    assert "Total 4 " in stats("--merge", f"{names[1]}={old}", new)


@pytest.mark.parametrize("names", [(None, None), ("Hall", "Library")])
def test_kiosks_with_the_same_figures_are_told_apart_by_their_identity(stats, export, names):
    assert "Total 6 " in stats("--merge", export("hall", MAY, names[0]), export("library", MAY, names[1]))


@pytest.mark.parametrize("released", [False, True])
def test_two_kiosks_of_one_name_are_refused_until_each_is_given_its_own(stats, export, released):
    hall, library = export("hall", MAY, "Hall", 5, released), export("library", MAY, "Hall", 4, released)
    assert re.search("earlier state.*NAME=FILE.csv", stats("--merge", hall, library, status=1))
    assert "Hall 15 20:34 0 0 0\nLibrary 12 20:34 0 0 0\nTotal 27 " in stats(
        "--merge", hall, f"Library={library}"
    )


def test_a_cloned_state_folder_is_refused_until_it_is_named_and_then_merges_again(stats, export, tmp_path):
    export("hall", [], "Hall")
    Statistics(tmp_path / "hall").close()
    shutil.copytree(tmp_path / "hall", tmp_path / "library")
    hall, library = export("hall", MAY, visits=5), export("library", MAY, "Library", 4)
    assert "one name or identity" in stats("--merge", hall, library, status=1)
    (merged := tmp_path / "merged.csv").write_text(stats("--csv", "--merge", f"A={hall}", f"B={library}"))
    assert "Total 27 " in stats("--merge", merged)
    assert "several kiosks" in stats("--merge", f"C={merged}", status=1)


def test_the_name_stays_in_the_last_column(export):
    assert export("hall", MAY, "Hall").read_text().splitlines()[0].endswith(",kiosk_id,kiosk")


@pytest.mark.parametrize("released", [False, True])
@pytest.mark.parametrize(
    ("name", "page"), [("Sala główna", "cp1250"), ("Зал 2", "cp1251"), ("Łódź", "ascii"), ("Síť", "cp1250")]
)
def test_a_name_that_a_spreadsheet_saved_in_another_encoding_counts_once(stats, export, name, page, released):
    original = export("hall", MAY, name, released=released)
    saved = original.with_name("saved.csv")
    saved.write_text(original.read_text("utf-8-sig"), page, "replace")
    assert "Total 3 " in stats("--merge", saved)
    for files in ((saved, original), (original, saved)):
        assert f"Chapters\n{name} 3 20:34 0 0 0\nTotal 3 " in stats("--merge", *files)


@pytest.mark.parametrize(
    "rows",
    [
        "{a}\n{b}\nSuma;30;2 468;6;4;2;",
        "{a}\n{b}\n合計;30;;;;;",
        "{a}\n{b}\n;30;2468;6;4;2;Итого",
        "Yhteensä 2027;30;2468;6;4;2;\n{a}\n{b}",
        "{a}\nmaj Suma;10;1234;3;2;1;\n{b}\nczerwiec Suma;20;1234;3;2;1;\nSuma końcowa;30;2468;6;4;2;",
    ],
)
def test_a_row_of_totals_is_passed_over_in_any_language(stats, tmp_path, rows):
    days = rows.format(a="01.05.2027;10;1234;3;2;1;Hall", b="01.06.2027;20;1234;3;2;1;Hall")
    path = tmp_path / "saved.csv"
    path.write_text(f"day;visits;seconds;rounds_begun;rounds_finished;chapters_read;kiosk\n{days}", "utf-8")
    assert "Hall 30 1:22 6 4 2\nTotal 30 " in stats("--merge", path)


@pytest.mark.parametrize(
    ("start", "size", "code"),
    [
        ("", 3 * 10**9, "file_over_megabytes"),
        ("\n" * 50_001, None, "export_too_long"),
        ("day,visits" + ",x" * 2000, None, "export_too_wide"),
        (
            "day,visits,seconds,rounds_begun,rounds_finished,chapters_read,kiosk\n"
            + "".join(f"2027-05-01,1,1,1,1,1,Room {number}\n" for number in range(201)),
            None,
            "export_too_many_kiosks",
        ),
    ],
    ids=["large", "long", "wide", "kiosks"],
)
def test_a_file_past_a_limit_is_refused_unread(tmp_path, start, size, code):
    (path := tmp_path / "large.csv").write_text(start)
    os.truncate(path, size or len(start))
    tracemalloc.start()
    try:
        with pytest.raises(DocumentError) as refusal:
            merge_exports([("", path)])
        assert tracemalloc.get_traced_memory()[1] < 100_000_000
    finally:
        tracemalloc.stop()
    assert [problem.code for problem in refusal.value.problems] == [code]


@pytest.mark.parametrize("name", ["=1+1", "a;=1+1", 'b,"@x', "007", "'t Hof", "-", "Hall, l'été"])
def test_names_stay_text_and_come_back_whole(stats, export, name):
    path = export("hall", MAY, name)
    for separator in ",;\t":
        cells = [
            cell
            for row in csv.reader(io.StringIO(path.read_text("utf-8-sig")), delimiter=separator)
            for cell in row
        ]
        assert [cell for cell in cells if cell.lstrip('"')[:1] in ("=", "+", "-", "@") or cell == "007"] == []
    assert f"\n{name} 3 " in stats("--merge", path)


@pytest.mark.parametrize(
    ("separator", "spelling", "encoding"),
    [
        (";", "%d/%m/%Y", "cp1252"),
        (",", "%m/%d/%y", "utf-8"),
        ("\t", "%d.%m.%Y", "utf-16"),
        (";", "%d-%b-%y", "utf-8-sig"),
        (",", "%Y-%m-%d 00:00:00", "utf-8"),
    ],
)
def test_a_file_that_a_spreadsheet_saved_again(stats, export, separator, spelling, encoding):
    path = export("hall", MAY, "Café")
    original = path.read_text("utf-8-sig")
    head, *days = csv.reader(io.StringIO(original))
    days = [
        [date.fromisoformat(day).strftime(spelling), *(c.replace("1234", "1.234") for c in cells)]
        for day, *cells in days
    ]
    with path.open("w", encoding=encoding, newline="") as file:
        csv.writer(file, delimiter=separator).writerows(
            [["Spring"], [], [*map(str.upper, head)], *days, ["Total", 3]]
        )
    assert stats("--csv", "--merge", path) == original


def test_headings_that_were_restyled_as_words_keep_their_bands(stats, export):
    path = export("hall", MAY, "Hall")
    original = path.read_text("utf-8-sig")
    head, _, days = original.partition("\n")
    path.write_text(f"{re.sub('[-_]', ' ', head).title()}\n{days}")
    assert stats("--csv", "--merge", path) == original


def test_a_file_whose_dates_could_be_either_way_asks(stats, export):
    path = export("hall", MAY[:2])
    path.write_text(re.sub(r"2027-05-(\d\d)", r"\1/05/2027", path.read_text("utf-8-sig")))
    assert "line 2: '01/05/2027' is ambiguous" in stats("--merge", path, status=1)
    assert rows(stats("--csv", "--merge", path, "--dates", "day-first"), "day")[1] == ("2027-05-02",)


def test_a_merged_released_export_stays_not_measured(stats, export):
    merged = stats("--csv", "--merge", f"Old={RELEASED}", export("hall", MAY[:1], "Hall"))
    assert rows(merged, "kiosk", "visits", "visits_by_stay:0-15")[2:] == [
        ("Old", "1", ""),
        ("Hall", "1", "0"),
    ]


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("26,2,", "26,many,", "line 2: 'many' under 'visits' is not a whole number"),
        ("26,2,", "26,1,", "line 2: 'visits' is less than"),
        ("2027-02-27", "soon", "line 3: 'soon' is not a date"),
        ("2027-02-27", "2027-02-26", "2027-02-26 twice"),
        ("day,", "when,", "no export"),
        (",seconds,", ",time,", "'seconds' is missing"),
    ],
)
def test_a_corrupt_file_is_refused_with_its_cause(stats, tmp_path, old, new, complaint):
    (tmp_path / "spoilt.csv").write_text(RELEASED.read_text("utf-8-sig").replace(old, new, 1))
    assert complaint in stats("--merge", tmp_path / "spoilt.csv", status=1)
