// Package wire is Arena's binary format, version 1. The layouts and the figures here belong to the
// version, and do not change under it. docs/protocol.md says how to connect.
//
// The server sends a frame every 50 ms: first a snapshot, then deltas, and a snapshot again whenever
// the client has missed a delta or the room has restarted.
//
// # Types
//
// Fixed-size numbers are little-endian. A uv is an unsigned LEB128 varint below 2⁴⁰, and a text is a uv
// length and that much UTF-8. A cell is x:u8 y:u8, from the top left, within 100 by 50. A seat is a u8
// below 64. Directions are 0 up, 1 right, 2 down, 3 left. Time is in steps, 60 to the second.
//
// # Input
//
//	action:u8 number:u16 step:u16
//
// The action is 0 nothing, 1 up, 2 right, 3 down, 4 left or 5 fire. The number is the client's own count,
// from 1. The step is the low 16 bits of the one at which to act: one that is past means at once, and the
// longest wait is 60 steps. Inputs apply in order, one action a step. A simple bot sends the last frame's step.
//
// # Frame
//
//	seat:u8 number:u16 slack:i8 (snapshot | delta)
//
// The seat is the client's, or 255 while it has none. The number is that of its last input to have had its
// effect, and the slack is how many steps early that input arrived, negative if it was late.
//
// # Snapshot
//
//	0x01 step:uv round:uv roundEnd:uv
//	count:uv { x:u8 y:u8 w:u8 h:u8 }                    walls inside the field
//	count:uv { seat flags:u8 turns:u8 cell from:cell    fighters
//	           readyAt:uv shieldEnd:uv spawnAt:uv kills:uv deaths:uv name:text }
//	count:uv { owner:seat dir:u8 origin:cell age:uv }   bullets, born at step - age
//
// In flags, bit 0 is a bot, 1 is alive and 2 is a shot that waits for the cooldown; bits 4 and 5 count the
// queued turns. The byte turns holds four directions from the low bits up: the heading, then the queue.
// The cell "from" is the one before the last stride.
//
// # Delta
//
//	0x02 step:u8 { head:u8 fields }    head = kind<<4 | stepsAgo<<2 | dir
//
// A delta's step is three after the frame before; the byte is its low 8 bits, as a check. Events follow in
// order to the end of the message, each at the delta's step less stepsAgo. These are the kinds, with their fields:
//
//  1. Turned (seat) queues dir. In a queue of three it replaces the last.
//  2. Triggered (seat): a shot waits for the cooldown.
//  3. Fired (seat): a bullet leaves the fighter's cell in dir. The shield ends, and readyAt is 20 steps on.
//  4. Killed (seat shooter:seat age:uv): that bullet ends, both scores change, and spawnAt is 120 steps on.
//  5. Shielded (seat shooter:seat age:uv): that bullet ends.
//  6. Spawned (seat cell): the fighter appears, heading in dir, and shieldEnd is 120 steps on.
//  7. Joined (seat bot:u8 kills:uv deaths:uv name:text): the seat is taken by a fighter who is not yet on the field.
//  8. Departed (seat): the seat is free, and its bullets end.
//  9. Round began (round:uv roundEnd:uv): scores are zero and everyone is off the field.
//
// # What is not sent
//
// To reach a step, first move, then apply that step's events.
//
//   - On a step divisible by 4, each living fighter takes the first queued turn as its heading, if there is one,
//     and moves a cell unless a wall is there.
//   - On an odd step, each bullet moves a cell, and ends if that is a wall.
//   - From roundEnd, nobody moves and there are no bullets. The next round begins 420 steps later.
//
// To check a decoder, ../predict/testdata/session.jsonl has a recorded session, and testdata/bad-frames.json
// has frames that it should refuse.
package wire
