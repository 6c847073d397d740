# Model-made. The keys are explained in en.yml.
weightless: >-
  als am an auf bei darf das dem den der des die ein eine einem einen einer es funktioniert für geht
  gibt hat ich im in ist kann man mein meine mich mir mit muss oder passiert sich sind und viel viele
  von wann warum was welche welcher wenn wer wie wird wo zu zum zur
rules: Regeln Grundregeln SRD
lists: Monster Bestiarium Kreaturen NSC Zauber Schätze
asides: Abenteuer Szenario Modul Lizenz
ordinals: erste zweite dritte
alike:
  - Trefferpunkte, Lebenspunkte, TP, LP, Gesundheit
  - sterben, stirbt, Tod, tot, töten
  - heilen, Heilung, Erholung, Regeneration
  - Initiative, Zugreihenfolge, zuerst, beginnt
  - Probe, Wurf, Test
  - 0, null
  - kampf, gefecht, schlacht
  - angriff, angreifen, attacke, treffen
  - schießen, fernkampf
  - bewusstlos, ohnmächtig, betäuben
  - fliehen, flucht, rückzug
  - überraschung, hinterhalt
  - rüstung, rüstungsklasse, verteidigung
  - rettungswurf, widerstehen
  - rast, schlafen, ausruhen, lager
  - erschöpfung, müde, ermüdung
  - fallen, sturz, stürzen
  - ertrinken, ersticken, luft anhalten
  - ringen, packen, festhalten
  - preis, kosten, kaufen
  - geld, münzen, gold
  - tragen, traglast, belastung
  - bewegung, geschwindigkeit, laufen
  - stufe, erfahrung, aufstieg, aufsteigen
  - erschaffen, erschaffung, erstellen
  - heimlichkeit, schleichen, verstecken
  - dunkelheit, dunkel, licht, fackel
  - sl, spielleiter, spielleitung, meister
