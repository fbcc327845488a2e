package dev.ferrolux.api.render.client;

/**
 * What else shapes the frame.
 *
 * @param backend the game's name for its graphics API, such as {@code OpenGL}; empty before the first frame
 */
public record RenderEnvironment(
        boolean irisLoaded, boolean irisShaderPackActive, boolean sodiumLoaded, String backend) {}
