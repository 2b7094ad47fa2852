// A teacher's question is a draft until its form is saved or cancelled. This follows drafts.js.
const FIELD = '[class*="st-key-written_"] :is(input, textarea)';
const fields = () => [...document.querySelectorAll(FIELD)];
let draft = null;
let isSubmitted = false;

function keep({ target }) {
  if (!target.matches(FIELD)) return;
  isSubmitted = false;
  draft.keep(JSON.stringify(fields().map((each) => (each.type === "radio" ? each.checked : each.value))));
}

function noteSubmit({ target }) {
  isSubmitted ||= Boolean(target.closest(".stFormSubmitButton"));
}

function restore() {
  const boxes = fields();
  for (const [place, typed] of (JSON.parse(draft.read()) ?? []).entries()) {
    if (typed === true) boxes[place].click();
    else if (typed !== false && typed !== boxes[place].value) retype(boxes[place], typed);
  }
}

export default ({ data }) => {
  draft = openDraft(`question ${data.writing}`);
  document.addEventListener("input", keep);
  document.addEventListener("click", noteSubmit);
  const stop = whenDrawn(() => fields().length === data.fields, restore);
  // A question that is refused stays on the page, so this does not run.
  return () => {
    stop();
    if (isSubmitted) draft.drop();
    isSubmitted = false;
    document.removeEventListener("input", keep);
    document.removeEventListener("click", noteSubmit);
  };
};
