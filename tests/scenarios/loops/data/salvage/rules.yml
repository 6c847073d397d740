table:
  - name: Ping
    rows: ["{pong}"]
  - name: Pong
    rows: ["{ping}"]
  - name: Swarm
    rows: [A rat, "{swarm} {swarm} {swarm}"]
  - name: Both Rows
    times: 2
    duplicates: reroll
    rows:
      - {text: A rat, weight: 99}
      - "{both-rows}"
  - name: Surely Ends
    rows: [A rat, A bat, "{surely-ends} {surely-ends}"]
procedure:
  - name: Echo
    steps:
      - again: echo
