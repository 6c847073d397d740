site_name: The Night Post
# site_url: https://example.org/night-post/   # once it is published; embeds link back to it
docs_dir: content
theme:
  name: material
  font: false
plugins:
  - rollbook:
      layout: rollbook
