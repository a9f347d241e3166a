// The keyboard and the header's controls, and the start. Every control is a button, so Tab and Enter reach them all.
const directions = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

// nearest is the button that an arrow key leads to: one in line before one that is off to the side.
function nearest(from, buttons, [dx, dy]) {
  const origin = from.getBoundingClientRect();
  const distance = to => {
    const box = to.getBoundingClientRect();
    const gapX = Math.max(box.left - origin.right, origin.left - box.right);
    const gapY = Math.max(box.top - origin.bottom, origin.top - box.bottom);
    const [ahead, aside] = dx ? [gapX, gapY] : [gapY, gapX];
    const isThatWay = ahead > -1 && (box.x - origin.x) * dx + (box.y - origin.y) * dy > 0;
    return isThatWay ? ahead + 4 * Math.max(aside, 0) : Infinity;
  };
  const reached = buttons.map(to => ({ to, distance: distance(to) })).filter(({ distance }) => distance < Infinity);
  return reached.sort((a, b) => a.distance - b.distance)[0]?.to;
}

function moveByArrow(event) {
  const area = event.target.closest('.drawing, #panel');
  const buttons = [...area?.querySelectorAll('button:not([hidden]), a') ?? []];
  const next = nearest(event.target, buttons, directions[event.key]);
  if (!next) return;
  event.preventDefault();
  next.focus();
}

function goUp() {
  if (isSource() && stage.contains(lastOpener)) closeSource();
  else if (results && visit.view !== 'results') backToResults();
  else if (isSource()) closeSource();
  else searchBox.focus();
}

function onKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey || event.target === searchBox) return;
  if (event.key in directions) moveByArrow(event);
  if (event.key === 'Escape') goUp();
  if (event.key === '/') {
    event.preventDefault();
    searchBox.focus();
    searchBox.select();
  }
}

let typing;

function onSearchKey(event) {
  if (event.key !== 'Enter' && event.key !== 'ArrowDown' || event.isComposing) return;
  event.preventDefault();
  clearTimeout(typing);
  runSearch();
  const first = results?.element.querySelector('.entry');
  first?.focus();
  if (event.key === 'Enter' && !isPhone.matches) first?.click(); // on a phone it only puts the keyboard away
}

// refit draws again for a new width. A phone's height changes with its keyboard, which is no reason to.
let fittedSize = '';
const windowSize = () => isPhone.matches ? `${innerWidth}` : `${innerWidth} ${innerHeight}`;

function refit() {
  if (fittedSize === windowSize()) return;
  fittedSize = windowSize();
  staged = '';
  fillStage();
}

function start() {
  addEventListener('keydown', onKey);
  addEventListener('resize', refit);
  addEventListener('popstate', ({ state }) => {
    // Indexes from before a reload may be those of another run.
    visit = state?.loaded === visit.loaded ? state : { ...visit, ...firstVisit(), depth: 0 };
    render();
    focusStage();
  });
  searchBox.onkeydown = onSearchKey;
  searchBox.oninput = () => {
    clearTimeout(typing);
    typing = setTimeout(runSearch, 150);
  };
  byID('back').onclick = () => history.back();
  byID('restart').onclick = startOver;
  byID('to-results').onclick = backToResults;
  byID('skip').onclick = () => panel.focus();
  fittedSize = windowSize();
  go(firstVisit(), true);
}

byID('counts').textContent = [
  count(statementCount, 'edge'),
  graph.rows.length > 0 && count(graph.rows.length, 'row'),
  graph.pages.length > 1 && count(graph.pages.length, 'page'),
].filter(Boolean).join(' · ');
if (graph.pages.length > 0) start();
else stage.append(remark('There is nothing to draw: the run gave no row, statement or fact.'));
