# The words of ../words.yml in Spanish. Model-made.

# Pages
books: Libros
chapters: Capítulos
lists: Listas
in-this-part: En esta parte
tables: Tablas
table: Tabla
procedures: Procedimientos
procedure: Procedimiento
credits: Créditos
errata: Erratas
printed: Impreso
used: Usamos
why: Por qué
where: Dónde
name: Nombre
source: Referencia
roll: Tirar
result: Resultado
chance: Probabilidad
odds: Prob.
when: Cuándo
found-on: Aparece en
found-on-note: La probabilidad de obtener al menos uno en una tirada, contando todas las subtablas.
linked-from: Enlazado desde
variant-of: Variante de
variants: Variantes
extends: Amplía
extended-by: Ampliado por
use-in: Usar en
otherwise: si no,
on-chance: probabilidad de {chance}
on-condition: si {test}
times: "{times} {times|vez|veces}"
with-once: una vez
with-roll: con {value}
with-modifier: modificador {value}
with-duplicates: "repetidos: {value}"
with-column: solo {value}
with-input: "{name}: {value}"
roll-dice: Tirar {dice}
look-up: Consultar {value}
each-row: Cada fila tiene su propia probabilidad
even-odds: Cada fila tiene una probabilidad de {chance}.
gate: Solo se tira con {chance}
otherwise-result: Si no
plus: Con cada resultado
duplicates-reroll: los repetidos se vuelven a tirar
duplicates-next: un repetido pasa a la fila siguiente
each-member: una vez por miembro del grupo
separate-columns: una vez por columna
deck: las filas no se repiten hasta reiniciar
once: solo una vez
missing: Esta tabla es de un libro que no está aquí
ruled: Estas probabilidades dependen de una interpretación
estimated: Las probabilidades con ≈ se han estimado con tiradas.
gm: Solo para el máster
aloud: Leer en voz alta
note: Nota
inputs: Datos
steps: Pasos
moved: Esta página se ha movido
moved-to: Ir a la nueva dirección de esta página
label-column: Columna
label-choice: Opción
label-season: Estación
label-modifier: Modificador

# The typeset book
pdf-contents: Contenido
pdf-introduction: Introducción
pdf-index: Índice alfabético
pdf-page: pág. {page}
pdf-gm-edition: Edición del máster

# Steps in words
step-set: Cambia {name} a {value}.
step-add: Añade {value} a {name}.
step-take: Quita {value} de {name}.
step-say: "Anota: {text}"
step-stop: "Para aquí: {text}"
step-if: "Si {test}:"
step-else-if: "Si no, si {test}:"
step-else: "Si no:"
step-repeat: "Haz esto {times} {times|vez|veces}:"
step-until: "Repite esto, y para si {test}:"
step-until-most: "Repite esto como mucho {times} {times|vez|veces}, y para si {test}:"
step-for-each: "Por cada {name} en {items}:"
step-apply: Aplica los efectos de {entries}.
step-impose: "Da a {name} el estado {entries}. Asaltos: {rounds}."
step-every-row: "Y para todas ellas:"
step-ask: "Decide: {text}"
step-choose: "Decide: {text} ({among})"
step-swap: Puedes intercambiar dos de {among}.
step-sheet: "Calcula esto, y de nuevo tras cada cambio:"
step-as-it-is: tal cual
step-least: ", como mínimo {value}"
step-most: ", como máximo {value}"
phrase-words: «{a}»
phrase-nothing: nada
phrase-it: el elemento
phrase-its: "{b} del elemento"
phrase-own: "{b} de {a}"
phrase-part: "{b} según {a}"
phrase-named: valor para {a}
phrase-values: los valores de {a}
phrase-roll: una tirada en {a}
phrase-lookup: "{a}"
phrase-result: el resultado de {a}
phrase-dice: "{a} {a|tirada|tiradas} de {b}"
phrase-dice-with: "{a} {a|dado|dados} de {b} caras"
phrase-if: "{b} si {a}, y si no, {c}"
phrase-and: "{a} y {b}"
phrase-or: "{a} o {b}"
phrase-not: no {a}
phrase-is: "{a} es {b}"
phrase-is-not: "{a} no es {b}"
phrase-less: "{a} es menor que {b}"
phrase-at-most: "{a} es como máximo {b}"
phrase-more: "{a} es mayor que {b}"
phrase-at-least: "{a} es como mínimo {b}"
phrase-among: "{a} está entre {b}"
phrase-not-among: "{a} no está entre {b}"
phrase-known: "{a} tiene valor"
phrase-not-known: "{a} no tiene valor"
phrase-in: sale una probabilidad de {a} entre {b}
phrase-percent: sale una probabilidad del {a} %
phrase-min: el menor de {a}
phrase-max: el mayor de {a}
phrase-sum: la suma de {a}
phrase-floor: "{a}, redondeado hacia abajo"
phrase-ceil: "{a}, redondeado hacia arriba"
phrase-round: "{a}, redondeado"
phrase-abs: "{a} sin su signo"
phrase-signed: "{a} con su signo"
phrase-count: el número de {a}
phrase-count-true: el número de casos en que {a}
phrase-item: el elemento {b} de {a}
phrase-faces: las caras de {a}
phrase-highest: el máximo de {a}
phrase-average: la media de {a}
phrase-pick: uno al azar de {a}
phrase-pick-several: "{b} al azar y sin repetir de {a}"
phrase-first: el primero de {a}
phrase-first-several: los {b} primeros de {a}
phrase-distinct: "{a} sin repetidos"
phrase-numbers: los números del 1 al {a}
phrase-every: cada {a}
phrase-where: "{a} donde {b}"
phrase-sorted: "{a}, de menor a mayor según {b}"
phrase-descending: "{a}, de mayor a menor según {b}"
phrase-for-each: "{b}, por cada {name} en {a}"

# Layout
skip: Saltar al contenido
menu: Menú
full-size: La imagen a tamaño completo
edit-page: Editar esta página
outside-links: En otros sitios
close-menu: Cerrar el menú
open-search: Buscar
open-screen: Pantalla
open-saved: Fichas
home: Inicio
breadcrumbs: Estás aquí
contents: En esta página
more-pages: Más
all-pages: Todo ({count})
turn: Anterior y siguiente
previous-page: Anterior
next-page: Siguiente
gm-edition: Edición del máster
colours-system: "Colores: como el dispositivo"
colours-light: "Colores: claros"
colours-dark: "Colores: oscuros"
languages: Idioma
not-found: Página no encontrada
not-found-help: No hay nada en esta dirección. Búscalo, o empieza por un libro.

# Rollers
roll-die: d
roll-again: Tirar otra vez
roll-look-up: Consultar
roll-options: Opciones
roll-modifier: Modificador
roll-times: Veces
roll-total: Total de dados reales
roll-faces: Caras de dados reales
roll-faces-wrong: Escribe las caras como números enteros, por ejemplo 4 6 1
roll-unused: "Sin usar: {faces}"
roll-row: Elegir una fila
roll-yes: Sí
roll-no: "No"
roll-how: Cómo ha salido
roll-copy: Copiar
roll-link: Copiar enlace
roll-copied: Copiado
roll-close: Cerrar
roll-nothing: Nada
roll-impossible: Estos dados no se pueden tirar.
roll-empty: "Vacía: ya han salido todas las filas"
roll-party-size: O cuántos
roll-short: No queda ninguna fila en {name}.
roll-past-end: fuera de la tabla, así que la fila del extremo
roll-duplicate: repetido, se tira otra vez
roll-next-row: repetido, así que la fila siguiente
roll-missing: no está en este libro
roll-chosen: elegido
roll-in: "{ways} entre {of}"
roll-drawn: "{name}: {count} {count|sacada|sacadas}"
roll-reset: Reiniciar
roll-clear: Borrar {name}
roll-gone: Esta tirada ya no está en el libro.
roll-offline: No se ha podido cargar. Comprueba la conexión.
roll-retry: Reintentar
roll-shared: Un resultado compartido. Tus mazos y contadores no cambian.
roll-changed: Los datos han cambiado desde que se creó este enlace, así que no se puede mostrar su resultado.
roll-bad-link: Este enlace está dañado, o es de una versión posterior.
roll-chart: De {least} a {most}, media {mean}
roll-unsaved: El almacenamiento de este navegador está lleno o bloqueado. Tus resultados se perderán al salir de esta página, así que expórtalos.
play-success: Probabilidad de éxito
play-undo: Deshacer
play-save: Guardar
play-saved: Guardado
play-edit: Editar
play-done: Listo
play-cancel: Cancelar
play-send: Enviar por enlace
play-print: Imprimir
play-delete: Eliminar
play-deleted: Se ha eliminado {name}.
play-lock: Fijar {name}
play-choose: Elegir {name}
play-or-choose: Elegir…
play-rest: Tirar el resto
play-less: "{name}: menos"
play-more: "{name}: más"
play-fresh: Generar al azar
play-received: Te han enviado esta ficha. Guárdala para conservarla.
play-older: Los datos han cambiado desde que se creó esta ficha. Se muestra tal como se envió.
play-party: En el grupo
play-nobody: Aún no hay nadie guardado.
play-no-party: Aún no hay nadie guardado, así que se generará a alguien.
play-needs-card: necesita una ficha guardada
play-undone: Deshecho
play-changed-since: "Esto volvió a cambiar tras el resultado. Deshacerlo daría:"
play-undo-anyway: Deshacerlo
play-leave-it: Dejarlo
play-go-on: Continuar
play-assuming: "Suponiendo: {answers}"
play-question-gone: Los datos han cambiado desde esta pregunta. Vuelve a tirar.
play-steps: "Pasos: ver, fijar o elegir"
play-no-steps: Los datos han cambiado desde que se creó esta ficha, así que no se pueden mostrar sus pasos.
play-to-combat: Abrir la vista de combate
play-keep-group: Conservar también el grupo de {name}
play-replace-card: Ya tienes a {name}, y tu ficha es distinta de esta. ¿Sustituirla por esta?
play-fighting: En combate
play-combat: Combate
play-no-combat: No hay nadie en combate. Guarda una ficha con contadores, o genera un grupo.
play-turns: Tirar el orden de turno
play-turn: "{name}: turno"
play-next: Siguiente turno
play-leave: "{name}: salir del combate"
fight-round: "Asalto {round}: {name}"
fight-action: Acción
fight-act: Actuar ahora
fight-down: Fuera de combate
fight-lasts: "{label} ({rounds} {rounds|asalto|asaltos})"
fight-ran-out: "{name}: {label} ha terminado."
fight-add: "Añadir al combate: {name}"
fight-last: "Último resultado: {name}"
fight-end: Terminar el combate
fight-ended: El combate ha terminado. Los grupos sin guardar han desaparecido.
play-cards: Fichas
play-no-cards: Aún no hay nada guardado. Ejecuta un procedimiento y pulsa Guardar.
sheet-term-stored: tirado
sheet-term-rule: base
sheet-term-changed: cambiado
sheet-term-adjusted: ajustado
sheet-term-limit: límite
sheet-term-fixed: fijado
sheet-clear: Quitar {name}
sheet-amount: Número
sheet-why: Motivo
sheet-rounds: Asaltos
sheet-adjust: Aplicar el ajuste
sheet-fix: Fijar el total
sheet-no-number: Escribe un número, como 12 o -3.
sheet-fixed: "{name}: valor fijado en {total}"
sheet-lasting: "{what} ({rounds|queda|quedan} {rounds} {rounds|asalto|asaltos})"
sheet-in-use: "{name}: en uso"
sheet-add: Añadir a {name}…
sheet-change: Cambiar {name}…
sheet-own: "{name}: tu propio objeto"
sheet-own-hint: o uno propio
sheet-put: Añadir
sheet-take: Cambiar
sheet-gone: Ya no está en el libro. Cuenta la copia de la ficha.
sheet-counted: Ya cuenta en los valores de esta ficha, y seguirá contando si se quita.
sheet-news: El libro ha cambiado, y esta ficha con él.
sheet-seen: Aceptar
play-export: Exportar
play-import: Importar
play-imported: "{count} {count|ficha añadida|fichas añadidas}."
play-bad-file: Este archivo no procede de Exportar, o está dañado, o es de una versión posterior. No se ha cambiado nada.
play-no-script: Las fichas se guardan en este navegador, y necesitan JavaScript.

# Backup
backup: Copia de seguridad
backup-about: Un solo archivo guarda tus fichas, contadores, mazos, combate, historias, pantalla y registro. Impórtalo para seguir en otro navegador.
backup-needed: Parte de tu partida no tiene copia, y los navegadores pueden borrar lo que guardan.
backup-now: Hacer una copia
import-done: Se ha importado {name}.
import-others: "Otros elementos añadidos: {count}."
import-updated: "Actualizado: {names}."
import-kept: "En lo importado estos son más antiguos o distintos, así que se conservan los tuyos:"
import-take: Usar el importado
import-take-all: Usar todos los importados
import-gm: Este archivo es de la edición del máster, y puede contener secretos. ¿Importarlo aquí de todos modos?
import-foreign: Este archivo es de otro sitio, {name}. ¿Importarlo aquí de todos modos?
found: "Este navegador también guarda una partida de un sitio con los mismos libros, quizá este con otro nombre o dirección: {names}"
found-bring: Traerla aquí
found-leave: No es de este sitio
found-done: La partida ya está aquí.
item-results: "{name} (último resultado)"
item-acting: A quién le toca
item-round: El asalto del combate
item-drawn: "{name} (mazo)"
item-kept: "{name} (contador)"
item-pin: "{name} (fijado)"
item-notes: Notas de la pantalla
item-story: "{name} (camino recorrido)"
item-log: Registro de tiradas

# Search
search: Buscar
search-rules: Buscar en las reglas
search-placeholder: Nombre, palabras o dados
search-close: Cerrar
search-loading: Buscando…
search-failed: No se ha podido cargar parte de la búsqueda. Vuelve a escribir para reintentarlo.
search-none: Sin resultados
search-no-field: Ningún campo se llama {name}, así que se busca en el texto.
search-no-numbers: "{name} no tiene números que comparar."
search-one: 1 resultado
search-count: "{count} resultados"
search-more: Más resultados
search-preview: Vista previa
search-hints: Filtros
search-book: Libro
search-list: Lista
search-page: Página
search-help-names: Escribe un nombre, una referencia impresa o palabras de una regla.
search-help-fields: Acota por campos, como en kind:arma daño>6. Los botones de arriba ofrecen lo que puede seguir.
search-help-dice: Escribe dados, como 3d6+2, para tirarlos.
search-help-keys: ↑ y ↓ eligen, Intro abre, Mayús+Intro tira o muestra una vista previa, y Esc cierra.

# Reading
card-loading: Cargando…
card-gone: Esto no está en esta edición del libro.
not-loaded: No se ha podido cargar.
load-again: Reintentar
open-page: Abrir la página
pin: Fijar
pinned: Fijado
unpin-noted: ¿Quitarlo de la pantalla y eliminar su nota?
card-keys: ↓ entra en esta ficha, y Esc la cierra.
drawer-close: Cerrar
back: Atrás
print-page: Imprimir
list-meaning: Significado
list-find: Buscar en la lista
list-no-amount: "{typed} no se puede leer como número ni como dados."
list-filters: Filtros
list-min: Desde
list-max: Hasta
list-has: Contiene
list-count: "{shown} de {all}"
list-clear: Mostrar todo
list-more: Mostrar más
list-pages: Páginas de esta lista
list-page: "{name}, página {number}"
list-compare: Comparar
list-choose: Marca dos o más
list-chosen: Comparar estos {count}
list-random: Al azar
list-another: Elegir otro
list-csv: CSV
story-start: Empezar la historia
story-continue: "Continuar: {name}"
story-again: Empezar de nuevo
story-move: Traer al grupo aquí
story-forget: ¿Empezar de nuevo? Se olvidarán el camino recorrido, las marcas, los contadores y filas sacadas de la historia, y el combate. Las fichas guardadas se conservan.
story-way: Camino recorrido
story-flags: Marcas
volume: Todo el libro en una página
book-contents: Índice
book-save: Imprimir o guardar como PDF

# Screen
screen: Pantalla del máster
screen-show: Mostrando
screen-mine: Mi pantalla
screen-shared: Una pantalla compartida
screen-empty: Aún no hay nada fijado. Pulsa Fijar en cualquier entrada, tabla o procedimiento, o en su ficha.
screen-ready: "O empieza con la pantalla de un libro:"
screen-add: Buscar algo que fijar
screen-keep: Añadir a mi pantalla
screen-note: Nota
screen-notes: Notas
screen-up: Subir
screen-down: Bajar
screen-remove: Quitar de la pantalla
screen-removed: "{name} ya no está en la pantalla."
screen-undo: Deshacer
screen-share: Compartir
screen-link: Enlace a esta pantalla
screen-with-notes: Incluir las notas
screen-copy: Copiar enlace
screen-copied: Copiado
log: Registro
log-empty: Lo que tires en cualquier página aparece aquí.
log-clear: Vaciar el registro
log-forget: ¿Eliminar todas las tiradas del registro?

# Offline
offline: Usar sin conexión
offline-about: Guarda todo el sitio en este navegador, y las páginas, las tiradas y la búsqueda funcionarán sin red. La copia se actualiza sola cuando hay conexión.
offline-save: Guardar para usar sin conexión
offline-remove: Eliminar la copia
offline-unable: Este navegador no puede guardar el sitio. Hacen falta scripts, una dirección https y una ventana que no sea privada.
offline-checking: Comprobando…
offline-unsaved: No está guardado en este dispositivo.
offline-saving: Guardando… Mantén esta página abierta.
offline-saved: Guardado. Este sitio ya funciona sin red.
offline-incomplete: La copia ya no está completa, así que partes del sitio necesitan red. Guárdala de nuevo.
offline-failed: No se ha podido guardar el sitio. Comprueba la conexión y el espacio libre, y vuelve a intentarlo.
offline-wrong-answer: No se ha podido guardar el sitio, porque su servidor no envió {path}. Si el sitio o la wifi te pide iniciar sesión, hazlo y vuelve a intentarlo.
offline-install: Para tener un icono en el móvil, elige Instalar o Añadir a pantalla de inicio en el menú del navegador. En un iPhone, hazlo primero y luego guarda desde el nuevo icono.
offline-copy: Esta copia ya funciona sin red.
downloads: Descargas
download-pdf: El libro en PDF
download-pdf-about: Maquetado, con contenido e índice. Para leer o imprimir.
download-html: Todo el libro en un archivo
download-html-about: Para enviarlo por correo o tenerlo en un portátil. Ábrelo en un navegador.
download-zip: El sitio en un zip
download-zip-about: Descomprímelo y abre index.html.
single-needs-scripts: Este libro de un solo archivo necesita scripts. Actívalos, o ábrelo en un navegador y no en una vista previa.
single-damaged: Este archivo está dañado. Falta una parte o se ha modificado, así que descárgalo o cópialo de nuevo.
single-broken: Este navegador no puede abrir el libro. Prueba con uno más reciente.
lock-passphrase: Contraseña
lock-open: Abrir
lock-wrong: Esa no es la contraseña.
lock-insecure: Un libro bloqueado solo se abre desde una dirección https o desde un archivo de este dispositivo.

# Embeds
embed: Insertar
embed-title: Insertar {name}
embed-preview: Vista previa
embed-script: Script
embed-script-about: Para una página que admite scripts. Siempre muestra la versión publicada.
embed-frame: Iframe
embed-frame-about: Para un sitio que elimina los scripts.
embed-address: Dirección
embed-address-about: Para una herramienta que inserta por dirección.
embed-static: HTML simple
embed-static-about: Para un sitio que elimina scripts e iframes.
embed-snippet: Autónomo
embed-snippet-about: No necesita servidor, y se queda como está ahora.
embed-roll: Tirar {name}
embed-no-address: Esta copia no tiene dirección pública, así que solo se ofrecen las formas que no la necesitan.
embed-local: Esta dirección solo funciona en este equipo. Para insertar en otro lugar, usa el sitio publicado.
embed-gm: Esta es la edición del máster. Lo que copies aquí puede contener secretos.
embed-no-script: Para tirar hace falta JavaScript.

# Refused rolls
refused-yes-no: "{a} admite sí o no, no «{b}»"
refused-choice: "{a} admite uno de {c}, no «{b}»"
refused-saved: "{a} admite un resultado guardado, no «{b}»"
refused-number: "{a} admite un número, no «{b}»"
refused-least: "{a} admite como mínimo {c}, no «{b}»"
refused-most: "{a} admite como máximo {c}, no «{b}»"
refused-face: un d{a} no puede sacar {b}
refused-no-number: «{a}» no es un número
refused-no-name: aquí nada se llama «{a}»
refused-no-part: "{a} es {b}, que no tiene {c}"
refused-no-such-row: "{a} no tiene la fila «{b}»"
refused-no-row: "{a} no tiene fila para {b}"
refused-no-ranges: "{a} no tiene rangos para {b}"
refused-no-column: "{a} no tiene columna para {b}"
refused-no-roll: no se puede tirar {a}
refused-not-here: aquí no se puede tirar {a}
refused-here: esto no se puede tirar aquí
refused-gone: "{a} ya no está en el libro"
refused-unknown: esta versión no conoce «{a}»
refused-enclosed: "{a} está dentro de otra ficha; para cambiarlo, debe ser un dato aparte"
refused-circle: "{a} depende de su propio valor"
refused-by-zero: no se puede dividir entre cero
refused-no-sides: un dado necesita al menos una cara
refused-sides: un dado tiene como máximo {a} caras
refused-dice: se pueden tirar como máximo {a} dados a la vez
refused-rerolls: un dado se repite demasiadas veces
refused-repeats: se permiten como máximo {a} repeticiones
refused-endless: una repetición no terminó en {a} intentos
refused-no-sheet: "{a} no tiene ficha donde anotar un estado"
refused-large: "un número ha crecido demasiado: más de 2^53"
refused-long: un resultado tiene como máximo {a} caracteres
refused-deep: las tablas pueden llamarse entre sí hasta {a} niveles
refused-work: "esta tirada es demasiado grande: más de {a} dados, filas y pasos"
