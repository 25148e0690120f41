"""The checks on professional translations, clean and with planted faults.

Usage: python -m tests.benchmarks.checks DATA_FOLDER [FIRST_LINE LAST_LINE]
"""

import random
import re
from collections import Counter
from pathlib import Path

from surtitle.models.languages import LANGUAGES
from surtitle.translation.checks import check
from surtitle.translation.results import Result, Severity
from tests.benchmarks.measure import report, run

INSTRUCTION = "Translate the following text into German. Note that you should only output the translated result"
MONTHS = {"de": "17. März", "fr": "17 mars", "es": "17 de marzo", "ru": "17 марта", "zh": "3月17日", "ko": "3월 17일"}


def alarms(source, text, code, prompt=INSTRUCTION):
    findings = check(source, text, LANGUAGES["en"], LANGUAGES[code], prompt)
    return [each for each in findings if each.severity is not Severity.MINOR]


def planted(texts, code, index, chance):
    """Each fault's name, source and spoilt translation."""
    source, text = texts["en"][index], texts[code][index]
    if shared := [number for number in re.findall(r"(?<![\d.,])\d+(?![\d.,])", text) if number in source]:
        number = chance.choice(shared)
        yield "changed number", source, text.replace(number, str(int(number) + chance.randint(1, 9)))
        yield "lost number", source, text.replace(number, "")
    if code in MONTHS:
        yield "changed date", f"{source} (17 September)", f"{text} ({MONTHS[code]})"
    yield "changed URL", f"{source} example.org/news", f"{text} example.org/{chance.choice(['neues', 'new', ''])}"
    yield "loop", source, text + f" {text[-chance.randint(6, 20) :]}" * chance.randint(3, 6)
    yield "cut off", source, text[: int(len(text) * chance.uniform(0.3, 0.6))]
    yield "untranslated", source, source
    yield "wrong language", source, texts[chance.choice([each for each in texts if each not in (code, "en")])][index]
    yield "leaked instruction", source, f"{INSTRUCTION}: {text}"
    yield "leaked context, translated", source, " ".join(texts[code][max(0, index - 2) : index + 1])
    yield "leading label", source, f"{chance.choice(['[Texto de origen]', '【原文】', 'Quelltext:', 'Output:'])} {text}"
    remarks = ["Here is the translation: {}", "{} (Note: I kept the names as they are.)", "翻译如下：{}", "Sure! {}"]
    yield "chatter", source, chance.choice(remarks).format(text)


def main(data, first=0, last=300):
    texts = {path.stem: path.read_text().splitlines() for path in sorted((Path(data) / "text").glob("*.txt"))}
    lines, chance = range(int(first), int(last)), random.Random(0)
    false, tried, caught = Counter(), Counter(), Counter()
    for code in sorted(texts.keys() - {"en"}):
        for index in lines:
            if alarms(texts["en"][index], texts[code][index], code):
                false[code] += 1
                continue
            for name, source, text in planted(texts, code, index, chance):
                tried[name] += 1
                caught[name] += bool(alarms(source, text, code))
    report("False alarms", false.total() / (len(lines) * (len(texts) - 1)), "{:.1%}", at_most=0.03, note=dict(false))
    pairs = [pair for code in texts.keys() - {"en"} for pair in (("en", code), (code, "en"))]
    results = [
        Result("", tuple(check(texts[one][index], texts[other][index], LANGUAGES[one], LANGUAGES[other])))
        for one, other in pairs
        for index in lines
    ]
    unusable = sum(bool(each.unusable) for each in results)
    report("Taken for unusable, in both directions", unusable, "{}", note=f"of {len(results)}")
    rates = {name: caught[name] / count for name, count in tried.items()}
    report("Faults caught, mean over kinds", sum(rates.values()) / len(rates), "{:.1%}", at_least=0.9)
    print(*(f"  {name}: {rate:.0%} of {tried[name]}" for name, rate in rates.items()), sep="\n")


if __name__ == "__main__":
    run(main)
