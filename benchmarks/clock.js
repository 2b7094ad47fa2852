// Clocks that run in the page, so that the time of driving the browser is not counted.
const firstPress = () =>
  new Promise(done => {
    const pressed = event => {
      for (const kind of ["keydown", "click", "change"]) document.removeEventListener(kind, pressed, true);
      done(performance.now());
    };
    for (const kind of ["keydown", "click", "change"]) document.addEventListener(kind, pressed, true);
  });

const painted = isReady =>
  new Promise(done => {
    const look = () => (isReady() ? setTimeout(done) : requestAnimationFrame(look));
    look();
  });

// From the next press to the first frame in which `read` gives a new value in every place.
window.untilChanged = async read => {
  const before = read(), start = await firstPress();
  await painted(() => read().length && read().every((value, place) => value !== before[place]));
  return performance.now() - start;
};

// From the next press to the frame after Streamlit's run has ended, and whether progress was shown on the way.
window.untilSettled = async () => {
  const start = await firstPress(), app = document.querySelector(".stApp");
  const isIdle = () => app.dataset.testScriptState === "notRunning";
  let hasRun = !isIdle(), showedProgress = false;
  const watcher = new MutationObserver(() => (hasRun = true));
  watcher.observe(app, { attributeFilter: ["data-test-script-state"] });
  await painted(() => {
    showedProgress ||= Boolean(document.querySelector(".stSpinner, .stProgress"));
    return hasRun && isIdle();
  });
  watcher.disconnect();
  return [performance.now() - start, showedProgress];
};
