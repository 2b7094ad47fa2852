"""The Streamlit pages: each reads widgets, calls down and shows the results."""
