weapon:
  - name: Pipe Rifle
    text: Found in a [[lokcer]].
  - name: PIPE rifle
  - name: Locker Key
    id: ../../keys
    text: See [[combat#Healing]], [[combat#Nope]] and [[cache]].
  - name: Cache
  - name: d6
  - name: "???"
table:
  - name: Locker
    rows: ["{wether}", "{pipe-rifle}"]
  - name: Weather
    rows: [Clear]
  - name: Cache
    rows: [Empty]
