"""The names of the models that a server offers."""

import asyncio

import httpx2
from pydantic import BaseModel, TypeAdapter, ValidationError

from agents.llm.address import is_local, shown
from agents.llm.chat import ModelError
from agents.llm.faults import fault_of
from agents.llm.redaction import Redactor, described

SECONDS = 15
MOST_BYTES = 8 * 2**20  # a gateway describes hundreds of models, at a few kilobytes each
MOST_MODELS = 2000
LONGEST_NAME = 200  # characters


class _Model(BaseModel):
    id: str


class _Page(BaseModel):
    data: list[_Model] | None  # null from an Ollama that has none yet


_LISTING: TypeAdapter[_Page | list[_Model]] = TypeAdapter(_Page | list[_Model])


async def list_models(address: str, api_key: str = "", seconds: float = SECONDS) -> list[str]:
    """Raises ModelError. No redirect is followed, so the key goes nowhere else."""
    try:
        async with asyncio.timeout(seconds):
            response, body = await _fetch(address, api_key)
    except TimeoutError:
        raise ModelError("too_slow", f"over {seconds:g} s") from None
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        raise ModelError("unreachable", described(error, api_key)) from None
    if response.has_redirect_location:
        target = shown(str(response.url.join(response.headers["location"])))
        raise ModelError("wrong_address", described(f"it redirects to {target}", api_key))
    if not response.is_success:
        complaint = body.decode(errors="replace")
        fault = "wrong_address" if response.status_code == 404 else fault_of(response, complaint)
        raise ModelError(fault, described(f"{response.status_code} {complaint}", api_key))
    try:
        listing = _LISTING.validate_json(body)
    except ValidationError:
        raise ModelError("wrong_address", "its reply is not a list of models") from None
    names = {model.id for model in (listing if isinstance(listing, list) else listing.data or [])}
    usable = (name for name in names if 0 < len(name) <= LONGEST_NAME and name.isprintable())
    return sorted(name for name in usable if not Redactor(api_key).finds(name))[:MOST_MODELS]


async def _fetch(address: str, api_key: str) -> tuple[httpx2.Response, bytes]:
    headers = {"Authorization": f"Bearer {api_key}"} if api_key else {}
    if httpx2.URL(address).host == "api.anthropic.com":  # its list is not part of its OpenAI-style API
        headers = {"x-api-key": api_key, "anthropic-version": "2023-06-01"}
    body = bytearray()
    async with (
        httpx2.AsyncClient(timeout=None, trust_env=not is_local(address)) as client,
        client.stream("GET", f"{address.rstrip('/')}/models", headers=headers) as response,
    ):
        async for part in response.aiter_bytes():
            body += part
            if len(body) > MOST_BYTES:
                raise ModelError("wrong_address", f"its reply is over {MOST_BYTES // 2**20} MB")
    return response, bytes(body)
