"""The pages of the drill, the library and the study plan."""
