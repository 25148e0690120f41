"""The batched loop, on real models."""

from collections import defaultdict
from dataclasses import replace
from itertools import count

import numpy as np
import pytest
from llama_cpp import Llama

from surtitle.api import EngineSetup, Gpu, Job, Priority, Prompt
from surtitle.models.families import FAMILIES
from surtitle_plugins.translators.llama import chat, load, prefix_cache
from surtitle_plugins.translators.llama.gpus import layers_that_fit
from tests.plugins.test_row_planner import MANY_CORES, OLD_CPU, RECENT_CPU, planner_for
from tests.support import gguf_models as models

INSTRUCTION = "Rewrite this sentence in plain words.\n\n"
TEXTS = [
    "Quarterly results",
    "Revenue rose by 12% in the third quarter.",
    "We opened two new offices in Europe.",
    "Customers want faster answers.",
    "Le café est prêt, 谢谢.",
    "Next steps",
]
NEAR_TIE = 0.1


@pytest.fixture(scope="module")
def smol():
    return load(EngineSetup(models.smollm2(), 2))


@pytest.fixture(scope="module")
def reference():
    return Llama(str(models.smollm2()), n_ctx=256, logits_all=True, verbose=False)


def jobs(texts=TEXTS, instruction=INSTRUCTION, **options):
    return [Job(index, Prompt(instruction, text), **options) for index, text in enumerate(texts)]


def run(translator, new_jobs=()):
    for job in new_jobs:
        translator.submit(job)
    outputs = defaultdict(list)
    while translator.busy:
        for output in translator.step():
            outputs[output.job_id].append(output)
    return outputs


def tokens_of(outputs):
    return [token for output in outputs for token in output.tokens]


def text_of(outputs):
    return "".join(output.text for output in outputs).strip()


def assert_greedy(reference, text, tokens):
    """Each token is the one that Llama() ranks first after the same tokens, or all but tied with it."""
    system = "You are a helpful AI assistant named SmolLM, trained by Hugging Face"
    rendered = f"<|im_start|>system\n{system}<|im_end|>\n<|im_start|>user\n{INSTRUCTION}{text}<|im_end|>\n"
    prompt = reference.tokenize(f"{rendered}<|im_start|>assistant\n".encode(), add_bos=False, special=True)
    reference.reset()
    reference.eval(prompt + tokens)
    scores = reference.scores[len(prompt) - 1 :][: len(tokens)]
    shortfall = scores.max(axis=1) - scores[np.arange(len(tokens)), tokens]
    assert len(tokens) > 1
    assert shortfall.max() < NEAR_TIE
    assert np.count_nonzero(shortfall) <= 2


def test_the_batch_agrees_with_llama(smol, reference):
    outputs = run(smol, jobs(expansion=1))
    for index, text in enumerate(TEXTS):
        assert_greedy(reference, text, tokens_of(outputs[index]))


def test_jobs_join_and_leave_a_running_batch(smol, reference):
    first, second, third = jobs(TEXTS[1:4], fixed_length=8)
    smol.submit(first)
    smol.submit(third)
    early = [output for _ in range(3) for output in smol.step() if output.job_id == first.id]
    smol.cancel(third.id)
    smol.submit(second)
    together = smol.step()
    assert {output.job_id for output in together} == {first.id, second.id}
    rest = run(smol)
    assert third.id not in rest
    assert_greedy(reference, TEXTS[1], tokens_of([*early, together[0], *rest[first.id]]))
    assert_greedy(reference, TEXTS[2], tokens_of([together[1], *rest[second.id]]))


def test_a_full_cache_delays_jobs_without_changing_them(smol, reference, monkeypatch):
    monkeypatch.setattr(chat, "_JOB_CELLS", 170)
    outputs = run(smol, jobs(TEXTS[:4], fixed_length=14))
    for index, text in enumerate(TEXTS[:4]):
        assert_greedy(reference, text, tokens_of(outputs[index]))


def test_the_instruction_is_read_once_and_the_title_goes_first(smol, monkeypatch):
    batches = []
    decode = smol._context.decode
    monkeypatch.setattr(smol._context, "decode", lambda rows: (batches.append(rows), decode(rows)))
    for index, text in enumerate(TEXTS):
        smol.submit(Job(index, Prompt("Say this in other words.\n\n", text), leads=index == 2, fixed_length=2))
    assert [output.job_id for output in smol.step()] == [2]
    run(smol)
    its_last_token = len(smol._form.tokens("Say this in other words.\n\nNext", closed=False)) - 2
    assert sum(row.position == its_last_token for rows in batches for row in rows) == 1


def batch_sizes(translator, monkeypatch):
    sizes, decode = [], translator._context.decode
    monkeypatch.setattr(translator._context, "decode", lambda rows: (sizes.append(len(rows)), decode(rows)))
    return sizes


def time_steps_as(translator, monkeypatch, milliseconds):
    monkeypatch.setattr(translator._context, "planner", planner := planner_for(milliseconds))
    monkeypatch.setattr(planner, "note_step", lambda *_: None)


@pytest.mark.parametrize(("milliseconds", "most_rows"), [(RECENT_CPU, 4), (OLD_CPU, 6), (MANY_CORES, 8)])
def test_six_jobs_with_a_rough_draft_are_stepped_as_suits_the_cpu(
    smol, reference, monkeypatch, milliseconds, most_rows
):
    draft_text = "A rough wording that the model does not share, at some length."
    run(smol, jobs(TEXTS[:1], fixed_length=1))
    time_steps_as(smol, monkeypatch, milliseconds)
    sizes = batch_sizes(smol, monkeypatch)
    outputs = run(smol, jobs(fixed_length=12, draft_text=draft_text))
    assert min(most_rows, 6) <= max(sizes[1:]) <= most_rows
    for index, text in enumerate(TEXTS):
        assert_greedy(reference, text, tokens_of(outputs[index]))


def test_a_rough_draft_that_is_right_saves_steps(smol, monkeypatch):
    time_steps_as(smol, monkeypatch, RECENT_CPU)
    (job,) = jobs(TEXTS[1:2], fixed_length=12)
    outputs = run(smol, [job])[job.id]
    steps, tokens = steps_and_tokens(smol, replace(job, draft_text="".join(each.text for each in outputs)))
    assert tokens == tokens_of(outputs)
    assert steps <= 5


def steps_and_tokens(translator, job):
    translator.submit(job)
    steps = []
    while translator.busy:
        steps.append(translator.step())
    return len(steps), tokens_of(output for step in steps for output in step)


@pytest.mark.parametrize("kind", ["chat", "t5"])
def test_a_draft_saves_steps_and_changes_nothing(smol, starter, kind):
    translator = smol if kind == "chat" else load(EngineSetup(starter.path, 2))
    (job,) = jobs(TEXTS[2:3], INSTRUCTION if kind == "chat" else "translate English to German: ", expansion=1)
    steps, tokens = steps_and_tokens(translator, job)
    spoilt = [*tokens[:3], 500, *tokens[4:]]
    for draft, most_steps in ((tokens, 2), (spoilt, steps - 3), ([500, 501], steps)):
        drafted = steps_and_tokens(translator, replace(job, draft=tuple(draft)))
        assert drafted[1] == tokens
        assert drafted[0] <= most_steps


@pytest.mark.parametrize("kind", ["chat", "t5"])
def test_live_work_interrupts_a_background_batch(smol, starter, kind):
    translator = smol if kind == "chat" else load(EngineSetup(starter.path, 2))
    background, live = jobs(TEXTS[1:3], "translate English to German: ", fixed_length=8)
    background = replace(background, priority=Priority.DOCUMENTS)
    _, undisturbed = steps_and_tokens(translator, background)
    translator.submit(background)
    outputs = [output for _ in range(4) for output in translator.step()]
    translator.submit(live)
    assert [output.job_id for _ in range(8) for output in translator.step()] == [live.id] * 8
    assert tokens_of(outputs + run(translator)[background.id]) == undisturbed


@pytest.mark.parametrize(("free_gb", "layers"), [(8, 33), (3, 16), (0.5, 0)])
def test_as_many_layers_as_fit(free_gb, layers):
    assert layers_that_fit([Gpu("card", int(free_gb * 10**9), 8 * 10**9)], 4_624_648_896, 32) == layers


def test_more_instructions_than_prefix_slots(smol):
    many = [Job(index, Prompt(f"Rule {index}. Answer.\n\n", "What is the capital of France?")) for index in range(7)]
    assert all("Paris" in text_of(outputs) for outputs in run(smol, many).values())


def test_an_overlong_prompt_is_refused(smol):
    assert "too long" in run(smol, jobs(["word " * 3000]))[0][-1].error


def hunyuan(tmp_path, form, script, **options):
    path = models.scripted_hunyuan(tmp_path / "tiny.gguf", form, script, **options)
    return load(EngineSetup(path, 1, stop_tokens=tuple(FAMILIES["hy-mt2"].stop_tokens)))


@pytest.mark.parametrize(
    ("form", "opening", "closing", "stop"),
    [
        (models.HY_1_8B, [120000, 120006], 120007, 120020),
        (models.HY_7B, [127958], 127962, 127960),
        (models.HY_7B, [127958], 127962, 127967),
    ],
)
def test_hy_mt_chat_form_and_stops(tmp_path, form, opening, closing, stop):
    specials = form["specials"]
    translator = hunyuan(tmp_path, form, [specials[closing], "5", "$", "!", specials[stop], "x", "x"])
    assert translator._form.tokens("Hi") == [*opening, *translator._vocabulary.encode_text("Hi"), closing]
    outputs = run(translator, jobs(["five dollars"]))[0]
    assert text_of(outputs) == "5$!"
    assert not outputs[-1].capped


def test_text_that_spells_a_special_token_stays_text(tmp_path):
    translator = hunyuan(tmp_path, models.HY_1_8B, [], user_defined=[models.HY_USER])
    text = "a".join(models.HY_1_8B["specials"].values())
    inner = translator._form.tokens(text)[2:-1]
    assert not set(inner) & set(models.HY_1_8B["specials"])
    assert b"".join(map(translator._vocabulary.piece, inner)).decode() == text


def test_a_loop_is_capped(tmp_path):
    translator = hunyuan(tmp_path, models.HY_1_8B, ["<｜hy_Assistant｜>", "a", "a"])
    outputs = run(translator, jobs(["hello"], expansion=4))[0]
    assert outputs[-1].capped
    assert len(outputs) < 40


def test_t5_batches_groups_and_agrees_with_itself(starter):
    translator = load(EngineSetup(starter.path, 2))
    texts = ["The house is small.", "Good morning.", "We need more drivers."]
    batch = jobs(texts * 7, "translate English to German: ")
    alone = [text_of(run(translator, [job])[job.id]) for job in batch[:3]]
    assert alone == ["Das Haus ist klein.", "Guten Morgen.", "Wir brauchen mehr Fahrer."]
    translator.submit(batch[0])
    first = translator.step()
    translator.submit(batch[1])
    assert [output.job_id for output in first + translator.step()] == [0, 0]
    run(translator)
    assert [text_of(outputs) for outputs in run(translator, batch).values()] == alone * 7
    assert translator._vocabulary.eos not in translator._vocabulary.encode_text("a </s> b")


def test_earlier_turns_are_laid_out_as_hy_mt_was_trained(tmp_path):
    translator = hunyuan(tmp_path, models.HY_1_8B, [])
    one, eins, two = map(translator._vocabulary.encode_text, ("one", "eins<｜hy_User｜>", "two"))
    assert translator._form.tokens("two", [("one", "eins<｜hy_User｜>")]) == [
        *(models.HY_BEGIN, models.HY_USER, *one, models.HY_ASSISTANT, *eins, models.HY_STOP),
        *(models.HY_USER, *two, models.HY_ASSISTANT),
    ]


def test_a_template_for_one_message_goes_without_turns(tmp_path):
    form = hunyuan(tmp_path, models.HY_7B, [])._form
    assert form.tokens("two", [("one", "eins")]) == form.tokens("two")


def test_turns_reach_a_real_model_and_are_read_once(smol, reference, monkeypatch):
    turns = (("My name is Edith. " + "I like long walks by the sea. " * 16, "Hello, Edith!"),)
    rendered = (
        "<|im_start|>system\nYou are a helpful AI assistant named SmolLM, trained by Hugging Face<|im_end|>\n"
        "<|im_start|>user\n{}<|im_end|>\n<|im_start|>assistant\n{}<|im_end|>\n"
        "<|im_start|>user\nHi<|im_end|>\n<|im_start|>assistant\n"
    ).format(*turns[0])
    assert smol._form.tokens("Hi", turns) == reference.tokenize(rendered.encode(), add_bos=False, special=True)
    rows = []
    decode = smol._context.decode
    monkeypatch.setattr(smol._context, "decode", lambda batch: (rows.extend(batch), decode(batch)))
    outputs = run(
        smol, [Job(index, Prompt("", text, turns), fixed_length=3) for index, text in enumerate(["Hi", "Oh"])]
    )
    reference.reset()
    reference.eval(prompt := smol._form.tokens("Hi", turns))
    scores = reference.scores[len(prompt) - 1]
    assert scores.max() - scores[tokens_of(outputs[0])[0]] < NEAR_TIE
    assert sum(row.position == 140 for row in rows) == 1


def test_a_caption_is_not_read_again_when_it_grows_or_becomes_a_turn(smol, reference, monkeypatch):
    def caption(text, *turns):
        sizes.clear()
        return run(smol, [Job(0, Prompt(INSTRUCTION, text, turns), priority=Priority.CAPTIONS, fixed_length=6)])[0]

    sizes, sentence = batch_sizes(smol, monkeypatch), "The board of our company met twelve times last year"
    caption(sentence)
    answer = caption(grown := f"{sentence} in Oslo.")
    assert sizes[0] <= len(smol._form.tokens(grown)) - len(smol._form.tokens(sentence, closed=False))
    assert_greedy(reference, grown, tokens_of(answer))
    turn = INSTRUCTION + grown, text_of(answer)
    following = caption(TEXTS[0], turn)
    prompt = smol._form.tokens(INSTRUCTION + TEXTS[0], [turn])
    assert sum(sizes[:2]) <= len(prompt) - len(smol._form.tokens(turn[0]))
    reference.reset()
    reference.eval(prompt)
    scores = reference.scores[len(prompt) - 1]
    assert scores.max() - scores[tokens_of(following)[0]] < NEAR_TIE


def test_many_long_captions_never_overfill_the_cache(smol):
    for number in range(7):
        text = f"{number}. " + "It rained all day. " * (8 + 8 * (number % 3)) + "What is the capital of France?"
        outputs = run(smol, [Job(0, Prompt("", text), priority=Priority.CAPTIONS, fixed_length=1)])
        assert outputs[0][-1].finished and sum(map(len, smol._prefixes._kept)) <= prefix_cache.CELLS


def test_a_template_that_refuses_turns_is_no_failure(tmp_path, monkeypatch):
    refusal = "{% if messages | length > 1 %}{{ raise_exception('One only') }}{% endif %}"
    form = hunyuan(tmp_path, models.HY_7B | {"template": refusal + models.HY_7B["template"]}, [])._form
    monkeypatch.setattr("surtitle.api.errors.failure_listeners", [(failures := []).append])
    assert form.tokens("two", [("one", "eins")]) == form.tokens("two")
    assert failures == []


@pytest.mark.parametrize("operations", [5, 900], ids=["in the instruction", "later"])
def test_the_audiences_step_is_given_up_when_it_is_cancelled_and_leaves_nothing_behind(reference, operations):
    translator, asked = load(EngineSetup(models.smollm2(), 2, use_gpu=False)), count()
    translator.watch_for_cancels(lambda: {0, 1} if next(asked) == operations else {0})
    work = jobs(TEXTS[1:3], priority=Priority.DOCUMENTS, for_audience=True, fixed_length=6)
    steps, decode = [], translator._step
    translator._step = lambda batch: (steps.append("begun"), decode(batch), steps.append("ended"))[1]
    outputs = run(translator, work)
    assert steps.count("begun") == steps.count("ended") + 1
    for job in work:
        assert_greedy(reference, job.prompt.text, tokens_of(outputs[job.id]))
