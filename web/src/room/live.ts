import { useStored } from "../store";

/** Whether the room on the page is known to be as the hall has it, and can go on. */
export const useLive = () => useStored(({ room }) => room.synced && !room.room?.trouble);
