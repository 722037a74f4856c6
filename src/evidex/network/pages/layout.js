// A force layout, a step at a time. Distant nodes repel as one through a quadtree (Barnes and Hut), so a step is n log n.
{
  const STEPS = 220;
  const FAR = 1.4;

  const cell = (x, y, size) => ({ x, y, size, mass: 0, sumX: 0, sumY: 0, node: null, parts: null });

  const insert = (box, node) => {
    for (;;) {
      box.mass += node.mass;
      box.sumX += node.mass * node.x;
      box.sumY += node.mass * node.y;
      if (!box.parts && (!box.node || box.size < 1e-3)) return void (box.node = node);
      if (!box.parts) {
        box.parts = [null, null, null, null];
        insert(quarter(box, box.node), box.node);
        box.node = null;
      }
      box = quarter(box, node);
    }
  };

  const quarter = (box, node) => {
    const half = box.size / 2, right = +(node.x >= box.x + half), low = +(node.y >= box.y + half);
    return (box.parts[right + 2 * low] ??= cell(box.x + right * half, box.y + low * half, half));
  };

  const repel = (box, node) => {
    if (!box || box.node === node) return;
    const x = node.x - box.sumX / box.mass, y = node.y - box.sumY / box.mass, square = x * x + y * y + 1;
    if (box.parts && box.size * box.size > FAR * square) for (const part of box.parts) repel(part, node);
    else {
      const push = (60 * node.mass * box.mass) / square;
      node.pullX += x * push;
      node.pullY += y * push;
    }
  };

  Evidex.Layout = class {
    constructor(nodes, ties) {
      const fresh = nodes.filter((node) => node.x === undefined).sort((a, b) => a.community - b.community);
      // Communities start as sectors of a disc, which spares most of the untangling.
      fresh.forEach((node, at) => {
        const angle = (2 * Math.PI * at) / fresh.length, reach = 30 * Math.sqrt(fresh.length * (0.05 + ((at * 0.618) % 1)));
        [node.x, node.y] = [reach * Math.cos(angle), reach * Math.sin(angle)];
      });
      for (const node of nodes) node.mass = 1;
      for (const tie of ties) for (const node of [tie.source, tie.target]) node.mass += tie.pull;
      Object.assign(this, { nodes, ties, left: nodes.length ? STEPS : 0 });
    }

    step() {
      const { nodes, ties } = this;
      const reach = nodes.reduce((most, node) => Math.max(most, Math.abs(node.x), Math.abs(node.y)), 1) + 1;
      const root = cell(-reach, -reach, 2 * reach);
      for (const node of nodes) insert(root, node);
      for (const node of nodes) {
        // Gravity keeps loose parts in sight.
        [node.pullX, node.pullY] = [-0.04 * node.mass * node.x, -0.04 * node.mass * node.y];
        repel(root, node);
      }
      for (const { source, target, pull } of ties) {
        const x = (target.x - source.x) * pull * 0.35, y = (target.y - source.y) * pull * 0.35;
        source.pullX += x, source.pullY += y, target.pullX -= x, target.pullY -= y;
      }
      const longest = (reach / 12) * (this.left-- / STEPS) ** 2;
      for (const node of nodes) {
        const share = Math.min(1.5 / node.mass, longest / (Math.hypot(node.pullX, node.pullY) + 1e-9));
        node.x += node.pullX * share;
        node.y += node.pullY * share;
      }
    }
  };
}
