// Draws the charts in the page's HTML. It follows plots.js.
window.drawsCharts ??= (() => {
  // By name. Plotly redraws a figure much sooner than it makes one, so a new frame takes over the last one's.
  const drawn = new Map();
  new MutationObserver(() => {
    for (const frame of document.querySelectorAll(".chart-frame[data-plot]")) {
      const { chart: name, plot: figure } = frame.dataset;
      const [fresh, last] = [frame.firstElementChild, drawn.get(name)];
      const isSpare = last?.layout && !last.isConnected;
      if (isSpare) fresh.replaceWith(last);
      drawn.set(name, isSpare ? last : fresh);
      drawn.get(name).setAttribute("aria-label", fresh.getAttribute("aria-label"));
      delete frame.dataset.plot;
      plot(drawn.get(name), figure);
    }
    for (const [name, chart] of drawn) if (!chart.isConnected) drawn.delete(name);
  }).observe(document.body, { childList: true, subtree: true });
  return true;
})();
