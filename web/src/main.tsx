import { render } from "preact";
import { App } from "./App";
import { keepFocusWithin } from "./parts/focus";
import "./styles/base.css";
import "./styles/ladder.css";
import "./styles/views.css";
import "./styles/play.css";
import "./styles/print.css";

const root = document.getElementById("app") as HTMLElement;
render(<App />, root);
keepFocusWithin(root);

// Without a service worker the site only lacks offline use.
addEventListener("load", () => {
  if ("serviceWorker" in navigator) navigator.serviceWorker.register("offline.js").catch(() => undefined);
});
