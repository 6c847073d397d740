site_name: << survey.title | quoted >>
<% if tool.description %>
site_description: << tool.description | quoted >>
<% endif %>
<% if tool.origin.url %>
site_url: << (tool.origin.url ~ tool.origin.base ~ "/") | quoted >>
<% else %>
# site_url: https://example.org/rules/   # once it is published; embeds link back to it
<% endif %>
<% if tool.footer and "{" not in tool.footer %>
copyright: << tool.footer | quoted >>
<% endif %>
<% if not tool.directory_urls %>
use_directory_urls: false   # as on the site before, so that its addresses stay
<% endif %>
docs_dir: content
theme:
  name: material
  font: false
<% if survey.logo %>
  logo: << survey.logo | quoted >>
<% endif %>
<% if survey.language %>
  language: << survey.language | quoted >>
<% endif %>
extra_css:
  - assets/own-look.css
# Stops `zensical build` and other builders that skip Rollbook: they would publish your secrets.
hooks:
  - !!python/name:rollbook.site.guard.only_with_rollbook
plugins:
  - rollbook:
      layout: rollbook
      pages:   # the book's pages are read where they lie
        << book | quoted >>: << survey.path | quoted >>
