"""What each of a model's failures means, and what to do about it."""

from collections.abc import Mapping

from django.conf import settings

_STRONGER = "Choose a stronger model in {setting}."
_FAULTS: Mapping[str, tuple[str, str]] = {
    "bad_key": (
        "the server refused the key",
        "Set {key} to a key for the server at {address}.",
    ),
    "no_quota": ("the account has no credit left", "Add credit with the provider, or use another key."),
    "no_such_model": (
        "the server has no such model",
        "Check the name in {setting}, and the path of {address}, which usually ends in /v1.",
    ),
    "wrong_address": ("no chat API answers at that address", "Check {address}, which usually ends in /v1."),
    "unreachable": (
        "the server could not be reached",
        "Check {address}, that the server is running, and any proxy on the way.",
    ),
    "rate_limited": ("the server is limiting requests", "Try again later, or have the key's limit raised."),
    "server_error": ("the server failed", "Look at its log or the provider's status page, and try again."),
    "refused": (
        "the server refused the request",
        "Check {setting}, {address} and MASHANG_MODEL_OPTIONS against what it said.",
    ),
    "too_slow": (
        "the model was too slow",
        "Choose a faster one, turn its thinking off in MASHANG_MODEL_OPTIONS, or raise "
        "MASHANG_FIRST_SENTENCE_SECONDS and MASHANG_TURN_SECONDS. A local model may only have been loading.",
    ),
    "cut_short": (
        "the reply ended early",
        "Look at the server's log, and at any proxy on the way that may close a slow stream.",
    ),
    "too_long": (
        "the prompt or the reply was too long",
        "Set MASHANG_CONTEXT_TOKENS to the model's real context, or allow fewer outside tools. If the reply "
        "reached max_tokens, turn the model's thinking off or raise max_tokens in MASHANG_MODEL_OPTIONS.",
    ),
    "over_budget": ("the token budget was too small", "Raise MASHANG_TOKENS_AN_INTERVIEW."),
    "endless_tools": ("the model called tools and never spoke", _STRONGER),
    "unreadable": ("the reply was not in the format asked for", _STRONGER),
    "illegal_move": ("the model chose a move that was not on offer", _STRONGER),
    "bug": ("Mashang itself failed", "Please report this, with the traceback above."),
}


def diagnose(failure: str, setting: str) -> tuple[str, str]:
    """`failure` is a fault's name, then any detail after a colon. Gives its meaning and the advice."""
    fault, _, detail = failure.partition(": ")
    meaning, advice = _FAULTS.get(fault, (f"the model's words broke a rule ({fault})", _STRONGER))
    names = {"setting": setting, "key": "OPENAI_API_KEY", "address": "OPENAI_BASE_URL"}
    if setting == "MASHANG_MODEL" and not settings.MODEL:
        names = {"setting": "the admin's Language model page", "key": "its API key", "address": "its address"}
    return f"{meaning} ({detail})" if detail else meaning, advice.format(**names)
