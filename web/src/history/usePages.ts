import { useState } from "react";
import { useAnswer } from "../hall/http";

/** A list that grows a page at a time. The caller is keyed by the list. */
export function usePages<Page extends { next?: string }>(path: string | null) {
  const [earlier, setEarlier] = useState<Page[]>([]);
  const after = earlier.at(-1)?.next;
  const asked = useAnswer<Page>(path && after ? `${path}?after=${encodeURIComponent(after)}` : path);
  const { value } = asked;
  return {
    asked,
    pages: value ? [...earlier, value] : earlier,
    more: value?.next ? () => setEarlier([...earlier, value]) : null,
  };
}
