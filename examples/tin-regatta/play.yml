procedure:
  - name: Boat
    inputs:
      name: {type: text, default: Nameless}
    steps:
      - hull: hulls
      - guns: [gun/pea-shooter, table/guns]
    sheet:
      hull: {one: every hull}
      guns: {list: every gun}
      fittings: {list: every fitting}
      plates: hull.plates
      speed: {is: hull.speed, min: 0}
      aim: 0
      dodge: floor(speed / 3)
      leaks: {is: 0, min: 0}
      spring: {is: hull.spring, min: 0, max: hull.spring}
      shots:
        for each gun in distinct(guns):
          pool: gun.pool + aim
          cost: gun.cost
          line: {text: "{gun}: {pool} dice for {cost} spring"}
    card:
      Hull: "{hull}"
      Plates: "{plates}"
      Speed: "{speed}"
      Dodge: "{dodge}"
      Aim: "{aim}"
      Guns: "{guns}"
      Fittings: "{fittings}"
      Shots: "{shots}"
    counters: [leaks, spring]
    turn: d6 + speed
    down: leaks >= plates

  - name: Skipper
    text: Whoever owns the boat. Roll three scores, and you may swap two of them.
    steps:
      - nerve, tinkering, patience: 2d6
      - say: Nerve {nerve}, tinkering {tinkering}, patience {patience}.
      - ask swapped: {type: "swap two of nerve, tinkering, patience", label: "Swap two scores?"}
    card:
      Scores: [Nerve, Tinkering, Patience]

  - name: Flotilla
    combat: group
    inputs:
      boats: {type: number, default: 2, min: 1, max: 9}
    steps:
      - raiders: []
      - for each place in numbers(boats):
          - name-painted: {text: "Raider {place}"}
          - add to raiders: boat(name = name-painted)
    card:
      Raiders: "{raiders}"

  - name: Salvo
    text: Each 5 or 6 is a hit. The target dodges some, and the rest are leaks.
    combat: action
    inputs:
      gunner: saved boat
      shot: one of gunner.shots where it.cost <= gunner.spring
      target: saved boat
      fog: {type: yes/no, label: "In fog: only a 6 hits", rare: true}
    steps:
      - hits: count(faces((shot.pool)d6) >= 5 + fog)
      - holes: max(0, hits - target.dodge)
      - holed: holes > 0
      - take from gunner.spring: shot.cost
      - add to target.leaks: holes
    success: holed
    card:
      Salvo: "Hits: {hits}, of which {target.name} dodges {hits - holes}"

  - name: Rewind
    text: The crew winds the spring, and bails.
    combat: action
    inputs:
      boat: saved boat
    steps:
      - add to boat.spring: 2
      - take from boat.leaks: 1
      - say: "{boat.name} lies still for a turn."
