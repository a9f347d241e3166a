// Small parts of the page. Text reaches it only through text nodes, so it is never markup.
const byID = id => document.getElementById(id);
const stage = byID('stage'), panel = byID('panel'), searchBox = byID('search');
const isPhone = matchMedia('(max-width: 760px)');

// element makes a tag such as "p.dim". A child that is false or missing is left out.
function element(selector, ...children) {
  const [tag, ...classes] = selector.split('.');
  const made = document.createElement(tag);
  made.classList.add(...classes);
  made.append(...children.filter(Boolean));
  return made;
}

const button = (classes, onclick, ...children) => Object.assign(element('button' + classes, ...children), { onclick });
const heading = (...children) => Object.assign(element('h2', ...children), { tabIndex: -1 });
const remark = (...children) => element('p.dim', ...children);
const figure = number => number.toLocaleString('en');
const count = (number, noun) => `${figure(number)} ${noun}${number === 1 ? '' : 's'}`;

function link(href, text) {
  if (!/^https?:\/\//.test(href ?? '')) return text;
  return Object.assign(element('a', text), { href, target: '_blank', rel: 'noreferrer' });
}

function shortened(text, most) {
  const letters = [...text];
  return letters.length > most ? letters.slice(0, most).join('').trimEnd() + '…' : text;
}

// shortenedApart maps texts to short forms. Those that would be cut to the same get more room, until they differ.
function shortenedApart(texts, most) {
  const short = new Map(texts.map(text => [text, shortened(text, most)]));
  const times = tally(short.values());
  const alike = [...short.keys()].filter(text => times.get(short.get(text)) > 1);
  return alike.length === 0 ? short : new Map([...short, ...shortenedApart(alike, most + Math.ceil(most / 2))]);
}

// wrapped is a text in which each phrase is replaced once by what its `wrap` makes. Phrases tend to come in their order.
function wrapped(text, phrases) {
  const found = [];
  for (const phrase of phrases.filter(phrase => phrase.text)) {
    const later = text.indexOf(phrase.text, found.at(-1)?.end);
    const start = later < 0 ? text.indexOf(phrase.text) : later;
    if (start >= 0) found.push({ start, end: start + phrase.text.length, wrap: phrase.wrap });
  }
  const parts = [];
  let done = 0;
  for (const { start, end, wrap } of found.sort((a, b) => a.start - b.start)) {
    if (start < done) continue;
    parts.push(text.slice(done, start), wrap());
    done = end;
  }
  return [...parts, text.slice(done)];
}

const marked = (text, phrases) => wrapped(text, phrases.map(phrase => ({ text: phrase, wrap: () => element('mark', phrase) })));

// list shows its first entries, and more on request.
function list(title, items, entryOf, atOnce) {
  if (items.length === 0) return null;
  const step = 50;
  const entries = element('div', ...items.slice(0, atOnce).map(entryOf));
  const more = button('.more', () => {
    const added = items.slice(entries.childElementCount, entries.childElementCount + step).map(entryOf);
    entries.append(...added);
    added[0].focus();
    more.hidden = entries.childElementCount === items.length;
  }, 'List more');
  more.hidden = items.length <= atOnce;
  return element('section', element('h3', `${title} (${figure(items.length)})`), entries, more);
}

// pager says which items are shown, and has buttons to those before and after.
function pager(from, to, total, noun, { previous, next }) {
  if (to - from === total) return element('div.pager', element('span.dim', count(total, noun)));
  const turn = (id, text, isOpen, onclick) => Object.assign(button('', onclick, text), { id, disabled: !isOpen });
  return element('div.pager',
    element('span.dim', `${figure(from + 1)}–${figure(to)} of ${count(total, noun)}`),
    turn('previous', '‹ Previous', from > 0, previous),
    turn('next', 'Next ›', to < total, next));
}

