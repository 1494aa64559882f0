import { Room } from "@colyseus/core";
import { schema } from "@colyseus/schema";
import { World } from "./world.js";

const TICK_MS = 50;
const STEPS_PER_TICK = 3;
const INPUT = 0;
const INPUT_BYTES = 5;

// Only what a client draws or predicts with is synced, each in the smallest type.
const Fighter = schema({
  name: "string",
  seat: "uint8",
  x: "uint8",
  y: "uint8",
  facing: "uint8",
  alive: "boolean",
  shielded: "boolean",
  kills: "uint16",
  deaths: "uint16",
  acknowledged: "uint16",
});
const MovingBullet = schema({ owner: "uint8", x: "uint8", y: "uint8" });
// Sent once and then removed: the client works out the flight. As part of the
// state it shares the tick's one write, where a broadcast would take another.
const FiredBullet = schema({ owner: "uint8", x: "uint8", y: "uint8", dir: "uint8", born: "uint16" });
const stateOf = (Bullet) =>
  schema({
    step: "uint16",
    round: "uint16",
    roundEnd: "uint32",
    fighters: { map: Fighter },
    bullets: { map: Bullet },
  });

/** Makes the room's class. Bullets are synced as "positions" or as "events". */
export function arenaRoom(bullets) {
  const moving = bullets === "positions";
  const State = stateOf(moving ? MovingBullet : FiredBullet);

  return class extends Room {
    maxClients = 64;
    patchRate = TICK_MS;
    state = new State();
    world = new World(this);
    shots = 0;

    onCreate() {
      this.setSimulationInterval(() => this.tick(), TICK_MS);
      this.onMessage(INPUT, (client, input) => {
        if (input.length !== INPUT_BYTES) return client.leave();
        this.world.input(client.userData.fighter, input[0], input.readUInt16LE(1), input.readUInt16LE(3));
      });
    }

    onJoin(client, { name }) {
      const fighter = this.world.join();
      const synced = new Fighter({ name, seat: fighter.seat });
      client.userData = { fighter, synced };
      this.state.fighters.set(client.sessionId, synced);
    }

    onLeave(client) {
      this.world.leave(client.userData.fighter);
      this.state.fighters.delete(client.sessionId);
    }

    fired(bullet) {
      const { owner, x, y, dir } = bullet;
      // Two characters tell apart all the bullets that can be in flight.
      bullet.key = (this.shots++ % 36 ** 2).toString(36);
      bullet.synced = moving
        ? new MovingBullet({ owner: owner.seat, x, y })
        : new FiredBullet({ owner: owner.seat, x, y, dir, born: this.world.step & 0xffff });
      this.state.bullets.set(bullet.key, bullet.synced);
    }

    ended(bullet) {
      this.state.bullets.delete(bullet.key);
    }

    // A schema sends only the fields whose values have changed.
    tick() {
      const { world, state } = this;
      for (let i = 0; i < STEPS_PER_TICK; i++) world.advance();
      state.step = world.step & 0xffff;
      state.round = world.round;
      state.roundEnd = world.roundEnd;
      for (const { userData } of this.clients) {
        const { fighter, synced } = userData;
        synced.x = fighter.x;
        synced.y = fighter.y;
        synced.facing = fighter.facing;
        synced.alive = fighter.alive;
        synced.shielded = world.step < fighter.shieldEnd;
        synced.kills = fighter.kills;
        synced.deaths = fighter.deaths;
        synced.acknowledged = fighter.acknowledged;
      }
      if (!moving) return;
      for (const { x, y, synced } of world.bullets) {
        synced.x = x;
        synced.y = y;
      }
    }
  };
}
