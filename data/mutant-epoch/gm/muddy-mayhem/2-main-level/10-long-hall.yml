scene:
  - name: Long Hall
    id: mm-m10
    source: MM-M10
    area: Main level
    text: |
      ::: aloud
      This corridor runs about 40 meters to a heavy, closed metal door. About 24 meters along, a gap on
      the right seems to be a side passage. At 36 meters, a sleek black gun turret hangs from the
      ceiling by the right wall. Its short barrel points at you, and a small green light blinks beneath
      it.
      :::

      Dry ice fog from [[scene/mm-m4|the gallery]] rolls along the floor. The first two characters in
      the marching order each make a [[hazard-check|type B perception hazard check]]. On a success they
      see faint red laser beams across the hall, about 6m in.

      - They miss the beams and walk through them, and the gunner opens fire:
        [[scene/mm-m10-a|##]].
      - They shoot the turret, and it shoots back if it survives the first volley:
        [[scene/mm-m10-a|##]].
      - They step over the beams and go on safely: [[scene/mm-m11|##]].

      If the flag [[~flag/ambushers]] is set, the [[creature/karaoke-ambusher|ambushers]]
      from [[~scene/mm-m9|the bar]] come out behind the characters, and shoot when the turret does.

  - name: The Remote Turret
    id: mm-m10-a
    source: MM-M10-A
    area: Main level
    text: |
      A skullock named [[nigel]] works the gun by joystick, from a computer in
      [[~scene/mm-u8|Kane's lair]]. He notices the characters only if they break the beams or shoot
      at the gun. When shot at, it fires back by itself until he takes over or turns it off. If the
      beams are broken, set the flag [[~flag/beams]].

      ![[creature/remote-turret]]

      Anyone whom it knocks out is unconscious for 3d6 minutes, and then wakes unable to move or help.
      Stun damage heals at the character's healing rate ([[QSR-4]]) each hour instead of each day.

      The gun is a one-off [[laser-carbine]] with stun and lethal settings, now on stun. With no
      trigger or stock, it cannot be used by hand. If it is taken whole, with the computer and
      joystick, it can be mounted on a barge or a building. Given a power source like [[smokey]],
      which burns any fuel, it would be a mighty defense. Presenting it to
      [[page/sandbarra|Sandbarra]]'s Council Directors would make the characters free, and heroes,
      and clear their families' debts. Once destroyed, it is scrap.

      Down the hall are [[scene/mm-m11|##]] and [[scene/mm-m10-b|##]].

  - name: The Iron Door
    id: mm-m10-b
    source: MM-M10-B
    area: Main level
    text: |
      ::: aloud
      This iron-clad door has just been mended, with a new iron fitting where the old lock rusted away.
      Your side has no handle and nothing to pick. It is meant to open only from beyond. With enough
      time and muscle, you could batter or hack it down.
      :::

      There is a tiny spy hole about a meter up, but the guard is upstairs, celebrating the generator
      and the wonders that it has woken. Let the players choose how to break in.

      **Attack the lock** with pipes, axes, shotguns or the like. One character can work at a time, and
      does damage each round with no roll to hit. It breaks after 200 damage.

      **Charge the door.** One or two characters shoulder it and add up their strength. Each try is
      noisy and takes three rounds. The door breaks after 200 damage, and each try may also burst the
      lock.

      ![[charging-the-door]]

      ![[iron-door-smashing]]

      Once it is open, go to [[scene/mm-m12|##]].
    errata:
      - printed: MM-10B
        used: MM-M10-B
        why: Entry MM-M11 calls it MM-M10-B, and MM-10 is another entry.

  - name: Collapsed South Hall
    id: mm-m11
    source: MM-M11
    area: Main level
    text: |
      ::: aloud
      On your right, a collapsed hall runs about 9 meters south. It has been stuffed with rusty metal,
      cinder blocks and other debris, so lately that there is no dust or mold on them. The floor and
      walls show fresh scorch marks and blood.
      :::

      When [[kane]] broke into the mound, he found side openings and ways down, many of them home to
      terrible beasts and mad machines. Reptilius tried to sneak in by this one, and were barely driven
      back. An hour's digging uncovers emergency stairs to lower levels that nobody has explored or
      looted. Those are yours to design.

      The long hall goes on east, past [[scene/mm-m10-a|the turret]]. Unless the flag [[~flag/beams]]
      is set, it stays silent whatever the characters do to the door, which is behind its
      line of sight. They can also smash it in safety.

      Go to [[scene/mm-m10-b|##]].

table:
  - name: Iron Door Smashing
    source: MM-6
    text: Use the combined strength of one or two characters, once for each try.
    inputs:
      strength: {type: number, label: Combined strength, min: 1}
    lookup: strength
    columns: [Damage to door, Lock shatters]
    rows:
      01-20: [d4, 2%]
      21-30: [d6, 4%]
      31-40: [d8, 6%]
      41-50: [d10, 8%]
      51-60: [d12, 11%]
      61-70: [d20, 15%]
      71-90: [d20+10, 21%]
      91-130: [d20+30, 33%]
      131+: [2d20+30, 48%]

creature:
  - name: Remote Turret
    dv: -30
    endurance: 36
    attacks: 1
    sv: 01-75
    damage: 2d20+10 (stun)
    traits: [stun-only]
    appearing: 1
    text: >-
      The gun in [[scene/mm-m10-a]]. It is wired to the building, and has unlimited power while the
      generator runs.
