# Model-made. The keys are explained in en.yml.
weightless: >-
  à au aux avec c ce ces combien comment d dans de des du elle en est et faire fait faut fonctionne il
  j je l la le les ma marche me mes mon on ou par passe peut peux pour pourquoi puis qu quand que quel
  quelle qui quoi s sa se ses si son sont sur t un une y
rules: règles SRD
asides: aventure scénario module licence
alike:
  - points de vie, pv, santé
  - mourir, mort, meurt, meurs, tuer
  - soigner, soin, guérir, guérison, récupérer
  - initiative, ordre du tour, en premier, commence
  - dégâts, dommages
  - 0, zéro
