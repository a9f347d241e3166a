// What is drawn around a node. A branch is a neighbour with its edges to that node, and a twig is a further edge of the neighbour.

// rankOf puts first what is stated plainly, and what leads to a named thing.
function rankOf(edge, node) {
  if (edge.isLead) return 5;
  if (edge.stance) return 4;
  return { page: 0, thing: 0, record: 0, name: 1, value: 2, class: 3 }[otherEnd(edge, node)?.kind] ?? 3;
}

const edgesAround = node => node.edges.concat(node.leads);

// distinct keeps one of the edges that say the same, as those from two pages may.
function distinct(edges) {
  const first = new Map();
  for (const edge of edges) {
    const key = sayingOf(edge);
    if (!first.has(key)) first.set(key, edge);
  }
  return [...first.values()];
}

const identityOf = node => node?.id ? node.index : 'words ' + node?.label;
const sayingOf = edge => [identityOf(edge.from), edge.label, identityOf(edge.to), edge.stance, edge.detail].join('\n');

// branchesOf gives all of a node's branches, or those of one relation, in the order in which they are drawn.
function branchesOf(centre, relation) {
  const mostEdges = 4; // so that a branch fits the window
  const edges = distinct(edgesAround(centre).filter(edge => !relation || edge.label === relation));
  const branches = [], branchTo = new Map();
  for (const edge of edges.sort((a, b) => rankOf(a, centre) - rankOf(b, centre))) {
    const node = otherEnd(edge, centre), branch = node && branchTo.get(node);
    if (branch && edge.isLead && !branch.edges[0].isLead) continue; // a statement leads there already
    if (branch?.edges.length < mostEdges) {
      branch.edges.push(edge);
    } else {
      branches.push({ node, edges: [edge] });
      branchTo.set(node, branches.at(-1));
    }
  }
  return branches;
}

// twigsOf prefers what the branch's own row or sentence says, and then what the neighbour is the subject of.
function twigsOf({ node, edges: [first] }, centre) {
  if (!node || node === centre || node.kind === 'class') return [];
  const sharesSource = edge => (edge.row ?? edge.passage) === (first.row ?? first.passage);
  const further = node.edges.filter(edge => otherEnd(edge, node) !== centre && !isTyping(edge));
  const telling = further.filter(edge => edge.from === node || sharesSource(edge));
  const rank = edge => 2 * rankOf(edge, node) + Number(!sharesSource(edge));
  const twigs = telling.length === 0 && first.isLead ? further : telling; // a lead should lead to something
  return distinct(twigs).sort((a, b) => rank(a) - rank(b));
}

