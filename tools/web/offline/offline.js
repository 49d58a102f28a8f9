// The page's side of working offline: starts the service worker, and offers a new release.
const workers = navigator.serviceWorker;
const PAGE_RELEASE = new URL(import.meta.url).search.slice(1);

// The rest of the book is fetched only once this page has had the network to itself.
const SETTLE_MS = 2000;
// A browser may end the worker before it has everything.
const RETRY_MS = 20000;
const STAY_MS = 15000;

/** @param {ServiceWorkerRegistration} registration */
function offerNewRelease(registration) {
  const notice = document.querySelector(".new-release");
  if (!(notice instanceof HTMLElement)) return;
  const show = () => (notice.hidden = !(registration.waiting && registration.active));
  const follow = () => registration.installing?.addEventListener("statechange", show);
  registration.addEventListener("updatefound", follow);
  follow();
  show();
  notice.querySelector("button")?.addEventListener("click", () => {
    if (registration.waiting) registration.waiting.postMessage("take over");
    else location.reload();
  });
  notice.querySelector(".later")?.addEventListener("click", () => (notice.hidden = true));
}

/** @param {MessageEvent<{ release?: string, busy?: boolean, whole?: boolean }>} event */
function hear({ data, source }) {
  // Every edit is already saved, and this page's scripts must not meet another release's files.
  if (data.release && data.release !== PAGE_RELEASE) location.reload();
  if (data.busy) source?.postMessage("still here");
  if (data.whole) document.documentElement.dataset.offline = "ready";
}

const register = () => workers.register(new URL("service_worker.js", import.meta.url));

// In WebKit a page that loads while the worker starts may miss the news of that. So this does not
// wait for `ready`, and asks to be served.
async function askToKeepAll() {
  if (document.documentElement.dataset.offline) return;
  setTimeout(askToKeepAll, RETRY_MS);
  const registration = await register().catch(() => undefined);
  const worker =
    workers.controller ?? registration?.active ?? registration?.waiting ?? registration?.installing;
  if (!workers.controller) worker?.postMessage(`serve ${PAGE_RELEASE}`);
  worker?.postMessage("keep all");
}

async function start() {
  const askRelease = () => workers.controller?.postMessage("which release");
  workers.addEventListener("message", hear);
  workers.addEventListener("controllerchange", askRelease);
  addEventListener("pageshow", askRelease);
  workers.startMessages();
  askRelease();
  setTimeout(askToKeepAll, SETTLE_MS);
  const registration = await register();
  offerNewRelease(registration);
  await registration.update();
}

// There is none over plain http or where storage is refused. The site then needs the network.
if (workers) {
  // WebKit never finishes installing a worker whose page is left at that moment. So on a first
  // visit, a page that readers only pass through waits until they have stayed.
  const isPassage = !workers.controller && !document.querySelector("[data-exercise]");
  const begin = () => start().catch(() => {});
  addEventListener("load", () => setTimeout(begin, isPassage ? STAY_MS : 0));
}
