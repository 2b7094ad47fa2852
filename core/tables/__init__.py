"""Bundled datasets and the reader of learners' files."""
