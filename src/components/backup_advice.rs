use leptos::prelude::*;
use reversi_messages::msg;
use reversi_store::Action;

use super::focus::focus_arrival;
use super::{Button, When};
use crate::app::{App, LibraryAction};
use crate::language::t;

/// Says that the browser may erase everything, until the player has answered once.
#[component]
pub fn BackupAdvice() -> impl IntoView {
    let (store, library) = (App::get().store(), App::get().library());
    let is_at_risk = App::get().safety.may_be_erased;
    let is_advised = store.select(|state| state.saved().backup_advised);
    let close = move || {
        focus_arrival();
        store.dispatch(Action::BackupAdvised);
    };
    let export = move || {
        library.dispatch(LibraryAction::ExportBackup);
        close();
    };

    view! {
        <div class="notices calm" aria-live="polite">
            <When holds=move || is_at_risk.get() && !is_advised.get()>
                <div class="banner stacked">
                    <p>{t!("backup-advice")}</p>
                    <div class="buttons">
                        <Button label=msg!("backup-advice-export") on_press=export />
                        <Button label=msg!("backup-advice-close") on_press=close />
                    </div>
                </div>
            </When>
        </div>
    }
}
