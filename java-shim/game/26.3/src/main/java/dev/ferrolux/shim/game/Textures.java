package dev.ferrolux.shim.game;

import com.mojang.renderpearl.api.textures.GpuTexture;
import dev.ferrolux.shim.frame.View;
import java.util.Map;
import java.util.WeakHashMap;

/** Finds the names of the game's textures, and numbers them: GL gives a deleted texture's name to the next. */
final class Textures {
    record Known(int name, int serial) {}

    private final Map<GpuTexture, Known> known = new WeakHashMap<>();
    private final Graphics graphics;
    private int lastSerial;

    Textures(Graphics graphics) {
        this.graphics = graphics;
    }

    void describe(GpuTexture texture, View view, int role) {
        Known entry = identify(texture);
        view.textures[role] = entry.name;
        view.textureSerials[role] = entry.serial;
    }

    Known identify(GpuTexture texture) {
        Known entry = known.get(texture);
        if (entry == null) {
            entry = new Known(nameOf(texture), ++lastSerial);
            known.put(texture, entry);
        }
        return entry;
    }

    private int nameOf(GpuTexture texture) {
        int name = graphics.nameOf(texture);
        if (name != 0) {
            return name;
        }
        try {
            // NeoForge's validation layer wraps textures, in a class that Fabric lacks.
            return nameOf(
                    (GpuTexture) texture.getClass().getMethod("getRealTexture").invoke(texture));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(texture.getClass().getName() + " is not one of the game's own textures", e);
        }
    }
}
