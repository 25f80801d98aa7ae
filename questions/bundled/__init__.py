"""Loading the questions that ship in bank/ and catalog.yaml."""
