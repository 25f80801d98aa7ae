from pydantic import Field

from agents.rules.notebook import Notebook
from agents.tools.tool import Arguments, Tool

NOTES_KEPT = 3  # they enter every later prompt, which must not grow


class Note(Arguments):
    text: str = Field(min_length=1, max_length=120)


def save_note(notebook: Notebook) -> Tool[Note]:
    """Writes to this turn's copy of the notebook, which is stored only if the turn commits."""

    async def run(note: Note) -> str:
        if note.text not in notebook.notes:
            notebook.notes = [*notebook.notes, note.text][-NOTES_KEPT:]
        return "Saved."

    return Tool("save_note", "Keep a note of at most 120 characters for later questions.", Note, run)
