"""Print the text of the PDF or DOCX on stdin. A process of its own, since a small file can take minutes."""

import io
import sys
import zipfile
from contextlib import suppress

MOST_PAGES = 20
MOST_UNPACKED = 50 * 2**20  # bytes
MOST_MEMORY = 2**30  # bytes
TOO_LARGE, LOCKED = 3, 4  # exit codes


def _pdf(data: bytes) -> str:
    from pypdf import PdfReader

    reader = PdfReader(io.BytesIO(data))
    if reader.is_encrypted and not reader.decrypt(""):
        sys.exit(LOCKED)
    if len(reader.pages) > MOST_PAGES:
        sys.exit(TOO_LARGE)
    return "\n".join(page.extract_text() for page in reader.pages)


def _docx(data: bytes) -> str:
    from docx import Document
    from docx.oxml.ns import qn

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(each.file_size for each in archive.infolist()) > MOST_UNPACKED:
            sys.exit(TOO_LARGE)
    # Every paragraph, since résumés are laid out in tables and text boxes. Word stores each box twice.
    paragraphs = Document(io.BytesIO(data)).element.body.iter(qn("w:p"))
    return "\n".join(dict.fromkeys(each.text for each in paragraphs))


if __name__ == "__main__":
    import resource

    with suppress(ValueError, OSError):  # macOS refuses
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    content = sys.stdin.buffer.read()
    sys.stdout.buffer.write((_docx if content.startswith(b"PK") else _pdf)(content).encode(errors="replace"))
