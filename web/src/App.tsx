import type { ComponentType, JSX } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { DAMAGED_ADDRESS, problemOf } from "./engine/problem";
import { Home } from "./Home";
import { Make } from "./make/Make";
import { address, play, store } from "./page";
import { LanguageButton } from "./parts/LanguageButton";
import { Icon } from "./parts/Icon";
import { Meaning } from "./parts/Meaning";
import { Notice, ProblemNotice } from "./parts/Notice";
import { restoreScroll } from "./parts/scroll";
import { Archive } from "./play/Archive";
import { FreePlay } from "./play/FreePlay";
import { Pack } from "./play/Pack";
import { Play } from "./play/Play";
import { linkIn } from "./play/series";
import { Cases } from "./practice/Cases";
import { Judge } from "./practice/Judge";
import { Stress } from "./practice/Stress";
import { Settings } from "./Settings";
import { Solve } from "./solve/Solve";
import { language, t } from "./text";

const PARTS = ["play", "solve", "practice", "make"] as const;

const VIEWS = new Map<string, ComponentType>([
  ["", Home],
  ["play", Play],
  ["play/archive", Archive],
  ["play/free", FreePlay],
  ["play/related", Pack],
  ["solve", Solve],
  ["practice", Judge],
  ["practice/test", Stress],
  ["practice/cases", Cases],
  ["make", Make],
  ["settings", Settings],
]);

function NotFound(): JSX.Element {
  return (
    <>
      <h1>{t().notFound}</h1>
      <ProblemNotice problem={DAMAGED_ADDRESS} />
    </>
  );
}

function View({ path }: { path: string }): JSX.Element {
  const [error] = useErrorBoundary() as [unknown, unknown],
    Chosen = VIEWS.get(path) ?? NotFound;
  return error ? <ProblemNotice problem={problemOf(error)} /> : <Chosen />;
}

export function App(): JSX.Element {
  const { path } = address.route,
    part = PARTS.find((name) => name === path.split("/")[0]);
  const main = useRef<HTMLElement>(null),
    shownPath = useRef(path),
    theme = store.read("setting", "theme") ?? "",
    lang = language.value;

  useEffect(() => {
    document.title = part ? `${t().parts[part].name} · wordladder` : "wordladder";
    document.documentElement.lang = lang;
    document.documentElement.dataset.theme = theme;
  }, [part, lang, theme]);

  // A screen reader otherwise stays on the link that was followed.
  useEffect(() => {
    if (shownPath.current === path) return;
    shownPath.current = path;
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [path]);
  useLayoutEffect(restoreScroll, [path]);

  return (
    <div class={play.isOpen ? "frame playing" : play.game?.end ? "frame ended" : "frame"}>
      <header class="top">
        <a class="brand" href="#/">
          <Icon name="ladder" />
          wordladder
        </a>
        <nav aria-label={t().navigation}>
          {PARTS.map((name) => (
            <a
              key={name}
              href={name === "play" ? linkIn(play.series, "play") : address.lastUnder(name)}
              aria-current={name === part ? "page" : undefined}
            >
              <Icon name={name} />
              {t().parts[name].name}
            </a>
          ))}
        </nav>
        <LanguageButton />
        <a class="button quiet" href="#/settings" aria-label={t().settings.title}>
          <Icon name="settings" />
        </a>
      </header>
      <main ref={main} tabIndex={-1}>
        {store.trouble && (
          <Notice tone="bad">
            {t().storage[store.trouble]} <a href="#/settings">{t().settings.data}</a>
          </Notice>
        )}
        <View key={path} path={path} />
      </main>
      <Meaning />
    </div>
  );
}
