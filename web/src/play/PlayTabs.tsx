import type { JSX } from "preact";
import { address, play } from "../page";
import { Tabs } from "../parts/Tabs";
import { language, t } from "../text";
import { ENGLISH, KOREAN, linkIn } from "./series";

/** A game of an earlier day belongs to the archive, and one from any other link to no tab. */
function currentTab(): string | undefined {
  const { path } = address.route;
  if (path !== "play") return path;
  if (play.packLink) return "play/related";
  return play.isToday ? "play" : play.date && "play/archive";
}

/** It leads to the same part of the other series. The related pairs are English alone. */
function SeriesSwitch({ tab = "play" }: { tab?: string }): JSX.Element {
  const order = language.value === "ko" ? [KOREAN, ENGLISH] : [ENGLISH, KOREAN];
  return (
    <nav class="chips centred" aria-label={t().play.seriesTitle}>
      {order.map((series) => (
        <a
          key={series.name}
          class={series === play.series ? "chip current" : "chip"}
          href={linkIn(series, tab === "play/related" && series === KOREAN ? "play" : tab)}
          aria-current={series === play.series}
        >
          {t().play.series[series.name]}
        </a>
      ))}
    </nav>
  );
}

export function PlayTabs(): JSX.Element {
  const text = t().play,
    current = currentTab();
  const names = {
    play: text.daily,
    "play/archive": text.archive,
    "play/free": text.free,
    ...(play.series === ENGLISH && { "play/related": text.related }),
  };
  return (
    <>
      <Tabs
        label={t().parts.play.name}
        current={current}
        tabs={Object.entries(names).map(([path, name]) => [path, name, linkIn(play.series, path)])}
      />
      <SeriesSwitch tab={current} />
    </>
  );
}
