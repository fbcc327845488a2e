package dev.ferrolux.shim.lights;

import dev.ferrolux.api.internal.Require;
import dev.ferrolux.api.render.light.AreaLight;
import dev.ferrolux.api.render.light.BeamLight;
import dev.ferrolux.api.render.light.PointLight;
import dev.ferrolux.api.render.light.SpotLight;
import dev.ferrolux.api.render.light.client.AreaLightHandle;
import dev.ferrolux.api.render.light.client.BeamLightHandle;
import dev.ferrolux.api.render.light.client.LightBudget;
import dev.ferrolux.api.render.light.client.LightDiagnostics;
import dev.ferrolux.api.render.light.client.LightService;
import dev.ferrolux.api.render.light.client.LightStats;
import dev.ferrolux.api.render.light.client.LightWork;
import dev.ferrolux.api.render.light.client.PointLightHandle;
import dev.ferrolux.api.render.light.client.SpotLightHandle;
import dev.ferrolux.shim.Feature;
import dev.ferrolux.shim.Log;
import dev.ferrolux.shim.config.LiveSettings;
import dev.ferrolux.shim.level.LevelSlot;
import dev.ferrolux.shim.level.Levels;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.Vec3;

/** Makes handles, and holds what callers share with the render thread. {@link LightPass} is the other side. */
public final class LightRegistry implements LightService {
    final ChangeQueue changes = new ChangeQueue();
    final Reports reports = new Reports();
    final LiveSettings settings;

    private final Feature feature;
    private final Levels levels = new Levels();
    private final AtomicLong lastId = new AtomicLong();
    private final AtomicBoolean serverLevelReported = new AtomicBoolean();

    /** While {@code feature} is off, every handle is dead: nothing would end lifetimes or empty the queue. */
    public LightRegistry(Feature feature, LiveSettings settings) {
        this.feature = feature;
        this.settings = settings;
    }

    public Levels levels() {
        return levels;
    }

    @Override
    public PointLightHandle add(Level level, PointLight light) {
        return start(new Handle.Point(this, slot(level), light), null, null);
    }

    @Override
    public SpotLightHandle add(Level level, SpotLight light) {
        return start(new Handle.Spot(this, slot(level), light), null, null);
    }

    @Override
    public BeamLightHandle add(Level level, BeamLight light) {
        return start(new Handle.Beam(this, slot(level), light), null, null);
    }

    @Override
    public AreaLightHandle add(Level level, AreaLight light) {
        return start(new Handle.Area(this, slot(level), light), null, null);
    }

    @Override
    public PointLightHandle attach(Level level, Entity entity, Vec3 offset, PointLight light) {
        Anchor anchor = anchor(level, "entity", entity, "offset", offset);
        return start(new Handle.Point(this, slot(level), light), anchor, null);
    }

    @Override
    public SpotLightHandle attach(Level level, Entity entity, Vec3 offset, SpotLight light) {
        Anchor anchor = anchor(level, "entity", entity, "offset", offset);
        return start(new Handle.Spot(this, slot(level), light), anchor, null);
    }

    @Override
    public AreaLightHandle attach(Level level, Entity entity, Vec3 offset, AreaLight light) {
        Anchor anchor = anchor(level, "entity", entity, "offset", offset);
        return start(new Handle.Area(this, slot(level), light), anchor, null);
    }

    @Override
    public BeamLightHandle connect(
            Level level, Entity source, Vec3 sourceOffset, Entity target, Vec3 targetOffset, BeamLight light) {
        Anchor start = anchor(level, "source", source, "sourceOffset", sourceOffset);
        Anchor end = anchor(level, "target", target, "targetOffset", targetOffset);
        return start(new Handle.Beam(this, slot(level), light), start, end);
    }

    @Override
    public int size() {
        return isOn() ? levels.liveHandles() : 0;
    }

    @Override
    public LightStats stats() {
        return currentReports().stats();
    }

    @Override
    public LightBudget budget() {
        return settings.get().budget();
    }

    @Override
    public void setBudget(LightBudget budget) {
        Require.present("budget", budget);
        settings.update(old -> old.with(budget));
    }

    @Override
    public LightDiagnostics diagnostics() {
        return currentReports().diagnostics(isOn() && !changes.isEmpty());
    }

    @Override
    public CompletableFuture<LightWork> measureWork() {
        return isOn() ? reports.requestWork() : CompletableFuture.completedFuture(Reports.NO_WORK);
    }

    boolean isOn() {
        return feature.isOn();
    }

    long nextId() {
        return lastId.incrementAndGet();
    }

    private Reports currentReports() {
        if (!isOn()) {
            reports.clear();
        }
        return reports;
    }

    private LevelSlot slot(Level level) {
        if (Require.present("level", level).isClientSide()) {
            return levels.of(level);
        }
        // Not an exception: code that runs on both sides, such as an entity's tick, would take the server down.
        if (!serverLevelReported.getAndSet(true)) {
            Log.LOGGER.warn("Ferrolux: a light was added to a server's level, so its handle is dead; use the client's");
        }
        return LevelSlot.NOWHERE;
    }

    private static Anchor anchor(Level level, String entityName, Entity entity, String offsetName, Vec3 offset) {
        if (Require.present(entityName, entity).level() != Require.present("level", level)) {
            throw Require.refusal(entityName, "be in the given level", "in another");
        }
        return new Anchor(entity, Require.position(offsetName, offset));
    }

    private static <H extends Handle<?>> H start(H handle, Anchor anchor, Anchor endAnchor) {
        if (handle.isAlive() && !isGone(anchor) && !isGone(endAnchor)) {
            handle.anchor = anchor;
            handle.endAnchor = endAnchor;
            handle.publish();
        } else {
            handle.die();
        }
        return handle;
    }

    private static boolean isGone(Anchor anchor) {
        return anchor != null && anchor.entity().isRemoved();
    }
}
