site_name: Rollbook
site_description: Five post-apocalyptic rulebooks, with every table ready to roll.
# To publish, add site_url: the sitemap, embeds and the 404 page need it.
copyright: An unofficial reference. Each game belongs to its authors and publishers.
docs_dir: content
theme:
  name: material
  custom_dir: overrides
  logo: assets/images/rollbook.svg
extra_css:
  - assets/stylesheets/field-manual.css
# Stops `zensical build` and other builders that skip Rollbook: they would publish your secrets.
hooks:
  - !!python/name:rollbook.site.guard.only_with_rollbook
plugins:
  - rollbook:
      layout: rollbook
      downloads: !ENV [ROLLBOOK_DOWNLOADS, true]
markdown_extensions:
  - admonition
