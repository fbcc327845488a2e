package net.irisshaders.iris.api.v0;

import dev.ferrolux.sandbox.render.Renderer;
import net.minecraft.client.Minecraft;

public interface IrisApi {
    IrisApi INSTANCE = new IrisApi() {};

    static IrisApi getInstance() {
        return INSTANCE;
    }

    default boolean isShaderPackInUse() {
        return renderer().technique().pack() != null;
    }

    default boolean isRenderingShadowPass() {
        return Minecraft.getInstance().backstage().isInShadowPass();
    }

    default float getSunPathRotation() {
        return isShaderPackInUse() ? renderer().technique().pack().sunPathDegrees() : 0;
    }

    /** With no pack in use this says false, as some builds always do, though depth is then reversed. */
    default boolean isReverseZDuringShaders() {
        return isShaderPackInUse() && renderer().depthRules().isReversed() && !isRenderingShadowPass();
    }

    private static Renderer renderer() {
        return Minecraft.getInstance().backstage().renderer();
    }
}
