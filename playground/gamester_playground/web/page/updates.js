// What a page does about newer builds of the site.

const OWN_LOADER = new URL("../page/loader.js", import.meta.url).href;

/**
 * Instant navigation can bring a new build's page to an old build's code. Each build's code has a folder
 * of its own, so the page's head gives it away; the page is then loaded afresh, with its own code.
 */
export function reloadIfFromAnotherBuild() {
  const loader = [...document.scripts].find((script) => script.src.endsWith("/page/loader.js"));
  const folder = (/** @type {string} */ url) => url.split("/").at(-3);
  const foreign = loader !== undefined && folder(loader.src) !== folder(OWN_LOADER);
  if (foreign) location.reload();
  return foreign;
}

/** Only a reader who has saved the site has a service worker, so nobody else fetches this code. */
async function keepSavedCopyCurrent() {
  if (navigator.serviceWorker?.controller?.scriptURL !== new URL("../../../service-worker.js", OWN_LOADER).href) return;
  const { saver } = await import("../offline/saver.js");
  await saver.keepCurrent();
}

keepSavedCopyCurrent().catch(() => {});
