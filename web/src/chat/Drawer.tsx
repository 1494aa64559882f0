import {
  useEffect,
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type FocusEvent,
  type KeyboardEvent,
  type RefObject,
} from "react";
import { useTranslation } from "react-i18next";
import { attempt } from "../hall/refusals";
import { cx } from "../lib/cx";
import { useBox } from "../lib/useBox";
import type { ChatLine } from "../protocol.gen";
import { useStored } from "../store";
import { Button, IconButton, LinkButton } from "../ui/Button";
import { Spinner } from "../ui/Spinner";
import { Composer } from "./Composer";
import styles from "./Drawer.module.css";
import { Line } from "./Line";

/** A reader this near the end, in pixels, is following the talk. */
const FOLLOWING = 40;

interface DrawerProps {
  room: string;
  floating: boolean;
  /** Null while they load. */
  lines: ChatLine[] | null;
  onEarlier?: () => Promise<void>;
  onClose: () => void;
}

/** Follows new lines unless the reader has scrolled back, and keeps their place when earlier ones come. */
function useScroll(first: number | undefined) {
  const box = useRef<HTMLDivElement>(null);
  const fromEnd = useRef(0);
  // A refusal or a phone's keyboard takes height from the lines, and the newest must stay in view.
  useBox(box);
  const shownFirst = useRef(first);
  useLayoutEffect(() => {
    const el = box.current;
    if (!el) return;
    const end = el.scrollHeight - el.clientHeight;
    if (fromEnd.current < FOLLOWING) el.scrollTop = end;
    else if (first !== shownFirst.current) el.scrollTop = end - fromEnd.current;
    fromEnd.current = end - el.scrollTop;
    shownFirst.current = first;
  });
  const onScroll = () => {
    const el = box.current;
    if (el) fromEnd.current = el.scrollHeight - el.clientHeight - el.scrollTop;
  };
  return { ref: box, onScroll };
}

/** Catches the focus when the button that had it goes, or Escape and all typing would pass to the game. */
function useFocusKept(fallback: RefObject<HTMLElement | null>) {
  const focused = useRef<Element>(null);
  useEffect(() => {
    if (focused.current?.isConnected !== false) return;
    focused.current = null;
    if (document.activeElement === document.body) fallback.current?.focus();
  });
  return ({ target }: FocusEvent) => void (focused.current = target);
}

function Ignored() {
  const { t } = useTranslation("chat");
  const ignored = useStored(({ hall }) => hall.rights.ignored);
  if (!ignored) return null;
  return (
    <details className={styles.ignored}>
      <summary>{t("ignored", { number: ignored.length })}</summary>
      {ignored.map(({ id, name }) => (
        <Button key={id} onClick={() => void attempt({ ignore: { player: id, ignored: false } })}>
          {t("unignore", { name })}
        </Button>
      ))}
    </details>
  );
}

/** Lies over the page, so the table keeps its size, and leaves the page in use. */
export function Drawer({ room, floating, lines, onEarlier, onClose }: DrawerProps) {
  const { t } = useTranslation("chat");
  const titleId = useId();
  const moderator = useStored(({ hall }) => hall.rights.moderator);
  const [chosen, setChosen] = useState<number | null>(null);
  const scroll = useScroll(lines?.[0]?.id);
  const onFocus = useFocusKept(scroll.ref);

  function onKeyDown(event: KeyboardEvent) {
    // What is typed here is not for the game.
    event.stopPropagation();
    if (event.key === "Escape" && !document.querySelector("dialog[open]")) onClose();
  }

  return (
    <aside
      className={cx(styles.drawer, floating && styles.low)}
      aria-labelledby={titleId}
      onKeyDown={onKeyDown}
      onFocus={onFocus}
    >
      <div className={styles.head}>
        <h2 id={titleId}>{t(room ? "room" : "lobby")}</h2>
        {moderator && (
          <LinkButton variant="quiet" href={room ? `/moderation?room=${room}` : "/moderation"}>
            {t("moderation")}
          </LinkButton>
        )}
        <IconButton icon="close" label={t("close")} onClick={onClose} />
      </div>
      <Ignored />
      <div className={styles.lines} tabIndex={0} role="group" aria-label={t("lines")} {...scroll}>
        {onEarlier && (
          <Button variant="quiet" onClick={() => void onEarlier()}>
            {t("earlier")}
          </Button>
        )}
        {!lines && <Spinner />}
        {lines?.length === 0 && <p className={styles.empty}>{t(room ? "emptyRoom" : "emptyLobby")}</p>}
        <div role="log">
          {lines?.map((line) => (
            <Line
              key={line.id}
              line={line}
              chosen={line.id === chosen}
              onChoose={(choose) => setChosen(choose ? line.id : null)}
            />
          ))}
        </div>
      </div>
      <Composer room={room} />
    </aside>
  );
}
