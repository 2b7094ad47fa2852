// Keeps a keyboard's place as Streamlit redraws the page. Runs again when the language changes.
window.keyboardPlace ??= (() => {
  const app = document.querySelector(".stApp");
  const main = Object.assign(document.getElementById("stMain"), { tabIndex: -1 });
  const heading = () => main.querySelector("[data-arrival] ~ h2") ?? main.querySelector("h1");

  function land(element) {
    if (!element) return;
    if (!element.matches("a, button, input, [tabindex]")) element.tabIndex = -1;
    element.focus({ preventScroll: true });
  }

  document.addEventListener("click", (event) => {
    if (!event.target.closest?.("a.skip")) return;
    event.preventDefault();
    land(heading());
  });

  // The focused element and all that holds it, since a rerun may take several of them away.
  let trail = [];
  let answering = false;
  document.addEventListener("focusin", (event) => {
    trail = event.composedPath().filter((node) => node instanceof Element);
    answering = event.target.matches(".pickable, .sides :is(.options, form) *");
  });
  document.addEventListener("pointerdown", () => (trail = []), true);

  const view = () => ({
    page: location.pathname + new URLSearchParams(location.search).get("lesson"),
    question: main.querySelector("[data-question]")?.dataset.question,
  });
  let shown = view();

  // What stands where a control stood: the verdict on an answer, the control drawn afresh, or else the place itself.
  function successor() {
    const verdict = answering && main.querySelector(".marking .verdict");
    if (verdict) return verdict;
    const place = trail.find((node) => node.offsetHeight && !node.disabled);
    if (!main.contains(place) || place.querySelector("h1")) return heading();
    const controls = place.querySelectorAll("button:enabled");
    return place.querySelector(".notice") ?? (controls.length === 1 ? controls[0] : place);
  }

  function restore() {
    const [before, [held]] = [shown, trail];
    shown = view();
    // A control of the new page may have been taken up while it was still loading.
    if (shown.page !== before.page && !document.activeElement.matches("input, textarea, button")) return land(heading());
    if (!held || !document.hasFocus() || !(held.disabled || document.activeElement === document.body)) return;
    if (held.matches("h1, [data-arrival] ~ h2")) land(heading());
    else if (shown.question && shown.question !== before.question) land(main.querySelector("[data-question]"));
    else if (!held.offsetHeight || held.disabled) land(successor());
  }

  // The last run's elements are cleared a moment after it ends.
  let waiting = null;
  const soon = () => {
    clearTimeout(waiting);
    waiting = setTimeout(() => app.dataset.testScriptState === "notRunning" && restore(), 50);
  };
  new MutationObserver(soon).observe(app, { attributeFilter: ["data-test-script-state"], childList: true, subtree: true });

  // A popover is drawn at the end of the page, far from its button in the order of Tab.
  // Streamlit takes a typed date only once its calendar shuts.
  document.addEventListener("keydown", ({ key, target }) => {
    if (key !== "Enter" || !target.matches?.('.stDateInput [role="spinbutton"]')) return;
    target.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", bubbles: true }));
    target.blur();
  }, true);

  document.addEventListener("keydown", (event) => {
    if (event.key !== "Tab" || event.shiftKey || !event.target.matches?.('.stPopover [aria-expanded="true"]')) return;
    event.preventDefault();
    const body = document.querySelector('[data-testid="stPopoverBody"]');
    land(body?.querySelector("button") ?? body);
  });
  return true;
})();
