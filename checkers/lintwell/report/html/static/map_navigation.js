// Moves about the map: by its address, by pointer and by keyboard.

const ARROW_KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// Return the level, the area and the file that the map's parameters name.
function mapPlace(parameters) {
  const file = fileByPath.get(parameters.file) ?? null;
  if (file) {
    const [area, level] = [areaHolding(file), levelHolding(file)];
    return { level, selected: area === level ? null : area, file: isSingleFile(area) ? null : file };
  }
  const area = areaById.get(parameters.select ?? parameters.in);
  if (!area) return { level: rootArea, selected: null, file };
  if (parameters.select || !area.areas.length) return { level: area.parent, selected: area, file };
  return { level: area, selected: null, file };
}

function drawMapView(parameters) {
  const place = mapPlace(parameters);
  const isDrawn = place.level === mapState.level && (!place.selected || mapState.nodes.has(place.selected));
  Object.assign(mapState, place);
  if (isDrawn) markSelection();
  else drawMap();
  byId("map").classList.toggle("all", byId("map-all").checked);
  drawPanel(place);
  const wanted = parameters.file ?? parameters.select ?? parameters.in;
  if (wanted && !fileByPath.has(wanted) && !areaById.has(wanted)) {
    byId("panel-body").prepend(html("p", { class: "notice" }, `${wanted} is not in this report.`));
  }
}

// On a narrow screen the panel covers the bottom of the map, and the toolbar its top.
function uncoverNode(node) {
  const box = node.element.getBoundingClientRect();
  const [top, bottom] = [byId("map-tools").offsetHeight, innerHeight - byId("panel").offsetHeight];
  if (box.top < top || box.bottom > bottom) scrollBy(0, (box.top + box.bottom - top - bottom) / 2);
}

function scrollToMap() {
  const node = mapState.nodes.get(mapState.selected);
  byId("map-card").scrollIntoView({ block: isNarrowScreen() ? "start" : "nearest" });
  if (node) {
    node.element.focus();
    if (isNarrowScreen()) uncoverNode(node);
  } else if (mapState.file) {
    byId("panel").focus({ preventScroll: true });
  } else {
    byId("map").querySelector(".area").focus({ preventScroll: true });
    highlight(null);
  }
}

function select(area) {
  pushAddress(mapAddress({ in: mapState.level.id, select: area.id }));
  if (isNarrowScreen()) uncoverNode(mapState.nodes.get(area));
}

function clearSelection() {
  if (!mapState.selected && !mapState.file) return;
  const node = mapState.nodes.get(mapState.selected);
  (node?.element ?? byId("panel")).focus({ preventScroll: true });
  pushAddress(mapAddress({ in: mapState.level.id }));
}

function handleKey(event, node) {
  const { area } = node;
  if (event.key in ARROW_KEYS) nearestNode(node, ARROW_KEYS[event.key])?.element.focus();
  else if (event.key === "Enter" && mapState.selected === area && area.areas.length) showLevel(area);
  else if (event.key === "Enter" || event.key === " ") select(area);
  else return;
  event.preventDefault();
}

function nearestNode(node, [dx, dy]) {
  const along = (other) => (other.x - node.x) * dx + (other.y - node.y) * dy;
  const cost = (other) =>
    along(other) + 2 * Math.abs((other.x - node.x) * dy + (other.y - node.y) * dx);
  const ahead = [...mapState.nodes.values()].filter((other) => along(other) > 1);
  return ahead.sort((a, b) => cost(a) - cost(b))[0];
}

function handleEscape(event) {
  const isInFilledSearch = event.target.type === "search" && event.target.value;
  if (event.key !== "Escape" || isInFilledSearch) return;
  if (mapState.selected || mapState.file) clearSelection();
  else if (mapState.level.parent) showArea(mapState.level);
}

function startMap() {
  const frame = byId("map");
  addView("map", drawMapView, scrollToMap);
  bindControl("map", "minor", byId("map-all"));
  bindControl("map", "find", byId("map-search"), { select: null, file: null });
  frame.addEventListener("click", (event) => event.target.closest(".area") || clearSelection());
  byId("map-card").addEventListener("keydown", handleEscape);
  onResize(frame, drawMap);
}
