# Model-made. The keys are explained in en.yml.
weightless: >-
  a al cómo con cuál cuándo cuánto cuántos de del dónde el en es funciona hace hago hay la las lo los me
  mi mis o para pasa por puede puedo qué quién se si son su un una y yo
rules: reglas SRD
lists: monstruos bestiario criaturas PNJ conjuros hechizos tesoros
asides: aventura escenario módulo licencia
ordinals: primera segunda tercera
alike:
  - puntos de golpe, puntos de vida, pg, pv, salud
  - morir, muerte, muere, muero, matar
  - curar, curación, sanar, recuperar
  - iniciativa, orden de turno, primero
  - 0, cero
  - combate, pelea, batalla
  - ataque, atacar, golpear, impactar
  - disparar, a distancia
  - inconsciente, noquear, desmayado
  - huir, huida, retirada
  - sorpresa, emboscada
  - armadura, defensa, ca
  - tirada de salvación, salvación, resistir
  - descanso, dormir, acampar
  - fatiga, cansancio, agotamiento
  - caer, caída
  - ahogarse, asfixia, aguantar la respiración
  - agarrar, presa, apresar
  - precio, coste, cuesta, comprar
  - dinero, monedas, oro
  - llevar, carga, cargar
  - movimiento, velocidad, correr, moverse
  - nivel, experiencia, subir de nivel
  - crear, creación
  - sigilo, esconderse
  - oscuridad, luz, antorcha
  - dj, máster, director de juego
