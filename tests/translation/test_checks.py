import pytest
from babel.numbers import format_decimal
from hypothesis import given
from hypothesis import strategies as st

from surtitle.models.languages import LANGUAGES
from surtitle.translation.checks import check
from surtitle.translation.results import Severity

PROMPT = "Translate the following text into German."
SOURCE = "We opened two new offices in the north of the country."
GERMAN = "Wir haben zwei neue Büros im Norden des Landes eröffnet."


def alarms(source, text, code="de", written_in="en"):
    findings = check(source, text, LANGUAGES[written_in], LANGUAGES[code], PROMPT)
    return {each.kind: each for each in findings if each.severity is not Severity.MINOR}


@pytest.mark.parametrize(
    ("source", "text", "code"),
    [
        ("It costs 1,234.5 euros.", "Es kostet 1.234,5 Euro.", "de"),
        ("We have 30,000 users.", "我们有3万用户。", "zh"),
        ("It cost $350 million.", "3億5000万ドルかかった。", "ja"),
        ("We have 5 offices.", "Wir haben fünf Büros.", "de"),
        ("It starts on March 5 at 3 pm.", "3月5日15点开始。", "zh"),
        ("Due on 2026-03-05.", "Fällig am 5. März 2026.", "de"),
        ("We have 250 staff.", "لدينا ٢٥٠ موظفًا.", "ar"),
        ("It is 2.8bn now.", "Es sind jetzt 2,8 Mrd.", "de"),
        ("It is 20 feet high.", "Es ist 6 Meter hoch.", "de"),
        ("Microsoft Teams", "Microsoft Teams", "de"),
        (SOURCE, GERMAN, "de"),
    ],
)
def test_no_false_alarm(source, text, code):
    assert alarms(source, text, code) == {}


@pytest.mark.parametrize(
    ("source", "text", "kind", "words"),
    [
        ("Sales rose 12%.", "Der Umsatz stieg um 17 %.", "number", "17"),
        ("Sales rose 1.5%.", "Der Umsatz stieg um 15 %.", "number", "15"),
        ("Sales rose 12% in all.", "Der Umsatz stieg insgesamt.", "number", ""),
        ("It cost 5 million.", "Es kostete 5 Milliarden.", "number", "5 Milliarden"),
        ("Growth was -3% here.", "Das Wachstum betrug hier 3 %.", "number", "3"),
        ("It ends on 5 March.", "Es endet am 5. Mai.", "date", "Mai"),
        ("See example.org/news", "Siehe example.org/neues", "url", "example.org/neues"),
        (SOURCE, "Wir haben neue Büros neue Büros neue Büros eröffnet.", "loop", "neue Büros neue Büros neue Büros"),
        (SOURCE, "Wir haben zwei neue Büros im", "cut-off", None),
        (SOURCE, SOURCE, "untranslated", SOURCE),
        (SOURCE, "Nous avons ouvert deux nouveaux bureaux dans le nord du pays.", "language", None),
        (SOURCE, GERMAN.replace("Norden", "北部"), "language", "北部"),
        (SOURCE, f"{PROMPT} {GERMAN}", "leak", PROMPT),
        (SOURCE, f"Hier ist die Übersetzung: {GERMAN}", "chatter", "Hier ist die Übersetzung:"),
    ],
)
def test_faults_are_tied_to_words(source, text, kind, words):
    assert words in (None, alarms(source, text)[kind].words)


IDIOMS = [
    ("en", "Support is open 24/7.", "de", "Der Support ist rund um die Uhr erreichbar."),
    ("en", "Support is open 24/7.", "zh", "支持服务全天候开放。"),
    ("en", "Support is open 24/7.", "fr", "L'assistance est ouverte 24h/24 et 7j/7."),
    ("en", "We run 24x7x365.", "es", "Funcionamos sin interrupción."),
    ("en", "Everything is 20% off.", "zh", "全场八折。"),
    ("en", "Everything is 20% off.", "zh", "全场8折。"),
    ("en", "Members get 35% off.", "zh", "会员享六五折。"),
    ("en", "Members get 15% off.", "zh-Hant", "會員享8.5折。"),
    ("en", "Members get 50% off.", "zh", "会员享半价。"),
    ("en", "About 70% agreed.", "ja", "約7割が賛成した。"),
    ("en", "The law changed in 2024.", "ja", "令和6年に法律が変わった。"),
    ("en", "The law changed in 2019.", "ja", "令和元年に法律が変わった。"),
    ("en", "The law changed in 1998.", "ja", "平成十年に法律が変わった。"),
    ("en", "The law changed in 2024.", "zh-Hant", "法律於民國113年修訂。"),
    ("en", "The law changed in Reiwa 6.", "ja", "令和6年に法律が変わった。"),
    ("en", "COVID-19 changed how we work.", "zh", "新冠改变了我们的工作方式。"),
    ("en", "COVID-19 changed how we work.", "de", "Corona hat unsere Arbeit verändert."),
    ("en", "Live Q&A", "es", "Sesión de preguntas y respuestas en directo"),
    ("en", "Q&A", "de", "Fragen und Antworten"),
    ("en", "FAQ", "de", "Häufig gestellte Fragen"),
    ("en", "B2B sales grew.", "de", "Der Umsatz mit Geschäftskunden wuchs."),
    ("en", "It began in the 80s.", "de", "Es begann in den 1980er Jahren."),
    ("en", "It began in the '80s.", "fr", "Cela a commencé dans les années 1980."),
    ("en", "It began in the 80s.", "ja", "それは1980年代に始まった。"),
    ("en", "It began in the 1980s.", "zh", "它始于上世纪八十年代。"),
    ("en", "It began in the 1980s.", "zh", "它始于20世纪80年代。"),
]


@pytest.mark.parametrize(("one", "source", "other", "text"), IDIOMS)
def test_correct_idiom_raises_no_alarm_either_way(one, source, other, text):
    assert alarms(source, text, other, one) == {}
    assert alarms(text, source, one, other) == {}


@pytest.mark.parametrize(
    ("source", "text", "code"),
    [
        ("Everything is 20% off.", "全场二折。", "zh"),
        ("Everything is 20% off.", "全场2折。", "zh"),
        ("The law changed in 2024.", "令和5年に法律が変わった。", "ja"),
        ("Support is open 24/7.", "Der Support ist 24/5 erreichbar.", "de"),
        ("COVID-19 changed how we work.", "COVID-20 hat unsere Arbeit verändert.", "de"),
        ("It began in the 80s.", "Es begann in den 1970er Jahren.", "de"),
        ("We sold 80 cars.", "Wir haben 1980 Autos verkauft.", "de"),
    ],
)
def test_an_idiom_does_not_excuse_a_wrong_figure(source, text, code):
    assert "number" in alarms(source, text, code)


@pytest.mark.parametrize(
    ("text", "code", "label"),
    [
        ("[Texto de origen] Ponga el altavoz.", "es", "[Texto de origen]"),
        ("Texto de origen: Ponga el altavoz.", "es", "Texto de origen:"),
        ("**Quelltext:** Schalte auf laut.", "de", "**Quelltext:"),
        ("Deutsch: Schalte auf laut.", "de", "Deutsch:"),
        ("Ergebnis: Stell es bitte auf den Lautsprecher.", "de", "Ergebnis:"),
        ("【待翻译文本】打开扬声器。", "zh", "【待翻译文本】"),
        ("(Исходный текст) Включи динамик.", "ru", "(Исходный текст)"),
    ],
)
def test_a_leading_label_that_the_source_lacks_is_a_critical_leak(text, code, label):
    leak = alarms("Put it on speaker.", text, code)["leak"]
    assert (leak.severity, leak.words) == (Severity.CRITICAL, label)


@pytest.mark.parametrize(
    ("source", "text", "code"),
    [
        ("[Draft] Budget plan", "[Entwurf] Haushaltsplan", "de"),
        ("Source: our own survey", "Quelle: eigene Umfrage", "de"),
        ("Note: prices may change", "【注】価格は変わる場合があります", "ja"),
        ("Note that prices may change.", "Hinweis: Preise können sich ändern.", "de"),
        ("Goal reduce costs", "Ziel: Kosten senken", "de"),
        ("Floods hit Indonesia", "Indonésie : des inondations frappent le pays", "fr"),
        ("He said he was tired.", "他说：“我累了。”", "zh"),
        ("Contents ........ 3", "Inhalt .......... 3", "de"),
        ("Well... maybe not", "嗯......也许不是", "zh"),
        ("It is 1000000 euros.", "Es sind 1 000 000 Euro.", "de"),
        ("No, no, no, no!", "Nein, nein, nein, nein!", "de"),
    ],
)
def test_labels_and_repeats_that_the_source_accounts_for(source, text, code):
    assert alarms(source, text, code) == {}


@pytest.mark.parametrize(
    ("written_in", "source", "code", "text"),
    [
        ("zh", "如有问题请告诉我", "en", "Let me know if you have any questions."),
        ("de", "Danke. Sag Bescheid, wenn du Hilfe brauchst.", "en", "Thanks. Let me know if you need help."),
        ("ja", "申し訳ありませんが、できません。", "en", "I'm sorry, but I can't."),
        ("de", "Als KI-Unternehmen wachsen wir.", "en", "As an AI company, we are growing."),
        ("en", "Growth (note that 2020 is estimated)", "de", "Wachstum (Hinweis: 2020 ist geschätzt)"),
        ("en", "Transfers close at 3 pm", "ru", "Переводы закрываются в 15:00"),
        ("en", "Location, location, location", "de", "Lage, Lage, Lage"),
        ("zh", "好好好", "en", "Okay, okay, okay"),
        ("en", "And then", "zh", "然后......"),
        ("en", "SLA", "es", "Acuerdo de nivel de servicio (SLA)"),
        ("ru", "ФСТЭК", "en", "Federal Service for Technical and Export Control"),
        ("zh", "工信部", "en", "Ministry of Industry and Information Technology"),
        ("en", "Courtesy of NASA", "de", "Quelle: NASA"),
        ("en", "From Wikipedia", "zh", "来源：维基百科"),
        ("ja", "※価格は税込です", "de", "Hinweis: Die Preise verstehen sich inklusive Steuern."),
        ("ja", "＜参考＞資料", "en", "(Reference) Materials"),
        ("en", "<Your name>", "de", "[Ihr Name]"),
        ("zh", "一、概述", "en", "(I) Overview"),
        ("zh", "印尼洪水造成多人失踪", "fr", "Indonésie : plusieurs disparus dans les crues"),
        ("en", "Beta version", "ja", "β版"),
        ("en", "It takes 5 microseconds.", "de", "Es dauert 5 μs."),
    ],
)
def test_everyday_wording_is_not_taken_for_the_models_own(written_in, source, code, text):
    assert alarms(source, text, code, written_in) == {}


@pytest.mark.parametrize(
    ("source", "text", "kind"),
    [
        ("Wir wachsen schnell.", "We are growing fast. I hope this helps!", "chatter"),
        ("Wir wachsen in diesem Jahr sehr schnell.", "I'm sorry, but I can't assist with that.", "chatter"),
        ("Wir wachsen in diesem Jahr sehr schnell.", "As an AI language model, I do not grow.", "chatter"),
        ("目标", "Goal. This word can also mean a target or an objective in English.", "chatter"),
        ("Wir wachsen.", "Source: We are growing.", "leak"),
        ("我们在成长。", "Source text: We are growing.", "leak"),
        ("Nein, nein, nein!", "No, " * 30, "loop"),
    ],
)
def test_the_models_own_wording_still_shows(source, text, kind):
    assert kind in alarms(source, text, "en", "de")


@pytest.mark.parametrize("text", ["- - - - -", "Ziele - - - - - -", "Ziele ........", "Ziele 1 1 1 1 1 1", "*****"])
def test_signs_can_loop_too(text):
    assert "loop" in alarms("Our goals", text)


def test_a_line_that_mixes_scripts_must_lose_its_foreign_words():
    source = "不支持CPU/IO topology based scheduling of containers across all the nodes of a cluster in the cloud"
    assert alarms(source, source.replace("不支持", "No "), "en", "zh") == {}
    assert "untranslated" in alarms(source, source, "en", "zh")
    assert alarms("不支持CPU scheduling", "不支持CPU-Planung", "de")["language"].words == "不支持"
    assert alarms("The sign says 你好.", "Auf dem Schild steht „你好“.", "de") == {}


NUMBERS = st.decimals(min_value=3, max_value=10**9, places=2)


@given(NUMBERS, NUMBERS, st.sampled_from(["de", "fr", "ru", "hi"]))
def test_a_number_is_the_same_in_any_locale_and_no_other_is(number, other, code):
    def has_alarm(written):
        return "number" in alarms(
            f"= {format_decimal(number, locale='en')} =", f"= {format_decimal(written, locale=code)} =", code
        )

    assert not has_alarm(number)
    assert has_alarm(other) or other == number


@given(st.text(max_size=60), st.text(max_size=60), st.sampled_from(sorted(LANGUAGES)))
def test_any_text_can_be_checked(source, text, code):
    assert all(each.message for each in alarms(source, text, code).values())
