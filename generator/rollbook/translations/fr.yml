# The words of ../words.yml in French. Model-made.

# Pages
books: Livres
chapters: Chapitres
lists: Listes
in-this-part: Dans cette partie
tables: Tables
table: Table
procedures: Procédures
procedure: Procédure
credits: Crédits
errata: Errata
printed: Imprimé
used: Nous retenons
why: Pourquoi
where: Où
name: Nom
source: Référence
roll: Lancer
result: Résultat
chance: Chance
odds: Chances
when: Quand
found-on: Se trouve sur
found-on-note: La chance d’en obtenir au moins un en un jet, sous-tables comprises.
linked-from: Cité dans
variant-of: Variante de
variants: Variantes
extends: Complète
extended-by: Complété par
use-in: Utiliser dans
otherwise: sinon
on-chance: probabilité de {chance}
on-condition: si {test}
times: "{times} fois"
with-once: une fois
with-roll: avec {value}
with-modifier: modificateur {value}
with-duplicates: "doublons : {value}"
with-column: "{value} seulement"
with-input: "{name} : {value}"
roll-dice: Lancer {dice}
look-up: Consulter selon {value}
each-row: Chaque ligne a sa propre chance
even-odds: Chaque ligne a une probabilité de {chance}.
gate: Lancée seulement sur {chance}
otherwise-result: Sinon
plus: Avec chaque résultat
duplicates-reroll: relancer les doublons
duplicates-next: un doublon prend la ligne suivante
each-member: une fois par membre du groupe
separate-columns: une fois par colonne
deck: les lignes restent tirées jusqu’à la remise à zéro
once: une seule fois
missing: Cette table est dans un livre qui n’est pas ici
ruled: Ces chances reposent sur un arbitrage
estimated: Les chances marquées ≈ sont estimées par des jets.
gm: Réservé au MJ
aloud: À lire à voix haute
note: Note
inputs: Paramètres
steps: Étapes
moved: Cette page a été déplacée
moved-to: Aller à la nouvelle adresse de cette page
label-column: Colonne
label-choice: Choix
label-season: Saison
label-modifier: Modificateur

# The typeset book
pdf-contents: Sommaire
pdf-introduction: Introduction
pdf-index: Index
pdf-page: p. {page}
pdf-gm-edition: Édition du meneur de jeu

# Steps in words
step-set: Mettez {name} à {value}.
step-add: Ajoutez {value} à {name}.
step-take: Retirez {value} de {name}.
step-say: "Notez : {text}"
step-stop: "Arrêtez ici : {text}"
step-if: "Si {test} :"
step-else-if: "Sinon, si {test} :"
step-else: "Sinon :"
step-repeat: "Faites ceci {times} fois :"
step-until: "Répétez ceci, et arrêtez quand {test} :"
step-until-most: "Répétez ceci {times} fois au plus, et arrêtez quand {test} :"
step-for-each: "Pour chaque {name} parmi {items} :"
step-apply: Appliquez les effets de {entries}.
step-impose: "Infligez à {name} l’état {entries}. Rounds : {rounds}."
step-every-row: "Et pour chaque ligne :"
step-ask: "Décidez : {text}"
step-choose: "Décidez : {text} ({among})"
step-swap: Vous pouvez échanger deux valeurs parmi {among}.
step-sheet: "Calculez ceci, puis de nouveau après chaque changement :"
step-as-it-is: tel quel
step-least: ", au moins {value}"
step-most: ", au plus {value}"
phrase-words: « {a} »
phrase-nothing: rien
phrase-it: l’élément
phrase-its: "{b} de l’élément"
phrase-own: "{b} de {a}"
phrase-part: "{b} selon {a}"
phrase-named: valeur pour {a}
phrase-values: les valeurs pour {a}
phrase-roll: un jet sur {a}
phrase-lookup: "{a}"
phrase-result: le résultat de {a}
phrase-dice: "{a} {a|jet|jets} de {b}"
phrase-dice-with: "{a} {a|dé|dés} à {b} faces"
phrase-if: "{b} si {a}, sinon {c}"
phrase-and: "{a} et {b}"
phrase-or: "{a} ou {b}"
phrase-not: non {a}
phrase-is: "{a} vaut {b}"
phrase-is-not: "{a} ne vaut pas {b}"
phrase-less: "{a} vaut moins que {b}"
phrase-at-most: "{a} vaut au plus {b}"
phrase-more: "{a} vaut plus que {b}"
phrase-at-least: "{a} vaut au moins {b}"
phrase-among: "{a} figure parmi {b}"
phrase-not-among: "{a} ne figure pas parmi {b}"
phrase-known: "{a} a une valeur"
phrase-not-known: "{a} n’a pas de valeur"
phrase-in: un jet à {a} {a|chance|chances} sur {b} réussit
phrase-percent: un jet à {a} % réussit
phrase-min: le plus bas de {a}
phrase-max: le plus haut de {a}
phrase-sum: la somme de {a}
phrase-floor: "{a}, arrondi à l’inférieur"
phrase-ceil: "{a}, arrondi au supérieur"
phrase-round: "{a}, arrondi"
phrase-abs: "{a} sans son signe"
phrase-signed: "{a} avec son signe"
phrase-count: le nombre de {a}
phrase-count-true: le nombre de cas où {a}
phrase-item: l’élément {b} de {a}
phrase-faces: les faces de {a}
phrase-highest: le maximum de {a}
phrase-average: la moyenne de {a}
phrase-pick: un tirage au hasard parmi {a}
phrase-pick-several: "{b} {b|tirage|tirages différents} au hasard parmi {a}"
phrase-first: le premier de {a}
phrase-first-several: les {b} premiers de {a}
phrase-distinct: "{a} sans doublons"
phrase-numbers: les nombres de 1 à {a}
phrase-every: chaque {a}
phrase-where: "{a} où {b}"
phrase-sorted: "{a}, par ordre croissant de {b}"
phrase-descending: "{a}, par ordre décroissant de {b}"
phrase-for-each: "{b}, pour chaque {name} parmi {a}"

# Layout
skip: Aller au contenu
menu: Menu
full-size: L’image en taille réelle
edit-page: Modifier cette page
outside-links: Ailleurs
close-menu: Fermer le menu
open-search: Chercher
open-screen: Écran
open-saved: Fiches
home: Accueil
breadcrumbs: Vous êtes ici
contents: Sur cette page
more-pages: Plus
all-pages: Tout ({count})
turn: Précédent et suivant
previous-page: Précédent
next-page: Suivant
gm-edition: Édition du MJ
colours-system: "Couleurs : comme l’appareil"
colours-light: "Couleurs : claires"
colours-dark: "Couleurs : sombres"
languages: Langue
not-found: Page introuvable
not-found-help: Il n’y a rien à cette adresse. Lancez une recherche, ou partez d’un livre.

# Rollers
roll-die: d
roll-again: Relancer
roll-look-up: Consulter
roll-options: Options
roll-modifier: Modificateur
roll-times: Nombre de jets
roll-total: Total de vrais dés
roll-faces: Faces de vrais dés
roll-faces-wrong: Saisissez les faces en nombres entiers, comme 4 6 1
roll-unused: "En trop : {faces}"
roll-row: Choisir une ligne
roll-yes: Oui
roll-no: Non
roll-how: Détail du jet
roll-copy: Copier
roll-link: Copier le lien
roll-copied: Copié
roll-close: Fermer
roll-nothing: Rien
roll-impossible: Ces dés ne peuvent pas être lancés.
roll-empty: "Vide : toutes les lignes sont tirées"
roll-party-size: Ou combien
roll-short: Il ne reste aucune ligne dans {name}.
roll-past-end: hors de la table, donc la ligne du bout
roll-duplicate: un doublon, relancé
roll-next-row: un doublon, donc la ligne suivante
roll-missing: absent de ce livre
roll-chosen: choisi
roll-in: "{ways} sur {of}"
roll-drawn: "{name} : {count} {count|ligne tirée|lignes tirées}"
roll-reset: Remettre à zéro
roll-clear: Effacer {name}
roll-gone: Ce jet n’est plus dans le livre.
roll-offline: Le chargement a échoué. Vérifiez la connexion.
roll-retry: Réessayer
roll-shared: Un résultat partagé. Vos paquets et compteurs restent intacts.
roll-changed: "Les données ont changé depuis la création de ce lien : son résultat ne peut pas être affiché."
roll-bad-link: Ce lien est abîmé, ou vient d’une version plus récente.
roll-chart: De {least} à {most}, moyenne {mean}
roll-unsaved: "Le stockage de ce navigateur est plein ou bloqué. Vos résultats seront perdus en quittant cette page : exportez-les."
play-success: Chance de réussite
play-undo: Annuler
play-save: Enregistrer
play-saved: Enregistré
play-edit: Modifier
play-done: Terminé
play-cancel: Abandonner
play-send: Envoyer par lien
play-print: Imprimer
play-delete: Supprimer
play-deleted: "Fiche supprimée : {name}."
play-lock: Verrouiller {name}
play-choose: Choisir {name}
play-or-choose: Choisir…
play-rest: Lancer le reste
play-less: "{name} : moins"
play-more: "{name} : plus"
play-fresh: Tirer au hasard
play-received: Cette fiche vous a été envoyée. Enregistrez-la pour la garder.
play-older: Les données ont changé depuis la création de cette fiche. Elle apparaît telle qu’elle a été envoyée.
play-party: Dans le groupe
play-nobody: Personne n’est encore enregistré.
play-no-party: "Personne n’est encore enregistré : quelqu’un sera tiré au hasard."
play-needs-card: demande une fiche enregistrée
play-undone: Annulé
play-changed-since: "Ceci a encore changé après le résultat. Annuler le résultat donnerait :"
play-undo-anyway: Annuler quand même
play-leave-it: Laisser ainsi
play-go-on: Continuer
play-assuming: "En supposant : {answers}"
play-question-gone: Les données ont changé depuis cette question. Relancez.
play-steps: "Étapes : voir, verrouiller ou choisir"
play-no-steps: "Les données ont changé depuis la création de cette fiche : ses étapes ne peuvent pas être affichées."
play-to-combat: Ouvrir la vue de combat
play-keep-group: Garder aussi le groupe de {name}
play-replace-card: Vous avez déjà {name}, et votre fiche diffère de celle-ci. La remplacer par celle-ci ?
play-fighting: Au combat
play-combat: Combat
play-no-combat: Personne n’est au combat. Enregistrez une fiche à compteurs, ou tirez-en un groupe.
play-turns: Lancer l’ordre du tour
play-turn: "{name} : tour"
play-next: Tour suivant
play-leave: "{name} : quitter le combat"
fight-round: "Round {round} : {name}"
fight-action: Action
fight-act: Agir
fight-down: Hors de combat
fight-lasts: "{label} ({rounds} {rounds|round|rounds})"
fight-ran-out: "{name} : {label} prend fin."
fight-add: "Ajouter au combat : {name}"
fight-last: "Dernier résultat : {name}"
fight-end: Finir le combat
fight-ended: Le combat est fini. Les groupes non enregistrés ont disparu.
play-cards: Fiches
play-no-cards: Rien n’est encore enregistré. Lancez une procédure et touchez Enregistrer.
sheet-term-stored: tiré
sheet-term-rule: base
sheet-term-changed: modifié
sheet-term-adjusted: ajusté
sheet-term-limit: limite
sheet-term-fixed: fixé
sheet-clear: Retirer {name}
sheet-amount: Nombre
sheet-why: Motif
sheet-rounds: Rounds
sheet-adjust: Ajuster d’autant
sheet-fix: Fixer le total
sheet-no-number: Saisissez un nombre, comme 12 ou -3.
sheet-fixed: "{name} : valeur fixée à {total}"
sheet-lasting: "{what} (encore {rounds} {rounds|round|rounds})"
sheet-in-use: "{name} : en usage"
sheet-add: Ajouter à {name}…
sheet-change: Changer {name}…
sheet-own: "{name} : votre propre objet"
sheet-own-hint: ou le vôtre
sheet-put: Ajouter
sheet-take: Changer
sheet-gone: N’est plus dans le livre. La copie de la fiche fait foi.
sheet-counted: Déjà compté dans les valeurs de cette fiche, et le reste si on le retire.
sheet-news: Le livre a changé, et cette fiche avec lui.
sheet-seen: OK
play-export: Exporter
play-import: Importer
play-imported: "{count} {count|fiche ajoutée|fiches ajoutées}."
play-bad-file: Ce fichier ne vient pas d’Exporter, ou il est abîmé, ou il vient d’une version plus récente. Rien n’a été modifié.
play-no-script: Les fiches enregistrées restent dans ce navigateur, et demandent JavaScript.

# Backup
backup: Sauvegarde
backup-about: Un seul fichier contient vos fiches, compteurs, paquets, combat, histoires, écran et journal. Importez-le pour continuer dans un autre navigateur.
backup-needed: Une partie de votre jeu n’est dans aucune sauvegarde, et un navigateur peut effacer ce qu’il garde.
backup-now: Sauvegarder
import-done: "Importé : {name}."
import-others: "{count} {count|autre élément ajouté|autres éléments ajoutés}."
import-updated: "Mis à jour : {names}."
import-kept: "Ces éléments sont plus anciens ou différents dans l’import, donc les vôtres sont gardés :"
import-take: Prendre celui de l’import
import-take-all: Prendre tous ceux de l’import
import-gm: Ce fichier vient de l’édition du MJ, et peut contenir des secrets. L’importer ici quand même ?
import-foreign: Ce fichier vient d’un autre site, {name}. L’importer ici quand même ?
found: "Ce navigateur garde aussi une partie d’un site aux mêmes livres, peut-être celui-ci sous un autre nom ou une autre adresse : {names}"
found-bring: La reprendre ici
found-leave: Pas de ce site
found-done: La partie a été reprise ici.
item-results: "{name} (dernier résultat)"
item-acting: À qui c’est le tour
item-round: Le round du combat
item-drawn: "{name} (paquet)"
item-kept: "{name} (compteur)"
item-pin: "{name} (épingle)"
item-notes: Notes de l’écran
item-story: "{name} (chemin parcouru)"
item-log: Journal des jets

# Search
search: Recherche
search-rules: Chercher dans les règles
search-placeholder: Nom, mots ou dés
search-close: Fermer
search-loading: Recherche…
search-failed: Une partie de la recherche n’a pas pu être chargée. Tapez de nouveau pour réessayer.
search-none: Aucun résultat
search-no-field: "Aucun champ ne s’appelle {name} : la recherche porte sur le texte."
search-no-numbers: "{name} ne contient aucun nombre à comparer."
search-one: 1 résultat
search-count: "{count} résultats"
search-more: Plus de résultats
search-preview: Aperçu
search-hints: Filtres
search-book: Livre
search-list: Liste
search-page: Page
search-help-names: Tapez un nom, une référence imprimée ou des mots d’une règle.
search-help-fields: Affinez par champs, comme kind:arme dégâts>6. Les boutons ci-dessus proposent la suite.
search-help-dice: Tapez des dés, comme 3d6+2, pour les lancer.
search-help-keys: ↑ et ↓ choisissent, Entrée ouvre, Maj+Entrée lance ou montre un aperçu, Échap ferme.

# Reading
card-loading: Chargement…
card-gone: Ceci n’est pas dans cette édition du livre.
not-loaded: Le chargement a échoué.
load-again: Réessayer
open-page: Ouvrir la page
pin: Épingler
pinned: Épinglé
unpin-noted: Le retirer de l’écran, et supprimer sa note ?
card-keys: ↓ entre dans cette fiche, et Échap la ferme.
drawer-close: Fermer
back: Retour
print-page: Imprimer
list-meaning: Sens
list-find: Chercher ici
list-no-amount: "{typed} ne se lit ni comme un nombre ni comme des dés."
list-filters: Filtres
list-min: De
list-max: À
list-has: Contient
list-count: "{shown} sur {all}"
list-clear: Tout afficher
list-more: Afficher plus
list-pages: Pages de cette liste
list-page: "{name}, page {number}"
list-compare: Comparer
list-choose: Cochez-en deux ou plus
list-chosen: Comparer ces {count}
list-random: Au hasard
list-another: En tirer un autre
list-csv: CSV
story-start: Commencer l’histoire
story-continue: "Continuer : {name}"
story-again: Recommencer
story-move: Amener le groupe ici
story-forget: Recommencer ? Le chemin parcouru, les marqueurs, les compteurs et lignes tirées de l’histoire, et le combat seront oubliés. Les fiches enregistrées restent.
story-way: Chemin parcouru
story-flags: Marqueurs
volume: Tout le livre sur une page
book-contents: Sommaire
book-save: Imprimer ou enregistrer en PDF

# Screen
screen: Écran du MJ
screen-show: Affiché
screen-mine: Mon écran
screen-shared: Un écran partagé
screen-empty: Rien n’est encore épinglé. Appuyez sur Épingler sur une entrée, une table ou une procédure, ou sur sa fiche.
screen-ready: "Ou partez de l’écran d’un livre :"
screen-add: Chercher quoi épingler
screen-keep: Ajouter à mon écran
screen-note: Note
screen-notes: Notes
screen-up: Monter
screen-down: Descendre
screen-remove: Retirer de l’écran
screen-removed: "{name} n’est plus sur l’écran."
screen-undo: Annuler
screen-share: Partager
screen-link: Lien vers cet écran
screen-with-notes: Inclure les notes
screen-copy: Copier le lien
screen-copied: Copié
log: Journal
log-empty: Vos jets, sur n’importe quelle page, apparaissent ici.
log-clear: Vider le journal
log-forget: Supprimer tous les jets du journal ?

# Offline
offline: Utiliser hors ligne
offline-about: "Enregistrez tout le site dans ce navigateur : pages, jets et recherche fonctionneront sans réseau. La copie se met à jour quand vous êtes en ligne."
offline-save: Enregistrer pour le hors ligne
offline-remove: Supprimer la copie
offline-unable: Ce navigateur ne peut pas enregistrer le site. Il faut les scripts, une adresse https et une fenêtre non privée.
offline-checking: Vérification…
offline-unsaved: Non enregistré sur cet appareil.
offline-saving: Enregistrement… Gardez cette page ouverte.
offline-saved: Enregistré. Ce site fonctionne maintenant sans réseau.
offline-incomplete: "La copie n’est plus complète : certaines parties du site demandent un réseau. Enregistrez-la de nouveau."
offline-failed: Le site n’a pas pu être enregistré. Vérifiez la connexion et l’espace libre, puis réessayez.
offline-wrong-answer: Le site n’a pas pu être enregistré, car son hébergeur n’a pas envoyé {path}. Si le site ou le Wi-Fi demande de vous identifier, faites-le, puis réessayez.
offline-install: Pour une icône sur votre téléphone, choisissez Installer ou Ajouter à l’écran d’accueil dans le menu du navigateur. Sur iPhone, faites-le d’abord, puis enregistrez depuis la nouvelle icône.
offline-copy: Cette copie fonctionne déjà sans réseau.
downloads: Téléchargements
download-pdf: Le livre en PDF
download-pdf-about: Mis en page, avec sommaire et index. À lire ou à imprimer.
download-html: Tout le livre en un fichier
download-html-about: À envoyer par courriel, ou à garder sur un portable. Ouvrez-le dans un navigateur.
download-zip: Le site en zip
download-zip-about: Décompressez-le et ouvrez index.html.
single-needs-scripts: Ce livre en un fichier demande les scripts. Activez-les, ou ouvrez-le dans un navigateur plutôt que dans un aperçu.
single-damaged: "Ce fichier est abîmé. Une partie manque ou a été modifiée : téléchargez-le ou copiez-le de nouveau."
single-broken: Ce navigateur ne peut pas ouvrir le livre. Essayez-en un plus récent.
lock-passphrase: Phrase secrète
lock-open: Ouvrir
lock-wrong: Ce n’est pas la phrase secrète.
lock-insecure: Un livre verrouillé ne s’ouvre que depuis une adresse https ou un fichier de cet appareil.

# Embeds
embed: Intégrer
embed-title: Intégrer {name}
embed-preview: Aperçu
embed-script: Script
embed-script-about: Pour une page qui accepte les scripts. Montre toujours la version publiée.
embed-frame: Iframe
embed-frame-about: Pour un hébergeur qui retire les scripts.
embed-address: Adresse
embed-address-about: Pour un outil qui intègre par adresse.
embed-static: HTML simple
embed-static-about: Pour un hébergeur qui retire les scripts et les iframes.
embed-snippet: Autonome
embed-snippet-about: Ne demande aucun serveur, et reste tel qu’il est maintenant.
embed-roll: Lancer {name}
embed-no-address: "Cette copie n’a pas d’adresse publique : seules les formes qui s’en passent sont proposées."
embed-local: Cette adresse ne fonctionne que sur cet ordinateur. Pour intégrer ailleurs, utilisez le site publié.
embed-gm: Ceci est l’édition du MJ. Ce que vous copiez ici peut contenir des secrets.
embed-no-script: Le lanceur de dés demande JavaScript.

# Refused rolls
refused-yes-no: "{a} attend oui ou non, pas « {b} »"
refused-choice: "{a} attend une valeur parmi {c}, pas « {b} »"
refused-saved: "{a} attend un résultat enregistré, pas « {b} »"
refused-number: "{a} attend un nombre, pas « {b} »"
refused-least: "{a} attend au moins {c}, pas « {b} »"
refused-most: "{a} attend au plus {c}, pas « {b} »"
refused-face: un d{a} ne peut pas donner {b}
refused-no-number: « {a} » n’est pas un nombre
refused-no-name: rien ici ne s’appelle « {a} »
refused-no-part: "{a} vaut {b}, qui n’a pas de {c}"
refused-no-such-row: "{a} n’a pas de ligne « {b} »"
refused-no-row: "{a} n’a pas de ligne pour {b}"
refused-no-ranges: "{a} n’a pas de plages pour {b}"
refused-no-column: "{a} n’a pas de colonne pour {b}"
refused-no-roll: impossible de lancer {a}
refused-not-here: impossible de lancer {a} ici
refused-here: ce jet est impossible ici
refused-gone: "{a} n’est plus dans le livre"
refused-unknown: cette version ne connaît pas « {a} »
refused-enclosed: "{a} est dans une autre fiche ; pour le modifier, il faut en faire un paramètre à part"
refused-circle: "{a} dépend de sa propre valeur"
refused-by-zero: on ne peut pas diviser par zéro
refused-no-sides: un dé doit avoir au moins une face
refused-sides: un dé a au plus {a} faces
refused-dice: on peut lancer au plus {a} dés à la fois
refused-rerolls: un dé est relancé trop souvent
refused-repeats: "{a} répétitions au plus sont permises"
refused-endless: une répétition n’a pas abouti en {a} essais
refused-no-sheet: "{a} n’a pas de fiche où noter un état"
refused-large: "un nombre est devenu trop grand : plus de 2^53"
refused-long: un résultat compte au plus {a} caractères
refused-deep: les tables peuvent s’appeler sur {a} niveaux au plus
refused-work: "ce jet est trop grand : plus de {a} dés, lignes et étapes"
