import math
from dataclasses import replace

import pytest
import torch

from tod.errors import TodError
from tod.voices import style, training
from tod.voices.codebook import start_codes
from tod.voices.corpora import read_scenes
from tod.voices.folder import read_voice
from tod.voices.morpheus import Morpheus
from tod.voices.predictions import predict, with_wrong_speakers
from tod.voices.prefix import Cue
from tod.voices.retriever import Retriever
from tod.voices.speakers import Exchange
from tod.voices.talking import Talker

CONFIG = {"n_layer": 2, "n_head": 2, "n_embd": 32}


def test_recap_takes_on_the_habit_of_a_speaker_that_it_never_saw(recap, films):
    scenes = read_scenes(films, "test")

    def surprise(own):
        made = predict(Talker(recap, seats=4), [each for each in own if each.history])
        return sum(each.surprise for each in made) / len(made)

    assert surprise(with_wrong_speakers(scenes)) - surprise(scenes) > math.log(2)


def test_a_history_holds_only_earlier_replies(tmp_path):
    (tmp_path / "a.txt").write_text("one\ntwo\nthree\n")
    scenes = read_scenes(tmp_path, "train")
    assert [[each.reply for each in scene.history] for scene in scenes] == [[], ["one"], ["one", "two"]]


def test_each_retriever_fetches_by_its_own_measure(reader):
    loud, dogs = [f"CAR {i}!!" for i in range(10)], [f"dogs welcome {i}" for i in range(10)]
    history = [Exchange("", each) for each in (*loud, *dogs, *[f"Parking, card {i}." for i in range(10)])]
    wanted = torch.cat([reader.meanings(["dogs welcome"])[0], torch.tensor(style.style("TABLE 1!!"))])
    latest, by_style, by_meaning, mixed = (
        Retriever(reader).retrieve(history, wanted, each) for each in ("latest", "style", "meaning", "mixed")
    )
    assert latest == [each.reply for each in history[:-11:-1]]
    assert (set(by_style), set(by_meaning)) == (set(loud), set(dogs))
    assert (mixed[::2], mixed[1::2]) == (by_style[:5], by_meaning[:5])


def test_the_retriever_cannot_see_the_reply_that_it_predicts(reader):
    retriever, history = Retriever(reader), [Exchange("dogs?", "yes"), Exchange("wifi?", "Free!")]
    predicted = [retriever(history[:i], history[i].context)[0] for i in range(2)]
    true = reader.summaries([each.reply for each in history])
    parts = (slice(reader.width), slice(reader.width, None))
    misses = [1 - torch.cosine_similarity(torch.stack(predicted)[:, part], true[:, part]) for part in parts]
    assert retriever(history, "")[1].item() == pytest.approx(sum(misses).mean().item(), abs=1e-4)


def test_the_three_starts():
    torch.manual_seed(0)
    centres = 10 * torch.eye(3)
    vectors = centres.repeat(40, 1) + 0.1 * torch.randn(120, 3)
    assert start_codes(vectors, "sequential", 3).equal(vectors[:3])
    torch.testing.assert_close(start_codes(vectors, "average", 3)[1], vectors[40:80].mean(0))
    assert torch.cdist(centres, start_codes(vectors, "em", 3)).amin(1).max() < 0.1


def test_morpheus_needs_no_persona_in_use_and_its_classifier_never_sees_one(reader):
    method, cue = (
        Morpheus(CONFIG, reader),
        Cue(("dogs?", "i bring dogs", "car?"), persona=("i pay", "free wifi")),
    )
    method.start_codebook([f"table {i}" for i in range(100)], "sequential")
    losses = method([cue]).losses
    assert set(losses) == {"quantization", "contrast", "prediction"}
    losses["prediction"].backward()
    assert method.classify.weight.grad.any()
    assert method.refine.grad is None
    assert method.eval()([cue]).prefixes.equal(method([replace(cue, persona=())]).prefixes)


@pytest.mark.parametrize("stop", [2, 6])
def test_morpheus_resumes_in_either_stage_as_if_unbroken(
    personas, settings, bert, tmp_path, monkeypatch, stop
):
    def train(name, **how):
        both = settings.changed(epochs=2)
        training.train(read_scenes(personas, "train"), tmp_path / name, "morpheus", both, encoder=bert, **how)
        return read_voice(tmp_path / name).tensors

    unbroken, steps, step_at = train("whole"), [], training.step_at

    def failing(*arguments):
        steps.append(None)
        if len(steps) == stop:
            raise KeyboardInterrupt
        return step_at(*arguments)

    monkeypatch.setattr("tod.training.loop.CHECKPOINT_SECONDS", 0)
    monkeypatch.setattr(training, "step_at", failing)
    with pytest.raises(KeyboardInterrupt):
        train("broken")
    with pytest.raises(TodError, match="unfinished"):
        train("broken")
    torch.testing.assert_close(train("broken", resume=True), unbroken, rtol=0, atol=2e-3)
    assert len(steps) == 9
    with pytest.raises(TodError, match="finished model"):
        train("broken")
