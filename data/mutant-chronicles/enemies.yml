enemy:
  - name: The Dark Soul
    apostle: no
    titles: The Great Darkness
    text: >-
      Humanity's worst enemy. It has no shape, lies outside time and space, and wants to enslave or
      consume everyone. It acts through five Apostles and their Legions.

  - name: The Dark Symmetry
    apostle: no
    text: |
      An unseen, corrupting energy that clings to the Dark Legion and joins it to [[the-dark-soul]]. It
      turns advanced machines against their makers.

      Apostles, Nepharites and cult priests draw their Dark Gifts from it, and pass its use down to
      [[heretics]] and lesser servants. Each Apostle has a pattern of it that shapes the looks, powers
      and ways of that Apostle's minions.

  - name: Ilian
    apostle: yes
    titles: Mistress of the Void, Gatekeeper of the Dark Symmetry
    text: The first Apostle to arrive. Every Gift of [[the-dark-soul]] must pass through her.

  - name: Algeroth
    apostle: yes
    titles: Apostle of War, Dark Father of Black Technology
    text: His foundries never stop, and his armies grind down the corporations' defenses.

  - name: Demnogonis
    apostle: yes
    titles: The Befouler, Herald of Pestilence
    text: His plagues have killed millions, and he raises the dead to march for him.

  - name: Semai
    apostle: yes
    titles: The Great Perverter, Lord of Spite
    text: The slyest of the five. He coaxes the weak into doing anything to get what they want.

  - name: Muawijhe
    apostle: yes
    titles: Demon of Screaming Insanity, Lord of Visions
    text: He walks in dreams and sends endless nightmares. The minds that break join his legions.

  - name: Heretics
    apostle: no
    text: >-
      People who serve the Apostles, often with Dark Gifts as their pay. Many do not know whom they
      serve, and some meant well at first. A grudge finds friends, and [[the-dark-symmetry]] creeps in
      from there.
