// Wire format 1. The layout is in games/arena/internal/wire/doc.go.
import { Field } from "./field";
import { check, Reader } from "./reader";
import { MAX_FIGHTERS, STEPS_PER_TICK, WATCHING, type Action, type Dir } from "./rules";
import { newBullet, type Change, type Fighter, type World, type WorldEvent } from "./world";

const NO_SEAT = 255;
const SNAPSHOT = 1;
const DELTA = 2;

export interface Input {
  action: Action;
  number: number;
  step: number;
}

export interface Frame {
  seat: number;
  /** The number of the last input that has had its effect. */
  number: number;
  /** How many steps early that input came; negative if it was late. */
  slack: number;
  step: number;
  /** Null in a delta, which has events instead. */
  snapshot: World | null;
  events: WorldEvent[];
}

export function encodeInput({ action, number, step }: Input): Uint8Array<ArrayBuffer> {
  return Uint8Array.of(action, number, number >> 8, step, step >> 8);
}

/** A delta must follow the step of the frame before, which is null if there was none. */
export function decodeFrame(bytes: Uint8Array, after: number | null): Frame {
  const read = new Reader(bytes);
  const seat = read.byte();
  check(seat < MAX_FIGHTERS || seat === NO_SEAT, "no such seat");
  const ack = {
    seat: seat === NO_SEAT ? WATCHING : seat,
    number: read.byte() | (read.byte() << 8),
    slack: (read.byte() << 24) >> 24,
  };
  const tag = read.byte();
  if (tag === SNAPSHOT) {
    const snapshot = readSnapshot(read);
    return { ...ack, step: snapshot.step, snapshot, events: [] };
  }
  check(tag === DELTA, "neither a snapshot nor a delta");
  check(after !== null && (after + STEPS_PER_TICK) % 256 === read.byte(), "out of step");
  const step = after + STEPS_PER_TICK;
  return { ...ack, step, snapshot: null, events: readEvents(read, step) };
}

const dirAt = (bits: number, index: number) => ((bits >> (2 * index)) & 3) as Dir;

function readSnapshot(read: Reader): World {
  const clock = { step: read.number(), round: read.number(), roundEnd: read.number() };
  const field = new Field(
    read.list(() => ({ x: read.byte(), y: read.byte(), w: read.byte(), h: read.byte() })),
  );
  const fighters: World["fighters"] = [];
  for (const [seat, fighter] of read.list(() => [read.seat(), readFighter(read)] as const)) {
    fighters[seat] = fighter;
  }
  const bullets = read.list(() => {
    const [owner, dir, origin, age] = [read.seat(), dirAt(read.byte(), 0), read.cell(), read.number()];
    check(age <= clock.step, "a bullet older than its room");
    return newBullet(field, owner, clock.step - age, origin, dir);
  });
  check(read.left === 0, "bytes after the end");
  return { ...clock, field, fighters, bullets };
}

function readFighter(read: Reader): Fighter {
  const [flags, turns] = [read.byte(), read.byte()];
  return {
    bot: (flags & 1) !== 0,
    alive: (flags & 2) !== 0,
    triggered: (flags & 4) !== 0,
    heading: dirAt(turns, 0),
    turns: Array.from({ length: (flags >> 4) & 3 }, (_, i) => dirAt(turns, i + 1)),
    cell: read.cell(),
    from: read.cell(),
    readyAt: read.number(),
    shieldEnd: read.number(),
    spawnAt: read.number(),
    kills: read.number(),
    deaths: read.number(),
    name: read.text(),
  };
}

const KINDS = [
  undefined,
  ...([
    "turned",
    "triggered",
    "fired",
    "killed",
    "shielded",
    "spawned",
    "joined",
    "departed",
    "round",
  ] as const),
];

function readEvents(read: Reader, frameStep: number): WorldEvent[] {
  const events: WorldEvent[] = [];
  while (read.left > 0) {
    const head = read.byte();
    const kind = KINDS[head >> 4];
    const step = frameStep - ((head >> 2) & 3);
    check(kind !== undefined, "no such event");
    check((events.at(-1)?.step ?? step) <= step, "events out of order");
    events.push({ ...readChange(read, kind, dirAt(head, 0), step), step });
  }
  return events;
}

function readChange(read: Reader, kind: Change["kind"], dir: Dir, step: number): Change {
  if (kind === "round") return { kind, round: read.number(), roundEnd: read.number() };
  const seat = read.seat();
  switch (kind) {
    case "turned":
    case "fired":
      return { kind, seat, dir };
    case "triggered":
    case "departed":
      return { kind, seat };
    case "killed":
    case "shielded":
      return { kind, seat, shooter: read.seat(), born: step - read.number() };
    case "spawned":
      return { kind, seat, dir, cell: read.cell() };
    case "joined":
      return {
        kind,
        seat,
        bot: read.byte() !== 0,
        kills: read.number(),
        deaths: read.number(),
        name: read.text(),
      };
  }
}
