//! Tells whoever embeds the game about a result.

use leptos::prelude::window;
use reversi_engine::Level;
use wasm_bindgen::JsValue;
use web_sys::{CustomEvent, CustomEventInit};

const EVENT: &str = "reversi:score";

/// Sends `{type, score, level}` as an event on `window`, and as a message to the parent if framed.
pub fn submit_score(score: u32, level: Level) {
    send(score, level).expect("a plain object can be sent anywhere");
}

fn send(score: u32, level: Level) -> Result<(), JsValue> {
    let level = level.name().to_ascii_lowercase();
    let detail =
        js_sys::JSON::parse(&format!(r#"{{"type":"{EVENT}","score":{score},"level":"{level}"}}"#))?;

    let init = CustomEventInit::new();
    init.set_detail(&detail);
    let event = CustomEvent::new_with_event_init_dict(EVENT, &init)?;
    window().dispatch_event(&event)?;

    match window().parent()? {
        // Any origin may embed the game, and a score is no secret from the page that shows it.
        Some(parent) if parent != window() => parent.post_message(&detail, "*"),
        _ => Ok(()),
    }
}
