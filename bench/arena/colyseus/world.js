// The rules of games/arena/internal/sim, on plain objects: a schema's accessors
// would make the peer's steps slower than they need be.
import { clearance, DX, DY, HEIGHT, wall, WIDTH } from "./field.js";

const STRIDE_STEPS = 4;
const COOLDOWN_STEPS = 20;
const RESPAWN_STEPS = 120;
const SHIELD_STEPS = 120;
const ROUND_STEPS = 3 * 60 * 60;
const BREAK_STEPS = 7 * 60;
const MAX_TURNS = 3;
const SPAWN_TRIES = 4;
const INBOX_SIZE = 16;
const MAX_WAIT = 60;
const IDLE = 0;
const FIRE = 5;

/** What has happened in all rooms, to show that the peer does the same work. */
export const counts = { shots: 0, kills: 0 };

class Fighter {
  x = 0;
  y = 0;
  heading = 0;
  turns = [];
  alive = false;
  triggered = false;
  readyAt = 0;
  shieldEnd = 0;
  spawnAt = 0;
  kills = 0;
  deaths = 0;
  inbox = [];
  acknowledged = 0;

  constructor(seat) {
    this.seat = seat;
  }

  get facing() {
    return this.turns.at(-1) ?? this.heading;
  }

  take(step) {
    while (this.inbox.length > 0 && this.inbox[0].step <= step) {
      const { action, number } = this.inbox.shift();
      this.acknowledged = number;
      if (action !== IDLE) return action;
    }
    return IDLE;
  }

  stride() {
    this.heading = this.turns.shift() ?? this.heading;
    const x = this.x + DX[this.heading];
    const y = this.y + DY[this.heading];
    if (wall(x, y)) return;
    this.x = x;
    this.y = y;
  }

  remove(until) {
    this.alive = this.triggered = false;
    this.turns.length = this.readyAt = this.shieldEnd = 0;
    this.spawnAt = until;
  }
}

export class World {
  step = 0;
  round = 1;
  roundEnd = ROUND_STEPS;
  fighters = [];
  bullets = [];

  /** The watcher is told of each bullet that is fired, and of each that has ended. */
  constructor(watcher) {
    this.watcher = watcher;
  }

  join() {
    let seat = 0;
    while (this.fighters.some((f) => f.seat === seat)) seat++;
    const fighter = new Fighter(seat);
    this.fighters.push(fighter);
    return fighter;
  }

  leave(fighter) {
    this.fighters.splice(this.fighters.indexOf(fighter), 1);
    this.endBullets((b) => b.owner === fighter);
  }

  input(fighter, action, number, lowStep) {
    const ahead = ((lowStep - this.step) << 16) >> 16;
    if (action > FIRE || fighter.inbox.length === INBOX_SIZE) return;
    fighter.inbox.push({ action, number, step: this.step + Math.min(ahead, MAX_WAIT) });
  }

  advance() {
    const playing = ++this.step < this.roundEnd;
    if (this.step % 2 === 1) this.endBullets((b) => !playing || this.fly(b));
    for (const f of this.fighters) {
      const action = f.take(this.step);
      if (!f.alive || !playing) continue;
      if (this.step % STRIDE_STEPS === 0) f.stride();
      this.act(f, action);
    }
    if (this.step >= this.roundEnd + BREAK_STEPS) this.beginRound();
    if (!playing) return;
    this.endBullets((b) => this.strike(b));
    for (const f of this.fighters) if (!f.alive && this.step >= f.spawnAt) this.spawn(f);
  }

  act(f, action) {
    if (action !== IDLE && action !== FIRE && action - 1 !== f.facing) {
      f.turns[Math.min(f.turns.length, MAX_TURNS - 1)] = action - 1;
    }
    f.triggered ||= action === FIRE;
    if (!f.triggered || this.step < f.readyAt) return;
    f.triggered = false;
    f.readyAt = this.step + COOLDOWN_STEPS;
    f.shieldEnd = 0;
    const bullet = { owner: f, x: f.x, y: f.y, dir: f.facing, key: "", synced: null };
    this.bullets.push(bullet);
    this.watcher.fired(bullet);
    counts.shots++;
  }

  /** Moves a bullet, and reports whether it has met a wall. */
  fly(bullet) {
    bullet.x += DX[bullet.dir];
    bullet.y += DY[bullet.dir];
    return wall(bullet.x, bullet.y);
  }

  /** Reports whether a bullet has met a fighter. */
  strike(bullet) {
    for (const f of this.fighters) {
      if (f.x !== bullet.x || f.y !== bullet.y || !f.alive || f === bullet.owner) continue;
      if (this.step >= f.shieldEnd) {
        f.deaths++;
        f.remove(this.step + RESPAWN_STEPS);
        bullet.owner.kills++;
        counts.kills++;
      }
      return true;
    }
    return false;
  }

  endBullets(ends) {
    let kept = 0;
    for (const bullet of this.bullets) {
      if (ends(bullet)) this.watcher.ended(bullet);
      else this.bullets[kept++] = bullet;
    }
    this.bullets.length = kept;
  }

  spawn(f) {
    let best = 0;
    for (let tries = 0; tries < SPAWN_TRIES; tries++) {
      const x = Math.floor(Math.random() * WIDTH);
      const y = Math.floor(Math.random() * HEIGHT);
      const room = this.elbowRoom(x, y);
      if (room > best) [best, f.x, f.y] = [room, x, y];
    }
    if (best === 0) return;
    const runs = DX.map((_, dir) => clearance(f.x, f.y, dir));
    f.heading = runs.indexOf(Math.max(...runs));
    f.alive = true;
    f.shieldEnd = this.step + SHIELD_STEPS;
  }

  elbowRoom(x, y) {
    if (wall(x, y)) return 0;
    let room = WIDTH + HEIGHT;
    for (const f of this.fighters) if (f.alive) room = Math.min(room, Math.abs(f.x - x) + Math.abs(f.y - y));
    for (const b of this.bullets) room = Math.min(room, Math.abs(b.x - x) + Math.abs(b.y - y));
    return room;
  }

  beginRound() {
    this.round++;
    this.roundEnd = this.step + ROUND_STEPS;
    for (const f of this.fighters) {
      f.kills = f.deaths = 0;
      f.remove(0);
    }
  }
}
