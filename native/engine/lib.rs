//! The native half of Ferrolux. `jni` decodes what the shim sends, `client` keeps it, `passes`
//! draw it, `toolbox` draws for other mods, and `host` lends them the game's graphics context.

mod client;
#[allow(unsafe_code)]
mod host;
#[allow(unsafe_code)]
mod jni;
mod passes;
mod toolbox;
mod view;
