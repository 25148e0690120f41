"""Our kernels, against llama.cpp's own."""

import platform
import sys
from concurrent.futures import ThreadPoolExecutor
from ctypes import c_int64, c_void_p
from dataclasses import replace
from itertools import count

import gguf
import llama_cpp
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from surtitle.api import EngineSetup, Priority
from surtitle_plugins.translators.llama import ggml, kernels, load
from surtitle_plugins.translators.llama.chat import ChatTranslator
from surtitle_plugins.translators.llama.header import read_header
from surtitle_plugins.translators.llama.native import NativeModel
from surtitle_plugins.translators.llama.vocabulary import Vocabulary
from tests.plugins.test_llama import TEXTS, jobs, run, text_of, tokens_of
from tests.support.divergence import divergence, log_probabilities
from tests.support.gguf_models import smollm2, smollm2_q4_k_m

if platform.machine().lower() not in ("x86_64", "amd64") or sys.platform == "darwin":
    pytest.skip("The kernels are for x86-64 under Linux and Windows", allow_module_level=True)

surtitle_kernels = pytest.importorskip("surtitle_kernels")

Q4_K, Q6_K = kernels.WEIGHT_TYPES
QUESTIONS = {"What is the capital of France?": "Paris", "What is the capital of Japan?": "Tokyo"}
each_type = pytest.mark.parametrize("weight_type", kernels.WEIGHT_TYPES, ids=["Q4_K", "Q6_K"])


@pytest.fixture(scope="module", params=["AVX-512", "AVX2"])
def multiplier(request):
    if request.param not in surtitle_kernels.KERNELS:
        pytest.skip("This processor lacks the kernel's instructions")
    return surtitle_kernels.Multiplier(request.param)


@pytest.fixture
def setup(multiplier, monkeypatch):
    monkeypatch.setenv("SURTITLE_KERNEL", multiplier.kernel)
    return EngineSetup(smollm2_q4_k_m(), 2, use_gpu=False)


def noise(rows, width, seed=0):
    return np.random.default_rng(seed).standard_normal((rows, width), np.float32)


def assert_as_ggml(weight_type, stored, inputs, multiplier):
    expected = ggml.product(weight_type, stored, inputs, None)
    found = ggml.product(weight_type, stored, inputs, multiplier)
    np.testing.assert_allclose(found, expected, rtol=0, atol=1e-5 * np.abs(expected).max())


@each_type
@given(rows=st.integers(1, 40), blocks=st.integers(1, 5), outputs=st.integers(1, 150), seed=st.integers(0, 999))
def test_any_shape_gives_ggmls_product(multiplier, weight_type, rows, blocks, outputs, seed):
    stored = ggml.quantise(weight_type, noise(outputs, 256 * blocks, seed))
    assert_as_ggml(weight_type, stored, noise(rows, 256 * blocks, seed + 1), multiplier)


@pytest.mark.parametrize(("weight_type", "floats"), [(Q4_K, slice(0, 4)), (Q6_K, slice(208, 210))])
def test_the_largest_weights_and_inputs_overflow_nothing(multiplier, weight_type, floats):
    stored = ggml.quantise(weight_type, noise(64, 256))
    extreme = np.random.default_rng(0).integers(0, 256, stored.shape, np.uint8)
    extreme[:4] = np.array([[0xFF], [0x7F], [0x80], [0]])
    extreme[:, floats] = stored[:, floats]
    inputs = np.float32([[1], [-1], [0], [1e-30]]).repeat(256, axis=1)
    assert_as_ggml(weight_type, extreme, inputs, multiplier)


@each_type
def test_the_product_is_that_of_the_weights_as_the_format_defines_them(multiplier, weight_type):
    stored, inputs = ggml.quantise(weight_type, noise(48, 512)), noise(3, 512, 1)
    exact = inputs @ gguf.dequantize(stored, gguf.GGMLQuantizationType(weight_type)).T
    assert np.abs(ggml.product(weight_type, stored, inputs, multiplier) - exact).max() < 0.04 * exact.std()


@each_type
def test_a_row_gets_the_same_bits_in_any_batch(multiplier, weight_type):
    stored, inputs = ggml.quantise(weight_type, noise(100, 2048)), noise(23, 2048, 1)
    together = ggml.product(weight_type, stored, inputs, multiplier)
    alone = [ggml.product(weight_type, stored, row[None], multiplier)[0] for row in inputs]
    assert np.array_equal(together, alone)
    # ggml adds in another order, so this shows that the kernel ran.
    assert not np.array_equal(together, ggml.product(weight_type, stored, inputs, None))


@pytest.mark.parametrize("weight_type", [llama_cpp.GGML_TYPE_Q5_K, llama_cpp.GGML_TYPE_Q8_0, llama_cpp.GGML_TYPE_F16])
def test_other_weights_are_left_to_ggml(multiplier, weight_type):
    operands = weight_type, ggml.quantise(weight_type, noise(32, 512)), noise(3, 512, 1)
    assert np.array_equal(ggml.product(*operands, multiplier), ggml.product(*operands, None))


def call(name, context, tensor, *numbers):
    function = ggml.base[name]
    function.restype = c_void_p
    return function(c_void_p(context), c_void_p(tensor), *map(c_int64, numbers))


LAYOUTS = {
    "three dimensions": lambda context, weights, inputs: (weights, call("ggml_reshape_3d", context, inputs, 512, 2, 2)),
    "gaps in the weights": lambda context, weights, inputs: (
        call("ggml_view_2d", context, weights, 256, 32, 2 * 144, 0),
        call("ggml_view_2d", context, inputs, 256, 4, 256 * 4, 0),
    ),
    "gaps in the inputs": lambda context, weights, inputs: (
        call("ggml_view_2d", context, weights, 256, 32, 144, 0),
        call("ggml_view_2d", context, inputs, 256, 4, 512 * 4, 0),
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_other_layouts_are_left_to_ggml(multiplier, monkeypatch, layout):
    multiply, operands = ggml._multiply, (Q4_K, ggml.quantise(Q4_K, noise(32, 512)), noise(4, 512, 1))
    monkeypatch.setattr(ggml, "_multiply", lambda context, *both: multiply(context, *LAYOUTS[layout](context, *both)))
    assert np.array_equal(ggml.product(*operands, multiplier), ggml.product(*operands, None))


def test_the_best_kernel_is_chosen_unless_another_is_named(multiplier, monkeypatch):
    assert kernels.kernel_for(smollm2_q4_k_m()) == surtitle_kernels.KERNELS[0]
    monkeypatch.setenv("SURTITLE_KERNEL", multiplier.kernel.lower())
    assert kernels.kernel_for(smollm2_q4_k_m()) == multiplier.kernel
    monkeypatch.setenv("SURTITLE_KERNEL", "none")
    assert kernels.kernel_for(smollm2_q4_k_m()) is None


def test_no_kernel_is_chosen_for_another_file_type_for_experts_or_beside_blas(monkeypatch):
    assert kernels.kernel_for(smollm2()) is None
    with monkeypatch.context() as patch:
        patch.setattr(kernels, "read_header", lambda path: read_header(path)._replace(experts=8))
        assert kernels.kernel_for(smollm2_q4_k_m()) is None
    monkeypatch.setattr(ggml, "has_accelerator", lambda: True)
    assert kernels.kernel_for(smollm2_q4_k_m()) is None


def test_a_kernel_that_is_slightly_wrong_is_passed_over(monkeypatch):
    def product(weight_type, stored, inputs, multiplier, right=ggml.product):
        results = right(weight_type, stored, inputs, multiplier)
        if multiplier and (weight_type, len(inputs)) == (Q6_K, 7):
            results[-1, -1] += 0.05
        return results

    monkeypatch.setattr(ggml, "product", product)
    assert kernels.kernel_for(smollm2_q4_k_m()) is None


def assert_answers(translator, **options):
    outputs = run(translator, jobs(QUESTIONS, "", **options))
    assert [city in text_of(outputs[index]) for index, city in enumerate(QUESTIONS.values())] == [True, True]
    return [tokens_of(outputs[index]) for index in range(len(QUESTIONS))]


def test_the_engine_works_where_the_kernels_were_not_built(monkeypatch):
    monkeypatch.setitem(sys.modules, "surtitle_kernels", None)
    translator = load(EngineSetup(smollm2_q4_k_m(), 2, use_gpu=False))
    assert translator._context._model.kernel is None
    assert_answers(translator)


def test_a_real_model_answers_alike_from_mapped_weights_and_on_any_threads(setup):
    usual = assert_answers(load(setup))
    assert assert_answers(load(replace(setup, low_memory=True, threads=3))) == usual


def test_repacked_weights_are_left_to_ggml(setup, multiplier, monkeypatch):
    monkeypatch.setenv("SURTITLE_KERNEL", "none")
    repacked = NativeModel(setup)
    repacked.kernel = multiplier.kernel
    assert_answers(ChatTranslator(repacked, setup))


def test_two_contexts_of_one_model_can_work_at_once(setup):
    model = NativeModel(setup)
    texts = list(map(Vocabulary(model, ()).encode_text, TEXTS))
    with ThreadPoolExecutor(2) as pool:
        together = list(pool.map(log_probabilities, [model] * 2, [texts] * 2))
    assert np.array_equal(together, [log_probabilities(model, texts)] * 2)


def test_a_step_that_is_given_up_does_not_upset_the_next(setup):
    translator, asked = load(setup), count()
    translator.watch_for_cancels(lambda: {0, 1} if next(asked) in (5, 333, 901) else set())
    assert_answers(translator, priority=Priority.DOCUMENTS, for_audience=True)
    assert next(asked) > 901


def test_a_real_model_stays_as_near_to_its_unquantised_self(setup, monkeypatch):
    ours, full = NativeModel(setup), NativeModel(replace(setup, model_path=smollm2()))
    monkeypatch.setenv("SURTITLE_KERNEL", "none")
    theirs = NativeModel(setup)
    prose = [" ".join(TEXTS[start:] + TEXTS[:start]) for start in range(len(TEXTS))]
    texts = list(map(Vocabulary(full, ()).encode_text, prose))
    truth, with_ours, with_theirs = (log_probabilities(model, texts) for model in (full, ours, theirs))
    assert not np.array_equal(with_ours, with_theirs)
    assert divergence(truth, with_ours) < 1.1 * divergence(truth, with_theirs) < 0.5
