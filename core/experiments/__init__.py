"""The lessons' experiments. Each stage is a pure function from its controls to a scene."""
