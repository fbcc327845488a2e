package dev.ferrolux.shim.lights;

import static dev.ferrolux.shim.jni.Wire.Entity.*;

import dev.ferrolux.shim.Feature;
import dev.ferrolux.shim.frame.View;
import dev.ferrolux.shim.jni.Channel;
import dev.ferrolux.shim.jni.EngineException;
import dev.ferrolux.shim.level.LevelSlot;
import java.util.List;
import java.util.function.Consumer;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.phys.Vec3;

/** Sends the entities of a view, each once, where they are drawn in this frame. */
final class EntityForwarder {
    private final Channel channel;
    private final Carriers carriers;
    /** Kept, and handed to {@code forEach}, because the game makes several objects for an iterator. */
    private final Consumer<Entity> casterSender = this::sendIfCaster;

    private float casterPartialTick;

    EntityForwarder(Channel channel, Carriers carriers) {
        this.channel = channel;
        this.carriers = carriers;
    }

    void sendCarriers(View view, LevelSlot level) {
        List<Carriers.Carrier> all = carriers.all();
        for (int i = 0; i < all.size(); i++) {
            Carriers.Carrier carrier = all.get(i);
            if (carrier.level == level) {
                Entity entity = carrier.entity;
                // A removed entity no longer ticks, so it would run its last step again and again.
                float partialTick = entity.isRemoved() ? 1 : view.partialTick;
                boolean casts = !entity.isRemoved() && castsShadow(entity);
                send(carrier.id, entity, partialTick, entity.getViewVector(partialTick), casts);
            }
        }
    }

    void sendCasters(View view) {
        if (!Feature.ENTITY_SHADOWS.isOn()) {
            return;
        }
        try {
            casterPartialTick = view.partialTick;
            view.level.entitiesForRendering().forEach(casterSender);
        } catch (EngineException e) {
            throw e;
        } catch (RuntimeException | LinkageError e) {
            Feature.ENTITY_SHADOWS.turnOff(e);
        }
    }

    private void sendIfCaster(Entity entity) {
        if (castsShadow(entity) && !carriers.contains(entity)) {
            send(entity.getId(), entity, casterPartialTick, Vec3.ZERO, true);
        }
    }

    /** Mobs, vehicles and falling blocks are in the way of building; items, arrows, displays and clouds are not. */
    private static boolean castsShadow(Entity entity) {
        return Feature.ENTITY_SHADOWS.isOn() && entity.blocksBuilding && !entity.isInvisible() && !entity.isSpectator();
    }

    /** Reads first, so that an entity that throws leaves no half-written message. */
    private void send(int id, Entity entity, float partialTick, Vec3 gaze, boolean castsShadow) {
        Vec3 feet = entity.getPosition(partialTick);
        float width = entity.getBbWidth();
        float height = entity.getBbHeight();
        channel.begin(TAG, BYTES)
                .putDoubles(POSITION_AT, feet)
                .putFloats(GAZE_AT, gaze)
                .putFloat(WIDTH_AT, width)
                .putFloat(HEIGHT_AT, height)
                .putInt(ID_AT, id)
                .putInt(FLAGS_AT, castsShadow ? CASTS_SHADOW : 0);
    }
}
