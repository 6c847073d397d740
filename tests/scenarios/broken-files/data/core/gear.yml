weapon:
  - name: Club
