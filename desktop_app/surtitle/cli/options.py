"""The options that every translating command takes."""

import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from surtitle.api import Language, Notice, SurtitleError
from surtitle.app.choices import config_named, use_glossary
from surtitle.app.clip_test import whisper_needed_by
from surtitle.app.quick_choice import QuickChoice, named_quick, usual_quick
from surtitle.app.services import Services, refusal_of, require_pair, source_named
from surtitle.cli.console import download_progress, tell
from surtitle.cli.self_test import testing_new_models
from surtitle.models.catalogue import CatalogueModel
from surtitle.models.languages import language_named
from surtitle.models.store import Model
from surtitle.translation.segments import LanguagePair
from surtitle.translation.service import EngineConfig

NO_QUICK_MODEL = "none"


class UsageError(SurtitleError):
    """Exits with status 2."""


def _checked_language(context: typer.Context, option: typer.CallbackParam, spelling: str | None) -> str | None:
    try:
        if spelling is not None:
            (source_named if option.name == "source" else language_named)(spelling)
    except SurtitleError as error:
        raise UsageError(str(error)) from error
    return spelling


Target = Annotated[
    str | None,
    typer.Option(
        "--to",
        metavar="CODE",
        callback=_checked_language,
        help="Language to translate into. Default: the saved one, else the system's.",
    ),
]
Targets = Annotated[
    list[str] | None,
    typer.Option(
        "--to",
        metavar="CODE",
        help="Language to translate into, or several: de,fr. Default: the saved one, else the system's.",
    ),
]
Source = Annotated[
    str | None,
    typer.Option("--from", metavar="CODE", callback=_checked_language, help="Source language. Default: detect."),
]
Sources = Annotated[
    str | None,
    typer.Option("--from", metavar="CODE", help="The spoken language, or several: en,de. Default: detect."),
]
ModelName = Annotated[str | None, typer.Option("--model", metavar="ID_OR_PATH", help="A model's id, or a GGUF file.")]
QuickModel = Annotated[
    str | None,
    typer.Option("--quick-model", metavar="ID_OR_PATH", help="The model that answers before the main one, or none."),
]
GlossaryPath = Annotated[
    Path | None, typer.Option("--glossary", metavar="FILE", help="Terms to use on top of the stored glossary.")
]
ServerUrl = Annotated[
    str | None,
    typer.Option(
        "--server", metavar="URL", help="Send the text to an OpenAI-compatible server; --model names its model."
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
FindSlide = Annotated[
    bool, typer.Option("--find-slide", help="Read only the slide, if there is one in a call, a browser or an editor.")
]


def target_languages(services: Services, targets: Sequence[str] | None) -> list[Language]:
    """In the order given, each once, and never none."""
    names = (name.strip() for each in targets or () for name in each.strip(", ").split(","))
    try:
        return list(dict.fromkeys(map(language_named, names))) or [services.usual_target()]
    except SurtitleError as error:
        raise UsageError(str(error)) from error


def source_languages(sources: str | None) -> list[Language]:
    """Each once. None means any."""
    names = [name.strip() for name in (sources or "").strip(", ").split(",")]
    try:
        return list(dict.fromkeys(filter(None, map(language_named if names[1:] else source_named, names))))
    except SurtitleError as error:
        raise UsageError(str(error)) from error


def install(services: Services, entry: CatalogueModel, licence_accepted: bool = False) -> Model:
    if model := services.store.find(entry.id, entry.kind):
        return model
    if entry.restriction and not licence_accepted:
        confirm(entry.terms_for(entry.name), f"To accept it: surtitle models get {entry.id} --accept-licence")
    if entry.listing:
        tell(Notice(entry.terms_for(entry.name)))
    elif entry.family.pairs:
        tell(Notice(f"{entry.name} translates {entry.coverage}."))
    with testing_new_models(services), download_progress(entry.name) as progress:
        model = services.fetch(entry, progress)
    if whisper := whisper_needed_by(services, model):
        tell(Notice(f"{whisper.name} takes over."))
        install(services, whisper)
    return model


def confirm(statement: str, otherwise: str) -> None:
    if not (sys.stdin.isatty() and typer.confirm(f"{statement} Accept it?", err=True)):
        raise SurtitleError(f"{statement} {otherwise}")


def choose_config(
    services: Services, name: str | None, server: str | None, glossary: Path | None, *pairs: LanguagePair
) -> EngineConfig:
    """It must translate the `pairs`."""
    use_glossary(services, glossary)
    config = config_named(services, name, server, partial(install, services))
    for pair in pairs:
        require_pair(config.model, pair)
    return config


def quick_model_named(services: Services, name: str, *pairs: LanguagePair) -> Model:
    """It must translate the `pairs`."""
    model = services.find_model(name)
    model = install(services, model) if isinstance(model, CatalogueModel) else model
    for refusal in filter(None, (refusal_of(model, each) for each in pairs)):
        raise SurtitleError(refusal.message, *refusal.fixes)
    return model


def choose_quick(services: Services, name: str | None, main: Model, *pairs: LanguagePair) -> QuickChoice:
    if name is None:
        return usual_quick(services, main, *pairs)
    if name.casefold() == NO_QUICK_MODEL:
        return QuickChoice()
    return named_quick(services, quick_model_named(services, name, pairs[0]))
