// Where the reader is. A visit is plain data in the browser's history, so its Back button works:
//   node, table       the index of the node that is drawn, and of a table that is shown in its place
//   relation, starts  which of its edges or rows
//   view, subject     what the panel shows, and the index of its edge or row
//   depth, loaded     how many visits lie before it, and when the page was loaded
let visit = { depth: 0, loaded: Date.now() };
let staged = '';     // the visit for which the stage was filled
let results = null;  // of the words in the search box; they keep their place while one is open
let lastOpener = null;

function fillStage() {
  const wanted = JSON.stringify([visit.node, visit.table, visit.relation, visit.starts]);
  if (wanted !== staged) {
    staged = wanted;
    if (visit.table !== undefined) showTable(graph.tables[visit.table], visit.starts[0]);
    else drawAround(graph.nodes[visit.node], visit.relation, visit.starts);
  }
  const edge = visit.view === 'edge' ? graph.edges[visit.subject] : null;
  const row = visit.view === 'row' ? graph.rows[visit.subject] : edge?.row;
  light('chosen', label => edge ? sayingOf(label.edge) === sayingOf(edge) : Boolean(row) && label.edge.row === row);
  for (const lines of stage.querySelectorAll('tbody')) lines.classList.toggle('chosen', lines.row === row);
}

const isSource = () => visit.view === 'edge' || visit.view === 'row';

function fillPanel() {
  const node = graph.nodes[visit.node];
  const views = {
    start: () => startView(node),
    node: () => nodeView(node),
    edge: () => edgeView(graph.edges[visit.subject]),
    row: () => rowView(graph.rows[visit.subject], results?.query),
    results: () => results ? [results.element] : nodeView(node),
  };
  const close = isSource() && button('.close', closeSource, 'Close');
  panel.replaceChildren(...[close, ...views[visit.view]()].filter(Boolean));
  document.body.dataset.view = visit.view === 'results' && !results ? 'node' : visit.view;
  panel.scrollTop = visit.view === 'results' ? results?.scrollTop ?? 0 : 0;
  byID('to-results').hidden = !results || visit.view === 'results';
  byID('back').disabled = visit.depth === 0;
}

function render() {
  fillPanel();
  fillStage();
}

// go changes the visit. Small moves replace the last entry of the history, so that Back does not replay them.
function go(changes, isSmall) {
  if (visit.view === 'results' && results) Object.assign(results, { scrollTop: panel.scrollTop, opened: document.activeElement });
  visit = { ...visit, ...changes, depth: visit.depth + Number(!isSmall) };
  if (isSmall) history.replaceState(visit, '');
  else history.pushState(visit, '');
  render();
}

const focusStage = () => stage.querySelector('.centre, h2').focus({ preventScroll: true });

function restage(changes) {
  go(changes);
  scrollTo(0, 0);
  stage.scrollTop = 0;
  focusStage();
}

function atTable(table, row) {
  const start = row ? rowsAtOnce * Math.floor((row.number - 1) / rowsAtOnce) : 0;
  return { node: table.page.index, table: table.index, relation: '', starts: [start] };
}

// atNode draws a node. Without an edge it shows its first table instead, or the first that links to it.
function atNode(node) {
  if (edgesAround(node).length > 0) return { node: node.index, table: undefined, relation: '', starts: [0] };
  const [row] = node.tables[0]?.rows ?? node.rows;
  return { ...atTable(row.table, row), node: node.index };
}

// turnToEdge turns to the sheet that starts with an edge of the centre, unless that edge is drawn.
function turnToEdge(edge) {
  const isSame = other => sayingOf(other) === sayingOf(edge);
  if ([...stage.querySelectorAll('.edge')].some(label => isSame(label.edge))) return;
  go({ starts: [0, branchesOf(edge.from).findIndex(branch => branch.edges.some(isSame))] }, true);
}

const openNode = node => restage({ ...atNode(node), view: 'node' });

function openTable(table, row) {
  restage({ ...atTable(table, row), view: 'node' });
  const lines = [...stage.querySelectorAll('tbody')].find(lines => lines.row === row);
  lines?.classList.add('chosen');
  lines?.querySelector('.opener').focus();
}

// openSource shows a row or a sentence in the panel. The stage must then draw the edge, if one is given.
function openSource(changes, edge) {
  lastOpener = document.activeElement;
  go(changes, isSource() && !('node' in changes));
  if (edge) turnToEdge(edge);
  stage.querySelector('.edge.chosen, tbody.chosen')?.scrollIntoView({ block: 'nearest' });
  panel.querySelector('h2').focus({ preventScroll: true });
}

const openEdge = edge => openSource({ view: 'edge', subject: edge.index });
const openRow = row => openSource({ view: 'row', subject: row.index });
const findEdge = edge => openSource({ ...atNode(edge.from), view: 'edge', subject: edge.index }, edge);

// findRow draws a row's statements, or else shows it in its table.
function findRow(row) {
  const edge = row.edges.find(edge => !isTyping(edge));
  openSource({ ...edge ? atNode(edge.from) : atTable(row.table, row), view: 'row', subject: row.index }, edge);
}

function closeSource() {
  go({ view: 'node' }, true);
  if (stage.contains(lastOpener)) lastOpener.focus();
  else focusStage();
}

// turnTo fills the stage anew, and keeps the keyboard on the control that was used.
function turnTo(changes) {
  const used = document.activeElement.id;
  go(changes, true);
  const controls = [used, 'next', 'previous'].map(byID).filter(control => stage.contains(control) && !control.disabled);
  controls[0]?.focus();
}

const chooseRelation = relation => turnTo({ relation, starts: [0] });

function runSearch() {
  const query = new Query(searchBox.value);
  const wasShown = visit.view === 'results';
  results = query.text ? { query, element: resultsView(query) } : null;
  go({ view: 'results' }, wasShown);
  panel.scrollTop = 0;
  scrollTo(0, 0);
}

function backToResults() {
  go({ view: 'results' });
  (results.element.contains(results.opened) ? results.opened : searchBox).focus();
}

// firstVisit draws the page of which most is said, or that page's topic.
function firstVisit() {
  const [node] = graph.pages.map(page => page.topic).sort(byDegree);
  return { ...atNode(node), view: 'start' };
}

function startOver() {
  searchBox.value = '';
  results = null;
  restage(firstVisit());
}

