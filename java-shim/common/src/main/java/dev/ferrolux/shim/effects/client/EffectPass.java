package dev.ferrolux.shim.effects.client;

import dev.ferrolux.shim.Feature;
import dev.ferrolux.shim.Log;
import dev.ferrolux.shim.effects.EffectMail;
import dev.ferrolux.shim.effects.Json;
import dev.ferrolux.shim.effects.PackFiles;
import dev.ferrolux.shim.frame.LightFeed;
import dev.ferrolux.shim.frame.Overlay;
import dev.ferrolux.shim.frame.View;
import dev.ferrolux.shim.guard.Hazard;
import dev.ferrolux.shim.jni.Channel;
import dev.ferrolux.shim.jni.NativeEffects;
import dev.ferrolux.shim.jni.Wire;
import java.util.Objects;
import net.minecraft.client.Minecraft;
import net.minecraft.client.multiplayer.ClientLevel;

/** Feeds the engine's effects and draws them. A fault turns off effects alone. For the render thread. */
public final class EffectPass implements Overlay, LightFeed {
    private final long engine;
    private final EffectMail mail;
    private final Channel out;
    private final TextureForwarder textures;
    private Outbox.Needs needs = Outbox.Needs.NONE;

    /** Counted here, because a level's own time jumps when the server corrects it and when the dimension changes. */
    private long ticks;

    private double now;
    private boolean isHeldBack;

    public EffectPass(long engine, EffectMail mail, Atlases atlases) {
        this.engine = engine;
        this.mail = mail;
        out = new Channel((commands, length, replies) -> {
            isHeldBack = NativeEffects.draw(engine, commands, length);
            return 0;
        });
        textures = new TextureForwarder(engine, out, atlases);
    }

    /** The engine has its graphics context. */
    public void open() {
        Feature.EFFECTS.run(() -> {
            Hazard.COMPILE_EFFECTS.run(() -> NativeEffects.compile(engine));
            mail.setClientCollects(true);
        });
    }

    public void close() {
        needs = Outbox.Needs.NONE;
        mail.setClientCollects(false);
    }

    /** The player's level is about to tick: it does not while the game is paused or frozen. */
    public void tick() {
        collect();
        now = ++ticks;
    }

    /** Hands the engine all that has arrived since the last call. */
    public void collect() {
        try {
            if (Feature.EFFECTS.isOn() && forwardFiles() | forwardMessages()) {
                readOutbox();
            }
        } catch (RuntimeException | LinkageError e) {
            fail(e);
        }
    }

    @Override
    public boolean hasWork() {
        return needs.frames();
    }

    @Override
    public boolean hasLights(ClientLevel level) {
        return needs.lights();
    }

    @Override
    public void shine(View view, int levelId) {
        if (!needs.lights()) {
            return;
        }
        try {
            describe(view);
            out.begin(Wire.Shine.TAG, Wire.Shine.BYTES)
                    .putInts(Wire.Shine.SIZE_AT, view.size)
                    .flush();
        } catch (RuntimeException | LinkageError e) {
            fail(e);
        }
    }

    @Override
    public void draw(View view) {
        try {
            send(view);
            if (isHeldBack) {
                Hazard.DRAW_EFFECTS.coverFrame();
                send(view);
            }
            readOutbox();
        } catch (RuntimeException | LinkageError e) {
            fail(e);
        }
    }

    private void send(View view) {
        describe(view);
        textures.write();
        view.writeDraw(out);
        out.flush();
    }

    private void describe(View view) {
        now = ticks + (double) view.partialTick;
        SurroundingsWriter.write(out, view, now, needs.entities());
        view.writeView(out, 0);
    }

    private boolean forwardFiles() {
        boolean reloaded = mail.takeResourcesChanged();
        if (reloaded) {
            textures.resourcesReloaded();
            load(
                    Wire.Effects.FROM_RESOURCE_PACKS,
                    PackFiles.read(Minecraft.getInstance().getResourceManager()));
        }
        return forwardRegistered() || reloaded;
    }

    private boolean forwardRegistered() {
        boolean changed = mail.takeRegisteredChanged();
        if (changed) {
            load(Wire.Effects.FROM_CODE, mail.registered());
        }
        return changed;
    }

    private void load(int origin, PackFiles files) {
        NativeEffects.receive(engine, origin, now, files.message().bytes());
        ClientCommand.filesChanged();
    }

    private boolean forwardMessages() {
        boolean any = false;
        for (EffectMail.ForClient next = mail.nextForClient(); next != null; next = mail.nextForClient()) {
            // Another thread may have registered an effect just before it played it.
            forwardRegistered();
            NativeEffects.receive(engine, next.origin(), now, next.message());
            any = true;
        }
        return any;
    }

    private void readOutbox() {
        Outbox outbox = Json.GSON.fromJson(NativeEffects.takeOutbox(engine), Outbox.class);
        if (outbox != null) {
            outbox.warnings().forEach(warning -> Log.LOGGER.warn("Ferrolux: {}", warning));
            outbox.sounds().forEach(sound -> sound.play(Minecraft.getInstance().level));
            needs = Objects.requireNonNullElse(outbox.needs(), needs);
            textures.need(needs.textures());
        }
    }

    private void fail(Throwable cause) {
        Feature.EFFECTS.turnOff(cause);
        close();
    }
}
