"""What is kept for each learner. docs/extending.md has the formats, which later releases must go on reading."""
