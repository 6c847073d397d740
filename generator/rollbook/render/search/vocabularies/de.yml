# Model-made. The keys are explained in en.yml.
weightless: >-
  als am an auf bei darf das dem den der des die ein eine einem einen einer es funktioniert für geht
  gibt hat ich im in ist kann man mein meine mich mir mit muss oder passiert sich sind und viel viele
  von wann warum was welche welcher wenn wer wie wird wo zu zum zur
rules: Regeln Grundregeln SRD
asides: Abenteuer Szenario Modul Lizenz
alike:
  - Trefferpunkte, Lebenspunkte, TP, LP, Gesundheit
  - sterben, stirbt, Tod, tot, töten
  - heilen, Heilung, Erholung, Regeneration
  - Initiative, Zugreihenfolge, zuerst, beginnt
  - Probe, Wurf, Test
  - 0, null
