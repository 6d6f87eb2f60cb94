// The line to the table: joining, listening, and sending taps. Nothing is ever queued to be sent later.

const SILENCE_MS = 5000; // the table sends a beat every two seconds
const ANSWER_MS = 3000;
const RETRY_MS = 1000;
const HERE_MS = 4000;

function post(path, body) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), ANSWER_MS);
  const headers = { "Content-Type": "application/json" };
  return fetch(path, { method: "POST", headers, body: JSON.stringify(body), signal: giveUp.signal });
}

function randomId() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

export class Connection {
  // `onState` is given "live", "cut off", "uninvited" or "code used".
  constructor(onUpdate, onState) {
    this.onUpdate = onUpdate;
    this.onState = onState;
    this.source = null;
    this.timer = 0;
    this.attempt = 0;
    this.code = "";
    this.codeUsed = false;
    addEventListener("hashchange", () => this.connect());
    addEventListener("online", () => this.connect());
    addEventListener("offline", () => this.lose());
    document.addEventListener("visibilitychange", () => (document.hidden ? this.rest() : this.connect()));
    setInterval(() => this.report(), HERE_MS);
  }

  async connect() {
    this.close();
    const attempt = this.attempt;
    if (location.hash.length > 1) {
      this.code = location.hash.slice(1, 65);
      history.replaceState(null, "", "/");
    }
    try {
      if (this.code) await this.join();
      const { status } = await post("/here", {});
      if (attempt !== this.attempt) return;
      if (status === 401) this.onState(this.codeUsed ? "code used" : "uninvited");
      else if (status === 204) this.listen();
      else this.lose();
    } catch {
      if (attempt === this.attempt) this.lose();
    }
  }

  // Gives the table's reply, or null if there was none.
  async send(tap) {
    try {
      const response = await post("/tap", { ...tap, id: randomId() });
      if (response.ok) return await response.json();
      if (response.status === 401) this.connect();
    } catch {
      this.lose();
    }
    return null;
  }

  async join() {
    const { status } = await post("/join", { code: this.code });
    if (status !== 204 && status !== 410) throw new Error("The table is busy.");
    this.codeUsed = status === 410;
    this.code = "";
  }

  listen() {
    this.source = new EventSource("/events");
    this.source.onmessage = (event) => {
      this.expectBeat();
      this.codeUsed = false;
      this.onState("live");
      this.onUpdate(JSON.parse(event.data));
    };
    this.source.addEventListener("beat", () => this.expectBeat());
    this.source.addEventListener("revoked", () => {
      this.close();
      this.onState("uninvited");
    });
    this.source.onerror = () => this.lose();
    this.expectBeat();
  }

  // A lost signal raises no error, so silence counts as one.
  expectBeat() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lose(), SILENCE_MS);
  }

  // It tells the GM that the phone is there, and keeps a connection ready for the X-card.
  report() {
    if (this.source) post("/here", {}).catch(() => {});
  }

  lose() {
    this.rest();
    if (!document.hidden) this.timer = setTimeout(() => this.connect(), RETRY_MS);
  }

  // A phone that wakes must not pass off what it last saw as the present.
  rest() {
    this.close();
    this.onState("cut off");
  }

  close() {
    this.attempt += 1;
    clearTimeout(this.timer);
    this.source?.close();
    this.source = null;
  }
}
