// Leads are the dotted edges. They state nothing: they lead from a page to what its rows and sentences are about,
// where no statement does.

const namedBy = cell => cell.values.find(value => value.node && !value.isOblique)?.node;
const endsOf = edges => new Set(edges.filter(edge => !isTyping(edge)).flatMap(edge => [edge.from, edge.to]));

// findLinks notes the first column in which most rows name a thing, or -1.
function findLinks(table) {
  table.linking = table.columns.findIndex((_, at) => table.rows.filter(row => namedBy(row.cells[at])).length > table.rows.length / 2);
}

function addLead(page, to, label, source) {
  if (!to || to === page || to.leads.some(lead => lead.from === page && lead.label === label)) return;
  const lead = { from: page, to, label, isLead: true, ...source };
  lead.index = graph.edges.push(lead) - 1;
  page.leads.push(lead);
  to.leads.push(lead);
}

// leadToRow leads to the thing that names a row or, if that has no link, to another, under its column's header.
function leadToRow(row) {
  const { page, columns, main, linking } = row.table;
  const ends = endsOf(row.edges);
  if (ends.has(page) || ends.has(page.topic)) return;
  const namedAt = at => namedBy(row.cells[at] ?? noCell);
  const leading = namedAt(main - 1) ? main - 1 : linking;
  const named = namedAt(leading);
  const to = ends.has(named) || ends.size === 0 ? named : [...ends][0];
  const hasHeader = to && to === named && !/^(\(|column\d)/.test(columns[leading].header); // wikitab has made such names
  addLead(page, to, hasHeader ? columns[leading].header : 'lists', { row });
}

// topicOf finds X on the page "X filmography": the title names it, and so do the statements of most rows.
function topicOf(page) {
  const stating = page.tables.flatMap(table => table.rows).map(row => [...endsOf(row.edges)]).filter(ends => ends.length > 0);
  const [[node, times] = []] = mostFrequentFirst(stating.flat());
  return times > stating.length / 2 && node.id && page.label.includes(node.label.replace(/ \(.*/, '')) ? node : page;
}

function addLeads() {
  const collator = new Intl.Collator(undefined, { numeric: true });
  graph.tables.forEach(findLinks);
  for (const { from, row } of graph.edges) {
    if (row && from.kind === 'record') from.label = `${row.name} (row ${row.number})`; // its own name may be a hash
  }
  const pages = graph.nodes.filter(node => node.kind === 'page');
  for (const page of pages) {
    page.topic = topicOf(page);
    addLead(page, page.topic, 'lists', { row: page.topic.edges.find(edge => edge.row?.table.page === page)?.row });
  }
  const ofProse = graph.edges.filter(edge => edge.passage);
  graph.rows.forEach(leadToRow);
  for (const { from, to, passage } of ofProse) {
    if (to !== passage.page) addLead(passage.page, from, 'speaks of', { passage });
  }
  graph.pages = pages.filter(page => page.edges.length + page.leads.length + page.tables.length > 0);
  graph.pages.sort((a, b) => collator.compare(a.label, b.label));
}
addLeads();

