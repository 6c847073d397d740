scene:
  - name: Gate
    text: Go on to the [[yard]].
  - name: Yard
  - name: Cellar
flag:
  - name: Alerted
