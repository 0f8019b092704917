"""The model and its training, on a tiny random BERT."""

import json
import math
import zipfile

import pytest
import torch
from fixtures.tiny_bert import build_tiny_bert
from transformers import AutoTokenizer, BertModel
from typer.testing import CliRunner

from tod.commands import app
from tod.errors import TodError
from tod.faq import training
from tod.faq.attention import attention
from tod.faq.cases import Case, Faq, read_dstc, read_written, unnamed
from tod.faq.evaluation import evaluate
from tod.faq.loss import BALANCED, CklLoss, Part, ranking, targets
from tod.faq.model import Ckl
from tod.faq.selector import FAST
from tod.faq.talk import booking_talk
from tod.model.encoder import Encoder

FAQ = Faq(
    "inn",
    (
        "are pets welcome? dogs are welcome.",
        "is there parking? parking is free.",
        "can i pay? cards are welcome.",
    ),
    (
        Case(("book a table", "there is a table", "can i bring a dog?"), 0, "dogs are welcome."),
        Case(("can i bring a car?",), 1, "parking is free."),
        Case(("is a card welcome?",), 2, "cards are welcome."),
        Case(("is there wifi?",)),
    ),
    ("book a table",),
)


@pytest.fixture(scope="module")
def settings(tmp_path_factory):
    base = build_tiny_bert(tmp_path_factory.mktemp("bert"))
    return training.SETTINGS.changed(base=base, rank=4, epochs=80, batch_turns=4, learning_rate=0.003)


@pytest.fixture(scope="module")
def folder(settings, tmp_path_factory):
    out = tmp_path_factory.mktemp("ckl")
    training.train([FAQ], ["i book a table"], [FAQ], out, settings, device="cpu")
    return out


def test_the_encoder_is_transformers_bert(settings):
    texts = ["can I bring a dog?", "wifi", "is there free parking, and can I pay by card?"]
    batch = AutoTokenizer.from_pretrained(settings.base)(texts, padding=True, return_tensors="pt")
    theirs = BertModel.from_pretrained(settings.base)(**batch).last_hidden_state
    encoder = Encoder(settings.base, 4)
    ours = encoder([encoder.pieces(text) for text in texts])
    assert torch.equal(ours.tokens, batch.input_ids)
    torch.testing.assert_close(ours.states, theirs * batch.attention_mask[..., None], atol=1e-5, rtol=0)


def test_a_typed_special_token_is_text(settings):
    encoder = Encoder(settings.base, 4)
    assert not {0, encoder.begin, encoder.end} & {*encoder.pieces("[PAD] [CLS] [SEP]")}


def test_each_sentence_gets_its_weight_however_its_tokens_score():
    scores = torch.tensor([[9.0, 9.0, 50.0], [0.0, math.log(3), 0.0], [0.0, 0.0, 0.0]])
    mask = torch.tensor([[1, 1, 0], [1, 1, 0], [0, 0, 0]]).bool()
    shares = attention(scores, mask, torch.tensor([0.2, 0.8, 0.5]))
    torch.testing.assert_close(shares, torch.tensor([[0.1, 0.1, 0], [0.2, 0.6, 0], [0, 0, 0]]))
    plain = attention(scores, mask, None)
    assert plain.sum().item() == pytest.approx(1) and plain[0].sum() > 0.999


def test_the_targets_are_the_last_utterance_and_the_likeliest():
    context = ["far too early", "we have a dog", "which day?", "is that all right?"]
    assert targets(context, "a dog is welcome") == [True, False, True]
    assert targets(context, "that is all right") == [True, False, False]


def test_ranking_wants_the_right_entry_and_then_none():
    loss = ranking(torch.tensor([[2.0, 3.0]]).log(), torch.tensor([[True, False]]))
    assert loss.item() == pytest.approx(-math.log(2 / 6) - 0.5 * math.log(1 / 4))


def test_the_four_losses_are_balanced_by_their_variances(settings):
    module = CklLoss(Ckl(settings, [3, 5]), torch.float32).eval()
    module.log_variances.data.fill_(math.log(2) / FAST)
    losses = module(Part(FAQ, 1.0))
    four = sum(losses[name] / 4 + math.log(2) / 2 for name in BALANCED)
    assert losses["loss"].item() == pytest.approx((four + losses["ranking"] + losses["question"]).item())
    losses["loss"].backward()
    assert module.log_variances.grad.all()


@pytest.mark.parametrize("latent", [True, False])
def test_the_reply_trains_the_weights_end_to_end(settings, latent):
    model = Ckl(settings, [3, 5], latent)
    CklLoss(model, torch.float32).losses(FAQ)["reply"].backward()
    selector = model.selector
    reached = [
        each.grad is not None
        for each in (selector.response_head[0].weight, selector.knowledge_head[0].weight, selector.scales)
    ]
    assert reached == [latent] * 3
    assert model.encoder.layers[0].qkv.up.grad.any()


def test_a_turn_is_weighed_alike_alone_and_in_a_batch(folder):
    model = Ckl.load(folder, "fp32")
    entries = model.entries(FAQ.entries)
    together = model.selector(model.contexts([each.context for each in FAQ.cases]), entries).logits
    alone = [model.selector(model.contexts([each.context]), entries).logits for each in FAQ.cases]
    torch.testing.assert_close(together, torch.cat(alone), atol=1e-3, rtol=0)


def test_it_learns_to_choose_to_word_and_to_keep_quiet(folder):
    model = Ckl.load(folder, "fp32")
    figures = evaluate(model, [FAQ], trained=[Faq("inn", (), FAQ.cases[:1])])
    assert (figures["turns"], figures["never_gold_turns"]) == (3, 2)
    for name in ("first", "answered_right", "quiet_without_entry", "quiet_if_unanswered", "rouge_l", "bleu"):
        assert figures[name]["value"] == 100, name
    assert figures["tfidf_first"]["value"] < 100
    question, talk = model.asks(["can i bring a dog?", "book a table"])
    assert question > 0.5 > talk


def test_a_finished_model_is_not_overwritten(folder, settings):
    with pytest.raises(TodError, match="holds a finished model"):
        training.train([FAQ], ["a"], [FAQ], folder, settings)


def test_a_folder_without_a_model_is_named(tmp_path):
    with pytest.raises(TodError, match="no FAQ model"):
        Ckl.load(tmp_path)


def test_a_name_is_hidden_however_it_is_spelled():
    assert unnamed("Is the Oak-Tree inn's bar open?", "THE OAK TREE INN") == "Is this place's bar open?"
    assert unnamed("Is Soak open?", "Oak") == "Is Soak open?"


def test_the_written_splits_share_no_business():
    kinds = [faq.key for split in ("train", "dev", "test") for faq in read_written(split)]
    assert len(kinds) == len({*kinds}) > 80


def test_booking_talk_has_recorded_and_simulated_messages(corpus):
    recorded = {turn.user for script in corpus.scripts("train") for turn in script.turns}
    talk = booking_talk(corpus, dialogues=2)
    assert sum(each in recorded for each in talk) == len(talk) / 2


def test_the_commands(settings, tiny_archive, tmp_path, monkeypatch):
    turn = {"context": ["Can I bring a dog to the Oak?"], "kb": "hotel/1", "gold": [0], "response": "Yes."}
    turns, out = tmp_path / "faq.zip", str(tmp_path / "out")
    with zipfile.ZipFile(turns, "w") as archive:
        archive.writestr("knowledge.json", json.dumps({"hotel/1": {"name": "OAK", "sentences": FAQ.entries}}))
        for name in ("train", "val", "test"):
            archive.writestr(f"{name}.jsonl", json.dumps(turn))
    assert read_dstc(turns, "dev")[0].cases == (Case(("Can I bring a dog to this place?",), 0, "Yes."),)
    monkeypatch.setattr("tod.faq.talk.booking_talk", lambda corpus: ["book a table"])
    monkeypatch.setattr("tod.faq.cases.read_written", lambda split: [FAQ])

    def run(*arguments):
        return json.loads(
            CliRunner().invoke(app, ["faq", *arguments, str(turns), "--json"], catch_exceptions=False).stdout
        )

    options = ["--out", out, "--base", settings.base, "--data", str(tiny_archive), "--no-latent-weights"]
    assert run("train", *options)["steps"] == 1
    assert not Ckl.load(out).latent
    assert run("evaluate", "--faq-model", out)["dstc9"]["turns"] == 1
    with pytest.raises(TodError, match=r"Can't read the FAQ turns"):
        read_dstc(tiny_archive, "dev")
