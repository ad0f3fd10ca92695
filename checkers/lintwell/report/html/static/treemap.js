// The treemap of folders and modules, by size or by points lost. d3-hierarchy does the tiling.

const HEADING_PX = 19;
const POINTS_LOST_AT_DARKEST = 60;
// A file that a pack scores has only a state, and is coloured as if it had this score.
const SCORE_BY_STATE = { attention: 70, critical: 40 };

function folderTree() {
  const folder = (label, parent) => {
    const path = parent.path ? `${parent.path}/${label}` : label;
    return { label, path, parent, children: new Map() };
  };
  const top = { label: data.name, path: "", parent: null, children: new Map() };
  for (const module of files) {
    const names = module.path.split("/");
    let parent = top;
    for (const name of names.slice(0, -1)) {
      if (!parent.children.has(name)) parent.children.set(name, folder(name, parent));
      parent = parent.children.get(name);
    }
    parent.children.set(names.at(-1), { label: names.at(-1), module });
  }
  return top;
}

function skipLoneFolders(folder) {
  const [only, another] = folder.children.values();
  return !another && only.children ? skipLoneFolders(only) : folder;
}

function tileAttributes(node, origin) {
  const [left, top] = [node.x0 - origin.x0, node.y0 - origin.y0];
  const { score, status } = node.data.module ?? {};
  const pointsLost = 100 - (score ?? SCORE_BY_STATE[status] ?? 100);
  const darkness = Math.min(100, (100 * pointsLost) / POINTS_LOST_AT_DARKEST);
  const style = `left:${left}px;top:${top}px;width:${node.x1 - node.x0}px;height:${node.y1 - node.y0}px`;
  return node.data.module ? { style: `${style};--debt:${darkness}%`, "data-debt": "" } : { style };
}

const fits = (node, width, height) => node.x1 - node.x0 >= width && node.y1 - node.y0 >= height;

function drawTile(node, root) {
  const { label, module } = node.data;
  const leaves = node.leaves();
  const total = (key) => leaves.reduce((sum, leaf) => sum + leaf.data.module[key], 0);
  const describe = (name, lines, lost) =>
    `${name}: ${count(lines, "line")}, costs ${lost.toFixed(2)} points`;
  const summary = describe(label, total("sloc"), total("points_lost"));
  const click = () => {
    if (!module) openFolder(skipLoneFolders(node.data));
    else if (module.findings || !hasMap) navigate(addressOf("findings", { path: module.path }));
    else showFile(module);
  };
  const inner = (leaf) => {
    const { path, sloc, points_lost: lost } = leaf.data.module;
    const name = fits(leaf, 56, 18) && html("span", { class: "name" }, leaf.data.label);
    return html("i", { ...tileAttributes(leaf, node), title: describe(path, sloc, lost) }, name);
  };
  return html(
    "button",
    {
      type: "button",
      ...tileAttributes(node, root),
      title: summary,
      "aria-label": summary,
      tabindex: fits(node, 20, 20) ? null : -1,
      click,
    },
    !module && leaves.filter((leaf) => fits(leaf, 1, 1)).map(inner),
    fits(node, 36, module ? HEADING_PX : 2 * HEADING_PX) && html("span", {}, label),
  );
}

function openFolder(folder) {
  changeView("debt", { in: folder.parent && folder.path });
  byId("treemap").querySelector("button")?.focus({ preventScroll: true });
}

// Return the folder at a path, or the nearest one above it that the tree has.
function folderAt(folder, path) {
  const child = [...folder.children.values()].find((item) => item.children && isWithin(path, item.path));
  return child ? folderAt(child, path) : folder;
}

function drawTreemap(top) {
  const folder = folderAt(top, parametersOf("debt").in ?? "");
  const [frame, measure] = [byId("treemap"), byId("treemap-measure").value];
  const root = d3
    .hierarchy(folder, (item) => item.children && [...item.children.values()])
    .sum((item) => item.module?.[measure] ?? 0)
    .sort((a, b) => b.value - a.value);
  d3
    .treemap()
    .size([frame.clientWidth, frame.clientHeight])
    .paddingInner((node) => (node.depth ? Number(fits(node, 24, 24)) : 2))
    .paddingTop((node) => (node.depth === 1 && fits(node, 36, 2 * HEADING_PX) ? HEADING_PX : 0))
    .round(true)(root);
  const tiles = root.children
    .filter((node) => node.value && fits(node, 1, 1))
    .map((node) => drawTile(node, root));
  replace(frame, tiles.length ? tiles : html("p", { class: "muted" }, "Nothing here has any."));
  drawBreadcrumbs(byId("treemap-path"), folder, openFolder);
}

function startTreemap() {
  const top = Object.assign(skipLoneFolders(folderTree()), { parent: null });
  addView("debt", () => drawTreemap(top));
  bindControl("debt", "area", byId("treemap-measure"));
  onResize(byId("treemap"), () => drawTreemap(top));
}
