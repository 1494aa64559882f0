// The standard field of games/arena/internal/sim.

export const WIDTH = 100;
export const HEIGHT = 50;
// By direction: up, right, down, left.
export const DX = [0, 1, 0, -1];
export const DY = [-1, 0, 1, 0];

const middle = [
  [47, 23, 6, 4],
  [46, 5, 8, 2],
  [46, 43, 8, 2],
  [7, 22, 2, 6],
  [91, 22, 2, 6],
];
const quarter = [
  [10, 7, 9, 2],
  [10, 9, 2, 5],
  [29, 5, 2, 7],
  [22, 18, 8, 2],
  [39, 13, 4, 3],
];
const mirrored = ([x, y, w, h]) =>
  [x, WIDTH - x - w].flatMap((left) => [y, HEIGHT - y - h].map((top) => [left, top, w, h]));

const solid = new Uint8Array(WIDTH * HEIGHT);
for (const [x, y, w, h] of [...middle, ...quarter.flatMap(mirrored)]) {
  for (let row = y; row < y + h; row++) solid.fill(1, row * WIDTH + x, row * WIDTH + x + w);
}

export const wall = (x, y) => x < 0 || x >= WIDTH || y < 0 || y >= HEIGHT || solid[y * WIDTH + x] === 1;

/** Counts the free cells from one, itself left out, to the next wall. */
export function clearance(x, y, dir) {
  let cells = 0;
  while (!wall(x + DX[dir] * (cells + 1), y + DY[dir] * (cells + 1))) cells++;
  return cells;
}
