package dev.ferrolux.bench.baseline;

import dev.ferrolux.sandbox.scene.Scene;
import dev.ferrolux.sandbox.world.CameraPose;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A scene's lights sorted by kind, and those of them that the latest frame can see. */
final class LightList {
    private final Scene scene;
    private final List<LightRecord> all;
    private final List<Kind> kinds;
    private final List<LightRecord> visible = new ArrayList<>();
    private final int[] firsts;

    LightList(Scene scene) {
        this.scene = scene;
        all = IntStream.range(0, scene.lights().size())
                .mapToObj(index -> new LightRecord(scene.lights().get(index), index))
                .sorted(Comparator.comparing(
                        LightRecord::kind, Comparator.comparing(Kind::shape).thenComparing(Kind::shadowing)))
                .toList();
        kinds = all.stream().map(LightRecord::kind).distinct().toList();
        firsts = new int[kinds.size() + 1];
    }

    List<LightRecord> all() {
        return all;
    }

    List<Kind> kinds() {
        return kinds;
    }

    List<LightRecord> visible() {
        return visible;
    }

    /** Where each kind starts in {@link #visible()}, and then where the last one ends. */
    int[] firsts() {
        return firsts;
    }

    void select(double ticks, Viewpoint viewpoint) {
        CameraPose camera = scene.camera().poseAt(ticks);
        visible.clear();
        int kind = 0;
        for (LightRecord light : all) {
            kind += light.kind().equals(kinds.get(kind)) ? 0 : 1;
            light.place(ticks, camera);
            if (light.showsFrom(viewpoint)) {
                visible.add(light);
            }
            firsts[kind + 1] = visible.size();
        }
    }
}
