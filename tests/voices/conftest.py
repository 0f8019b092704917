import json
import random
import zipfile

import pytest
from fixtures.tiny_bert import build_tiny_bert

from tod.voices import training
from tod.voices.corpora import read_scenes
from tod.voices.sentences import SentenceReader

WORDS = "the hotel is in the north and you need a cheap taxi to book".split()  # noqa: SIM905


def lines(records):
    return "".join(json.dumps(each) + "\n" for each in records)


@pytest.fixture(scope="session")
def bert(tmp_path_factory):
    return build_tiny_bert(tmp_path_factory.mktemp("bert"))


@pytest.fixture(scope="session")
def reader(bert):
    return SentenceReader(bert, "fp32")


@pytest.fixture(scope="session")
def films(tmp_path_factory):
    """In CMU_DoG's layout. Odd speakers say `thank you!` and even ones `thank you.`, always."""
    rng, dialogues, speakers = random.Random(0), [], {"train": {}, "val": {}, "test": {}}
    for number, split in enumerate(["train"] * 8 + ["val"] * 2 + ["test"] * 4):
        own = speakers[split][f"USR{number}"] = []
        for part in range(8):
            turns = [[0, 0, " ".join(rng.sample(WORDS, 3))], [1, 0, "thank you" + ".!"[number % 2]]]
            dialogues.append({"id": f"{number}-{part}", "turns": turns})
            own.append([dialogues[-1]["id"], 1])
    path = tmp_path_factory.mktemp("films") / "cmu_dog.zip"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("speakers.json", json.dumps(speakers))
        for i, name in enumerate(speakers):
            archive.writestr(f"{name}.jsonl", lines(dialogues[i::3]))
    return path


@pytest.fixture(scope="session")
def personas(tmp_path_factory):
    """In PersonaChat's layout."""
    rng, path = random.Random(0), tmp_path_factory.mktemp("personas") / "personachat.zip"

    def record(key):
        said = [" ".join(rng.sample(WORDS, 4)) for _ in range(7)]
        return {"id": key, "persona": said[:4], "dialogue": [["__SILENCE__", said[4]], said[5:]]}

    with zipfile.ZipFile(path, "w") as archive:
        for split, count in (("train", 82), ("test", 5)):
            archive.writestr(f"{split}.jsonl", lines(record(f"{split}-{i}") for i in range(count)))
    return path


@pytest.fixture(scope="session")
def settings(base):
    return training.SETTINGS.changed(base=base, rank=4, epochs=1)


@pytest.fixture(scope="session")
def recap(films, settings, bert, tmp_path_factory):
    folder = tmp_path_factory.mktemp("recap")
    longer = settings.changed(epochs=10, batch_turns=8, learning_rate=0.004)
    training.train(read_scenes(films, "train"), folder, "recap", longer, encoder=bert)
    return folder
