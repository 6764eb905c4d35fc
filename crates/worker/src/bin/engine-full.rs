//! The whole engine, which `worker.js` loads with the weights when a job first needs them.

#[cfg(target_arch = "wasm32")]
mod exports {
    use reversi_engine::Weights;
    use reversi_worker::Job;
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_name = postMessage)]
        fn post_message(message: &str);
    }

    /// The engine and its weights.
    #[wasm_bindgen]
    pub struct Engine(Weights);

    #[wasm_bindgen]
    impl Engine {
        /// Nothing if the weights file is not sound.
        pub fn with_weights(file: &[u8]) -> Option<Self> {
            Weights::from_bytes(file).ok().map(Self)
        }

        /// Does `job`, and returns the last message for the page.
        pub fn run(&self, job: &str) -> String {
            Job::from_json(job).run(&self.0, post_message)
        }
    }
}

fn main() {}
