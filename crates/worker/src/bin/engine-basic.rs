//! Easy to Hard, which is all that a first visit needs. Because this never has weights to give,
//! the linker leaves out the search that uses them.

#[cfg(target_arch = "wasm32")]
mod exports {
    use reversi_worker::Job;
    use wasm_bindgen::prelude::*;

    /// Does `job` and returns the message for the page, unless it needs the full engine.
    #[wasm_bindgen]
    pub fn run(job: &str) -> Option<String> {
        let job = Job::from_json(job);
        (!job.request.needs_weights()).then(|| job.run(None))
    }
}

fn main() {}
