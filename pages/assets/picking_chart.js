// A figure whose points can be picked. It follows plots.js.
export default function ({ data, parentElement, setTriggerValue }) {
  const chart = parentElement.querySelector(".chart");
  plot(Object.assign(chart, { report: setTriggerValue, picks: true, ariaLabel: data.label }), data.figure);
  const tools = chart.nextElementSibling;
  // The server has escaped the learner's names in them.
  if (tools.shown !== data.tools) Object.assign(tools, { shown: data.tools, innerHTML: data.tools });
}
