// What the panel shows: a node, an edge with its source, a row, or what a search has found.
const kindNames = { page: 'page', thing: 'linked thing', class: 'class', name: 'name without a link', record: 'record', value: 'words' };

// entry is a line of a list. Its title and each of its details are lists of children.
const entry = (onclick, title, ...details) => button('.entry', onclick, ...title, ...details.map(parts => element('span.dim', ...parts)));

function summaryOf(node) {
  const [edge] = node.edges;
  return [
    classesOf(node).join(', ') || kindNames[node.kind],
    node.kind === 'name' && graph.pages.length > 1 && 'in ' + placeOf(edge).page.label, // tells namesakes apart
    degreeOf(node) > 0 && count(degreeOf(node), 'edge'),
    node.tables.length > 0 ? count(node.tables.length, 'table') : node.rows.length > 0 && count(node.rows.length, 'row'),
  ].filter(Boolean).join(' · ');
}

const statementOf = edge => [
  edge.from.label + ' ', element(edge.stance ? 'span.doubt' : 'span.relation', edge.label), edge.to && ' ' + edge.to.label,
];

const nodeEntry = node => entry(() => openNode(node), [node.label], [summaryOf(node)]);

function tableEntry(table) {
  const headers = [...table.columns, ...table.ofPoints].map(headerOf).join(', ');
  return entry(() => openTable(table), [tableName(table)], [`${count(table.rows.length, 'row')} · ${shortened(headers, 70)}`]);
}

function edgeEntry(edge) {
  const source = edge.passage?.text ? shortened(edge.passage.text, 140) : placeName(placeOf(edge));
  return entry(() => findEdge(edge), statementOf(edge), [source]);
}

// rowEntry has a row's name and a few of its cells: those that a search has found, or else the first.
function rowEntry(row, query) {
  const columns = row.table.columns.concat(...row.points.map(() => row.table.ofPoints));
  const isFound = cell => Boolean(query?.touches(textOfCell(cell)));
  const cells = cellsOf(row).map((cell, at) => ({ cell, column: columns[at] }))
    .filter(({ cell }) => cell.text && !row.name.split(' · ').includes(cell.text));
  const shown = cells.sort((a, b) => isFound(b.cell) - isFound(a.cell)).slice(0, 3).flatMap(({ cell, column }) => [
    ' · ', headerOf(column) + ': ', element(isFound(cell) ? 'mark' : 'span', shortened(cell.text, 80)),
  ]);
  return entry(() => findRow(row), [row.name], shown.slice(1), [placeName(row.table)]);
}

const help = () => remark('Choose a name to draw what is said of it, or the words on an edge to see its row or sentence.');

function nodeView(node) {
  const isWebAddress = /^https?:/.test(node.id ?? '');
  return [
    heading(node.label),
    remark(summaryOf(node), isWebAddress && element('span.reading', link(node.id, node.id))),
    list('Tables and lists', node.tables, tableEntry, 8),
    list('Rows that link to it', node.rows, row => rowEntry(row), 8),
  ];
}

function startView(node) {
  const hubs = graph.nodes.filter(other => other !== node && other.kind !== 'class' && degreeOf(other) > 1).sort(byDegree);
  const hasPages = graph.pages.length > 1;
  const [title, summary, ...lists] = nodeView(node);
  return [
    ...hasPages ? [help(), list('Pages', graph.pages, nodeEntry, 6)] : [title, summary, help(), ...lists],
    list('Best connected', hubs, nodeEntry, 6),
  ];
}

const sourceLine = place => remark('From ', link(place.url, placeName(place)), place.recipe && `, by the recipe ${place.recipe}`);

function rowSource(row, isMarked) {
  return [
    element('h3', `Row ${figure(row.number)} of ${figure(row.table.rows.length)}`),
    rowTable(row, isMarked),
    sourceLine(row.table),
    button('.more', () => openTable(row.table, row), 'Show the whole table'),
  ];
}

function passageSource(passage, phrases) {
  if (!passage.text) return [sourceLine(passage)];
  return [element('h3', 'Source'), element('blockquote', ...marked(passage.text, phrases)), sourceLine(passage)];
}

// holds tells whether a cell is where an end of an edge comes from.
function holds(cell, end) {
  if (end.id) return cell.values.some(value => value.node === end);
  return cell.text === end.label || cell.values.some(value => value.text === end.label);
}

function edgeView(edge) {
  const ends = [edge.to, edge.from].filter(Boolean), saying = sayingOf(edge);
  const repeats = edge.from.edges.filter(other => other !== edge && sayingOf(other) === saying);
  const terms = [
    edge.property && (edge.relation ? 'mapped to ' : '') + edge.property,
    edge.to?.lexical !== edge.to?.label && edge.to.lexical,
    edge.confidence && 'confidence ' + edge.confidence,
  ];
  const worded = edge.isLead && edge.row ? { ...edge, label: 'lists' } : edge; // a header is no verb
  return [
    heading(...statementOf(worded), edge.detail && element('span', ' ' + edge.detail)),
    remark(edge.isLead ? 'This only leads from the page to what it names. It is no statement.' : terms.filter(Boolean).join(' · ')),
    edge.stance && element('p.doubt', `This is ${edge.stance}: the sentence does not state it as a plain fact.`),
    ...edge.row ? rowSource(edge.row, cell => ends.some(end => holds(cell, end))) : passageSource(edge.passage, ends.map(end => end.label)),
    list('Also said in', repeats, edgeEntry, 3),
    list('Ends', [edge.from, edge.to].filter(end => end?.id), nodeEntry, 2),
  ];
}

function rowView(row, query) {
  return [
    heading(row.name),
    ...rowSource(row, cell => Boolean(query?.touches(textOfCell(cell)))),
    list('Statements of this row', row.edges, edge => entry(() => findEdge(edge), statementOf(edge)), 8),
  ];
}

function resultsView(query) {
  const { things, rows, edges } = search(query);
  const total = things.length + rows.length + edges.length;
  return element('div',
    Object.assign(remark(total === 0 ? 'Nothing matches.' : count(total, 'result')), { role: 'status' }),
    list('Things', things, nodeEntry, 4),
    list('Rows', rows, row => rowEntry(row, query), 8),
    list('Statements and facts', edges, edgeEntry, 8));
}

