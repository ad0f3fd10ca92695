// Draws one level of the dependency map. An area is a package or module on it.

// `file` is a selected file that has no shape of its own.
const mapState = { level: null, selected: null, file: null, nodes: new Map(), edges: [] };
const isNarrowScreen = () => matchMedia("(max-width: 900px)").matches;

// The marks compare an area with its siblings, while the panel lists imports from anywhere.
const TAG_BY_MARK = {
  god: "possible god module",
  "dead end": "dead end on this map",
  unconnected: "unconnected on this map",
};

function tagsOf(area) {
  const marks = area.marks.map((mark) => TAG_BY_MARK[mark] ?? mark);
  return area.cycle === null ? marks : ["in a cycle", ...marks];
}

function shapeOf({ area, radius }) {
  const polygon = (sides, size, rotation, kind) => {
    const corners = Array.from({ length: sides }, (_, n) => (2 * Math.PI * (n + rotation)) / sides);
    const points = corners.map((angle) => [size * Math.cos(angle), size * Math.sin(angle)]);
    return svg("polygon", { class: `shape ${kind}`, points: points.join(" ") });
  };
  if (area.marks.includes("god")) return polygon(6, radius * 1.1, 0, "god");
  if (area.marks.includes("dead end")) return polygon(4, radius * 1.25, 0.5, "dead-end");
  if (area.marks.includes("unconnected")) return polygon(4, radius * 1.25, 0, "unconnected");
  return svg("circle", { class: "shape", r: radius });
}

function drawNode(node) {
  const { area, extent, width, height } = node;
  const { words, mark } = STATES[area.status];
  const summary = [
    area.name,
    count(area.sloc, "line"),
    `score ${area.scoreText}`,
    words,
    ...tagsOf(area),
  ];
  const attributes = {
    class: `area ${area.status}`,
    transform: `translate(${node.x} ${node.y})`,
    role: "button",
    tabindex: -1,
    "aria-label": summary.join(", "),
    click: () => select(area),
    dblclick: () => area.areas.length && showLevel(area),
    keydown: (event) => handleKey(event, node),
    pointerenter: () => highlight(area),
    pointerleave: () => highlight(mapState.selected),
    focus: () => {
      setTabStop(node);
      highlight(area);
    },
    blur: () => highlight(mapState.selected),
  };
  node.element = svg(
    "g",
    attributes,
    svg("title", {}, summary.join(", ")),
    svg("rect", {
      class: "hit-box",
      x: -width / 2 - 2,
      y: -extent - 3,
      width: width + 4,
      height: height + 4,
      rx: 6,
    }),
    area.cycle !== null && svg("circle", { class: "ring", r: extent }),
    shapeOf(node),
    node.radius >= 13 && area.score !== null && svg("text", { class: "score", y: 4 }, area.scoreText),
    svg(
      "text",
      { class: "label", y: extent + 14 },
      shortLabel(area),
      svg("tspan", { dx: 2 }, mark),
    ),
  );
  return node.element;
}

// Draw an edge through dagre's bends, or else curved, so that opposite edges do not overlap.
function drawEdge(edge) {
  const [from, to] = [mapState.nodes.get(edge.from), mapState.nodes.get(edge.to)];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const bends = edge.bends ?? [{ x: from.x + dx / 2 - dy / 5, y: from.y + dy / 2 + dx / 5 }];
  const pointOnRim = (node, towards, gap) => {
    const share = (node.extent + gap) / (Math.hypot(towards.x - node.x, towards.y - node.y) || 1);
    return { x: node.x + (towards.x - node.x) * share, y: node.y + (towards.y - node.y) * share };
  };
  const [start, end] = [pointOnRim(from, bends[0], 0), pointOnRim(to, bends.at(-1), 2)];
  const curves = bends.map((bend, n) => {
    const next = bends[n + 1];
    const stop = next ? { x: (bend.x + next.x) / 2, y: (bend.y + next.y) / 2 } : end;
    return `Q${bend.x} ${bend.y} ${stop.x} ${stop.y}`;
  });
  const kinds = ["edge", edge.back && "back", edge.minor && "minor"].filter(Boolean).join(" ");
  edge.element = svg("path", { class: kinds, d: `M${start.x} ${start.y}${curves.join("")}` });
  return edge.element;
}

function drawMap() {
  const [frame, { level }] = [byId("map"), mapState];
  frame.replaceChildren();
  const scrolls = isNarrowScreen();
  const room = {
    width: frame.clientWidth - 2,
    height: scrolls ? 1400 : frame.clientHeight - 2,
    scrolls,
  };
  const { nodes, edges, width, height, zoom } = layOut(level.areas, mapState.selected, room);
  Object.assign(mapState, { nodes, edges });
  const arrow = {
    id: "arrow",
    viewBox: "0 0 8 8",
    refX: 7,
    refY: 4,
    orient: "auto",
    markerWidth: 7,
    markerHeight: 7,
    markerUnits: "userSpaceOnUse",
  };
  const inOrder = [...nodes.values()].sort((a, b) => a.y - b.y || a.x - b.x);
  frame.append(
    svg(
      "svg",
      {
        viewBox: `0 0 ${width} ${height}`,
        width: width * zoom,
        height: height * zoom,
        role: "group",
        "aria-label": `What imports what in ${level.name}`,
      },
      svg("marker", arrow, svg("path", { d: "M0 0 8 4 0 8Z" })),
      edges.map(drawEdge),
      inOrder.map(drawNode),
    ),
  );
  setTabStop(inOrder[0]);
  frame.scrollLeft = (frame.scrollWidth - frame.clientWidth) / 2;
  const isCut = nodes.size < level.areas.length;
  byId("map-note").textContent = isCut
    ? `The ${nodes.size} largest or most imported of ${number(level.areas.length)}`
    : "";
  drawBreadcrumbs(byId("map-path"), level, showLevel);
  markSelection();
}

// Make this node the map's only tab stop, so that Tab goes from it straight to the panel.
function setTabStop(chosen) {
  for (const node of mapState.nodes.values()) node.element.tabIndex = node === chosen ? 0 : -1;
}

// Highlight an area's edges, the minor ones too, and its neighbours.
function highlight(area) {
  const near = new Set([area]);
  for (const edge of mapState.edges) {
    const touches = edge.from === area || edge.to === area;
    edge.element.classList.toggle("traced", touches);
    if (touches) near.add(edge.from).add(edge.to);
  }
  for (const node of mapState.nodes.values())
    node.element.classList.toggle("traced", near.has(node.area));
  byId("map").classList.toggle("tracing", Boolean(area));
}

function markSelection() {
  for (const node of mapState.nodes.values())
    node.element.setAttribute("aria-pressed", node.area === mapState.selected);
  highlight(mapState.selected);
}
