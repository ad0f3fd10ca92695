// Where the areas of one map go. dagre does the placing, on the few wires that tell the order.

const [FEW_AREAS, MOST_AREAS] = [24, 36];
const LONGEST_LABEL = 22;
const LABEL_HEIGHT = 18;
const MARGIN = 14;
const [SMALLEST_SCALE, LARGEST_SCALE] = [0.75, 1.2];

const degree = (area) => area.incoming.length + area.outgoing.length;
const shortLabel = ({ label }) =>
  label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 1)}…` : label;

// Of too many, the most imported and the largest, and the one that must be seen.
function chosen(areas, wanted, most) {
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
  const heaviestFirst = (some) => some.sort((one, other) => other.weight - one.weight);
  // In a dense graph, each area keeps only its heaviest wires.
  if (wires.filter((wire) => !wire.minor).length > 2 * order.length) {
    for (const area of order) {
      const own = heaviestFirst(wires.filter((wire) => wire.from === area && !wire.minor));
      for (const wire of own.slice(2)) wire.minor = true;
    }
  }
  // The heaviest of those that close a cycle are drawn at rest; all of them would bury the rest.
  const closing = heaviestFirst(wires.filter((wire) => wire.back));
  for (const wire of closing.slice(0, 8)) wire.minor = false;
  return wires;
}

function sized(areas) {
  const sizes = areas.map((area) => area.sloc);
  const total = sizes.reduce((sum, size) => sum + size, 1);
  const unit = Math.min(38 / Math.sqrt(Math.max(1, ...sizes)), 62 / Math.sqrt(total));
  return new Map(
    areas.map((area) => {
      const radius = Math.max(7, unit * Math.sqrt(area.sloc));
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

// A long chain turns round half-way, and comes back underneath.
function folded(layout, room) {
  const nodes = [...layout.nodes.values()].map((node) => ({ ...node }));
  const turn = Math.min(...nodes.map((node) => node.x).filter((x) => x >= layout.width / 2));
  const isBack = (point) => point.x >= turn;
  const last = Math.max(...nodes.filter((node) => !isBack(node)).map((node) => node.x));
  const moved = (point) =>
    isBack(point) ? { ...point, x: last + turn - point.x, y: point.y + layout.height } : point;
  const left = Math.min(...nodes.map((node) => moved(node).x - node.width / 2)) - MARGIN;
  const placed = (point) => ({ ...moved(point), x: moved(point).x - left });
  const turns = ({ from, to }) => isBack(layout.nodes.get(from)) !== isBack(layout.nodes.get(to));
  const width = Math.max(...nodes.map((node) => placed(node).x + node.width / 2)) + MARGIN;
  return {
    nodes: new Map(nodes.map((node) => [node.area, placed(node)])),
    wires: layout.wires.map((wire) => ({
      ...wire,
      bends: turns(wire) ? undefined : wire.bends?.map(placed),
    })),
    width,
    height: 2 * layout.height,
    scale: Math.min(room.width / width, room.height / (2 * layout.height)),
  };
}

// Downwards, to the right or folded, whichever lets it be drawn larger.
function best(areas, room) {
  const wires = classified(ordered(areas));
  const [down, across] = ["TB", "LR"].map((rankdir) => arranged(areas, wires, rankdir, room));
  const plain = Math.min(across.scale, 1.1) > down.scale ? across : down;
  const isLong = plain.scale < 0.85 && across.width > 3 * across.height;
  const other = isLong && folded(across, room);
  return other && other.scale > plain.scale ? other : plain;
}

// With fewer areas if there are many, until their names can be read.
function layOut(all, wanted, room) {
  let layout;
  for (const most of all.length > FEW_AREAS ? [MOST_AREAS, FEW_AREAS, 18, 12] : [FEW_AREAS]) {
    layout = best(chosen(all, wanted, most), room);
    if (layout.scale >= SMALLEST_SCALE) break;
  }
  return fitted(layout, room);
}
