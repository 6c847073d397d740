weapon:
  - name: Pipe Rifle
    damgae: 1d10
    price: cheap
  - name: Shiv
    price: 2,5
    price: 3
    gm: maybe
  - name: Club
    picture: ../../../club.png
  - name: Axe
    picture: axe.png
  - damage: d4
  - name: Cannon
    price: 2.500
