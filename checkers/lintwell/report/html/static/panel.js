// Beside the map: the selected area's files, neighbours and findings, or else all that the level has.

function scoreOf(row) {
  const { words, mark } = STATES[row.status];
  return html("span", { class: `figure ${row.status}`, title: words }, (row.score === null && mark ? "" : row.shown) + mark);
}

function sizedItem(row, name, click) {
  const lines = html("span", { class: "muted" }, number(row.sloc));
  return html("li", {}, link(name, click), html("span", {}, lines, scoreOf(row)));
}

function listed(title, items, draw, first = 6) {
  if (!items.length) return null;
  const [list, footer] = [html("ul"), html("div", { class: "more" })];
  paged(list, footer, items, draw, first);
  return [html("h3", {}, `${title} (${number(items.length)})`), list, footer];
}

function showModule(module) {
  const area = areaAt.get(module.path);
  if (area?.path === module.path) reveal(area);
  else showFindings(module.name, [module.path]);
}

function overview(level) {
  const [list, footer] = [html("ul"), html("div", { class: "more" })];
  const areas = [...level.areas].sort(largestFirst);
  const below = (area) => area.areas.flatMap((inner) => [inner, ...below(inner)]);
  const draw = (text) => {
    const matches = (area) => area.name.toLowerCase().includes(text.toLowerCase());
    const found = text ? below(level).filter(matches) : areas;
    const name = (area) => (area.parent === level ? area.label : area.name);
    paged(list, footer, found, (area) => sizedItem(area, name(area), () => reveal(area)), 30);
    if (!found.length) replace(footer, "Nothing here has that name.");
  };
  const own = level.files.map((path) => moduleAt.get(path)).filter((file) => file.sloc);
  draw("");
  const search = { type: "search", placeholder: "Find by name", "aria-label": "Find by name" };
  const key = (name) => html("kbd", {}, name);
  const noun = level.parent || data.partsLabel === "Parts" ? "part" : "stage";
  return [
    html("h2", {}, count(areas.length, noun)),
    html(
      "p",
      { class: "muted" },
      "Select one for its files, neighbours and findings. Arrow keys move, ",
      key("Enter"),
      " selects and then goes down, ",
      key("Esc"),
      " goes back.",
    ),
    below(level).length > 15 &&
      html("input", { ...search, input: (event) => draw(event.target.value) }),
    html("h3", {}, "By size, with lines and score"),
    list,
    footer,
    listed("Not on the map", own, (file) => sizedItem(file, file.path, () => showModule(file))),
  ];
}

// A module's are those in the whole project; a package's are its siblings, with the number of imports.
function neighbours(area) {
  const module = !area.areas.length && area.band && moduleAt.get(area.path);
  const byName = (one, other) => one.name.localeCompare(other.name);
  const moduleItem = (other) =>
    html(
      "li",
      {},
      link(other.name, () => showModule(other)),
    );
  if (module) {
    return [
      listed("Imports", [...module.imports].sort(byName), moduleItem),
      listed("Imported by", [...module.importers].sort(byName), moduleItem),
    ];
  }
  const heaviest = (wires) => [...wires].sort((one, other) => other.weight - one.weight);
  const wireItem = (end) => (wire) =>
    html(
      "li",
      {},
      link(wire[end].label, () => reveal(wire[end])),
      html("span", { class: "muted" }, count(wire.weight, area.band ? "import" : "link")),
    );
  return [
    listed(area.band ? "Imports" : "Leads to", heaviest(area.outgoing), wireItem("to"), 4),
    listed(
      area.band ? "Imported by" : "Reached from",
      heaviest(area.incoming),
      wireItem("from"),
      4,
    ),
  ];
}

// What can make an area's state worse than its score.
function cause(found) {
  if (found.some((finding) => finding.rule === "import-crash")) return " · crashes on import";
  const grave = found.filter((finding) => finding.severity === "high").length;
  return grave ? ` · ${count(grave, "high finding")}` : "";
}

function closeLook(area) {
  const paths = filesIn(area);
  const inside = new Set(paths);
  const found = findings.filter((finding) => inside.has(finding.path));
  const own = paths.map((path) => moduleAt.get(path)).sort(largestFirst);
  const short = (path) =>
    path.startsWith(`${area.path}/`) ? path.slice(area.path.length + 1) : path;
  const button = (text, click) => html("button", { type: "button", click }, text);
  const findingItem = (finding) =>
    html(
      "li",
      { class: "note" },
      html("code", { class: "place" }, `${short(finding.path)}:${finding.line} `),
      withCode(finding.message),
    );
  return [
    html("h2", {}, area.name),
    html(
      "p",
      { class: "chips" },
      chip(area.status, STATES[area.status].words),
      traitsOf(area).map((trait) => chip("grey", trait)),
    ),
    html(
      "p",
      { class: "muted" },
      `Score ${area.shown} · ${count(area.sloc, "line")} · costs ${area.points_lost.toFixed(2)} points${cause(found)}`,
    ),
    html(
      "p",
      { class: "actions" },
      area.areas.length > 0 && button("Go down", () => enter(area)),
      found.length > 0 && button("Findings with source", () => showFindings(area.name, paths)),
    ),
    neighbours(area),
    listed("Files", own, (file) => sizedItem(file, short(file.path), () => showModule(file)), 5),
    listed("Findings", found, findingItem, 3),
  ];
}

function drawPanel(area, level) {
  replace(byId("panel"), area ? closeLook(area) : overview(level));
  byId("panel").scrollTop = 0;
}
