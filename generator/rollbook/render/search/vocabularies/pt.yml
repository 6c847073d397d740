# Model-made. The keys are explained in en.yml.
weightless: >-
  a acontece ao as com como da das de do dos e em eu faço faz funciona me meu minha na no o onde os ou
  para pode por posso qual quando quanto quantos que quem são se um uma
rules: regras SRD
lists: monstros bestiário criaturas PNJ magias tesouros
asides: aventura cenário módulo licença
ordinals: primeira segunda terceira
alike:
  - pontos de vida, pv, saúde
  - morrer, morte, morre, morro, matar
  - curar, cura, recuperar
  - iniciativa, ordem de turno, primeiro
  - 0, zero
  - combate, luta, batalha
  - ataque, atacar, golpear, acertar
  - atirar, à distância
  - inconsciente, nocautear, desmaiado
  - fugir, fuga, retirada
  - surpresa, emboscada
  - armadura, defesa, ca
  - teste de resistência, salvaguarda, resistir
  - descanso, dormir, acampar
  - fadiga, cansaço, exaustão
  - cair, queda
  - afogar, sufocar, prender a respiração
  - agarrar, imobilizar
  - preço, custo, custa, comprar
  - dinheiro, moedas, ouro
  - carregar, carga
  - movimento, deslocamento, velocidade, correr
  - nível, experiência, subir de nível
  - criar, criação
  - furtividade, esconder
  - escuridão, escuro, luz, tocha
  - mestre, narrador
