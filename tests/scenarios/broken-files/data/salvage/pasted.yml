table:
  - name: Noise
    rows: [Hum]
