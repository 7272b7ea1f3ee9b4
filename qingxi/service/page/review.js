// Crawled text is only ever set as textContent or as a field's value, never as markup.
const find = (selector, within = document) => within.querySelector(selector);
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

const OUTCOMES = {
  approve: "Approved. The next build applies it. 已通过，下次构建生效。",
  reject: "Rejected. The next build applies it. 已拒绝，下次构建生效。",
  correct: "Corrected. The next build checks it again. 已修正，下次构建重新校验。",
};
const signIn = find("#sign-in");
const filter = find("#filter");
let pageNumber = 1;

async function call(path, body) {
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    headers: { Authorization: `Bearer ${sessionStorage.token}`, "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
    cache: "no-store",
  });
  if (response.status === 401) {
    askForToken();
    throw new Error("That token is wrong. 令牌不正确。");
  }
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

function askForToken() {
  sessionStorage.removeItem("token");
  signIn.hidden = false;
  find("main").hidden = true;
}

function drawReason({ rule, detail, reason, reason_zh, remedy }) {
  const line = element("li");
  line.append(element("code", { textContent: rule }), ` ${reason ?? ""} ${reason_zh ?? ""} `);
  if (detail) line.append(element("mark", { textContent: detail }));
  if (remedy) line.append(element("small", { textContent: remedy }));
  return line;
}

function drawField([name, value]) {
  const text = String(value ?? "");
  const rows = Math.min(6, Math.ceil(text.length / 30) || 1);
  const box = element("textarea", { name, rows, defaultValue: text });
  box.dataset.original = box.value; // as the browser holds it, with its line ends normalized
  const label = element("label", { textContent: name });
  label.append(box);
  return label;
}

function drawItem(item) {
  const card = find("article", find("#item").content).cloneNode(true);
  find("h2", card).textContent = item.label ?? item.item_id;
  find(".source", card).textContent = `${item.kind} · ${item.feed} · ${item.source_file}, line ${item.source_line}`;
  find(".reasons", card).append(...item.reasons.map(drawReason));
  // The queue is as of the last build, so the tab keeps what it has saved since. Served to every editor, a corrected
  // ID number would escape its mask.
  const savedKey = `corrections ${item.item_id}`;
  if (!item.pending) sessionStorage.removeItem(savedKey);
  const saved = JSON.parse(sessionStorage.getItem(savedKey) ?? "{}");
  find(".fields", card).append(...Object.entries({ ...item.record, ...saved }).map(drawField));

  const edited = () => [...card.querySelectorAll("textarea")].filter((box) => box.value !== box.dataset.original);
  const report = (state, text) => {
    card.dataset.state = state;
    find(".outcome", card).textContent = text;
  };
  if (item.pending) report(item.pending, OUTCOMES[item.pending]);

  // Approving would drop unsaved edits without a word, so it waits until they are saved.
  const offerActions = () => {
    find("[value=correct]", card).disabled = edited().length === 0;
    find("[value=approve]", card).disabled = edited().length > 0;
  };
  card.addEventListener("input", offerActions);

  async function decide(decision) {
    const boxes = decision === "correct" ? edited() : [];
    const corrections = Object.fromEntries(boxes.map((box) => [box.name, box.value]));
    const { pending } = await call(`review/items/${encodeURIComponent(item.item_id)}`, {
      decision,
      corrections,
      reasons: item.reasons.map((reason) => reason.key),
      decided_by: sessionStorage.editor || null,
      note: find(".note", card).value || null,
    });
    sessionStorage.setItem(savedKey, JSON.stringify(Object.assign(saved, corrections)));
    for (const box of boxes) box.dataset.original = corrections[box.name];
    offerActions();
    report(pending, OUTCOMES[pending]);
  }
  for (const button of card.querySelectorAll("button")) {
    button.onclick = () => decide(button.value).catch((error) => report("error", `Not saved: ${error.message}`));
  }
  return card;
}

async function showPage(number) {
  const { kind, search } = filter.elements;
  const chosen = kind.value;
  try {
    const query = new URLSearchParams({ kind: chosen, search: search.value.trim(), page: number });
    const page = await call(`review/items?${query}`);
    if (page.items.length === 0 && number > 1) return showPage(1); // a build has shortened the queue
    pageNumber = number;
    const first = (number - 1) * page.page_size;
    const last = first + page.items.length;
    kind.replaceChildren(new Option("all", ""), ...page.kinds.map((name) => new Option(name, name, false, name === chosen)));
    find("#count").textContent = page.total ? `${first + 1}–${last} of ${page.total}` : "Nothing to review 没有待审核项";
    find("#items").replaceChildren(...page.items.map(drawItem));
    find("#previous").disabled = number === 1;
    find("#next").disabled = last >= page.total;
    find("#message").textContent = "";
    signIn.hidden = true;
    find("main").hidden = false;
    scrollTo(0, 0);
  } catch (error) {
    find("#message").textContent = error.message;
  }
}

signIn.onsubmit = (event) => {
  event.preventDefault();
  sessionStorage.token = signIn.elements.token.value.trim();
  sessionStorage.editor = signIn.elements.editor.value.trim();
  showPage(1);
};
filter.onsubmit = (event) => {
  event.preventDefault();
  showPage(1);
};
filter.elements.kind.onchange = () => showPage(1);
find("#previous").onclick = () => showPage(pageNumber - 1);
find("#next").onclick = () => showPage(pageNumber + 1);

if (sessionStorage.token) showPage(1);
else askForToken();
