relic:
  - name: Hushbookentry
