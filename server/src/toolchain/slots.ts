/** Lets a fixed number of jobs run at once, and the others wait in order. */
export class Slots {
  private readonly waiting = new Set<() => void>();

  constructor(private free: number) {}

  /** Answers false, holding no slot, when the signal ends the wait. */
  async acquire(signal: AbortSignal | undefined): Promise<boolean> {
    if (signal?.aborted) return false;
    if (this.free > 0) {
      this.free--;
      return true;
    }
    return new Promise((resolve) => {
      const admit = (): void => {
        signal?.removeEventListener("abort", admit);
        this.waiting.delete(admit);
        resolve(!signal?.aborted);
      };
      signal?.addEventListener("abort", admit);
      this.waiting.add(admit);
    });
  }

  release(): void {
    const [next] = this.waiting;
    if (next) next();
    else this.free++;
  }
}
