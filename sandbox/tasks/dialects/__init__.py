"""How each language spells a task's signature; CONTRIBUTING.md says how to add one. SQL has none."""

from sandbox.tasks.dialects.cpp import CPP
from sandbox.tasks.dialects.go import GO
from sandbox.tasks.dialects.java import JAVA
from sandbox.tasks.dialects.javascript import JAVASCRIPT
from sandbox.tasks.dialects.python import PYTHON

DIALECTS = {"python": PYTHON, "javascript": JAVASCRIPT, "java": JAVA, "cpp": CPP, "go": GO}
