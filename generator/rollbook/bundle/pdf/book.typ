// The look of the typeset book. A project's pdf/book.typ may define any of these names again.
#import "/setup.typ": setup

// By a target's number: its page, how far across and down, and the digits to leave room for.
#let places = json("/places.json")
// Each character's width in ems, as `metrics` found it.
#let advances = json("/advances.json")
#let spot(target) = [#metadata(target)<spot>]
#let destination(target) = {
  let (page, x, y, _) = places.at(target)
  (page: page, x: x * 1pt, y: y * 1pt)
}

#let words = setup.words
#let on-paper = setup.medium == "paper"
#let white-ground = (paper: white, raised: white, sunk: luma(95%), line: luma(72%))
#let colours = setup.colours + if on-paper { white-ground }

// The page

#let sheet = (
  a4: (210mm, 297mm),
  letter: (8.5in, 11in),
  a5: (148mm, 210mm),
  "6x9": (6in, 9in),
).at(setup.size)
#let is-small = sheet.at(0) < 180mm
#let (page-width, page-height) = if setup.screen { sheet.rev() } else { sheet }
#let column-count = if not setup.screen { setup.columns } else if is-small { 2 } else if setup.scale < 0.85 { 4 } else { 3 }
#let margins = if setup.screen { (inside: 9mm, outside: 9mm, top: 17mm, bottom: 9mm) } else {
  // One column on a large page would make lines too long to read.
  let side = if is-small { 14mm } else if column-count == 1 { 28mm } else { 17mm }
  let gutter = if on-paper { 4mm } else { 0mm }
  let end = if is-small { 17mm } else { 21mm }
  (inside: side + 1.5 * gutter, outside: side - gutter / 4, top: end, bottom: end)
}
#let text-width = page-width - margins.inside - margins.outside
#let text-height = page-height - margins.top - margins.bottom
#let gutter = if is-small or setup.screen { 5mm } else { 7mm }
#let column-width = (text-width + gutter) / column-count - gutter

// Type

#let is-serif = setup.fonts.text.first() == "Libertinus Serif"
#let size = setup.scale * if is-serif { 1.06 } else { 1 } * {
  if setup.screen { 9pt } else if is-small and column-count > 1 { 8pt } else if (
    is-small or column-count > 1
  ) { 9.5pt } else { 10.5pt }
}
#let table-size = 0.9 * size
// Every line is 1em high, and this far from the next.
#let leading = if is-serif { 0.22 } else { 0.3 }
#let cell-inset = (x: 0.42, y: 0.27)

// What Rollbook needs to fit tables to the page. Lengths are in points.
#let metrics(chars, width: words => measure(text(kerning: false, words)).width) = (
  width: if setup.screen { column-width } else { text-width }.pt(),
  height: text-height.pt(),
  column: column-width.pt(),
  columns: if setup.screen { 1 } else { column-count },
  size: size.pt(),
  table_size: table-size.pt(),
  leading: 1 + leading,
  cell_width: 2 * cell-inset.x * table-size.pt(),
  cell_height: (1 + 2 * cell-inset.y) * table-size.pt(),
  advances: chars.map(c => (c, (width("x" + c + "x") - width("xx")) / size)).to-dict(),
)

#let titled(size, body, fill: colours.ink) = {
  set text(font: setup.fonts.title, size: size, weight: "bold", fill: fill, hyphenate: false)
  set par(justify: false, leading: 0.08em)
  if setup.capitals { text(tracking: 0.025em, upper(body)) } else { body }
}
#let label-text(body, fill: colours.faint, size: 0.74em) = text(
  size: size, weight: "bold", tracking: 0.07em, fill: fill, hyphenate: false, upper(body),
)
#let rule(thickness: 0.5pt, paint: colours.line) = line(length: 100%, stroke: thickness + paint)

#let running-head() = context {
  let number = here().page()
  let begun = query(<chapter>).filter(it => it.location().page() <= number)
  let starts-here(it) = it.location().page() == number and it.location().position().y < margins.top + 20mm
  if begun != () and not begun.any(starts-here) {
    let (title, over) = begun.last().value
    let volumes = query(selector(<volume>).before(here())).map(it => it.value)
    let whole = if title == words.pdf-index { setup.title } else { volumes.last(default: setup.title) }
    let sides = (label-text(if over == none { whole } else { over }), label-text(title, fill: colours.accent))
    // A title that is too long for the line gives way, the book's first.
    for side in (0, 1) {
      if sides.map(it => measure(it).width).sum() > 0.95 * text-width { sides.at(side) = [] }
    }
    grid(
      columns: (1fr, auto),
      column-gutter: 1em,
      ..if on-paper and calc.even(number) { sides.rev() } else { sides },
    )
    v(0.4em, weak: true)
    rule()
  }
}

#let running-foot() = context {
  let number = here().page()
  let folio = text(weight: "bold", fill: colours.accent, str(number))
  let notice = if setup.edition == "gm" { label-text(words.pdf-gm-edition, fill: colours.secret) }
  if calc.even(number) { folio + h(1fr) + notice } else { notice + h(1fr) + folio }
}

#let book(body) = {
  set document(title: setup.title, author: (setup.author,).filter(a => a != ""), keywords: setup.maker, date: none)
  set page(
    width: page-width,
    height: page-height,
    margin: margins,
    fill: if not on-paper { colours.paper },
    header: if not setup.screen { running-head() },
    footer: if not setup.screen { running-foot() },
  )
  set text(
    font: setup.fonts.text,
    size: size,
    fill: colours.ink,
    lang: setup.language,
    region: setup.region,
    spacing: 100% + if is-serif { 0em } else { 0.06em },
    top-edge: 0.78em,
    bottom-edge: -0.22em,
  )
  set par(leading: leading * 1em, spacing: (leading + 0.5) * 1em, justify: column-width > 21 * size)
  set list(marker: ([•], [–]).map(text.with(fill: colours.accent)), indent: 0.2em, spacing: (leading + 0.2) * 1em)
  set enum(spacing: (leading + 0.2) * 1em)
  set footnote.entry(separator: line(length: 25%, stroke: 0.5pt + colours.line), indent: 0pt)
  show footnote.entry: set par(justify: false)
  show heading: it => it.body
  show heading: set text(size: size, hyphenate: false)
  show emph: it => if setup.italic { it } else {
    show regex("\\S+"): word => box(skew(ax: -11deg, word))
    it.body
  }
  show strong: set text(stroke: if not setup.bold { 0.025em + colours.ink })
  body
}

// By chapter, the place where the second column of its last page begins.
#let turns = json("/turns.json")
#let turn(chapter, number) = {
  if turns.at(str(chapter), default: none) == number { colbreak() }
  [#metadata((chapter, number, margins.top.pt(), text-height.pt()))<turn>]
}
#let after-turn(chapter) = if str(chapter) in turns { pagebreak(weak: true) }

#let in-columns(body) = columns(column-count, gutter: gutter, body)
// `title` is that of its section, unless it has a caption of its own.
#let floated(body, title) = place(auto, scope: "parent", float: true, clearance: 1.4em, block(width: 100%, {
  set align(start)
  if title != none { block(below: 0.5em, pdf.artifact(strong(title))) }
  body
}))

// Before and after the chapters

// A twenty-sided die, seen face on.
#let die(radius, stroke) = {
  let at(r, turn) = (radius * (1 + r * calc.sin(turn * 60deg)), radius * (1 - r * calc.cos(turn * 60deg)))
  pdf.artifact(box(width: 2 * radius, height: 2 * radius, for n in (0, 2, 4) {
    for face in (
      (at(0.62, n), at(1, n), at(1, n + 1)),
      (at(0.62, n + 2), at(1, n + 2), at(1, n + 1)),
      (at(0.62, n), at(0.62, n + 2)),
    ) { place(top + left, polygon(stroke: (paint: stroke, thickness: radius / 70, join: "round"), ..face)) }
  }))
}

#let title-page(title, summary, picture, foot) = {
  let (ground, ink) = if on-paper { (none, colours.ink) } else { (colours.bar, colours.on-bar) }
  let unit = page-width / 100
  let drawn = if on-paper { colours.accent } else { color.mix((ink, 45%), (ground, 55%)) }
  page(fill: ground, header: none, footer: none, margin: 11 * unit, background: pdf.artifact(
    rect(width: 100% - 9 * unit, height: 100% - 9 * unit, stroke: 0.8pt + drawn),
  ), {
    set align(center)
    set par(justify: false)
    set text(fill: ink, hyphenate: false)
    grid(
      rows: (auto, 1fr, auto),
      columns: 100%,
      row-gutter: 6 * unit,
      pad(top: 6 * unit, title(ink, unit)),
      align(horizon, if picture == none {
        layout(room => if room.height > 20 * unit { die(calc.min(25 * unit, room.height / 2), drawn) })
      } else {
        image(picture, width: 100%, height: 100%, fit: "contain")
      }),
      pad(x: 6 * unit, bottom: 2 * unit, {
        par(text(size: 2.7 * unit, summary))
        if foot != () { v(2 * unit) + label-text(foot.join(" · "), fill: ink, size: 2 * unit) }
      }),
    )
  })
}

#let fitted(title, ink, unit) = context {
  let longest = calc.max(..title.split().map(word => measure(titled(unit, word)).width), unit)
  let most = if title.len() > 100 { 5 } else if title.len() > 40 { 7 } else { 14 }
  titled(calc.min(most * unit, 72 * unit * (unit / longest)), title, fill: ink)
}

#let cover(summary, picture) = title-page(
  (ink, unit) => fitted(setup.title, ink, unit),
  summary,
  picture,
  (setup.author, if setup.edition == "gm" { words.pdf-gm-edition } else { "" }).filter(it => it != ""),
)

// One of several books.
#let volume(title, summary, picture, marks: none) = title-page(
  (ink, unit) => {
    show heading: _ => fitted(title, ink, unit)
    [#marks#metadata(title)<volume>#heading(level: 1, title)]
  },
  summary,
  picture,
  (),
)

// Goes on to the next page, unless that share of this one is free.
#let new-page-or-room(share: 0.56) = {
  let room = share * text-height
  block(height: room, breakable: false, above: 3em, below: 0pt)
  // The title's own space above it is taken back too.
  v(-room - 3em)
}

// A `part` holds other chapters.
#let chapter(title, level: 1, listed: true, over: none, part: false, marks: none) = block(
  sticky: true, breakable: false, above: 3em, below: 1.5em, width: 100%,
  {
    [#marks#metadata((title: title, over: over))<chapter>]
    if over != none { block(below: 0.6em, label-text(over, fill: colours.accent, size: 0.9em)) }
    let large = if is-small { 2.4 } else { 3 } * size
    let banner = part and not on-paper
    show heading: it => titled(if part { 1.3 } else { 1 } * large, it.body, fill: if banner { colours.on-bar } else { colours.ink })
    let named = heading(level: level, outlined: listed, bookmarked: true, title)
    if banner { block(width: 100%, fill: colours.bar, inset: (x: 1.4em, top: 3em, bottom: 1.2em), named) } else { named }
    block(above: if banner { 0pt } else { 0.6em }, rule(thickness: if on-paper and not part { 1pt } else { 2pt }, paint: colours.accent))
  },
)

// On paper this is the back of the title page, and keeps the contents on the right.
#let credits(body) = if body != none or on-paper {
  page(header: none, footer: none, if body != none {
    set par(justify: false)
    v(1fr)
    titled(2 * size, setup.title)
    show heading: it => block(above: 1.6em, below: 0.8em, label-text(it.body, fill: colours.accent, size: 0.9em))
    heading(outlined: false, bookmarked: true, words.credits)
    block(width: calc.min(text-width, 36 * size), body)
  })
}

#let contents() = {
  chapter(words.pdf-contents, listed: false)
  set par(justify: false)
  show outline.entry: it => context {
    let level = it.level - int(query(<volume>) != ())
    let name = it.element.body
    let named = if level == 0 { box(titled(1.5 * size, name, fill: colours.accent)) } else if level == 1 { strong(name) } else { name }
    let leader = if level > 1 { line(length: 100%, stroke: (paint: colours.faint, thickness: 0.6pt, dash: (0pt, 3pt), cap: "round")) }
    block(
      above: (1.6em, 1em).at(level, default: 0.36em),
      below: 0.36em,
      inset: (left: calc.max(level - 1, 0) * 0.9em),
      sticky: level == 0,
      link(it.element.location(), named + h(0.4em) + box(width: 1fr, leader) + h(0.4em) + if level < 2 { strong(it.page()) } else { it.page() }),
    )
  }
  context {
    let is-short = query(heading.where(outlined: true)).len() <= 36
    columns(if is-small or is-short { 1 } else { 2 }, gutter: 1.5 * gutter, outline(title: none))
  }
  pagebreak(weak: true)
}

// Each letter has lines of a name, its sort and its targets.
#let index(letters) = {
  pagebreak(weak: true)
  chapter(words.pdf-index)
  set text(size: 0.88em)
  set par(justify: false, hanging-indent: 1em, spacing: leading * 1em)
  columns(if is-small { 2 } else { 3 }, gutter: gutter, for (letter, lines) in letters {
    block(sticky: true, above: 1.2em, below: 0.4em, titled(1.4 * size, letter, fill: colours.accent))
    for (name, sort, targets) in lines {
      par({
        name
        if sort != "" { text(fill: colours.faint, " (" + lower(sort) + ")") }
        for to in targets.map(destination).sorted(key: it => it.page).dedup(key: it => it.page) {
          ", " + link(to, str(to.page))
        }
      })
    }
  })
}

#let screen(body) = {
  set page(columns: column-count, header: {
    grid(columns: (1fr, auto), align: bottom, titled(14pt, setup.title), label-text(words.screen, fill: colours.accent, size: 8pt))
    v(3pt, weak: true)
    rule(thickness: 1pt, paint: colours.accent)
  })
  set columns(gutter: gutter)
  set par(justify: false)
  body
}

// Headings

// `look` is a heading's rank from 1 to 4, "page", "entry" or "caption".
#let head(look, title, level: 1, listed: false, aside: none, marks: none, notes: none) = {
  let (scale, fill, above, stroke) = (
    "1": (1.5, colours.accent, 1.7em, 0.6pt + colours.line),
    "2": (1.2, colours.ink, 1.4em, none),
    "3": (1.04, colours.accent, 1.2em, none),
    "4": (1, colours.ink, 1.1em, none),
    page: (1.7, colours.ink, 2em, 1pt + colours.accent),
    entry: (1.3, colours.accent, 1.6em, none),
    caption: (1.04, colours.ink, 1.3em, none),
  ).at(str(look))
  block(
    sticky: true, breakable: false, width: 100%, above: above, below: if stroke == none { 0.45em } else { 0.65em },
    stroke: (bottom: stroke), inset: (bottom: if stroke == none { 0em } else { 0.25em }),
    {
      marks
      set par(justify: false, leading: 0.12em)
      show heading: it => {
        text(font: setup.fonts.heading, size: scale * size, fill: fill, it.body)
        notes
        if aside != none { h(0.5em) + h(1fr) + box(label-text(aside, size: 0.7em)) }
      }
      heading(level: level, outlined: listed, bookmarked: look not in (3, 4), title)
    },
  )
}
#let subtitle(body) = block(sticky: true, above: 0.45em, below: 0.5em, text(fill: colours.faint, emph(body)))
#let group(body) = block(
  sticky: true, width: 100%, above: 1em, below: 0.5em, inset: (bottom: 0.25em), stroke: (bottom: 0.5pt + colours.accent),
  label-text(body, fill: colours.accent, size: 0.85em),
)
#let lead-in(body) = block(sticky: true, width: 100%, body)
#let term(body) = block(sticky: true, below: 0.4em, strong(body))

// In running text

#let linked(body) = if on-paper { body } else { text(fill: colours.accent, body) }
#let jump(target, body) = link(destination(target), linked(body))

// Its width must not depend on the page's number, or the pages would move once that is known.
#let page-note(page, digits) = {
  let note(number) = "(" + words.pdf-page.replace("{page}", number) + ")"
  let width(words) = words.clusters().map(char => advances.at(char, default: 0.6)).sum() * 1em
  let (room, said) = (width(note("8" * digits)), note(str(page)))
  let tracking = calc.min(0em, (room - width(said)) / (said.clusters().len() - 1))
  let set-in = text(fill: colours.faint, weight: 400, kerning: false, tracking: tracking, said.replace(" ", "\u{a0}"))
  box(width: room, inset: (left: calc.max(0em, room - width(said))), set-in)
}
#let see(target, body) = if setup.screen { jump(target, body) } else {
  let (page, _, _, digits) = places.at(target)
  link(destination(target), linked(body) + " " + page-note(page, digits))
}
#let web(url, body) = link(url, linked(body))
#let note(number, body) = footnote(numbering: _ => str(number), body)
#let note-again(number) = super(str(number))
#let key(body) = text(weight: "bold", fill: colours.accent, body) + " " + h(0.15em)
#let lead(body) = strong(if setup.italic { emph(body) } else { body })
#let aside(body) = text(size: 0.85em, body)
#let typed(body) = text(font: "DejaVu Sans Mono", size: 0.82em, hyphenate: false, body)
#let marked(body) = highlight(fill: colours.highlight, body)
#let secret(body) = text(fill: colours.secret, underline(stroke: (dash: "dotted"), offset: 0.2em, body))
#let tick(done) = box(width: 0.75em, height: 0.75em, stroke: 0.5pt + colours.ink, if done { place(center + horizon, text(size: 0.8em, sym.checkmark)) })
#let icon(file, alt) = box(baseline: 15%, image(file, alt: alt, height: 1.1em))

// Blocks. With `breaks` false, one is short enough to be kept whole.

#let tinted(colour) = if not on-paper { color.mix((colour, 8%), (colours.raised, 92%)) }

#let boxed(kind, title, body, breaks: false) = {
  let colour = (gm: colours.secret, warning: colours.bad, danger: colours.bad, failure: colours.bad, tip: colours.good, success: colours.good).at(kind, default: colours.accent)
  let stroke = if kind == "gm" { (paint: colour, thickness: 0.7pt, dash: "dashed") } else if kind in ("aloud", "descriptive") { (y: 1pt + colour) } else { (left: 2pt + colour) }
  block(width: 100%, breakable: breaks, spacing: 1.1em, inset: (x: 0.9em, y: 0.75em), fill: tinted(colour), stroke: stroke, {
    if title != none { block(sticky: body != [], below: 0.55em, label-text(title, fill: colour, size: 0.8em)) }
    body
  })
}

#let stats(body, breaks: false) = block(
  width: 100%, breakable: breaks, above: 0.5em, below: 0.8em, inset: (x: 0.7em, y: 0.6em),
  fill: if not on-paper { color.mix((colours.sunk, 60%), (colours.paper, 40%)) }, stroke: (top: 1pt + colours.accent, bottom: 0.5pt + colours.line),
  { set par(justify: false, spacing: (leading + 0.3) * 1em); set text(size: 0.95em); body },
)
#let stat(body, breaks: false) = block(spacing: (leading + 0.08) * 1em, inset: (left: 1em), {
  set par(justify: false)
  h(-1em) + body
})
#let abreast(first, second) = block(spacing: (leading + 0.08) * 1em, grid(columns: (1fr, 1fr), first, second))
// Each figure is a label, a value and a remark.
#let figures(all) = block(breakable: false, spacing: 0.6em, {
  set align(center)
  set par(leading: 0.15em)
  for (label, value, remark) in all {
    box(width: 99.9% / all.len(), baseline: top, inset: (x: 0.2em), {
      label-text(label, fill: colours.accent)
      linebreak()
      text(size: 1.08em, weight: "bold", value)
      if remark != [] { linebreak() + text(size: 0.82em, remark) }
    })
  }
})
#let steps(body, breaks: false) = block(
  width: 100%, breakable: breaks, inset: (left: 0.8em, y: 0.2em), stroke: (left: 1.5pt + colours.line),
  { set par(justify: false, spacing: (leading + 0.2) * 1em); set text(size: 0.9em); body },
)
#let ruling(body, breaks: false) = block(breakable: breaks, spacing: 0.7em, body)
#let remark(body, breaks: false) = block(above: 0.5em, text(size: 0.86em, fill: colours.faint, { set par(justify: false); body }))
#let quotation(body, breaks: false) = block(breakable: breaks, inset: (left: 1em, y: 0.2em), stroke: (left: 1.5pt + colours.line), body)
#let definition(body, breaks: false) = block(above: 0.4em, inset: (left: 1em), body)
#let legend(body, breaks: false) = align(center, text(size: 0.86em, fill: colours.faint, body))
#let ornament() = block(width: 100%, spacing: 1em, align(center, line(length: 20%, stroke: 0.6pt + colours.line)))
#let verbatim(body) = block(width: 100%, fill: colours.sunk, inset: 0.6em, { set par(justify: false); typed(body) })
#let picture(file, alt, width, marks: none) = block(width: 100%, breakable: false, spacing: 1em, {
  marks
  layout(room => align(center, image(file, alt: alt, width: calc.min(width * 1pt, room.width))))
})

// `widths` are shares. With `tall`, a row may be too high to be kept whole.
#let tabular(head, body, heads: 1, widths: (), aligns: (), scale: 1, breaks: true, tall: false) = block(
  breakable: breaks, above: 0.6em, below: 1em, stroke: (bottom: 0.5pt + colours.line),
  {
    set text(size: scale * table-size, hyphenate: false)
    set par(justify: false, leading: (leading - 0.08) * 1em)
    set table.cell(breakable: tall)
    let (ground, ink) = if on-paper { (none, colours.ink) } else { (colours.bar, colours.on-bar) }
    let in-head(cell) = text(fill: ink, weight: "bold", cell)
    table(
      columns: widths.map(width => width * 1fr),
      align: (x, y) => aligns.at(x) + if y < heads { bottom } else { top },
      inset: (x: cell-inset.x * 1em, y: cell-inset.y * 1em),
      stroke: if on-paper { (_, y) => if y < heads { (bottom: 0.8pt + colours.ink) } },
      fill: (_, y) => if y < heads { ground } else if calc.odd(y - heads) { colours.sunk },
      ..if head != () { (table.header(..head.map(cell => if cell.func() == table.cell {
        let (body, ..fields) = cell.fields()
        table.cell(..fields, in-head(body))
      } else { in-head(cell) })),) },
      ..body,
    )
  },
)
// A row that is a heading over those below it.
#let row-head(body) = text(weight: "bold", body)
#let subhead(body) = label-text(body, fill: colours.accent, size: 0.9em)
#let folded(count, ..parts) = block(breakable: false, above: 0.6em, below: 1em, grid(columns: (1fr,) * count, column-gutter: 6pt, ..parts))
