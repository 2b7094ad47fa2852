"""Statistics, from a table to a labelled printout, its figures and their explanations."""
