import { refusalText } from "../../hall/api";
import { download } from "../../lib/download";
import { RoomsPath, type Room } from "../../protocol.gen";
import { toast } from "../../ui/toast";

/** Downloads a finished game. */
export async function saveScenario({ id, game }: Room): Promise<void> {
  try {
    const response = await fetch(`${RoomsPath}${id}/scenario`);
    if (!response.ok) return toast(refusalText(await response.json(), game), "error");
    download(`${game}-${id}.yaml`, await response.blob());
  } catch {
    toast(refusalText({ code: "link-lost" }), "error");
  }
}
