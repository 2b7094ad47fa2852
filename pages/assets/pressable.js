// HTML whose controls report to the server, which escapes the learner's names in it. It follows answering.js and outbox.js.

// The focus, a printout's sideways scroll, and what is typed, picked or unfolded outlast a new drawing of the same thing.
function paint(root, { about, html }) {
  if (root.shown?.about === about && root.shown.html === html) return;
  const before = (selector) => (root.shown?.about === about ? root.querySelector(selector) : null);
  const [focused, typed, picked, unfolded, unanswered] = [":focus", "#typed", ".picked", '[aria-expanded="true"]', '[name="response"]'].map(before);
  const scrolled = before(".output")?.scrollLeft;
  root.shown = { about, html };
  root.innerHTML = html;
  if (scrolled) root.querySelector(".output").scrollLeft = scrolled;
  if (typed) root.querySelector("#typed")?.replaceWith(typed);
  if (picked) pointAt(root, picked.dataset.key);
  if (unfolded) root.querySelector("[aria-expanded]").setAttribute("aria-expanded", true);
  if (unanswered) root.querySelector(".marking")?.scrollIntoView({ block: "nearest" });
  const controls = focused ? [...root.querySelectorAll("button, input")] : [];
  controls.find((each) => ["name", "value", "className"].every((trait) => each[trait] === focused[trait]))?.focus({ preventScroll: true });
}

// A control that is being pressed stays until it is let go, or the click would be lost or land on another question.
function show(root, card) {
  clearTimeout(root.showing);
  if (root.querySelector(":is(button, .pickable):active")) root.showing = setTimeout(show, 50, root, card);
  else if (card.html) paint(root, card);
}

// Shows a press at once, and returns its value. Outside an exam, the first option pressed is the answer.
function echo(root, name, value) {
  const toggle = root.querySelector(`[role="switch"][name="${name}"]`);
  if (toggle) toggle.setAttribute("aria-checked", (value = String(toggle.getAttribute("aria-checked") !== "true")));
  if (name === "response" && root.querySelector('.exam-steps, .options:not(:has([aria-pressed="true"]))')) {
    for (const option of root.querySelectorAll(".options button")) option.setAttribute("aria-pressed", option.value === value);
  }
  root.shown.html = null;
  return value;
}

function listen(root, key, signal) {
  root.outbox = openOutbox(key, (press) => root.report("pressed", press), signal);
  hearControls(root, (name, value) => {
    clearTimeout(root.showing);
    root.outbox.add({ about: root.shown.about, name, value: echo(root, name, value) });
  }, signal);
  const fold = ({ target, key }) => {
    const opener = root.querySelector("[aria-expanded]");
    if (key && key !== "Escape") return;
    if (!key && opener?.nextElementSibling.contains(target)) return;
    opener?.setAttribute("aria-expanded", !key && opener.contains(target) && opener.getAttribute("aria-expanded") !== "true");
  };
  for (const type of ["click", "keydown"]) document.addEventListener(type, fold, { signal });
}

export default function ({ data, parentElement, setTriggerValue }) {
  const root = parentElement.querySelector(".pressable");
  if (!root.listening) listen(root, data.key, (root.listening = new AbortController()).signal);
  root.report = setTriggerValue;
  root.outbox.acknowledge(data.heard);
  // A drawing from before the latest press would undo it on the screen.
  if (root.outbox.isEmpty() || !root.shown) show(root, data);
  return () => root.isConnected || root.listening.abort();
}
