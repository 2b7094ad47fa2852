"""From a formula to a design matrix, a fit and its tables."""
