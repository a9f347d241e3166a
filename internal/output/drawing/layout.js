
// The layout: each connected part is a tree that grows sideways from its root, so that no label covers another.
const fontFamily = 'system-ui, sans-serif', edgeFont = 12, branchGap = 7, trunk = 18;
const ruler = document.createElement('canvas').getContext('2d');
const shortened = (text, most) => text.length > most ? [...text].slice(0, most).join('') + '…' : text;

function widthOf(text, size, weight = 'normal') {
  ruler.font = `${weight} ${size}px ${fontFamily}`;
  return ruler.measureText(text).width;
}

// boxOf is a node's label in lines, with the size that it takes.
function boxOf(node) {
  const [size, weight] = node.kind === 'page' ? [15, 'bold'] : [13, 'normal'], lines = [];
  for (const word of shortened(node.label, 56).split(/\s+/)) {
    if (lines.length && widthOf(lines.at(-1) + ' ' + word, size, weight) < 200) lines[lines.length - 1] += ' ' + word;
    else lines.push(word);
  }
  const width = Math.max(...lines.map(line => widthOf(line, size, weight))) + 18;
  return { node, label: lines.join('\n'), size, weight, width, height: lines.length * size * 1.15 + 12, children: [] };
}

// bundlesOf joins the edges that would lie on top of each other.
function bundlesOf(edges) {
  const groups = new Map();
  for (const edge of edges) {
    const key = [edge.from.key, edge.to.key, edge.stance ?? ''].join('-');
    groups.set(key, [...groups.get(key) ?? [], edge]);
  }
  return [...groups].map(([key, edges]) => {
    const labels = [...new Set(edges.map(edge => edge.label))];
    return { ...edges[0], key, edges, label: shortened(labels[0], 28) + (labels.length > 1 ? ` +${labels.length - 1}` : '') };
  });
}

// grow makes a tree of what a node reaches. A bundle that is a branch gets its child; the others cross the tree.
function grow(root, bundles, boxes) {
  const tree = [boxOf(root)];
  boxes.set(root, tree[0]);
  for (const box of tree) {
    for (const bundle of bundles.filter(bundle => bundle.from === box.node || bundle.to === box.node)) {
      const node = otherEnd(bundle, box.node);
      if (boxes.has(node)) continue;
      bundle.child = Object.assign(boxOf(node), { bundle });
      boxes.set(node, bundle.child);
      box.children.push(bundle.child);
      tree.push(bundle.child);
    }
  }
  for (const box of [...tree].reverse()) box.band = Math.max(box.height + branchGap, bandOf(box.children));
  return tree;
}

const bandOf = boxes => boxes.reduce((sum, box) => sum + box.band, 0);

// place stacks children to the right (side 1) or the left (-1) of their parent.
function place(parent, children, side) {
  const run = trunk + 50 + Math.max(...children.map(child => widthOf(child.bundle.label, edgeFont)));
  let top = parent.y - bandOf(children) / 2;
  for (const child of children) {
    Object.assign(child, { side, x: parent.x + side * (parent.width / 2 + run + child.width / 2), y: top + child.band / 2 });
    top += child.band;
    place(child, child.children, side);
  }
}

// layOut gives a box for each node, and the bundles between them. Trees fill a column of some height, and then the next.
function layOut(edges, centre, columnHeight) {
  const bundles = bundlesOf(edges), boxes = new Map();
  const ends = bundles.flatMap(bundle => [bundle.from, bundle.to]), degrees = new Map();
  for (const node of ends) degrees.set(node, (degrees.get(node) ?? 0) + 1);
  let left = 0, right = 0, top = 0;
  for (const node of [centre, ...ends.sort((a, b) => degrees.get(b) - degrees.get(a))]) {
    if (!degrees.has(node) || boxes.has(node)) continue;
    const tree = grow(node, bundles, boxes), root = Object.assign(tree[0], { x: 0, y: 0 });
    // The sides go by count and not by height, so that a branch stays on its side when another grows.
    const half = root.children.length > 8 ? Math.ceil(Math.min(root.children.length, edgesAtOnce) / 2) : Infinity;
    const sides = [0, 1].map(side => root.children.filter((_, i) => Math.floor(i / half) % 2 === side));
    place(root, sides[0], 1);
    place(root, sides[1], -1);
    const height = Math.max(root.height, ...sides.map(bandOf)), start = Math.min(...tree.map(box => box.x - box.width / 2));
    if (top > 0 && top + height > columnHeight) [left, top] = [right + 50, 0];
    for (const box of tree) {
      Object.assign(box, { x: box.x - start + left, y: box.y + top + height / 2 });
      right = Math.max(right, box.x + box.width / 2);
    }
    top += height + 16;
  }
  for (const bundle of bundles) { // one that crosses bows away from the trunk, where the labels are
    const from = boxes.get(bundle.from), to = boxes.get(bundle.to);
    bundle.bow = from.side === to.side ? (from.y < to.y ? -1 : 1) * (from.side ?? 1) * (from.width + to.width + 100) : 60;
  }
  return { boxes, bundles };
}
