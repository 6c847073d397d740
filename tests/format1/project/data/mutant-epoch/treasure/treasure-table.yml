table:
  - name: Treasure Table
    source: TME-HUB-1
    roll: d100
    columns: [Item, Value]
    rows:
      01:
        item: >-
          A working scooter for a child, bright pink. A child-sized rider gains +3m movement on the
          flat, +6m downhill and nothing uphill
        value: "{80+d20}sp"
      02: [A child's plastic pail with a handle, "{10+d10}sp"]
      03: ["A folding stroller in good shape, steel and bright blue", "{30+d20}sp"]
      04:
        item: >-
          A wood axe with a bright yellow composite handle: a [[hatchet|hatchet]] with +2 SV and +2
          damage
        value: "{70+2d20}sp"
      05: [12 strong yellow plastic tent pegs in a nylon bag, "{20+d20}sp"]
      06: [Bright pink flip-flops for a child, "{10+d6}sp"]
      07: ["A folding camp chair of steel and nylon, printed with the US flag", "{90+d100}sp"]
      08: ["A big purple plastic dog bowl, 4 liters", "{6+d6}sp"]
      09: ["A green nylon leash, 2m long", "{7+d8}sp"]
      10: ["A blue aquarium net, 20cm long and 10cm across", "{5+d6}sp"]
      11:
        item: >-
          A flashlight that clips to a cap, range 10m. It takes 1 pill power cell and is drained
        value: "{50+2d20}sp"
      12: ["A 300ml stainless steel flask with {3d100}ml of scotch in it", "{30+d20}sp"]
      13:
        item: >-
          A life-size, posable plastic mannequin of a woman, appearance {60+d20}. It is no robot,
          but with a mini power cell it warms up, hums and makes lifelike sounds
        value: "{100+d100}sp"
      14:
        item: >-
          A blue nylon dome tent for 4, with fiberglass poles. It keeps out rain and insects
        value: "{30+d100}sp"
      15: [A wine glass made of plastic, "{4+d4}sp"]
      16: ["A yellow plastic washbowl, 40cm across", "{5+d6}sp"]
      17: [A white plug-in toaster, "{50+d20}sp"]
      18: ["A little cartoon toy horse, pale blue with a pink mane", "{12+d20}sp"]
      19: ["A black hair dryer. It plugs in, or runs 10 hours on a mini power cell", "{40+d20}sp"]
      20: [A toy automatic pistol whose orange tip comes off, "{12+d20}sp"]
      21: ["A black nylon duffel bag, 60cm long, that carries 50kg", "{70+d20}sp"]
      22: ["A brown suitcase of hard plastic, 40cm long, that carries 40kg", "{50+d20}sp"]
      23: ["A bulky tan plastic lawn chair, 2kg", "{20+d10}sp"]
      24: ["A plastic toy T. rex, 12cm high", "{18+d20}sp"]
      25: [A set of colorful plastic teething rings, "{20+d20}sp"]
      26: [Six artificial daisies, "{24+d12}sp"]
      27: [A toy ring of silver plastic with a huge purple fake gem, "{18+2d20}sp"]
      28: [A nylon sleeve for a shotgun's stock that holds 5 shells, "{20+d20}sp"]
      29: ["Black wraparound sunglasses, as new, with a case", "{30+d20}sp"]
      30: ["A red toy piano with 12 keys that still plays, 1kg", "{35+d20}sp"]
      31: [A clown's nose of bright red plastic, "{4+d4}sp"]
      32: [A black nylon afro wig, "{7+d8}sp"]
      33:
        item: >-
          A plastic men's washroom sign with the figure of a man, 10cm wide and 20cm high
        value: "{4+d6}sp"
      34: ["A red insulated plastic travel mug, 12oz", "{12+d20}sp"]
      35:
        item: >-
          An alloy diving [[knife|knife]] with +1 SV and +1 damage. It floats, and has a bright
          green plastic sheath
        value: "{50+d100}sp"
      36: [A fine chain with a silver cross, "{100+d100}sp"]
      37: [A cheap plastic samurai sword that looks real while it is in its sheath, "{6+d6}sp"]
      38: ["A bag of {3d6} dark green toy soldiers, 7cm high", 2sp each]
      39: [100 white plastic spoons in a bag, "{30+d20}sp"]
      40: ["Gift wrap of bright blue nylon, 1m by 6m", "{20+d20}sp"]
      41: ["A black nylon bodysuit with a zipper, in a woman's medium size", "{50+d100}sp"]
      42: ["24 oil pastels, as new, in a plastic box", "{30+d20}sp"]
      43:
        item: >-
          100 albums on mini disc: hits of the 1950s and 1960s by Elvis, Buddy Holly, Johnny Cash
          and others
        value: "{200+2d100}sp"
      44:
        item: >-
          A nylon action figure of a soldier with body armor and an assault rifle, 15cm high
        value: "{30+d20}sp"
      45: [A red plastic school binder with a zipper and pockets, "{10+d12}sp"]
      46: ["A weasel carved from soapstone, 10kg", "{40+2d20}sp"]
      47: ["A bronze figure of a bearded man on a cross, 30cm high", "{100+2d100}sp"]
      48: ["A pump and filters for cleaning water, carried as a backpack", "{140+2d100}sp"]
      49: [200 plastic straws of mixed colors in a box, "{20+d12}sp"]
      50:
        item: >-
          A pair of men's blue diving fins, still tied together and tagged: +4m movement when
          swimming
        value: "{40+2d20}sp"
      51: [A yellow diving mask and snorkel, "{30+d100}sp"]
      52: ["A clear plastic inflatable dinghy for 1, 5kg", "{100+d100}sp"]
      53: [A gray air mattress for 2, "{30+d20}sp"]
      54: ["A toy US Army helicopter, 10cm long", "{18+d8}sp"]
      55: [A many-colored puzzle cube, "{15+d20}sp"]
      56: [10m of dark green plastic garden hose that does not leak, "{40+d20}sp"]
      57:
        item: >-
          A silver folding book light. It needs a pill power cell, which runs it for 72 hours
        value: "{100+2d20}sp"
      58: [A woman's hot pink purse on a strap, "{10+d20}sp"]
      59: [A woman's red nylon knee boots, "{30+d20}sp"]
      60: ["A nylon police baton: a [[club|club]] with +1 SV and +1 damage", "{70+d100}sp"]
      61: ["A yellow wind-up light, range 10m, with a built-in radio receiver", "{200+3d100}sp"]
      62:
        item: >-
          A single-pump BB rifle: +3 SV, rate 1, d4 damage, range 20m. It holds 300 steel BBs and
          has {2d100} in it
        value: "{300+2d100}sp"
      63:
        item: >-
          A desk fan with a solar panel on a 6m cord. Its charge runs it for 6 hours after dark
        value: "{100+d100}sp"
      64: [A sunflower magnet, "{2+d6}sp"]
      65: ["A white plastic mixing bowl with a spout and a rubber base, 2 liters", "{5+d6}sp"]
      66: [A baby blue ceramic piggy bank, "{11+d8}sp"]
      67: ["An artificial tropical plant, 50cm high, 3kg", "{20+d20}sp"]
      68: [A pink plastic jewelry box with a mirror and a wind-up dancer, "{70+d100}sp"]
      69: [A black plastic plunger, "{6+d6}sp"]
      70: ["{2d6}m of clear plastic tube for an aquarium", 10sp a meter]
      71: [A nylon ski mask in hunter's orange, "{6+d8}sp"]
      72: [A bag with a neon lime rain poncho in it, "{12+d12}sp"]
      73: [A blue plastic spatula, "{3+d8}sp"]
      74: ["A resin bust of the god Elvis, its paint faded", "{50+d100}sp"]
      75: [A plastic trucker's cap in camouflage, "{14+d20}sp"]
      76: ["An empty stainless steel liquor flask, 500ml", "{25+d20}sp"]
      77: ["{3d6} mild painkillers in a plastic pill bottle", "{10+d10}sp"]
      78: ["A purple toothbrush, as new", "{5+d6}sp"]
      79: [Black ski goggles with lime green trim and strap, "{30+2d20}sp"]
      80:
        item: >-
          An alloy hubcap. It can be made into a buckler, a shield with an extra -1 DV
        value: "{30+d20}sp"
      81: ["A compact black folding umbrella with a plastic handle, 500g", "{40+d100}sp"]
      82: ["A vehicle's red rear reflector, 10cm by 4cm", "{6+d6}sp"]
      83:
        item: >-
          A bulky nylon hammock printed with the US flag, with its ropes and case, 3kg
        value: "{60+2d20}sp"
      84: ["A roll of clear food wrap, 30cm by 12m", "{14+d20}sp"]
      85:
        item: >-
          An electric flyswatter, its mini power cell drained. It has +5 SV, and a hit kills any
          insect, spider or the like whose full END is under 5
        value: "{70+d100}sp"
      86: ["A box of {3d6} stick-on stars that glow in the dark", "{2+d6}sp each"]
      87: [A golf ball, "{1+d4}sp"]
      88: ["A faded desk flag, 15cm long on a 20cm pole: {desk-flag}", "{10+d20}sp"]
      89:
        item: >-
          A plastic shop sign: “Open” on the front, “Closed, please come again” on the back
        value: "{3+d4}sp"
      90: ["A gun magazine, wrapped in plastic", "{5+d20}sp"]
      91: [Men's black-framed reading glasses that magnify 4 times, "{30+d20}sp"]
      92: [A 1 liter stainless steel bottle with a strap and a flip top, "{18+3d6}sp"]
      93: [Men's yellow waterproof boots, "{10+d20}sp"]
      94: [A big red candle that smells of cinnamon and lasts 12 hours, "{3+d6}sp"]
      95: [24 sticks of sandalwood incense in a pack, "{10+2d10}sp"]
      96:
        item: >-
          A black plastic wallet with an ancient's ID, credit cards and {3d100} US dollars
        value: "{15+d8}sp"
      97: ["A plastic toy bat that glows in the dark, 20cm across the wings", "{3+d6}sp"]
      98: [A solar calculator with a case, "{100+d100}sp"]
      99:
        item: >-
          A solar radio with an antenna. It only receives, and runs 48 hours on a charge
        value: "{200+2d100}sp"
      100:
        item: >-
          A gun cleaning kit, as new, with rods, oil and swabs. It suits pistols, rifles and
          shotguns
        value: "{200+d100}sp"

  - name: Desk Flag
    roll: d12
    rows:
      1: Canada
      2: California
      3: Mexico
      4: Australia
      5: United Kingdom
      6: European Union
      7: Japan
      8: China
      9-12: United States
    errata:
      - printed: d6
        used: d12
        why: The list runs to 12.
        odds: true
      - printed: 6 for both the EU and Japan
        used: Japan is 7
        why: A roll of 6 had two results, and 7 had none.
        odds: true
