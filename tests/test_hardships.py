"""A disk that fills, a network that is down, and archives that try to escape."""

import errno
import zipfile
from contextlib import contextmanager

import pytest
import torch
from fixtures.archive import archive_files, under, zipped
from huggingface_hub import constants

from multiwoz.corpus import Corpus
from tod.agent.agent import Agent
from tod.errors import TodError
from tod.model.bundle import read_record, read_tensors, write_bundle

resource = pytest.importorskip("resource")


@contextmanager
def room_for(size):
    """The system refuses to write a file past this many bytes, as it does on a full disk."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.mark.parametrize("room", [0, 300])
def test_a_checkpoint_that_does_not_fit_leaves_the_last_one_whole(tmp_path, room):
    """With 300 bytes the weights fit, and their record doesn't."""
    path = tmp_path / "checkpoint.json"
    write_bundle(path, {"settings": {"step": 1}}, {"weight": torch.ones(4)})
    with pytest.raises(TodError, match=r"Can't write .*Make room") as caught, room_for(room):
        write_bundle(path, {"settings": {"step": 2}, "notes": "x" * 400}, {"weight": torch.zeros(4)})
    assert caught.value.__cause__.errno == errno.EFBIG
    record = read_record(path)
    assert (record["settings"], read_tensors(path, record)["weight"].tolist()) == ({"step": 1}, [1] * 4)
    assert not list(tmp_path.glob(".*"))


def test_a_booking_that_does_not_fit_is_not_announced_and_can_be_asked_for_again(say):
    request = "book kaede on friday at 7pm for 2", "restaurant name kaede, day friday, time 7pm, people 2"
    with pytest.raises(TodError, match=r"Can't use the bookings .* its disk"), room_for(0):
        say(*request, "book")
    assert say.stored == []
    assert [say(*request, "book").booking] == say.store.bookings()


def test_a_first_run_without_a_network_names_it(town, tmp_path, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    with pytest.raises(TodError, match=r"gpt2.*can't be reached"):
        Agent(None, town)


@pytest.mark.parametrize("top", ["../../escaped", "{tmp}/escaped"])
def test_nothing_is_written_where_an_archives_paths_lead(tmp_path, monkeypatch, top):
    inner = tmp_path / "a" / "b"
    inner.mkdir(parents=True)
    monkeypatch.chdir(inner)
    archive = inner / "multiwoz.zip"
    archive.write_bytes(zipped(under(top.format(tmp=tmp_path), archive_files())))
    assert all("escaped/" in name for name in zipfile.ZipFile(archive).namelist())
    assert len(Corpus(archive).scripts("dev")) == 3
    assert [each for each in tmp_path.rglob("*") if each.is_file()] == [archive]
