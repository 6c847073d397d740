armor:
  - {name: Shield, bonus: +1, repairable: no}
  - {name: Cloth, bonus: +1, repairable: no}
  - {name: Leather, bonus: +2, repairable: yes}
  - {name: Studded Leather, bonus: +3, repairable: yes}
  - {name: Chainmail, bonus: +4, repairable: yes}
  - {name: Scale Mail, bonus: +5, repairable: yes}
  - {name: Plate Mail, bonus: +6, repairable: yes}
  - {name: Full Plate Mail, bonus: +7, repairable: yes}

table:
  - name: Rule Numbers
    lookup: Rule
    columns: [Number]
    rows:
      Attribute attack target: 10
      Unarmored AC: 9
      Damage soaked for each point of bonus: 10
      Points lost for each point repaired: 2
      Save levels for each magical plus: 2
      Damage multiplier when magical armor fails: 2
