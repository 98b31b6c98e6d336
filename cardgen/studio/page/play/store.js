// All that the page knows of its room. Each kind of table keeps its own view.
import { signal } from "@preact/signals";

export const store = {
  /** `refused` and `replaced` are final: the link is unknown, or too many pages have this seat. */
  connection: signal(/** @type {"connecting" | "open" | "lost" | "refused" | "replaced"} */ ("connecting")),
  title: signal(""),
  isHost: signal(false),
  lobby: signal(/** @type {Lobby | null} */ (null)),
  table: signal(/** @type {TableAbout | null} */ (null)),
  isInLobby: signal(false),
  notice: signal(/** @type {Problem | null} */ (null)),
  dialog: signal(/** @type {import("preact").ComponentChild} */ (null)),
  enlarged: signal(/** @type {{ look: Look, details?: import("preact").ComponentChild } | null} */ (null)),
};
