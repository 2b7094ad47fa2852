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

const shapeOf = (trace, path, line, opacity) => ({ type: "path", path, line, opacity, xref: trace.xaxis ?? "x", yref: trace.yaxis ?? "y", layer: "between" });

// Plotly makes an element of each point, which is slow. Here a few paths of dots stand in for them, and the trace stays,
// unseen, for its hover labels. Several paths let overlapping dots darken.
function asDots(trace) {
  const { mode, marker, x, y } = trace;
  if (mode !== "markers" || x.includes(null) || marker.symbol !== "circle" || Array.isArray(marker.color) || trace.showlegend) return [];
  Object.assign(trace, { mode: "none", hoveron: "points", hoverlabel: { bgcolor: marker.color } });
  const speck = (Math.max(...x) - Math.min(...x) || 1) / 1e4; // A browser may skip a stroke of no length.
  const dots = x.flatMap((across, row) => (y[row] === null ? [] : `M${across},${y[row]}H${across + speck}`));
  const layers = x.length > 400 ? 6 : 3;
  return Array.from({ length: layers }, (_, layer) => {
    const path = dots.filter((_, place) => place % layers === layer).join("");
    return shapeOf(trace, path, { color: marker.color, width: marker.size }, marker.opacity);
  });
}

function asLine(trace) {
  const { x, y } = trace;
  const isAt = (row) => (x[row] ?? null) !== null && y[row] !== null;
  return shapeOf(trace, x.map((_, row) => (isAt(row) ? `${isAt(row - 1) ? "L" : "M"}${x[row]},${y[row]}` : "")).join(""), trace.line);
}

// A shape costs Plotly far less than a trace. A figure that is `plain` has fixed axes and no legend, so shapes can draw
// its points and lines. Any other has them only for a large cloud.
const CLOUD = 1000;
function lighten({ data, layout }) {
  const isPlain = layout.meta === "plain";
  const lines = data.filter((trace) => isPlain && trace.mode === "lines");
  const dots = data.filter((trace) => isPlain || trace.x?.length > CLOUD).flatMap(asDots);
  return {
    data: data.filter((trace) => !lines.includes(trace)),
    layout: { ...layout, shapes: [...dots, ...lines.map(asLine), ...(layout.shapes ?? [])] },
  };
}

function draw(chart, source) {
  chart.source = source;
  const figure = chart.picks ? JSON.parse(source) : lighten(JSON.parse(source));
  chart.style.height = `${figure.layout.height}px`;
  // Measuring would have the browser lay out the plot before this one.
  const { width = chart.clientWidth, font = { family: getComputedStyle(chart).fontFamily, size: 12 } } = chart.layout ?? {};
  const layout = { ...figure.layout, width, font };
  // Dragging a box would keep a finger from scrolling, so only a mouse gets it.
  if (chart.picks) layout.dragmode = matchMedia("(pointer: fine)").matches ? "select" : false;
  // Plotly would leave the last figure's spare shapes in this layer.
  for (const shape of chart.querySelectorAll(".layer-between [data-index]")) if (shape.dataset.index >= (layout.shapes ?? []).length) shape.remove();
  Plotly.react(chart, figure.data, layout, chart.layout ? undefined : { displayModeBar: false });
  if (chart.resizes) return;
  if (chart.picks) reportPicks(chart);
  chart.resizes = new ResizeObserver(() => {
    if (!chart.isConnected) {
      chart.resizes.disconnect();
      Plotly.purge(chart);
    } else if (chart.clientWidth && chart.clientWidth !== chart.layout.width) {
      Plotly.relayout(chart, { width: chart.clientWidth, height: chart.clientHeight });
    }
  });
  chart.resizes.observe(chart);
}

// Redraws one Plotly figure in place. Its colours come from page.css, so it follows the theme.
function plot(chart, source) {
  window.plotlyLoaded ??= new Promise((onload) => {
    document.head.append(Object.assign(document.createElement("script"), { src: "/plotly.min.js", onload }));
  });
  if (chart.wanted === source) return;
  chart.wanted = source;
  chart.style.height ||= `${JSON.parse(source).layout.height}px`;
  // The page's text is painted first.
  const painted = new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const drawIfDue = () => chart.isConnected && chart.source !== chart.wanted && draw(chart, chart.wanted);
  // So are the plots on the screen.
  Promise.all([window.plotlyLoaded, painted]).then(() => {
    const { top, bottom } = chart.getBoundingClientRect();
    if (bottom > 0 && top < innerHeight) drawIfDue();
    else setTimeout(drawIfDue, 300);
  });
}
