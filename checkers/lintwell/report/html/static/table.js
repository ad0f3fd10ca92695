// The table of the project's main packages or its modules, which can be sorted and filtered.

const decimals = (places) => (value) => value.toFixed(places);
const COLUMNS = [
  ["name", "Name", (name, row) => link(name, () => (row.areas ? reveal(row) : showModule(row)))],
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
const sorting = { key: "points_lost", sign: -1 };
const alignment = (key) => (key in SORT_ORDERS ? "text" : null);

function drawTable() {
  const { key, sign } = sorting;
  const rank = (row) => SORT_ORDERS[key]?.indexOf(row[key]) ?? row[key] ?? sign * Infinity;
  const text = byId("table-search").value.toLowerCase();
  const compare = (a, b) => {
    if (rank(a) === rank(b)) return 0;
    return rank(a) > rank(b) ? sign : -sign;
  };
  const rows = (byId("table-kind").value === "parts" ? rootArea.areas : modules)
    .filter((row) => row.name.toLowerCase().includes(text))
    .sort(compare);
  const cell = (row, [name, , show]) =>
    html("td", { class: alignment(name) }, row[name] === null ? "-" : show(row[name], row));
  const draw = (row) => html("tr", {}, COLUMNS.map((column) => cell(row, column)));
  drawPaged(byId("table").tBodies[0], byId("table-more"), rows, draw, 15);
  const direction = sign < 0 ? "descending" : "ascending";
  byId("table").querySelectorAll("th").forEach((head, n) => {
    if (COLUMNS[n][0] === key) head.setAttribute("aria-sort", direction);
    else head.removeAttribute("aria-sort");
  });
}

function startTable() {
  const sortBy = (key) => () => {
    const defaultSign = key === "name" || key === "score" ? 1 : -1;
    Object.assign(sorting, { key, sign: sorting.key === key ? -sorting.sign : defaultSign });
    drawTable();
  };
  const heads = COLUMNS.map(([key, title]) =>
    html("th", { scope: "col", class: alignment(key) }, link(title, sortBy(key))),
  );
  byId("table").tHead.append(html("tr", {}, heads));
  byId("parts").addEventListener("input", drawTable);
  drawTable();
}
