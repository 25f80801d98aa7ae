"""Between interviews: the drill, the library, the study plan and asking about a report."""
