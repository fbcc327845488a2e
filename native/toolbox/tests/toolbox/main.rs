mod graphs;
mod shaders;
