// HTML whose controls report to the server, which escapes the learner's names in it. It follows answering.js and plots.js.

// The plots, the focus and a printout's sideways scroll outlast a new drawing of the same thing.
function paint(root, { about, html }) {
  if (root.shown?.about === about && root.shown.html === html) return;
  const isSame = root.shown?.about === about;
  const { name, value } = isSame && root.contains(document.activeElement) ? document.activeElement : {};
  const scrolled = isSame && root.querySelector(".output")?.scrollLeft;
  const plots = [...root.querySelectorAll(".chart")];
  root.shown = { about, html };
  root.innerHTML = html;
  for (const chart of root.querySelectorAll(".chart")) {
    const drawn = plots.find((each) => !each.isConnected && each.wanted === chart.dataset.figure);
    if (drawn) chart.replaceWith(Object.assign(drawn, { ariaLabel: chart.ariaLabel }));
    else plot(chart, chart.dataset.figure);
  }
  if (scrolled) root.querySelector(".output").scrollLeft = scrolled;
  const controls = name ? [...root.querySelectorAll("[name]")] : [];
  controls.find((each) => each.name === name && each.value === value)?.focus({ preventScroll: true });
}

async function report(root, pressed) {
  const { ticket } = root;
  // The next has to wait for this rerun's ticket, or the rerun would paint over it.
  root.ticket = null;
  if (ticket) await window.headStart?.({ ticket, ...pressed }, (ahead) => ahead.html && paint(root, ahead));
  root.report("pressed", pressed);
}

function listen(root, signal) {
  let turn = Promise.resolve();
  const press = (name, value) => {
    const pressed = { about: root.shown.about, name, value };
    turn = turn.finally(() => report(root, pressed));
  };
  hearControls(root, press, signal);
  // As Streamlit's own controls are, while a press could not reach the server.
  const app = document.querySelector(".stApp");
  const connection = new MutationObserver(() => (root.disabled = app.dataset.testConnectionState !== "CONNECTED"));
  connection.observe(app, { attributeFilter: ["data-test-connection-state"] });
  signal.onabort = () => connection.disconnect();
}

export default function ({ data, parentElement, setTriggerValue }) {
  const root = parentElement.querySelector(".pressable");
  if (!root.listening) listen(root, (root.listening = new AbortController()).signal);
  paint(Object.assign(root, { report: setTriggerValue, ticket: data.ticket }), data);
  return () => root.isConnected || root.listening.abort();
}
