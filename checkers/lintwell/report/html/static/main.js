// Starts each part of the report that has something to show, and then draws what the address names.
if (hasMap) startMap();
if (files.length) startTreemap();
if (modules.length) startTable();
startFindings();
startAddress();
