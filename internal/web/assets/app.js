// The workbench: four tabs, named by the address.

new Task().run(async () => {
  workbench.offer = await callJSON("/api/rules");
  const review = new ReviewTab();
  const tabs = new Map([["#review", review], ["#tune", new TuneTab()], ["#gallery", new GalleryTab()], ["#play", new PlayTab(review)]]);
  fill(document.getElementById("page"), [...tabs].map(([name, tab]) => h("div", { id: name.slice(1) + "-tab" }, tab.element)));
  const route = () => {
    const current = tabs.get(location.hash) ?? review;
    for (const link of document.querySelectorAll("nav a")) {
      const tab = tabs.get(link.hash);
      tab.element.hidden = tab !== current;
      link.setAttribute("aria-current", tab === current ? "page" : "false");
    }
    current.shown?.();
  };
  addEventListener("hashchange", route);
  route();
});
