import gguf
import pytest

from surtitle_plugins.translators.llama.header import Header, read_header
from tests.support import gguf_models as models


def written(path, **values):
    writer = gguf.GGUFWriter(path, "llama")
    for name, value in values.items():
        writer.add_key_value(f"llama.{name}", value, gguf.GGUFValueType.get_type(value))
    writer.add_expert_count(8)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.close()
    return path


def test_a_real_model():
    assert read_header(models.smollm2_q4_k_m()) == Header(30, 0, gguf.LlamaFileType.MOSTLY_Q4_K_M)


@pytest.mark.parametrize("values", [{}, {"block_count": "thirty"}, {"block_count": 30.0}, {"block_count": [30]}])
def test_a_value_that_is_missing_or_of_another_type_is_zero(tmp_path, values):
    assert read_header(written(tmp_path / "模型.gguf", **values)) == Header(experts=8)


@pytest.mark.parametrize("length", [0, 3, 30, 60])
def test_a_file_that_was_cut_short_gives_zeros(tmp_path, length):
    path = written(tmp_path / "model.gguf")
    path.write_bytes(path.read_bytes()[:length])
    assert read_header(path) == Header()


def test_a_missing_file_gives_zeros(tmp_path):
    assert read_header(tmp_path / "gone.gguf") == Header()
