term:
  - name: AC
    text: Armor class. Lower is better, and a character with no armor has 9.

  - name: HP
    text: Hit points, the measure of damage.

  - name: ATT
    text: An attribute attack. `DEX10 ATT 3d6` attacks with Dexterity 10 and does 3d6 damage on a hit.

  - name: CON
    text: Constitution.

  - name: DEX
    text: Dexterity.

  - name: WIL
    text: Willpower.

  - name: Soak
    aliases: [soak, soaked, soaking]
    text: To let armor take damage in place of its wearer. The armor is the worse for it.

  - name: Target 10
    text: Roll d20, add the attacker's attribute and subtract the defender's. 10 or more succeeds.

  - name: Tech roll
    aliases: [tech roll]
    text: A d100 roll to work out or fix technology, where low is good. See the *Mutant Future* rulebook.
