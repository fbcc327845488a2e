package dev.ferrolux.shim.packs;

import dev.ferrolux.shim.Feature;
import dev.ferrolux.shim.Log;
import dev.ferrolux.shim.blocks.BlockForwarder;
import dev.ferrolux.shim.blocks.EmitterWriter;
import dev.ferrolux.shim.config.BuiltInSets;
import dev.ferrolux.shim.effects.Json;
import dev.ferrolux.shim.effects.PackFiles;
import dev.ferrolux.shim.frame.LightFeed;
import dev.ferrolux.shim.frame.View;
import dev.ferrolux.shim.jni.Channel;
import dev.ferrolux.shim.jni.EngineException;
import dev.ferrolux.shim.jni.NativePacks;
import java.util.Map;
import net.minecraft.client.Minecraft;
import net.minecraft.client.multiplayer.ClientLevel;

/** Feeds the engine what the lights of resource packs need. A fault turns off those alone. For the render thread. */
public final class PackPass implements LightFeed {
    private final long engine;
    private final Channel channel;
    private final PackLights shared;
    private final Matches matches;
    private final Bearers bearers;
    private final EmitterWriter emitters;
    /** Null until they have been read. */
    private Map<String, String> files;
    /** Null when the files have to be loaded again. */
    private BuiltInSets loadedSets;

    private PackLights.Report report = PackLights.Report.NOTHING;

    public PackPass(long engine, Channel channel, BlockForwarder blocks, PackLights shared) {
        this.engine = engine;
        this.channel = channel;
        this.shared = shared;
        matches = new Matches(engine);
        bearers = new Bearers(matches);
        emitters = blocks.emitterWriter(matches::shines);
    }

    /** Another server has other tags and state ids. */
    @Override
    public void levelChanged() {
        loadedSets = null;
        bearers.forget();
    }

    @Override
    public boolean hasLights(ClientLevel level) {
        try {
            if (Feature.PACK_LIGHTS.isOn()) {
                loadIfChanged();
            }
            return report.wantsEntities() && bearers.update(level) || report.wantsBlocks();
        } catch (RuntimeException | LinkageError e) {
            fail(e);
            return false;
        }
    }

    @Override
    public void shine(View view, int levelId) {
        try {
            bearers.send(channel, view.partialTick);
            if (report.wantsBlocks()) {
                emitters.follow(view, levelId);
            }
        } catch (RuntimeException | LinkageError e) {
            fail(e);
        }
    }

    private void loadIfChanged() {
        if (shared.takeResourcesChanged() || files == null) {
            files = PackFiles.readFolder(Minecraft.getInstance().getResourceManager(), "ferrolux/lights");
            loadedSets = null;
            report = PackLights.Report.NOTHING;
        }
        BuiltInSets sets = shared.sets();
        if (!sets.equals(loadedSets)) {
            loadedSets = sets;
            PackLights.Report before = report;
            load(files, PackLights.isDynamicOn(sets), sets.blocks());
            if (!report.refusals().equals(before.refusals())) {
                report.refusals().forEach(refusal -> Log.LOGGER.warn("Ferrolux: {}", refusal));
            }
        }
    }

    private void load(Map<String, String> texts, boolean dynamic, boolean blocks) {
        byte[] message = Json.bytes(Json.object("texts", texts, "dynamic", dynamic, "blocks", blocks));
        report = Json.GSON.fromJson(NativePacks.load(engine, message), PackLights.Report.class);
        shared.setReport(report);
        matches.forget();
        bearers.forget();
    }

    private void fail(Throwable cause) {
        if (cause instanceof EngineException fatal) {
            throw fatal;
        }
        Feature.PACK_LIGHTS.turnOff(cause);
        load(Map.of(), false, false);
    }
}
