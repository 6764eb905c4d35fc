/** The rules once more, slow and obvious, so that tests need not take the page's word for them. */

/** 64 cells from a1 to h8 (`X` dark, `O` light, `-` empty), a space, and the side to move. */
export type Position = string;

export const START: Position = `${"-".repeat(27)}OX------XO${"-".repeat(27)} X`;

const SQUARES = [..."12345678"].flatMap((row) => [..."abcdefgh"].map((column) => column + row));
const STEPS = [-1, 0, 1];

function flips(position: Position, index: number): number[] {
  if (position[index] !== "-") return [];
  const line = (right: number, down: number): number[] => {
    const trapped: number[] = [];
    for (let x = (index % 8) + right, y = (index >> 3) + down; ; x += right, y += down) {
      const cell = x >= 0 && x < 8 && y >= 0 && y < 8 ? position[y * 8 + x] : "-";
      if (cell === "-") return [];
      if (cell === position[65]) return trapped;
      trapped.push(y * 8 + x);
    }
  };
  return STEPS.flatMap((right) => STEPS.flatMap((down) => line(right, down)));
}

function passed(position: Position): Position {
  return position.slice(0, 65) + (position[65] === "X" ? "O" : "X");
}

/** None once the game is over, because `play` passes for a side that must. */
export function legalMoves(position: Position): string[] {
  return SQUARES.filter((_, index) => flips(position, index).length > 0);
}

export function play(position: Position, square: string): Position {
  const index = SQUARES.indexOf(square);
  const turned = flips(position, index);
  if (turned.length === 0) throw new Error(`${square} is not legal in ${position}`);
  const cells = [...position].map((cell, at) =>
    at === index || turned.includes(at) ? position[65] : cell,
  );
  const next = passed(cells.join(""));
  return legalMoves(next).length > 0 ? next : passed(next);
}

export function squaresOf(transcript: string): string[] {
  return transcript.match(/../g) ?? [];
}

export function replay(transcript: string, start = START): Position {
  return squaresOf(transcript).reduce(play, start);
}
