import json
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

import tod.town
from tod.authoring.check import check_domain
from tod.commands.domain_check import check
from tod.errors import TodError

SCHEMA = """\
name: salon
table: salons.csv
entity: name
key: [name, town]
slots:
  name: {type: name, search: true}
  town: {type: place, search: true}
  rating: {type: number, search: true, bound: min}
  phone: {type: phone}
  hours: {column: Opening Hours}
  day: {type: day}
booking:
  needs: [day]
  open: [hours]
"""
TABLE = "Name,Town,Rating,Phone,Opening Hours\nSnip,Ely,4.5,01632 960001,9-5\nSnip,March,?,01632 960002,9-5\n"
DIALOGUE = "dialogue: {}\nuser: {}\nstate: {}\nsystem: {}\n"


def dialogue(name="a", user="One in Ely", state="town ely", system="Snip is there."):
    return DIALOGUE.format(name, user, state, system)


def write(folder, schema=SCHEMA, table=TABLE, **splits):
    (folder / "dialogues").mkdir(parents=True, exist_ok=True)
    (folder / "domain.yaml").write_text(schema)
    (folder / "salons.csv").write_text(table)
    for split, text in splits.items():
        (folder / "dialogues" / f"{split}.txt").write_text(text)
    return folder


def assert_finds(folder, *expected):
    """Each is a finding's place, and then parts of its text."""
    found = check_domain(folder)
    assert [f"{each.file.name}:{each.line}" for each in found] == [each[0] for each in expected], found
    for finding, (_, *parts) in zip(found, expected, strict=True):
        assert all(part in str(finding) for part in parts), finding
        assert finding.note == ("note:" in parts), finding


def run(*arguments):
    app = typer.Typer()
    app.command()(check)
    return CliRunner().invoke(app, list(map(str, arguments)))


def test_the_sample_town_has_no_mistakes():
    assert check_domain(Path(tod.town.__file__).parent) == []


def test_one_run_finds_mistakes_in_every_file_and_none_follows_from_another(tmp_path):
    schema = SCHEMA.replace("entity: name", "entity: nmae").replace("place, search", "place, serach")
    schema = (
        schema.replace("number", "numbr")
        .replace("Opening Hours", "Openning Hours")
        .replace("[day]", "[day, pet]")
    )
    assert_finds(
        write(tmp_path, schema, TABLE + "Curl,Ely,good,,9-5\n", train=dialogue(state="town ely, colour red")),
        ("domain.yaml:3", "'nmae'", "Write 'name'"),
        ("domain.yaml:7", "'serach'", "Write 'search'"),
        ("domain.yaml:8", "'numbr'", "Write 'number'"),
        ("domain.yaml:10", "no column 'Openning Hours'", "'column: Opening Hours'"),
        ("domain.yaml:13", "'pet' under 'needs'"),
        ("salons.csv:4", "'good' in the column 'Rating' is no number"),
        ("train.txt:3", "no slot 'colour'"),
    )


@pytest.mark.parametrize(
    ("old", "new", "finding"),
    [
        ("{type: phone}", "{type: phone", ("domain.yaml:9", "not valid YAML")),
        ("{type: phone}", "phone", ("domain.yaml:9", "{type: text}")),
        ("{type: phone}", "{type: phone, words: tel}", ("domain.yaml:9", "Write a list")),
        ("  phone:", "  Phone:", ("domain.yaml:9", "Call it 'phone'")),
        ("  day:", "  phone: {}\n  day:", ("domain.yaml:11", "given twice")),
        ("  day:", "  colour: {}\n  day:", ("domain.yaml:11", "no column 'colour'", "Name, Town")),
        ("  day:", "  title: {template: 'the {twon} one'}\n  day:", ("domain.yaml:11", "Write 'town'")),
        ("salons.csv", "salon.csv", ("domain.yaml:2", "Write 'salons.csv'")),
        ("table:", "tabel:", ("domain.yaml:2", "Write 'table'")),
        ("table: salons.csv", "", ("domain.yaml:1", "'table' is missing")),
        ("name: salon", "name: My Salon", ("domain.yaml:1", "lower-case")),
        ("name: salon", "name: salon\nformat: 99", ("domain.yaml:2", "Upgrade tod")),
        ("[hours]", "[hours]\n  hours: [9am, 5pm]", ("domain.yaml:15", "'09:00'")),
        ("[hours]", "[hours]\n  capacity: 0", ("domain.yaml:15", "greater than 0")),
        ("[hours]", "[hours]\n  closed: [sundy]", ("domain.yaml:15", "Write 'sunday'")),
        (SCHEMA, "", ("domain.yaml:1", "tod domain init")),
    ],
)
def test_schema_mistakes(tmp_path, old, new, finding):
    assert_finds(write(tmp_path, SCHEMA.replace(old, new)), finding)


def test_table_mistakes(tmp_path):
    rows = ",Ely,3,,9-5\nsnip,ELY,4.5,01632 960001,9-5\nSnip,March,2,,9-5\n"
    rows += "Curl,Ely,3,1632960003,by appointment\n"
    assert_finds(
        write(tmp_path, table=TABLE + rows),
        ("salons.csv:4", "no 'Name'"),
        ("salons.csv:5", "repeats line 2"),
        ("salons.csv:6", "same name and town as line 3", "'rating'"),
        ("salons.csv:7", "lost a leading zero"),
        ("salons.csv:7", "'by appointment'", "opening hours"),
    )


def test_a_table_that_does_not_load(tmp_path):
    assert_finds(write(tmp_path, table=TABLE + "Curl,Ely\n"), ("salons.csv:4", ":4: the row has 2 cells"))


def test_an_ambiguous_column_hides_nothing_else(tmp_path):
    schema = SCHEMA.replace("number, search: true, bound: min", "date")
    assert_finds(
        write(tmp_path, schema, TABLE.replace("?", "01/02/2027").replace("4.5", "") + ",Ely,,,9-5\n"),
        ("salons.csv:3", "'01/02/2027' may be", "order: dmy"),
        ("salons.csv:4", "no 'Name'"),
    )


def test_repeats_are_capped(tmp_path):
    found = check_domain(write(tmp_path, table=TABLE + "".join(f"S{i},Ely,good,,9-5\n" for i in range(100))))
    assert len(found) == 6
    assert found[-1].problem.endswith("(and 94 more)")


def test_dialogue_mistakes(tmp_path):
    train = [
        dialogue(),
        dialogue("b", "In Wells", "town wells"),
        dialogue("c", "In Bath", "town bath", "Sorry, I have none there."),
        dialogue("d").replace("user:", "usr:"),
        dialogue("e", "A bed", "hotel town ely"),
        dialogue("f").replace("state:", "system:"),
        dialogue("a", "Anywhere", "town dontcare, rating 5"),
    ]
    assert_finds(
        write(tmp_path, train="".join(train), test=dialogue("z", "one in ely!")),
        ("train.txt:7", "has the town 'wells'"),
        ("train.txt:11", "note:", "'bath'"),
        ("train.txt:14", "no label"),
        ("train.txt:19", "no domain 'hotel'"),
        ("train.txt:24", "second 'system:'"),
        ("train.txt:25", "the id 'a'", "train.txt:1"),
        ("test.txt:1", "also in train", "train.txt:1"),
    )


def test_a_folder_of_domains(tmp_path):
    with pytest.raises(TodError, match=r"no domain\.yaml"):
        check_domain(tmp_path)
    write(tmp_path / "a"), write(tmp_path / "b")
    assert_finds(tmp_path, ("domain.yaml:1", "also called 'salon'"))


def test_the_command_sums_up_and_passes_notes(tmp_path):
    done = run(write(tmp_path, train=dialogue(state="town bath", system="There is none.")))
    assert done.exit_code == 0
    assert done.stdout.splitlines()[1:] == [
        "salon: 2 rows, 6 slots",
        "dialogues: 1 train",
        "No mistakes, 1 note.",
    ]


def test_the_command_fails_on_a_mistake_and_escapes_it(tmp_path):
    done = run(write(tmp_path, table=TABLE.replace("?", "\x1b[2J")))
    assert done.exit_code == 1
    assert done.stdout.startswith(
        f"{tmp_path / 'salons.csv'}:3: '\\x1b[2J' in the column 'Rating' is no number. Write"
    )
    found = json.loads(run(tmp_path, "--json").stdout)
    assert (found["mistakes"], found["domains"]) == (1, {"salon": {"rows": 2, "slots": 6}})
    assert set(found["findings"][0]) == {"file", "line", "problem", "fix", "note"}
