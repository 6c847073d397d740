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
