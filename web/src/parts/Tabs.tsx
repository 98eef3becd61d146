import type { JSX } from "preact";

interface Props {
  label: string;
  current: string | undefined;
  tabs: [path: string, name: string, link?: string][];
}

export function Tabs({ label, current, tabs }: Props): JSX.Element {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map(([path, name, link]) => (
        <a key={path} href={link ?? `#/${path}`} aria-current={path === current ? "page" : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}
