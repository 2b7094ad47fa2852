"""The project's Markdown pages, as the app serves them and the study site keeps them."""
