site_name: Rollbook
site_description: Five post-apocalyptic rulebooks, with every table ready to roll.
docs_dir: content
theme:
  name: material
plugins:
  - rollbook:
      layout: rollbook
markdown_extensions:
  - admonition
