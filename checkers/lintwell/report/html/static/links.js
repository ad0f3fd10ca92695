// The addresses by which one part of the page leads to another.

const isWithin = (path, folder) => path === folder || path.startsWith(`${folder}/`);
const positionAddress = ({ path, line }) => addressOf("findings", { path, line });

function findingsIn(paths) {
  const wanted = new Set(paths);
  return findings.filter((finding) => wanted.has(finding.path));
}

// An area's folder can hold findings that are not the area's own, such as those of its tests.
function areaFindingsAddress(area) {
  const inFolder = findings.filter((finding) => isWithin(finding.path, area.path));
  const isWholeFolder = inFolder.length === findingsIn(filesIn(area)).length;
  return addressOf("findings", isWholeFolder ? { path: area.path } : { part: area.id });
}

function mapAddress(parameters) {
  return addressOf("map", { ...parameters, minor: parametersOf("map").minor });
}

function showArea(area) {
  navigate(mapAddress({ in: area.parent.id, select: area.id }));
}

function showLevel(level) {
  navigate(mapAddress({ in: level.id }));
}

function showFile(file) {
  const area = areaHolding(file);
  if (isSingleFile(area)) showArea(area);
  else navigate(mapAddress({ in: levelHolding(file).id, file: file.path }));
}

const showAreaOrFile = (item) => (item.areas ? showArea(item) : showFile(item));
