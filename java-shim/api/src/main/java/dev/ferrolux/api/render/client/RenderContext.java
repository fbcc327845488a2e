package dev.ferrolux.api.render.client;

import dev.ferrolux.api.render.ColorRgba;
import net.minecraft.world.level.Level;

/**
 * What every callback gets. It is valid on the render thread until the callback returns, which is when its draws are
 * sent. Until then the game's graphics state is in place.
 */
public interface RenderContext {
    /** {@return the game's target for this view} */
    DrawTarget main();

    /** {@return the frame's colour and depth} */
    default SceneAttachments scene() {
        return FerroluxRenderSystem.sceneAttachments();
    }

    /** {@return what else shapes the frame} */
    default RenderEnvironment environment() {
        return FerroluxRenderSystem.environment();
    }

    /** {@return the level that this view shows} */
    Level level();

    /** {@return this view's camera} */
    RenderCamera camera();

    /** {@return how far the frame is between two ticks, from 0 to 1} */
    float partialTick();

    /** {@return seconds of game time since the player joined} It stops in a pause, and never jumps. */
    double time();

    /** {@return seconds of {@link #time} since this callback last ran for this view} */
    float timeDelta();

    /** {@return how often this callback has run for this view before} */
    int frame();

    /** {@return a pass that draws into a target with a material} */
    DrawPass pass(DrawTarget target, ShaderMaterial material);

    /** Fills a target with a colour. A managed target's depth becomes the sky's; the game's is left alone. */
    void clear(DrawTarget target, ColorRgba color);

    /** Sends the draws so far. Call it before drawing with the game's own API into something that they touch. */
    void flush();
}
