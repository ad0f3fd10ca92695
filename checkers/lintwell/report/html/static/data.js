// The page's JSON, as linked objects.

const data = JSON.parse(byId("data").textContent);
const STATES = {
  healthy: { words: "healthy", mark: "" },
  attention: { words: "needs attention", mark: "!" },
  critical: { words: "critical", mark: "!!" },
  unmeasured: { words: "no score", mark: "" },
};
const SEVERITIES = ["high", "medium", "low"];

const rowOf = (cells) => Object.fromEntries(data.columns.map((name, n) => [name, cells[n]]));
const largestFirst = (one, other) => other.sloc - one.sloc;

const modules = data.modules.map((cells) => ({ ...rowOf(cells), imports: [], importers: [] }));
const files = [...modules, ...data.files.map(rowOf)];
const moduleAt = new Map(files.map((file) => [file.path, file]));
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
  .sort((one, other) => SEVERITIES.indexOf(one.severity) - SEVERITIES.indexOf(other.severity));
const linesOf = new Map(data.lines);
const areaAt = new Map();

// Siblings are labelled without the package that they share.
function labelled(areas) {
  const shared = areas[0]?.name.match(/^.+[./]/)?.[0] ?? "";
  const cut = areas.every((area) => area.name.startsWith(shared)) ? shared.length : 0;
  for (const area of areas) area.label = area.name.slice(cut);
  return areas;
}

function furnished(parent, inside) {
  parent.areas = labelled(
    (inside?.areas ?? []).map(([cells, marks, cycle, files, below]) => {
      const area = { ...rowOf(cells), marks, cycle, files, parent, incoming: [], outgoing: [] };
      for (const path of files) areaAt.set(path, area);
      return furnished(area, below);
    }),
  );
  for (const [tail, head, weight] of inside?.wires ?? []) {
    const wire = { from: parent.areas[tail], to: parent.areas[head], weight };
    wire.from.outgoing.push(wire);
    wire.to.incoming.push(wire);
  }
  return parent;
}

const whole = furnished({ name: data.name, label: data.name, files: data.strays }, data.map);
const filesIn = (area) => [...area.files, ...area.areas.flatMap(filesIn)];
