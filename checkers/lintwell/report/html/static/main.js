if (whole.areas.length) startMap();
if (files.length) startTreemap();
if (modules.length) startTable();
startFindings();
