package dev.ferrolux.shim.lights;

import dev.ferrolux.api.render.client.RenderQuality;
import dev.ferrolux.api.render.light.client.LightWork;
import dev.ferrolux.shim.blocks.BlockForwarder;
import dev.ferrolux.shim.config.Settings;
import dev.ferrolux.shim.frame.LightFeed;
import dev.ferrolux.shim.frame.View;
import dev.ferrolux.shim.guard.Hazard;
import dev.ferrolux.shim.jni.Channel;
import dev.ferrolux.shim.jni.Wire;
import dev.ferrolux.shim.level.LevelSlot;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import net.minecraft.client.multiplayer.ClientLevel;

/** The conversation with the engine that lights one view. For the render thread. */
public final class LightPass {
    private final Channel channel;
    private final LightRegistry registry;
    private final BlockForwarder blocks;
    private final LightForwarder lights;
    private final EntityForwarder entities;
    private final List<LightFeed> feeds = new ArrayList<>();
    private boolean feedsHaveLights;
    private Settings sentSettings;
    private boolean engineIsIdle = true;
    private boolean clockIsSet;
    private boolean isPlayersView;
    private LightWork measuredWork = Reports.NO_WORK;

    public LightPass(Channel channel, LightRegistry registry, BlockForwarder blocks) {
        this.channel = channel;
        this.registry = registry;
        this.blocks = blocks;
        Carriers carriers = new Carriers();
        lights = new LightForwarder(channel, registry.changes, carriers);
        entities = new EntityForwarder(channel, carriers);
        channel.listen(Wire.FirstLights.TAG, (replies, record) -> Hazard.DRAW_LIGHTS.coverFrame());
        channel.listen(Wire.Stats.TAG, this::takeStats);
        channel.listen(Wire.Work.TAG, (replies, record) -> measuredWork = Reports.readWork(replies, record));
    }

    public void addFeed(LightFeed feed) {
        feeds.add(feed);
    }

    public void frameStarted() {
        clockIsSet = false;
    }

    /** While this is false, a view needs no more than {@link #skip}. */
    public boolean hasWork(ClientLevel level) {
        feedsHaveLights = false;
        for (int i = 0; i < feeds.size(); i++) {
            feedsHaveLights |= feeds.get(i).hasLights(level);
        }
        return feedsHaveLights || !engineIsIdle || !registry.changes.isEmpty();
    }

    /** For the player's view of a frame without lights, and for a frame in the menus. */
    public void skip() {
        CompletableFuture<LightWork> request = registry.reports.takeWorkRequest();
        if (request != null) {
            request.complete(Reports.NO_WORK);
        }
    }

    /** Lets go of the handles that were queued as the player left, which no view will come for. */
    public void menuFrame() {
        if (!registry.changes.isEmpty()) {
            sendChanges();
        }
        skip();
    }

    public void levelChanged() {
        registry.reports.clear();
        feeds.forEach(LightFeed::levelChanged);
        boolean dropped = lights.dropEndedLevels();
        // State ids are the server's, and a proxy changes servers without a stop in the menus.
        if (blocks.forgetShapes() || dropped) {
            channel.flush();
        }
    }

    public void draw(View view) {
        LevelSlot level = registry.levels().shown(view.level);
        isPlayersView = view.ordinal == 0;
        if (!clockIsSet) {
            lights.setClock(view.clock);
            clockIsSet = true;
        }
        sendSettings();
        sendChanges();
        lights.use(level);
        entities.sendCarriers(view, level);
        for (int i = 0; i < feeds.size(); i++) {
            feeds.get(i).shine(view, level.id());
        }
        if (feedsHaveLights || lights.needsCasters()) {
            entities.sendCasters(view);
        }
        view.writeView(channel, level.id());
        channel.flush();

        blocks.sendNeededSections(view.level, level);
        view.writeDraw(channel);
        CompletableFuture<LightWork> request = isPlayersView ? registry.reports.takeWorkRequest() : null;
        if (request == null) {
            channel.flush();
        } else {
            measure(request);
        }
    }

    private void measure(CompletableFuture<LightWork> request) {
        measuredWork = Reports.NO_WORK;
        try {
            channel.begin(Wire.MeasureWork.TAG, Wire.MeasureWork.BYTES).flush();
        } finally {
            request.complete(measuredWork);
        }
    }

    private void sendChanges() {
        lights.dropEndedLevels();
        lights.sendChanges();
    }

    private void sendSettings() {
        Settings settings = registry.settings.get();
        if (settings != sentSettings) {
            sentSettings = settings;
            boolean low = settings.quality() == RenderQuality.LOW;
            channel.begin(Wire.Settings.TAG, Wire.Settings.BYTES)
                    .putInt(Wire.Settings.MAX_VISIBLE_AT, settings.budget().maxVisible())
                    .putInt(Wire.Settings.MAX_SHADOWED_AT, settings.budget().maxShadowed())
                    .putInt(Wire.Settings.REFRESH_TICKS_AT, settings.refreshTicks())
                    .putInt(Wire.Settings.QUALITY_AT, low ? Wire.Settings.QUALITY_LOW : Wire.Settings.QUALITY_HIGH);
        }
    }

    private void takeStats(ByteBuffer replies, int record) {
        engineIsIdle = replies.getInt(record + Wire.Stats.IDLE_AT) != 0;
        blocks.setFollowing(!engineIsIdle);
        if (engineIsIdle) {
            lights.engineIsIdle();
        }
        // An idle engine is not asked about the player's view, and every view's counts are then zero.
        if (isPlayersView || engineIsIdle) {
            registry.reports.store(replies, record);
        }
    }
}
