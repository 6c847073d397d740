# Model-made. The keys are explained in en.yml.
weightless: >-
  à au aux avec c ce ces combien comment d dans de des du elle en est et faire fait faut fonctionne il
  j je l la le les ma marche me mes mon on ou par passe peut peux pour pourquoi puis qu quand que quel
  quelle qui quoi s sa se ses si son sont sur t un une y
rules: règles SRD
lists: monstres bestiaire créatures PNJ sorts trésors
asides: aventure scénario module licence
ordinals: première deuxième troisième
alike:
  - points de vie, pv, santé
  - mourir, mort, meurt, meurs, tuer
  - soigner, soin, guérir, guérison, récupérer
  - initiative, ordre du tour, en premier, commence
  - dégâts, dommages
  - combien de temps > durée, minutes, heures, jours, rounds
  - 0, zéro
  - combat, bataille, affrontement
  - attaque, attaquer, frapper, toucher
  - tirer, tir, à distance
  - inconscient, assommé, évanoui, assommer
  - fuir, fuite, retraite, se désengager
  - surprise, embuscade
  - armure, protection, défense, ca
  - jet de sauvegarde, sauvegarde, résister
  - repos, dormir, sommeil, camp
  - fatigue, épuisement, fatigué
  - tomber, chute
  - noyade, se noyer, suffocation, retenir sa respiration, retenir ma respiration, souffle
  - empoigner, agripper, lutte
  - prix, coût, coûte, acheter
  - argent, monnaie, pièces, or
  - porter, charge, encombrement
  - déplacement, mouvement, vitesse, courir
  - niveau, expérience, progression
  - créer, création
  - discrétion, se cacher, furtif
  - obscurité, noir, lumière, torche
  - mj, meneur, maître du jeu
