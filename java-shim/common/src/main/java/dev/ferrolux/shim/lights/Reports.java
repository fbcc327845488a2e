package dev.ferrolux.shim.lights;

import dev.ferrolux.api.render.light.client.LightDiagnostics;
import dev.ferrolux.api.render.light.client.LightStats;
import dev.ferrolux.api.render.light.client.LightWork;
import dev.ferrolux.shim.jni.Wire;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;

/** What the engine last said about the player's view. Kept as bytes, so that only a reader makes an object. */
final class Reports {
    static final LightWork NO_WORK = new LightWork(0, 0, 0, 0, 0);

    private final ByteBuffer stats = ByteBuffer.allocate(Wire.Stats.BYTES).order(ByteOrder.nativeOrder());
    private final AtomicReference<CompletableFuture<LightWork>> workRequest = new AtomicReference<>();

    synchronized void store(ByteBuffer replies, int record) {
        replies.get(record, stats.array());
    }

    /** Zeroes all but the running total. */
    synchronized void clear() {
        long renderedFrames = stats.getLong(Wire.Stats.RENDERED_FRAMES_AT);
        Arrays.fill(stats.array(), (byte) 0);
        stats.putLong(Wire.Stats.RENDERED_FRAMES_AT, renderedFrames);
    }

    synchronized LightStats stats() {
        return new LightStats(
                stats.getInt(Wire.Stats.ACTIVE_AT),
                stats.getInt(Wire.Stats.VISIBLE_AT),
                stats.getInt(Wire.Stats.RENDERED_AT),
                stats.getInt(Wire.Stats.DISTANCE_CULLED_AT),
                stats.getInt(Wire.Stats.BUDGET_CULLED_AT),
                stats.getInt(Wire.Stats.SHADOWED_AT),
                stats.getInt(Wire.Stats.SHADOW_BUDGET_CULLED_AT),
                stats.getLong(Wire.Stats.RENDERED_FRAMES_AT));
    }

    synchronized LightDiagnostics diagnostics(boolean changesQueued) {
        return new LightDiagnostics(
                stats.getLong(Wire.Stats.GPU_BYTES_AT),
                stats.getInt(Wire.Stats.ON_SCREEN_AT),
                stats.getInt(Wire.Stats.FADING_AT),
                stats.getInt(Wire.Stats.SECTIONS_AT),
                stats.getInt(Wire.Stats.PENDING_SECTIONS_AT),
                changesQueued);
    }

    /** Each caller gets a copy, so that cancelling one leaves the others alone. */
    CompletableFuture<LightWork> requestWork() {
        return workRequest
                .updateAndGet(open -> open == null ? new CompletableFuture<>() : open)
                .copy();
    }

    /** Returns null if nobody has asked. */
    CompletableFuture<LightWork> takeWorkRequest() {
        return workRequest.get() == null ? null : workRequest.getAndSet(null);
    }

    static LightWork readWork(ByteBuffer replies, int record) {
        return new LightWork(
                replies.getLong(record + Wire.Work.PIXELS_AT),
                replies.getLong(record + Wire.Work.SAMPLES_AT),
                replies.getLong(record + Wire.Work.LIGHTS_EVALUATED_AT),
                replies.getLong(record + Wire.Work.RAYS_AT),
                replies.getLong(record + Wire.Work.RAY_STEPS_AT));
    }
}
