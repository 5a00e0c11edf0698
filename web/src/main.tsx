/** The page: which screen an address names. One that does not begin with a slash is a server's token. */
import { type ComponentType, render } from "preact";
import { scratch, table } from "./link/copy";
import { Local } from "./link/local";
import { Remote } from "./link/remote";
import { Bar } from "./parts/frame";
import { Sharing } from "./parts/keeping";
import { usePath } from "./route";
import { BattleScreen } from "./screens/battle";
import { Home } from "./screens/home";
import { About } from "./screens/more";
import { Scenario, Scenarios } from "./screens/new-battle";
import { Resolve } from "./screens/resolve";
import { Rules } from "./screens/rules";
import { OUTER_SCREENS, type OuterPath } from "./screens/table";
import { guardTaps } from "./taps";

const VIEWS: Record<OuterPath, ComponentType> = {
  "": Home,
  resolve: Resolve,
  new: Scenarios,
  rules: () => <Rules desk={scratch} />,
  about: About,
};

function Screen() {
  const [token, first = "", second = "", third = ""] = usePath().split("/");
  if (token)
    return <BattleScreen key={token} open={() => new Remote(token)} base={token} path={first} />;
  if (first === "battle")
    return (
      <BattleScreen
        key={second}
        open={() => Local.open(second)}
        base={`/battle/${second}`}
        path={third}
      />
    );
  if (second && (first === "new" || first === "own"))
    return (
      <Scenario key={first + second} name={decodeURIComponent(second)} isOwn={first === "own"} />
    );
  const screen = OUTER_SCREENS.find(({ path }) => path === first);
  const View = VIEWS[screen?.path ?? ""];
  return (
    <>
      {screen?.path && <Bar title={screen.title} back="/" />}
      <View />
    </>
  );
}

/** From a static host, the page can be installed, and then needs the host no more. */
async function offerInstalling(): Promise<void> {
  await navigator.serviceWorker.register(
    `offline.js?page=${encodeURIComponent(location.pathname)}`,
  );
  for (const [rel, href] of [
    ["manifest", "assegai.webmanifest"],
    ["apple-touch-icon", "icon.png"],
  ])
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
}

/* The page says that the browser is too old until this takes that away. */
if ("DecompressionStream" in window && "WebAssembly" in window && CSS.supports("height", "1dvh")) {
  const hasToken = /^#[^/]/.test(location.hash);
  document.getElementById("too-old")?.remove();
  if (!hasToken) table.warm();
  guardTaps();
  render(
    <>
      <Screen />
      <Sharing />
    </>,
    document.getElementById("app") as HTMLElement,
  );
  if (!hasToken && location.protocol.startsWith("http")) offerInstalling().catch(() => {});
}
