package dev.ferrolux.api.render.client;

/** A feature that {@link FerroluxRenderSystem#capability} can be asked about. */
public enum RenderCapability {
    /** Other mods' effects in the world, through an {@link EffectBatchRenderer}. */
    WORLD_EFFECTS,
    /** The lights of {@link dev.ferrolux.api.render.light.client.FerroluxLights}. */
    DYNAMIC_LIGHTS,
    /** Drawing with another mod's shaders. */
    CUSTOM_PIPELINES,
    /** Render targets other than the game's. */
    OFFSCREEN_TARGETS,
    /** Render targets with a depth attachment. */
    DEPTH_TARGETS,
    /** Drawing through the programs of an Iris shader pack. */
    IRIS_PIPELINE_MAPPING,
    /** Reading the game's colour in another mod's pass. */
    SCENE_COLOR_SAMPLING,
    /** Reading the game's depth in another mod's pass. */
    SCENE_DEPTH_SAMPLING,
    /** Other mods' full-screen passes. */
    POST_PROCESSING
}
