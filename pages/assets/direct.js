// Posts a form's press to the route of direct.py, and paints the page's parts as they come.

const [SLOW, PATIENCE] = [500, 20_000];
const directTicket = () => document.querySelector("[data-direct]")?.dataset.direct;

async function* linesOf(response) {
  const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
  let rest = "";
  for (let chunk; !(chunk = await reader.read()).done; ) {
    const lines = (rest + decoder.decode(chunk.value, { stream: true })).split("\n");
    rest = lines.pop();
    yield* lines;
  }
}

// False if the page has no such part.
function paintPart(drawing) {
  const part = document.querySelector(`[data-part="${drawing.part}"]`);
  if (!part) return false;
  if (part.show) part.show(drawing);
  else part.innerHTML = drawing.html; // The server has escaped the learner's names in it.
  if (part.matches(".outdated")) part.classList.remove("outdated");
  return true;
}

// False if the page is left for a rerun to draw. A later press takes over from this one.
async function pressDirectly(form, press) {
  window.directRequest?.abort();
  const request = (window.directRequest = new AbortController());
  const ticket = directTicket();
  const reply = fetch("/direct", { method: "POST", body: JSON.stringify({ ticket, form, press }), signal: request.signal });
  const awaited = new Map([...document.querySelectorAll(".part")].map((part) => [part.dataset.part, part]));
  const fade = () => awaited.forEach((part) => part.classList.add("outdated"));
  const timers = [setTimeout(fade, SLOW), setTimeout(() => request.abort(), PATIENCE)];
  try {
    for await (const line of linesOf(await reply)) {
      const drawing = JSON.parse(line);
      if (drawing.done) return true;
      // A run that has begun meanwhile may be showing something newer.
      if (!window.turns.isAtRest() || directTicket() !== ticket || !paintPart(drawing)) break;
      awaited.delete(drawing.part);
    }
  } catch {
    // The connection has failed, or the request was given up.
  } finally {
    timers.forEach(clearTimeout);
  }
  if (window.directRequest !== request) return true;
  for (const part of document.querySelectorAll(".outdated")) part.classList.remove("outdated");
  return false;
}
