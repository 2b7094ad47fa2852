// The glossary's search box. It hears every key, even within a Hangul syllable.
import { search } from "./search.js";

const part = (id) => document.getElementById(id);
const index = JSON.parse(part("search-index").textContent);

function copyOf({ id }) {
  const entry = part(id).cloneNode(true);
  entry.removeAttribute("id");
  return entry;
}

function showFound() {
  const query = part("find-term").value.trim();
  const found = search(index, query);
  part("found-terms").replaceChildren(...found.map(copyOf));
  part("all-terms").hidden = Boolean(query);
  part("found-terms").hidden = !found.length;
  part("no-terms").hidden = !query || found.length > 0;
}

// Safari does not unfold a term that a link leads to.
function showLinked() {
  const folded = document.querySelector("details:not([open]) :target");
  if (!folded) return;
  folded.closest("details").open = true;
  folded.scrollIntoView();
}

addEventListener("hashchange", showLinked);
addEventListener("load", showLinked);
part("find-term").addEventListener("input", showFound);
// Typing may have begun before this script came.
showFound();
