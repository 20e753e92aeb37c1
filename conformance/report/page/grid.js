// The verdicts, the filters and the grid. The address's fragment holds the filters and the open
// result, so that a view can be sent as a link.

const PAGE_ROWS = 500;
const filters = byId("filters");
const fields = filters.elements;
const grid = byId("grid");
let rowLimit = PAGE_ROWS;

const requirementRows = report.requirements.map((requirement) => ({
  ...requirement,
  group: requirement.feature,
  results: report.targets.map((target) => target.requirements[requirement.id]),
  scenarios: (target) => target.scenarios.filter(({ covers }) => covers.includes(requirement.id)),
}));

const scenarioRows = (() => {
  const rows = new Map();
  report.targets.forEach((target, column) => {
    for (const { id, title, level, covers, status } of target.scenarios) {
      if (!rows.has(id)) {
        rows.set(id, {
          id, title, level, covers,
          group: id.slice(0, Math.max(id.lastIndexOf("/"), 0)) || ".",
          results: report.targets.map(() => "not_run"),
          scenarios: (chosen) => chosen.scenarios.filter((scenario) => scenario.id === id),
        });
      }
      rows.get(id).results[column] = status;
    }
  });
  return [...rows.values()];
})();

// A failure that cites no requirement has no place among the requirements, and must not hide.
const startsWithScenarios = scenarioRows.some((row) => row.covers.length === 0 && row.results.some(isFailure)) ||
  scenarioRows.every((row) => row.covers.length === 0);

const allRows = () => (fields.rows.value === "scenarios" ? scenarioRows : requirementRows);
const targetLabel = (target) => [target.name, " ", element("small", {}, target.version)];

function showOutcome() {
  const { ok, summary, shard, seconds, lab_version: version } = report;
  const facts = [shard.count > 1 && `shard ${shard.index}/${shard.count}`, duration(seconds), `pwf-lab ${version}`];
  byId("outcome").append(
    ok ? badge("passed", "All as expected")
      : badge("failed", `Show ${summary.failed} failed`, "button", {
        type: "button", onclick: () => narrowTo({ rows: "scenarios", result: "failed" }),
      }),
    element("span", {}, tally(summary)),
    element("small", {}, facts.filter(Boolean).join(" · ")));
  document.title = `${ok ? "✓" : "✗"} ${document.title}`;
}

function levelCell(name, level, column) {
  const result = { fails: "failing", incomplete: "not_run", not_run: "not_run" }[level.verdict];
  const view = { rows: "requirements", level: name, target: column, result };
  const parts = ["passed", "partial", "known", "failed", "unsupported", "not_run"].filter((part) => level[part] > 0);
  return element("td", {},
    element("div", { class: "split" },
      badge(level.verdict, level.label, "button", {
        type: "button",
        "aria-label": `${report.targets[column].name}, ${name}: ${level.label}`,
        onclick: () => narrowTo(view),
      }),
      element("small", {}, `${level.passed} of ${level.total}`)),
    element("div", { class: "bar", title: parts.map((part) => `${level[part]} ${word(part)}`).join(", ") },
      parts.map((part) => element("span", { class: part, style: `flex: ${level[part]}` }))));
}

function showVerdicts() {
  byId("verdicts").tBodies[0].append(...report.targets.map((target, column) => element("tr", {},
    element("th", { scope: "row" }, targetLabel(target)),
    Object.entries(target.levels).map(([name, level]) => levelCell(name, level, column)),
    element("td", {}, tally(target.summary)))));
}

function matches(row, columns) {
  const results = columns.map((column) => row.results[column]);
  const text = [row.id, row.title, row.covers].join(" ").toLowerCase();
  const tests = {
    "": () => results.some((each) => each !== "not_run"),
    failing: () => results.some(isFailure),
    differs: () => new Set(row.results).size > 1,
  };
  const { q, level, group, result } = fields;
  return q.value.toLowerCase().split(/\s+/).every((term) => text.includes(term)) &&
    (!level.value || row.level === level.value) &&
    (!group.value || row.group === group.value) &&
    (tests[result.value]?.() ?? results.includes(result.value));
}

function rowView(row, columns) {
  return element("tr", {},
    element("th", { scope: "row" }, element("code", {}, row.id.slice(row.id.lastIndexOf("/") + 1)), " ", titleView(row.title)),
    element("td", { class: "level" }, row.level),
    columns.map((column) => element("td", {}, badge(row.results[column], undefined, "button", {
      type: "button",
      tabindex: -1,
      "aria-label": `${row.id}, ${report.targets[column].name}: ${word(row.results[column])}`,
      onclick() {
        showDetails(row, column);
        saveAddress({ open: row.id, column });
      },
    }))));
}

function showGrid() {
  const columns = fields.target.value ? [Number(fields.target.value)] : [...report.targets.keys()];
  const rows = allRows().filter((row) => matches(row, columns));
  const kind = fields.rows.value;
  const groups = new Map();
  for (const row of rows.slice(0, rowLimit)) {
    if (!groups.has(row.group)) groups.set(row.group, []);
    groups.get(row.group).push(rowView(row, columns));
  }
  const colspan = columns.length + 2;
  grid.replaceChildren(
    element("thead", {}, element("tr", {},
      [kind === "scenarios" ? "Scenario" : "Requirement", "Level", ...columns.map((column) => targetLabel(report.targets[column]))]
        .map((label) => element("th", { scope: "col" }, label)))),
    ...[...groups].map(([name, views]) =>
      element("tbody", {}, element("tr", {}, element("th", { scope: "rowgroup", colspan }, name)), views)));
  if (rows.length === 0) {
    grid.append(element("tbody", {}, element("tr", {},
      element("td", { class: "empty", colspan }, `No ${kind} match these filters.`))));
  }
  grid.querySelector("button")?.setAttribute("tabindex", 0);
  byId("count").textContent = `${rows.length} of ${allRows().length} ${kind}`;
  byId("more").hidden = rows.length <= rowLimit;
  fitGrid();
}

// A sideways scroll bar would stop the heading from sticking, so there is one only when needed.
function fitGrid() {
  byId("grid-card").classList.toggle("scrolls", grid.offsetWidth > byId("grid-card").offsetWidth);
}

function choose(select, value) {
  select.value = value ?? "";
  select.selectedIndex = Math.max(select.selectedIndex, 0);
}

function setFilters(values) {
  choose(fields.rows, values.rows ?? (startsWithScenarios ? "scenarios" : "requirements"));
  const groups = [...new Set(allRows().map((row) => row.group))];
  fields.group.replaceChildren(new Option("All", ""), ...groups.map((name) => new Option(name, name)));
  for (const name of ["result", "level", "group", "target"]) choose(fields[name], values[name]);
  if (fields.q.value !== values.q) fields.q.value = values.q ?? "";
  rowLimit = PAGE_ROWS;
  showGrid();
}

const filterValues = () => Object.fromEntries([...new FormData(filters)].filter(([, value]) => value));

function saveAddress(more = {}) {
  history.replaceState(null, "", `#${new URLSearchParams({ ...filterValues(), ...more })}`);
}

function applyFilters(values) {
  setFilters(values);
  saveAddress();
}

function narrowTo(values) {
  applyFilters(values);
  filters.scrollIntoView();
  grid.querySelector("button")?.focus();
}

function loadAddress() {
  const values = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  setFilters(values);
  const row = allRows().find(({ id }) => id === values.open);
  if (row && report.targets[Number(values.column)]) showDetails(row, Number(values.column));
}

// The grid is one tab stop; the keys move within it.
function moveFocus(event) {
  const cells = [...grid.querySelectorAll("button")];
  const width = event.target.closest("tr").querySelectorAll("button").length;
  const at = cells.indexOf(event.target);
  const to = {
    ArrowLeft: at % width > 0 ? at - 1 : at,
    ArrowRight: (at + 1) % width > 0 ? at + 1 : at,
    ArrowUp: at - width,
    ArrowDown: at + width,
    Home: at % width,
    End: cells.length - width + (at % width),
  }[event.key];
  if (to === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  cells[to]?.focus();
}

function setTheme(isDark) {
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
  byId("theme").textContent = isDark ? "Light theme" : "Dark theme";
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
prefersDark.addEventListener("change", () => setTheme(prefersDark.matches));
byId("theme").addEventListener("click", () => setTheme(document.documentElement.dataset.theme !== "dark"));
filters.addEventListener("input", () => applyFilters(filterValues()));
filters.addEventListener("submit", (event) => event.preventDefault());
byId("clear").addEventListener("click", () => applyFilters({ rows: fields.rows.value }));
byId("details").addEventListener("close", () => saveAddress());
byId("more").addEventListener("click", () => {
  const shown = grid.querySelectorAll("button").length;
  rowLimit += PAGE_ROWS;
  showGrid();
  grid.querySelectorAll("button")[shown].focus();
});
grid.addEventListener("keydown", moveFocus);
grid.addEventListener("focusin", ({ target }) => {
  grid.querySelector('[tabindex="0"]').tabIndex = -1;
  target.tabIndex = 0;
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === fields.q || byId("details").open) return;
  event.preventDefault();
  fields.q.focus();
});
addEventListener("hashchange", loadAddress);
addEventListener("resize", fitGrid);

fields.target.append(...report.targets.map((target, column) => new Option(target.name, column)));
setTheme(prefersDark.matches);
showOutcome();
showVerdicts();
loadAddress();
