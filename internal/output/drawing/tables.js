// Rows under the page's headers: one at a time in the panel, and a table's on the stage.
const rowsAtOnce = 50;

// headerOf takes the brackets off the name of a column that wikitab has made, such as "(item)".
const headerOf = column => column.header.replace(/^\((\w+)\)$/, '$1');

// nodeLink is no button, since a button does not wrap with the words around it.
function nodeLink(node, text) {
  const onclick = event => {
    event.preventDefault();
    openNode(node);
  };
  return Object.assign(element('a.link', text), { href: '#', title: node.label, onclick });
}

// wordsOf is a cell's text, in which a linked name leads to its thing.
function wordsOf(cell) {
  if (!cell.text) return cell.values.map(value => value.node ? nodeLink(value.node, value.text || value.node.label) : value.lexical);
  const links = cell.values.filter(value => value.node && !value.isOblique);
  return wrapped(cell.text, links.map(({ node, text }) => ({ text, wrap: () => nodeLink(node, text) })));
}

// readingsOf tells what wikitab has made of a cell's words, where they do not show it.
function readingsOf(cell) {
  return cell.values.flatMap(({ text, node, isOblique, lexical, unit }) => [
    lexical && element('span.reading', '= ', lexical, unit && ' ' + wordsOfProperty(unit)),
    node && (isOblique || node.label !== text) && element('span.reading', '→ ', isOblique ? nodeLink(node, node.label) : node.label),
  ]);
}

function headerCell(column, scope) {
  const isMapped = column.property && !column.property.startsWith('dbp:');
  return Object.assign(element('th', headerOf(column), isMapped && element('span.reading', column.property)), { scope });
}

// rowTable has a line for each filled cell, and then a table of the row's points if it is unpivoted.
function rowTable(row, isMarked) {
  const { columns, ofPoints } = row.table;
  const dataCell = cell => element(isMarked(cell) ? 'td.marked' : 'td', ...wordsOf(cell), ...readingsOf(cell));
  const lines = row.cells.map((cell, at) => cell !== noCell && element('tr', headerCell(columns[at], 'row'), dataCell(cell)));
  const points = row.points.length > 0 && element('table',
    element('tr', ...ofPoints.map(column => headerCell(column, 'col'))),
    ...row.points.map(cells => element('tr', ...cells.map(dataCell))));
  return element('div.source', element('table.row', ...lines), points);
}

// linesOf gives a row one line, or one for each point, with the row's own cells beside them all.
function linesOf(row) {
  const points = row.points.length > 0 ? row.points : [[]];
  const opener = Object.assign(button('.opener', () => openRow(row), figure(row.number)), { ariaLabel: `Open row ${row.number}` });
  const own = [element('td', opener), ...row.cells.map(cell => element('td', ...wordsOf(cell)))];
  for (const cell of own) cell.rowSpan = points.length;
  const lines = points.map(cells => element('tr', ...cells.map(cell => element('td', ...wordsOf(cell)))));
  lines[0].prepend(...own);
  return Object.assign(element('tbody', ...lines), { row });
}

const tableName = table => table.title || table.section?.split(' / ').at(-1) || table.page.label;
const placeName = ({ page, section }) => [...new Set([page.label, section])].filter(Boolean).join(' › ');

// showTable fills the stage with a table's rows, from an index on.
function showTable(table, from) {
  const rows = table.rows.slice(from, from + rowsAtOnce);
  const headers = [element('th', '#'), ...[...table.columns, ...table.ofPoints].map(column => headerCell(column, 'col'))];
  const bar = element('div.bar',
    element('div', heading(tableName(table)), remark(nodeLink(table.page, table.page.label), table.section && ' › ' + table.section)),
    pager(from, from + rows.length, table.rows.length, 'row', {
      previous: () => turnTo({ starts: [from - rowsAtOnce] }),
      next: () => turnTo({ starts: [from + rowsAtOnce] }),
    }));
  const grid = element('div.grid', element('table', element('thead', element('tr', ...headers)), ...rows.map(linesOf)));
  stage.replaceChildren(bar, Object.assign(grid, { tabIndex: 0, role: 'region', ariaLabel: 'Rows' }));
}

