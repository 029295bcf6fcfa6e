// Gives a figure its media while it is in view or near it, and frees it when it leaves.

const media = (() => {
  const linked = "linked" in document.body.dataset;
  const embedded = new Map(), waiting = new Set(), players = new Map();
  const tracks = (figure) => [...figure.querySelectorAll("[data-file]")];

  function load(figure) {
    const sources = tracks(figure).map(({ dataset }) => (linked ? dataset.file : embedded.get(dataset.file)?.value));
    if (sources.includes(undefined)) {
      const cut = "This file is incomplete. Ask for it again.";
      figure.dataset.note = document.readyState === "loading" ? "Loading…" : cut;
      return waiting.add(figure);
    }
    waiting.delete(figure);
    delete figure.dataset.note;
    if (figure.matches(".synced") && !players.has(figure)) players.set(figure, new SyncedPlayer(figure));
    tracks(figure).forEach((track, at) => {
      const moved = `${track.dataset.file} cannot be opened. Keep this page in its workspace.`;
      track.onerror = () => (figure.dataset.note = linked ? moved : "This browser cannot play this file.");
      track.preload = "auto";
      track.src = sources[at];
    });
  }

  function free(figure) {
    waiting.delete(figure);
    players.get(figure)?.pause();
    for (const track of tracks(figure).filter((each) => each.hasAttribute("src"))) {
      track.removeAttribute("src");
      track.load?.(); // only this lets go of the decoder
    }
  }

  const inView = new IntersectionObserver((changes) => {
    for (const { target, isIntersecting } of changes) (isIntersecting && target.isConnected ? load : free)(target);
  }, { rootMargin: "300px" });

  // Embedded files follow this script in the page, and arrive while it runs.
  const files = document.querySelector(".files");
  let last = document.currentScript;
  function collect() {
    while (last.nextElementSibling) embedded.set((last = last.nextElementSibling).title, last);
    [...waiting].forEach(load);
  }
  new MutationObserver(collect).observe(files, { childList: true });
  document.addEventListener("DOMContentLoaded", collect);

  return {
    watch(root) {
      for (const figure of root.querySelectorAll("figure")) inView.observe(figure);
    },
    release(root) {
      inView.disconnect();
      root.querySelectorAll("figure").forEach(free);
      players.clear();
    },
  };
})();
