"""Questions computed from fits."""
