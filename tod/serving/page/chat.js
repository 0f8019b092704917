// Every value reaches the page through `element`, as a text node, so none can become markup.

const $ = (id) => document.getElementById(id);
const fresh = () => ({ id: null, turn: 0, lines: [], state: {}, matches: null, bookings: [] });

// Kept for as long as the tab is, since a reload would otherwise cut the user off from their bookings.
let talk = JSON.parse(sessionStorage.getItem("talk")) ?? fresh();

function element(tag, children, className = "") {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...[children].flat());
  return made;
}

function table(rows, headers = []) {
  const row = (cells, tag) => element("tr", cells.map((cell) => element(tag, cell ?? "")));
  return element("table", [row(headers, "th"), ...rows.map((cells) => row(cells, "td"))]);
}

function card(title, values, className = "") {
  return element("div", [element("h3", title), table(Object.entries(values))], `card ${className}`);
}

function matchTable({ domain, count, rows }) {
  const slots = [...new Set(rows.flatMap(Object.keys))];
  const shown = count > rows.length ? `, the first ${rows.length} shown` : "";
  return [
    element("p", `${domain}: ${count} found${shown}`),
    table(rows.map((row) => slots.map((slot) => row[slot])), slots),
  ];
}

function render(pending = []) {
  sessionStorage.setItem("talk", JSON.stringify(talk));
  $("log").append(...[...talk.lines, ...pending].slice($("log").children.length).map(
    ([speaker, text]) => element("p", text, speaker),
  ));
  $("log").scrollTop = $("log").scrollHeight;
  $("belief").replaceChildren(...Object.entries(talk.state).map(([domain, slots]) => card(domain, slots)));
  $("matches").replaceChildren(...(talk.matches ? matchTable(talk.matches) : []));
  $("bookings").replaceChildren(...talk.bookings.map(
    (each) => card(`${each.title}: ${each.reference}, ${each.status}`, each.details, each.status),
  ));
}

async function call(method, path, body) {
  const headers = { "Content-Type": "application/json" };
  // A header can't hold other characters, and neither can a token.
  if ($("token").value) headers.Authorization = `Bearer ${$("token").value.trim().replace(/[^ -~]/g, "?")}`;
  const response = await fetch(path, { method, headers, body: JSON.stringify(body) }).catch(() => {
    throw new Error("The server didn't answer. It is safe to send the same message again.");
  });
  const result = await response.json().catch(() => ({ error: `The server answered ${response.status}.` }));
  if (!response.ok) throw Object.assign(new Error(result.error), { code: result.code });
  return result;
}

async function exchange(text) {
  talk.id ??= (await call("POST", "conversations")).id;
  talk.unanswered ??= text;
  render([["user", text]]);
  const message = { turn: talk.turn + 1, text };
  const { turn, reply, state, matches } = await call("POST", `conversations/${talk.id}/messages`, message);
  talk.lines.push(["user", text], ["agent", reply]);
  Object.assign(talk, { turn, state, matches, unanswered: null });
  $("token").hidden = true;
  render();
}

// An earlier message whose answer was lost may have booked, so that answer comes first.
async function submit(text) {
  await exchange(text).catch(async (error) => {
    if (error.code !== "turn" || talk.unanswered === text) throw error;
    dropPending();
    await exchange(talk.unanswered);
    $("problem").textContent = "Your earlier message did arrive. Send this one again if it still holds.";
  });
  if (!$("problem").textContent) $("text").value = "";
  talk.bookings = await call("GET", `conversations/${talk.id}/bookings`);
}

function dropPending() {
  $("log").children[talk.lines.length]?.remove();
}

function recover(error) {
  dropPending();
  $("problem").textContent = error.message;
  if (error.code === "token") {
    $("token").hidden = false;
    $("problem").textContent = $("token").value ? "That token is wrong." : "Enter this server's token, and send again.";
  } else if (error.code === "no_conversation") {
    // The lines and the bookings stay in view, for the sake of their references.
    const lines = [...talk.lines, ["ended", "This conversation has ended. The next message starts another."]];
    Object.assign(talk, { ...fresh(), lines, bookings: talk.bookings, unanswered: null });
    $("problem").textContent = "";
  } else if (error.code && error.code !== "turn") {
    talk.unanswered = null;
  }
}

function setBusy(busy) {
  $("send").disabled = $("restart").disabled = $("text").readOnly = busy;
}

$("form").addEventListener("submit", async (event) => {
  event.preventDefault();
  $("problem").textContent = "";
  setBusy(true);
  await submit($("text").value).catch(recover);
  setBusy(false);
  $($("token").hidden ? "text" : "token").focus();
  render();
});

$("restart").addEventListener("click", () => {
  if (talk.id) call("DELETE", `conversations/${talk.id}`).catch(() => {}); // It expires in any case.
  talk = fresh();
  $("log").replaceChildren();
  $("problem").textContent = "";
  $("text").focus();
  render();
});

addEventListener("resize", () => $("log").lastChild?.scrollIntoView({ block: "nearest" }));

$("text").value = talk.unanswered ?? "";
render();
call("GET", "health").then(({ domains }) => {
  $("welcome").textContent = `Ask about: ${domains.join(", ")}.`;
}, recover);
