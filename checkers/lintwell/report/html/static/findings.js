// The list of findings, the most severe first. Each one opens to show its source lines.

let filteredPaths = null;

function drawExcerpt({ path, line, severity }) {
  const lines = sourceLinesByPath.get(path);
  const numbers = [-2, -1, 0, 1, 2, 3].map((step) => line + step).filter((n) => n in lines);
  const row = (n) =>
    html("div", { class: n === line ? `here ${severity}` : null }, html("i", {}, n), lines[n]);
  return numbers.length > 0 && html("pre", { class: "excerpt" }, numbers.map(row));
}

function drawFinding(finding) {
  const { code, remedy } = data.rules[finding.rule];
  const position = html("code", { class: "position" }, `${finding.path}:${finding.line}`);
  return html(
    "details",
    { class: "row finding" },
    html(
      "summary",
      {},
      chip(finding.severity, finding.severity),
      html("span", { class: "title" }, withCode(finding.message), position),
      html("span", { class: "rule" }, finding.isNew ? "new · " : "", `${code} ${finding.rule}`),
    ),
    drawExcerpt(finding),
    html("p", { class: "muted" }, withCode(remedy)),
  );
}

function drawFindings() {
  const [text, rule, severity] = ["search", "rule", "severity"].map(
    (name) => byId(`findings-${name}`).value,
  );
  const onlyNew = byId("findings-new").control.checked;
  const words = text.toLowerCase().split(/\s+/);
  const mentions = (finding) => {
    const all = `${finding.path}:${finding.line} ${data.rules[finding.rule].code} ${finding.rule} ${finding.message}`;
    return words.every((word) => all.toLowerCase().includes(word));
  };
  const matches = findings.filter(
    (finding) =>
      (!rule || finding.rule === rule) &&
      (!severity || finding.severity === severity) &&
      (!onlyNew || finding.isNew) &&
      (!filteredPaths || filteredPaths.has(finding.path)) &&
      mentions(finding),
  );
  const total = count(findings.length, "finding");
  byId("findings-count").textContent =
    matches.length < findings.length ? `${number(matches.length)} of ${total}` : total;
  drawPaged(byId("findings-list"), byId("findings-more"), matches, drawFinding, 15);
}

// Show only the findings in these files, and clear the other filters.
function showFindings(name, paths) {
  filteredPaths = new Set(paths);
  for (const filter of ["search", "rule", "severity"]) byId(`findings-${filter}`).value = "";
  byId("findings-new").control.checked = false;
  const button = Object.assign(byId("findings-scope"), {
    hidden: false,
    textContent: `In ${name} ×`,
  });
  button.setAttribute("aria-label", `Only in ${name}; show all`);
  drawFindings();
  byId("findings").scrollIntoView();
  button.focus({ preventScroll: true });
}

function startFindings() {
  for (const rule of Object.keys(data.rules)) {
    const total = findings.filter((finding) => finding.rule === rule).length;
    byId("findings-rule").append(html("option", { value: rule }, `${rule} (${number(total)})`));
  }
  byId("findings-new").hidden = !findings.some((finding) => finding.isNew);
  byId("findings").addEventListener("input", drawFindings);
  byId("findings-scope").addEventListener("click", (event) => {
    filteredPaths = null;
    event.target.hidden = true;
    byId("findings-search").focus();
    drawFindings();
  });
  drawFindings();
}
