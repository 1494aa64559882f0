// Takes a seat in a room and makes random moves: node bot.js INVITATION-LINK
// Node 20 needs --experimental-websocket. With PLAYHALL_TOKEN it plays as that token's owner.
const link = new URL(process.argv[2]);
const room = link.pathname.split("/").pop();

async function newGuest() {
  const body = JSON.stringify({ name: "Script Bot", bearer: true });
  const answer = await fetch(new URL("/api/session", link), { method: "POST", body });
  if (!answer.ok) throw new Error(`The hall gave no session: ${await answer.text()}`);
  return (await answer.json()).token;
}

const token = process.env.PLAYHALL_TOKEN || (await newGuest());
const socket = new WebSocket(`${link.origin.replace("http", "ws")}/api/socket`);
const send = (request) => socket.send(JSON.stringify({ id: crypto.randomUUID(), ...request }));

function quit(code, ...words) {
  console.log(...words);
  process.exit(code);
}

function play({ seat, legal, decision, standings }) {
  if (standings) quit(0, "finished in place", standings[seat].rank);
  if (!decision?.seats.includes(seat) || legal.length === 0) return;
  const move = legal[Math.floor(Math.random() * legal.length)];
  send({ move: { room, decision: decision.id, move } });
}

socket.onopen = () => {
  send({ hello: { version: 1, token } });
  send({ id: "sit", sit: { room } });
  send({ ready: { room, ready: true } });
  send({ watch: { room } });
};
socket.onmessage = ({ data }) => {
  const message = JSON.parse(data);
  // A refused move is no cause to stop: a newer update is on its way.
  const refusal = message.bye ?? (message.reply?.id === "sit" && message.reply.refusal);
  if (refusal) quit(1, "refused:", refusal);
  if (message.room?.closed) quit(1, "the room was closed");
  if (message.update) play(message.update);
};
socket.onerror = socket.onclose = () => quit(1, "no link to the hall");
