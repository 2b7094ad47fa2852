"""The part of R's language that formulas and calls need: syntax, vectors and number formats."""
