package dev.ferrolux.shim.toolbox;

import dev.ferrolux.api.render.client.ManagedRenderTarget;
import dev.ferrolux.api.render.client.RenderTargetDescriptor;
import java.util.ArrayList;
import java.util.List;

/** Lends out targets that are needed for a moment. One that is given back serves the next loan of its kind. */
final class Pool {
    private static final int LINGER_FRAMES = 60;

    private record Idle(ManagedRenderTarget target, long sinceFrame) {}

    private final Targets targets;
    /** Oldest first. */
    private final List<Idle> idle = new ArrayList<>();

    private long frame;

    Pool(Targets targets) {
        this.targets = targets;
    }

    void frameStarted(boolean inMenus) {
        frame++;
        while (!idle.isEmpty() && (inMenus || frame - idle.getFirst().sinceFrame > LINGER_FRAMES)) {
            targets.storage.release(idle.removeFirst().target);
        }
    }

    /** It starts transparent black. */
    ManagedRenderTarget borrow(RenderTargetDescriptor wanted) {
        for (int index = idle.size() - 1; index >= 0; index--) {
            RenderTargetDescriptor offered = idle.get(index).target.descriptor();
            if (offered.scale() == wanted.scale()
                    && offered.depth() == wanted.depth()
                    && offered.format() == wanted.format()) {
                ManagedRenderTarget target = idle.remove(index).target;
                targets.startEmpty(targets.surface(target));
                return target;
            }
        }
        return new ManagedRenderTarget(wanted);
    }

    /** Takes null too. */
    void giveBack(ManagedRenderTarget target) {
        if (target != null) {
            idle.add(new Idle(target, frame));
        }
    }
}
