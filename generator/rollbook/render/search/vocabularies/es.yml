# Model-made. The keys are explained in en.yml.
weightless: >-
  a al cómo con cuál cuándo cuánto cuántos de del dónde el en es funciona hace hago hay la las lo los me
  mi mis o para pasa por puede puedo qué quién se si son su un una y yo
rules: reglas SRD
asides: aventura escenario módulo licencia
alike:
  - puntos de golpe, puntos de vida, pg, pv, salud
  - morir, muerte, muere, muero, matar
  - curar, curación, sanar, recuperar
  - iniciativa, orden de turno, primero
  - 0, cero
