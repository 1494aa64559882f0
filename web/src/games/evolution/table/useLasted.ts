import { useEffect, useState } from "react";

/** Whether something has been so for a time without a break. */
export function useLasted(so: boolean, ms: number): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    if (!so) return;
    const timer = setTimeout(() => setLasted(true), ms);
    return () => {
      clearTimeout(timer);
      setLasted(false);
    };
  }, [so, ms]);
  return so && lasted;
}
