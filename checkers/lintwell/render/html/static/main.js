if (whole.areas.length) startMap();
if (modules.length) {
  startTreemap();
  startTable();
}
startFindings();
