// Added to every page by `circumrules serve`, and never to a built site.
"use strict";

(async ({ changes, build }) => {
  for (;;) {
    // A browser opens only a few connections to one host, so a tab out of sight must not hold one.
    const latest = document.hidden ? null : await fetch(`${changes}?${build}`).then((answer) => answer.text(), () => null);
    if (latest === null) await new Promise((wake) => setTimeout(wake, 500));
    else if (latest !== build) return location.reload();
  }
})(document.currentScript.dataset);
