"""What the figures mean, in Korean and English."""
