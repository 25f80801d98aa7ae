"""The pages of coaches and their members."""
