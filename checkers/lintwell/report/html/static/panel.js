// The panel beside the map. It describes the selected area or file, or lists the areas of a level.

const byName = (a, b) => a.name.localeCompare(b.name);
const panelButton = (text, click) => html("button", { type: "button", click }, text);

function scoreBadge(row) {
  const { words, mark } = STATES[row.status];
  const score = row.score === null && mark ? "" : row.scoreText;
  return html("span", { class: `figure ${row.status}`, title: words }, score + mark);
}

function listItem(item, name) {
  const lines = html("span", { class: "muted" }, number(item.sloc));
  const nameLink = link(name, () => showAreaOrFile(item));
  return html("li", {}, nameLink, html("span", {}, lines, scoreBadge(item)));
}

function pagedList(title, items, draw, initialCount = 6, note = "") {
  if (!items.length) return null;
  const [list, footer] = [html("ul"), html("div", { class: "more" })];
  drawPaged(list, footer, items, draw, initialCount);
  const heading = html("h3", {}, `${title} (${number(items.length)})`);
  return [heading, note && html("p", { class: "muted note" }, note), list, footer];
}

function levelOverview(level) {
  const areas = [...level.areas].sort(largestFirst);
  const loose = level.files.map((path) => fileByPath.get(path)).filter((file) => file.sloc);
  const key = (name) => html("kbd", {}, name);
  const keys = [key("Enter"), " selects and then goes down, ", key("Esc"), " goes back."];
  const noun = level.parent || data.partsLabel === "Parts" ? "part" : "stage";
  return [
    html("h2", {}, count(areas.length, noun)),
    html(
      "p",
      { class: "muted" },
      "Select one for its files, neighbours and findings.",
      html("span", { class: "keys" }, " Arrow keys move, ", keys),
    ),
    pagedList("By size, with lines and score", areas, (area) => listItem(area, area.label), 30),
    pagedList("Not on the map", loose, (file) => listItem(file, file.path)),
  ];
}

// List the matches in the whole report. Those whose name ends with the text come first.
function searchResults(text) {
  const otherFiles = files.filter((file) => !isSingleFile(areaHolding(file)));
  const matches = [...areaById.values(), ...otherFiles].filter((item) => isNamed(item, text));
  const isExact = (item) => namesOf(item).some((name) => name.endsWith(searchText(text)));
  matches.sort((a, b) => isExact(b) - isExact(a) || largestFirst(a, b));
  if (!matches.length) return html("p", { class: "muted" }, "Nothing has that name or path.");
  return pagedList("Matches, with lines and score", matches, (item) => listItem(item, item.name), 30);
}

// Say how many of these modules each of the top level's areas holds.
function spreadNote(neighbours) {
  const counts = new Map();
  for (const module of neighbours) {
    let area = areaHolding(module);
    while (area.parent?.parent) area = area.parent;
    const label = area.parent ? area.label : "elsewhere";
    counts.set(label, (counts.get(label) ?? 0) + 1);
  }
  const ranked = [...counts].sort((a, b) => b[1] - a[1]);
  return ranked.map(([label, total]) => `${label}\u00a0${number(total)}`).join(" · ");
}

// List the modules anywhere in the project that these modules import, and that import them.
function importLists(members) {
  const inside = new Set(members);
  const item = (other) => html("li", {}, other.path ? link(other.name, () => showFile(other)) : other.name);
  const list = (title, direction) => {
    const all = new Set(members.flatMap((module) => module[direction]));
    const outside = [...all].filter((other) => !inside.has(other)).sort(byName);
    if (!outside.length) return html("h3", {}, `${title} (0)`);
    return pagedList(title, outside, item, 5, outside.length > 5 ? spreadNote(outside) : "");
  };
  return [list("Imports", "imports"), list("Imported by", "importers")];
}

// List the siblings that a pack's area is linked with.
function siblingLists(area) {
  const heaviest = (edges) => [...edges].sort((a, b) => b.weight - a.weight);
  const edgeItem = (end) => (edge) =>
    html(
      "li",
      {},
      link(edge[end].label, () => showArea(edge[end])),
      html("span", { class: "muted" }, count(edge.weight, "link")),
    );
  return [
    pagedList("Leads to", heaviest(area.outgoing), edgeItem("to"), 4),
    pagedList("Reached from", heaviest(area.incoming), edgeItem("from"), 4),
  ];
}

// Name the findings that can make a state worse than its score.
function stateNote(ownFindings) {
  if (ownFindings.some((finding) => finding.crash)) return " · crashes on import";
  const highCount = ownFindings.filter((finding) => finding.severity === "high").length;
  return highCount ? ` · ${count(highCount, "high finding")}` : "";
}

function detailsHeading(row, title, tags, ownFindings) {
  const cost = `costs ${row.points_lost.toFixed(2)} points${stateNote(ownFindings)}`;
  const score = row.score === null ? "" : `Score ${row.scoreText} · `;
  const close = { type: "button", class: "close", "aria-label": "Close", click: clearSelection };
  return [
    html("header", {}, html("h2", {}, title), html("button", close, "×")),
    html(
      "p",
      { class: "chips" },
      chip(row.status, STATES[row.status].words),
      tags.map((tag) => chip("grey", tag)),
    ),
    html("p", { class: "muted" }, `${score}${count(row.sloc, "line")} · ${cost}`),
  ];
}

const pathBelow = (folder, path) =>
  path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : path;

function findingList(ownFindings, folder) {
  const item = (finding) => {
    const position = `${pathBelow(folder, finding.path)}:${finding.line}`;
    const anchor = html("a", { href: positionAddress(finding) }, html("code", {}, position));
    return html("li", { class: "note" }, anchor, " ", withCode(finding.message));
  };
  return pagedList("Findings", ownFindings, item, 3);
}

function findingsButton(ownFindings, address) {
  return ownFindings.length > 0 && panelButton("Findings with source", () => navigate(address));
}

function areaDetails(area) {
  const paths = filesIn(area);
  const ownFindings = findingsIn(paths);
  const ownFiles = paths.map((path) => fileByPath.get(path)).sort(largestFirst);
  return [
    detailsHeading(area, area.name, tagsOf(area), ownFindings),
    html(
      "p",
      { class: "actions" },
      area.areas.length > 0 && panelButton("Go down", () => showLevel(area)),
      findingsButton(ownFindings, areaFindingsAddress(area)),
    ),
    area.band ? importLists(ownFiles) : siblingLists(area),
    pagedList("Files", ownFiles, (file) => listItem(file, pathBelow(area.path, file.path)), 5),
    findingList(ownFindings, area.path),
  ];
}

// Describe a file that has no shape of its own, such as a package's `__init__.py`.
function fileDetails(file) {
  const ownFindings = findingsIn([file.path]);
  const area = areaHolding(file);
  return [
    detailsHeading(file, file.path, [], ownFindings),
    html(
      "p",
      { class: "actions" },
      area.parent && panelButton(`All of ${area.label}`, () => showArea(area)),
      findingsButton(ownFindings, addressOf("findings", { path: file.path })),
    ),
    file.imports && importLists([file]),
    findingList(ownFindings, area.path),
  ];
}

function panelContents({ level, selected, file }, searched) {
  if (file) return fileDetails(file);
  if (selected) return areaDetails(selected);
  return searched.trim() ? searchResults(searched) : levelOverview(level);
}

function drawPanel(place) {
  replace(byId("panel-body"), panelContents(place, byId("map-search").value));
  byId("panel").classList.toggle("has-selection", Boolean(place.selected || place.file));
  byId("panel").scrollTop = 0;
}
