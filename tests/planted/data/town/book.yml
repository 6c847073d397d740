title: Town
text: "A town {gm: hushbooktext}."
credits: "By the mayor {gm: hushcredits}."
chapters: [hushpagepath, guide]
screen: [finds, vault]
kinds:
  relic:
    text: "Old things {gm: hushkindtext}."
    fields:
      price: number
      owner: link
      marks: tags
      lore: text
      curse: {type: text, label: Hushlabel, gm: true}
      hushfield: {type: [Hushchoice], gm: true}
      parts:
        type: list of groups
        fields: {part: text, flaw: {type: text, gm: true}}
    columns: [price, curse]
  hushkind:
    text: hushsecretkindtext
    gm: true
  hushallsecret:
    fields: {rank: number}
  term:
    glossary: true
