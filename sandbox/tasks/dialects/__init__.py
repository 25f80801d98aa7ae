"""A language that tasks can be solved in is one file here and one name below. SQL has no signature."""

from sandbox.tasks.dialects.cpp import CPP
from sandbox.tasks.dialects.go import GO
from sandbox.tasks.dialects.java import JAVA
from sandbox.tasks.dialects.javascript import JAVASCRIPT
from sandbox.tasks.dialects.python import PYTHON

DIALECTS = {"python": PYTHON, "javascript": JAVASCRIPT, "java": JAVA, "cpp": CPP, "go": GO}
