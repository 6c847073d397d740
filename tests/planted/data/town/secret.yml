gm: true

table:
  - name: Hushtable
    id: vault
    rows: [hushrow, "An [[idol]]"]

procedure:
  - name: Hushprocedure
    inputs:
      hushinput: every relic
    card:
      Hushcard: "{finds}"
