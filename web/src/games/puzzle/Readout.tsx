import { useEffect, useState, type ReactNode } from "react";
import styles from "./Readout.module.css";
import { useFormatTime } from "./time";

const TICK_MS = 100;

/** `performance.now()`, ten times a second. */
export function useNow(): number {
  const [now, setNow] = useState(() => performance.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return now;
}

export function Stopwatch({ since }: { since: number }) {
  const formatTime = useFormatTime();
  return formatTime(useNow() - since, 1);
}

/** A figure under its name. It goes in a `<dl>`. */
export function Readout({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className={styles.readout}>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
