
// The panel beside the drawing, and the controls. Text reaches the page only through text nodes, so it is never markup.
const panel = document.getElementById('panel'), searchBox = document.getElementById('search');

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

const remark = (...children) => element('p', { className: 'dim' }, ...children);
const button = (text, onclick) => element('button', { onclick }, text);
const link = (href, text) => /^https?:\/\//.test(href ?? '') ? element('a', { href, target: '_blank', rel: 'noreferrer' }, text) : text;

function show(...children) {
  panel.replaceChildren(...children.filter(Boolean));
  panel.scrollTop = 0;
}

// list shows the first entries, and more on request.
function list(title, items, entryOf, atOnce = 50) {
  if (items.length === 0) return null;
  const entries = element('div'), more = element('p', {}, button('List more', grow));
  function grow() {
    entries.append(...items.slice(entries.childElementCount, entries.childElementCount + atOnce).map(entryOf));
    more.hidden = entries.childElementCount === items.length;
  }
  grow();
  return element('section', {}, element('h3', {}, `${title} (${items.length.toLocaleString('en')})`), entries, more);
}

const statement = edge => [
  edge.from.label + ' ', element('span', { className: edge.stance ? 'doubt' : 'relation' }, edge.label), edge.to !== edge.from && ' ' + edge.to.label,
];

// kindOf tells namesakes apart by their document.
const kindOf = node => kinds[node.kind] + (graph.documents > 1 && ['name', 'row'].includes(node.kind) ? ' in ' + node.edges[0].evidence.document : '');

const nodeEntry = node => element('button', { className: 'entry', onclick: () => goToNode(node) },
  node.label, element('span', { className: 'dim' }, `${kindOf(node)}, ${count(node.edges.length, 'edge')}`));

const edgeEntry = edge => element('button', { className: 'entry', onclick: () => goToEdge(edge) },
  ...statement(edge), edge.evidence.sentence && element('span', { className: 'dim' }, shortened(edge.evidence.sentence, 140)));

function goToNode(node) {
  centreOn(node);
  showNode(node);
}

function goToEdge(edge) {
  const end = [edge.from, edge.to].find(node => cy.hasElementWithId(node.key));
  if (end) drawAt(end, [edge]);
  else drawOnly([edge, ...ranked(edge.from).slice(0, edgesAtOnce / 2)], edge.from);
  showEdge(edge);
}

function showNode(node) {
  const left = undrawn(node).length;
  highlight(elementOf(node));
  show(element('h2', {}, node.label), node.kind !== 'name' && node.id && remark(node.kind === 'row' ? node.id : link(node.id, node.id)),
    element('p', {},
      left > 0 && button(`Draw ${Math.min(left, edgesAtOnce)} more`, () => { expand(node); showNode(node); }),
      button('Draw only this', () => goToNode(node))),
    list('Edges', ranked(node), edgeEntry));
}

// marked is a text with the first occurrence of each phrase marked.
function marked(text, [phrase, ...others]) {
  if (phrase === undefined) return [text];
  const at = text.indexOf(phrase);
  if (at < 0) return marked(text, others);
  return [...marked(text.slice(0, at), others), element('mark', {}, phrase), ...marked(text.slice(at + phrase.length), others)];
}

function showEdge(edge) {
  const { sentence, cells, section, url, document: name } = edge.evidence;
  const row = ([header, text]) => element('tr', {}, element('th', {}, header), element('td', {}, ...(text.split('\n').includes(edge.to.label) ? marked(text, [edge.to.label]) : [text])));
  const line = cy.edges().filter(line => line.scratch('edges').includes(edge));
  highlight(line);
  show(element('h2', {}, ...statement(edge)),
    edge.stance && element('p', { className: 'doubt' }, `This is ${edge.stance}: the sentence does not state it as a plain fact.`),
    element('h3', {}, sentence ? 'Sentence' : 'Row'),
    sentence ? element('blockquote', {}, ...marked(sentence, [edge.to.label, edge.from.label])) : element('table', {}, ...(cells ?? []).map(row)),
    remark('From ', link(url, section ? `${name} › ${section}` : name)),
    edge.confidence && remark('Confidence ' + edge.confidence, edge.property && `; mapped to ${edge.property}`),
    list('Between the same two', line.scratch('edges').filter(other => other !== edge), edgeEntry),
    list('Ends', [...new Set([edge.from, edge.to])], nodeEntry));
}

// showHome shows what the search finds or, without one, where to start.
function showHome() {
  if (searchBox.value.trim()) {
    const { nodes, edges } = search(searchBox.value);
    show(nodes.length + edges.length === 0 && remark('Nothing matches.'), list('Nodes', nodes, nodeEntry, 8), list('Edges', edges, edgeEntry));
  } else if (graph.edges.length === 0) {
    show(remark('There is nothing to draw.'));
  } else {
    show(remark('Click an edge to see where it comes from. Click a node to draw its edges; one with an outline has more. Drag to pan, and scroll to zoom.'),
      list('Start from', starts, nodeEntry));
  }
}

cy.on('tap', ({ target }) => {
  if (target === cy) return showHome();
  if (target.isEdge()) return showEdge(target.scratch('edges')[0]);
  const node = target.scratch('node');
  if (target.hasClass('more')) expand(node);
  if (node.edges.length === 1 && !node.id) showEdge(node.edges[0]);
  else showNode(node);
});
cy.on('mouseover mouseout', 'node, edge', ({ type, target }) => {
  cy.container().style.cursor = type === 'mouseover' ? 'pointer' : '';
  target.toggleClass('pointed', type === 'mouseover');
});

let typing;
searchBox.oninput = () => {
  clearTimeout(typing);
  typing = setTimeout(showHome, 120);
};
searchBox.onkeydown = ({ key }) => {
  if (key !== 'Enter') return;
  clearTimeout(typing);
  showHome();
  panel.querySelector('.entry')?.click();
};
addEventListener('keydown', event => {
  if (event.key !== '/' || event.target === searchBox) return;
  event.preventDefault();
  searchBox.select();
  searchBox.focus();
});

function restart() {
  searchBox.value = '';
  drawStart();
  showHome();
}

document.getElementById('zoom-in').onclick = () => zoomBy(1.3);
document.getElementById('zoom-out').onclick = () => zoomBy(1 / 1.3);
document.getElementById('fit').onclick = () => fit(cy.elements());
document.getElementById('restart').onclick = restart;
document.getElementById('legend').append(
  ...Object.keys(kinds).filter(kind => graph.nodes.some(node => node.kind === kind)).map(kind => element('span', { className: kind }, kinds[kind])),
  graph.edges.some(edge => edge.stance) ? element('span', { className: 'doubt' }, '- - not a plain fact') : '');
restart();
