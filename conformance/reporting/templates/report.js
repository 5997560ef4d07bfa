// Links to findings, and coming back to a page as it was left.

const linked = (hash) => decodeURIComponent(hash.slice(1)).split("~");

async function reveal(hash) {
  const [id, via] = linked(hash);
  const target = document.getElementById(id);
  if (!target) return;
  if (target.matches(".finding")) {
    if (target.hidden) setFilters("");
    target.open = target.parentElement.open = true;
    await drawFinding(target);
    all(".paths button", target).find((each) => each.textContent === via)?.click();
  }
  if (target.matches(".cause")) target.open = true;
  target.closest(".weight")?.setAttribute("open", "");
  if (id === "findings" && location.search) all(".cause:not([hidden])").slice(0, 3).forEach((each) => (each.open = true));
  target.scrollIntoView();
  target.querySelector(":scope > summary")?.focus({ preventScroll: true });
}

function remember() {
  const open = all("details[id][open]").map((each) => [each.id, each.querySelector(":scope > .evidence [aria-pressed=true]")?.textContent]);
  history.replaceState({ open, unfolded: all(".weight").map((each) => each.open), top: scrollY }, "");
}

async function arrive() {
  const left = history.state;
  if (filters) setFilters(location.search);
  for (const each of all(".finding")) each.classList.toggle("linked", each.id === linked(location.hash)[0]);
  if (!left) return reveal(location.hash);
  all(".weight").forEach((each, number) => (each.open = left.unfolded[number]));
  const open = new Map(left.open);
  for (const each of all("details[id]")) each.open = open.has(each.id);
  for (const each of all(".finding[open]")) {
    await drawFinding(each);
    all(".paths button", each).find((button) => button.textContent === open.get(each.id))?.click();
  }
  scrollTo(0, left.top);
}

history.scrollRestoration = "manual";
document.addEventListener("toggle", ({ target }) => target.matches(".finding[open]") && drawFinding(target), true);
document.addEventListener("click", ({ target }) => {
  const link = target.closest("a");
  if (link) remember();
  if (link?.href === location.href) reveal(location.hash); // following it changes no hash
});
addEventListener("beforeunload", remember);
addEventListener("popstate", arrive); // `hashchange` is not sent if the filters differ too
addEventListener("pageshow", (event) => event.persisted || arrive());
