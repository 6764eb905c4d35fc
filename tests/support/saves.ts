/** Games whose endings the tests rely on, as transcripts. */
export const GAMES = {
  /** Dark wins 13-0 with its fifth move, c7. */
  wipeout: "f5f4c3c6c5d6f3c4c7",
  /** Dark has to pass after the last of these moves, and Light has c5 or e7. */
  darkPasses: "f5f6d3g5h5h4f7h6",
  /** Sixty moves, 32-32. */
  draw: "f5f6e6f4c3d7e7d6e3c5c6b5g3f7b4c4g5d3e8g4d2f2d8c8b3c7f3h6f1c2d1a4b8a3f8g6h3e2e1h4b6c1b1a7b2a1a2h2h5g2h1g1h7g7a6a5h8g8a8b7",
};

export const LEVELS = ["Easy", "Casual", "Medium", "Hard", "Expert", "Master"] as const;
export type Level = (typeof LEVELS)[number];

export interface Setup {
  mode?: "computer" | "practice" | "two_players";
  level?: Level;
  color?: "dark" | "light";
  /** A transcript. */
  moves?: string;
  seed?: number;
  countVisits?: boolean;
}

/** The text of a version 1 save with an empty record and this game on the board. */
export function saveOf(setup: Setup): string {
  const { mode = "computer", level = "Medium", color = "dark", moves = "", seed = 1 } = setup;
  const tally = { games: 0, wins: 0, streak: 0, best_margin: 0, best_score: 0 };
  return JSON.stringify({
    version: 1,
    record: { streak: 0, ...Object.fromEntries(LEVELS.map((name) => [name, tally])) },
    origins: { here: seed, others: [] },
    concluded: [],
    count_visits: setup.countVisits ?? true,
    settings: { mode, level, color },
    game: { moves, given: 0, seed, counts: true },
    recent: [],
    deck: [],
  });
}
