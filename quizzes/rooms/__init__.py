"""A class's live quizzes and assignments. Their state is all in the store."""
