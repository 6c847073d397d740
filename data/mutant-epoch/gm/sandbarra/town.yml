table:
  - name: Sandbarra's Population
    id: sandbarra-population
    text: The town holds 503 to 633 people in all.
    rows:
      - {text: "{250+2d20} pure stock humans", chance: 100%}
      - {text: "{190+2d20} mutants", chance: 100%}
      - {text: "{30+d20} ghost mutants", chance: 100%}
      - {text: "{12+d12} cyborgs", chance: 100%}
      - {text: "{11+2d8} synthetic humans", chance: 100%}
      - {text: "{2d6} others", chance: 100%}

  - name: Sandbarra's Troops
    id: sandbarra-troops
    rows:
      - {text: "{40+d10} pure stock [[human/militia-soldier|militia soldiers]]", chance: 100%}
      - {text: "{34+d10} mutant [[human/militia-soldier|militia soldiers]]", chance: 100%}
      - {text: "{12+2d6} Southern Rangers, in their own garrison", chance: 100%}
    notes:
      - Each mutant has one minor mutation. Treat it as looks only, unless that soldier matters.

  - name: Longboat from Sandbarra
    id: sandbarra-longboat
    text: Check once a day.
    chance: 2 in 6
    otherwise: No longboat today
    roll: d6
    columns: [Bound for, Fare]
    rows:
      1-3: [Memory, 4sp for each person or mount]
      4,5: [Sea Home, 6sp for each person or mount]
      6: [Rusted Hulk, 8sp for each person (no mounts)]

weapon:
  - name: The Mauler
    aliases: [Mauler, Medium laser cannon]
    class: Relic
    sv: +40
    rate: 1
    damage: 3d100
    range: 53,000m (53km)
    hands: A crew of 1
    ammo: 30 shots from a power cell
    text: |
      The medium laser cannon that guards [[page/sandbarra]]. The town's water turbine powers its
      bright fuchsia beam.

      It stands on a steel-plated platform on the tallest ruin. A track carries gun and crew all the
      way around the concrete pillar, so it can aim anywhere or shelter on the far side. Between
      uses it is shut out of sight, which makes it hard to hit, and a hit hard to confirm. Enemy
      rockets have damaged the plating more than once, but never the gun or its crew.

      Five [[human/militia-soldier|militia soldiers]] guard the turret at all times. The Southern
      Rangers' garrison joins the foot of the tower and watches the stairs.
