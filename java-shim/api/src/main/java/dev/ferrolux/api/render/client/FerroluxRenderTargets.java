package dev.ferrolux.api.render.client;

import dev.ferrolux.api.internal.Require;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import net.minecraft.resources.Identifier;

/** Targets that passes share by name. Any thread may call anything here. */
public final class FerroluxRenderTargets {
    private static final Map<Identifier, ManagedRenderTarget> TARGETS = new ConcurrentHashMap<>();

    private FerroluxRenderTargets() {}

    /** {@return the target of that id} An id may be registered again, but only with an equal descriptor. */
    public static ManagedRenderTarget register(Identifier id, RenderTargetDescriptor descriptor) {
        ManagedRenderTarget offered = new ManagedRenderTarget(descriptor);
        ManagedRenderTarget target = TARGETS.computeIfAbsent(Require.present("id", id), absent -> offered);
        if (!target.descriptor().equals(descriptor)) {
            throw Require.refusal("descriptor", "equal the one that " + id + " is registered with", descriptor);
        }
        return target;
    }

    /** {@return the target of that id, which must be registered} */
    public static ManagedRenderTarget get(Identifier id) {
        ManagedRenderTarget target = TARGETS.get(Require.present("id", id));
        if (target == null) {
            throw Require.refusal("id", "name a registered target", id);
        }
        return target;
    }

    /** Forgets an id, if it is registered, and frees its target. */
    public static void unregister(Identifier id) {
        Optional.ofNullable(TARGETS.remove(Require.present("id", id))).ifPresent(ManagedRenderTarget::close);
    }
}
