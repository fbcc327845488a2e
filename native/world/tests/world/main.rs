mod rig;
mod shapes;
mod streaming;
mod uploads;
