table:
  - name: Smell
	rows: [Rot]
