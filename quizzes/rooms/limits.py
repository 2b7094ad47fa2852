"""Sizes past which a room refuses. docs/classroom.md states them."""

LEARNERS = 200
QUESTIONS = 50
ROOMS_OF_A_TEACHER = 50
ROOMS_IN_ALL = 2_000
OPEN_DAYS = 30
KEPT_DAYS = 180
NICKNAME_LENGTH = 20
TITLE_LENGTH = 60
REQUESTS_FOR_A_SEAT = 3

# Different wrong codes within the period. A browser that is stopped adds no more to its address's count.
GUESS_MINUTES = 5
GUESSES_OF_A_BROWSER = 8
GUESSES_OF_AN_ADDRESS = 100
GUESSES_AT_A_SEAT = 5
