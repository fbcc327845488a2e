package net.minecraft.client.renderer.fog;

import java.nio.ByteBuffer;
import org.joml.Vector4f;

public class FogRenderer {
    /** The game's works the fog out here, and keeps it only in a uniform buffer. */
    public void setupFog(FogData fog) {
        updateBuffer(
                null,
                0,
                fog.color,
                fog.environmentalStart,
                fog.environmentalEnd,
                fog.renderDistanceStart,
                fog.renderDistanceEnd,
                fog.skyEnd,
                fog.cloudEnd);
    }

    public void endFrame() {}

    private void updateBuffer(
            ByteBuffer buffer,
            int offset,
            Vector4f color,
            float environmentalStart,
            float environmentalEnd,
            float renderDistanceStart,
            float renderDistanceEnd,
            float skyEnd,
            float cloudEnd) {}
}
