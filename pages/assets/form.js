// The form of form.py. It follows outbox.js, direct.js and fields.js.

function start(root, key, signal) {
  let posted = 0;
  function rerun(press) {
    root.report("pressed", press);
    window.turns.ask();
  }
  // The outbox sends a press again until it is heard. The route gets it once, and is left to finish.
  async function send(press) {
    if (press.serial === posted && root.isWaiting) return;
    if (press.serial === posted || !directTicket() || !window.turns.isAtRest()) return rerun(press);
    [posted, root.isWaiting] = [press.serial, true];
    await window.turns.during(async () => {
      if (!(await pressDirectly(key, press)) && root.isConnected) rerun(press);
      if (posted === press.serial) root.isWaiting = false;
    });
  }
  root.dataset.part = key;
  root.outbox = openOutbox(key, send, signal);
  root.show = ({ html, about, heard }) => {
    // A drawing from before the latest press would undo it on the screen.
    if (heard < root.heard && about === root.about) return;
    root.outbox.acknowledge((root.heard = heard));
    if (!root.outbox.isEmpty() && about === root.about) return;
    if (about !== root.about) root.replaceChildren();
    root.about = about;
    paintFields(root, html);
  };
  hearFields(root, (name, value) => root.outbox.add({ about: root.about, name, value }), signal);
}

export default function ({ data, parentElement, setTriggerValue }) {
  const root = parentElement.querySelector(".fields");
  if (!root.listening) start(root, data.key, (root.listening = new AbortController()).signal);
  root.report = setTriggerValue;
  root.show(data);
  return () => root.isConnected || root.listening.abort();
}
