// Packs boxes around a centre. Nothing is random and nothing is left out: a sheet that is too small is made taller.

const CELL = 4;

/** The cells of a sheet, nearest the centre first. Distance follows a rounded rectangle, which fills a sheet well. */
function outwards(columns, rows, stride) {
  const cells = columns * rows;
  const keys = [];
  for (let row = 0; row < rows; row += stride) {
    for (let column = 0; column < columns; column += stride) {
      const distance = Math.abs((2 * column) / columns - 1) ** 2.6 + Math.abs((2 * row) / rows - 1) ** 2.6;
      keys.push(Math.round(distance * 1e7) * cells + row * columns + column);
    }
  }
  return Uint32Array.from(Float64Array.from(keys).sort(), (key) => key % cells);
}

/** The top left corner of each box, in cells, or null if one finds no room. */
function packed(boxes, columns, rows) {
  const centres = outwards(columns, rows, boxes.length > 400 ? 2 : 1);
  const taken = new Uint8Array(columns * rows);
  const isFree = (left, top, { across, down }) => {
    if (left < 0 || top < 0 || left + across > columns || top + down > rows) return false;
    for (let row = top; row < top + down; row++) {
      for (let at = row * columns + left, end = at + across; at < end; at++) if (taken[at]) return false;
    }
    return true;
  };
  // Where a box did not fit, another of its size never will. Japanese words come in few sizes, so this saves most tries.
  const resumeAt = new Map();
  const place = (box) => {
    const size = `${box.across}x${box.down}`;
    for (let step = resumeAt.get(size) ?? 0; step < centres.length; step++) {
      if (taken[centres[step]]) continue;
      const left = (centres[step] % columns) - (box.across >> 1);
      const top = Math.floor(centres[step] / columns) - (box.down >> 1);
      if (isFree(left, top, box)) {
        resumeAt.set(size, step);
        for (let row = top; row < top + box.down; row++) taken.fill(1, row * columns + left, row * columns + left + box.across);
        return { left, top };
      }
    }
    return null;
  };
  const corners = [];
  for (const box of boxes) {
    const corner = place(box);
    if (!corner) return null;
    corners.push(corner);
  }
  return corners;
}

/**
 * Gives each box an x (its middle) and a y (its top) on a sheet of the given width, or as wide as the widest box.
 * Returns them with the size of the sheet.
 */
function layOut(boxes, sheet) {
  const cells = boxes.map((box) => ({ across: Math.ceil(box.width / CELL), down: Math.ceil(box.height / CELL) }));
  const columns = Math.max(Math.floor(sheet.width / CELL), largest(cells.map((box) => box.across)) + 2);
  let rows = Math.ceil(Math.max(sheet.height / CELL, sum(cells.map((box) => box.across * box.down)) / columns / 0.75));
  let corners;
  while (!(corners = packed(cells, columns, rows))) rows = Math.ceil(rows * 1.15);
  const top = corners.reduce((least, corner) => Math.min(least, corner.top), rows);
  const bottom = largest(corners.map((corner, i) => corner.top + cells[i].down));
  return {
    width: columns * CELL,
    height: (bottom - top) * CELL,
    boxes: boxes.map((box, i) => ({
      ...box,
      x: (corners[i].left + cells[i].across / 2) * CELL,
      y: (corners[i].top - top) * CELL,
    })),
  };
}
