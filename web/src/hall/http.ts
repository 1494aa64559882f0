import { useEffect, useEffectEvent, useState } from "react";
import type { Refusal } from "../protocol.gen";
import { useStored } from "../store";

const LINK_LOST = "link-lost";

export type Answer<T> = { value: T; refusal?: undefined } | { value?: undefined; refusal: Refusal };

async function send<T>(method: string, path: string, body: string | undefined): Promise<Answer<T>> {
  try {
    const response = await fetch(path, { method, body });
    return response.ok ? { value: await response.json() } : { refusal: await response.json() };
  } catch {
    return { refusal: { code: LINK_LOST } };
  }
}

/** Calls one of the hall's JSON routes. Never rejects. */
export const call = <T>(method: string, path: string, body?: unknown) =>
  send<T>(method, path, JSON.stringify(body));

export interface Asked<T> {
  /** It outlasts a repeat of the request that fails. */
  value?: T;
  /** Why the latest try failed. */
  refusal?: Refusal;
  again: () => void;
}

interface Asking {
  method?: string;
  body?: unknown;
  /** The request is repeated whenever this changes. */
  revision?: unknown;
  /** Lets the answer to the previous request stand in until this one's comes, so that the page does not jump. */
  linger?: boolean;
}

/** What a route answers. It is not asked while the path is null, and is asked again once a lost link is back. */
export function useAnswer<T>(
  path: string | null,
  { method = "GET", body, revision, linger }: Asking = {},
): Asked<T> {
  const [last, setLast] = useState<{ path: string; json?: string; value?: T; refusal?: Refusal }>();
  const [round, setRound] = useState(0);
  const json = JSON.stringify(body);
  useEffect(() => {
    if (path === null) return;
    let wanted = true;
    void send<T>(method, path, json).then((answer) => {
      if (!wanted) return;
      setLast((before) => {
        const repeated = before?.path === path && before.json === json;
        return { path, json, value: repeated ? before.value : undefined, ...answer };
      });
    });
    return () => void (wanted = false);
  }, [method, path, json, revision, round]);

  const current = last?.path === path && last.json === json;
  const { value, refusal } = (path !== null && (current || linger) && last) || {};
  const again = () => setRound((count) => count + 1);

  const live = useStored(({ hall }) => hall.link === "live");
  const recover = useEffectEvent(() => refusal?.code === LINK_LOST && again());
  useEffect(() => void (live && recover()), [live]);

  return { value, refusal, again };
}
