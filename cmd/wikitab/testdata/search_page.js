// Checks of the search page, which search_page_test.go runs in Chromium. Each gives how much it has tried, and what failed.
const load = async address => new DOMParser().parseFromString(await (await fetch(address)).text(), 'text/html');
const addressOf = (query, page = 1) => '/?' + new URLSearchParams({ q: query, page });
const numberIn = element => Number(element.textContent.replace(/\D/g, ''));
const totalOf = page => numberIn(page.querySelector('h1'));
const quoted = text => '"' + text.replaceAll('"', '""') + '"';
const bare = text => text.replace(/\s+/g, '');

// facetCounts follows every facet link of some searches, and of the search behind each one's last link.
async function facetCounts(queries) {
  const result = { tried: 0, failed: [] };
  const follow = async page => {
    let next;
    for (const link of page.querySelectorAll('a.facet')) {
      next = await load(link.getAttribute('href'));
      result.tried++;
      if (totalOf(next) !== numberIn(link.querySelector('small'))) {
        result.failed.push(`${link.getAttribute('href')} says ${link.querySelector('small').textContent}, and lists ${totalOf(next)}`);
      }
    }
    return next;
  };
  for (const query of queries) {
    const narrower = await follow(await load(addressOf(query)));
    if (narrower) await follow(narrower);
  }
  return result;
}

// filtersNarrow chooses each facet's first value, and then sends each range's form, and one for the facet's own field.
async function filtersNarrow(queries) {
  const result = { tried: 0, failed: [] };
  const check = async (before, address) => {
    const after = await load(address);
    result.tried++;
    if (totalOf(after) > totalOf(before)) result.failed.push(`${address} has ${totalOf(after)} hits, after ${totalOf(before)}`);
    return after;
  };
  for (const query of queries) {
    const start = await load(addressOf(query));
    for (const link of start.querySelectorAll('section > ul > li:first-child > a.facet')) {
      const chosen = await check(start, link.getAttribute('href'));
      const q = chosen.querySelector('[name=q]').value;
      const fields = [...chosen.querySelectorAll('[name=field]')].map(input => input.value);
      for (const field of [link.closest('section').querySelector('h2').textContent, ...fields]) {
        for (const [from, to] of [['0', '50'], ['1990', '']]) await check(chosen, '/?' + new URLSearchParams({ q, field, from, to }));
      }
      const other = chosen.querySelector('a.facet');
      if (other) await check(chosen, other.getAttribute('href'));
    }
  }
  return result;
}

// cellsFindRows types each cell as it stands. A hit from its section must show it, and the first cell of its row.
async function cellsFindRows(rows) {
  const result = { tried: 0, failed: [] };
  const hasWords = text => /[\p{L}\p{N}]/u.test(text);
  for (const row of rows) {
    const cells = row.cells.filter(cell => cell.trim());
    const place = `page==${quoted(row.page)} section==${quoted(row.section)}`;
    for (const cell of new Set(cells)) {
      // Further terms can only take hits away, and spare paging.
      const query = `${place} ${hasWords(cell) && hasWords(cells[0]) ? quoted(cells[0]) : ''} ${cell}`;
      result.tried++;
      if (!await someHitShows(query, [cell, cells[0]])) result.failed.push(query);
    }
  }
  return result;
}

async function someHitShows(query, cells) {
  const shows = element => cells.every(cell => bare(element.textContent).includes(bare(cell)));
  for (let number = 1; ; number++) {
    const page = await load(addressOf(query, number));
    for (const hit of page.querySelectorAll('.hit')) {
      const isCut = /…|more value/.test(hit.textContent);
      if (shows(hit) || isCut && shows((await load(hit.querySelector('h2 a').getAttribute('href'))).querySelector('main'))) return true;
    }
    if (!page.querySelector('[rel=next]')) return false;
  }
}

// readability lists the texts under 11 px, with all that is folded away, and tells of a page that is wider than its window.
function readability(width) {
  const result = { tried: 0, failed: [] };
  document.querySelectorAll('details').forEach(details => { details.open = true; });
  for (const element of document.body.querySelectorAll('*')) {
    const hasText = element.matches('input') || [...element.childNodes].some(node => node.nodeType === Node.TEXT_NODE && node.data.trim());
    if (!hasText) continue;
    const size = parseFloat(getComputedStyle(element).fontSize) * visualViewport.scale;
    result.tried++;
    if (size < 11) result.failed.push(`${location.href}: ${element.outerHTML.slice(0, 80)} is ${size} px`);
  }
  if (document.documentElement.scrollWidth > width) result.failed.push(`${location.href} is ${document.documentElement.scrollWidth} px wide`);
  return result;
}
