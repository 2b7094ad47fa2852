// The fields of fields.py: a line of code, and a list to search and pick one or several from.

// A shorter list is quicker to scroll than to search, and a phone's keyboard would cover it.
const LONG_LIST = 30;
const inputOf = (field) => field.querySelector("input");
const optionsOf = (field) => [...field.querySelectorAll('[role="option"]:not([hidden])')];
const activeOf = (field) => field.querySelector(".active");
const isOpen = (field) => field.matches(".open");
const setOpen = (field, wanted) => inputOf(field).setAttribute("aria-expanded", field.classList.toggle("open", wanted));

function activate(field, option) {
  activeOf(field)?.classList.remove("active");
  inputOf(field).removeAttribute("aria-activedescendant");
  if (!option) return;
  option.classList.add("active");
  inputOf(field).setAttribute("aria-activedescendant", option.id);
}

// Enter takes the option that has just the typed name, or else the first that contains it.
function narrow(field) {
  const input = inputOf(field);
  const sought = input.isEdited ? input.value.trim().toLowerCase() : "";
  for (const option of field.querySelectorAll('[role="option"]')) option.hidden = !option.dataset.value.toLowerCase().includes(sought);
  const options = sought ? optionsOf(field) : [];
  activate(field, options.find((option) => option.dataset.value.toLowerCase() === sought) ?? options[0]);
}

function unfold(field, wanted) {
  const input = inputOf(field);
  setOpen(field, wanted);
  Object.assign(input, { value: input.defaultValue, isEdited: false });
  narrow(field);
  if (wanted) input.select();
}

// An item that is drawn afresh while it is being clicked would lose the click, so only new ones are.
function renew(list, next) {
  const items = new Map([...list.children].map((item) => [item.textContent, item]));
  for (const [place, drawn] of [...next.children].entries()) {
    const item = items.get(drawn.textContent) ?? drawn;
    for (const { name, value } of drawn.attributes) if (item.getAttribute(name) !== value) item.setAttribute(name, value);
    if (list.children[place] !== item) list.insertBefore(item, list.children[place] ?? null);
    items.delete(drawn.textContent);
  }
  for (const spare of items.values()) spare.remove();
}

// What is being typed, the focus and an open list outlast a new drawing of the same fields.
function paintFields(root, html) {
  const drawn = Object.assign(document.createElement("div"), { innerHTML: html }); // The server has escaped the learner's names in it.
  const labels = (form) => [...form.querySelectorAll("label")].map((label) => label.textContent).join();
  if (labels(drawn) !== labels(root)) root.replaceChildren(...drawn.children);
  for (const [place, next] of [...drawn.children].entries()) {
    const field = root.children[place];
    const input = inputOf(field);
    for (const trait of ["defaultValue", "placeholder", "disabled"]) input[trait] = inputOf(next)[trait];
    if (!input.isEdited) input.value = input.defaultValue;
    for (const list of [".picks", "ul"]) if (next.querySelector(list)) renew(field.querySelector(list), next.querySelector(list));
    if (input.isEdited) narrow(field);
  }
  for (const field of root.querySelectorAll(".one, .several")) {
    inputOf(field).inputMode = field.querySelectorAll("li").length > LONG_LIST ? "text" : "none";
  }
}

// `send` gets a field's name and the value of a press on it.
function hearFields(root, send, signal) {
  function pick(field, option) {
    const [input, { value }] = [inputOf(field), option.dataset];
    const [isSeveral, wasChosen] = [field.matches(".several"), option.getAttribute("aria-selected") === "true"];
    if (isSeveral) option.setAttribute("aria-selected", !wasChosen);
    else input.defaultValue = value;
    if (isSeveral || !wasChosen) send(field.dataset.field, isSeveral ? `${wasChosen ? "-" : "+"}${value}` : value);
    if (!isSeveral || input.isEdited) unfold(field, isSeveral);
  }

  function remove(field, button) {
    if (document.activeElement === button) inputOf(field).focus({ preventScroll: true });
    for (const chip of button.value ? [button] : field.querySelectorAll(".picks button")) chip.remove();
    send(field.dataset.field, button.value);
  }

  function commit(field) {
    const input = inputOf(field);
    input.isEdited = false;
    if (input.value !== input.defaultValue) send(field.dataset.field, (input.defaultValue = input.value));
  }

  function move(field, way) {
    if (!isOpen(field)) unfold(field, true);
    const options = optionsOf(field);
    const from = options.indexOf(activeOf(field) ?? field.querySelector('.one [aria-selected="true"]'));
    activate(field, options.at(from < 0 ? Math.min(0, way) : (from + way) % options.length));
    activeOf(field)?.scrollIntoView({ block: "nearest" });
  }

  const listen = (type, listener) =>
    root.addEventListener(type, (event) => event.target.closest(".field") && listener(event.target.closest(".field"), event));
  // The focus stays in the input while the list is used.
  listen("mousedown", (field, event) => field.matches(".typed") || event.target.matches("input") || event.preventDefault());
  listen("click", (field, { target, detail }) => {
    // The second half of a double click would undo the first, or take the next chip.
    if (field.matches(".typed") || inputOf(field).disabled || detail > 1) return;
    if (target.matches('[role="option"]')) pick(field, target);
    else if (target.matches("button")) remove(field, target);
    else if (target.closest(".box") && !(isOpen(field) && target.matches("input") && inputOf(field).isEdited)) {
      inputOf(field).focus();
      unfold(field, !isOpen(field));
    }
  });
  // Safari leaves the focus in the input when the page is tapped.
  document.addEventListener("pointerdown", ({ target }) => {
    for (const field of root.querySelectorAll(".open")) if (!field.contains(target)) unfold(field, false);
  }, { signal });
  listen("input", (field, { target }) => {
    target.isEdited = true;
    if (field.matches(".typed")) return;
    setOpen(field, true);
    narrow(field);
  });
  // A window that loses the focus leaves it in the input, and the learner has not finished.
  listen("focusout", (field, { target }) => {
    if (target.matches("input") && document.activeElement !== target) (field.matches(".typed") ? commit : unfold)(field, false);
  });
  listen("keydown", (field, event) => {
    const { key, target } = event;
    if (event.isComposing || !target.matches("input")) return;
    if (field.matches(".typed")) return key === "Enter" && commit(field);
    const last = field.querySelector(".picks button:last-child");
    if (key === "ArrowDown" || key === "ArrowUp") move(field, key === "ArrowDown" ? 1 : -1);
    else if (key === "Enter" && activeOf(field)) pick(field, activeOf(field));
    else if (key === "Enter" || key === "Escape") unfold(field, key === "Enter" && !isOpen(field));
    else if (key === "Backspace" && !target.value && last && !event.repeat) remove(field, last);
    else return;
    event.preventDefault();
  });
}
