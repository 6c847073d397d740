# yaml-language-server: $schema=../../rollbook.schema.json
format: 1
title: << survey.title | quoted >>
markdown: commonmark   # as GitHub, Jekyll and Obsidian read it
<% if opt_in %>
front-matter:   # some notes ask to be published, so the others stay private
  << opt_in >>: false
<% endif %>
<% if kinds %>
kinds:   # each gets a list to sort and filter, and its fields can be searched
<% for kind in kinds %>
  << kind.id | quoted if not kind.id[0].isalpha() else kind.id >>:
    plural: << kind.plural | quoted >>
    from: << (kind.places if kind.places[1:] else kind.places[0]) | quoted >>
<% endfor %>
<% else %>
# To give a folder of notes, or the headings of one page, a list to sort and filter:
# kinds:
#   creature: {from: creatures}
<% endif %>
