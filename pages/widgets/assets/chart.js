function reportPicks(chart) {
  let touched = null;
  let scrolled = false;
  const pick = (clicked) => (event) => {
    const rows = (event?.points ?? []).map((point) => point.customdata).filter(Number.isInteger);
    if (rows.length && !(clicked && scrolled)) chart.report("picked", [rows, clicked]);
  };
  chart.on("plotly_click", pick(true));
  chart.on("plotly_selected", pick(false));
  // Plotly takes any touch for a click, even a scroll, and again the mouse events that follow a tap.
  chart.addEventListener("pointerdown", (event) => ([touched, scrolled] = [event, false]), true);
  chart.addEventListener("touchend", (event) => {
    const [{ clientX, clientY }] = event.changedTouches;
    scrolled = Math.hypot(clientX - touched.clientX, clientY - touched.clientY) > 10;
    if (event.cancelable) event.preventDefault();
  }, true);
}

function draw(chart, source) {
  chart.source = source;
  const figure = JSON.parse(source);
  chart.style.height = `${figure.layout.height}px`;
  const layout = { ...figure.layout, width: chart.clientWidth };
  layout.font = { family: getComputedStyle(chart).fontFamily, size: 12 };
  // Dragging a box would keep a finger from scrolling, so only a mouse gets it.
  if (chart.picks) layout.dragmode = matchMedia("(pointer: fine)").matches ? "select" : false;
  Plotly.react(chart, figure.data, layout, { displayModeBar: false });
  if (chart.resizes) return;
  if (chart.picks) reportPicks(chart);
  chart.redraw = (next) => draw(chart, next);
  chart.resizes = new ResizeObserver(() => {
    if (!chart.isConnected) {
      chart.resizes.disconnect();
      Plotly.purge(chart);
    } else if (chart.clientWidth && chart.clientWidth !== chart.layout.width) {
      Plotly.relayout(chart, { width: chart.clientWidth });
    }
  });
  chart.resizes.observe(chart);
}

// Redraws one Plotly figure in place. Its colours come from page.css, so it follows the theme.
export default function ({ data, parentElement, setTriggerValue }) {
  window.plotlyLoaded ??= new Promise((onload) => {
    document.head.append(Object.assign(document.createElement("script"), { src: "/plotly.min.js", onload }));
  });
  const chart = parentElement.querySelector(".chart");
  Object.assign(chart, { report: setTriggerValue, picks: data.picks, ariaLabel: data.label });
  if (chart.wanted === data.figure) return;
  chart.wanted = data.figure;
  chart.style.height ||= `${JSON.parse(data.figure).layout.height}px`;
  // The page's text is painted first.
  const painted = new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  Promise.all([window.plotlyLoaded, painted]).then(() => {
    if (chart.isConnected && chart.source !== chart.wanted) draw(chart, chart.wanted);
  });
}
