// A typed value or a press goes to the server alone, and the next press waits for the page that it leads to.
// Otherwise that press would stop the run, or act on the old page: its files, its link, its buttons' values.
window.turns ??= (() => {
  const BOXES = '.stTextInput input:not([type="search"], .stForm *), .stNumberInput input, .stTextArea textarea:not(.stForm *)';
  const DOWNLOAD = ".stDownloadButton button";
  const CHANGING = ":is(.stButton, .stNumberInput, .stButtonGroup:not(.st-key-views *)) button";
  const PRESSABLE = `${DOWNLOAD}, ${CHANGING}, .st-key-views button, .class-link button, .stHtml a[href], .stCheckbox label, .result-tools button`;
  const PATIENCE = 300;

  const app = document.querySelector(".stApp");
  const waiting = [];
  const typedIn = new WeakSet();
  let [asked, drawn, report, restedAt, isReplaying, underWay] = [0, 0, null, Infinity, false, 0];

  const isRunning = () => app.dataset.testScriptState !== "notRunning";
  const isConnected = () => app.dataset.testConnectionState === "CONNECTED";
  // A page that failed lacks the component of turns.py, and will never say what it has drawn.
  const willReport = () => isRunning() || document.querySelector(".st-key-turns") !== null;
  const isBehind = () => asked > drawn && willReport();
  const isLoading = () => !report && willReport();
  const isBusy = () => !isReplaying && (isBehind() || underWay > 0 || waiting.length > 0);
  // A file that is being made belongs to the last run, and another run would discard it.
  const isOccupied = () => !isConnected() || isRunning() || isLoading() || underWay > 0 || document.querySelector(`${DOWNLOAD}:disabled`);

  const showProgress = () => app.appendChild(Object.assign(document.createElement("div"), { className: "working" }));

  // Streamlit sends this in one request with whatever else changes in the same task.
  function ask() {
    restedAt = Infinity;
    report?.("asked", ++asked);
  }

  function takeTurn() {
    isReplaying = true;
    try {
      waiting[0]?.();
    } catch (error) {
      reportError(error);
    }
    isReplaying = false;
    waiting.shift();
  }

  async function wait(step) {
    if (waiting.push(step) > 1) return;
    const progress = showProgress();
    while (waiting.length) {
      await new Promise((done) => setTimeout(done, 20));
      if (isOccupied()) continue;
      if (!isBehind()) takeTurn();
      // A run has come and gone without the answer: the request went with the connection, or to a fragment.
      else if (performance.now() - restedAt > PATIENCE) ask();
    }
    progress.remove();
  }

  // React hears events at the root of the app, so one that is stopped at the document never gets to it.
  function hold(event) {
    event.stopPropagation();
    event.preventDefault();
  }

  function commit(event) {
    const box = event.target;
    if (!typedIn.has(box) || event.defaultPrevented) return;
    if (isBusy() || isLoading()) {
      hold(event);
      return wait(() => box.dispatchEvent(new event.constructor(event.type, event)));
    }
    typedIn.delete(box);
    ask();
  }

  // The run may have drawn the control afresh, in another place.
  function finder(control) {
    const key = control.closest('[class*="st-key-"]')?.className.match(/st-key-\S+/)[0];
    const { localName, textContent, ariaLabel } = control;
    const alike = () =>
      [...document.querySelectorAll(`${key ? `.${CSS.escape(key)}` : ""} ${localName}`)].filter(
        (each) => each.textContent === textContent && each.ariaLabel === ariaLabel,
      );
    const place = alike().indexOf(control);
    return () => {
      const found = control.isConnected ? control : alike()[place];
      // A toggle's label ignores a click that no pointer made.
      return found?.querySelector("input") ?? found;
    };
  }

  // Streamlit keeps a number that is missing or out of range from the server, which still has the old one.
  const isRefused = (box) =>
    (box.matches("[aria-required]") && !box.value) || box.validity.rangeOverflow || box.validity.rangeUnderflow;

  function press(event) {
    const control = event.target.closest?.(PRESSABLE);
    if (!control || event.cancelBubble || event.ctrlKey || event.metaKey || event.shiftKey) return;
    // Safari leaves the focus in a box when a button or link is tapped.
    if (!isReplaying && (typedIn.has(document.activeElement) || document.activeElement.isEdited)) document.activeElement.blur();
    const isDownload = control.matches(DOWNLOAD);
    const refused = [...document.querySelectorAll(".stNumberInput input")].find(isRefused);
    if (refused && (isDownload || control.matches('[kind="primary"]'))) {
      hold(event);
      return refused.focus();
    }
    if (isBusy() || (isDownload && !isReplaying)) {
      hold(event);
      // A file is made from what the last run knew, and any control may have changed since.
      if (isDownload) wait(ask);
      const find = finder(control);
      wait(() => find()?.click());
    } else if (control.matches(CHANGING)) ask();
  }

  const listen = (type, listener) => document.addEventListener(type, listener, true);
  listen("input", ({ target }) => target.matches(BOXES) && typedIn.add(target));
  listen("focusout", commit);
  // In a text area, Enter alone starts a new line.
  const sends = (event) => event.key === "Enter" && (event.target.localName !== "textarea" || event.ctrlKey || event.metaKey);
  listen("keydown", (event) => sends(event) && !event.isComposing && commit(event));
  listen("click", press);
  listen("change", ({ target }) => target.matches(".stCheckbox input") && ask());
  const attributeFilter = ["data-test-script-state", "data-test-connection-state"];
  new MutationObserver(() => {
    if (isConnected() && !isRunning()) restedAt = Math.min(restedAt, performance.now());
  }).observe(app, { attributeFilter });
  // After the browser's Back, what waits was meant for another page.
  addEventListener("popstate", ({ isTrusted }) => {
    if (!isTrusted) return;
    waiting.fill(null);
    drawn = asked;
  });

  return {
    // For a component's own request, which `send` makes. Later presses wait for its page.
    take: (send) => wait(() => send() !== false && ask()),
    ask,
    isAtRest: () => isConnected() && !isRunning() && !isBehind(),
    // For a request that goes round Streamlit. Later presses wait until it is over.
    during(request) {
      const progress = showProgress();
      underWay++;
      return request().finally(() => {
        underWay--;
        progress.remove();
      });
    },
    hear(number, setStateValue) {
      [drawn, report] = [Math.max(drawn, number), setStateValue];
    },
  };
})();
