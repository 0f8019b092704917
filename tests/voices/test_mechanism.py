"""Keys and values before the layers: in training, in decoding, and the two against each other."""

from dataclasses import replace
from unittest.mock import Mock

import numpy as np
import pytest
import torch

from tod.decoding.cache import Chunk
from tod.decoding.decoder import Decoder
from tod.decoding.drafts import Drafts
from tod.decoding.guards import unguarded
from tod.decoding.request import Prefix, Request
from tod.decoding.step import CachedModel
from tod.model.folder import SavedModel
from tod.model.network import DialogueModel
from tod.voices.corpora import Scene
from tod.voices.lessons import lesson_of
from tod.voices.loss import Part, VoiceLoss
from tod.voices.recap import Prompted, Recap
from tod.voices.speakers import Exchange

HISTORY = [Exchange("a taxi?", "thank you!"), Exchange("", "you need a hotel")]
SCENES = [
    Scene("a", ("i need a hotel", "what area?", "the north", "i would book a taxi"), (1, 3), HISTORY),
    Scene("b", ("thank you",), (0,)),
    Scene("c", ("a cheap train", "what day?") * 9, tuple(range(1, 18, 2)), HISTORY[:1]),
]


def loss_of(trained, reader, blocked=True):
    saved = SavedModel(trained)
    model = DialogueModel(saved.settings)
    saved.fill(model)
    model.vocabulary = saved.vocabulary
    if blocked:
        model.prepare_training(torch.device("cpu"), torch.float32)
    torch.manual_seed(0)
    loss = VoiceLoss(model, Recap(saved.base.config, reader).eval(), torch.float32)
    loss.start_prefixes()
    return loss, [lesson_of(scene, loss.method, model.codec) for scene in SCENES]


@torch.no_grad()
def test_one_pass_equals_a_pass_for_each_reply(trained, reader):
    loss, lessons = loss_of(trained, reader)
    loss.words.model.vocabulary = torch.arange(loss.words.model.codec.size)
    loss = VoiceLoss(loss.words.model, loss.method, torch.float32)
    alone = [
        replace(each, tokens=each.tokens[: b.fork], speakers=each.speakers[: b.fork], branches=[b])
        for each in lessons
        for b in each.branches
    ]
    expected = torch.cat([loss.surprises([each])[0] for each in alone])
    torch.testing.assert_close(loss.surprises(lessons)[0], expected, rtol=1e-4, atol=1e-3)


def test_blocked_attention_gives_a_prefix_the_gradients_that_torch_does(trained, reader):
    def gradients(blocked):
        loss, lessons = loss_of(trained, reader, blocked)
        loss(Part(lessons, 50, 12))["loss"].backward()
        return loss.method.encoder.output.usual.grad, loss.words.model.markers.grad

    for ours, theirs in zip(gradients(True), gradients(False), strict=True):
        assert theirs.abs().max() > 1e-5
        torch.testing.assert_close(ours, theirs, rtol=1e-3, atol=1e-6)


@torch.no_grad()
def test_the_decoder_gives_a_reply_the_likelihood_that_training_does(trained, reader):
    loss, [lesson, *_] = loss_of(trained, reader)
    loss.words.model.vocabulary = torch.arange(loss.words.model.codec.size)
    loss, branch = VoiceLoss(loss.words.model, loss.method, torch.float32), lesson.branches[1]
    model = CachedModel(SavedModel(trained), 1, "cpu", "fp32")
    extra = np.setdiff1d(np.arange(loss.words.model.codec.size), model.vocabulary)
    tokens = [*lesson.tokens[: branch.fork], *branch.tokens]
    speakers = [*lesson.speakers[: branch.fork], *[1] * len(branch.tokens)]

    def surprise(prefix):
        logits = model.step([Chunk(0, 0, tokens, speakers, len(branch.tokens), prefix, branch.fork)], extra)
        columns = [[*model.vocabulary, *extra].index(each) for each in branch.targets]
        return -torch.from_numpy(logits).log_softmax(1)[range(len(columns)), columns].sum().item()

    expected = loss.surprises([lesson])[0][1].item()
    assert surprise(Prefix(loss.method([branch.cue]).prefixes[0])) == pytest.approx(expected, abs=1e-3)
    assert abs(surprise(None) - expected) > 0.05


def test_a_prefix_leaves_no_trace_on_other_requests(trained, codec):
    plain = Request(
        [5, 9, 77, 300], [0, 0, 0, 1], 8, unguarded(np.arange(codec.size) != codec.end), frozenset()
    )
    states = 3 * torch.randn(2, 2, 4, 30, 16, generator=torch.Generator().manual_seed(0))
    first, second = (replace(plain, prefix=Prefix(each)) for each in states)

    def job(*requests):
        written = []
        for each in requests:
            written.append((yield each))
        return written

    def run(*jobs):
        model = CachedModel(SavedModel(trained), len(jobs), "cpu", "fp32")
        return list(Decoder(model, codec.end, Drafts(codec)).run(jobs))

    alone = [run(job(each))[0][0] for each in (plain, first, second)]
    assert len({*map(tuple, alone)}) == 3
    going_on = replace(plain, tokens=[*plain.tokens, *alone[1][:5]], speakers=[0, 0, 0, *[1] * 6])
    assert run(job(first, going_on))[0][1] == run(job(going_on))[0][0]
    assert run(job(plain, first, second, plain)) == [[*alone, alone[0]]]
    assert run(job(plain), job(first), job(second)) == [[each] for each in alone]


def test_what_a_prefixed_line_displaces_is_put_back_and_not_read_again(trained, codec):
    plain = Request(
        [5, 9, 77, 300], [0, 0, 0, 1], 8, unguarded(np.arange(codec.size) != codec.end), frozenset()
    )
    voiced = replace(
        plain, tokens=[5, 10, 11, 12, 300], speakers=[0] * 5, prefix=Prefix(torch.ones(2, 4, 30, 16))
    )
    model = CachedModel(SavedModel(trained), 1, "cpu", "fp32")
    model.step = Mock(wraps=model.step)

    def job():
        written = yield plain
        before = model.cache.states[..., :11, :].clone()
        yield voiced
        yield replace(plain, tokens=[*plain.tokens, *written], speakers=[0, 0, 0, *[1] * 9], limit=1)
        return before

    [before] = Decoder(model, codec.end, Drafts(codec)).run([job()])
    assert model.cache.states[..., :11, :].equal(before)
    assert model.step.call_args.args[0][0].start == 11


@pytest.mark.parametrize("kind", [Recap, Prompted])
def test_the_longest_scene_fits_the_positions(trained, reader, codec, kind):
    long = "zq " * 500
    scene = Scene("a", (long,) * 60, tuple(range(1, 60, 2)), [Exchange(long, long)] * 50)
    last = lesson_of(scene, kind(SavedModel(trained).base.config, reader), codec).branches[-1]
    assert 800 < last.fork + len(last.tokens) + 1 <= 1024
    assert codec.end not in last.targets  # It was cut, so it doesn't end there.
