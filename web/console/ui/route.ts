// The address after the #, which names the page, and the scroll position that goes with each entry of the history.
import { useEffect, useState } from "preact/hooks";

const SAVE_DELAY_MS = 100;

export function useRoute(): string {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    history.scrollRestoration = "manual";
    let restoring = restoreScroll();
    let saving: number;
    const save = () => restoring.signal.aborted && history.replaceState({ scrollY }, "");
    // Browsers limit how often the history may be written. A click on a link must not wait for the delay.
    addEventListener("click", save, { capture: true });
    addEventListener("scroll", () => {
      clearTimeout(saving);
      saving = setTimeout(save, SAVE_DELAY_MS);
    });
    addEventListener("hashchange", () => {
      clearTimeout(saving);
      restoring.abort();
      restoring = restoreScroll();
      setHash(location.hash);
      document.querySelector("main")?.focus({ preventScroll: true });
    });
  }, []);
  return hash;
}

/** A page is short until its data arrives, so this keeps the saved position as it grows, until the reader takes over. */
function restoreScroll(): AbortController {
  const top: number = history.state?.scrollY ?? 0;
  const restoring = new AbortController();
  scrollTo(0, top);
  if (top === 0) {
    restoring.abort();
    return restoring;
  }
  const growth = new ResizeObserver(() => scrollTo(0, top));
  growth.observe(document.body);
  restoring.signal.addEventListener("abort", () => growth.disconnect());
  for (const type of ["wheel", "pointerdown", "keydown"]) addEventListener(type, () => restoring.abort(), { signal: restoring.signal });
  return restoring;
}
