import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings

if os.environ.get("PYTEST_XDIST_WORKER"):  # Each worker has a core of its own.
    os.environ.setdefault("OMP_NUM_THREADS", "1")

# pytest's importlib mode leaves this folder off the path, and the tests import `fixtures` from it.
# It goes last, so that tests/multiwoz never hides the package of that name.
sys.path.append(str(Path(__file__).parent))

from fixtures.archive import archive_files, under, zipped
from fixtures.scripted import ScriptedChat
from fixtures.tiny_gpt2 import build_tiny_gpt2

from multiwoz.corpus import Corpus
from multiwoz.training import train
from tod.booking.store import Store
from tod.model.base import load_base
from tod.text.codec import Codec
from tod.town import load_town
from tod.training.settings import Settings

SHARED_DATA = Path(__file__).parents[2] / "shared" / "data"
CONFIGURED_ARCHIVE = os.environ.get("TOD_MULTIWOZ")

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def isolated_cache(tmp_path_factory):
    """Keep the tests out of the user's cache and bookings."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TOD_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("TOD_BOOKINGS", str(tmp_path_factory.mktemp("data") / "bookings.sqlite"))
        yield


@pytest.fixture(autouse=True)
def no_download(monkeypatch, tmp_path_factory):
    """A test that falls back on the download fails at once, and never reaches the network."""
    monkeypatch.setattr("multiwoz.download.URL", (tmp_path_factory.getbasetemp() / "absent.zip").as_uri())


@pytest.fixture(scope="session")
def shared_data():
    if not SHARED_DATA.is_dir():
        pytest.skip("needs the public data in ../shared/data")
    return SHARED_DATA


@pytest.fixture(scope="session")
def multiwoz_zip():
    path = Path(CONFIGURED_ARCHIVE or SHARED_DATA / "multiwoz.zip")
    if not path.exists():
        pytest.skip("needs MultiWOZ: set TOD_MULTIWOZ to the archive")
    return path


@pytest.fixture(scope="session")
def tiny_archive(tmp_path_factory):
    """A made-up MultiWOZ in the official layout: 12 train, 3 dev and 3 test dialogues."""
    path = tmp_path_factory.mktemp("archive") / "multiwoz.zip"
    path.write_bytes(zipped(under("multiwoz-main", archive_files())))
    return path


@pytest.fixture(scope="session")
def base(tmp_path_factory):
    """The folder of a tiny random GPT-2."""
    return str(build_tiny_gpt2(tmp_path_factory.mktemp("gpt2")))


@pytest.fixture(scope="session")
def codec(base):
    return Codec(load_base(base)[1])


@pytest.fixture(scope="session")
def corpus(tiny_archive):
    return Corpus(tiny_archive)


@pytest.fixture(scope="session")
def domains(corpus):
    return corpus.domains


@pytest.fixture(scope="session")
def trained(corpus, base, tmp_path_factory):
    """The folder of the tiny GPT-2 after a little training on the made-up archive."""
    folder = tmp_path_factory.mktemp("trained")
    train(corpus, Settings(base=base, epochs=10, rank=8, batch_turns=8, learning_rate=0.02), folder)
    return folder


@pytest.fixture(scope="session")
def town():
    return load_town()


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "bookings.sqlite")


@pytest.fixture
def say(town, codec, store):
    """`say(message, update, plan, reply)` in the sample town, with the lines that a model would write."""
    return ScriptedChat(town, codec, store)
