// The whole graph, joined from the page's parts. part.go says what they hold.
const graph = { nodes: [], edges: [], tables: [], rows: [], pages: [] };
const nodesByID = new Map();
const noCell = { text: '', values: [] };

function joinNode(node) {
  const known = nodesByID.get(node.id);
  if (known) {
    if (node.kind === 'page') known.kind = 'page';
    return known;
  }
  Object.assign(node, { kind: node.kind ?? 'thing', index: graph.nodes.length, edges: [], leads: [], rows: [], tables: [] });
  graph.nodes.push(node);
  if (node.id) nodesByID.set(node.id, node);
  return node;
}

function joinTable(table) {
  const last = graph.tables.at(-1);
  const goesOn = table.continues && last?.page === table.page && JSON.stringify(last.columns) === JSON.stringify(table.columns);
  return goesOn ? last : Object.assign(table, { columns: table.columns ?? [], ofPoints: table.ofPoints ?? [], rows: [] });
}

const cellsOf = row => row.cells.concat(...row.points);

function addRow(row) {
  const { table } = row;
  if (table.rows.length === 0) {
    table.index = graph.tables.push(table) - 1;
    table.page.tables.push(table);
  }
  Object.assign(row, { index: graph.rows.push(row) - 1, number: table.rows.push(row), edges: [] });
  for (const { node } of cellsOf(row).flatMap(cell => cell.values)) {
    if (node && node.rows.at(-1) !== row) node.rows.push(row);
  }
}

// wordsOfProperty turns dbo:birthPlace into "birth place".
function wordsOfProperty(property) {
  const name = property.replace(/^<|>$/g, '').split(/[#/:]/).at(-1) || property;
  return name.replace(/(\p{Ll})(\p{Lu})(?!\p{Lu})/gu, (_, end, start) => `${end} ${start.toLowerCase()}`);
}

const digitsOf = text => text.replace(/\D/g, '');

// spells tells whether a cell's words are a statement's value. "75" under the header "thousands" does not spell 75000.
function spells({ text, lexical }, stated) {
  const number = Number(stated);
  if (Number.isNaN(number)) return lexical === stated;
  return Number(lexical) === number && digitsOf(text) === digitsOf(String(number));
}

// usePageWords labels a statement's value as its row writes it.
function usePageWords(node, row) {
  const cells = cellsOf(row);
  node.lexical = node.label;
  if (cells.some(cell => cell.text === node.lexical)) return;
  node.label = cells.flatMap(cell => cell.values).find(value => spells(value, node.lexical))?.text ?? node.label;
}

function addEdge(edge) {
  edge.label = edge.relation ?? wordsOfProperty(edge.property);
  edge.index = graph.edges.push(edge) - 1;
  edge.from.edges.push(edge);
  if (edge.to !== edge.from) edge.to?.edges.push(edge);
  edge.row?.edges.push(edge);
  if (edge.row && edge.to.kind === 'value') usePageWords(edge.to, edge.row);
}

function joinPart(part) {
  const at = (list, ref) => list?.[ref - 1];
  const nodes = part.nodes.map(joinNode);
  const cellAt = ref => at(part.cells, ref) ?? noCell;
  for (const place of [...part.tables ?? [], ...part.passages ?? []]) place.page = at(nodes, place.page);
  for (const cell of part.cells ?? []) {
    cell.values = (cell.values ?? []).map(value => ({ text: cell.text, ...value, node: at(nodes, value.node) }));
  }
  const tables = part.tables?.map(joinTable);
  for (const row of part.rows ?? []) {
    row.table = at(tables, row.table);
    row.cells = (row.cells ?? []).map(cellAt);
    row.points = (row.points ?? []).map(cells => cells.map(cellAt));
    addRow(row);
  }
  for (const edge of part.edges ?? []) {
    Object.assign(edge, {
      from: at(nodes, edge.from), to: at(nodes, edge.to), row: at(part.rows, edge.row), passage: at(part.passages, edge.passage),
    });
    addEdge(edge);
  }
}

for (const script of document.querySelectorAll('script[type="application/json"]')) {
  joinPart(JSON.parse(script.textContent));
  script.remove();
}
const statementCount = graph.edges.length;

const otherEnd = (edge, node) => edge.from === node ? edge.to : edge.from;
const placeOf = edge => edge.row?.table ?? edge.passage;
const isTyping = edge => edge.to?.kind === 'class';
const classesOf = node => [...new Set(node.edges.filter(edge => isTyping(edge) && edge.from === node).map(edge => edge.to.label))];

// degreeOf counts what is said of a node, besides its classes.
const degreeOf = node => node.degree ??= node.edges.filter(edge => node.kind === 'class' || !isTyping(edge)).length;
const byDegree = (a, b) => degreeOf(b) - degreeOf(a);

// tally counts how often each item comes.
function tally(items) {
  const counts = new Map();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

const mostFrequentFirst = items => [...tally(items)].sort((a, b) => b[1] - a[1]);

