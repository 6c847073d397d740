procedure:
  - name: Shoving Off
    text: >-
      One round of poling in [[scene/mm-14]], by [[shoving-off-odds]]. Pick those who pole, or type
      their combined strength. With neither, it counts as 100.
    inputs:
      party: {type: every saved character, optional: true, label: Who poles}
      strength:
        type: number
        label: Or their combined strength
        default: if count(party) > 0 then sum(party.strength) else 100
        min: 1
    steps:
      - needed: shoving-off-odds(strength)
      - push: d10
      - free: push <= needed
      - if not free:
          - beast: 1 in 6
    success: free
    card:
      Raft: "{free: Free! Go to [[scene/mm-16|##]]. | Still stuck}"
      Garnock: >-
        {not free: {beast: It arrives, if it is not here yet. Go to [[scene/mm-15|##]]. | Nothing
        new. Try again next round.}}
      Roll: "{push}, needing {needed} or less for strength {strength}"

  - name: Charging the Door
    text: >-
      One charge at [[scene/mm-m10-b]], by [[iron-door-smashing]]. The two strongest of those that
      you pick do it, or type their combined strength. With neither, it counts as 50. The door
      remembers its damage.
    inputs:
      party: {type: every saved character, optional: true, label: Who may charge}
      strength: {type: number, optional: true, label: Or their combined strength, min: 1}
      door-damage: {type: number, keep: true, label: Damage to the door so far, min: 0}
    steps:
      - if known(strength):
          - force: strength
      - else if count(party) > 0:
          - strongest: first(party sorted by it.strength descending, 2)
          - force: sum(strongest.strength)
      - else:
          - force: 50
      - charge: iron-door-smashing(force)
      - damage: charge.damage-to-door
      - add to door-damage: damage
      - shattered: charge.lock-shatters in 100
      - open: shattered or door-damage >= 200
    success: open
    card:
      Door: >-
        {open: {shattered: The lock shatters. | It breaks in.} Go to
        [[scene/mm-m12|##]]. | It holds. That took three noisy rounds.}
      Damage: "{damage} from strength {force}, making {door-damage} of 200"

  - name: Zip Line Ride
    text: >-
      One rider's whole trip in [[scene/mm-s1]]. Pick a character, or type a strength and a weight.
      With neither, they count as 25 and 70kg. Success is a ride with no fall, dip or crash.
    inputs:
      rider: {type: saved character, optional: true, label: Rider}
      strength:
        type: number
        label: Or current strength
        default: if known(rider) then rider.strength else 25
      rider-weight:
        type: number
        label: And weight in kg
        default: if known(rider) then rider.weight else 70
        min: 1
      wall-down: flag
    steps:
      - test: zip-line-strength-test(rider-weight)
      - dangers: zip-line-weight-test(rider-weight)
      - needed: QSR-32(strength, test.hazard-type)
      - repeat test.tries times or until held:
          - grip: d100
          - held: grip <= needed
      - if held:
          - sags: dangers.sags-into-lake in 20
          - if not sags and not wall-down:
              - crashes: dangers.hits-wall in 20
      - clean: held and not sags and not crashes
      - if not held:
          - distance: 30 + d8 * 10
          - fall: falling-from-the-zip-line
      - else if sags:
          - drag: dragging-through-the-lake
          - if drag.wall != 'no test' and not wall-down:
              - crashes: (dangers.hits-wall + drag.wall) in 20
      - if crashes:
          - crash: hitting-the-low-wall
          - wall-down: flag/wall-down among crash.entries
    success: clean
    card:
      Grip: >-
        {held: Holds on | Lets go}, with {grip} against {needed} on a type {test.hazard-type}
        [[hazard-check|strength hazard check]]
      Fall: "{not held: {distance}m short of the ruins. {fall}}"
      Lake: "{held: {sags: {drag.result} | Stays dry}}"
      Wall: >-
        {crashes: {drag.total = 2: (Only if still on the trolley.)} {crash} | {held and drag.wall !=
        'no test': Gets past it}}
      Next: "[[scene/mm-s2|##]]"
