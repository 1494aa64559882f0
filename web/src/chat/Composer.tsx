import { useEffect, useRef, useState, type SyntheticEvent } from "react";
import { useTranslation } from "react-i18next";
import { refusalText } from "../hall/api";
import { client } from "../hall/client";
import { createCell, useCell } from "../lib/cell";
import type { Refusal } from "../protocol.gen";
import { useStored } from "../store";
import { IconButton } from "../ui/Button";
import styles from "./Drawer.module.css";
import { useTerms } from "./terms";

/** What was typed and not sent, by chat. Closing the drawer or starting a game loses none of it. */
const drafts = createCell<Partial<Record<string, string>>>({});

export function Composer({ room }: { room: string }) {
  const { t } = useTranslation("chat");
  const terms = useTerms();
  const input = useRef<HTMLInputElement>(null);
  const text = useCell(drafts)[room] ?? "";
  const setText = (draft: string) => drafts.set({ ...drafts.get(), [room]: draft });
  const [refusal, setRefusal] = useState<Refusal>();
  const muted = useStored(({ hall }) => hall.rights.muted);
  // The hall says nothing when a mute runs out, so a line that gets through is the sign.
  const [outlived, setOutlived] = useState<Refusal>();
  const trouble = refusal ?? (muted === outlived ? undefined : muted);
  useEffect(() => input.current?.focus(), []);

  async function send(event: SyntheticEvent) {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    input.current?.focus();
    const reply = await client.request({ say: { room, text } });
    setRefusal(reply.refusal?.code === "muted" && muted ? undefined : reply.refusal);
    if (reply.refusal) setText(`${text} ${drafts.get()[room]}`.trim());
    else setOutlived(muted);
  }

  return (
    <form className={styles.composer} onSubmit={(event) => void send(event)}>
      {trouble && (
        <p role="alert">
          {refusalText(trouble)} {trouble.code === "muted" && terms(trouble).join(" ")}
        </p>
      )}
      <input
        ref={input}
        value={text}
        dir="auto"
        autoComplete="off"
        enterKeyHint="send"
        aria-label={t("message")}
        placeholder={t("message")}
        onChange={(event) => setText(event.target.value)}
      />
      <IconButton type="submit" variant="primary" icon="arrow" label={t("send")} />
    </form>
  );
}
