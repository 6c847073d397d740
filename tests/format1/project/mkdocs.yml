site_name: Format One
site_url: https://example.org/rules/
copyright: A frozen project.
docs_dir: content
theme:
  name: material
  language: en
  custom_dir: overrides
  logo: assets/logo.svg
  favicon: assets/logo.svg
extra_css: [assets/own.css]
plugins:
  - rollbook:
      layout: rollbook
      downloads: false
markdown_extensions: [admonition]
