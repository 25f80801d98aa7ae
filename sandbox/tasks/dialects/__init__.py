"""A language that tasks can be solved in is one file here and one name below. SQL has no signature."""

from sandbox.tasks.dialects.python import PYTHON

DIALECTS = {"python": PYTHON}
