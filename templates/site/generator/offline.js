// The generator's service worker. It only reads what the page has kept (see loading.js), and only when
// the network fails, so it cannot give an old build while a newer one is to be had.
"use strict";

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(location.origin)) {
    event.respondWith(answer(event.request));
  }
});

async function answer(request) {
  try {
    return await fetch(request, { cache: "no-cache" });
  } catch {
    return (await caches.match(request, { ignoreSearch: true, ignoreVary: true })) ?? Response.error();
  }
}
