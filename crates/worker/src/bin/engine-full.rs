//! The whole engine, which `worker.js` loads with the weights when a job first needs them.

#[cfg(target_arch = "wasm32")]
mod exports {
    use reversi_engine::{Book, Weights};
    use reversi_worker::Job;
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_name = postMessage)]
        fn post_message(message: &str);
    }

    /// The engine, its weights and, once a job has needed it, the book.
    #[wasm_bindgen]
    pub struct Engine {
        weights: Weights,
        book: Book,
    }

    #[wasm_bindgen]
    impl Engine {
        /// Nothing if the weights file is not sound.
        pub fn with_weights(file: &[u8]) -> Option<Self> {
            Some(Self { weights: Weights::from_bytes(file).ok()?, book: Book::default() })
        }

        /// Returns whether the book's file is sound.
        pub fn set_book(&mut self, file: &[u8]) -> bool {
            Book::from_bytes(file).map(|book| self.book = book).is_ok()
        }

        /// Does `job`, and returns the last message for the page.
        pub fn run(&self, job: &str) -> String {
            Job::from_json(job).run(&self.weights, &self.book, post_message)
        }
    }
}

fn main() {}
