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

const modules = data.modules.map((cells) => ({ ...rowOf(cells), imports: [], importers: [] }));
const files = [...modules, ...data.files.map(rowOf)];
const fileByPath = new Map(files.map((file) => [file.path, file]));
data.imports.forEach((targets, source) => {
  for (const target of targets) {
    modules[source].imports.push(modules[target]);
    modules[target].importers.push(modules[source]);
  }
});

const findings = data.findings
  .map(([path, line, rule, severity, message, isNew]) => ({
    path,
    line,
    rule,
    severity,
    message,
    isNew,
  }))
  .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
const sourceLinesByPath = new Map(data.lines);
const areaByPath = new Map();

// Label sibling areas without the package prefix that they share.
function addLabels(areas) {
  const shared = areas[0]?.name.match(/^.+[./]/)?.[0] ?? "";
  const cutLength = areas.every((area) => area.name.startsWith(shared)) ? shared.length : 0;
  for (const area of areas) area.label = area.name.slice(cutLength);
  return areas;
}

function addAreas(parent, inside) {
  parent.areas = addLabels(
    (inside?.areas ?? []).map(([cells, marks, cycle, files, below]) => {
      const area = { ...rowOf(cells), marks, cycle, files, parent, incoming: [], outgoing: [] };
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

const rootArea = addAreas({ name: data.name, label: data.name, files: data.looseFiles }, data.map);
const filesIn = (area) => [...area.files, ...area.areas.flatMap(filesIn)];
