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

// Redraws one Plotly figure in place. Its colours come from page.css, so it follows the theme.
export default function ({ data, parentElement, setTriggerValue }) {
  window.plotlyLoaded ??= new Promise((onload) => {
    document.head.append(Object.assign(document.createElement("script"), { src: "/plotly.min.js", onload }));
  });
  const chart = parentElement.querySelector(".chart");
  chart.report = setTriggerValue;
  if (chart.source === data.figure) return;
  chart.source = data.figure;
  const figure = JSON.parse(data.figure);
  chart.style.height = `${figure.layout.height}px`;
  chart.ariaLabel = data.label;

  // The page's text is painted first, and a plot that is out of sight waits for those in view.
  const turn = new Promise((start) => requestAnimationFrame(() => setTimeout(start, chart.getBoundingClientRect().top > innerHeight ? 30 : 0)));
  Promise.all([window.plotlyLoaded, turn]).then(() => {
    if (chart.source !== data.figure || !chart.isConnected) return;
    const layout = { ...figure.layout, width: chart.clientWidth };
    layout.font = { family: getComputedStyle(chart).fontFamily, size: 12 };
    // Dragging a box would keep a finger from scrolling, so only a mouse gets it.
    if (data.picks) layout.dragmode = matchMedia("(pointer: fine)").matches ? "select" : false;
    Plotly.react(chart, figure.data, layout, { displayModeBar: false });
    if (chart.resizes) return;
    if (data.picks) reportPicks(chart);
    chart.resizes = new ResizeObserver(() => {
      if (!chart.isConnected) {
        chart.resizes.disconnect();
        Plotly.purge(chart);
      } else if (chart.clientWidth && chart.clientWidth !== chart.layout.width) {
        Plotly.relayout(chart, { width: chart.clientWidth });
      }
    });
    chart.resizes.observe(chart);
  });
}
