/** The connected pages: takes their requests in order, and tells everyone of each write. */
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { setTimeout as sleep } from "node:timers/promises";

export class Hub {
  /** Every stored write, oldest first. */
  writes = [];
  /** Rises with each request, so that a test can tell when nothing more happens. */
  activity = 0;
  #clients = new Set();
  #cuts = new Map();
  #targets = {};

  constructor(world, { delay, welcome, onChange }) {
    this.world = world;
    this.welcome = welcome;
    this.onChange = onChange;
    const random = xoroshiro128plus(delay?.seed ?? 0);
    this.lag = () => delay && sleep(uniformInt(random, 0, delay.max));
  }

  isOnline(userId) {
    return [...this.#clients].some((client) => client.userId === userId);
  }

  /** `tab` tells apart the pages of a user who is connected more than once. */
  connect(socket, userId, tab) {
    const user = this.world.user(userId);
    const client = { socket, userId, tab, inbox: Promise.resolve(), outbox: Promise.resolve() };
    if (!this.isOnline(userId)) this.#broadcast({ event: "presence", userId, active: true });
    this.#clients.add(client);
    const { packs: _packs, ...documents } = this.world.data;
    const packs = this.world.packs.map(({ metadata, documents: entries }) => ({
      metadata,
      index: entries.map(({ _id, name, img, type, folder, sort }) => ({ _id, name, img, type, folder, sort })),
    }));
    const online = [...this.#clients].map((other) => other.userId);
    this.#send(client, {
      event: "welcome",
      userId,
      documents,
      packs,
      online,
      targets: this.#targets,
      ...this.welcome(user),
    });
    socket.on("message", (bytes) => {
      client.inbox = client.inbox.then(() => this.#receive(client, JSON.parse(bytes), bytes.length));
    });
    socket.on("close", () => this.#drop(client));
  }

  /** Resolves when the user has been dropped, straight after their next `count` writes are stored. */
  cutOff(userId, count) {
    return new Promise((resolve) => this.#cuts.set(userId, { count, resolve }));
  }

  /** Drops one of a user's tabs, or all of them. */
  disconnect(userId, tab) {
    for (const client of this.#clients)
      if (client.userId === userId && client.tab === (tab ?? client.tab)) this.#drop(client);
  }

  #drop(client) {
    if (!this.#clients.delete(client)) return;
    this.activity++;
    client.socket.close();
    if (this.isOnline(client.userId)) return;
    delete this.#targets[client.userId];
    this.#broadcast({ event: "presence", userId: client.userId, active: false });
  }

  async #receive(client, { id, request, body, depth }, bytes) {
    if (request === "write") await this.lag();
    if (!this.#clients.has(client)) return;
    if (request !== "ping") this.activity++;
    try {
      this.#send(client, { id, ...this.#answer(client, request, body, { bytes, depth }) });
    } catch (error) {
      this.#send(client, { id, error: error.message });
    }
  }

  #answer(client, request, body, measures) {
    const { userId, tab } = client;
    const user = this.world.user(userId);
    const share = (message) => {
      this.onChange?.();
      this.#broadcast({ ...message, userId }, client);
      return { ...message, userId };
    };
    switch (request) {
      case "write": {
        const message = share({ event: "write", operation: this.world.write(user, body) });
        const { action, type, parentUuid, data, options } = body;
        const seconds = options.worldTime?.delta;
        if (seconds) this.#broadcast({ event: "write", operation: this.world.passTime(seconds), userId });
        this.writes.push({ user: user.name, tab, action, type, parentUuid, ...measures, data });
        this.#countDown(userId);
        return message;
      }
      case "readPack":
        return { result: this.world.readPack(user, body.pack).filter(({ _id }) => !body.id || _id === body.id) };
      case "createPack":
        return share({ event: "pack", metadata: this.world.createPack(user, body) });
      case "lockPack":
        this.world.lockPack(user, body);
        return share({ event: "lock", ...body });
      case "targets":
        this.#targets[userId] = body;
        this.#broadcast({ event: "targets", userId, ids: body }, client);
        return {};
      case "relay":
        this.#broadcast({ ...body, userId }, client);
        return {};
      default:
        return {};
    }
  }

  #countDown(userId) {
    const cut = this.#cuts.get(userId);
    if (!cut || --cut.count > 0) return;
    this.#cuts.delete(userId);
    this.disconnect(userId);
    cut.resolve();
  }

  #broadcast(message, except) {
    for (const client of this.#clients) if (client !== except) this.#send(client, message);
  }

  /** Messages may be late, but never overtake each other. */
  #send(client, message) {
    const text = JSON.stringify(message);
    const late = message.event === "write" && this.lag();
    client.outbox = client.outbox.then(async () => {
      await late;
      if (this.#clients.has(client)) client.socket.send(text);
    });
  }
}
