const TEXTS = {
  en: {
    ferry: "Ferry",
    barge: "Barge",
    skiff: "Skiff",
    free: (n, limit) => `${n} of ${limit} free`,
    deck: (n) => `Cards in the deck: ${n}`,
    hand: "Your hand",
    pick: "Pick a card, then a boat.",
    sails: "sails",
    sinks: "sinks",
  },
  ru: {
    ferry: "Паром",
    barge: "Баржа",
    skiff: "Ялик",
    free: (n, limit) => `свободно ${n} из ${limit}`,
    deck: (n) => `Карт в колоде: ${n}`,
    hand: "Ваши карты",
    pick: "Выберите карту, затем судно.",
    sails: "отплывает",
    sinks: "тонет",
  },
};

/** Makes an element. Strings among the children stay text, whatever a player is called. */
function el(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export default function mount(root) {
  let picked = null; // a place in the hand

  return function draw(table) {
    const { view, legal, play } = table;
    const text = TEXTS[table.language] ?? TEXTS.en;
    if (legal.length === 0) picked = null;
    const card = view.hand?.[picked];

    function pick(place) {
      picked = place;
      draw(table);
    }

    function drawBoat({ name, limit, free, cargo }) {
      const move = `${card} on ${name}`;
      const onclick = () => {
        if (!legal.includes(move)) return;
        play(move);
        pick(null);
      };
      const fate = card === free ? "sails" : card > free ? "sinks" : "";
      const hull = el("span", { className: "hull" }, ...cargo.map((weight) => el("i", {}, weight)));
      hull.style.setProperty("--limit", limit);
      cargo.forEach((weight, i) => hull.children[i].style.setProperty("--weight", weight));
      return el(
        "button",
        { id: name, className: `boat ${fate}`, ariaDisabled: !legal.includes(move), onclick },
        el("b", {}, text[name]),
        el("span", {}, text.free(free, limit)),
        el("strong", {}, fate && `${text[fate]} ${fate === "sails" ? "+" : "−"}${cargo.length + 1}`),
        hull,
      );
    }

    function drawCard(weight, place) {
      const onclick = () => legal.length > 0 && pick(place);
      const state = { ariaPressed: place === picked, ariaDisabled: legal.length === 0 };
      return el("button", { id: `card-${place}`, className: "card", onclick, ...state }, weight);
    }

    function drawNews({ event: { seat, card, boat, points } }) {
      const fate = points ? `, ${points > 0 ? `${text.sails} +` : `${text.sinks} −`}${Math.abs(points)}` : "";
      return el("p", {}, el("bdi", {}, table.players[seat].name), `: ${card} → ${text[boat]}${fate}`);
    }

    const news = table.log.filter(({ event }) => event.card).slice(-table.players.length);
    const focused = root.getRootNode().activeElement?.id;
    root.replaceChildren(
      el("div", { className: "harbour" }, ...view.boats.map(drawBoat)),
      el(
        "div",
        { className: "hand", role: "group", ariaLabel: text.hand },
        ...(view.hand ?? []).map(drawCard),
      ),
      el("p", { className: "hint" }, legal.length > 0 ? `${text.pick} ` : "", text.deck(view.deck)),
      el("div", { className: "news" }, ...news.map(drawNews)),
    );
    root.getRootNode().getElementById(focused)?.focus();
  };
}
