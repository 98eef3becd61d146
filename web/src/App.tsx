import type { ComponentType, JSX } from "preact";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { DAMAGED_ADDRESS, problemOf } from "./engine/problem";
import { Home } from "./Home";
import { Make } from "./make/Make";
import { Icon } from "./parts/Icon";
import { Notice, ProblemNotice } from "./parts/Notice";
import { Archive } from "./play/Archive";
import { FreePlay } from "./play/FreePlay";
import { Play } from "./play/Play";
import { Cases } from "./practice/Cases";
import { Judge } from "./practice/Judge";
import { Stress } from "./practice/Stress";
import { Settings } from "./Settings";
import { Solve } from "./solve/Solve";
import { changed, route } from "./state/route";
import { read, storageTrouble, write } from "./state/storage";
import { language, t } from "./text";

const PARTS = ["play", "solve", "practice", "make"] as const;

const VIEWS = new Map<string, ComponentType>([
  ["", Home],
  ["play", Play],
  ["play/archive", Archive],
  ["play/free", FreePlay],
  ["solve", Solve],
  ["practice", Judge],
  ["practice/test", Stress],
  ["practice/cases", Cases],
  ["make", Make],
  ["settings", Settings],
]);

/** Where each part was left, for the menu to return to. */
const lastAddresses = new Map<string, string>();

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
  const { path } = route.value,
    part = PARTS.find((name) => name === path.split("/")[0]);
  const main = useRef<HTMLElement>(null),
    shownPath = useRef(path),
    theme = read("setting", "theme"),
    other = language.value === "ko" ? "en" : "ko";

  useEffect(() => {
    if (part) lastAddresses.set(part, changed({}));
  });

  useEffect(() => {
    document.title = part ? `${t().parts[part].name} · wordladder` : "wordladder";
    document.documentElement.lang = language.value;
    document.documentElement.style.colorScheme = theme ?? "";
  }, [part, language.value, theme]);

  // A screen reader otherwise stays on the link that was followed.
  useEffect(() => {
    if (shownPath.current === path) return;
    shownPath.current = path;
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [path]);

  return (
    <>
      <header class="top">
        <a class="brand" href="#/">
          <Icon name="ladder" />
          wordladder
        </a>
        <nav aria-label={t().navigation}>
          {PARTS.map((name) => (
            <a
              key={name}
              href={(name !== part && lastAddresses.get(name)) || `#/${name}`}
              aria-current={name === part ? "page" : undefined}
            >
              <Icon name={name} />
              {t().parts[name].name}
            </a>
          ))}
        </nav>
        <button class="quiet" lang={other} onClick={() => write("setting", "language", other)}>
          {other === "ko" ? "한국어" : "English"}
        </button>
        <a class="button quiet" href="#/settings" aria-label={t().settings.title}>
          <Icon name="settings" />
        </a>
      </header>
      <main ref={main} tabIndex={-1}>
        {storageTrouble.value && (
          <Notice tone="bad">
            {t().storage[storageTrouble.value]} <a href="#/settings">{t().settings.data}</a>
          </Notice>
        )}
        <View key={path} path={path} />
      </main>
    </>
  );
}
