// The list of findings, the most severe first. Each one opens to show its source lines.

function drawExcerpt({ path, line, severity }) {
  const lines = sourceLinesByPath.get(path);
  const numbers = [-2, -1, 0, 1, 2, 3].map((step) => line + step).filter((n) => n in lines);
  const row = (n) =>
    html("div", { class: n === line ? `here ${severity}` : null }, html("i", {}, n), lines[n]);
  return numbers.length > 0 && html("pre", { class: "excerpt" }, numbers.map(row));
}

function drawFindingLinks(finding) {
  const file = fileByPath.get(finding.path);
  return html(
    "p",
    { class: "links" },
    finding.crash && html("a", { href: `#${finding.crash}` }, "Show the crash"),
    html("a", { href: positionAddress(finding) }, "Link to this line"),
    html("a", { href: addressOf("findings", { path: finding.path }) }, "All findings in this file"),
    hasMap && file && link("Show on the map", () => showFile(file)),
  );
}

function drawFinding(finding, isOpen) {
  const { code, remedy } = data.rules[finding.rule];
  const position = html("code", { class: "position" }, `${finding.path}:${finding.line}`);
  return html(
    "details",
    { class: "row finding", open: isOpen ? "" : null },
    html(
      "summary",
      {},
      chip(finding.severity, finding.severity),
      html("span", { class: "title" }, withCode(finding.message), position),
      html("span", { class: "rule" }, finding.isNew ? "new · " : "", `${code} ${finding.rule}`),
    ),
    drawExcerpt(finding),
    html("p", { class: "muted" }, withCode(data.crashRemedies[finding.crash] ?? remedy)),
    drawFindingLinks(finding),
  );
}

// A prefix that is a whole file or folder means only that: `shop/db` leaves out `shop/dbx.py`.
function findingsUnder(prefix) {
  // A file name that is not valid Unicode reaches the address with replacement characters.
  const pathOf = (finding) => finding.path.toWellFormed();
  const isWhole = [...findings, ...files].some((item) => isWithin(pathOf(item), prefix));
  if (isWhole) return findings.filter((finding) => isWithin(pathOf(finding), prefix));
  return findings.filter((finding) => pathOf(finding).startsWith(prefix));
}

function findingsInScope({ path = "", line, part }) {
  let scoped = findingsUnder(path.replace(/^\.\//, ""));
  if (line) scoped = scoped.filter((finding) => finding.line === Number(line));
  if (!part) return scoped;
  const paths = new Set(areaById.has(part) ? filesIn(areaById.get(part)) : []);
  return scoped.filter((finding) => paths.has(finding.path));
}

function drawScope({ path, line, part }) {
  const words = [part, path, line && `line ${line}`].filter(Boolean).join(", ");
  const button = byId("findings-scope");
  Object.assign(button, { hidden: !words, textContent: `In ${words} ×` });
  button.setAttribute("aria-label", `Only in ${words}; show all`);
}

// Select a rule by its name or code. A link can name one that has no findings, and so no option.
function selectRule(wanted = "") {
  const select = byId("findings-rule");
  const withThatCode = Object.keys(data.rules).find((name) => data.rules[name].code === wanted);
  const rule = withThatCode ?? wanted;
  if (![...select.options].some((option) => option.value === rule)) addRuleOption(rule);
  select.value = rule;
  return rule;
}

function addRuleOption(rule) {
  const total = findings.filter((finding) => finding.rule === rule).length;
  byId("findings-rule").append(html("option", { value: rule }, `${rule} (${number(total)})`));
}

function mentionsAll(finding, words) {
  const { path, line, rule, message } = finding;
  const moduleName = fileByPath.get(path)?.name ?? "";
  const text = `${path}:${line} ${moduleName} ${data.rules[rule].code} ${rule} ${message}`;
  return words.every((word) => text.toLowerCase().includes(word));
}

function drawFindings(parameters) {
  const rule = selectRule(parameters.rule);
  const severity = byId("findings-severity").value;
  const words = byId("findings-search").value.toLowerCase().split(/\s+/);
  const onlyNew = byId("findings-new").control.checked;
  byId("findings-new").hidden = !onlyNew && !findings.some((finding) => finding.isNew);
  const matches = findingsInScope(parameters).filter(
    (finding) =>
      (!rule || finding.rule === rule) &&
      (!severity || finding.severity === severity) &&
      (!onlyNew || finding.isNew) &&
      mentionsAll(finding, words),
  );
  drawScope(parameters);
  const total = count(findings.length, "finding");
  byId("findings-count").textContent =
    matches.length < findings.length ? `${number(matches.length)} of ${total}` : total;
  const draw = (finding) => drawFinding(finding, Boolean(parameters.line));
  drawPagedView("findings", byId("findings-list"), byId("findings-more"), matches, draw);
  if (findings.length && !matches.length) {
    replace(byId("findings-more"), "No finding matches. ", html("a", { href: "#findings" }, "Show all"));
  }
}

function startFindings() {
  addView("findings", drawFindings);
  Object.keys(data.rules).forEach(addRuleOption);
  const controls = {
    rule: byId("findings-rule"),
    severity: byId("findings-severity"),
    find: byId("findings-search"),
    new: byId("findings-new").control,
  };
  for (const [key, control] of Object.entries(controls)) {
    bindControl("findings", key, control, { rows: null });
  }
  byId("findings-scope").addEventListener("click", () => {
    changeView("findings", { path: null, line: null, part: null, rows: null });
    byId("findings-rule").focus();
  });
}
