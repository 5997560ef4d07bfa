
// Filters, and links to findings.

const filters = document.getElementById("filters");
const all = (selector, root = document) => [...root.querySelectorAll(selector)];

function filterFindings({ text, verdict, adapter, via }) {
  for (const cause of all(".cause")) {
    const findings = all(".finding", cause);
    for (const finding of findings) {
      const words = `${finding.querySelector("b").textContent} ${cause.dataset.rule}`.toLowerCase();
      finding.hidden = !(
        words.includes(text) &&
        [finding.dataset.verdict, ""].includes(verdict) &&
        [finding.dataset.adapter, ""].includes(adapter) &&
        [...finding.dataset.vias.split(" ").filter(Boolean), ""].includes(via)
      );
    }
    cause.hidden = findings.every((finding) => finding.hidden);
  }
  return all(".finding:not([hidden])").length;
}

function filterScenarios({ text, verdict, adapter, via }) {
  const heads = all(".grid [data-via]");
  for (const head of heads) head.hidden = ![head.dataset.via, ""].includes(via);
  for (const group of all(".grid tbody")) {
    const [title, ...rows] = group.rows;
    for (const row of rows) {
      const cells = all("td:not(.why)", row);
      cells.forEach((cell, column) => (cell.hidden = Boolean(via) && (row.dataset.adapter === "-" || heads[column].hidden)));
      const verdicts = cells.filter((cell) => !cell.hidden && cell.textContent).map((cell) => cell.textContent);
      row.hidden = !(
        `${title.textContent} ${row.lastElementChild.textContent}`.toLowerCase().includes(text) &&
        (verdict ? verdicts.includes(verdict) : verdicts.length) &&
        [row.dataset.adapter, ""].includes(adapter)
      );
    }
    group.hidden = rows.every((row) => row.hidden);
  }
  return all(".grid tbody:not([hidden])").length;
}

function applyFilters() {
  const chosen = Object.fromEntries(new FormData(filters));
  chosen.text = chosen.text.trim().toLowerCase();
  const findings = `${filterFindings(chosen)} of ${all(".finding").length} findings`;
  filters.querySelector("output").textContent = `${findings}, ${filterScenarios(chosen)} of ${all(".grid tbody").length} scenarios`;
}

async function reveal(id) {
  const finding = document.getElementById(id);
  if (!finding?.matches(".finding")) return;
  if (finding.hidden) {
    filters.reset();
    applyFilters();
  }
  finding.open = finding.parentElement.open = true;
  await drawFinding(finding);
  finding.scrollIntoView();
  finding.querySelector("summary").focus({ preventScroll: true });
}

filters.hidden = false;
filters.addEventListener("input", applyFilters);
filters.addEventListener("submit", (event) => event.preventDefault());
document.addEventListener("toggle", ({ target }) => target.matches(".finding[open]") && drawFinding(target), true);
// Following the link that is already in the address bar changes no hash.
document.addEventListener("click", ({ target }) => target.hash === location.hash && reveal(location.hash.slice(1)));
addEventListener("hashchange", () => reveal(location.hash.slice(1)));
addEventListener("pageshow", () => {
  applyFilters();
  reveal(location.hash.slice(1));
});
