# Names that code may read without binding them, because whatever runs it supplies them.

# From `gettext.install`, and from the `site` module, which an interpreter can run without.
anywhere: _ ngettext copyright credits exit help license quit

# In a file outside any package, or among the examples and docs: from IPython, Databricks,
# Jupyter configuration, Snakemake and line_profiler.
in-scripts: >
  get_ipython display get_config c load_subconfig dbutils spark sc sqlContext snakemake profile

by-file:
  conf.py: tags

# Read under a condition, these are taken for code that only Python 2 runs.
python-2: >
  StandardError basestring buffer cmp execfile file intern long raw_input reduce reload unichr
  unicode xrange
