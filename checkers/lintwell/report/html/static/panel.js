// The panel beside the map. It describes the selected area (package or module), or lists them all.

function scoreBadge(row) {
  const { words, mark } = STATES[row.status];
  const score = row.score === null && mark ? "" : row.scoreText;
  return html("span", { class: `figure ${row.status}`, title: words }, score + mark);
}

function listItem(row, name, click) {
  const lines = html("span", { class: "muted" }, number(row.sloc));
  return html("li", {}, link(name, click), html("span", {}, lines, scoreBadge(row)));
}

function pagedList(title, items, draw, initialCount = 6) {
  if (!items.length) return null;
  const [list, footer] = [html("ul"), html("div", { class: "more" })];
  drawPaged(list, footer, items, draw, initialCount);
  return [html("h3", {}, `${title} (${number(items.length)})`), list, footer];
}

function showModule(module) {
  const area = areaByPath.get(module.path);
  if (area?.path === module.path) reveal(area);
  else showFindings(module.name, [module.path]);
}

function levelOverview(level) {
  const [list, footer] = [html("ul"), html("div", { class: "more" })];
  const areas = [...level.areas].sort(largestFirst);
  const descendants = (area) => area.areas.flatMap((inner) => [inner, ...descendants(inner)]);
  const draw = (text) => {
    const matches = (area) => area.name.toLowerCase().includes(text.toLowerCase());
    const shown = text ? descendants(level).filter(matches) : areas;
    const name = (area) => (area.parent === level ? area.label : area.name);
    drawPaged(list, footer, shown, (area) => listItem(area, name(area), () => reveal(area)), 30);
    if (!shown.length) replace(footer, "Nothing here has that name.");
  };
  const loose = level.files.map((path) => fileByPath.get(path)).filter((file) => file.sloc);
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
    descendants(level).length > 15 &&
      html("input", { ...search, input: (event) => draw(event.target.value) }),
    html("h3", {}, "By size, with lines and score"),
    list,
    footer,
    pagedList("Not on the map", loose, (file) => listItem(file, file.path, () => showModule(file))),
  ];
}

// List a module's neighbours in the entire project, or a package's siblings with import counts.
function neighbourLists(area) {
  const isPython = Boolean(area.band);
  const module = isPython && !area.areas.length ? fileByPath.get(area.path) : null;
  const byName = (a, b) => a.name.localeCompare(b.name);
  const moduleItem = (other) => html("li", {}, link(other.name, () => showModule(other)));
  if (module) {
    return [
      pagedList("Imports", [...module.imports].sort(byName), moduleItem),
      pagedList("Imported by", [...module.importers].sort(byName), moduleItem),
    ];
  }
  const heaviest = (edges) => [...edges].sort((a, b) => b.weight - a.weight);
  const edgeItem = (end) => (edge) =>
    html(
      "li",
      {},
      link(edge[end].label, () => reveal(edge[end])),
      html("span", { class: "muted" }, count(edge.weight, isPython ? "import" : "link")),
    );
  return [
    pagedList(isPython ? "Imports" : "Leads to", heaviest(area.outgoing), edgeItem("to"), 4),
    pagedList(isPython ? "Imported by" : "Reached from", heaviest(area.incoming), edgeItem("from"), 4),
  ];
}

// Name the findings that can make an area's state worse than its score.
function stateNote(areaFindings) {
  if (areaFindings.some((finding) => finding.rule === "import-crash")) return " · crashes on import";
  const highCount = areaFindings.filter((finding) => finding.severity === "high").length;
  return highCount ? ` · ${count(highCount, "high finding")}` : "";
}

function areaDetails(area) {
  const paths = filesIn(area);
  const inside = new Set(paths);
  const areaFindings = findings.filter((finding) => inside.has(finding.path));
  const areaFiles = paths.map((path) => fileByPath.get(path)).sort(largestFirst);
  const short = (path) =>
    path.startsWith(`${area.path}/`) ? path.slice(area.path.length + 1) : path;
  const button = (text, click) => html("button", { type: "button", click }, text);
  const findingItem = (finding) =>
    html(
      "li",
      { class: "note" },
      html("code", { class: "position" }, `${short(finding.path)}:${finding.line} `),
      withCode(finding.message),
    );
  return [
    html("h2", {}, area.name),
    html(
      "p",
      { class: "chips" },
      chip(area.status, STATES[area.status].words),
      tagsOf(area).map((tag) => chip("grey", tag)),
    ),
    html(
      "p",
      { class: "muted" },
      `Score ${area.scoreText} · ${count(area.sloc, "line")} · costs ${area.points_lost.toFixed(2)} points${stateNote(areaFindings)}`,
    ),
    html(
      "p",
      { class: "actions" },
      area.areas.length > 0 && button("Go down", () => enter(area)),
      areaFindings.length > 0 && button("Findings with source", () => showFindings(area.name, paths)),
    ),
    neighbourLists(area),
    pagedList("Files", areaFiles, (file) => listItem(file, short(file.path), () => showModule(file)), 5),
    pagedList("Findings", areaFindings, findingItem, 3),
  ];
}

function drawPanel(area, level) {
  replace(byId("panel"), area ? areaDetails(area) : levelOverview(level));
  byId("panel").scrollTop = 0;
}
