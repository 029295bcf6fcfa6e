// Shows one page of the cases that match the search and the filters. The address holds all three.

(() => {
  const GROUPS_PER_PAGE = 50;
  const form = document.querySelector("form"), list = document.querySelector("main");
  const found = document.querySelector(".found"), pagers = document.querySelectorAll(".pager");
  const selects = [...form.querySelectorAll("select")];
  const number = (count) => count.toLocaleString("en");
  const folded = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").replaceAll("_", " ").toLowerCase();
  const groups = Array.from(document.querySelectorAll("[data-cases]"), (source) => ({
    source,
    cases: JSON.parse(source.dataset.cases).map((each) => ({ ...each, text: folded(each.text) })),
  }));
  const cases = groups.flatMap((group) => group.cases);
  let page = 1;

  /** Searches the cases. A whole id finds that case alone. Otherwise a case must contain every word. */
  function search(query) {
    const typed = query.replace(/["“”]/g, " ").trim(), words = folded(typed).split(/\s+/);
    const named = cases.filter((each) => each.id.toLowerCase() === typed.toLowerCase());
    return named.length ? named : cases.filter((each) => words.every((word) => each.text.includes(word)));
  }

  /** Labels each filter's choices with the number of cases that they would leave. */
  function offer(select, chosen, left) {
    const counts = new Map(cases.map((each) => [each[select.name], 0]));
    if (chosen) counts.set(chosen, 0);
    for (const each of left) counts.set(each[select.name], counts.get(each[select.name]) + 1);
    const option = (value) => new Option(`${value.replaceAll("_", " ")} (${number(counts.get(value))})`, value);
    select.replaceChildren(new Option("All", ""), ...[...counts.keys()].sort().map(option));
    select.value = chosen;
  }

  /** Shows a group. Its twins that do not match are hidden behind a button. */
  function section(group, matches) {
    const template = document.createElement("template");
    template.innerHTML = group.source.text; // written and escaped by the page's template
    const element = template.content.firstElementChild, articles = [...element.querySelectorAll("article")];
    const others = articles.filter((_, at) => !matches.has(group.cases[at]));
    const arrange = (count) => (element.className = `group ${{ 1: "single", 2: "pair" }[count] ?? ""}`);
    arrange(articles.length - others.length);
    if (others.length) {
      for (const article of others) article.hidden = true;
      const button = element.appendChild(document.createElement("button"));
      button.textContent = others.length > 1 ? `Show ${others.length} more twins` : "Show its twin";
      button.onclick = () => {
        for (const article of others) article.hidden = false;
        arrange(articles.length);
        button.remove();
      };
    }
    return element;
  }

  function show() {
    const state = new URLSearchParams(location.hash.slice(1)), wanted = (name) => state.get(name) ?? "";
    const searched = search(wanted("q"));
    const passing = (filters) => searched.filter((each) => filters.every(({ name }) => !wanted(name) || each[name] === wanted(name)));
    const matches = new Set(passing(selects));
    const shown = groups.filter((group) => group.cases.some((each) => matches.has(each)));
    const pages = Math.max(Math.ceil(shown.length / GROUPS_PER_PAGE), 1);
    page = Math.min(Math.max(parseInt(wanted("page")) || 1, 1), pages);

    if (form.q.value !== wanted("q")) form.q.value = wanted("q");
    for (const select of selects) offer(select, wanted(select.name), passing(selects.filter((other) => other !== select)));
    found.firstChild.textContent = `${number(matches.size)} of ${number(cases.length)} case${cases.length === 1 ? "" : "s"}`;
    found.querySelector("a").hidden = ![...new FormData(form).values()].some(Boolean);
    for (const pager of pagers) {
      const [previous, chooser, next] = pager.children;
      pager.hidden = pages === 1;
      [previous.disabled, next.disabled] = [page === 1, page === pages];
      chooser.replaceChildren(...Array.from({ length: pages }, (_, at) => new Option(`Page ${at + 1} of ${pages}`, at + 1)));
      chooser.value = page;
    }
    media.release(list);
    list.replaceChildren(...shown.slice((page - 1) * GROUPS_PER_PAGE, page * GROUPS_PER_PAGE).map((group) => section(group, matches)));
    media.watch(list);
    if (list.getBoundingClientRect().top < 0) found.scrollIntoView();
  }

  /** Typing takes one entry of the history, not one for each key. */
  function go(toPage, typing = false) {
    const state = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
    if (toPage > 1) state.set("page", toPage);
    history[typing && history.state?.typing ? "replaceState" : "pushState"]({ typing }, "", `#${state}`);
    show();
  }

  form.oninput = ({ target }) => go(1, target === form.q);
  form.onsubmit = (event) => event.preventDefault();
  for (const pager of pagers) {
    const [previous, chooser, next] = pager.children;
    previous.onclick = next.onclick = ({ target }) => go(page + Number(target.value));
    chooser.onchange = () => go(Number(chooser.value));
  }
  addEventListener("hashchange", show);
  if (form.q.value) go(1, true); // typed before this script arrived
  else show();
})();
