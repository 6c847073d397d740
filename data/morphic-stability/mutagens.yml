mutagen:
  - name: Radiation
    failed-saves: 5
    races:
      - {race: pure-human, mutation: Never}
    text: |
      Radiation keeps its usual rules. A character who is open to it gains a new mutation after failing
      enough saves against it in one day. MSTB plays no part.

      Its damage, and which other races are open to it, are in the *Mutant Future* rulebook, which is not
      here.

  - name: Reconstructive Virus
    aliases: [R.Virus]
    classes: reconstructive-virus-classes
    races:
      - {race: basic-android, damage: Full, mutation: Never}
      - {race: synthetic, damage: Full, mutation: Never}
      - {race: replicant, damage: Full, mutation: Normal, bonus: +3}
      - {race: cyborg, damage: Full, mutation: Normal}
      - {race: mutant-animal, damage: Full, mutation: Normal, bonus: +3}
      - {race: mutant-human, damage: Full, mutation: Normal}
      - {race: mutant-plant, damage: Full, mutation: Never}
      - {race: pure-human, damage: Full, mutation: Second save, loss: 1, becomes: mutant-human}
      - {race: mastermind, damage: Full, mutation: Second save}
      - {race: mutak, damage: Full, mutation: Normal}
    text: |
      A living nano-weapon. It slipped its leash, or its makers died without switching it off.

      A [[pure-human]] who fails the second save gains the mutation and is a [[mutant-human]] from then
      on. Hit points and ability scores stay as they were.

      ![[reconstructive-virus-classes]]
    errata:
      - printed: No mention of Basic Androids, Synthetics or Mutant Plants
        used: They take the damage but never mutate
        why: The post lists only the races that the virus mutates, and spares nobody its damage.

  - name: Robotic Warfare Nanites
    aliases: [RW-Nanites]
    classes: nanite-classes
    races:
      - {race: basic-android, damage: Full, mutation: Normal, loss: 1}
      - {race: synthetic, damage: Full, mutation: Normal, loss: 1}
      - {race: replicant, damage: Full, mutation: Normal, loss: 1}
      - {race: cyborg, damage: Full, class-change: -1, mutation: Normal}
      - {race: mutant-animal, damage: Half, mutation: Never}
      - {race: mutant-human, damage: Half, mutation: Never}
      - {race: mutant-plant, damage: Full, class-change: -5, mutation: Normal}
      - {race: pure-human, damage: Half, mutation: Never}
      - {race: mastermind, damage: Half, mutation: Never}
      - {race: mutak, damage: Full, mutation: Normal, bonus: +2}
    text: |
      Robots too small to see, built as a weapon by the ancients. They take apart living cells and the
      smallest parts of machines.

      Classes 1 to 5 do nothing at all to a [[mutant-plant]].

      ![[nanite-classes]]
    errata:
      - printed: Humans
        used: Pure Humans
        why: Mutant Humans are named separately in the same list.
      - printed: '"Artifical Life" loses 1 MSTB'
        used: Basic Androids, Synthetics and Replicants lose it
        why: The post does not say which races are artificial life.
      - printed: No rule for a Cyborg that meets class 1
        used: No effect below class 1
        why: That is the rule given for plants.

  - name: Bio-Morphic Solvent
    classes: solvent-classes
    races:
      - {race: basic-android, damage: Immune, mutation: Never}
      - {race: synthetic, damage: Immune, mutation: Never}
      - {race: replicant, damage: Full, class-change: -3, mutation: Normal}
      - {race: cyborg, damage: Full, class-change: -1, mutation: Normal}
      - {race: mutant-animal, damage: Full, mutation: Normal}
      - {race: mutant-human, damage: Full, mutation: Normal}
      - {race: mutant-plant, damage: Full, mutation: Normal, loss: 1}
      - {race: pure-human, damage: Full, mutation: Loss only, loss: 1}
      - {race: mastermind, damage: Full, mutation: Normal}
      - {race: mutak, damage: Full, mutation: Normal}
    text: |
      Chemicals that break down the stuff that living things are made of.

      ![[solvent-classes]]
    errata:
      - printed: No rule for a class lowered below 1
        used: No effect below class 1
        why: That is the rule given for plants and nanites.

  - name: Data Virus
    classes: data-virus-classes
    carrier: 10%
    mental: yes
    races:
      - {race: basic-android, damage: Full, mutation: Normal}
      - {race: synthetic, damage: Full, mutation: Normal}
      - {race: replicant, damage: Full, mutation: Normal}
      - {race: cyborg, damage: Full, class-change: -2, mutation: Normal}
      - {race: mutant-animal, damage: Immune, mutation: Never}
      - {race: mutant-human, damage: Immune, mutation: Never}
      - {race: mutant-plant, damage: Immune, mutation: Never}
      - {race: pure-human, damage: Immune, mutation: Never}
      - {race: mastermind, damage: Immune, mutation: Never}
      - {race: mutak, damage: Immune, mutation: Never}
    text: |
      Hostile code. It is no true mutagen, but it does much the same to artificial minds. The damage
      comes from parts that run wild as their programs break. Its mutations are always mental ones.

      Robots are affected too; treat one as a [[basic-android]].

      A robot or any android type that fails its save may become a carrier. The chance rises with each
      class of the virus.

      ![[data-virus-classes]]
    errata:
      - printed: Robots are affected, but have no Morphic Stability
        used: The Basic Android's column
        why: A robot needs a score to test for mutation.
      - printed: No rule for a class lowered below 1
        used: No effect below class 1
        why: That is the rule given for plants and nanites.
