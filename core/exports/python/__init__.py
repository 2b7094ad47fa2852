"""An analysis as a statsmodels script. A learner's text enters it only as string literals and comments."""
