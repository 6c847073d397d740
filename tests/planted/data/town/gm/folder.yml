relic:
  - name: Hushfolderentry
