relic:
  - name: Idol
    picture: idol.svg
    price: "5 (or so {gm: hushremark})"
    owner: crown
    marks: [old]
    lore: "Carved {gm: hushinfield}"
    curse: hushvalue, see [[finds]]
    hushfield: Hushchoice
    parts:
      - {part: Head, flaw: hushingroup}
    text: |
      A plain idol {gm: hushintext}, with [a plot](../hushpagepath.md).

      ::: gm
      hushblock
      :::
    notes: ["Heavy {gm: hushinnote}"]
    errata:
      - {printed: 4, used: 5, why: "A slip {gm: hushinerratum}"}

  - name: Small Idol
    variant-of: idol

  - name: Hushentry
    id: crown
    gm: true
    aliases: [Hushalias]
    source: Hushsource
    formerly: [hushformer]
    picture: crown.svg
    variant-of: idol
    text: hushentrytext, kin to the [[idol]]
    notes: [hushnote]
    errata:
      - {printed: hushprinted, used: hushused, why: hushwhy}

  - name: Hushsitter
    gm: true
    picture: ../../content/town/img/portrait.svg

hushkind:
  - name: Hushkindentry

hushallsecret:
  - {name: Hushonlyentry, gm: true}

term:
  - {name: Rumour, text: "Talk {gm: hushinterm}"}
  - {name: Omen, text: hushmeaning, gm: true}

table:
  - name: Finds
    roll: d4
    plus: "in dust {gm: hushplus}"
    rows:
      1-2: "An [[idol]] {gm: hushinrow}"
      3-4: "A key to the [[~vault]] {50%: and a ring {gm: hushinbranch}}"

  - name: Any Relic
    rows: every relic where not gm

  - name: Load
    lookup: Strength
    columns: [Weight]
    rows:
      1-9: 10
      each 5 above: "+2 (or so {gm: hushbeyond})"

  - name: Lost
    missing: "Another book {gm: hushmissing}"

procedure:
  - name: Appraise
    inputs:
      relic: every relic
    steps:
      - say: "You look closely {gm: hushinstep}"
    card:
      Price: "{relic.price} {gm: hushoncard}"
