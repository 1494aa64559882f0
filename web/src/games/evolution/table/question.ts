import { isPairTrait } from "../catalog";
import type { Position } from "../moves/routes";
import { isOption, parseStep, type Step } from "../moves/steps";
import { keyOfRef } from "../pieces";
import type { Asked, Forfeit } from "../view.gen";
import type { Words } from "../words";
import { describeDefault, nameRef } from "./labels";
import type { Play } from "./usePlay";

export interface Question {
  /** What is asked, and of whom. */
  title: string;
  /** What the choice means, or what comes of not making it. */
  note: string;
}

export function questionFor(position: Position, play: Play, words: Words): Question {
  const { view, seat, pieces } = position;
  const { asked } = view;
  if (!asked) return { title: words.t("ask.over"), note: "" };
  const name = (id: string | undefined) => id && words.pieceById(id, pieces);
  const values = {
    attacker: name(asked.attacker),
    target: name(asked.target),
    follower: name(asked.follower),
    who: asked.seats.map(words.player).join(", "),
    count: asked.seats.length,
  };
  const kind = asked.kind === "turn" ? view.phase : asked.kind;
  const own = seat !== null && asked.seats.includes(seat);
  const title = words.sentence(words.t(`${own ? "ask" : "wait"}.${kind}`, values));
  const question = { title, note: own ? consequence(asked, position, words) : "" };
  return { ...question, ...(play.chosen.length > 0 && nextStep(play, position, words)) };
}

/** What passing, or letting the clock run out, would do. */
function consequence(asked: Asked, position: Position, words: Words): string {
  const { t } = words;
  const { prompt, phase } = position.view;
  if (!prompt) return "";
  if (asked.kind !== "turn")
    return t("note.timeout", { what: describeDefault(prompt.default, position, words) });
  if (phase === "development") return t("note.development");
  const place = asked.territory ? `${t("note.territory", { in: t(`in.${asked.territory}`) })} ` : "";
  if (prompt.passPlays)
    return place + t("note.passPlays", { what: describeDefault(prompt.passPlays, position, words) });
  if (prompt.passForfeits?.length) return place + describeForfeits(prompt.passForfeits, position, words);
  return place + t("note.passEnds");
}

const MOST_NAMED = 3;

function describeForfeits(forfeits: Forfeit[], { pieces }: Position, words: Words): string {
  const { t } = words;
  const named = forfeits.slice(0, MOST_NAMED).map(({ piece, trait }) => {
    const who = pieces.get(piece)?.flora ? words.pieceById(piece, pieces) : words.tag(piece);
    return t([`forfeit.${trait}`, "forfeit.trait"], { piece: who, trait: words.trait(trait) });
  });
  const rest = forfeits.length - named.length;
  return t("note.passForfeits", {
    list: [...named, ...(rest ? [t("forfeit.more", { count: rest })] : [])].join(", "),
  });
}

/** What to point at next, part of the way through a move. */
function nextStep({ chosen, offers }: Play, { view, pieces }: Position, words: Words): Partial<Question> {
  const { t } = words;
  const source = parseStep(chosen[0] as Step);
  const last = parseStep(chosen.at(-1) as Step);
  const rule = (ref: string) => words.card(`traits.${keyOfRef(ref)}.short`);
  const onlyOptions = offers.size > 0 && [...offers.keys()].every(isOption);

  if (source.kind === "card") {
    const trait = words.trait(source.second);
    if (view.asked?.kind === "regeneration") return { title: t("next.regenerate") };
    if (view.asked?.kind === "restart") return { title: t("next.continent") };
    if (chosen[1] && isOption(chosen[1]))
      return { title: t(onlyOptions ? "next.continent" : "next.place"), note: "" };
    const fits = !view.hints || [...offers.keys()].some((each) => parseStep(each).kind === "piece");
    const pair = source.second === "symbiosis" ? "symbiosis" : isPairTrait(source.second) && "pair";
    const key = !fits ? "nowhere" : pair ? `${pair}.${chosen.length}` : "trait";
    return { title: t(`next.${key}`, { trait }), note: rule(source.second) };
  }
  if (source.kind === "land" || source.kind === "shells") {
    return { title: t(onlyOptions ? "next.how" : `next.${source.kind}`) };
  }
  if (source.kind === "option") {
    const attacker = words.pieceById(view.asked?.attacker ?? "", pieces);
    return { title: words.sentence(t(`next.${keyOfRef(source.second)}`, { attacker })) };
  }

  const piece = words.pieceById(source.first, pieces);
  const say = (key: string, more?: Record<string, string>) =>
    words.sentence(t(`next.${key}`, { piece, ...more }));
  if (chosen.length === 1) return { title: say(offers.size === 0 ? "idle" : "act") };
  if (last.kind !== "option") return { title: say("how") };
  if (last.first === "trait") {
    const partner = parseStep([...offers.keys()][0] ?? "").second;
    return { title: say("swapFor", { trait: nameRef(last.third, words), partner: words.tag(partner) }) };
  }
  if (last.first !== "use") return { title: say(last.first) };
  return { title: say(`use.${keyOfRef(last.second)}`), note: rule(last.second) };
}
