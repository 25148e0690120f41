import lxml.html
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from surtitle.api import SurtitleError
from surtitle.api.documents import Anchor, Span
from tests.support.text_files import Sample, hostile, marks_of

render = MarkdownIt().enable(["table", "strikethrough"]).render

# Each passage stands between ⟦ and ⟧.
PAGE = """\
---
title: ⟦The garden⟧ # a comment
slug: the-garden
description: >
  ⟦A short page about plants.⟧
summary: "⟦Say \\"hi\\"⟧"
tags: [one, two]
---
# ⟦The *green* garden⟧ #

⟦Plants⟧
------

⟦The roof of the **old hall** will be repaired with `make roof`,
says [the mayor](http://a.example/x_y "⟦Her page⟧") on <http://a.example>.⟧

> [!NOTE]
> ⟦A quoted line that goes on
> in the next, at https://a.example/a_b_c.⟧[^1]
>
> 1. **⟦All bold⟧**
>    - [x] ⟦A ~~done~~ task for [them][ref]⟧

![⟦A cat⟧](cat.png) ⟦Press <kbd>Enter</kbd> or <span translate="no">Big *Key*</span>, as $x_1$ says.⟧

| ⟦Name⟧ | ⟦Name⟧ |
|---|--:|
| ⟦a \\| b⟧ | `code` |

```python
print("keep")
```

    keep this

<div align="center">
  <img alt="⟦Logo⟧" src="a.png"> ⟦Some <b>HTML</b>⟧
</div>

<div translate="no">

Keep this *too*.

</div>

⟦First line⟧\\
⟦Second line with snake_case and 5 \\* 3⟧

[^1]: ⟦A note.⟧

[ref]: http://a.example '⟦Their page⟧'
"""


CONTAINERS = """\
??? question "⟦When do you *open*?⟧"

    ⟦We open at seven,
    except on Sundays.⟧

        keep this

!!! note inline end
\t⟦Order ahead.⟧
⟦Outside again.⟧

=== "⟦By phone⟧"

    - ⟦Call us.⟧

        ???+ tip "⟦tip⟧"
            ```
            keep this
            ```
            ⟦Ask for the baker.⟧
===+ "⟦By post⟧"
    | ⟦Day⟧ |
    |---|

:::tip[⟦Fresh bread⟧]{#bread}
- ⟦Come early⟧
:::

::: details ⟦More about us⟧
⟦We are small⟧
:::
::::{.columns width="50%"}
:::{note} ⟦Our oven⟧
:class: dropdown
::::

:::{figure} Images/oven.png
:alt: ⟦A hot oven⟧
:scale: 50%
:::

⟦Run this⟧
:::{code-block} python
bake all the bread

with care
:::
::: mermaid
graph TD; Dough --> Bread
:::
::: code-group ⟦Both ways⟧
:::

::: bakery.oven
    options: keep

/// warning | ⟦Hot trays⟧
⟦Take care⟧
///

> [!faq]- ⟦Is it vegan⟧
> ⟦some of it is⟧

::: math
⟦??? what a day⟧
"""


@pytest.mark.parametrize("page", [PAGE, CONTAINERS], ids=["page", "containers"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_prose_is_found_and_the_rest_stays(tmp_path, page, line_end):
    page = page.replace("\n", line_end)
    sample = Sample(tmp_path, "a.md", page.replace("⟦", "").replace("⟧", ""))
    assert sample.text() == page


def test_a_wrapped_sentence_is_one_passage(tmp_path):
    sample = Sample(tmp_path, "a.md", PAGE.replace("⟦", "").replace("⟧", ""))
    assert (
        "The roof of the old hall will be repaired with make roof, says the mayor on http://a.example." in sample.texts
    )


def test_a_link_named_by_its_words_still_finds_its_definition(tmp_path):
    sample = Sample(
        tmp_path, "a.md", "See [the docs] now.\n\n[Home][]\n\n![cat]\n\n[the docs]: a\n[home]: b\n[cat]: c\n"
    )
    output = sample.text([("Siehe ", Span(1, ("die Doku",))), "Start", "Katze"])
    assert output.startswith("Siehe [die Doku][the docs]\n\n[Start][Home]\n\n![Katze][cat]\n")


@pytest.mark.parametrize(
    ("translation", "expected"),
    [
        (("Das ", Span(1, ("ist ",)), "gut"), "Das _ist_ gut"),
        (("这", Span(1, ("很",)), "好"), "这<em>很</em>好"),
        (("Gut", Span(1, ())), "Gut"),
    ],
)
def test_emphasis_holds_wherever_it_lands(tmp_path, translation, expected):
    assert Sample(tmp_path, "a.md", "It _is_ good").text([translation]) == expected


def test_links_do_not_nest_and_a_break_makes_no_blank_line(tmp_path):
    sample = Sample(tmp_path, "a.md", "[a](x) and  \nthen [b](y)")
    assert sample.text([(Span(1, ("c", Span(3, ("d",)))), Anchor(2))]) == "[c](x)[d](y)<br>"


def test_bilingual_and_language(tmp_path):
    sample = Sample(tmp_path, "a.md", "---\nlang: en\ndir: ltr\n---\n# One\n\nTwo\n\n> - Three\n")
    assert sample.text(["A", "B", "C"], to="ar").startswith("---\nlang: ar\ndir: rtl\n---\n# A\n")
    assert sample.text(["A", "B", "C"], bilingual=True).endswith("# One / A\n\nTwo\n\nB\n\n> - Three  \n>   C\n")


def test_a_bilingual_admonition_keeps_its_indentation(tmp_path):
    output = Sample(tmp_path, "a.md", '!!! note "One"\n\n    Two\n').text(["A", "B"], bilingual=True)
    assert output == '!!! note "One / A"\n\n    Two  \n    B\n'


def test_toml_front_matter(tmp_path):
    sample = Sample(tmp_path, "a.md", "+++\ntitle = 'Car'\ndraft = true\n+++\n")
    assert sample.text(["L'auto"]) == '+++\ntitle = "L\'auto"\ndraft = true\n+++\n'


@pytest.mark.parametrize(
    "page",
    [
        ">" * 300 + " Deep",
        "*a " * 300 + "b" + " c*" * 300,
        "<div>" * 300,
        "".join("\t" * each + "!!! a\n" for each in range(300)),
    ],
    ids=len,
)
def test_nesting_is_limited(tmp_path, page):
    with pytest.raises(SurtitleError, match=r"a\.md is nested more than 200"):
        Sample(tmp_path, "a.md", page)


@given(
    st.sampled_from(
        [
            "One *two* [three](x) `four`\nfive",
            "# One",
            "> - **One**\n>   two",
            "|One|\n|-|",
            "One\n===",
            "**One**",
            "![One](x)",
        ]
    ),
    hostile,
)
def test_a_translation_never_becomes_markup(tmp_path_factory, page, translation):
    output = Sample(tmp_path_factory.mktemp("page"), "a.md", page).text(
        lambda content: (translation, *marks_of(content))
    )
    before, after = (lxml.html.fragment_fromstring(render(each), "div") for each in (page, output))
    assert [each.tag for each in after.iter()] == [each.tag for each in before.iter()]
    assert page.startswith("!") or "".join(after.text_content().split()).startswith("".join(translation.split()))


@given(st.sampled_from(["One", "'One'", '"One"', "|-\n  One", "\n  One\n  two"]), hostile)
def test_front_matter_stays_valid(tmp_path_factory, value, translation):
    output = Sample(tmp_path_factory.mktemp("page"), "a.md", f"---\ntitle: {value}\nid: 1\n---\n").text(
        [translation.strip()]
    )
    assert yaml.safe_load(output[4:-4]) == {"title": translation.strip(), "id": 1}


@given(
    st.lists(
        hostile
        | st.sampled_from(["\n", "\n\n", "\n|-|\n", "\t", "\n> ", "\n- ", "](x)", "[^1]", "\xa0"])
        | st.sampled_from(["\n!!! a", '\n=== "', "\n    ", "\n:::", "\n> [!a] "]),
        max_size=12,
    )
)
def test_any_page_can_be_read_and_written(tmp_path_factory, parts):
    page = "é" + "".join(parts)
    sample = Sample(tmp_path_factory.mktemp("page"), "a.md", page)
    assert sample.text(lambda _: None) == page
    assert sample.text().count("word") == page.count("word")
