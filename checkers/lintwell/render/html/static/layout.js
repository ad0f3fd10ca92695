// Where the areas of one map go. dagre does the placing, on the few wires that tell the order.

const MOST_AREAS = 30;
const LONGEST_LABEL = 22;
const LABEL_HEIGHT = 18;
const MARGIN = 14;
const [SMALLEST_SCALE, LARGEST_SCALE] = [0.72, 1.2];

const degree = (area) => area.incoming.length + area.outgoing.length;
const shortLabel = ({ label }) =>
  label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 1)}…` : label;

// Of too many, the most imported and the largest, and the one that must be seen.
function chosen(areas, wanted, most) {
  if (areas.length <= most * 1.2) return areas;
  const central = [...areas].sort((one, other) => other.incoming.length - one.incoming.length);
  const hubs = central.slice(0, most / 3).filter(degree);
  const ranked = new Set([...(wanted ? [wanted] : []), ...hubs, ...[...areas].sort(largestFirst)]);
  const kept = new Set([...ranked].slice(0, most));
  return areas.filter((area) => kept.has(area));
}

// Importers before what they import, with as little weight as may be pointing back (after Eades).
function ordered(areas) {
  const left = new Set(areas);
  const weight = (wires, end) =>
    wires.reduce((sum, wire) => sum + (left.has(wire[end]) ? wire.weight : 0), 0);
  const pull = (area) => weight(area.outgoing, "to") / (weight(area.incoming, "from") || 1e-9);
  const [first, last] = [[], []];
  while (left.size) {
    const sink = [...left].find((area) => !weight(area.outgoing, "to"));
    const next = sink ?? [...left].reduce((best, area) => (pull(area) > pull(best) ? area : best));
    if (sink) last.unshift(next);
    else first.push(next);
    left.delete(next);
  }
  return [...first, ...last];
}

// A wire is `back` if it closes a cycle, and `minor` if other wires already lead the same way.
function classified(order) {
  const place = new Map(order.map((area, index) => [area, index]));
  const below = new Map();
  const wires = [];
  for (const area of [...order].reverse()) {
    const reached = new Set();
    const own = area.outgoing.filter((wire) => place.has(wire.to));
    for (const wire of own.sort((one, other) => place.get(one.to) - place.get(other.to))) {
      const isBack = place.get(wire.to) < place.get(area);
      const isOnCycle = area.cycle !== null && area.cycle === wire.to.cycle;
      wires.push({ ...wire, back: isBack && isOnCycle, minor: isBack || reached.has(wire.to) });
      if (!isBack) [wire.to, ...below.get(wire.to)].forEach((other) => reached.add(other));
    }
    below.set(area, reached);
  }
  // The heaviest of those that close a cycle are drawn at rest; all of them would bury the rest.
  const closing = wires.filter((wire) => wire.back).sort((one, other) => other.weight - one.weight);
  for (const wire of closing.slice(0, 8)) wire.minor = false;
  return wires;
}

function sized(areas) {
  const largest = Math.max(1, ...areas.map((area) => area.sloc));
  return new Map(
    areas.map((area) => {
      const radius = Math.max(6, 30 * Math.sqrt(area.sloc / largest));
      const extent = radius * 1.15 + (area.cycle === null ? 0 : 4);
      const text = 7 * (shortLabel(area).length + STATES[area.status].mark.length) + 6;
      const box = { width: Math.max(2 * extent, text), height: 2 * extent + LABEL_HEIGHT };
      return [area, { area, radius, extent, ...box }];
    }),
  );
}

function arranged(areas, wires, rankdir, room) {
  const nodes = sized(areas);
  const spine = wires.filter((wire) => !wire.minor && !wire.back).map((wire) => ({ ...wire }));
  const wired = new Set(spine.flatMap((wire) => [wire.from, wire.to]));
  const key = (area) => String(areas.indexOf(area));
  const graph = new dagre.graphlib.Graph();
  const gaps = rankdir === "TB" ? { ranksep: 26, nodesep: 14 } : { ranksep: 30, nodesep: 12 };
  graph.setGraph({ rankdir, ...gaps, edgesep: 8, marginx: MARGIN, marginy: MARGIN });
  for (const area of wired) graph.setNode(key(area), nodes.get(area));
  for (const wire of spine)
    graph.setEdge(key(wire.from), key(wire.to), Object.assign(wire, { weight: 1 }));
  if (wired.size) dagre.layout(graph);
  const size = wired.size ? graph.graph() : { width: 0, height: 0 };

  const loose = [...nodes.values()].filter((node) => !wired.has(node.area));
  const shelves = shelved(loose, Math.max(size.width, Math.min(room.width, 640)), size.height);
  const width = Math.max(size.width, shelves.width);
  for (const area of wired) nodes.get(area).x += (width - size.width) / 2;
  for (const node of loose) node.x += width / 2;
  for (const node of nodes.values()) node.y -= LABEL_HEIGHT / 2;
  const bends = (wire) =>
    wire.points
      .slice(1, -1)
      .map(({ x, y }) => ({ x: x + (width - size.width) / 2, y: y - LABEL_HEIGHT / 2 }));
  const others = wires.filter((wire) => wire.minor || wire.back);
  const scale = Math.min(room.width / width, room.height / shelves.bottom);
  return {
    nodes,
    wires: [...others, ...spine.map((wire) => ({ ...wire, bends: bends(wire) }))],
    width,
    height: shelves.bottom,
    scale,
  };
}

// Those with no wire here stand in rows below the others, centred on x = 0.
function shelved(nodes, most, top) {
  const rows = [];
  const widthOf = (row) => row.reduce((sum, node) => sum + node.width + MARGIN, MARGIN);
  for (const node of nodes.sort((one, other) => largestFirst(one.area, other.area))) {
    if (!rows.length || widthOf([...rows.at(-1), node]) > most) rows.push([]);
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

// Fitted to the room, and spread out in the direction that has space to spare.
function fitted(layout, room) {
  const zoom = Math.min(Math.max(layout.scale, SMALLEST_SCALE), LARGEST_SCALE);
  const spread = (free, taken, most) => Math.min(Math.max(free / zoom / taken, 1), most);
  const x = spread(room.width, layout.width, 1.5);
  const y = spread(room.height, layout.height, room.scrolls ? 1 : 2.2);
  for (const point of [...layout.nodes.values(), ...layout.wires.flatMap((w) => w.bends ?? [])]) {
    Object.assign(point, { x: point.x * x, y: point.y * y });
  }
  return { ...layout, width: layout.width * x, height: layout.height * y, zoom };
}

// Downwards or to the right, whichever lets it be drawn larger.
function layOut(all, wanted, room) {
  const areas = chosen(all, wanted, room.scrolls ? MOST_AREAS * 0.6 : MOST_AREAS);
  const wires = classified(ordered(areas));
  const [down, across] = ["TB", "LR"].map((rankdir) => arranged(areas, wires, rankdir, room));
  return fitted(Math.min(across.scale, 1.1) > down.scale ? across : down, room);
}
