"""Running R statements, for the command line and the pages alike."""
