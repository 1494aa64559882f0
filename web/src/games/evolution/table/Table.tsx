import { useMemo, useRef, useState, type MouseEvent } from "react";
import { useBox } from "../../../lib/useBox";
import { IconButton } from "../../../ui/Button";
import type { LoggedEvent, TableProps } from "../../contract";
import { Effects } from "../effects/Effects";
import { LOG_WIDTH, planFrame } from "../layout/frame";
import { latestNews } from "../log/entries";
import { Log } from "../log/Log";
import { News } from "../log/News";
import type { Step } from "../moves/steps";
import { locate, whereIs } from "../pieces";
import type { Event, Options, View } from "../view.gen";
import { useCreateWords, useWords, WordsContext } from "../words";
import { Board } from "./Board";
import type { Rolls } from "./Commons";
import { cuesFor } from "./cues";
import { Detail, hasDetail } from "./Detail";
import detailStyles from "./Detail.module.css";
import { stepAt } from "./dom";
import { Drag, DragArea } from "./Drag";
import { Glance } from "./Glance";
import { Hand } from "./Hand";
import { px } from "./look";
import { nameWidths } from "./nameWidths";
import { Prompt } from "./Prompt";
import { Revealed } from "./Revealed";
import { Status } from "./Status";
import styles from "./Table.module.css";
import { Threat } from "./Threat";
import { Tools } from "./Tools";
import { useKeyboard } from "./useKeyboard";
import { usePlay } from "./usePlay";

export type EvolutionProps = TableProps<View, Event, Pick<Options, "decks">>;

export function Table(props: EvolutionProps) {
  return (
    <WordsContext value={useCreateWords(props.players, props.seat)}>
      <DragArea>
        <Felt {...props} />
      </DragArea>
    </WordsContext>
  );
}

function rollsIn(log: readonly LoggedEvent<Event>[]): Rolls {
  const start = log.findLastIndex(({ event }) => event.kind === "feeding" || event.kind === "round");
  const banks = log.slice(start + 1).filter(({ event }) => event.kind === "bank");
  return Object.fromEntries(banks.map(({ event }) => [whereIs(event), event.dice]));
}

/** Lays the parts out, and turns every tap and key on them into a step. */
function Felt(table: EvolutionProps) {
  const { view, seat, players, standings, log, decision, explain } = table;
  const words = useWords();
  const root = useRef<HTMLDivElement>(null);
  const box = useBox(root);
  const [wantsLog, setWantsLog] = useState<boolean | null>(null);
  const [opened, setOpened] = useState<Step | null>(null);

  const position = useMemo(() => ({ view, seat, pieces: locate(view) }), [view, seat]);
  const nameWidth = useMemo(() => nameWidths(words), [words]);
  const frame = useMemo(
    () => planFrame(view, seat, box, wantsLog, nameWidth),
    [view, seat, box, wantsLog, nameWidth],
  );
  const rolls = useMemo(() => rollsIn(log), [log]);
  const latest = useMemo(() => latestNews(log, words), [log, words]);
  const play = usePlay(table, position);
  const { cueOf, rivalCueOf } = cuesFor(play, view.asked, view.hints);
  const reading = opened && hasDetail(opened, position) ? opened : null;
  const logOpen = frame.logBeside || Boolean(wantsLog);
  const { attacker, target } = view.asked ?? {};
  const awaited = seat !== null && Boolean(view.asked?.seats.includes(seat));

  const keyboard = useKeyboard(root, play, () => (reading ? setOpened(null) : play.cancel()));

  function onClick({ target }: MouseEvent) {
    const step = stepAt(target);
    if (step) setOpened(play.press(step) || step === reading ? null : step);
    else if (target instanceof Element && target.closest("[data-pane], [data-hand]")) {
      setOpened(null);
      play.cancel();
    }
  }

  return (
    <div
      ref={root}
      className={styles.table}
      style={px({ hand: frame.hand, prompt: frame.prompt, log: frame.logBeside ? LOG_WIDTH : 0 })}
      onClick={onClick}
      {...keyboard}
      data-testid="evolution-table"
      data-phase={view.phase}
      data-decision={decision?.id}
      data-awaited={awaited}
      data-log-beside={frame.logBeside || undefined}
      data-narrow={frame.narrow || undefined}
      data-slim={frame.slim || undefined}
      data-crowded={!frame.board.fits || undefined}
      data-aiming={(view.hints && play.chosen.length > 0) || undefined}
      data-sent={play.sent || undefined}
      data-dragging={play.dragging || undefined}
    >
      <Status round={view.round} phase={view.phase} deck={view.deck} />
      <Board
        {...{ view, seat, players, standings, rolls, cueOf, rivalCueOf }}
        plan={frame.board}
        offers={play.offers}
      />
      {view.phase === "over" ? (
        <Revealed view={view} />
      ) : (
        seat !== null && (
          <Hand
            cards={view.seats[seat]?.hand ?? []}
            tall={frame.hand > 140}
            playable={awaited && view.phase !== "feeding" && !play.started}
            cueOf={cueOf}
          />
        )
      )}
      <Prompt table={table} position={position} play={play} latest={latest} onInspect={setOpened} />
      {frame.news && <News log={log} />}
      <Tools decks={table.options.decks} logOpen={logOpen} onLog={setWantsLog} />
      {logOpen && <Log root={root} log={log} floating={!frame.logBeside} />}
      {reading && (
        <aside
          className={detailStyles.reading}
          aria-label={words.t("detail.title")}
          tabIndex={0}
          data-scrolls
        >
          <IconButton
            icon="close"
            label={words.t("detail.close")}
            className={detailStyles.close}
            onClick={() => setOpened(null)}
          />
          <Detail step={reading} position={position} glance={false} />
        </aside>
      )}
      {attacker && target && <Threat root={root} attacker={attacker} target={target} plan={frame.board} />}
      <Glance root={root} position={position} play={play} explain={explain} except={reading} />
      <Drag root={root} position={position} play={play} explain={explain} />
      <Effects root={root} log={log} seat={seat} words={words} lastRound={view.deck === 0} />
    </div>
  );
}
