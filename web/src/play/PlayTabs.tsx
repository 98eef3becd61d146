import type { JSX } from "preact";
import { address, play } from "../page";
import { Tabs } from "../parts/Tabs";
import { t } from "../text";

/** A game of an earlier day belongs to the archive, and one from any other link to no tab. */
function currentTab(): string | undefined {
  const { path } = address.route;
  if (path !== "play") return path;
  if (play.packLink) return "play/related";
  return play.isToday ? "play" : play.date && "play/archive";
}

export function PlayTabs(): JSX.Element {
  const text = t().play;
  return (
    <Tabs
      label={t().parts.play.name}
      current={currentTab()}
      tabs={[
        ["play", text.daily],
        ["play/archive", text.archive],
        ["play/free", text.free],
        ["play/related", text.related],
      ]}
    />
  );
}
