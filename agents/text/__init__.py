"""Text as text: cleaning it, and cutting it into sentences, clauses and words."""
