// Clocks that run in the page, so that the time of driving the browser is not counted.
// They listen on the window, which hears a press before any of the app's own listeners can hold it back.
const PRESSES = ["keydown", "pointerdown", "change"];
const firstPress = () =>
  new Promise(done => {
    const pressed = () => {
      for (const kind of PRESSES) window.removeEventListener(kind, pressed, true);
      done(performance.now());
    };
    for (const kind of PRESSES) window.addEventListener(kind, pressed, true);
  });

const undrawn = () => [...document.querySelectorAll(".chart")].filter(chart => chart.source !== chart.wanted);
const isOnScreen = element => element.getBoundingClientRect().top < innerHeight && element.getBoundingClientRect().bottom > 0;

const painted = isReady =>
  new Promise(done => {
    const look = () => (isReady() ? setTimeout(done) : requestAnimationFrame(look));
    look();
  });

// From the next press to the first frame in which `read` gives a new value in every place.
window.untilChanged = async read => {
  const before = read(), start = await firstPress();
  await painted(() => read().length >= Math.max(1, before.length) && read().every((value, place) => value !== before[place]));
  return performance.now() - start;
};

// A quick run may never show as one in the page, so its messages are counted too.
let received = 0;
window.WebSocket = class extends WebSocket {
  constructor(...settings) {
    super(...settings);
    this.addEventListener("message", () => received++);
  }
};

// So are the parts that come by the direct route.
new MutationObserver(changes => (received += changes.filter(({ target }) => target.matches?.(".part")).length)).observe(document, { childList: true, subtree: true });

// From the next press to the frame after Streamlit's run has ended and the plots on the screen are drawn, and whether progress was shown on the way.
// An upload gets one message, its address, long before the run.
window.untilSettled = async () => {
  const start = await firstPress(), before = received, QUIET = 200;
  let seen = received, end = null, showedProgress = false;
  await painted(() => {
    const isIdle = document.querySelector(".stApp").dataset.testScriptState === "notRunning" && !document.querySelector(".working");
    const isDrawing = undrawn().some(isOnScreen);
    const isBusy = !isIdle || isDrawing || received !== seen || received < before + 2;
    const isLineMoving = document.getAnimations().some(each => each.animationName === "working" && each.effect.getComputedTiming().progress !== null);
    showedProgress ||= isLineMoving || Boolean(document.querySelector(".stSpinner, .stProgress"));
    [seen, end] = [received, isBusy ? null : (end ?? performance.now())];
    return end !== null && performance.now() - end > QUIET;
  });
  return [end - start, showedProgress];
};

// Until the app has been still for a moment, so that what is left of one turn falls on no other.
window.untilStill = async () => {
  let seen = received, since = performance.now();
  const watcher = new MutationObserver(() => (since = performance.now()));
  watcher.observe(document.body, { childList: true, subtree: true });
  await painted(() => {
    const isBusy = document.querySelector('.stApp:not([data-test-script-state="notRunning"]), .working, .shiny-busy') || undrawn().length;
    if (isBusy || received !== seen) [seen, since] = [received, performance.now()];
    return performance.now() - since > 200;
  });
  watcher.disconnect();
};
