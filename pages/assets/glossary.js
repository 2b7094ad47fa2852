// The glossary's search. Streamlit's own box waits until a Hangul syllable is finished, and this one does not.
window.findsTerms ??= (() => {
  let latest = null;
  document.addEventListener("input", async ({ target }) => {
    if (target.id !== "find-term") return;
    const found = document.querySelector(".found-terms");
    history.replaceState(history.state, "", `?${new URLSearchParams({ view: "glossary", find: target.value })}`);
    latest?.abort();
    const { signal } = (latest = new AbortController());
    const body = JSON.stringify({ query: target.value, lang: document.documentElement.lang, course: found.dataset.course });
    try {
      const response = await fetch("/terms", { method: "POST", body, signal });
      // The server has escaped it.
      if (response.ok) found.innerHTML = await response.json();
    } catch {
      // A later key has overtaken it, or the connection is lost, which the menu says.
    }
  });
  return true;
})();
