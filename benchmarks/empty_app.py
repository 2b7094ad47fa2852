"""The least that Streamlit can do: a button, and a number that it changes."""

import streamlit as st

st.session_state["runs"] = st.session_state.get("runs", 0) + 1
st.button("Again")
st.text(st.session_state["runs"])
