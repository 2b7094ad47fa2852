"""Questions as files: JSON, a worksheet, Moodle XML and an Anki deck."""
