import pytest

from surtitle.api import Fix, SurtitleError
from surtitle.app.model_list import list_reading_packs
from surtitle.models.catalogue import CATALOGUE, OCR, entries_of, find_entry
from surtitle.models.languages import LANGUAGES
from surtitle.screen.reader import SlideReader
from tests.models.samples import machine, quietly
from tests.support.slides import bullet_slide


def test_every_language_that_needs_a_pack_has_one(ocr):
    needed = {each.tesseract_pack for each in LANGUAGES.values() if not ocr.recognisers[0].covers(each)}
    packs = {pack.id.removeprefix("ocr-"): pack for pack in entries_of(OCR).values()}
    assert packs.keys() == needed - {None} | {"eng", "osd"}
    named = {(each.tesseract_pack, each.name) for each in LANGUAGES.values()} | {("osd", "Script detection")}
    assert all(
        (code, pack.coverage) in named and pack.contents == (f"{code}.traineddata",) for code, pack in packs.items()
    )


def test_a_pack_is_found_by_any_name_of_its_language():
    assert {find_entry(name).id for name in ("ocr-kor", "OCR-ko", "ocr-Korean")} == {"ocr-kor"}
    assert [find_entry(name) for name in ("kor", "xocr-kor", "ocr-", "ocr-de")] == [None] * 4


def test_a_pack_is_used_without_a_restart_beside_the_systems(home, tessdata_host):
    services = machine(home)
    texts = ["올해 새로운 사무실을 열었습니다", "고객은 Microsoft Windows 답변을 원합니다"]
    slide = bullet_slide(texts[0], texts[1:], family="Noto Sans CJK KR")
    with pytest.raises(SurtitleError, match=r"Models page, under Reading packs.*models get ocr-kor") as refusal:
        SlideReader(services.ocr(), LANGUAGES["ko"], print)
    assert refusal.value.notice.fixes == (Fix.GET_READING_PACK,)
    for name in ("ocr-kor", "ocr-osd"):
        services.fetch(CATALOGUE[name], quietly)
    title, bullet = SlideReader(services.ocr(), None, print).read_blocks(slide)
    assert title.text == texts[0]
    assert bullet.text.startswith("고객은 Microsoft Windows")  # This takes the system's English pack too.
    states = {row.entry.id.removeprefix("ocr-"): row.cells[1] for row in list_reading_packs(services)}
    assert (states["kor"], states["eng"], states["rus"]) == ("installed", "came with Tesseract", "available")
    services.store.remove("ocr-korean")
    assert services.ocr().recognisers[-1].lacks(LANGUAGES["ko"])


def test_a_wrong_file_installs_nothing(home, tessdata_host, tmp_path):
    services, pack = machine(home), CATALOGUE["ocr-kor"]
    (tmp_path / "host" / pack.files[0].name).write_bytes(bytes(pack.size))
    with pytest.raises(SurtitleError, match=r"Korean reading pack.*wrong hash"):
        services.fetch(pack, quietly)
    assert services.store.installed(OCR) == []
