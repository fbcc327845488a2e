package dev.ferrolux.api.render.client;

/** The values of a uniform block, from {@link DynamicUniformBlock#upload}. */
public interface UniformSlice {}
