"""The presets, and the rules of one in words."""

from functools import partial

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json

from eastwind.coach.rules_summary import RulesSummary, rules_summary
from eastwind.i18n import cache_by_locale
from eastwind.rules import presets, ruleset
from eastwind.server.core.dependencies import TheWorkers
from eastwind.server.core.responses import RawJSON
from eastwind.server.core.schemas import HOUSE_RULES_IN_QUERY
from eastwind.server.presets.presenters import guide, preset_info
from eastwind.server.presets.schemas import Guide, PresetInfo

router = APIRouter()


@router.get("/api/presets", response_model=list[PresetInfo])
async def list_presets() -> Response:
    return RawJSON(_every_preset())


@cache_by_locale()
def _every_preset() -> bytes:
    return to_json([preset_info(ruleset(name)) for name in presets()])


@router.get("/api/presets/{name}/guide", openapi_extra=HOUSE_RULES_IN_QUERY)
async def read_guide(name: str, request: Request, workers: TheWorkers) -> Guide:
    """The rules, patterns and terms. Each query parameter is a house rule."""
    return await workers.run_in_thread(partial(guide, ruleset(name, **request.query_params)))


@router.get("/api/presets/{name}/primer", openapi_extra=HOUSE_RULES_IN_QUERY)
async def read_rules_summary(name: str, request: Request, workers: TheWorkers) -> RulesSummary:
    """How to play. Each query parameter is a house rule."""
    return await workers.run_in_thread(
        partial(rules_summary, ruleset(name, **request.query_params).variant)
    )
