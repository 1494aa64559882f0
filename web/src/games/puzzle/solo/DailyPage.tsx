import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Pending } from "../../../hall/Pending";
import { localeOf } from "../../../lib/format";
import { Button, IconButton } from "../../../ui/Button";
import { Panel, Note } from "../../../ui/Panel";
import { toast } from "../../../ui/toast";
import { callPuzzle, explain, useCall } from "./api";
import styles from "./DailyPage.module.css";
import { Leaderboard } from "./Leaderboard";
import { LookFields } from "./LookFields";
import { Page } from "./Page";
import type { Daily } from "./solo.gen";
import { SoloBoard } from "./SoloBoard";

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

const daysBefore = (day: string, days: number) =>
  new Date(Date.parse(day) - days * DAY_MS).toISOString().slice(0, 10);

function useDayName() {
  const { language } = useTranslation().i18n;
  return (day: string) =>
    new Date(day).toLocaleDateString(localeOf(language), { day: "numeric", month: "long", timeZone: "UTC" });
}

function Cover({ day, onOpen }: { day: string; onOpen: (daily: Daily) => void }) {
  const { t } = useTranslation("puzzle");
  async function open() {
    const { value, refusal } = await callPuzzle("open-daily", {});
    if (value) onOpen(value);
    else toast(explain(refusal), "error");
  }
  return (
    <div className={styles.cover}>
      <div>
        <h2>{useDayName()(day)}</h2>
        <p>{t("daily.rules")}</p>
        <Button variant="primary" size="large" icon="eye" onClick={open}>
          {t("daily.open")}
        </Button>
      </div>
    </div>
  );
}

/** A day's leaderboard, with a way to leaf back. */
function Standings({ today }: { today: string }) {
  const { t } = useTranslation("puzzle");
  const [back, setBack] = useState(0);
  const day = daysBefore(today, back);
  const shown = useCall("daily", { day });
  const minutes = Math.ceil((shown.value?.nextMs ?? 0) / MINUTE_MS);
  return (
    <Panel title={t("leaders.title")}>
      <div className={styles.days}>
        <IconButton icon="back" label={t("daily.earlier")} onClick={() => setBack(back + 1)} />
        <span aria-live="polite">{useDayName()(day)}</span>
        <IconButton
          icon="arrow"
          label={t("daily.later")}
          disabled={!back}
          onClick={() => setBack(back - 1)}
        />
      </div>
      {shown.value ? (
        <Leaderboard leaders={shown.value.leaderboard} />
      ) : (
        <Pending asked={shown} game="puzzle" />
      )}
      {minutes > 0 && (
        <Note>{t("daily.next", { hours: Math.floor(minutes / 60), minutes: minutes % 60 })}</Note>
      )}
    </Panel>
  );
}

export default function DailyPage() {
  const { t } = useTranslation("puzzle");
  const asked = useCall("daily", {});
  const [opened, setOpened] = useState<Daily>();
  const [solved, setSolved] = useState(false);
  const daily = opened ?? asked.value;
  return (
    <Page
      title={t("daily.title")}
      settings={<LookFields />}
      times={daily && <Standings key={String(solved)} today={daily.day} />}
    >
      {!daily ? (
        <Pending asked={asked} game="puzzle" />
      ) : daily.attempt ? (
        <SoloBoard key={daily.attempt.id} attempt={daily.attempt} only onResult={() => setSolved(true)} />
      ) : (
        <Cover day={daily.day} onOpen={setOpened} />
      )}
    </Page>
  );
}
