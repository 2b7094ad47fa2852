"""Question templates, a module for each topic of the syllabus."""
