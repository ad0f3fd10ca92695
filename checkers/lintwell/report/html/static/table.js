// The table of the project's main packages or its modules, which can be sorted and filtered.

const decimals = (places) => (value) => value.toFixed(places);
const COLUMNS = [
  ["name", "Name", (name, row) => link(name, () => showAreaOrFile(row))],
  ["status", "State", (status) => chip(status, STATES[status].words)],
  ["score", "Score", (_, row) => row.scoreText],
  ["points_lost", "Points lost", decimals(2)],
  ["sloc", "Lines", number],
  ["band", "Size band", String],
  ["complexity_index", "Complexity index", decimals(1)],
  ["classes", "Classes", number],
  ["members_per_class", "Members per class", decimals(1)],
  ["fan_in", "Fan-in", number],
  ["fan_out", "Fan-out", number],
  ["findings", "Findings", number],
];
const SORT_ORDERS = {
  status: ["unmeasured", "healthy", "attention", "critical"],
  band: ["healthy", "medium", "high"],
};
const alignment = (key) => (key in SORT_ORDERS ? "text" : null);

// Return the column to sort by, and 1 for ascending order or -1 for descending.
function sortingOf({ sort, order }) {
  const key = COLUMNS.some(([name]) => name === sort) ? sort : "points_lost";
  return { key, sign: order === "ascending" ? 1 : -1 };
}

function sortBy(key) {
  const current = sortingOf(parametersOf("parts"));
  let isAscending = key === "name" || key === "score";
  if (key === current.key) isAscending = current.sign < 0;
  changeView("parts", { sort: key, order: isAscending ? "ascending" : null });
}

function noRowsNote(text) {
  const total = modules.filter((module) => isNamed(module, text)).length;
  if (!total) return "Nothing has that name or path.";
  return link(`Show ${count(total, "matching module")}`, () => changeView("parts", { show: "modules" }));
}

function drawTable(parameters) {
  const { key, sign } = sortingOf(parameters);
  const rank = (row) => SORT_ORDERS[key]?.indexOf(row[key]) ?? row[key] ?? sign * Infinity;
  const text = byId("table-search").value;
  const compare = (a, b) => {
    if (rank(a) === rank(b)) return 0;
    return rank(a) > rank(b) ? sign : -sign;
  };
  const rows = (byId("table-kind").value === "parts" ? rootArea.areas : modules)
    .filter((row) => isNamed(row, text))
    .sort(compare);
  const cell = (row, [name, , show]) =>
    html("td", { class: alignment(name) }, row[name] === null ? "-" : show(row[name], row));
  const draw = (row) => html("tr", {}, COLUMNS.map((column) => cell(row, column)));
  drawPagedView("parts", byId("table").tBodies[0], byId("table-more"), rows, draw);
  if (!rows.length) replace(byId("table-more"), noRowsNote(text));
  const direction = sign < 0 ? "descending" : "ascending";
  byId("table").querySelectorAll("th").forEach((head, n) => {
    if (COLUMNS[n][0] === key) head.setAttribute("aria-sort", direction);
    else head.removeAttribute("aria-sort");
  });
}

function startTable() {
  const heads = COLUMNS.map(([key, title]) =>
    html("th", { scope: "col", class: alignment(key) }, link(title, () => sortBy(key))),
  );
  byId("table").tHead.append(html("tr", {}, heads));
  addView("parts", drawTable);
  bindControl("parts", "show", byId("table-kind"), { rows: null });
  bindControl("parts", "find", byId("table-search"), { rows: null });
}
