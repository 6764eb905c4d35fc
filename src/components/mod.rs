//! What the screens share. Components read the store and dispatch actions, and hold no rules.

mod announcer;
mod backup_advice;
mod board;
mod button;
mod confirm_dialog;
mod controls;
mod dialogue;
pub mod focus;
mod ids;
mod notices;
mod play_on;
mod progress_notice;
mod score_bar;
mod segments;
pub mod share;
mod status_line;
mod title;
mod values;
mod when;

pub use announcer::Announcer;
pub use backup_advice::BackupAdvice;
pub use board::{Board, Mark};
pub use button::Button;
pub use confirm_dialog::ConfirmDialog;
pub use controls::Controls;
pub use dialogue::{AnsweringBoard, Dialogue, MoveBox};
pub use ids::{aria, color_id};
pub use notices::{AnalysisNotices, Banner, Notices, SaveNotices};
pub use play_on::PlayOn;
pub use progress_notice::ProgressNotice;
pub use score_bar::{ScoreBar, Side};
pub use segments::{Segment, Segments, color_segment};
pub use status_line::StatusLine;
pub use title::{ScreenTitle, Title};
pub use values::{value_marks, verdict_name};
pub use when::When;
