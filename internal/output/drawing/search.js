// The search, over names, rows and sentences as the page words them, and over the typed values of cells.

// folded takes away case, accents and the differences between kinds of space, dash and apostrophe.
function folded(text) {
  const letters = text.normalize('NFKD').replace(/[\p{M}\p{Cf}]/gu, '').toLowerCase();
  return letters.replace(/[\p{Pd}−]/gu, '-').replace(/[‘’]/g, "'").replace(/["“”\s]+/g, ' ').trim();
}

// spelledOut is a date or a number as a page would write it, for an edge that comes with neither a row nor a sentence.
function spelledOut({ to, passage }) {
  if (!passage || passage.text || to?.kind !== 'value') return '';
  const [day] = to.label.match(/^\d{4}-\d\d-\d\d/) ?? [];
  if (day) return new Date(day).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
  return /^\d{4,15}$/.test(to.label) ? figure(Number(to.label)) : '';
}

const textOfCell = cell => cell.folded ??= folded([
  cell.text, ...cell.values.flatMap(value => [value.lexical, value.node?.label]).filter(Boolean),
].join(' | '));
const textOfRow = row => row.folded ??= cellsOf(row).map(textOfCell).join(' | ');
const textOfNode = node => node.folded ??= folded(node.label);
const textOfPassage = passage => passage.folded ??= folded(passage.text ?? '');
const textOfEdge = edge => edge.folded ??= folded([edge.from.label, edge.label, edge.to?.label, edge.detail, spelledOut(edge)].join(' '));
const textOfTable = table => table.folded ??= folded([table.page.label, table.section, table.title].join(' '));

// patternOf finds words from their start, and numbers whole: 75,000 is in neither 175,000 nor 75,000,000.
function patternOf(words) {
  const start = /^[a-z0-9]/.test(words) ? '(?<![a-z0-9])' : '';
  const end = /[0-9]$/.test(words) ? '(?![0-9]|,[0-9]{3})' : '';
  return new RegExp(start + words.replace(/[.*+?^${}()|[\]\\]/g, '\\$&') + end);
}

class Query {
  constructor(text) {
    this.text = folded(text);
    this.phrase = patternOf(this.text);
    this.words = this.text.split(' ').map(patternOf);
  }

  touches(text) {
    return this.words.some(word => word.test(text));
  }

  // find gives the items that have the words as they were typed, and then those that have them anyhow.
  // Some of the words, but not all, may stand in an item's context.
  find(items, textOf, contextOf = () => '') {
    const hasAll = item => this.words.every(word => word.test(textOf(item)) || word.test(contextOf(item)));
    const found = items.filter(item => this.touches(textOf(item)) && hasAll(item));
    const hasPhrase = item => this.phrase.test(textOf(item));
    return found.filter(hasPhrase).concat(found.filter(item => !hasPhrase(item)));
  }
}

function search(query) {
  const isExact = node => Number(textOfNode(node) === query.text);
  const things = graph.nodes.filter(node => node.id && node.edges.length + node.leads.length + node.rows.length + node.tables.length > 0);
  const statements = graph.edges.filter(edge => !edge.isLead && !isTyping(edge));
  const stated = query.find(statements, textOfEdge);
  const quoted = query.find(statements.filter(edge => edge.passage), edge => textOfPassage(edge.passage));
  return {
    things: query.find(things, textOfNode).sort((a, b) => isExact(b) - isExact(a) || byDegree(a, b)),
    rows: query.find(graph.rows, textOfRow, row => textOfTable(row.table)),
    edges: [...new Set(stated.concat(quoted))],
  };
}

