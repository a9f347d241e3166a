// The drawing. Labels are buttons that the browser lays out at their own size, so none is scaled or covers another.
// Lines are added behind them afterwards. What does not fit the window goes to the next sheet.
const mostBranches = 40, fewestBranches = 4, branchHeight = 36, longestLabel = 70;

// The layout goes by the stage's width. "tree" indents; "fan" has the centre beside its neighbours; "web" adds a column
// for the ends of twigs, in which those that several neighbours share are one node.
function layoutFor(width) {
  if (width < 560) return 'tree';
  return width < 800 ? 'fan' : 'web';
}

function nodeButton(node) {
  const onclick = () => node.id || node.edges.length > 1 ? openNode(node) : openEdge(node.edges[0]);
  const made = button('.node.' + node.kind, onclick, element('span.label', node.label));
  if (degreeOf(node) > 1) made.append(element('span.degree', figure(degreeOf(node))));
  return Object.assign(made, { node, title: node.label });
}

// edgeButton has an arrow that says which end is the subject.
function edgeButton(edge, near) {
  const made = button('.edge', () => openEdge(edge), element('span.label', edge.label));
  made.classList.toggle('lead', Boolean(edge.isLead));
  made.classList.toggle('doubt', Boolean(edge.stance));
  made.classList.add(edge.from === near ? 'outward' : 'inward');
  return Object.assign(made, { edge, title: sentenceOf(edge), ariaLabel: sentenceOf(edge) });
}

const sentenceOf = edge => [edge.from.label, edge.label, edge.to?.label, edge.stance && `(${edge.stance})`].filter(Boolean).join(' ');

class Drawing {
  constructor(centre, layout) {
    this.centre = centre;
    this.layout = layout;
    this.twigEdges = new Set();
    this.hub = nodeButton(centre);
    this.hub.classList.add('centre');
    this.branches = element('div.branches');
    this.ends = element('div.ends');
    this.lines = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
    this.lines.ariaHidden = 'true';
    this.element = element('div.drawing.' + layout, this.lines, this.hub, this.branches, this.ends);
  }

  labels(selector = '.edge') {
    return [...this.element.querySelectorAll(selector)];
  }

  // addBranch gives each edge's button the buttons at its two ends.
  addBranch(branch, mostTwigs) {
    const near = branch.node && nodeButton(branch.node);
    const stems = branch.edges.map(edge => Object.assign(edgeButton(edge, this.centre), { start: this.hub, end: near }));
    // Without a column for them, twigs are drawn only where the branch itself states nothing.
    const hasTwigs = this.layout === 'web' || branch.edges[0].isLead;
    const undrawn = hasTwigs ? twigsOf(branch, this.centre).filter(edge => !this.twigEdges.has(edge)) : [];
    const twigs = undrawn.slice(0, mostTwigs).map(edge => this.twig(edge, near));
    this.branches.append(element('div.branch', element('div.stems', ...stems), near ?? element('div'), element('div.twigs', ...twigs)));
  }

  twig(edge, near) {
    this.twigEdges.add(edge);
    const label = Object.assign(edgeButton(edge, near.node), { start: near });
    const node = otherEnd(edge, near.node);
    if (node && this.layout === 'web') {
      label.end = [...this.ends.children].find(end => end.node === node) ?? this.ends.appendChild(nodeButton(node));
      return element('div.twig', label);
    }
    label.end = node && nodeButton(node);
    return element('div.twig', label, label.end);
  }

  shortenLabels() {
    const labels = this.labels('.label');
    const short = shortenedApart(labels.map(label => label.textContent), longestLabel);
    for (const label of labels) label.textContent = short.get(label.textContent);
  }

  // fit takes branches away until the rest fit a height, and gives their number.
  fit(height) {
    this.shortenLabels();
    this.placeEnds();
    while (this.element.offsetHeight > height && this.branches.childElementCount > fewestBranches) {
      this.branches.lastChild.remove();
      this.placeEnds();
    }
    this.drawLines();
    return this.branches.childElementCount;
  }

  // boxOf measures from the drawing's corner.
  boxOf(label) {
    const box = label.getBoundingClientRect(), origin = this.element.getBoundingClientRect();
    const left = box.x - origin.x, top = box.y - origin.y;
    return { left, top, right: left + box.width, bottom: top + box.height, middle: top + box.height / 2, height: box.height };
  }

  // placeEnds puts each end level with its twigs, or as near as the others allow.
  placeEnds() {
    const gap = 4, labels = this.labels(), places = [];
    for (const end of [...this.ends.children]) {
      const levels = labels.filter(label => label.end === end).map(label => this.boxOf(label).middle);
      if (levels.length === 0) end.remove();
      else places.push({ end, level: levels[(levels.length - 1) >> 1], height: this.boxOf(end).height });
    }
    let bottom = 0;
    for (const { end, level, height } of places.sort((a, b) => a.level - b.level)) {
      const top = Math.max(level - height / 2, bottom);
      end.style.top = top + 'px';
      this.ends.append(end); // the order of the Tab key
      bottom = top + height + gap;
    }
    this.ends.style.height = bottom + 'px';
  }

  pathOf(label) {
    const box = this.boxOf(label), start = this.boxOf(label.start), column = this.boxOf(label.closest('.stems, .twigs'));
    const isIndented = start.right > box.left;
    const toLabel = isIndented ? elbow(start, box, column.top + 5) : curve(start, box);
    if (!label.end) return toLabel;
    // A line to the far column runs straight to the end of its own, so that it bends where there is no other label.
    const bend = label.end.parentNode === this.ends ? column.right : box.right;
    return `${toLabel}H${bend}${curve({ ...box, right: bend }, this.boxOf(label.end))}`;
  }

  drawLines() {
    for (const label of this.labels()) {
      label.line = this.lines.appendChild(document.createElementNS(this.lines.namespaceURI, 'path'));
      label.line.setAttribute('d', this.pathOf(label));
      label.line.classList = label.classList;
      label.line.classList.replace('edge', 'line');
    }
  }
}

function curve(from, to) {
  const halfway = (from.right + to.left) / 2;
  return `M${from.right},${from.middle}C${halfway},${from.middle} ${halfway},${to.middle} ${to.left},${to.middle}`;
}

// elbow leads down from a node, beside what is indented below it. If that starts further left, it gets there at the level `turn`.
function elbow(from, to, turn) {
  const start = from.left + 10, trunk = Math.min(start, to.left - 10), radius = 6;
  const aside = trunk < start ? `V${turn}H${trunk}` : '';
  return `M${start},${from.bottom}${aside}V${to.middle - radius}q0,${radius} ${radius},${radius}H${to.left}`;
}

function relationMenu(centre, chosen) {
  const relations = mostFrequentFirst(distinct(edgesAround(centre)).map(edge => edge.label));
  if (relations.length < 2) return null;
  const options = relations.map(([label, times]) => new Option(`${label} (${figure(times)})`, label, false, label === chosen));
  const menu = element('select', new Option(`All ${relations.length} relations`, ''), ...options);
  return Object.assign(menu, { id: 'relation', ariaLabel: 'Relation', onchange: () => chooseRelation(menu.value) });
}

const edgesIn = branches => branches.reduce((sum, branch) => sum + branch.edges.length, 0);

// drawAround fills the stage with a node's branches. `starts` has the first branch of this sheet, after those of earlier sheets.
function drawAround(centre, relation, starts) {
  const all = branchesOf(centre, relation), from = starts.at(-1), offered = all.slice(from, from + mostBranches);
  const drawing = new Drawing(centre, layoutFor(stage.clientWidth));
  const bar = element('div.bar', relationMenu(centre, relation)), foot = legend();
  stage.replaceChildren(bar, drawing.element, foot);
  const spare = 64; // for margins, and for the pager's line if it needs one
  const room = (isPhone.matches ? innerHeight - stage.offsetTop : stage.clientHeight) - bar.offsetHeight - foot.offsetHeight - spare;
  const mostTwigs = Math.min(Math.max(Math.floor(room / branchHeight / offered.length), 2), 6);
  for (const branch of offered) drawing.addBranch(branch, mostTwigs);
  const to = from + drawing.fit(room);
  bar.append(pager(edgesIn(all.slice(0, from)), edgesIn(all.slice(0, to)), edgesIn(all), 'edge', {
    previous: () => turnTo({ starts: starts.slice(0, -1) }),
    next: () => turnTo({ starts: [...starts, to] }),
  }));
  for (const key of foot.querySelectorAll('[data-for]')) key.hidden = drawing.labels(key.dataset.for).length === 0;
}

function legend() {
  const key = (selector, text) => {
    const made = element('span.key' + selector, text);
    made.dataset.for = selector;
    return made;
  };
  return element('p.legend',
    key('.page', 'page'), key('.thing', 'linked thing'), key('.name', 'name'), key('.record', 'record'), key('.value', 'words or value'),
    key('.lead', 'listed, not stated'), key('.doubt', 'no plain fact'));
}

// light puts a class on some edges and on their lines, and takes it off the others.
function light(className, isLit) {
  for (const label of stage.querySelectorAll('.edge')) {
    const lit = isLit(label);
    for (const part of [label, label.line]) part.classList.toggle(className, lit);
  }
}

for (const type of ['pointerover', 'focusin']) {
  stage.addEventListener(type, ({ target }) => {
    const pointed = target.closest('button:not(.centre)');
    light('pointed', label => Boolean(pointed) && [label, label.start, label.end].includes(pointed));
  });
}

