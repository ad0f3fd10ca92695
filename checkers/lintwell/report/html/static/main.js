// Starts each part of the report that has something to show.
if (rootArea.areas.length) startMap();
if (files.length) startTreemap();
if (modules.length) startTable();
startFindings();
