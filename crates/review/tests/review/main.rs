//! The review, driven as the page drives it, with the real engine.

mod boards;
mod guide;
mod keeping;
mod opening;
mod searches;
mod stepping;
mod tab;
mod teaching;
mod variations;
