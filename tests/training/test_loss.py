import math
import random
from dataclasses import replace

import pytest
import torch
from fixtures.made_up_streams import VOCABULARY, disturb, made_up_example
from peft.tuners import lora

from tod.model.adapters import LeanLora
from tod.model.network import DialogueModel
from tod.training.example import NO_LOSS
from tod.training.loss import DialogueLoss, next_utterance_accuracy, split_step
from tod.training.packing import pack, packed_length
from tod.training.settings import Settings

CPU = torch.device("cpu")


def build(base, **settings):
    torch.manual_seed(0)
    model = disturb(DialogueModel(Settings(base=base, rank=4, **settings)))
    if model.settings.recipe == "fast":
        model.cut_vocabulary(VOCABULARY[5:])  # so that some targets are outside it
    return model


def examples_for(model, rivals=(2, 0, 1)):
    rng = random.Random(0)
    return [made_up_example(rng, model.codec.end, turns, rivals) for turns in (8, 2)]


def one_pass(model, parts, dtype=torch.float32):
    named = [DialogueLoss(model, dtype)(part) for part in parts]
    return {name: sum(each[name] for each in named) for name in named[0]}


def separate_sequences(model, examples):
    """The usual way, through stock transformers and peft: a sequence for each turn and candidate."""
    model.gpt2.set_attn_implementation("eager")
    for module in model.modules():
        if isinstance(module, LeanLora):
            module.__class__ = lora.Linear
    words = model.gpt2.wte.weight

    def read(tokens, speakers):
        embeddings = model.embed(torch.tensor([tokens]), torch.tensor([speakers]))
        return model.gpt2(inputs_embeds=embeddings).last_hidden_state[0]

    token_losses, turn_scores = [], []
    for example in examples:
        allowed = torch.isin(
            torch.arange(len(words)), torch.tensor(model.vocabulary.tolist() + example.tokens)
        )
        done = 0
        for choice in example.choices:
            hidden = read(example.tokens[: choice.end], example.speakers[: choice.end])
            chances = (hidden @ words.T).masked_fill(~allowed, -math.inf).log_softmax(-1)
            targets = enumerate(example.targets[done : choice.end], done)
            token_losses += [-chances[place, target] for place, target in targets if target != NO_LOSS]
            done = choice.end
            tokens, speakers = example.tokens[: choice.start], example.speakers[: choice.start]
            lasts = [read(tokens + rival.tokens, speakers + rival.speakers)[-1] for rival in choice.rivals]
            turn_scores.append(torch.stack([hidden[-1], *lasts]) @ model.next_utterance)
    language_model = torch.stack(token_losses).mean()
    next_utterance = torch.stack([-scores.log_softmax(0)[0] for scores in turn_scores]).mean()
    return language_model, next_utterance, turn_scores


@pytest.mark.parametrize("recipe", ["fast", "paper"])
@pytest.mark.parametrize("batched", [False, True], ids=["rows in blocks", "padded batch"])
def test_one_pass_gives_the_losses_and_gradients_of_separate_sequences(base, recipe, batched, monkeypatch):
    model, reference = build(base, recipe=recipe), build(base, recipe=recipe)
    examples = examples_for(model)
    assert packed_length(examples[0]) > 256  # three blocks of queries
    if batched:
        monkeypatch.setattr("tod.training.loss.passes", lambda examples, device: [examples])
    else:
        model.prepare_training(CPU, torch.float32)

    losses = one_pass(model, split_step(examples, CPU))
    language_model, next_utterance, _ = separate_sequences(reference, examples)
    expected = 2 * language_model + next_utterance
    torch.testing.assert_close(losses["language_model"], language_model)
    torch.testing.assert_close(losses["next_utterance"], next_utterance)
    torch.testing.assert_close(losses["loss"], expected)

    losses["loss"].backward()
    expected.backward()
    gradients = [{name: w.grad for name, w in each.trained_weights().items()} for each in (model, reference)]
    torch.testing.assert_close(*gradients, atol=1e-5, rtol=1e-3)


@pytest.mark.parametrize("recipe", ["fast", "paper"])
def test_bf16_stays_near_fp32(base, recipe):
    losses, gradients = [], []
    for dtype in (torch.float32, torch.bfloat16):
        model = build(base, recipe=recipe)
        model.prepare_training(CPU, dtype)
        loss = one_pass(model, split_step(examples_for(model), CPU), dtype)["loss"]
        loss.backward()
        losses.append(loss.item())
        gradients.append(torch.cat([weight.grad.flatten() for weight in model.trained_weights().values()]))
    assert losses[1] == pytest.approx(losses[0], rel=0.005)
    assert gradients[1].dtype == torch.float32
    assert torch.cosine_similarity(*gradients, dim=0) > 0.999


def test_one_candidate_leaves_the_weighted_language_model_loss(base):
    model = build(base, lm_weight=0.5)
    examples = examples_for(model, rivals=(0,))
    losses = one_pass(model, split_step(examples, CPU))
    assert losses["next_utterance"] == 0
    assert losses["loss"] == 0.5 * losses["language_model"]
    assert math.isnan(next_utterance_accuracy(model, examples))


def test_a_stream_without_targets_or_turns_adds_nothing(base):
    model = build(base)
    model.prepare_training(CPU, torch.float32)
    example = examples_for(model)[1]
    bare = replace(example, targets=[NO_LOSS] * len(example.tokens), choices=())
    loss = one_pass(model, split_step([bare], CPU))["loss"]
    loss.backward()
    assert loss == 0
    assert not model.markers.grad.any()


def test_a_row_may_be_longer_than_the_positions(base):
    model = build(base)
    model.prepare_training(CPU, torch.float32)
    example = made_up_example(random.Random(0), model.codec.end, turns=36)
    packed = pack([example], CPU)
    assert packed.positions.max() < 1024 < packed.tokens.shape[1]
    assert one_pass(model, split_step([example], CPU))["loss"].isfinite()


def test_accuracy_counts_the_turns_with_rivals(base):
    model = build(base)
    examples = examples_for(model)
    contested = [scores for scores in separate_sequences(build(base), examples)[2] if len(scores) > 1]
    expected = 100 * sum(int(scores.argmax()) == 0 for scores in contested) / len(contested)
    model.prepare_inference(CPU, torch.float32)
    assert 0 < expected < 100
    assert next_utterance_accuracy(model, examples) == pytest.approx(expected)
