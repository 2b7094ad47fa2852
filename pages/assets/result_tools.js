// The buttons of result_tools.py, which copy a table or code, save a plot and add a result to the document.
// Runs again when the language changes.
window.handsInResults ??= (() => {
  const say = (ko, en) => (document.documentElement.lang === "ko" ? ko : en);
  const make = (name, traits) => Object.assign(document.createElement(name), traits);

  const toast = make("div", { className: "result-toast", ariaLive: "polite" });
  document.querySelector(".stApp").append(toast);
  function tell(...content) {
    toast.replaceChildren(...content);
    clearTimeout(toast.leaving);
    toast.leaving = setTimeout(() => toast.replaceChildren(), 4000);
  }

  // A spreadsheet is told how each cell is written. A number keeps its printed digits, and anything else stays text,
  // so that no name is run as a formula or read as a date.
  const NUMBER = /^-?(?=\.?\d)(0|[1-9]\d{0,14})?(\.\d+)?(e[-+]\d\d+|E[-+]\d+)?$/;
  function formatOf(cell, isFigure) {
    const [number, whole, decimals = "", exponent] = (isFigure && NUMBER.exec(cell)) || [];
    return number ? `${whole ? "0" : "#"}${decimals.replace(/\d/g, "0")}${exponent ? "E+00" : ""}` : "@";
  }

  function element(name, attributes, ...content) {
    const made = document.createElement(name);
    for (const pair of Object.entries(attributes)) made.setAttribute(...pair);
    made.append(...content);
    return made;
  }

  // Excel reads mso-number-format, and LibreOffice sdnum. Without widths, a word processor breaks figures in two.
  function asHtml({ headers, rows, right }) {
    const letters = (text = "") => text.length + (text.match(/[\u1100-\uffff]/g)?.length ?? 0);
    const widths = right.map((_, column) => 16 + 9 * Math.min(30, Math.max(...[headers, ...rows].map((row) => letters(row[column])))));
    const cell = (name) => (text, column) => {
      const [format, align] = [formatOf(text, name === "td" && right[column]), right[column] ? "right" : "left"];
      const style = `border:1px solid #808080;text-align:${align};mso-number-format:'${format.replace(/[@#.]/g, "\\$&")}'`;
      return element(name, { align, style, width: widths[column], sdnum: `1033;1033;${format}` }, text.replaceAll("\n", " "));
    };
    const lines = [headers.map(cell("th")), ...rows.map((row) => row.map(cell("td")))].filter((line) => line.length);
    const look = { border: 1, cellspacing: 0, cellpadding: 4, style: "border-collapse:collapse" };
    const table = element("table", look, ...lines.map((line) => element("tr", {}, ...line)));
    return element("meta", { charset: "utf-8" }).outerHTML + table.outerHTML;
  }

  // Plain text has no formats, so an apostrophe marks what would be run, unquoted or read as a date.
  const RISKY = /^[=+\-@"＝＋－＠]|^0\d|^\d+ *([-/:] *\d|[년월])/;
  function asText({ headers, rows }) {
    const cell = (text) => (RISKY.test(text) && !NUMBER.test(text) ? "'" : "") + text.replace(/\s+/g, " ");
    return [headers, ...rows].filter((line) => line.length).map((line) => line.map(cell).join("\t")).join("\n");
  }

  // The copy command also works over plain http, and leaves the formats in, which navigator.clipboard may strip.
  async function copy(flavours) {
    let isCopied = false;
    const fill = (event) => {
      for (const flavour of flavours) event.clipboardData.setData(...flavour);
      event.preventDefault();
      isCopied = true;
    };
    // Safari copies nothing unless something is selected.
    const selected = document.body.appendChild(make("span", { className: "copied-stand-in", textContent: "." }));
    getSelection().selectAllChildren(selected);
    document.addEventListener("copy", fill, true);
    document.execCommand("copy");
    document.removeEventListener("copy", fill, true);
    selected.remove();
    if (!isCopied) {
      const blobs = flavours.map(([type, content]) => [type, new Blob([content], { type })]);
      await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
    }
  }

  async function copyCode(button) {
    await copy([["text/plain", button.parentElement.previousElementSibling.textContent]]);
    tell(say("코드를 복사했습니다.", "Code copied."));
  }

  async function copyTable(button) {
    const table = JSON.parse(button.dataset.table);
    await copy(Object.entries({ "text/html": asHtml(table), "text/plain": asText(table) }));
    tell(say("표를 복사했습니다. Word, 한글, Excel에 붙여 넣으세요.", "Table copied. Paste it into Word, HWP or Excel."));
  }

  // Drawn afresh, since the page's colours and width are not a report's. It is 300 dpi at the width of a page.
  async function save(button) {
    const chart = button.closest(".chart-frame").querySelector(".chart");
    await window.plotlyLoaded;
    const { data, layout } = JSON.parse(chart.source ?? chart.wanted);
    const font = { family: getComputedStyle(chart).fontFamily, size: 12, color: "#111" };
    const margin = Object.fromEntries(Object.entries(layout.margin).map(([side, size]) => [side, size + 10]));
    const figure = { data, layout: { ...layout, font, margin, paper_bgcolor: "#fff", plot_bgcolor: "#fff" } };
    const encoded = await Plotly.toImage(figure, { width: 680, height: Math.max(layout.height, 420), scale: 3, imageDataOnly: true });
    const href = URL.createObjectURL(new Blob([Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0))], { type: "image/png" }));
    make("a", { href, download: button.dataset.picture }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    tell(say("그림을 PNG 파일로 저장했습니다.", "Plot saved as a PNG file."));
  }

  // The document's own list says what is in it, so that adding one result redraws no other.
  const list = () => document.querySelector(".st-key-added_results .pressable");
  function markAdded() {
    const added = list()?.outbox?.isEmpty() && list().querySelector("[data-added]")?.dataset.added.split(" ");
    for (const button of added ? document.querySelectorAll("[data-result]") : []) {
      const isAdded = String(added.includes(button.dataset.result));
      if (button.getAttribute("aria-pressed") !== isAdded) button.setAttribute("aria-pressed", isAdded);
    }
  }
  new MutationObserver(markAdded).observe(document.body, { childList: true, subtree: true });

  async function toggle(button) {
    const adds = button.getAttribute("aria-pressed") !== "true";
    button.setAttribute("aria-pressed", adds);
    // The list comes last on its page, which may still be loading.
    while (button.isConnected && !list()?.outbox) await new Promise((done) => setTimeout(done, 50));
    list().outbox.add({ name: adds ? "add" : "remove", value: button.dataset.result });
    const onclick = () => document.querySelector(".st-key-document")?.scrollIntoView({ block: "center", behavior: "smooth" });
    if (adds) tell(say("문서에 담았습니다.", "Added to the document."), make("button", { textContent: say("내려받으러 가기", "Go to its download"), onclick }));
    else tell(say("문서에서 뺐습니다.", "Removed from the document."));
  }

  document.addEventListener("click", ({ target }) => {
    const button = target.closest?.(".result-tools button");
    if (!button) return;
    const act = button.dataset.table ? copyTable : "code" in button.dataset ? copyCode : button.dataset.picture ? save : toggle;
    act(button).catch(() => tell(say("하지 못했습니다. 다시 눌러 보세요.", "That did not work. Press it again.")));
  });
  return true;
})();
