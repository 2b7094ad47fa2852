"""Times regstudy beside R, Shiny and an empty Streamlit app: `python -m benchmarks`."""
