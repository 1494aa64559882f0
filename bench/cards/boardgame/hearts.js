// The rules of ../hearts/hearts.go, as a boardgame.io game.
import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";

const SEATS = 4;
const RANKS = "23456789TJQKA";
const SUITS = "CDSH";
const END_AT = 100;

function deal(G) {
  const owners = [];
  for (let i = 0; i < SUITS.length * RANKS.length; i++) {
    G.seed = (G.seed * 48271) % (2 ** 31 - 1);
    owners.splice(G.seed % (i + 1), 0, i % SEATS);
  }
  const hands = [[], [], [], []];
  owners.forEach((owner, i) =>
    hands[owner].push(RANKS[i % RANKS.length] + SUITS[Math.floor(i / RANKS.length)]),
  );
  return Object.assign(G, {
    hands,
    deal: G.deal + 1,
    leader: owners[0],
    broken: false,
    tricks: [0, 0, 0, 0],
  });
}

export const turnOf = ({ leader, trick }) => (leader + trick.length) % SEATS;

export function legal({ trick, broken }, hand) {
  const fitting = hand.filter((card) =>
    trick.length > 0 ? card[1] === trick[0][1] : broken || card[1] !== "H",
  );
  return fitting.length > 0 ? fitting : hand;
}

function takeTrick(G) {
  let [best, points] = [0, 0];
  G.trick.forEach((card, i) => {
    const top = G.trick[best];
    if (card[1] === top[1] && RANKS.indexOf(card[0]) > RANKS.indexOf(top[0])) best = i;
    points += card[1] === "H" ? 1 : card === "QS" ? 13 : 0;
  });
  G.leader = (G.leader + best) % SEATS;
  G.tricks[G.leader]++;
  G.scores[G.leader] += points;
  [G.lastTrick, G.trick] = [G.trick, []];
  if (G.hands[0].length === 0 && Math.max(...G.scores) < END_AT) deal(G);
}

function play({ G, playerID }, card) {
  const hand = G.hands[playerID];
  if (!legal(G, hand).includes(card)) return INVALID_MOVE;
  hand.splice(hand.indexOf(card), 1);
  G.trick.push(card);
  G.broken ||= card[1] === "H";
  if (G.trick.length === SEATS) takeTrick(G);
}

export const hearts = (deltaState) => ({
  name: "hearts",
  minPlayers: SEATS,
  maxPlayers: SEATS,
  deltaState,
  // A card once played is not taken back, so the server is spared its undo stack.
  disableUndo: true,
  setup: (_, { seed } = { seed: 1 }) =>
    deal({ seed, deal: 0, trick: [], lastTrick: [], scores: [0, 0, 0, 0] }),
  // A move that reads secrets runs only on the server.
  moves: { play: { move: play, client: false } },
  turn: { minMoves: 1, maxMoves: 1, order: { first: ({ G }) => turnOf(G), next: ({ G }) => turnOf(G) } },
  endIf: ({ G }) => (G.hands?.every((hand) => hand.length === 0) ? { scores: G.scores } : undefined),
  playerView: ({ G: { deal, leader, trick, lastTrick, broken, tricks, scores, hands }, playerID }) => ({
    deal,
    leader,
    trick,
    lastTrick,
    broken,
    tricks,
    scores,
    hand: hands[playerID] ?? [],
    handSizes: hands.map((hand) => hand.length),
  }),
});
