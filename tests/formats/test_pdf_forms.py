"""Form fields and comments."""

import pikepdf
import pytest
from pikepdf import Dictionary, FormFieldFlag, Name
from pikepdf.form import Form

from surtitle.api import SurtitleError
from surtitle.api.options import Options
from tests.support.pdfs import extracted, marked, new_pdf, rendered, saved, text, texts_of, translate, word_boxes

COMBO, EDITABLE = int(FormFieldFlag.ch_combo), int(FormFieldFlag.ch_edit)
PUSH, RADIO = int(FormFieldFlag.btn_pushbutton), int(FormFieldFlag.btn_radio)


def new_form(pages=1):
    pdf = new_pdf(*[text(20, 280, "Order")] * pages)
    pdf.Root.AcroForm = Dictionary(Fields=[], DA="/Sans 10 Tf 0 g", DR=pdf.pages[0].Resources)
    for page in pdf.pages:
        page.Annots = []
    return pdf


def add_field(pdf, kind, name, shown="", page=0, height=20, **entries):
    """A yellow box, under those that the page has."""
    top = 260 - 50 * len(pdf.pages[page].Annots)
    drawing = f"1 1 0 rg 0 0 100 {height} re f /Tx BMC 0 g {text(2, 6, shown, size=10)} EMC"
    looks = pdf.make_stream(drawing.encode(), Subtype=Name.Form, BBox=[0, 0, 100, height])
    looks.Resources = pdf.pages[0].Resources
    field = Dictionary(Subtype=Name.Widget, FT=Name(f"/{kind}"), T=name, F=4, AP=Dictionary(N=looks), **entries)
    field.Rect = [20, top - height, 120, top]
    field = pdf.make_indirect(field)
    pdf.pages[page].Annots.append(field)
    pdf.Root.AcroForm.Fields.append(field)
    return field


def test_tooltips_and_captions_are_translated_and_what_was_typed_is_not(tmp_path):
    pdf = new_form()
    script = Dictionary(K=Dictionary(S=Name.JavaScript, JS="app.alert('Hello')"))
    add_field(pdf, "Tx", "name", "Dear reader", TU="Your name", V="Dear reader", AA=script)
    add_field(pdf, "Btn", "send", "Send", Ff=PUSH, MK=Dictionary(CA="Send"))
    add_field(pdf, "Btn", "agree", MK=Dictionary(CA="n"), Opt=["Agreed"])
    path = saved(pdf, tmp_path)
    assert texts_of(path) == ["Order", "Your name", "Send"]
    output, omissions = translate(path, {"Your name": "Ihr Name", "Send": "Jetzt verbindlich abschicken"})
    assert (extracted(output), omissions) == ("Order Dear reader Jetzt verbindlich abschicken", [])
    assert 20 < word_boxes(output)["Jetzt"][0] < word_boxes(output)["abschicken"][2] < 120
    assert list(rendered(output)[91, 21]) == [255, 255, 0]
    with pikepdf.open(output) as result:
        name = result.Root.AcroForm.Fields[0]
        assert (name.T, name.TU, name.V, name.AA.K.JS) == ("name", "Ihr Name", "Dear reader", "app.alert('Hello')")
        Form(result)["name"].value = "Ada"
        assert name.V == "Ada"


@pytest.mark.parametrize(
    ("choices", "value", "export"),
    [
        (["Red", "Green"], "Green", "Green"),
        ([["r", "Red"], ["g", "Green"]], "g", "g"),
        (["Red", ["g", "Green"]], "Green", "g"),
    ],
)
@pytest.mark.parametrize(("code", "green"), [("de", "Grün"), ("ru", "Зелёный"), ("ja", "みどり")])
def test_a_choice_stays_chosen_and_keeps_its_export_value(tmp_path, choices, value, export, code, green):
    pdf = new_form()
    add_field(pdf, "Ch", "colour", "Green", Ff=COMBO, Opt=choices, V=value)
    output, _ = translate(saved(pdf, tmp_path), {"Green": green}, code)
    assert extracted(output) == f"Order {green}"
    with pikepdf.open(output) as result:
        (field,) = result.Root.AcroForm.Fields
        assert (field.V, list(field.Opt[1]), field.Opt[0][1]) == (export, [export, green], "Red")


def test_a_list_shows_its_choices_and_a_typed_choice_stays(tmp_path):
    pdf = new_form()
    add_field(pdf, "Ch", "own", "Mauve", Ff=COMBO | EDITABLE, Opt=["Red"], V="Mauve")
    add_field(pdf, "Ch", "size", "Big", height=40, Opt=["Big", "Large", "Small", "Tiny"], V=["Large"])
    output, _ = translate(saved(pdf, tmp_path), {"Red": "Rot", "Big": "Groß", "Large": "Groß", "Small": "Klein"})
    assert extracted(output) == "Order Mauve Groß (Big) Groß (Large) Klein"
    assert [rendered(output)[y, 115, 2] > 0 for y in (96, 108, 120)] == [False, True, False]


def test_fields_outside_the_range_stay(tmp_path):
    pdf = new_form(pages=2)
    add_field(pdf, "Tx", "first", TU="One")
    add_field(pdf, "Tx", "second", TU="Two", page=1)
    assert texts_of(saved(pdf, tmp_path), options=Options(pages="2")) == ["Order", "Two"]


def test_side_by_side_each_field_is_filled_in_on_either_side(tmp_path):
    pdf = new_form()
    add_field(pdf, "Tx", "name", "Ada", V="Ada")
    radio = pdf.make_indirect(Dictionary(FT=Name.Btn, T="size", Ff=RADIO, Opt=["s", "l"], Kids=[]))
    for left in (20, 60):
        radio.Kids.append(
            pdf.make_indirect(Dictionary(Subtype=Name.Widget, Rect=[left, 9, left + 9, 18], Parent=radio))
        )
    pdf.pages[0].Annots.extend(radio.Kids)
    pdf.Root.AcroForm.Fields.append(radio)
    output, _ = translate(saved(pdf, tmp_path), marked, options=Options(side_by_side=True))
    assert extracted(output).count("Ada") == 2
    with pikepdf.open(output) as result:
        name, size = result.Root.AcroForm.Fields
        assert (name.V, [kid.Rect[0] for kid in name.Kids], "/Rect" in name) == ("Ada", [20, 420], False)
        assert [kid.Rect[0] for kid in size.Kids] == [20, 60, 420, 460]
        assert list(size.Opt) == ["s", "l", "s", "l"]
        assert {each.objgen for each in result.pages[0].Annots} == {each.objgen for each in (*name.Kids, *size.Kids)}


@pytest.mark.parametrize("template", [b"<field/>", b"<field><calculate><script>a + b</script></calculate></field>"])
def test_a_static_xfa_form_becomes_an_ordinary_one(tmp_path, template):
    pdf = new_form()
    add_field(pdf, "Tx", "name")
    pdf.Root.AcroForm.XFA, pdf.Root.AcroForm.SigFlags = ["template", pdf.make_stream(template)], 3
    pdf.Root.Perms = Dictionary(UR3=Dictionary())
    pdf.Root.Names = Dictionary(JavaScript=Dictionary(Names=["!ADBE::0200_VersChk", Dictionary(), "own", Dictionary()]))
    output, omissions = translate(saved(pdf, tmp_path), marked)
    assert ["sums" in each.reason for each in omissions] == [True] * (b"script" in template)
    with pikepdf.open(output) as result:
        assert ("/XFA" in result.Root.AcroForm, "/Perms" in result.Root) == (False, False)
        assert (list(result.Root.Names.JavaScript.Names)[::2], len(result.Root.AcroForm.Fields)) == (["own"], 1)


def test_a_dynamic_xfa_form_is_refused_with_a_way_out(tmp_path):
    pdf = new_form()
    pdf.Root.AcroForm.XFA, pdf.Root.NeedsRendering = pdf.make_stream(b"<xdp/>"), True
    with pytest.raises(SurtitleError, match=r"in\.pdf is a dynamic XFA form.*Print it"):
        texts_of(saved(pdf, tmp_path))


def test_a_signature_is_reported_only_if_it_was_signed(tmp_path):
    pdf = new_form()
    field = add_field(pdf, "Sig", "signature")
    assert translate(saved(pdf, tmp_path), marked)[1] == []
    field.V = Dictionary(Type=Name.Sig)
    assert "signature" in translate(saved(pdf, tmp_path), marked)[1][0].reason


def test_notes_are_translated_line_by_line(tmp_path):
    pdf = new_form(pages=2)
    note = Dictionary(Subtype=Name.Text, Rect=[0, 0, 9, 9], T="Ada", Contents="Check this\r\r42\rThanks", RC="<p/>")
    pdf.pages[0].Annots.append(note)
    pdf.pages[1].Annots.append(Dictionary(Subtype=Name.Highlight, Rect=[20, 278, 50, 290]))
    output, omissions = translate(saved(pdf, tmp_path), marked)
    assert [(each.place, each.reason[:10]) for each in omissions] == [("Page 2", "Highlights")]
    with pikepdf.open(output) as result:
        (note,) = result.pages[0].Annots
        assert (note.Contents, note.T, "/RC" in note) == ("«Check this»\r\r42\r«Thanks»", "Ada", False)


def test_a_field_that_is_its_own_parent_is_read(tmp_path):
    pdf = new_form()
    field = add_field(pdf, "Tx", "name", TU="Your name")
    field.Parent, field.Kids = field, [field]
    assert translate(saved(pdf, tmp_path), {"Your name": "Ihr Name"})[1] == []
