// The whole graph, joined from the page's parts. Only a neighbourhood of it is drawn.
const graph = { nodes: [], edges: [], documents: 0 };
{
  const byID = new Map();
  const join = node => {
    let known = byID.get(node.id);
    if (!known) {
      known = Object.assign(node, { key: 'n' + graph.nodes.length, edges: [] });
      graph.nodes.push(known);
      if (node.id) byID.set(node.id, known);
    } else if (node.kind === 'page') {
      known.kind = node.kind;
    }
    return known;
  };
  for (const script of document.querySelectorAll('script[type="application/json"]')) {
    const part = JSON.parse(script.textContent), nodes = part.nodes.map(join);
    script.remove();
    graph.documents++;
    for (const evidence of part.evidence) evidence.document = part.name;
    for (const edge of part.edges) {
      Object.assign(edge, { from: nodes[edge.from], to: nodes[edge.to], evidence: part.evidence[edge.evidence] });
      graph.edges.push(edge);
      edge.from.edges.push(edge);
      if (edge.to !== edge.from) edge.to.edges.push(edge);
    }
  }
}

const otherEnd = (edge, node) => edge.from === node ? edge.to : edge.from;
const byEdges = (a, b) => b.edges.length - a.edges.length;

// The places to start from: the pages, or else the names, or else anything.
const starts = [node => node.kind === 'page', node => node.id, () => true].map(test => graph.nodes.filter(test)).find(nodes => nodes.length) ?? [];
starts.sort(byEdges);

// ranked puts first what the sentence vouches for, and what leads to a named thing.
function ranked(node) {
  const rank = edge => (edge.stance ? 3 : 0) + ({ value: 2, name: 1 }[otherEnd(edge, node).kind] ?? 0) + (edge.from === edge.to ? 3 : 0);
  return [...node.edges].sort((a, b) => rank(a) - rank(b));
}

const folded = text => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

// search finds the nodes and the edges that have all the words, without regard to case or accents.
function search(query) {
  const words = folded(query).split(/\s+/).filter(Boolean);
  const name = item => item.folded ??= folded(item.label ?? item.sentence ?? '');
  const stated = edge => words.every(word => name(edge).includes(word) || name(edge.from).includes(word) || name(edge.to).includes(word));
  const quoted = edge => words.every(word => name(edge.evidence).includes(word)) && !stated(edge);
  return {
    nodes: graph.nodes.filter(node => node.id && words.every(word => name(node).includes(word))).sort(byEdges),
    edges: graph.edges.filter(stated).concat(graph.edges.filter(quoted)),
  };
}
