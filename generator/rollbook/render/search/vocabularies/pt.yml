# Model-made. The keys are explained in en.yml.
weightless: >-
  a acontece ao as com como da das de do dos e em eu faço faz funciona me meu minha na no o onde os ou
  para pode por posso qual quando quanto quantos que quem são se um uma
rules: regras SRD
asides: aventura cenário módulo licença
alike:
  - pontos de vida, pv, saúde
  - morrer, morte, morre, morro, matar
  - curar, cura, recuperar
  - iniciativa, ordem de turno, primeiro
  - 0, zero
