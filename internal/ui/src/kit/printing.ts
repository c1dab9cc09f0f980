import { changed } from "./changes";

const medium = matchMedia("print");
let isAsked = false;

/** What only paper shows is drawn only for it. */
export const isPrinting = (): boolean => isAsked || medium.matches;

medium.addEventListener("change", changed);
for (const event of ["beforeprint", "afterprint"]) {
  addEventListener(event, () => {
    isAsked = event === "beforeprint";
    changed();
  });
}
