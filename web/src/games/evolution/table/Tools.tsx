import { lazy, memo, Suspense, useState } from "react";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Strokes } from "../../../ui/Icon";
import { Loading } from "../../../ui/Spinner";
import { Glyph } from "../art";
import { useWords } from "../words";
import styles from "./Table.module.css";

const Reference = lazy(async () => ({ default: (await import("../reference/Reference")).Reference }));

interface ToolsProps {
  /** The decks in play. */
  decks: readonly string[];
  logOpen: boolean;
  onLog: (open: boolean) => void;
}

export const Tools = memo(function Tools({ decks, logOpen, onLog }: ToolsProps) {
  const { t } = useWords();
  const [rulesOpen, setRulesOpen] = useState(false);
  return (
    <div className={styles.tools}>
      <Button variant="quiet" aria-pressed={logOpen} onClick={() => onLog(!logOpen)} data-testid="log-toggle">
        <Strokes path="M4 6h.1M9 6h11M4 12h.1M9 12h11M4 18h.1M9 18h7" />
        <span className={styles.toolName}>{t("log.title")}</span>
      </Button>
      <Button variant="quiet" onClick={() => setRulesOpen(true)}>
        <Glyph name="rules" size={20} />
        <span className={styles.toolName}>{t("rules.title")}</span>
      </Button>
      {rulesOpen && (
        <Dialog title={t("rules.title")} className={styles.rules} onClose={() => setRulesOpen(false)}>
          <p className={styles.keys}>{t("rules.keys")}</p>
          <Suspense fallback={<Loading />}>
            <Reference decks={decks} />
          </Suspense>
        </Dialog>
      )}
    </div>
  );
});
