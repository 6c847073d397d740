# A project with a word planted in every place that can be secret: see tests/test_editions.py.
site_name: Planted
site_url: https://example.org/planted/
docs_dir: content
theme: {name: material, font: false}
plugins:
  - rollbook: {layout: rollbook, downloads: true}
markdown_extensions: [admonition, footnotes]
nav:
  - index.md
  - Plots: [town/hushpagepath.md]
