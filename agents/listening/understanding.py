"""Decide what kind of message this is. It happens once, as the message is stored."""

from dataclasses import dataclass

from agents.listening.intent import confirms_end, detect, has_no_questions, only_declines
from agents.rules.heard import Intent, Request
from agents.rules.notebook import Notebook


@dataclass(frozen=True)
class Understood:
    intent: Intent
    plain_request: bool  # nothing but a request, so not screened: "skip this one" is no attempt to steer


def understand(text: str, notebook: Notebook | None = None, pressed: Request | None = None) -> Understood:
    """`pressed` is a button. It settles the intent, but a client may send any text with one."""
    notebook = notebook or Notebook()
    said = detect(text, notebook.prompt)
    plain = said not in ("answer", "clarify") or only_declines(text)
    return Understood(pressed or _in_context(said, text, notebook), plain)


def _in_context(said: Intent, text: str, notebook: Notebook) -> Intent:
    if notebook.confirming_end and (confirmed := confirms_end(text)) is not None:
        return "end" if confirmed else "resume"
    if notebook.stage == "their_questions" and has_no_questions(text):
        return "skip"
    return "resume" if notebook.paused and said == "filler" else said
