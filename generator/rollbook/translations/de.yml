# The words of ../words.yml in German. Model-made.

# Pages
books: Bücher
chapters: Kapitel
lists: Listen
in-this-part: In diesem Teil
tables: Tabellen
table: Tabelle
procedures: Abläufe
procedure: Ablauf
credits: Mitwirkende
errata: Errata
printed: Gedruckt
used: Wir verwenden
why: Warum
where: Wo
name: Name
source: Kürzel
roll: Würfeln
result: Ergebnis
chance: Chance
odds: Chancen
when: Wann
found-on: Zu finden auf
found-on-note: Die Chance auf mindestens eines in einem Wurf, über alle Untertabellen.
linked-from: Verlinkt von
variant-of: Variante von
variants: Varianten
extends: Erweitert
extended-by: Erweitert durch
use-in: Verwenden in
otherwise: sonst
on-chance: Chance {chance}
on-condition: wenn {test}
times: "{times}-mal"
with-once: einmal
with-roll: mit {value}
with-modifier: Modifikator {value}
with-duplicates: "Doppelte: {value}"
with-column: nur {value}
with-input: "{name}: {value}"
roll-dice: "{dice} würfeln"
look-up: "{value} nachschlagen"
each-row: Jede Zeile hat ihre eigene Chance
even-odds: Jede Zeile hat eine Chance von {chance}.
gate: Nur gewürfelt bei {chance}
otherwise-result: Sonst
plus: Zu jedem Ergebnis
duplicates-reroll: Doppelte neu würfeln
duplicates-next: bei Doppelten gilt die nächste Zeile
each-member: einmal je Gruppenmitglied
separate-columns: einmal je Spalte
deck: Zeilen bleiben bis zum Zurücksetzen gezogen
once: nur einmal
missing: Diese Tabelle steht in einem Buch, das hier fehlt
ruled: Diese Chancen beruhen auf einer Auslegung
estimated: Chancen mit ≈ sind durch Würfeln geschätzt.
gm: Nur für die Spielleitung
aloud: Vorlesen
note: Hinweis
inputs: Angaben
steps: Schritte
moved: Diese Seite ist umgezogen
moved-to: Weiter zur neuen Adresse dieser Seite
label-column: Spalte
label-choice: Auswahl
label-season: Jahreszeit
label-modifier: Modifikator

# The typeset book
pdf-contents: Inhalt
pdf-introduction: Einleitung
pdf-index: Register
pdf-page: S. {page}
pdf-gm-edition: Ausgabe für die Spielleitung

# Steps in words
step-set: Setze {name} auf {value}.
step-add: Füge {value} zu {name} hinzu.
step-take: Ziehe {value} von {name} ab.
step-say: "Notiere: {text}"
step-stop: "Höre hier auf: {text}"
step-if: "Wenn gilt: {test}, dann:"
step-else-if: "Sonst, wenn gilt: {test}, dann:"
step-else: "Sonst:"
step-repeat: "Tu dies {times}-mal:"
step-until: "Wiederhole dies, bis gilt: {test}."
step-until-most: "Wiederhole dies höchstens {times}-mal, bis gilt: {test}."
step-for-each: "Je {name} in {items}:"
step-apply: Wende die Wirkungen von {entries} an.
step-impose: "Gib {name} den Zustand {entries}. Runden: {rounds}."
step-every-row: "Und für alle davon:"
step-ask: "Entscheide: {text}"
step-choose: "Entscheide: {text} ({among})"
step-swap: Du darfst zwei von {among} tauschen.
step-sheet: "Berechne dies, und nach jeder Änderung erneut:"
step-as-it-is: unverändert
step-least: ", mindestens {value}"
step-most: ", höchstens {value}"
phrase-words: „{a}“
phrase-nothing: nichts
phrase-it: es
phrase-its: "{b} davon"
phrase-own: "{b} von {a}"
phrase-part: "{b} aus {a}"
phrase-named: Wert für {a}
phrase-values: die Werte für {a}
phrase-roll: Wurf auf {a}
phrase-lookup: "{a}"
phrase-result: Ergebnis von {a}
phrase-dice: "{a} {a|Wurf|Würfe} mit {b}"
phrase-dice-with: "{a} Würfel mit {b} Seiten"
phrase-if: "{b} (wenn gilt: {a}), sonst {c}"
phrase-and: "{a} und {b}"
phrase-or: "{a} oder {b}"
phrase-not: nicht {a}
phrase-is: "{a} ist {b}"
phrase-is-not: "{a} ist nicht {b}"
phrase-less: "{a} ist kleiner als {b}"
phrase-at-most: "{a} ist höchstens {b}"
phrase-more: "{a} ist größer als {b}"
phrase-at-least: "{a} ist mindestens {b}"
phrase-among: "{a} gehört zu {b}"
phrase-not-among: "{a} gehört nicht zu {b}"
phrase-known: "{a} ist angegeben"
phrase-not-known: "{a} ist nicht angegeben"
phrase-in: eine Chance von {a} aus {b} tritt ein
phrase-percent: eine Chance von {a} % tritt ein
phrase-min: Minimum von {a}
phrase-max: Maximum von {a}
phrase-sum: Summe von {a}
phrase-floor: "{a}, abgerundet"
phrase-ceil: "{a}, aufgerundet"
phrase-round: "{a}, gerundet"
phrase-abs: "{a} ohne Vorzeichen"
phrase-signed: "{a} mit Vorzeichen"
phrase-count: Anzahl von {a}
phrase-count-true: "Anzahl der Fälle, in denen gilt: {a}"
phrase-item: Element {b} von {a}
phrase-faces: Augen von {a}
phrase-highest: Höchstwert von {a}
phrase-average: Durchschnitt von {a}
phrase-pick: Zufallswahl aus {a}
phrase-pick-several: "{b} zufällig und ohne Wiederholung aus {a}"
phrase-first: das Erste von {a}
phrase-first-several: die ersten {b} von {a}
phrase-distinct: "{a} ohne Doppelte"
phrase-numbers: die Zahlen von 1 bis {a}
phrase-every: alle der Art {a}
phrase-where: "{a}, wo gilt: {b}"
phrase-sorted: "{a}, aufsteigend nach {b}"
phrase-descending: "{a}, absteigend nach {b}"
phrase-for-each: "{b}, je {name} in {a}"

# Layout
skip: Zum Inhalt springen
menu: Menü
full-size: Das Bild in voller Größe
edit-page: Diese Seite bearbeiten
outside-links: Anderswo
close-menu: Menü schließen
open-search: Suche
open-screen: Schirm
open-saved: Karten
home: Start
breadcrumbs: Du bist hier
contents: Auf dieser Seite
more-pages: Mehr
all-pages: Alle {count}
turn: Zurück und weiter
previous-page: Zurück
next-page: Weiter
gm-edition: SL-Ausgabe
colours-system: "Farben: wie das Gerät"
colours-light: "Farben: hell"
colours-dark: "Farben: dunkel"
languages: Sprache
not-found: Seite nicht gefunden
not-found-help: Unter dieser Adresse ist nichts. Suche danach, oder beginne bei einem Buch.

# Rollers
roll-die: W
roll-again: Neu würfeln
roll-look-up: Nachschlagen
roll-options: Optionen
roll-modifier: Modifikator
roll-times: Anzahl
roll-total: Summe echter Würfel
roll-faces: Augen echter Würfel
roll-faces-wrong: Gib die Augen als ganze Zahlen ein, etwa 4 6 1
roll-unused: "Nicht gebraucht: {faces}"
roll-row: Zeile wählen
roll-yes: Ja
roll-no: Nein
roll-how: So kam es dazu
roll-copy: Kopieren
roll-link: Link kopieren
roll-copied: Kopiert
roll-close: Schließen
roll-nothing: Nichts
roll-impossible: Diese Würfel lassen sich nicht werfen.
roll-empty: "Leer: Alle Zeilen sind gezogen"
roll-party-size: Oder wie viele
roll-short: In {name} ist keine Zeile mehr übrig.
roll-past-end: außerhalb der Tabelle, daher die äußerste Zeile
roll-duplicate: doppelt, neu gewürfelt
roll-next-row: doppelt, daher die nächste Zeile
roll-missing: nicht in diesem Buch
roll-chosen: gewählt
roll-in: "{ways} aus {of}"
roll-drawn: "{name}: {count} gezogen"
roll-reset: Zurücksetzen
roll-clear: "{name} leeren"
roll-gone: Dieser Wurf steht nicht mehr im Buch.
roll-offline: Das ließ sich nicht laden. Prüfe die Verbindung.
roll-retry: Erneut versuchen
roll-shared: Ein geteiltes Ergebnis. Deine Stapel und Zähler bleiben unberührt.
roll-changed: Die Daten haben sich geändert, seit dieser Link entstand. Sein Ergebnis lässt sich nicht zeigen.
roll-bad-link: Dieser Link ist beschädigt oder stammt aus einer neueren Version.
roll-chart: Von {least} bis {most}, im Schnitt {mean}
roll-unsaved: Der Speicher dieses Browsers ist voll oder gesperrt. Deine Ergebnisse bleiben nur, bis du die Seite verlässt. Exportiere sie.
play-success: Erfolgschance
play-undo: Rückgängig
play-save: Speichern
play-saved: Gespeichert
play-edit: Bearbeiten
play-done: Fertig
play-cancel: Abbrechen
play-send: Als Link senden
play-print: Drucken
play-delete: Löschen
play-deleted: "{name} gelöscht."
play-lock: "{name} festhalten"
play-choose: "{name} wählen"
play-or-choose: Wählen…
play-rest: Den Rest würfeln
play-less: "{name}: weniger"
play-more: "{name}: mehr"
play-fresh: Neu auswürfeln
play-received: Diese Karte wurde dir geschickt. Speichere sie, um sie zu behalten.
play-older: Die Daten haben sich geändert, seit diese Karte entstand. Sie erscheint so, wie sie geschickt wurde.
play-party: In der Gruppe
play-nobody: Noch ist niemand gespeichert.
play-no-party: Noch ist niemand gespeichert, also wird jemand ausgewürfelt.
play-needs-card: braucht eine gespeicherte Karte
play-undone: Zurückgenommen
play-changed-since: "Das wurde nach dem Ergebnis erneut geändert. Es zurückzunehmen ergäbe:"
play-undo-anyway: Zurücknehmen
play-leave-it: So lassen
play-go-on: Weiter
play-assuming: "Angenommen: {answers}"
play-question-gone: Die Daten haben sich seit dieser Frage geändert. Bitte würfle neu.
play-steps: "Schritte: ansehen, festhalten oder wählen"
play-no-steps: Die Daten haben sich geändert, seit diese Karte entstand. Ihre Schritte lassen sich nicht zeigen.
play-to-combat: Kampfansicht öffnen
play-keep-group: Auch die Gruppe von {name} behalten
play-replace-card: Du hast {name} schon, und deine Karte weicht von dieser ab. Durch diese ersetzen?
play-fighting: Im Kampf
play-combat: Kampf
play-no-combat: Niemand ist im Kampf. Speichere eine Karte mit Zählern, oder würfle eine Gruppe davon aus.
play-turns: Reihenfolge würfeln
play-turn: "{name}: Zug"
play-next: Nächster Zug
play-leave: "{name}: Kampf verlassen"
fight-round: "Runde {round}: {name}"
fight-action: Aktion
fight-act: Jetzt handeln
fight-down: Kampfunfähig
fight-lasts: "{label} ({rounds} {rounds|Runde|Runden})"
fight-ran-out: "{name}: {label} ist vorbei."
fight-add: "Zum Kampf hinzufügen: {name}"
fight-last: "Letztes Ergebnis: {name}"
fight-end: Kampf beenden
fight-ended: Der Kampf ist vorbei. Nicht gespeicherte Gruppen sind fort.
play-cards: Karten
play-no-cards: Noch ist nichts gespeichert. Starte einen Ablauf und tippe auf Speichern.
sheet-term-stored: gewürfelt
sheet-term-rule: Basis
sheet-term-changed: geändert
sheet-term-adjusted: angepasst
sheet-term-limit: Grenze
sheet-term-fixed: festgelegt
sheet-clear: "{name} entfernen"
sheet-amount: Zahl
sheet-why: Grund
sheet-rounds: Runden
sheet-adjust: Darum anpassen
sheet-fix: Summe festlegen
sheet-no-number: Gib eine Zahl ein, etwa 12 oder -3.
sheet-fixed: "{name} auf {total} festgelegt"
sheet-lasting: "{what} (noch {rounds} {rounds|Runde|Runden})"
sheet-in-use: "{name}: in Gebrauch"
sheet-add: Zu {name} hinzufügen…
sheet-change: "{name} ändern…"
sheet-own: "{name}: eigener Gegenstand"
sheet-own-hint: oder Eigenes
sheet-put: Hinzufügen
sheet-take: Ändern
sheet-gone: Steht nicht mehr im Buch. Die Kopie auf dem Bogen gilt.
sheet-counted: Steckt schon in den Werten dieser Karte und bleibt dort, wenn es entfernt wird.
sheet-news: Das Buch hat sich geändert, und dieser Bogen mit ihm.
sheet-seen: OK
play-export: Exportieren
play-import: Importieren
play-imported: "{count} {count|Karte|Karten} hinzugefügt."
play-bad-file: Diese Datei stammt nicht aus dem Export, ist beschädigt oder kommt aus einer neueren Version. Nichts wurde geändert.
play-no-script: Gespeicherte Karten liegen in diesem Browser und brauchen JavaScript.

# Backup
backup: Sicherung
backup-about: Eine Datei enthält deine Karten, Zähler, Stapel, Kampf, Geschichten, Schirm und Protokoll. Importiere sie, um in einem anderen Browser weiterzuspielen.
backup-needed: Ein Teil deines Spiels ist nicht gesichert, und Browser können Gespeichertes löschen.
backup-now: Jetzt sichern
import-done: "{name} importiert."
import-others: "{count} {count|weiterer Eintrag|weitere Einträge} hinzugefügt."
import-updated: "Aktualisiert: {names}."
import-kept: "Diese sind im Import älter oder anders, daher bleiben deine erhalten:"
import-take: Importiertes verwenden
import-take-all: Alles Importierte verwenden
import-gm: Diese Datei stammt aus der Spielleitungsausgabe und kann Geheimnisse enthalten. Trotzdem hier importieren?
import-foreign: Diese Datei stammt von einer anderen Website, {name}. Trotzdem hier importieren?
found: "Dieser Browser hat auch Spielstände einer Website mit denselben Büchern, vielleicht dieser unter anderem Namen oder anderer Adresse: {names}"
found-bring: Hierher holen
found-leave: Gehört nicht hierher
found-done: Die Spielstände sind jetzt hier.
item-results: "{name} (letztes Ergebnis)"
item-acting: Wer am Zug ist
item-round: Die Runde des Kampfes
item-drawn: "{name} (Stapel)"
item-kept: "{name} (Zähler)"
item-pin: "{name} (angeheftet)"
item-notes: Notizen auf dem Schirm
item-story: "{name} (bisheriger Weg)"
item-log: Würfelprotokoll

# Search
search: Suche
search-rules: Regeln durchsuchen
search-placeholder: Name, Wörter oder Würfel
search-close: Schließen
search-loading: Suche läuft…
search-failed: Ein Teil der Suche ließ sich nicht laden. Tippe erneut, um es noch einmal zu versuchen.
search-none: Nichts gefunden
search-no-field: Kein Feld heißt {name}, daher wird im Text gesucht.
search-no-numbers: "{name} enthält keine Zahlen zum Vergleichen."
search-one: 1 Treffer
search-count: "{count} Treffer"
search-more: Mehr Treffer
search-preview: Vorschau
search-hints: Filter
search-book: Buch
search-list: Liste
search-page: Seite
search-help-names: Tippe einen Namen, ein gedrucktes Kürzel oder Wörter aus einer Regel.
search-help-fields: Grenze mit Feldern ein, etwa kind:waffe schaden>6. Die Knöpfe oben zeigen, was folgen kann.
search-help-dice: Tippe Würfel wie 3W6+2, um sie zu werfen.
search-help-keys: ↑ und ↓ wählen, Enter öffnet, Umschalt+Enter würfelt oder zeigt die Vorschau, Esc schließt.

# Reading
card-loading: Wird geladen…
card-gone: Das steht nicht in dieser Ausgabe des Buchs.
not-loaded: Das ließ sich nicht laden.
load-again: Erneut versuchen
open-page: Seite öffnen
pin: Anheften
pinned: Angeheftet
unpin-noted: Vom Schirm nehmen und die Notiz dazu löschen?
card-keys: ↓ führt in diese Karte, Esc schließt sie.
drawer-close: Schließen
back: Zurück
print-page: Drucken
list-meaning: Bedeutung
list-find: In der Liste suchen
list-no-amount: "{typed} ist weder als Zahl noch als Würfel lesbar."
list-filters: Filter
list-min: Von
list-max: Bis
list-has: Enthält
list-count: "{shown} von {all}"
list-clear: Alle zeigen
list-more: Mehr zeigen
list-pages: Seiten dieser Liste
list-page: "{name}, Seite {number}"
list-compare: Vergleichen
list-choose: Zwei oder mehr ankreuzen
list-chosen: Diese {count} vergleichen
list-random: Zufall
list-another: Noch einmal ziehen
list-csv: CSV
story-start: Geschichte beginnen
story-continue: "Weiter: {name}"
story-again: Neu beginnen
story-move: Gruppe hierher bringen
story-forget: Neu beginnen? Der bisherige Weg, die Merker, die Zähler und gezogenen Zeilen der Geschichte und der Kampf werden vergessen. Gespeicherte Karten bleiben.
story-way: Bisheriger Weg
story-flags: Merker
volume: Das ganze Buch auf einer Seite
book-contents: Inhalt
book-save: Drucken oder als PDF speichern

# Screen
screen: Spielleitungsschirm
screen-show: Anzeige
screen-mine: Mein Schirm
screen-shared: Ein geteilter Schirm
screen-empty: Noch ist nichts angeheftet. Drücke Anheften bei einem Eintrag, einer Tabelle, einem Ablauf oder auf deren Karte.
screen-ready: "Oder beginne mit dem Schirm eines Buchs:"
screen-add: Etwas zum Anheften suchen
screen-keep: Zu meinem Schirm hinzufügen
screen-note: Notiz
screen-notes: Notizen
screen-up: Nach oben
screen-down: Nach unten
screen-remove: Vom Schirm nehmen
screen-removed: "{name} ist nicht mehr auf dem Schirm."
screen-undo: Rückgängig
screen-share: Teilen
screen-link: Link zu diesem Schirm
screen-with-notes: Mit Notizen
screen-copy: Link kopieren
screen-copied: Kopiert
log: Protokoll
log-empty: Was du auf irgendeiner Seite würfelst, erscheint hier.
log-clear: Protokoll leeren
log-forget: Alle Würfe im Protokoll löschen?

# Offline
offline: Offline nutzen
offline-about: Speichere die ganze Website in diesem Browser, dann funktionieren alle Seiten, Würfe und die Suche ohne Netz. Die Kopie aktualisiert sich, wenn du online bist.
offline-save: Offline speichern
offline-remove: Kopie entfernen
offline-unable: Dieser Browser kann die Website nicht speichern. Dazu braucht es Skripte, eine https-Adresse und ein Fenster, das nicht privat ist.
offline-checking: Wird geprüft…
offline-unsaved: Auf diesem Gerät nicht gespeichert.
offline-saving: Wird gespeichert… Lass diese Seite offen.
offline-saved: Gespeichert. Diese Website funktioniert jetzt ohne Netz.
offline-incomplete: Die Kopie ist nicht mehr vollständig, daher brauchen Teile der Website ein Netz. Speichere sie erneut.
offline-failed: Die Website ließ sich nicht speichern. Prüfe Verbindung und freien Speicher, und versuche es erneut.
offline-wrong-answer: Die Website ließ sich nicht speichern, weil ihr Server {path} nicht geschickt hat. Wenn die Website oder das WLAN eine Anmeldung verlangt, melde dich an und versuche es erneut.
offline-install: Für ein Symbol auf dem Handy wähle im Browsermenü Installieren oder Zum Home-Bildschirm. Auf dem iPhone tu das zuerst, und speichere dann über das neue Symbol.
offline-copy: Diese Kopie funktioniert schon ohne Netz.
downloads: Downloads
download-pdf: Das Buch als PDF
download-pdf-about: Gesetzt, mit Inhaltsverzeichnis und Register. Zum Lesen oder Drucken.
download-html: Das ganze Buch in einer Datei
download-html-about: Zum Mailen oder für den Laptop. Öffne sie in einem Browser.
download-zip: Die Website als Zip
download-zip-about: Entpacke es und öffne index.html.
single-needs-scripts: Dieses Buch in einer Datei braucht Skripte. Schalte sie ein, oder öffne es in einem Browser statt in einer Vorschau.
single-damaged: Diese Datei ist beschädigt. Ein Teil fehlt oder wurde verändert. Lade oder kopiere sie erneut.
single-broken: Dieser Browser kann das Buch nicht öffnen. Versuche einen neueren.
lock-passphrase: Passphrase
lock-open: Öffnen
lock-wrong: Das ist nicht die Passphrase.
lock-insecure: Ein gesperrtes Buch öffnet sich nur von einer https-Adresse oder aus einer Datei auf diesem Gerät.

# Embeds
embed: Einbetten
embed-title: "{name} einbetten"
embed-preview: Vorschau
embed-script: Skript
embed-script-about: Für eine Seite, die Skripte erlaubt. Zeigt immer die veröffentlichte Fassung.
embed-frame: Iframe
embed-frame-about: Für einen Anbieter, der Skripte entfernt.
embed-address: Adresse
embed-address-about: Für ein Werkzeug, das per Adresse einbettet.
embed-static: Reines HTML
embed-static-about: Für einen Anbieter, der Skripte und Iframes entfernt.
embed-snippet: Eigenständig
embed-snippet-about: Braucht keinen Server und bleibt, wie es jetzt ist.
embed-roll: "{name} würfeln"
embed-no-address: Diese Kopie hat keine öffentliche Adresse, daher gibt es nur die Formen, die keine brauchen.
embed-local: Diese Adresse funktioniert nur auf diesem Rechner. Nutze zum Einbetten anderswo die veröffentlichte Website.
embed-gm: Dies ist die Spielleitungsausgabe. Was du hier kopierst, kann Geheimnisse enthalten.
embed-no-script: Zum Würfeln wird JavaScript gebraucht.

# Refused rolls
refused-yes-no: "{a} verlangt ja oder nein, nicht „{b}“"
refused-choice: "{a} verlangt eines von {c}, nicht „{b}“"
refused-saved: "{a} verlangt ein gespeichertes Ergebnis, nicht „{b}“"
refused-number: "{a} verlangt eine Zahl, nicht „{b}“"
refused-least: "{a} verlangt mindestens {c}, nicht „{b}“"
refused-most: "{a} verlangt höchstens {c}, nicht „{b}“"
refused-face: ein W{a} kann keine {b} zeigen
refused-no-number: „{a}“ ist keine Zahl
refused-no-name: hier heißt nichts „{a}“
refused-no-part: "{a} ist {b}, und dem fehlt {c}"
refused-no-such-row: "{a} hat keine Zeile „{b}“"
refused-no-row: "{a} hat keine Zeile für {b}"
refused-no-ranges: "{a} hat keine Bereiche für {b}"
refused-no-column: "{a} hat keine Spalte für {b}"
refused-no-roll: "{a} lässt sich nicht würfeln"
refused-not-here: "{a} lässt sich hier nicht würfeln"
refused-here: das lässt sich hier nicht würfeln
refused-gone: "{a} steht nicht mehr im Buch"
refused-unknown: diese Version kennt „{a}“ nicht
refused-enclosed: "{a} steckt in einer anderen Karte; zum Ändern muss es eine eigene Angabe sein"
refused-circle: "{a} hängt von sich selbst ab"
refused-by-zero: durch null lässt sich nicht teilen
refused-no-sides: ein Würfel braucht mindestens eine Seite
refused-sides: ein Würfel hat höchstens {a} Seiten
refused-dice: höchstens {a} Würfel lassen sich auf einmal werfen
refused-rerolls: ein Würfel wird zu oft neu geworfen
refused-repeats: höchstens {a} Wiederholungen sind erlaubt
refused-endless: eine Wiederholung kam in {a} Versuchen zu keinem Ende
refused-no-sheet: "{a} hat keinen Bogen für einen Zustand"
refused-large: "eine Zahl ist zu groß geworden: über 2^53"
refused-long: ein Ergebnis hat höchstens {a} Zeichen
refused-deep: Tabellen können einander höchstens {a} Ebenen tief aufrufen
refused-work: "dieser Wurf ist zu groß: über {a} Würfel, Zeilen und Schritte"
