"""R's printed text, in spans that know which figure they are."""
