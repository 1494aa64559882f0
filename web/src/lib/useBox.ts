import { useLayoutEffect, useState, type RefObject } from "react";

/** The size of an element. Until it is known, that of the window. */
export function useBox(ref: RefObject<HTMLElement | null>) {
  const [box, setBox] = useState({ width: innerWidth, height: innerHeight });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    function measure() {
      if (!element?.clientWidth) return;
      const { clientWidth: width, clientHeight: height } = element;
      setBox((box) => (box.width === width && box.height === height ? box : { width, height }));
    }
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [ref]);
  return box;
}
