"""A model as files to take away: a report, an R script and a Python script."""
