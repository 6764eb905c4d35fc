import { createHash } from "node:crypto";

/** Seeded choices. */
export class Dice {
  private rolls = 0;

  constructor(private readonly seed: number) {}

  /** A whole number below `limit`. */
  below(limit: number): number {
    return (
      createHash("sha256")
        .update(`${this.seed} ${this.rolls++}`)
        .digest()
        .readUInt32LE() % limit
    );
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)] as T;
  }
}
