// Streamlit sends a text area's code only when the focus leaves it. Until then it is a draft. This follows drafts.js.
const draft = openDraft("console");
const box = () => document.querySelector(".st-key-editor textarea");

function keep({ target }) {
  if (target === box()) draft.keep(target.value);
}

export default ({ data }) => {
  document.addEventListener("input", keep);
  const stop = whenDrawn(box, () => {
    const typed = draft.read();
    if (typed === data.code) draft.drop();
    else if (typed !== null && typed !== box().value) retype(box(), typed);
  });
  return () => {
    stop();
    document.removeEventListener("input", keep);
  };
};
