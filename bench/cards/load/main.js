// node main.js KIND URL ROOMS MOVES_A_SECOND [FRAMES_FILE]: plays Hearts against any contender.
//
// A kind's `open(url, seed, seen)` seats four players and gives `{ view(seat), play(seat, card, legal) }`.
// It calls `seen` whenever one of them has been shown a new position.
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { crc32 } from "node:zlib";
import { legal, turnOf } from "../boardgame/hearts.js";

const SEATS = [0, 1, 2, 3];
const DEAL = 52;
/** How many rooms are opened at once. */
const AT_ONCE = 20;

const [kind, url, rooms, pace, framesFile] = process.argv.slice(2);
const { open, warmed } = await import(`./${kind}.js`);
const counts = { moves: 0, waitedMs: 0, digest: 0 };

const chanceFrom = (seed) => () => (seed = (seed * 48271) % (2 ** 31 - 1)) / 2 ** 31;

async function openRoom(seed) {
  let [unseen, allHaveSeen] = [0, null];
  function shown() {
    unseen = SEATS.length;
    return new Promise((resolve) => (allHaveSeen = resolve));
  }
  const [, table] = await Promise.all([shown(), open(url, seed, () => --unseen === 0 && allHaveSeen())]);
  const chance = chanceFrom(seed);
  return {
    views: () => SEATS.map(table.view),
    busy: () => unseen > 0,
    async move() {
      const seat = turnOf(table.view(0));
      const cards = legal(table.view(seat), table.view(seat).hand);
      if (cards.length === 0) throw new Error("a game has ended: the run is too long");
      const [began, seen] = [performance.now(), shown()];
      table.play(seat, cards[Math.floor(chance() * cards.length)], cards);
      await seen;
      counts.moves++;
      counts.waitedMs += performance.now() - began;
    },
  };
}

/**
 * Plays the first hundred rooms to every stage of a deal, 5,000 moves in all, which also warms a JIT. The digest
 * is of every view on the way, so it is the same only for servers that play the same games.
 */
async function warm(room, number) {
  let digest = 0;
  for (let left = number < 100 ? DEAL / 2 + ((number + DEAL / 2) % DEAL) : number % 4; left > 0; left--) {
    await room.move();
    if (number < 100) digest = crc32(JSON.stringify(room.views()), digest);
  }
  counts.digest += digest;
}

const playing = [];
let opened = 0;
async function openRooms() {
  for (let number; (number = opened++) < rooms;) {
    playing[number] = await openRoom(number + 1);
    await warm(playing[number], number);
  }
}
await Promise.all(Array.from({ length: AT_ONCE }, openRooms));
warmed?.(framesFile);

const report = () => console.log(JSON.stringify(counts));
createInterface({ input: process.stdin }).on("line", report).on("close", process.exit);
report();

// Moves come at random moments, as those of unrelated people do, and go round the rooms.
const chance = chanceFrom(1);
for (let due = performance.now(), next = 0; ; next++) {
  due -= (Math.log(chance()) * 1000) / pace;
  if (due > performance.now()) await sleep(due - performance.now());
  // A stall of this process must not become a burst, which every server would find cheaper.
  due = Math.max(due, performance.now() - 5);
  const room = playing[next % rooms];
  if (!room.busy()) void room.move();
}
