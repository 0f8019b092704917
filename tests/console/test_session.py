import pytest
from rich.console import Console

from tod.console.session import COMMANDS, Session
from tod.errors import TodError


@pytest.fixture
def run(say, store):
    say(
        "book kaede friday 7pm for 2 [/bold]", "restaurant name kaede, day friday, time 7pm, people 2", "book"
    )
    session, console = Session(lambda: say.chat, store), Console(width=100)

    def shown(line):
        with console.capture() as captured:
            console.print(session.respond(line).shown)
        return captured.get()

    return shown


def test_the_views(run):
    assert "19:00" in run("/state")
    assert "Japanese" in run("/DB")
    assert "Fri 2027-01-08" in run("/bookings")
    assert all(command in run("/help") for command in COMMANDS)


def test_reset_keeps_the_booking_and_undo_does_not(run, say):
    run("/undo")
    say("book kaede friday 8pm for 2", "restaurant name kaede, day friday, time 8pm, people 2", "book")
    run("/reset")
    assert "Nothing has been asked for" in run("/state")
    assert [status for _, status, _ in say.stored] == ["cancelled", "confirmed"]


def test_saving_never_overwrites(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert [run("/save").strip() for _ in range(2)] == [
        "Saved conversation-1.txt",
        "Saved conversation-2.txt",
    ]
    assert (tmp_path / "conversation-1.txt").read_text().splitlines()[2:6] == [
        "today: 2027-01-06",
        "",
        "user: book kaede friday 7pm for 2 [/bold]",
        "state: restaurant name kaede, day friday, time 19:00, people 2",
    ]
    with pytest.raises(TodError, match="File exists"):
        run("/save conversation-1.txt")


def test_leaving_and_mistakes(run, say):
    with pytest.raises(EOFError):
        run("/quit")
    with pytest.raises(TodError, match="no command /stat"):
        run("/stat")
    with pytest.raises(TodError, match="empty"):
        say(" \x1b", "hotel")
