export { expectAccessible } from "./axe";
export { LAN_HOST, laptop, openPage, openTab, phone, tolerate } from "./browser";
export { startHall, startProgram, type Hall } from "./hall";
export { expectToast } from "./toast";
