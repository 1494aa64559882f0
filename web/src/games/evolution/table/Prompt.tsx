import type { MouseEvent, ReactNode, Ref } from "react";
import { cx } from "../../../lib/cx";
import { Button, IconButton } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import type { TableProps } from "../../contract";
import { Glyph } from "../art";
import type { Position } from "../moves/routes";
import { parseStep } from "../moves/steps";
import type { View } from "../view.gen";
import { useWords } from "../words";
import { Answers } from "./Answers";
import { captionFor } from "./caption";
import { Clock } from "./Clock";
import { Pass } from "./Pass";
import styles from "./Prompt.module.css";
import { questionFor } from "./question";
import { useLasted } from "./useLasted";
import type { Play } from "./usePlay";

/** What the prompt has in place of a question while the table shows where a plan leads. */
export interface Rehearsal {
  title: string;
  note: string;
  controls: ReactNode;
}

interface PromptProps {
  ref: Ref<HTMLElement>;
  table: TableProps<View>;
  position: Position;
  play: Play;
  /** The last thing that happened, for those who wait. */
  latest: string;
  /** On a phone, the round and the buttons that share the row of answers. */
  tools: ReactNode;
  rehearsal?: Rehearsal;
}

/** A link can be dead for seconds before that is known, and meanwhile the table takes no other move. */
const SLOW_ANSWER_MS = 1000;

/** The buttons change after each press, so the second half of a double click would land on a stranger. */
function ignoreDoubleClick(event: MouseEvent) {
  if (event.detail > 1) event.stopPropagation();
}

/** The open question: its clock, its words, and the answers that have no place on the board. */
export function Prompt({ ref, table, position, play, latest, tools, rehearsal }: PromptProps) {
  const { view, seat, legal, clock, decision, undo } = table;
  const words = useWords();
  const { t } = words;
  const awaited = seat !== null && Boolean(view.asked?.seats.includes(seat));
  // With no move to make, as in a replay or a closed room, the viewer only looks on.
  const own = awaited && legal.length > 0;
  const halted = awaited && table.halted && { title: t("ask.halted"), note: "" };
  const answering = table.planning?.answering ? { note: t("plan.answering") } : undefined;
  const instead = rehearsal ?? (halted || answering);
  const question = questionFor(
    own ? position : { ...position, seat: null },
    play,
    legal,
    words,
    clock !== null && !table.noDefaults,
    instead,
  );
  const stop = !rehearsal && !play.started && table.planning?.stop;
  const unanswered = useLasted(play.sent, SLOW_ANSWER_MS);
  const { title, note, ...caption } = {
    ...captionFor(question, play, position, words, Boolean(tools)),
    ...(unanswered && { title: t("play.sending"), note: t("play.unanswered") }),
  };
  const warning = caption.warning || (stop && words.stop(stop, position.pieces));
  const { proposal } = play;
  const subject = !proposal && play.chosen.find((each) => ["card", "piece"].includes(parseStep(each).kind));

  return (
    <section
      ref={ref}
      className={cx(styles.prompt, own && styles.own, own && view.asked?.attacker && styles.alarm)}
      aria-label={t("board.prompt")}
      onClickCapture={ignoreDoubleClick}
      data-prompt
      data-asking={(own && view.asked?.kind !== "turn") || undefined}
    >
      <Clock clock={clock} own={own} />
      <div className={styles.text} role="status">
        <p className={styles.title} data-question>
          {title}
        </p>
        {warning ? (
          <p className={styles.refusal} data-testid={proposal ? "danger" : "refusal"}>
            <Icon name="warning" size={14} /> {warning}
          </p>
        ) : (
          <p className={styles.note}>{note || (own ? "" : latest)}</p>
        )}
      </div>
      <div className={styles.answers}>
        {tools && <div className={styles.tools}>{tools}</div>}
        <Answers position={position} play={play} legal={legal} />
        <div className={styles.controls}>
          {subject && (
            <Button
              variant="quiet"
              className={styles.square}
              aria-label={t("play.read")}
              title={t("play.read")}
              data-read={subject}
            >
              <Glyph name="search" size={20} />
            </Button>
          )}
          {play.started && <IconButton icon="close" label={t("play.cancel")} onClick={play.cancel} />}
          {undo && !play.started && (
            <Button variant="quiet" icon="back" className={styles.undo} onClick={undo} data-testid="undo">
              {t("play.undo")}
            </Button>
          )}
          {!play.started && rehearsal?.controls}
          {legal.includes("pass") && !play.started && !rehearsal && (
            <Pass key={decision?.id} position={position} onPass={() => play.send("pass")} />
          )}
        </div>
      </div>
    </section>
  );
}
