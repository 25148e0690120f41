"""Which quick model works beside the main one, and how."""

from typing import NamedTuple

from surtitle.api import Fix, SurtitleError
from surtitle.app.quick_models import installed_quick
from surtitle.app.services import Services, refusal_of
from surtitle.models.catalogue import QUICK, STARTER
from surtitle.models.store import Model
from surtitle.translation.quick_first import QuickUse
from surtitle.translation.segments import LanguagePair
from surtitle.translation.service import EngineConfig

_USES = {"fastest": QuickUse.ALONE, "quick_then_best": QuickUse.FIRST_WHILE_SLOW, "best": QuickUse.NEVER}


class QuickChoice(NamedTuple):
    config: EngineConfig | None = None
    use: QuickUse = QuickUse.NEVER


def is_quick(model: Model) -> bool:
    return model.kind == QUICK or model.id == STARTER.id


def quick_model_for(services: Services, *pairs: LanguagePair) -> Model | None:
    """The best installed one that has all the pairs, else the best that has the first."""
    fitting = [each for each in installed_quick(services) if not refusal_of(each, pairs[0])]
    return min(fitting, key=lambda model: any(refusal_of(model, each) for each in pairs), default=None)


def require_quick_model(services: Services, *pairs: LanguagePair) -> Model:
    if not (model := quick_model_for(services, *pairs)):
        raise SurtitleError("No quick model is installed for {language}.", pairs[0].target.name, Fix.CHOOSE_MODEL)
    return model


def usual_quick(services: Services, main: Model, *pairs: LanguagePair) -> QuickChoice:
    """As the settings have it. A main model that is a quick one needs no other."""
    model = None if is_quick(main) else quick_model_for(services, *pairs)
    return QuickChoice(services.config_for(model) if model else None, _USES[services.settings.live_models])


def named_quick(services: Services, model: Model) -> QuickChoice:
    """One that is asked for by name is used, however quick the main model is."""
    alone = services.settings.live_models == "fastest"
    return QuickChoice(services.config_for(model), QuickUse.ALONE if alone else QuickUse.FIRST)
