// Adds a tab for each of the guest's places to SimCord's page, and makes links lead to them.

const POLL = 700;
const SIGNS = { channel: "#", thread: "🧵 ", dm: "" };
const byId = (id) => document.getElementById(id);
const [viewer, timeline, list] = ["viewer-picker", "channel-timeline", "channel-message-list"].map(byId);
const bar = Object.assign(document.createElement("nav"), { id: "places", ariaLabel: "Places" });
viewer.parentElement.after(bar);
document.title = "Fine Mouche";

let tabs = [];
let following = true;

async function ask(extra = {}) {
  const response = await fetch("/api/action", {
    method: "POST",
    headers: {
      "X-Simcord-Capability": location.hash.slice(1),
      "X-Simcord-Context": window.simcordPreview.contextId,
    },
    body: JSON.stringify({ kind: "places", ...extra }),
  });
  if (!response.ok) return;
  const fresh = (await response.json()).tabs;
  if (JSON.stringify(fresh) === JSON.stringify(tabs)) return;
  tabs = fresh;
  bar.replaceChildren(...tabs.map(button));
  bar.querySelector("[aria-current]")?.scrollIntoView({ inline: "nearest", block: "nearest" });
}

function button({ id, name, kind, unread, current }) {
  const tab = document.createElement("button");
  tab.textContent = SIGNS[kind] + name;
  tab.dataset.kind = kind;
  if (current) tab.ariaCurrent = "page";
  else if (unread) tab.dataset.unread = unread;
  tab.onclick = () => go(id);
  return tab;
}

async function go(id) {
  await ask({ go: id });
  following = true;
  byId("refresh").click();
}

// SimCord's own links lead to discord.com, and its mentions nowhere.
function placeOf(target) {
  const link = target.closest("a[href*='discord.com/channels/']");
  if (link) return tabs.find(({ id }) => id === new URL(link.href).pathname.split("/")[3]);
  const words = target.closest(".mention, .thread-summary")?.textContent;
  return words && tabs.find(({ name }) => words === `#${name}` || words.startsWith(`${name} · `));
}

list.addEventListener("click", (event) => {
  const place = placeOf(event.target);
  if (!place) return;
  event.preventDefault();
  go(place.id);
});

// The newest message stays in sight as pictures load and screens grow, until one scrolls away.
const follow = () => following && (timeline.scrollTop = timeline.scrollHeight);
const atEnd = () => timeline.scrollHeight - timeline.scrollTop - timeline.clientHeight < 40;
new ResizeObserver(follow).observe(list);
for (const name of ["wheel", "touchmove"]) {
  timeline.addEventListener(name, () => (following = false), { passive: true });
}
timeline.addEventListener("pointerdown", ({ target }) => target === timeline && (following = false));
timeline.addEventListener("scroll", () => (following ||= atEnd()));
viewer.addEventListener("change", () => (following = true));
byId("message-picker").addEventListener("click", () => (following = false));
let newest;
new MutationObserver(() => {
  const last = list.lastElementChild;
  // What only this guest can see is the answer to what they just did.
  if (last !== newest && last?.querySelector(".message-ephemeral-note")) following = true;
  newest = last;
  requestAnimationFrame(follow);
}).observe(list, { childList: true });

// The address holds the guest and the place, so that a reload or a second window keeps them.
const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));
async function settled() {
  do await pause(50);
  while (!window.simcordPreview?.ready || window.simcordPreview.pendingAction);
}

const wanted = new URLSearchParams(location.search);
await settled();
const guest = [...viewer.options].find(({ text }) => text === wanted.get("as"));
if (guest && !guest.selected) {
  viewer.value = guest.value;
  viewer.dispatchEvent(new Event("change"));
  await settled();
}
await ask();
const key = ({ id, kind }) => (kind === "dm" ? "dm" : id);
const place = tabs.find((tab) => key(tab) === wanted.get("in"));
if (place && !place.current) await go(place.id);

for (;;) {
  await pause(POLL);
  await ask().catch(() => {});
  const [name, here] = [viewer.selectedOptions[0]?.text, tabs.find(({ current }) => current)];
  if (!name || !here) continue;
  const search = `?${new URLSearchParams({ as: name, in: key(here) })}`;
  if (search !== location.search) history.replaceState(null, "", search + location.hash);
}
