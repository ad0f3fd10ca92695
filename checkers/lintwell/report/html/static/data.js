// Turns the page's JSON into linked objects. An area is a package or module on the dependency map.

const data = JSON.parse(byId("data").textContent);
const STATES = {
  healthy: { words: "healthy", mark: "" },
  attention: { words: "needs attention", mark: "!" },
  critical: { words: "critical", mark: "!!" },
  unmeasured: { words: "no score", mark: "" },
};
const SEVERITIES = ["high", "medium", "low"];

const rowOf = (cells) => Object.fromEntries(data.columns.map((name, n) => [name, cells[n]]));
const largestFirst = (a, b) => b.sloc - a.sloc;

function moduleOf(cells) {
  const module = { ...rowOf(cells), imports: [], importers: [] };
  // Under its package's name, an `__init__.py` would pass for the whole package.
  if (module.path.endsWith("__init__.py") && module.name !== module.path) module.name += ".__init__";
  return module;
}

const modules = data.modules.map(moduleOf);
const files = [...modules, ...data.files.map(rowOf)];
const fileByPath = new Map(files.map((file) => [file.path, file]));
// A report on a part of a project knows only the names of the modules outside that part.
const outsideModules = data.outsideModules.map((name) => ({ name, imports: [], importers: [] }));
const allModules = [...modules, ...outsideModules];
data.imports.forEach((targets, source) => {
  for (const target of targets) {
    allModules[source].imports.push(allModules[target]);
    allModules[target].importers.push(allModules[source]);
  }
});

const findings = data.findings
  .map(([path, line, rule, severity, message, isNew, crash]) => ({
    path,
    line,
    rule,
    severity,
    message,
    isNew,
    crash,
  }))
  .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
const sourceLinesByPath = new Map(data.lines);
const areaByPath = new Map();
const areaById = new Map();

// Label sibling areas without the package prefix that they share.
function addLabels(areas) {
  const first = areas[0]?.name ?? "";
  const ends = [...first.matchAll(first.includes("/") ? /\//g : /(?<=.)\./g)].map((m) => m.index + 1);
  const isShared = (end) => areas.every((area) => area.name.startsWith(first.slice(0, end)));
  const cutLength = ends.findLast(isShared) ?? 0;
  for (const area of areas) area.label = area.name.slice(cutLength);
  return areas;
}

function addAreas(parent, inside) {
  parent.areas = addLabels(
    (inside?.areas ?? []).map(([cells, marks, cycle, files, below]) => {
      const area = { ...rowOf(cells), marks, cycle, files, parent, incoming: [], outgoing: [] };
      // An id stands for the area in addresses. The areas of different packs can share a name.
      area.id = areaById.has(area.name) ? `${parent.id}/${area.name}` : area.name;
      areaById.set(area.id, area);
      for (const path of files) areaByPath.set(path, area);
      return addAreas(area, below);
    }),
  );
  for (const [from, to, weight] of inside?.edges ?? []) {
    const edge = { from: parent.areas[from], to: parent.areas[to], weight };
    edge.from.outgoing.push(edge);
    edge.to.incoming.push(edge);
  }
  return parent;
}

const rootArea = { id: "", name: data.name, label: data.name, files: data.looseFiles };
addAreas(rootArea, data.map);
const hasMap = rootArea.areas.length > 0;
const filesIn = (area) => [...area.files, ...area.areas.flatMap(filesIn)];
const isSingleFile = (area) => area !== rootArea && !area.areas.length && area.files.length === 1;
const areaHolding = (file) => areaByPath.get(file.path) ?? rootArea;

// Return the deepest level of the map that a file is in.
function levelHolding(file) {
  const area = areaHolding(file);
  return area.areas.length ? area : area.parent;
}

// An area or a file is found by any piece of its name or of its path.
const searchText = (text) => text.trim().toLowerCase().replaceAll("\\", "/").replace(/^\.\/|\/$/g, "");
const namesOf = (item) => [item.name.toLowerCase(), item.path.toLowerCase()];
const isNamed = (item, text) => namesOf(item).some((name) => name.includes(searchText(text)));
