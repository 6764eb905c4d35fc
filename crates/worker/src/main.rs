//! The worker's wasm module: the functions that `worker.js` calls.

#[cfg(target_arch = "wasm32")]
mod exports {
    use reversi_engine::Weights;
    use reversi_worker::{Job, Message, Refusal, answer};
    use wasm_bindgen::prelude::*;

    /// The engine, with its weights once a job has needed them.
    #[wasm_bindgen]
    pub struct Engine {
        weights: Result<Weights, Refusal>,
    }

    #[wasm_bindgen]
    impl Engine {
        /// An engine without weights.
        pub fn start() -> Self {
            Self { weights: Err(Refusal::WeightsMissing) }
        }

        /// Whether `job` needs weights that the engine does not have.
        pub fn lacks_weights_for(&self, job: &str) -> bool {
            self.weights.is_err() && parse(job).request.needs_weights()
        }

        /// Takes the bytes of the weights file, or nothing if it could not be downloaded.
        pub fn load_weights(&mut self, file: Option<Vec<u8>>) {
            self.weights = file
                .ok_or(Refusal::WeightsMissing)
                .and_then(|bytes| Weights::from_bytes(&bytes).or(Err(Refusal::WeightsDamaged)));
        }

        /// Does `job`, and returns the message for the page.
        pub fn run(&self, job: &str) -> String {
            let Job { id, request } = parse(job);
            let outcome = match &self.weights {
                Err(refusal) if request.needs_weights() => Err(*refusal),
                weights => answer(&request, weights.as_ref().ok()),
            };
            serde_json::to_string(&Message::Done { id, outcome }).unwrap_throw()
        }
    }

    fn parse(job: &str) -> Job {
        serde_json::from_str(job)
            .ok()
            .expect_throw("the worker was sent something that is not a job")
    }
}

fn main() {}
