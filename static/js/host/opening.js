// How the host screen gets into a room, and remembers it.
import { facts } from "../shared/facts.js";
import { recall, remember } from "../shared/storage.js";
import { link } from "../shell/app.js";

const SAME_NIGHT_MS = 4 * 60 * 60 * 1000;

export const markTonight = () => remember("host-seen", Date.now());

/** Back into the room that this screen had, unless that was another night's. */
export async function resumeTonight() {
  const token = recall("host-token", "");
  // Only the laptop can list saved nights. Anywhere else, the token is the one way back.
  const isTonight =
    !facts.is_laptop || Date.now() - recall("host-seen", Date.now()) < SAME_NIGHT_MS;
  return Boolean(token) && isTonight && (await link.enter("resume", { token })).ok;
}

/**
 * @param {"create" | "reopen"} how
 * @param {object} [body]
 */
export const openNight = (how, body = {}) => link.enterAnew(how, body, "host-token");

/** Leave the room saved as it is, and start again from the list of nights. */
export function leaveNight() {
  remember("host-token", undefined);
  location.reload();
}
