package dev.ferrolux.shim.effects.client;

import dev.ferrolux.shim.Log;
import dev.ferrolux.shim.jni.Channel;
import dev.ferrolux.shim.jni.NativeEffects;
import dev.ferrolux.shim.jni.Wire;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.minecraft.client.Minecraft;
import net.minecraft.resources.Identifier;
import net.minecraft.server.packs.resources.Resource;

/** Supplies the textures that running effects need. It reaches files only through the game's resource manager. */
final class TextureForwarder {
    private static final int MAX_FILE_BYTES = 32 << 20;

    /** A frame reads no further file after this much time, so that many large ones do not freeze the game. */
    private static final long NANOS_PER_FRAME = 50_000_000;

    private final long engine;
    private final Channel out;
    private final Atlases atlases;

    /** Files that were sent, and whatever was found not to exist. */
    private final Set<Outbox.Texture> settled = new HashSet<>();

    private final Set<String> warnings = new HashSet<>();
    private List<Outbox.Texture> needed = List.of();

    TextureForwarder(long engine, Channel out, Atlases atlases) {
        this.engine = engine;
        this.out = out;
        this.atlases = atlases;
    }

    void need(List<Outbox.Texture> textures) {
        needed = textures;
        settled.retainAll(textures);
    }

    void resourcesReloaded() {
        settled.clear();
        warnings.clear();
    }

    /** Sprites are looked up for each view, because a reload moves them at a moment of its own. */
    void write() {
        long spent = 0;
        for (int index = 0; index < needed.size(); index++) {
            Outbox.Texture texture = needed.get(index);
            if (settled.contains(texture)) {
                continue;
            }
            if (texture.atlas() != null) {
                writeSprite(index, texture);
            } else if (spent < NANOS_PER_FRAME) {
                long start = System.nanoTime();
                sendFile(index, texture);
                spent += System.nanoTime() - start;
            }
        }
    }

    private void writeSprite(int index, Outbox.Texture texture) {
        Identifier atlas = Identifier.parse(texture.atlas());
        Atlases.Sprite sprite = atlases.find(atlas, Identifier.parse(texture.id()));
        if (sprite == null) {
            settled.add(texture);
            warn(texture, "there is no atlas " + atlas + ", so nothing is drawn");
            return;
        }
        if (sprite.isMissing()) {
            sprite = atlases.find(atlas, Identifier.parse(texture.id().replaceFirst(":(block|item)/", ":")));
        }
        if (sprite.isMissing()) {
            warn(texture, "it is not in the atlas " + atlas);
        }
        out.begin(Wire.Sprite.TAG, Wire.Sprite.BYTES)
                .putInt(Wire.Sprite.INDEX_AT, index)
                .putInt(Wire.Sprite.TEXTURE_AT, sprite.texture())
                .putInt(Wire.Sprite.SERIAL_AT, sprite.serial())
                .putInt(Wire.Sprite.MIP_LEVELS_AT, sprite.mipLevels())
                .putInts(Wire.Sprite.SIZE_AT, sprite.size())
                .putFloats(Wire.Sprite.BOUNDS_AT, sprite.bounds());
    }

    private void sendFile(int index, Outbox.Texture texture) {
        settled.add(texture);
        String refusal;
        try {
            refusal = NativeEffects.setPicture(engine, index, read(Identifier.parse(texture.id())));
        } catch (IOException e) {
            NativeEffects.setPicture(engine, index, null);
            refusal = e.getMessage();
        }
        if (refusal != null) {
            warn(texture, Log.oneLine(refusal) + ", so nothing is drawn");
        }
    }

    private static byte[] read(Identifier file) throws IOException {
        Resource resource = Minecraft.getInstance()
                .getResourceManager()
                .getResource(file)
                .orElseThrow(() -> new FileNotFoundException("no resource pack has it"));
        try (InputStream in = resource.open()) {
            byte[] bytes = in.readNBytes(MAX_FILE_BYTES + 1);
            if (bytes.length > MAX_FILE_BYTES) {
                throw new IOException("it is larger than the limit of " + (MAX_FILE_BYTES >> 20) + " MiB");
            }
            return bytes;
        }
    }

    private void warn(Outbox.Texture texture, String cause) {
        if (warnings.size() < Wire.Effects.WARNINGS && warnings.add(texture.id() + cause)) {
            Log.LOGGER.warn("Ferrolux: the texture {} cannot be used: {}", texture.id(), cause);
        }
    }
}
