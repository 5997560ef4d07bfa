// The filters of a provider's page.

const filters = document.getElementById("filters");
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const plural = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
const allows = (chosen, ...values) => !chosen || values.includes(chosen);
// Each word has to be somewhere in the parts, which are elements or strings.
const holds = (words, ...parts) => {
  const text = parts.map((part) => part?.textContent ?? part).join(" ").toLowerCase();
  return words.every((word) => text.includes(word));
};

function filterFindings({ text, verdict, adapter, via, capability }) {
  for (const cause of all(".cause")) {
    const scenarios = new Set();
    let cases = 0;
    for (const finding of all(".finding", cause)) {
      const { dataset } = finding;
      const vias = dataset.vias.split(" ");
      const words = [cause.querySelector(".what"), cause.querySelector(".remedy"), dataset.names, ...all(":scope > :is(summary, .sides)", finding)];
      finding.hidden = !(
        holds(text, ...words) &&
        allows(verdict, dataset.verdict) &&
        allows(adapter, dataset.adapter) &&
        allows(via, ...vias) &&
        allows(capability, cause.dataset.capability)
      );
      if (finding.hidden) continue;
      scenarios.add(finding.querySelector("b").textContent);
      cases += via ? 1 : vias.length;
    }
    cause.hidden = !cases;
    const count = cause.querySelector(".count");
    count.dataset.whole ??= count.textContent;
    const whole = !via && !cause.querySelector(".finding[hidden]");
    count.textContent = whole ? count.dataset.whole : `${plural(scenarios.size, "scenario")}, ${plural(cases, "case")}`;
  }
  for (const group of all(".group")) group.hidden = !group.querySelector(".cause:not([hidden])");
  return all(".finding:not([hidden])").length;
}

function filterScenarios({ text, verdict, adapter, via, capability }) {
  const heads = all(".grid [data-via]");
  for (const head of heads) head.hidden = !allows(via, head.dataset.via);
  const leadsToShown = (link) => !document.getElementById(link.hash.slice(1).split("~")[0]).hidden;
  for (const group of all(".grid tbody")) {
    const [title, ...rows] = group.rows;
    for (const row of rows) {
      const cells = all("td:not(.why)", row);
      cells.forEach((cell, column) => (cell.hidden = Boolean(via) && (!cell.dataset.name || heads[column].hidden)));
      const verdicts = cells.filter((cell) => !cell.hidden && cell.textContent).map((cell) => cell.textContent);
      const hasShownFinding = () => all(".why a", row).some(leadsToShown);
      row.hidden = !(
        (holds(text, title, row.firstElementChild, row.lastElementChild, row.dataset.names) || hasShownFinding()) &&
        verdicts.length &&
        allows(verdict, ...verdicts) &&
        allows(adapter, row.dataset.adapter) &&
        (allows(capability, ...row.dataset.tested.split(" ")) || hasShownFinding())
      );
    }
    group.hidden = rows.every((row) => row.hidden);
  }
  return all(".grid tbody:not([hidden])").length;
}

function filterUntested({ text, verdict, adapter, via }) {
  for (const row of all("#not-tested [data-cases]")) {
    const chosen = JSON.parse(row.dataset.cases).filter(([name, path]) => allows(adapter, name) && allows(via, path));
    const cases = chosen.reduce((sum, [, , number]) => sum + number, 0);
    row.hidden = !(cases && allows(verdict, row.dataset.verdict) && holds(text, row.querySelector(".what")));
    row.querySelector(".count").textContent = plural(cases, "case");
  }
  return all("#not-tested [data-cases]:not([hidden])").length;
}

function applyFilters() {
  const chosen = Object.fromEntries(new FormData(filters));
  const query = new URLSearchParams(Object.entries(chosen).filter(([, value]) => value)).toString();
  history.replaceState(history.state, "", Object.assign(new URL(location), { search: query }));
  chosen.text = chosen.text.toLowerCase().split(/\s+/).filter(Boolean);
  const shown = { findings: filterFindings(chosen), scenarios: filterScenarios(chosen), "not-tested": filterUntested(chosen) };
  for (const note of all(".no-match")) note.hidden = shown[note.closest("section").id] > 0;
  const findings = `${shown.findings} of ${all(".finding").length} findings`;
  filters.querySelector("output").textContent = `${findings}, ${shown.scenarios} of ${all(".grid tbody").length} scenarios`;
}

function setFilters(query) {
  const chosen = new URLSearchParams(query);
  for (const field of all("[name]", filters)) field.value = chosen.get(field.name) ?? "";
  applyFilters();
}

if (filters) {
  filters.hidden = false;
  filters.addEventListener("input", applyFilters);
  filters.addEventListener("submit", (event) => event.preventDefault());
  filters.addEventListener("reset", (event) => {
    event.preventDefault();
    setFilters("");
  });
}
