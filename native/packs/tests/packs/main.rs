mod blocks;
mod files;
mod rig;
