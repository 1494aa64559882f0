import { HEIGHT, WIDTH } from "../net/rules";
import type { Shot } from "../play/director";
import { createFlatPainter } from "./flat";
import { paintMarkers } from "./markers";
import { paintMinimap } from "./minimap";
import { fit, type Painter } from "./painter";

export type Look = "3d" | "2d";

export interface Screen {
  paint: (shot: Shot) => void;
  dispose: () => void;
}

/** Whether there is WebGL and, if `fast` is asked, the browser does not warn that it is slow. */
export function hasWebGL(fast: boolean): boolean {
  const gl = document.createElement("canvas").getContext("webgl2", { failIfMajorPerformanceCaveat: fast });
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return gl !== null;
}

/** Three.js is fetched only for the 3D look. */
export async function loadPainter(look: Look): Promise<(canvas: HTMLCanvasElement) => Painter> {
  return look === "3d" ? (await import("./three/painter")).createScenePainter : createFlatPainter;
}

/** Fills a box with the field and its markers, and keeps a minimap up to date. */
export function createScreen(
  box: HTMLElement,
  minimap: HTMLCanvasElement,
  createPainter: (canvas: HTMLCanvasElement) => Painter,
): Screen {
  // A canvas keeps the first kind of context that it is asked for, so each screen makes its own.
  const [field, overlay] = [document.createElement("canvas"), document.createElement("canvas")];
  const painter = createPainter(field);
  box.replaceChildren(field, overlay);
  const map = fit(minimap, { width: WIDTH, height: HEIGHT }, 4);
  let size = { width: 0, height: 0 };
  let markers = fit(overlay, size);

  return {
    paint(shot) {
      // Sized here, not by an observer, since sizing blanks a canvas until its next frame.
      if (box.clientWidth !== size.width || box.clientHeight !== size.height) {
        size = { width: box.clientWidth, height: box.clientHeight };
        painter.resize(size);
        markers = fit(overlay, size);
      }
      painter.paint(shot);
      paintMarkers(markers, size, shot, painter.project);
      paintMinimap(map, shot);
    },
    dispose() {
      painter.dispose();
      box.replaceChildren();
    },
  };
}
