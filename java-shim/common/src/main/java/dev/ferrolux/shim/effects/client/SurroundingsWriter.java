package dev.ferrolux.shim.effects.client;

import dev.ferrolux.shim.frame.View;
import dev.ferrolux.shim.jni.Channel;
import dev.ferrolux.shim.jni.Wire;
import dev.ferrolux.shim.mods.FarTerrain;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import net.minecraft.client.Minecraft;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.client.player.LocalPlayer;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.phys.Vec3;

/** Writes what params can be bound to: the player and other entities, where this very frame draws them. */
final class SurroundingsWriter {
    private static final float FULL_FOOD = 20;
    private static final float FULL_LIGHT = 15;
    private static final int TICKS_PER_DAY = 24_000;
    private static final int TICKS_PER_SECOND = 20;

    /** A server can give an entity a name of any length; no selector holds one longer than this. */
    private static final int MAX_TEXT_BYTES = 512;

    private SurroundingsWriter() {}

    static void write(Channel out, View view, double now, boolean withEntities) {
        LocalPlayer player = Minecraft.getInstance().player;
        out.begin(Wire.Surroundings.TAG, Wire.Surroundings.BYTES)
                .putDouble(Wire.Surroundings.TICKS_AT, now)
                .putInt(Wire.Surroundings.HAS_SKY_AT, view.hasSky ? 1 : 0)
                .putInt(Wire.Surroundings.HAS_FAR_TERRAIN_AT, FarTerrain.isDrawn() ? 1 : 0)
                .putFloat(Wire.Surroundings.SUN_PATH_TILT_AT, view.sunPathTilt);
        if (player != null) {
            writeCondition(out, player, view.level);
            writeBody(out, player, view.partialTick, true);
        }
        if (withEntities) {
            for (Entity entity : view.level.entitiesForRendering()) {
                if (entity != player) {
                    writeBody(out, entity, view.partialTick, false);
                }
            }
        }
    }

    private static void writeCondition(Channel out, LocalPlayer player, ClientLevel level) {
        Vec3 from = player.getPosition(0);
        Vec3 to = player.getPosition(1);
        long dayTicks = Math.floorMod(level.getOverworldClockTime(), TICKS_PER_DAY);
        out.putFloat(Wire.Surroundings.HEALTH_AT, player.getHealth() / player.getMaxHealth())
                .putFloat(Wire.Surroundings.HUNGER_AT, player.getFoodData().getFoodLevel() / FULL_FOOD)
                .putFloat(
                        Wire.Surroundings.LIGHT_LEVEL_AT,
                        level.getMaxLocalRawBrightness(player.blockPosition()) / FULL_LIGHT)
                .putFloat(Wire.Surroundings.TIME_OF_DAY_AT, (float) dayTicks / TICKS_PER_DAY)
                .putFloat(
                        Wire.Surroundings.SPEED_AT,
                        (float) Math.hypot(to.x - from.x, to.z - from.z) * TICKS_PER_SECOND);
    }

    private static void writeBody(Channel out, Entity entity, float partialTick, boolean isViewer) {
        byte[] kind = bytesOf(EntityType.getKey(entity.getType()).toString());
        byte[] name = bytesOf(entity.getName().getString());
        Vec3 feet = entity.getPosition(partialTick);
        int textBytes = Math.ceilDiv(kind.length + name.length, Long.BYTES) * Long.BYTES;
        out.begin(Wire.Body.TAG, Wire.Body.BYTES + textBytes)
                .putLong(Wire.Body.UUID_AT, entity.getUUID().getMostSignificantBits())
                .putLong(Wire.Body.UUID_AT + Long.BYTES, entity.getUUID().getLeastSignificantBits())
                .putDoubles(Wire.Body.FEET_AT, feet)
                .putFloats(Wire.Body.LOOK_AT, entity.getViewVector(partialTick))
                .putFloat(Wire.Body.WIDTH_AT, entity.getBbWidth())
                .putFloat(Wire.Body.HEIGHT_AT, entity.getBbHeight())
                .putFloat(Wire.Body.EYE_HEIGHT_AT, (float) (entity.getEyePosition(partialTick).y - feet.y))
                .putInt(Wire.Body.KIND_BYTES_AT, kind.length)
                .putInt(Wire.Body.NAME_BYTES_AT, name.length)
                .putInt(Wire.Body.IS_VIEWER_AT, isViewer ? 1 : 0)
                .putInt(Wire.Body.ID_AT, entity.getId())
                .putBytes(Wire.Body.BYTES, kind)
                .putBytes(Wire.Body.BYTES + kind.length, name);
    }

    private static byte[] bytesOf(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return bytes.length > MAX_TEXT_BYTES ? Arrays.copyOf(bytes, MAX_TEXT_BYTES) : bytes;
    }
}
