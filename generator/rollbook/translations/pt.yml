# The words of ../words.yml in Portuguese, as written in Brazil. Model-made.

# Pages
books: Livros
chapters: Capítulos
lists: Listas
in-this-part: Nesta parte
tables: Tabelas
table: Tabela
procedures: Procedimentos
procedure: Procedimento
credits: Créditos
errata: Errata
printed: Impresso
used: Usamos
why: Por quê
where: Onde
name: Nome
source: Referência
roll: Rolar
result: Resultado
chance: Chance
odds: Chances
when: Quando
found-on: Aparece em
found-on-note: A chance de obter pelo menos um em uma rolagem, contando todas as subtabelas.
linked-from: Citado em
variant-of: Variante de
variants: Variantes
extends: Amplia
extended-by: Ampliado por
use-in: Usar em
otherwise: senão
on-chance: chance de {chance}
on-condition: se {test}
times: "{times} {times|vez|vezes}"
with-once: uma vez
with-roll: com {value}
with-modifier: modificador {value}
with-duplicates: "repetidos: {value}"
with-column: só {value}
with-input: "{name}: {value}"
roll-dice: Rolar {dice}
look-up: Consultar {value}
each-row: Cada linha tem sua própria chance
even-odds: Cada linha tem uma chance de {chance}.
gate: Só é rolada com {chance}
otherwise-result: Senão
plus: Com cada resultado
duplicates-reroll: repetidos são rolados de novo
duplicates-next: um repetido passa à linha seguinte
each-member: uma vez por membro do grupo
separate-columns: uma vez por coluna
deck: as linhas não se repetem até reiniciar
once: só uma vez
missing: Esta tabela é de um livro que não está aqui
ruled: Estas chances dependem de uma interpretação
estimated: As chances com ≈ são estimadas por rolagens.
gm: Só para o mestre
aloud: Leia em voz alta
note: Nota
inputs: Dados de entrada
steps: Passos
moved: Esta página mudou de lugar
moved-to: Ir para o novo endereço desta página
label-column: Coluna
label-choice: Opção
label-season: Estação
label-modifier: Modificador

# The typeset book
pdf-contents: Sumário
pdf-introduction: Introdução
pdf-index: Índice remissivo
pdf-page: p. {page}
pdf-gm-edition: Edição do mestre

# Steps in words
step-set: Mude {name} para {value}.
step-add: Acrescente {value} a {name}.
step-take: Tire {value} de {name}.
step-say: "Anote: {text}"
step-stop: "Pare aqui: {text}"
step-if: "Se {test}:"
step-else-if: "Senão, se {test}:"
step-else: "Senão:"
step-repeat: "Faça isto {times} {times|vez|vezes}:"
step-until: "Repita isto, e pare se {test}:"
step-until-most: "Repita isto no máximo {times} {times|vez|vezes}, e pare se {test}:"
step-for-each: "Para cada {name} em {items}:"
step-apply: Aplique os efeitos de {entries}.
step-impose: "Dê a {name} a condição {entries}. Rodadas: {rounds}."
step-every-row: "E para todas elas:"
step-ask: "Decida: {text}"
step-choose: "Decida: {text} ({among})"
step-swap: Você pode trocar dois entre {among}.
step-sheet: "Calcule isto, e de novo após cada mudança:"
step-as-it-is: como está
step-least: ", no mínimo {value}"
step-most: ", no máximo {value}"
phrase-words: “{a}”
phrase-nothing: nada
phrase-it: o item
phrase-its: "{b} do item"
phrase-own: "{b} de {a}"
phrase-part: "{b} segundo {a}"
phrase-named: valor para {a}
phrase-values: os valores de {a}
phrase-roll: uma rolagem em {a}
phrase-lookup: "{a}"
phrase-result: o resultado de {a}
phrase-dice: "{a} {a|rolagem|rolagens} de {b}"
phrase-dice-with: "{a} {a|dado|dados} de {b} lados"
phrase-if: "{b} se {a}, senão {c}"
phrase-and: "{a} e {b}"
phrase-or: "{a} ou {b}"
phrase-not: não {a}
phrase-is: "{a} é {b}"
phrase-is-not: "{a} não é {b}"
phrase-less: "{a} é menor que {b}"
phrase-at-most: "{a} é no máximo {b}"
phrase-more: "{a} é maior que {b}"
phrase-at-least: "{a} é no mínimo {b}"
phrase-among: "{a} está entre {b}"
phrase-not-among: "{a} não está entre {b}"
phrase-known: "{a} tem valor"
phrase-not-known: "{a} não tem valor"
phrase-in: sai uma chance de {a} em {b}
phrase-percent: sai uma chance de {a}%
phrase-min: o menor de {a}
phrase-max: o maior de {a}
phrase-sum: a soma de {a}
phrase-floor: "{a}, arredondado para baixo"
phrase-ceil: "{a}, arredondado para cima"
phrase-round: "{a}, arredondado"
phrase-abs: "{a} sem o sinal"
phrase-signed: "{a} com o sinal"
phrase-count: o número de {a}
phrase-count-true: o número de casos em que {a}
phrase-item: o item {b} de {a}
phrase-faces: as faces de {a}
phrase-highest: o máximo de {a}
phrase-average: a média de {a}
phrase-pick: um ao acaso de {a}
phrase-pick-several: "{b} ao acaso e sem repetir de {a}"
phrase-first: o primeiro de {a}
phrase-first-several: os {b} primeiros de {a}
phrase-distinct: "{a} sem repetidos"
phrase-numbers: os números de 1 a {a}
phrase-every: cada {a}
phrase-where: "{a} em que {b}"
phrase-sorted: "{a}, do menor ao maior por {b}"
phrase-descending: "{a}, do maior ao menor por {b}"
phrase-for-each: "{b}, para cada {name} em {a}"

# Layout
skip: Pular para o conteúdo
menu: Menu
full-size: A imagem em tamanho real
edit-page: Editar esta página
outside-links: Em outros sites
close-menu: Fechar o menu
open-search: Buscar
open-screen: Escudo
open-saved: Fichas
home: Início
breadcrumbs: Você está aqui
contents: Nesta página
more-pages: Mais
all-pages: Tudo ({count})
turn: Anterior e próxima
previous-page: Anterior
next-page: Próxima
gm-edition: Edição do mestre
colours-system: "Cores: como o aparelho"
colours-light: "Cores: claras"
colours-dark: "Cores: escuras"
languages: Idioma
not-found: Página não encontrada
not-found-help: Não há nada neste endereço. Faça uma busca, ou comece por um livro.

# Rollers
roll-die: d
roll-again: Rolar de novo
roll-look-up: Consultar
roll-options: Opções
roll-modifier: Modificador
roll-times: Vezes
roll-total: Total de dados reais
roll-faces: Faces de dados reais
roll-faces-wrong: Digite as faces como números inteiros, por exemplo 4 6 1
roll-unused: "Sem uso: {faces}"
roll-row: Escolher uma linha
roll-yes: Sim
roll-no: Não
roll-how: Como saiu
roll-copy: Copiar
roll-link: Copiar link
roll-copied: Copiado
roll-close: Fechar
roll-nothing: Nada
roll-impossible: Estes dados não podem ser rolados.
roll-empty: "Vazia: todas as linhas já saíram"
roll-party-size: Ou quantos
roll-short: Não resta nenhuma linha em {name}.
roll-past-end: fora da tabela, então a linha da ponta
roll-duplicate: repetido, rolado de novo
roll-next-row: repetido, então a linha seguinte
roll-missing: não está neste livro
roll-chosen: escolhido
roll-in: "{ways} em {of}"
roll-drawn: "{name}: {count} {count|sorteada|sorteadas}"
roll-reset: Reiniciar
roll-clear: Limpar {name}
roll-gone: Esta rolagem não está mais no livro.
roll-offline: Não foi possível carregar. Verifique a conexão.
roll-retry: Tentar de novo
roll-shared: Um resultado compartilhado. Seus baralhos e contadores não mudam.
roll-changed: O livro mudou desde que este link foi criado, por isso o resultado não pode ser mostrado.
roll-bad-link: Este link está danificado, ou é de uma versão mais nova.
roll-chart: De {least} a {most}, média {mean}
roll-unsaved: O armazenamento deste navegador está cheio ou bloqueado. Seus resultados se perdem ao sair desta página, então exporte-os.
play-success: Chance de sucesso
play-undo: Desfazer
play-save: Salvar
play-saved: Salvo
play-edit: Editar
play-done: Pronto
play-cancel: Cancelar
play-send: Enviar por link
play-print: Imprimir
play-delete: Excluir
play-deleted: "Ficha excluída: {name}."
play-lock: Travar {name}
play-choose: Escolher {name}
play-or-choose: Escolher…
play-rest: Rolar o resto
play-less: "{name}: menos"
play-more: "{name}: mais"
play-fresh: Gerar ao acaso
play-received: Esta ficha foi enviada a você. Salve-a para mantê-la.
play-older: O livro mudou desde que esta ficha foi criada. Ela aparece como foi enviada.
play-party: No grupo
play-nobody: Ainda não há ninguém salvo.
play-no-party: Ainda não há ninguém salvo, então alguém será gerado.
play-needs-card: precisa de uma ficha salva
play-undone: Desfeito
play-changed-since: "Isto mudou de novo após o resultado. Desfazê-lo daria:"
play-undo-anyway: Desfazer
play-leave-it: Deixar assim
play-go-on: Continuar
play-assuming: "Supondo: {answers}"
play-question-gone: O livro mudou desde esta pergunta. Role de novo.
play-steps: "Passos: ver, travar ou escolher"
play-no-steps: O livro mudou desde que esta ficha foi criada, por isso os passos não podem ser mostrados.
play-to-combat: Abrir a tela de combate
play-keep-group: Manter também o grupo de {name}
play-replace-card: Você já tem {name}, e sua ficha é diferente desta. Substituir por esta?
play-fighting: Em combate
play-combat: Combate
play-no-combat: Ninguém está em combate. Salve uma ficha com contadores, ou gere um grupo.
play-turns: Rolar a ordem dos turnos
play-turn: "{name}: turno"
play-next: Próximo turno
play-leave: "{name}: sair do combate"
fight-round: "Rodada {round}: {name}"
fight-action: Ação
fight-act: Agir agora
fight-down: Fora de combate
fight-lasts: "{label} ({rounds} {rounds|rodada|rodadas})"
fight-ran-out: "{name}: {label} terminou."
fight-add: "Adicionar ao combate: {name}"
fight-last: "Último resultado: {name}"
fight-end: Encerrar o combate
fight-ended: O combate terminou. Os grupos não salvos foram removidos.
play-cards: Fichas
play-no-cards: Ainda não há nada salvo. Execute um procedimento e toque em Salvar.
sheet-term-stored: rolado
sheet-term-rule: base
sheet-term-changed: alterado
sheet-term-adjusted: ajustado
sheet-term-limit: limite
sheet-term-fixed: fixado
sheet-clear: Remover {name}
sheet-amount: Número
sheet-why: Motivo
sheet-rounds: Rodadas
sheet-adjust: Aplicar o ajuste
sheet-fix: Fixar o total
sheet-no-number: Digite um número, como 12 ou -3.
sheet-fixed: "{name}: valor fixado em {total}"
sheet-lasting: "{what} ({rounds|resta|restam} {rounds} {rounds|rodada|rodadas})"
sheet-in-use: "{name}: em uso"
sheet-add: Adicionar a {name}…
sheet-change: Trocar {name}…
sheet-own: "{name}: seu próprio item"
sheet-own-hint: ou um seu
sheet-put: Adicionar
sheet-take: Trocar
sheet-gone: Não está mais no livro. Vale a cópia da ficha.
sheet-counted: Já conta nos valores desta ficha, e continua contando se for removido.
sheet-news: O livro mudou, e esta ficha com ele.
sheet-seen: OK
play-export: Exportar
play-import: Importar
play-imported: "Fichas adicionadas: {count}."
play-bad-file: Este arquivo não veio de Exportar, ou está danificado, ou é de uma versão mais nova. Nada foi alterado.
play-no-script: As fichas ficam salvas neste navegador, e precisam de JavaScript.

# Backup
backup: Backup
backup-about: Um só arquivo guarda suas fichas, contadores, baralhos, combate, histórias, escudo e registro. Importe-o para continuar em outro navegador.
backup-needed: Parte do seu jogo não tem backup, e os navegadores podem apagar o que guardam.
backup-now: Fazer backup
import-done: "Importado: {name}."
import-others: "Outros itens adicionados: {count}."
import-updated: "Atualizado: {names}."
import-kept: "No que foi importado estes são mais antigos ou diferentes, então os seus foram mantidos:"
import-take: Usar o importado
import-take-all: Usar todos os importados
import-gm: Este arquivo é da edição do mestre, e pode conter segredos. Importar aqui mesmo assim?
import-foreign: Este arquivo é de outro site, {name}. Importar aqui mesmo assim?
found: "Este navegador também guarda um jogo de um site com os mesmos livros, talvez este com outro nome ou endereço: {names}"
found-bring: Trazer para cá
found-leave: Não é deste site
found-done: O jogo foi trazido para cá.
item-results: "{name} (último resultado)"
item-acting: De quem é a vez
item-round: A rodada do combate
item-drawn: "{name} (baralho)"
item-kept: "{name} (contador)"
item-pin: "{name} (fixado)"
item-notes: Notas do escudo
item-story: "{name} (caminho percorrido)"
item-log: Registro de rolagens

# Search
search: Buscar
search-rules: Buscar nas regras
search-placeholder: Nome, palavras ou dados
search-close: Fechar
search-loading: Buscando…
search-failed: Parte da busca não pôde ser carregada. Digite de novo para tentar outra vez.
search-none: Nada encontrado
search-no-field: Nenhum campo se chama {name}, então a busca é feita no texto.
search-no-numbers: "{name} não tem números para comparar."
search-one: 1 resultado
search-count: "{count} resultados"
search-more: Mais resultados
search-preview: Prévia
search-hints: Filtros
search-book: Livro
search-list: Lista
search-page: Página
search-help-names: Digite um nome, uma referência impressa ou palavras de uma regra.
search-help-fields: Refine por campos, como em kind:arma dano>6. Os botões acima oferecem o que pode vir a seguir.
search-help-dice: Digite dados, como 3d6+2, para rolá-los.
search-help-keys: ↑ e ↓ escolhem, Enter abre, Shift+Enter rola ou mostra a prévia, e Esc fecha.

# Reading
card-loading: Carregando…
card-gone: Isto não está nesta edição do livro.
not-loaded: Não foi possível carregar.
load-again: Tentar de novo
open-page: Abrir a página
pin: Fixar
pinned: Fixado
unpin-noted: Tirar do escudo e excluir a nota?
card-keys: ↓ entra nesta ficha, e Esc a fecha.
drawer-close: Fechar
back: Voltar
print-page: Imprimir
list-meaning: Significado
list-find: Buscar na lista
list-no-amount: "{typed} não pode ser lido como número nem como dados."
list-filters: Filtros
list-min: De
list-max: Até
list-has: Contém
list-count: "{shown} de {all}"
list-clear: Mostrar tudo
list-more: Mostrar mais
list-pages: Páginas desta lista
list-page: "{name}, página {number}"
list-compare: Comparar
list-choose: Marque dois ou mais
list-chosen: Comparar estes {count}
list-random: Ao acaso
list-another: Sortear outro
list-csv: CSV
story-start: Começar a história
story-continue: "Continuar: {name}"
story-again: Recomeçar
story-move: Trazer o grupo para cá
story-forget: Recomeçar? Serão esquecidos o caminho percorrido, as marcas, os contadores e linhas sorteadas da história, e o combate. As fichas salvas ficam.
story-way: Caminho percorrido
story-flags: Marcas
volume: O livro inteiro em uma página
book-contents: Sumário
book-save: Imprimir ou salvar como PDF

# Screen
screen: Escudo do mestre
screen-show: Mostrando
screen-mine: Meu escudo
screen-shared: Um escudo compartilhado
screen-empty: Ainda não há nada fixado. Toque em Fixar em qualquer verbete, tabela ou procedimento, ou na ficha dele.
screen-ready: "Ou comece pelo escudo de um livro:"
screen-add: Buscar algo para fixar
screen-keep: Adicionar ao meu escudo
screen-note: Nota
screen-notes: Notas
screen-up: Subir
screen-down: Descer
screen-remove: Tirar do escudo
screen-removed: "{name} saiu do escudo."
screen-undo: Desfazer
screen-share: Compartilhar
screen-link: Link para este escudo
screen-with-notes: Incluir as notas
screen-copy: Copiar link
screen-copied: Copiado
log: Registro
log-empty: O que você rolar em qualquer página aparece aqui.
log-clear: Limpar o registro
log-forget: Excluir todas as rolagens do registro?

# Offline
offline: Usar offline
offline-about: Salve o site inteiro neste navegador, e as páginas, as rolagens e a busca funcionam sem rede. A cópia se atualiza quando há conexão.
offline-save: Salvar para usar offline
offline-remove: Remover a cópia
offline-unable: Este navegador não pode salvar o site. É preciso ter scripts, um endereço https e uma janela que não seja privada.
offline-checking: Verificando…
offline-unsaved: Não está salvo neste aparelho.
offline-saving: Salvando… Mantenha esta página aberta.
offline-saved: Salvo. Este site agora funciona sem rede.
offline-incomplete: A cópia não está mais completa, então partes do site precisam de rede. Salve de novo.
offline-failed: Não foi possível salvar o site. Verifique a conexão e o espaço livre, e tente de novo.
offline-wrong-answer: Não foi possível salvar o site, porque o servidor não enviou {path}. Se o site ou o Wi-Fi pedir login, faça-o e tente de novo.
offline-install: Para ter um ícone no celular, escolha Instalar ou Adicionar à Tela de Início no menu do navegador. No iPhone, faça isso primeiro e depois salve pelo novo ícone.
offline-copy: Esta cópia já funciona sem rede.
downloads: Downloads
download-pdf: O livro em PDF
download-pdf-about: Diagramado, com sumário e índice. Para ler ou imprimir.
download-html: O livro inteiro em um arquivo
download-html-about: Para enviar por e-mail ou guardar no notebook. Abra em um navegador.
download-zip: O site em um zip
download-zip-about: Descompacte e abra index.html.
single-needs-scripts: Este livro de um só arquivo precisa de scripts. Ative-os, ou abra-o em um navegador e não em uma prévia.
single-damaged: Este arquivo está danificado. Uma parte falta ou foi alterada, então baixe-o ou copie-o de novo.
single-broken: Este navegador não consegue abrir o livro. Tente um mais novo.
lock-passphrase: Senha
lock-open: Abrir
lock-wrong: Essa não é a senha.
lock-insecure: Um livro trancado só abre de um endereço https ou de um arquivo deste aparelho.

# Embeds
embed: Incorporar
embed-title: Incorporar {name}
embed-preview: Prévia
embed-script: Script
embed-script-about: Para uma página que aceita scripts. Sempre mostra a versão publicada.
embed-frame: Iframe
embed-frame-about: Para um site que remove scripts.
embed-address: Endereço
embed-address-about: Para uma ferramenta que incorpora por endereço.
embed-static: HTML simples
embed-static-about: Para um site que remove scripts e iframes.
embed-snippet: Independente
embed-snippet-about: Não precisa de servidor, e fica como está agora.
embed-roll: Rolar {name}
embed-no-address: Esta cópia não tem endereço público, então só são oferecidas as formas que não precisam de um.
embed-local: Este endereço só funciona neste computador. Para incorporar em outro lugar, use o site publicado.
embed-gm: Esta é a edição do mestre. O que você copiar aqui pode conter segredos.
embed-no-script: Para rolar é preciso JavaScript.

# Refused rolls
refused-yes-no: "{a} aceita sim ou não, e não “{b}”"
refused-choice: "{a} aceita um de {c}, e não “{b}”"
refused-saved: "{a} aceita um resultado salvo, e não “{b}”"
refused-number: "{a} aceita um número, e não “{b}”"
refused-least: "{a} aceita no mínimo {c}, e não “{b}”"
refused-most: "{a} aceita no máximo {c}, e não “{b}”"
refused-face: um d{a} não pode dar {b}
refused-no-number: “{a}” não é um número
refused-no-name: nada aqui se chama “{a}”
refused-no-part: "{a} é {b}, que não tem {c}"
refused-no-such-row: "{a} não tem a linha “{b}”"
refused-no-row: "{a} não tem linha para {b}"
refused-no-ranges: "{a} não tem faixas para {b}"
refused-no-column: "{a} não tem coluna para {b}"
refused-no-roll: não é possível rolar {a}
refused-not-here: não é possível rolar {a} aqui
refused-here: isto não pode ser rolado aqui
refused-gone: "{a} não está mais no livro"
refused-unknown: esta versão não conhece “{a}”
refused-enclosed: "{a} está dentro de outra ficha; para alterar, precisa ser uma entrada à parte"
refused-circle: "{a} depende do próprio valor"
refused-by-zero: não é possível dividir por zero
refused-no-sides: um dado precisa de pelo menos um lado
refused-sides: um dado tem no máximo {a} lados
refused-dice: é possível rolar no máximo {a} dados de uma vez
refused-rerolls: um dado é rolado de novo vezes demais
refused-repeats: são permitidas no máximo {a} repetições
refused-endless: uma repetição não terminou em {a} tentativas
refused-no-sheet: "{a} não tem ficha para anotar uma condição"
refused-large: "um número ficou grande demais: mais de 2^53"
refused-long: um resultado tem no máximo {a} caracteres
refused-deep: as tabelas podem chamar umas às outras até {a} níveis
refused-work: "esta rolagem é grande demais: mais de {a} dados, linhas e passos"
