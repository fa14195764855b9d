import csv
import io
import re
from contextlib import closing
from datetime import date

import pytest

from kiosk.cli.main import main
from kiosk.settings.store import SettingsStore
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
    """Counts further visits on a kiosk, and exports all that it has."""

    def export(state, days, name=None, visits=1):
        if name:
            SettingsStore(tmp_path / state).change(name=name)
        for day in days:
            with closing(Statistics(tmp_path / state, today=lambda day=day: day)) as statistics:
                for _ in range(visits):
                    statistics.visit(1234, "nl")
        path = tmp_path / f"{len(list(tmp_path.glob('*.csv')))}.csv"
        path.write_text(stats("--csv", state=state), "utf-8-sig")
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


def test_nameless_files_that_overlap_need_names(stats, export):
    one, other = export("hall", MAY), export("cafe", MAY[2:])
    assert re.search("overlap on 2027-05-25.*NAME=FILE.csv", stats("--merge", one, other, status=1))
    assert "Total 4 " in stats("--merge", f"A={one}", f"B={other}")
    assert "Total 3 " in stats("--merge", f"A={one}", f"A={other}")
    assert "Total 9 " in stats("--merge", one, RELEASED)


def test_a_kiosk_that_got_its_name_later_does_not_count_twice(stats, export):
    before, after = export("hall", MAY[:2]), export("hall", MAY[1:], "Hall")
    assert "overlap with 'Hall'" in stats("--merge", before, after, status=1)
    assert "Total 19 " in stats("--merge", export("cafe", MAY, visits=5), after)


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
