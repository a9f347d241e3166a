
// The drawing. It takes on a few edges at a time, and starts afresh before it gets too crowded to read.
const edgesAtOnce = 24, mostDrawn = 300, longestLabel = 60;
const kinds = { page: 'page', resource: 'linked', name: 'name', row: 'row', value: 'text or value' };

function drawingStyle() {
  const colour = name => getComputedStyle(document.documentElement).getPropertyValue('--' + name).trim();
  const font = { 'font-family': 'system-ui, sans-serif', label: 'data(label)' };
  return [
    { selector: 'node', style: {
      ...font, 'font-size': 13, color: colour('ink'), shape: 'round-rectangle', width: 'label', height: 'label', padding: 7,
      'text-valign': 'center', 'text-wrap': 'wrap', 'text-max-width': 130,
    } },
    ...Object.keys(kinds).map(kind => ({ selector: `node[kind="${kind}"]`, style: { 'background-color': colour(kind) } })),
    { selector: 'node[kind="page"]', style: { color: colour('on-page'), 'font-size': 15, 'font-weight': 'bold', padding: 10 } },
    { selector: 'node.more', style: { 'border-width': 1.5, 'border-color': colour('line') } },
    { selector: 'node:selected', style: { 'outline-width': 2, 'outline-offset': 3, 'outline-color': colour('accent') } },
    { selector: 'edge', style: {
      ...font, 'font-size': 11, color: colour('dim'), width: 1.2, 'curve-style': 'bezier', 'control-point-step-size': 32,
      'line-color': colour('line'), 'target-arrow-color': colour('line'), 'target-arrow-shape': 'triangle',
      'text-rotation': 'autorotate', 'text-events': 'yes', 'min-zoomed-font-size': 5,
      'text-background-color': colour('paper'), 'text-background-opacity': 1, 'text-background-padding': 1,
    } },
    { selector: 'edge[stance]', style: { 'line-style': 'dashed', color: colour('doubt'), 'line-color': colour('doubt'), 'target-arrow-color': colour('doubt') } },
    { selector: 'edge:selected', style: { width: 3, color: colour('accent'), 'line-color': colour('accent'), 'target-arrow-color': colour('accent'), 'z-index': 1 } },
  ];
}

const cy = cytoscape({ container: document.getElementById('canvas'), style: drawingStyle(), minZoom: 0.1, maxZoom: 3, boxSelectionEnabled: false });
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => cy.style(drawingStyle()));

const isDrawn = item => cy.hasElementWithId(item.key);
const shortened = (text, most) => text.length > most ? [...text].slice(0, most).join('') + '…' : text;
const count = (n, noun) => `${n.toLocaleString('en')} ${noun}${n === 1 ? '' : 's'}`;

// draw adds edges. What is drawn already stays where it is, unless afresh is set.
function draw(edges, afresh) {
  if (afresh || cy.edges().length + edges.length > mostDrawn) cy.elements().remove();
  const old = cy.nodes();
  for (const edge of edges.filter(edge => !isDrawn(edge))) {
    for (const node of [edge.from, edge.to]) {
      if (!isDrawn(node)) cy.add({ data: { id: node.key, label: shortened(node.label, longestLabel), kind: node.kind }, scratch: { item: node } });
    }
    const data = { id: edge.key, source: edge.from.key, target: edge.to.key, label: shortened(edge.label, 28), stance: edge.stance };
    cy.add({ data, scratch: { item: edge } });
  }
  for (const node of cy.nodes()) node.toggleClass('more', node.connectedEdges().length < node.scratch('item').edges.length);
  if (cy.nodes().length > old.length) arrange(old);
  document.getElementById('counts').textContent =
    `${cy.edges().length} of ${count(graph.edges.length, 'edge')} drawn, from ${count(graph.documents, 'document')}`;
}

function arrange(old) {
  const fresh = cy.nodes().difference(old), placed = old.copy();
  // New nodes start fanned out around a neighbour, on the side that faces away from the rest.
  const box = old.boundingBox();
  for (const hub of old) {
    const around = hub.neighborhood('node').difference(placed), { x, y } = hub.position();
    const away = Math.atan2(y - (box.y1 + box.y2) / 2, x - (box.x1 + box.x2) / 2);
    around.forEach((node, i) => {
      const angle = away + 4 * ((i + 0.5) / around.length - 0.5);
      node.position({ x: x + 200 * Math.cos(angle), y: y + 200 * Math.sin(angle) });
    });
    placed.merge(around);
  }
  cy.layout({
    name: 'fcose', quality: 'proof', randomize: placed.length < cy.nodes().length, animate: false, fit: false, tile: false,
    nodeRepulsion: 20000, idealEdgeLength: edge => 60 + 6 * edge.data('label').length + 2 * Math.min(edge.source().degree(), edge.target().degree(), 30),
  }).run();
  fit(old.length ? fresh.closedNeighborhood() : cy.elements());
}

function fit(elements) {
  cy.fit(elements, 24);
  if (cy.zoom() > 1.1) {
    cy.zoom(1.1);
    cy.center(elements);
  }
}

const undrawn = node => ranked(node).filter(edge => !isDrawn(edge));
const expand = node => draw(undrawn(node).slice(0, edgesAtOnce));
const centreOn = node => draw(ranked(node).slice(0, edgesAtOnce), true);

// highlight selects a node or an edge, and brings it into view.
function highlight(item) {
  const element = cy.getElementById(item.key), box = element.boundingBox(), view = cy.extent();
  cy.elements(':selected').difference(element).unselect();
  element.select();
  if (box.x1 < view.x1 || box.x2 > view.x2 || box.y1 < view.y1 || box.y2 > view.y2) cy.center(element);
}

function drawStart() {
  const edges = new Set(graph.edges.length <= 2 * edgesAtOnce ? graph.edges : []);
  for (const node of starts) {
    if (edges.size >= edgesAtOnce / 2) break;
    for (const edge of ranked(node).slice(0, edgesAtOnce)) edges.add(edge);
  }
  draw([...edges], true);
}

function zoomBy(factor) {
  cy.zoom({ level: cy.zoom() * factor, renderedPosition: { x: cy.width() / 2, y: cy.height() / 2 } });
}
