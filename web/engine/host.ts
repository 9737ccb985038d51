// Runs the engine's jobs in turns, yielding between them so that new calls and cancellations get in.
// It is the same in a worker and on the main thread.
import type { Piece } from "./calls.gen.js";
import { type Session, startSession } from "./runtime.js";

/** Hears that the host is alive and, with an id, the JSON of how far that job has come, or a part of a long output. */
export type Listener = (id?: number, news?: string | Piece[]) => void;

const heartbeatMs = 500;
const progressMs = 40;
/** Reports on a job are spaced so that making them takes at most a tenth of the time. */
const workPerReport = 10;

interface Job {
  id: number;
  reportAt: number;
  resolve(reply: string): void;
  reject(cause: unknown): void;
}

/** Gives a function that asks for `task` to run soon. Unlike a timer, it is never throttled. */
function scheduler(task: () => void): () => void {
  // Node drains a port's messages before it looks at any other port.
  const { setImmediate } = globalThis as { setImmediate?: (task: () => void) => void };
  if (setImmediate) return () => setImmediate(task);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = task;
  return () => port2.postMessage(null);
}

export class Host {
  static async start(module: WebAssembly.Module, listener: Listener): Promise<Host> {
    return new Host(await startSession(module), listener);
  }

  private jobs: Job[] = [];
  private scheduled = false;
  private heartbeatAt = 0;
  private readonly requestTurn = scheduler(() => this.turn());

  private constructor(
    private readonly session: Session,
    private readonly listener: Listener,
  ) {}

  /** Resolves to the reply's JSON. It rejects only if the wasm has trapped, which is the end of this host. */
  call(id: number, name: string, args: unknown, wantsProgress: boolean): Promise<string> {
    return new Promise((resolve, reject) => {
      const job = { id, reportAt: wantsProgress ? 0 : Number.POSITIVE_INFINITY, resolve, reject };
      this.work(job, () => this.session.start(id, name, args));
    });
  }

  cancel(id: number): void {
    const job = this.jobs.find((job) => job.id === id);
    this.jobs = this.jobs.filter((other) => other !== job);
    if (job) this.work(job, () => this.session.cancel(id));
  }

  /** Gives up all the jobs, unanswered. */
  close(): void {
    this.jobs = [];
  }

  private turn(): void {
    this.scheduled = false;
    const job = this.jobs.shift();
    if (job) this.work(job, () => this.session.advance(job.id));
  }

  private work(job: Job, act: () => string | null): void {
    try {
      const reply = act();
      if (reply === null || reply.startsWith("[")) {
        // Parsed here, where the JSON is soon swept away, and not beside the output that the caller keeps.
        if (reply) this.listener(job.id, JSON.parse(reply));
        this.jobs.push(job);
        this.report(job);
      } else {
        job.resolve(reply);
      }
    } catch (cause) {
      this.close();
      job.reject(cause);
    }
    if (this.jobs.length > 0 && !this.scheduled) {
      this.scheduled = true;
      this.requestTurn();
    }
  }

  private report(job: Job): void {
    const now = performance.now();
    if (now >= job.reportAt) {
      const progress = this.session.progress(job.id);
      job.reportAt = now + Math.max(progressMs, (performance.now() - now) * workPerReport);
      if (progress !== null) this.listener(job.id, progress);
    }
    if (now >= this.heartbeatAt) {
      this.heartbeatAt = now + heartbeatMs;
      this.listener();
    }
  }
}
