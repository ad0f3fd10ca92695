// Keeps the page's state in its address, such as `#findings?rule=import-cycle&path=shop`.
//
// A view is a section that is drawn from parameters. The address names one section with its
// parameters, and the browser's history entry holds those of every view. A control never draws: it
// changes the address. So a link, a reload, Back and Forward all draw the page in the same way.

const FIRST_ROWS = 15;
const views = new Map();

function addView(name, draw, scroll = () => scrollToSection(name)) {
  views.set(name, { draw, scroll, controls: new Map(), query: "", drawnQuery: null });
}

function addressOf(section, parameters) {
  const given = Object.entries(parameters).filter(([, value]) => value);
  const query = String(new URLSearchParams(given)).replaceAll("%2F", "/");
  return query ? `#${section}?${query}` : `#${section}`;
}

function splitAddress(address) {
  const [section, ...rest] = address.slice(1).split("?");
  return { section, query: rest.join("?") };
}

const parametersOf = (name) => Object.fromEntries(new URLSearchParams(views.get(name).query));
const allDetails = () => [...document.querySelectorAll("details")];

function scrollToSection(name) {
  const element = byId(name);
  if (!element) return;
  if (element.matches("details")) element.open = true;
  element.scrollIntoView();
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

function scrollToAddress() {
  const { section } = splitAddress(location.hash);
  if (views.has(section)) views.get(section).scroll();
  else scrollToSection(section);
}

function showValue(control, value = "") {
  if (control.type === "checkbox") control.checked = Boolean(value);
  else if (control.value !== value) control.value = value;
  if (control.selectedIndex === -1) control.selectedIndex = 0;
}

// Draw each view whose parameters have changed. The others keep their open rows and their focus.
function drawAddress(address) {
  const { section, query } = splitAddress(address);
  if (views.has(section)) views.get(section).query = query;
  for (const [name, view] of views) {
    if (view.query === view.drawnQuery) continue;
    view.drawnQuery = view.query;
    const parameters = parametersOf(name);
    for (const [key, control] of view.controls) showValue(control, parameters[key]);
    view.draw(parameters);
  }
  saveEntry(address);
}

function saveEntry(address) {
  const queries = new Map([...views].map(([name, view]) => [name, view.query]));
  const openDetails = allDetails().map((details) => details.open);
  history.replaceState({ ...history.state, queries, openDetails }, "", address || null);
}

// Draw the current history entry. The browser itself scrolls to its place in one that it has seen.
function restoreEntry() {
  const saved = history.state;
  for (const [name, view] of views) view.query = saved?.queries?.get(name) ?? view.query;
  drawAddress(location.hash);
  if (!saved) return scrollToAddress();
  allDetails().forEach((details, n) => (details.open = saved.openDetails?.[n] ?? details.open));
}

// Add a history entry. All the keys that are typed into one field, `typedIn`, make a single entry.
function pushAddress(address, typedIn = null) {
  if (address === location.hash) return;
  if (!typedIn || history.state.typedIn !== typedIn) history.pushState({ typedIn }, "", address);
  drawAddress(address);
}

function navigate(address) {
  pushAddress(address);
  scrollToAddress();
}

// Change some of a view's parameters without scrolling. An empty value removes one.
function changeView(name, changes, typedIn) {
  pushAddress(addressOf(name, { ...parametersOf(name), ...changes }), typedIn);
}

// Draw a view's list, and keep the number of rows that it grows to in the parameter `rows`.
function drawPagedView(name, list, footer, items, draw) {
  const recordRows = (rows) => {
    const address = addressOf(name, { ...parametersOf(name), rows });
    views.get(name).drawnQuery = splitAddress(address).query;
    drawAddress(address);
  };
  const initialCount = Math.max(parseInt(parametersOf(name).rows) || 0, FIRST_ROWS);
  drawPaged(list, footer, items, draw, initialCount, recordRows);
}

// Tie a control to a view's parameter. Using the control also makes the changes in `resets`.
function bindControl(name, key, control, resets = {}) {
  views.get(name).controls.set(key, control);
  control.addEventListener("input", () => {
    const value = control.type === "checkbox" ? Number(control.checked) : control.value;
    changeView(name, { ...resets, [key]: value }, control.type === "search" ? control.id : null);
  });
}

function followLink(event) {
  const anchor = event.target.closest('a[href^="#"]');
  if (!anchor || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  navigate(anchor.hash);
}

function startAddress() {
  addEventListener("popstate", restoreEntry);
  addEventListener("click", followLink);
  addEventListener("toggle", () => saveEntry(location.hash), { capture: true });
  restoreEntry();
}
