"""Quality, drafts and look-ups, with the starter. Usage: python -m tests.benchmarks.quality DATA_FOLDER"""

import hashlib
import random
import re
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path
from statistics import median

from sacrebleu import corpus_chrf

from surtitle.api import EngineSetup, Job
from surtitle.translation.drafts import Drafts
from surtitle.translation.glossary.matching import Glossary, count_in
from surtitle.translation.glossary.terms import Term
from surtitle.translation.memory.store import Entry, MemoryStore, Use
from surtitle.translation.preferences import Preferences
from surtitle.translation.prompts import build_prompt
from surtitle.translation.results import Result
from surtitle.translation.segments import LanguagePair, Segment, segments_for
from surtitle.translation.service import EngineConfig, TranslationService
from surtitle_plugins.translators.llama import load
from tests.benchmarks.measure import report, run, seconds
from tests.benchmarks.workload import ENGLISH, GERMAN
from tests.support import gguf_models

STARTER = gguf_models.starter()
CONFIG = EngineConfig(STARTER, EngineSetup(STARTER.path, 2))


def run_bare(translator, texts, draft=()):
    """Returns the steps taken, and each text's outputs."""
    outputs, steps = [[] for _ in texts], 0
    for number, text in enumerate(texts):
        translator.submit(Job(number, build_prompt(STARTER.family, text, ENGLISH, GERMAN), 4, draft=draft))
    while translator.busy:
        steps += 1
        for output in translator.step():
            outputs[output.job_id].append(output)
    return steps, outputs


def chrf(texts, references):
    return corpus_chrf(list(texts), [list(references)]).score


def through_the_service(sources, terms=()):
    with closing(TranslationService(CONFIG, print)) as service:
        service.configure(lambda: Preferences(Glossary(terms)))
        return service.translate(segments_for(sources, LanguagePair(None, GERMAN)))


def aligned_terms(sources, references):
    """Pairs each long English word with the German noun that shares most lines with it."""
    english = [set(re.findall(r"\b[a-z]{5,}\b", line)) for line in sources]
    german = [set(re.findall(r"(?<=\w )[A-ZÄÖÜ][a-zäöüß]{3,}\b", line)) for line in references]
    counts = Counter(word for line in english + german for word in line)
    together = Counter(
        (one, other) for ones, others in zip(english, german, strict=True) for one in ones for other in others
    )
    dice = {pair: 2 * count / (counts[pair[0]] + counts[pair[1]]) for pair, count in together.items() if count > 1}
    best = {
        source: target for (source, target), score in sorted(dice.items(), key=lambda item: item[::-1]) if score > 0.7
    }
    return [Term(source, target) for target, source in {target: source for source, target in best.items()}.items()]


def quality(sources, references):
    bare = ["".join(each.text for each in line) for line in run_bare(load(CONFIG.setup), sources)[1]]
    served = [each.text for each in through_the_service(sources)]
    score = chrf(bare, references)
    report(
        "chrF through the service", chrf(served, references), "{:.1f}", at_least=score - 0.5, note=f"bare: {score:.1f}"
    )


def glossary_terms(sources, references):
    terms = aligned_terms(sources, references)
    matches = {
        index: found for index, text in enumerate(sources) if (found := Glossary(terms).find(text, ENGLISH, GERMAN))
    }
    matches = dict(list(matches.items())[:20])
    served = {
        index: each.text
        for index, each in zip(matches, through_the_service([sources[index] for index in matches]), strict=True)
    }
    results = dict(zip(matches, through_the_service([sources[index] for index in matches], terms), strict=True))
    fates, forced_lines = Counter(), set()
    for index, found in matches.items():
        flagged = {each.source_words for each in results[index].result.findings if each.kind == "term"}
        for match in found:
            stands, stood = (count_in(match, text) for text in (results[index].text, served[index]))
            fate = (
                "flagged" if match.words in flagged else "silently lost" if not stands else "own" if stood else "forced"
            )
            fates[fate] += 1
            forced_lines |= {index} if fate == "forced" else set()
    shares = ", ".join(f"{count / fates.total():.1%} {fate}" for fate, count in fates.items())
    note = f"of {fates.total()} uses of {len(terms)} terms: {shares}"
    report("Terms neither in their place nor flagged", fates["silently lost"], "{}", at_most=0, note=note)
    forced, unforced, wanted = zip(
        *((results[each].text, served[each], references[each]) for each in forced_lines), strict=True
    )
    note = f"{chrf(unforced, wanted):.1f} unforced"
    report(f"chrF on {len(forced)} forced lines", chrf(forced, wanted), "{:.1f}", note=note)


def growing_sentences(sources):
    translator, plain_steps, drafted_steps, same = load(CONFIG.setup), 0, 0, []
    for words in [words for words in map(str.split, sources) if 10 <= len(words) <= 20][:10]:
        drafts, segment = Drafts(), Segment("", ENGLISH, GERMAN)
        for text in (" ".join(words[:count]) for count in range(1, len(words) + 1)):
            runs = [run_bare(translator, [text], draft) for draft in ((), drafts.for_text(segment, text))]
            plain, drafted = (tuple(token for each in outputs[0] for token in each.tokens) for _, outputs in runs)
            drafts.add(segment, text, drafted)
            plain_steps, drafted_steps = plain_steps + runs[0][0], drafted_steps + runs[1][0]
            same.append(plain == drafted)
    report("Growing sentences, steps with drafts against none", drafted_steps / plain_steps, "{:.2f}×", at_most=0.5)
    report("Outputs that a draft changed", same.count(False), "{}", at_most=0, note=f"of {len(same)}")


def look_ups(sources):
    chance = random.Random(0)
    words = sorted(set(re.findall(r"\w{4,}", " ".join(sources))))
    glossary = Glossary(Term(" ".join(chance.sample(words, 1 if n < 500 else 2)), "x") for n in range(100_000))
    times = [seconds(glossary.find, text, ENGLISH, GERMAN) for text in sources]
    report("Matching 100,000 terms in a segment", 1000 * median(times), "{:.2f} ms", under=1)
    with tempfile.TemporaryDirectory() as folder, closing(MemoryStore(Path(folder, "memory.db"), print)) as memory:
        filler = (f"{chance.choice(sources)} {number}" for number in range(100_000))
        memory.record(
            Use(hashlib.sha256(text.encode()).digest(), None, (Entry(text, "en", "de", ""), Result(text)))
            for text in filler
        )
        segments = [Segment(f"The house has {count} windows.", ENGLISH, GERMAN) for count in range(100)]
        with closing(TranslationService(CONFIG, print, memory=memory)) as service:
            service.translate(segments)
        with closing(TranslationService(CONFIG, print, memory=memory)) as service:
            times = [seconds(service.translate, [segment]) for segment in segments]
            assert service.status.state.device is None
        report("A hit on disk among 100,000 entries, through the service", 1000 * median(times), "{:.2f} ms", under=1)


def main(data):
    english, german = ((Path(data) / "text" / f"{code}.txt").read_text().splitlines() for code in ("en", "de"))
    quality(english, german)
    glossary_terms(english, german)
    growing_sentences(english)
    look_ups(english)


if __name__ == "__main__":
    run(main)
