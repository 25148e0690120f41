"""The engine for Firefox's models, on random weights and on weights that are built to say one sentence."""

import random
import struct
import subprocess
import sys
import unicodedata
from dataclasses import replace

import fxtranslate
import numpy as np
import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from surtitle.api import EngineSetup, Job, Priority, Prompt
from surtitle_plugins.translators.marian.alignment import MarkedSource
from surtitle_plugins.translators.marian.network import Network
from surtitle_plugins.translators.marian.signs import LostSigns
from surtitle_plugins.translators.marian.translator import MarianTranslator
from tests.support.marian_models import (
    BASE,
    SMALL,
    TINY,
    UNKNOWN,
    install,
    made_up_words,
    model_file,
    parrot,
    random_model,
    random_weights,
)

WORDS = made_up_words(SMALL.tokens - 2)


def sentences(count, seed=0, longest=14):
    chance = random.Random(seed)
    return [" ".join(chance.sample(WORDS, chance.randint(1, longest))) for _ in range(count)]


def engine_with(folder, **models):
    for direction, files in models.items():
        install(folder, direction.replace("_", "-"), files)
    return MarianTranslator(EngineSetup(folder, 1))


def job(text, number=0, languages="en de", **options):
    return Job(number, Prompt(languages, text), **options)


def outputs_of(engine, *jobs):
    outputs = []
    for each in jobs:
        engine.submit(each)
    while engine.busy:
        outputs += engine.step()
    return outputs


def texts_of(engine, *jobs):
    outputs = outputs_of(engine, *jobs)
    return ["".join(each.text for each in outputs if each.job_id == one.id) for one in jobs]


def oracle_length(text):
    return 2 * (len(text.split()) + 1) + 4


@pytest.fixture
def engine(tmp_path):
    return engine_with(tmp_path, en_de=random_model())


@pytest.mark.parametrize("two_vocabularies", [False, True])
def test_a_batch_is_translated_token_for_token_as_fxtranslate_does_it(tmp_path, two_vocabularies):
    files, texts = random_model(two_vocabularies=two_vocabularies), sentences(30)
    jobs = [job(text, number, fixed_length=oracle_length(text)) for number, text in enumerate(texts)]
    ours, theirs = (
        texts_of(engine_with(tmp_path, en_de=files), *jobs),
        map(fxtranslate.Translator(*files).translate, texts),
    )
    # Sums in another order now and then round an input the other way, which can tip a near-tie.
    assert sum(map(str.__eq__, ours, theirs)) >= 27
    assert len(set(ours)) == 30 and len(set(" ".join(ours).split())) > 60


@pytest.mark.parametrize("shape", [TINY, BASE], ids=["tiny", "base"])
def test_on_the_other_shapes_fxtranslates_token_is_ours_or_nearly_tied(tmp_path, shape):
    files = random_model(shape := replace(shape, tokens=5000))
    network, oracle = Network(install(tmp_path, "en-de", files), 1), fxtranslate.Translator(*files)
    shares = []
    for text in sentences(4):
        (state,) = network.encode([[*network.source.encode(text), network.source.end]])
        for token in network.target.encode(oracle.translate(text)):
            (probabilities,), _ = network.decode([state])
            shares.append(probabilities[token] / probabilities.max())
            state.last_token = token
    assert len(shares) > 50 and min(shares) > 0.85 and np.mean(np.equal(shares, 1)) > 0.85


def test_a_sentence_ends_where_fxtranslate_ends_it(tmp_path):
    files, texts = random_model(ends=True), sentences(20)
    ours = texts_of(engine_with(tmp_path, en_de=files), *(job(text, number) for number, text in enumerate(texts)))
    theirs = [fxtranslate.Translator(*files).translate(text) for text in texts]
    ended = [at for at, text in enumerate(texts) if 0 < len(theirs[at].split()) < oracle_length(text)]
    assert len(ended) >= 3 and [ours[at] for at in ended] == [theirs[at] for at in ended]


def test_tokens_come_with_probabilities_until_the_cap(engine):
    *outputs, last = outputs_of(engine, job(" ".join(WORDS[:4]), expansion=2))
    assert len(outputs) + 1 == 24 + 2 * 5 and last.finished and last.capped
    assert all(1 / SMALL.tokens < each.probability < 1 and not each.finished for each in outputs)


def test_the_unknown_token_is_never_written(tmp_path):
    weights, (_, *vocabularies) = random_weights(SMALL), random_model()
    weights["decoder_ff_logit_out_b"][0, UNKNOWN] = 50
    engine = engine_with(tmp_path, en_de=(model_file(weights, SMALL), *vocabularies))
    assert (UNKNOWN,) not in [each.tokens for each in outputs_of(engine, job(WORDS[0], fixed_length=5))]


def test_tied_layers_share_their_weights(tmp_path):
    weights, (_, *vocabularies) = random_weights(SMALL), random_model()
    tied = {name: values for name, values in weights.items() if not name.startswith("decoder_l2")}
    engine = engine_with(
        tmp_path, en_de=(model_file(tied, SMALL, transformer_tied_layers="\n  - 1\n  - 1"), *vocabularies)
    )
    assert len(texts_of(engine, job(WORDS[0], fixed_length=5))[0].split()) == 5


def test_what_is_on_show_stays_while_the_model_finds_it_nearly_as_good(engine, tmp_path):
    plain = job(sentences(1)[0], fixed_length=12)
    (own,), (sampled,) = texts_of(engine, plain), texts_of(engine, replace(plain, seed=1))
    assert own != sampled and texts_of(engine, replace(plain, seed=1)) == [sampled]
    assert texts_of(engine, replace(plain, on_show=sampled)) == [sampled]
    sure = engine_with(tmp_path, en_fr=parrot("good morning", "bonjour à tous"))
    assert texts_of(sure, job("good morning", languages="en fr", on_show="bonjour tous")) == ["bonjour à tous"]


def test_an_urgent_job_interrupts_and_the_others_carry_on_unchanged(engine):
    first, second = (job(text, number, fixed_length=30) for number, text in enumerate(sentences(2)))
    alone = texts_of(engine, first), texts_of(engine, second)
    engine.submit(replace(first, priority=Priority.DOCUMENTS))
    outputs = engine.step()
    begun = len(outputs)
    outputs += outputs_of(engine, replace(second, priority=Priority.CAPTIONS))
    assert [each.job_id for each in outputs] == [0] * begun + [1] * 30 + [0] * (30 - begun) and begun < 30
    assert tuple(["".join(each.text for each in outputs if each.job_id == number)] for number in (0, 1)) == alone


def test_a_cancelled_job_says_no_more(engine):
    engine.submit(job(WORDS[0], fixed_length=30)), engine.submit(job(WORDS[1], 1, fixed_length=30))
    engine.step()
    engine.cancel(0), engine.cancel(7)
    assert {each.job_id for each in outputs_of(engine)} == {1}


def test_a_pair_without_english_passes_through_it(tmp_path):
    models = {name: random_model(seed=seed) for seed, name in enumerate(("de_en", "en_fr", "en_zh-hant"))}
    engine, texts = engine_with(tmp_path, **models), sentences(3)

    def translated(texts, languages):
        return texts_of(engine, *(job(each, at, languages, fixed_length=9) for at, each in enumerate(texts)))

    english = translated(texts, "de en")
    # The third direction puts one of the others out of memory.
    assert translated(texts, "de fr") == translated(english, "en fr") != translated(texts, "de zh-Hant")
    assert translated(texts, "de fr") == translated(english, "en fr")
    assert len(engine._networks) == 2
    (ran_on,) = outputs_of(engine, job(texts[0], languages="de fr"))
    assert ran_on.finished and ran_on.capped


def test_nothing_is_made_up_from_empty_english(tmp_path):
    engine = engine_with(tmp_path, de_en=parrot("Tja", ""), en_fr=parrot("hello", "bonjour"))
    assert texts_of(engine, job("Tja", languages="de fr")) == [""]


def test_marks_follow_their_words_through_english(tmp_path):
    engine = engine_with(
        tmp_path,
        de_en=parrot("Ich habe rote Äpfel gekauft", "I bought red apples", [0, 4, 2, 3]),
        en_fr=parrot("I bought red apples", "J'ai acheté des pommes rouges", [0, 1, 3, 3, 2]),
    )
    marked = job("Ich habe <s1><s2>rote</s2> Äpfel</s1> <s3>gekauft</s3>", languages="de fr")
    assert texts_of(engine, marked) == ["J'ai <s3>acheté</s3> <s1>des pommes <s2>rouges</s2></s1>"]


def test_letters_are_put_together_from_bytes(tmp_path):
    files = parrot("green tea", "绿茶", spelt=True)
    assert texts_of(engine_with(tmp_path, en_de=files), job("green tea")) == ["绿茶"]


def test_a_soft_hyphen_does_not_break_its_word(engine):
    word = WORDS[0]
    whole, divided = (job(each, fixed_length=8) for each in (word, f"{word[:2]}\xad{word[2:]}"))
    assert texts_of(engine, whole) == texts_of(engine, divided)


def test_lost_signs_come_back_through_english(tmp_path):
    engine = engine_with(
        tmp_path, de_en=parrot("Ja", "Yes, 106 cells"), en_zh=parrot("Yes", "是,106个细胞", spelt=True)
    )
    assert texts_of(engine, job("Ja, 10⁶ Zellen", languages="de zh")) == ["是，10⁶个细胞"]


@pytest.mark.parametrize(
    ("source", "language", "translation"),
    [
        ("10⁻³ of 5 m² and 1½ of CO₂", "de", "10⁻³ von 5 m² und 1½ von CO₂, nicht 15 m25"),
        ("Acme™ has H₂O", "ru", "У Acme™ есть H₂O"),
        ("", "zh", "注意：用 iPhone，在 10:30 付 3,000 元（含税），还是 f(x, y)？"),
        ("", "zh-hant", "他說：「好」；真的？！"),
        ("", "ja", "はい、サーバーですか？"),
        ("", "th", "ดื่มน้ำทำไม"),
        ("", "en", "It says 茶, or tea (茶)."),
    ],
)
def test_signs_that_a_vocabulary_flattens_are_restored(source, language, translation):
    written = unicodedata.normalize("NFKC", translation)
    for pieces in ([written], ["", *written]):
        restored = LostSigns(source, language).restored_in(pieces)
        assert "".join(restored) == translation and len(restored) == len(pieces)


def test_a_figure_that_the_source_has_in_both_forms_is_left_to_the_checks():
    assert LostSigns("10² is not 102", "de").restored_in(["102 ist nicht 102"]) == ["102 ist nicht 102"]


def carried(source, pieces, aligned):
    """Each word of the source is one token."""
    marked = MarkedSource(source)
    attention = np.eye(len(marked.text.split()) + 1, dtype=np.float32)[aligned]
    return "".join(marked.carried_into(pieces, attention, str.split))


@pytest.mark.parametrize(
    ("source", "pieces", "aligned", "result"),
    [
        ("a <s1>red</s1> car", ["ein", " ro", "tes", " Auto", "."], [0, 1, 1, 2, 3], "ein <s1>rotes</s1> Auto."),
        ("a <s1>red</s1> car", ["一辆", "红色", "汽车"], [0, 1, 2], "一辆<s1>红色</s1>汽车"),
        ("a <s1>red</s1> car", ["ein", " Auto"], [0, 2], "ein Auto"),
        ("a <s1>red car", ["ein", " rotes", " Auto"], [0, 1, 2], "ein rotes Auto"),
        ("open X1 now", ["jetzt", " X", "1", " öffnen"], [2, 1, 1, 0], "jetzt X1 öffnen"),
        ("open X1 now", ["открой", " Х", "1", " сейчас"], [0, 1, 1, 2], "открой X1 сейчас"),
        ("open X1 now", ["jetzt", " öffnen"], [2, 1], "jetzt X1 öffnen"),
        ("X1 and X12", ["X12", " und"], [2, 0], "X12 X1 und"),
        ("<s1>X1</s1>", [""], [1], ""),
    ],
)
def test_marks_and_placeholders_go_where_the_attention_went(source, pieces, aligned, result):
    assert carried(source, pieces, aligned) == result


@given(st.lists(st.tuples(st.sampled_from([" ab", "c", "茶", ",", "", " ", "\u0301"]), st.integers(0, 5)), min_size=1))
def test_marks_change_no_letter_and_never_cross(written):
    pieces, aligned = map(list, zip(*written, strict=True))
    result = carried("a <s1>b <s2>c</s2></s1> <s3>d</s3> e", pieces, aligned)
    for name in ("s2", "s1", "s3"):
        result = regex.sub(rf"<{name}>([^<]+)</{name}>", r"\1", result, count=1)
    assert result == "".join(pieces)


def without(name):
    return model_file({key: values for key, values in random_weights(SMALL).items() if key != name}, SMALL)


@pytest.mark.parametrize(
    ("file", "spoil", "cause"),
    [
        (0, lambda content: b"", "it is cut off"),
        (0, lambda content: content[:-300], "it is cut off"),
        (0, lambda content: b"<html>Not found, or not today</html>", "not a Marian model"),
        (0, lambda content: struct.pack("<2Q", 1, 2**60) + content[16:], "not a Marian model"),
        (0, lambda content: content[:40] + struct.pack("<Q", 2**62) + content[48:], "it is cut off"),
        (0, lambda content: without("decoder_l2_rnn_Wf"), "decoder_l2_rnn_Wf is missing"),
        (0, lambda content: content.replace(struct.pack("<f", 30), struct.pack("<f", np.nan)), "QuantMultA"),
        (0, lambda content: content.replace(b"heads: 4", b"heads: 0"), "transformer-heads"),
        (0, lambda content: content.replace(b"relu", b"gelu"), "cannot run (transformer-ffn-activation: gelu)"),
        (1, lambda content: content[:1001], "source.spm is damaged"),
        (2, lambda content: b"", "target.spm is damaged"),
        (2, lambda content: random_model(replace(SMALL, tokens=600))[2], "target.spm is damaged"),
    ],
)
def test_a_damaged_file_is_named_and_the_other_directions_work(tmp_path, file, spoil, cause):
    files = list(random_model())
    files[file] = spoil(files[file])
    engine = engine_with(tmp_path, en_fr=random_model(), en_de=files)
    (failure,) = outputs_of(engine, job(WORDS[0]))
    assert failure.finished and cause in failure.error and "firefox-en-de" in failure.error
    assert texts_of(engine, job(WORDS[0], languages="en fr")) != [""]


def test_no_damage_to_the_table_of_contents_stops_the_engine(tmp_path):
    (model, *vocabularies), chance = random_model(), random.Random(0)
    for _ in range(60):
        content = bytearray(model)
        for _ in range(3):
            content[chance.randrange(8000)] = chance.randrange(256)
        engine = engine_with(tmp_path, en_de=(content, *vocabularies))
        assert outputs_of(engine, job(WORDS[0], fixed_length=2))[-1].finished


def test_a_missing_direction_or_an_overlong_sentence_fails_alone(engine):
    jobs = (
        job("a", 0, "en fr"),
        job(" ".join(WORDS * 2), 1),
        job("", 2, fixed_length=1),
        job("\ud800", 3, "", fixed_length=1),
    )
    assert {each.job_id: each.error for each in outputs_of(engine, *jobs)} == {
        0: "The quick model firefox-en-fr is not installed.",
        1: "This sentence is too long for the quick model.",
        2: None,
        3: None,
    }


def test_the_engine_imports_nothing_large(engine, tmp_path):
    code = f"""
import sys, pathlib, surtitle.api, {MarianTranslator.__module__} as module
module.MarianTranslator(surtitle.api.EngineSetup(pathlib.Path(sys.argv[1]), 1))
print(*sys.modules)"""
    loaded = set(subprocess.check_output([sys.executable, "-c", code, tmp_path], text=True).split())
    assert "onnxruntime" in loaded and not loaded & {"onnx", "google.protobuf", "llama_cpp", "PySide6", "cv2"}
