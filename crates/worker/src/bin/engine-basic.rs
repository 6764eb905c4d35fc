//! Easy to Hard, which is all that a first visit needs. Because this never has weights to give,
//! the linker leaves out the search that uses them. `worker.js` reads and writes the JSON, which
//! would otherwise be half of this module.

#[cfg(target_arch = "wasm32")]
mod exports {
    use reversi_engine::{Choice, choose_move};
    use wasm_bindgen::prelude::*;

    /// As in the page, for its size.
    #[global_allocator]
    static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

    /// The square and the node count of a `Request::Move`, unless that needs the full engine.
    #[wasm_bindgen]
    pub fn choose(position: &str, level: &str, seed: u32) -> Option<String> {
        let Choice { square, nodes } =
            choose_move(position.parse().ok()?, level.parse().ok()?, seed.into(), None).ok()?;
        Some(format!("{square} {nodes}"))
    }
}

fn main() {}
