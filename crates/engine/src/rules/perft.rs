use super::{Position, SquareSet};
use crate::board::Board;
use crate::kernel::{Kernel, with_best_kernel};

/// Counts the lines of play `depth` plies long. A pass takes a ply and a finished game is a leaf.
pub fn perft(position: Position, depth: u32) -> u64 {
    with_best_kernel!(|kernel| lines(kernel, position.board(), depth))
}

fn lines<K: Kernel>(kernel: K, board: Board, depth: u32) -> u64 {
    kernel.run(
        #[inline(always)]
        move || {
            let moves = kernel.moves(board);
            if depth == 0 || moves == 0 && kernel.moves(board.passed()) == 0 {
                return 1;
            }
            if moves == 0 {
                return lines(kernel, board.passed(), depth - 1);
            }
            let mut total = 0;
            for square in SquareSet(moves) {
                let next = kernel.play(board, square);
                total += match depth {
                    // With no move, the last ply is one pass or one finished game.
                    2 => u64::from(kernel.moves(next).count_ones().max(1)),
                    _ => lines(kernel, next, depth - 1),
                };
            }
            total
        },
    )
}
