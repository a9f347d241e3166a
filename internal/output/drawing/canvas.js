
// The drawing. It takes on a few edges at a time, and starts afresh before it gets too crowded to read.
const edgesAtOnce = 30, mostDrawn = 400, mostLabelledAcross = 6;
const kinds = { page: 'page', resource: 'link', name: 'name', row: 'row', value: 'text or value' };
const count = (n, noun) => `${n.toLocaleString('en')} ${noun}${n === 1 ? '' : 's'}`;

function drawingStyle() {
  const colour = name => getComputedStyle(document.documentElement).getPropertyValue('--' + name).trim();
  const stroke = name => ({ 'line-color': colour(name), 'target-arrow-color': colour(name) });
  return [
    { selector: 'node', style: {
      label: 'data(label)', 'font-family': fontFamily, 'font-size': 'data(size)', 'font-weight': 'data(weight)', color: colour('ink'),
      shape: 'round-rectangle', width: 'data(width)', height: 'data(height)', 'text-valign': 'center', 'text-wrap': 'wrap', 'line-height': 1.15,
    } },
    ...Object.keys(kinds).map(kind => ({ selector: `node.${kind}`, style: { 'background-color': colour(kind) } })),
    { selector: 'node.page', style: { color: colour('on-page') } },
    { selector: 'node.more', style: { 'border-width': 1.5, 'border-color': colour('dim') } },
    { selector: 'node:selected', style: { 'outline-width': 2, 'outline-offset': 3, 'outline-color': colour('accent') } },
    { selector: 'edge', style: {
      ...stroke('line'), width: 1.2, 'target-arrow-shape': 'triangle', 'font-family': fontFamily, 'font-size': edgeFont, color: colour('dim'),
      'text-events': 'yes', 'text-background-color': colour('paper'), 'text-background-opacity': 1, 'text-background-padding': 2,
    } },
    { selector: 'edge.branch', style: {
      'curve-style': 'round-taxi', 'taxi-direction': 'horizontal', 'taxi-turn': trunk, 'taxi-turn-min-distance': 0, 'taxi-radius': 6,
      'target-label': 'data(label)', 'target-text-offset': 'data(offset)', 'z-index': 1,
    } },
    { selector: 'edge.inward', style: { 'target-arrow-shape': 'none' } },
    { selector: 'edge.across', style: { 'curve-style': 'unbundled-bezier', 'control-point-distances': 'data(bow)', label: 'data(label)' } },
    { selector: 'edge.faint', style: { opacity: 0.4, 'text-opacity': 0 } },
    { selector: 'edge.doubt', style: { ...stroke('doubt'), color: colour('doubt'), 'line-style': 'dashed' } },
    { selector: 'edge:selected, edge.pointed', style: { ...stroke('accent'), color: colour('accent'), width: 2.2, opacity: 1, 'text-opacity': 1, 'z-index': 2 } },
  ];
}

const cy = cytoscape({ container: document.getElementById('canvas'), style: drawingStyle(), minZoom: 0.1, maxZoom: 3, boxSelectionEnabled: false });
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => cy.style(drawingStyle()));

let drawn = new Set(), centre = null;
const undrawn = node => ranked(node).filter(edge => !drawn.has(edge));
const elementOf = node => cy.getElementById(node.key);

// lineOf draws a branch from the parent to the child. One that leads the other way shows that by a mark beside its label.
function lineOf(bundle) {
  const { child, key: id } = bundle, inward = child?.node === bundle.from;
  const [source, target] = inward ? [bundle.to.key, bundle.from.key] : [bundle.from.key, bundle.to.key];
  const label = !inward ? bundle.label : child.side > 0 ? '← ' + bundle.label : bundle.label + ' →';
  return {
    data: { id, source, target, label, bow: bundle.bow, offset: widthOf(label, edgeFont) / 2 + 14 }, scratch: { edges: bundle.edges },
    classes: [child ? 'branch' : 'across', inward && 'inward', bundle.stance && 'doubt'].filter(Boolean),
  };
}

function redraw() {
  const { boxes, bundles } = layOut(drawn, centre, Math.max(cy.height(), 600));
  cy.elements().remove();
  cy.add([...boxes.values()].map(({ node, label, size, weight, width, height, x, y }) => ({
    data: { id: node.key, label, size, weight, width, height }, position: { x, y }, scratch: { node },
    classes: node.edges.every(edge => drawn.has(edge)) ? [node.kind] : [node.kind, 'more'],
  })));
  const across = cy.add(bundles.map(lineOf)).filter('.across');
  across.toggleClass('faint', across.length > mostLabelledAcross);
  document.getElementById('counts').textContent = `${drawn.size} of ${count(graph.edges.length, 'edge')} drawn, from ${count(graph.documents, 'document')}`;
}

function fit(elements) {
  cy.fit(elements, 20);
  if (cy.zoom() > 1.1) {
    cy.zoom(1.1);
    cy.center(elements);
  }
}

function drawOnly(edges, node) {
  [drawn, centre] = [new Set(edges), node];
  redraw();
  fit(cy.elements());
}

const centreOn = node => drawOnly(ranked(node).slice(0, edgesAtOnce), node);

// drawAt adds edges to a node, which stays in its place unless they would be out of view.
function drawAt(node, edges) {
  if (!cy.hasElementWithId(node.key) || drawn.size + edges.length > mostDrawn) return drawOnly(edges, node);
  const before = { ...elementOf(node).renderedPosition() };
  for (const edge of edges) drawn.add(edge);
  redraw();
  const after = elementOf(node).renderedPosition();
  cy.panBy({ x: before.x - after.x, y: before.y - after.y });
  reveal(edges.reduce((all, edge) => all.union(elementOf(otherEnd(edge, node))), elementOf(node)));
}

const expand = node => drawAt(node, undrawn(node).slice(0, edgesAtOnce));

// reveal pans, and if need be zooms out, just enough to show some elements.
function reveal(elements) {
  const margin = 20, box = elements.renderedBoundingBox();
  const shift = (from, to, room) => Math.max(margin - from, 0) - Math.max(to - room + margin, 0);
  if (box.w > cy.width() - 2 * margin || box.h > cy.height() - 2 * margin) fit(elements);
  else cy.panBy({ x: shift(box.x1, box.x2, cy.width()), y: shift(box.y1, box.y2, cy.height()) });
}

function highlight(element) {
  cy.elements(':selected').difference(element).unselect();
  element.select();
}

function drawStart() {
  const edges = new Set(graph.edges.length <= edgesAtOnce ? graph.edges : []);
  for (const node of starts) {
    if (edges.size >= edgesAtOnce / 2) break;
    for (const edge of ranked(node).slice(0, edgesAtOnce)) edges.add(edge);
  }
  drawOnly(edges, starts[0]);
}

function zoomBy(factor) {
  cy.zoom({ level: cy.zoom() * factor, renderedPosition: { x: cy.width() / 2, y: cy.height() / 2 } });
}
