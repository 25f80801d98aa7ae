"""Running the graders on stored answers or on a file."""
