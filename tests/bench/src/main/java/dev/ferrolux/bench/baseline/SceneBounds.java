package dev.ferrolux.bench.baseline;

import dev.ferrolux.sandbox.scene.Scene;
import dev.ferrolux.sandbox.world.CameraPose;
import java.util.List;
import org.joml.RoundingMode;
import org.joml.Vector3d;
import org.joml.Vector3i;
import org.joml.Vector3ic;

/** The chunk sections that some lights reach in the course of a run: {@code size} of them, from {@code first}. */
record SceneBounds(Vector3ic first, Vector3ic size) {
    /** Covers motion within a tick, a ray's bias, and the neighbours from which light levels are taken. */
    private static final double MARGIN = 3;

    static SceneBounds of(List<LightRecord> lights, Scene scene, int lastTick) {
        if (lights.isEmpty()) {
            return new SceneBounds(new Vector3i(), new Vector3i(1));
        }
        Vector3d low = new Vector3d(Double.MAX_VALUE);
        Vector3d high = new Vector3d(-Double.MAX_VALUE);
        for (int tick = 0; tick <= lastTick; tick++) {
            CameraPose camera = scene.camera().poseAt(tick);
            for (LightRecord light : lights) {
                light.place(tick, camera);
                low.min(new Vector3d(-light.radius() - MARGIN).add(light.centre()));
                high.max(new Vector3d(light.radius() + MARGIN).add(light.centre()));
            }
        }
        Vector3i first = new Vector3i(low.div(16), RoundingMode.FLOOR);
        return new SceneBounds(first, new Vector3i(high.div(16), RoundingMode.CEILING).sub(first));
    }

    boolean contains(int x, int y, int z) {
        return x >= first.x()
                && y >= first.y()
                && z >= first.z()
                && x < first.x() + size.x()
                && y < first.y() + size.y()
                && z < first.z() + size.z();
    }
}
