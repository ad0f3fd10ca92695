// Lays out the areas (packages and modules) of one map. dagre places them, by the main edges only.

const [FEW_AREAS, MAX_AREAS] = [24, 36];
const MAX_LABEL_LENGTH = 22;
const LABEL_HEIGHT = 18;
const MARGIN = 14;
const [SMALLEST_SCALE, LARGEST_SCALE] = [0.75, 1.2];

const edgeCount = (area) => area.incoming.length + area.outgoing.length;

// A long path keeps its end, without a note in brackets such as its language.
function shortLabel({ label }) {
  const name = label.length > MAX_LABEL_LENGTH ? label.replace(/ \(\w+\)$/, "") : label;
  if (name.length <= MAX_LABEL_LENGTH) return name;
  const kept = MAX_LABEL_LENGTH - 1;
  return name.includes("/") ? `…${name.slice(-kept)}` : `${name.slice(0, kept)}…`;
}

// Return at most `limit` areas: `wanted`, if given, the most imported and the largest.
function chooseAreas(areas, wanted, limit) {
  const central = [...areas].sort((a, b) => b.incoming.length - a.incoming.length);
  const hubs = central.slice(0, limit / 3).filter(edgeCount);
  const ranked = new Set([...(wanted ? [wanted] : []), ...hubs, ...[...areas].sort(largestFirst)]);
  const kept = new Set([...ranked].slice(0, limit));
  return areas.filter((area) => kept.has(area));
}

// Put importers before what they import, with little weight pointing back (Eades's heuristic).
function orderAreas(areas) {
  const left = new Set(areas);
  const weight = (edges, end) =>
    edges.reduce((sum, edge) => sum + (left.has(edge[end]) ? edge.weight : 0), 0);
  const outPerIn = (area) => weight(area.outgoing, "to") / (weight(area.incoming, "from") || 1e-9);
  const [first, last] = [[], []];
  while (left.size) {
    const sink = [...left].find((area) => !weight(area.outgoing, "to"));
    const next = sink ?? [...left].reduce((a, b) => (outPerIn(b) > outPerIn(a) ? b : a));
    if (sink) last.unshift(next);
    else first.push(next);
    left.delete(next);
  }
  return [...first, ...last];
}

// Mark an edge as `back` if it closes a cycle, and `minor` if other edges lead the same way.
function classifyEdges(order) {
  const rank = new Map(order.map((area, index) => [area, index]));
  const reachable = new Map();
  const edges = [];
  for (const area of [...order].reverse()) {
    const reached = new Set();
    const outgoing = area.outgoing.filter((edge) => rank.has(edge.to));
    for (const edge of outgoing.sort((a, b) => rank.get(a.to) - rank.get(b.to))) {
      const isBack = rank.get(edge.to) < rank.get(area);
      const isOnCycle = area.cycle !== null && area.cycle === edge.to.cycle;
      edges.push({ ...edge, back: isBack && isOnCycle, minor: isBack || reached.has(edge.to) });
      if (!isBack) [edge.to, ...reachable.get(edge.to)].forEach((other) => reached.add(other));
    }
    reachable.set(area, reached);
  }
  const heaviestFirst = (list) => list.sort((a, b) => b.weight - a.weight);
  // In a dense graph, each area keeps only its heaviest edges.
  if (edges.filter((edge) => !edge.minor).length > 2 * order.length) {
    for (const area of order) {
      const outgoing = heaviestFirst(edges.filter((edge) => edge.from === area && !edge.minor));
      for (const edge of outgoing.slice(2)) edge.minor = true;
    }
  }
  // Only the heaviest back edges are always drawn, as all of them would hide the others.
  const closing = heaviestFirst(edges.filter((edge) => edge.back));
  for (const edge of closing.slice(0, 8)) edge.minor = false;
  return edges;
}

function sizeNodes(areas) {
  const sizes = areas.map((area) => area.sloc);
  const total = sizes.reduce((sum, size) => sum + size, 1);
  const radiusScale = Math.min(38 / Math.sqrt(Math.max(1, ...sizes)), 62 / Math.sqrt(total));
  return new Map(
    areas.map((area) => {
      const radius = Math.max(7, radiusScale * Math.sqrt(area.sloc));
      const extent = radius * 1.15 + (area.cycle === null ? 0 : 4);
      const labelWidth = 7 * (shortLabel(area).length + STATES[area.status].mark.length) + 6;
      const box = { width: Math.max(2 * extent, labelWidth), height: 2 * extent + LABEL_HEIGHT };
      return [area, { area, radius, extent, ...box }];
    }),
  );
}

function arrange(areas, edges, rankdir, room) {
  const nodes = sizeNodes(areas);
  const main = edges.filter((edge) => !edge.minor && !edge.back).map((edge) => ({ ...edge }));
  const linked = new Set(main.flatMap((edge) => [edge.from, edge.to]));
  const key = (area) => String(areas.indexOf(area));
  const graph = new dagre.graphlib.Graph();
  const gaps = rankdir === "TB" ? { ranksep: 26, nodesep: 14 } : { ranksep: 30, nodesep: 12 };
  graph.setGraph({ rankdir, ...gaps, edgesep: 8, marginx: MARGIN, marginy: MARGIN });
  for (const area of linked) graph.setNode(key(area), nodes.get(area));
  for (const edge of main)
    graph.setEdge(key(edge.from), key(edge.to), Object.assign(edge, { weight: 1 }));
  if (linked.size) dagre.layout(graph);
  const size = linked.size ? graph.graph() : { width: 0, height: 0 };

  const loose = [...nodes.values()].filter((node) => !linked.has(node.area));
  const rows = placeInRows(loose, Math.max(size.width, Math.min(room.width, 640)), size.height);
  const width = Math.max(size.width, rows.width);
  for (const area of linked) nodes.get(area).x += (width - size.width) / 2;
  for (const node of loose) node.x += width / 2;
  for (const node of nodes.values()) node.y -= LABEL_HEIGHT / 2;
  const bends = (edge) =>
    edge.points
      .slice(1, -1)
      .map(({ x, y }) => ({ x: x + (width - size.width) / 2, y: y - LABEL_HEIGHT / 2 }));
  const others = edges.filter((edge) => edge.minor || edge.back);
  const scale = Math.min(room.width / width, room.height / rows.bottom);
  return {
    nodes,
    edges: [...others, ...main.map((edge) => ({ ...edge, bends: bends(edge) }))],
    width,
    height: rows.bottom,
    scale,
  };
}

// Place the nodes that have no edge in rows below the rest, centred on x = 0.
function placeInRows(nodes, maxWidth, top) {
  const rows = [];
  const widthOf = (row) => row.reduce((sum, node) => sum + node.width + MARGIN, MARGIN);
  for (const node of nodes.sort((a, b) => largestFirst(a.area, b.area))) {
    if (!rows.length || widthOf([...rows.at(-1), node]) > maxWidth) rows.push([]);
    rows.at(-1).push(node);
  }
  let bottom = top + (rows.length ? MARGIN : 0);
  for (const row of rows) {
    let x = MARGIN - widthOf(row) / 2;
    for (const node of row) {
      Object.assign(node, { x: x + node.width / 2, y: bottom + row[0].height / 2 });
      x += node.width + MARGIN;
    }
    bottom += Math.max(...row.map((node) => node.height)) + MARGIN;
  }
  return { width: Math.max(0, ...rows.map(widthOf)), bottom };
}

// Scale the layout to `room`, the size of its frame, and spread it out where there is spare space.
function fitToRoom(layout, room) {
  const zoom = Math.min(Math.max(layout.scale, SMALLEST_SCALE), LARGEST_SCALE);
  const spread = (free, taken, limit) => Math.min(Math.max(free / zoom / taken, 1), limit);
  const x = spread(room.width, layout.width, 1.5);
  const y = spread(room.height, layout.height, room.scrolls ? 1 : 2.2);
  for (const point of [...layout.nodes.values(), ...layout.edges.flatMap((w) => w.bends ?? [])]) {
    Object.assign(point, { x: point.x * x, y: point.y * y });
  }
  return { ...layout, width: layout.width * x, height: layout.height * y, zoom };
}

// Fold a long chain half-way, so that it comes back underneath.
function foldInTwoRows(layout, room) {
  const nodes = [...layout.nodes.values()].map((node) => ({ ...node }));
  const turnX = Math.min(...nodes.map((node) => node.x).filter((x) => x >= layout.width / 2));
  const isBelow = (point) => point.x >= turnX;
  const lastX = Math.max(...nodes.filter((node) => !isBelow(node)).map((node) => node.x));
  const moved = (point) =>
    isBelow(point) ? { ...point, x: lastX + turnX - point.x, y: point.y + layout.height } : point;
  const left = Math.min(...nodes.map((node) => moved(node).x - node.width / 2)) - MARGIN;
  const placed = (point) => ({ ...moved(point), x: moved(point).x - left });
  const turns = ({ from, to }) => isBelow(layout.nodes.get(from)) !== isBelow(layout.nodes.get(to));
  const width = Math.max(...nodes.map((node) => placed(node).x + node.width / 2)) + MARGIN;
  return {
    nodes: new Map(nodes.map((node) => [node.area, placed(node)])),
    edges: layout.edges.map((edge) => ({
      ...edge,
      bends: turns(edge) ? undefined : edge.bends?.map(placed),
    })),
    width,
    height: 2 * layout.height,
    scale: Math.min(room.width / width, room.height / (2 * layout.height)),
  };
}

// Return the layout that can be drawn largest: downwards, to the right or folded.
function bestLayout(areas, room) {
  const edges = classifyEdges(orderAreas(areas));
  const [down, across] = ["TB", "LR"].map((rankdir) => arrange(areas, edges, rankdir, room));
  const plain = Math.min(across.scale, 1.1) > down.scale ? across : down;
  const isLong = plain.scale < 0.85 && across.width > 3 * across.height;
  if (!isLong) return plain;
  const twoRows = foldInTwoRows(across, room);
  return twoRows.scale > plain.scale ? twoRows : plain;
}

// If there are many areas, leave some out until the labels can be read.
function layOut(all, wanted, room) {
  let layout;
  for (const limit of all.length > FEW_AREAS ? [MAX_AREAS, FEW_AREAS, 18, 12] : [FEW_AREAS]) {
    layout = bestLayout(chooseAreas(all, wanted, limit), room);
    if (layout.scale >= SMALLEST_SCALE) break;
  }
  return fitToRoom(layout, room);
}
