site_name: The Night Post
# site_url: https://example.org/night-post/   # once it is published; embeds link back to it
docs_dir: content
theme:
  name: material
  font: false
# Stops `zensical build` and other builders that skip Rollbook: they would publish your secrets.
hooks:
  - !!python/name:rollbook.site.guard.only_with_rollbook
plugins:
  - rollbook:
      layout: rollbook
