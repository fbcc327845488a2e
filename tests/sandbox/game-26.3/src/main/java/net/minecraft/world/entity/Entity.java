package net.minecraft.world.entity;

import dev.ferrolux.sandbox.world.CameraPose;
import dev.ferrolux.sandbox.world.WorldEntity;
import java.util.UUID;
import net.minecraft.core.BlockPos;
import net.minecraft.network.chat.Component;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.scores.ScoreHolder;
import org.joml.Vector3d;

public abstract class Entity implements ScoreHolder {
    /** Whether the entity is solid enough to keep a block from being placed. */
    public boolean blocksBuilding;

    private final Level level;
    private final WorldEntity body;

    protected Entity(Level level, WorldEntity body) {
        this.level = level;
        this.body = body;
    }

    /** The engine's side of this entity, which moves it. */
    public final WorldEntity body() {
        return body;
    }

    public int getId() {
        return body.id();
    }

    public UUID getUUID() {
        return new UUID(0, body.id());
    }

    public EntityType<?> getType() {
        return EntityType.of(body.type());
    }

    public Component getName() {
        return Component.literal(body.type());
    }

    @Override
    public String getScoreboardName() {
        return getUUID().toString();
    }

    public BlockPos blockPosition() {
        Vector3d block = body.position().floor(new Vector3d());
        return new BlockPos((int) block.x, (int) block.y, (int) block.z);
    }

    public Level level() {
        return level;
    }

    public final boolean isRemoved() {
        return body.isRemoved();
    }

    public final Vec3 getPosition(float partialTick) {
        return positionAbove(partialTick, 0);
    }

    public final Vec3 getEyePosition(float partialTick) {
        return positionAbove(partialTick, body.eyeHeight());
    }

    public final Vec3 getViewVector(float partialTick) {
        Vector3d gaze = new CameraPose(body.position(), body.yaw(partialTick), body.pitch(partialTick)).gaze();
        return new Vec3(gaze.x, gaze.y, gaze.z);
    }

    public final float getBbWidth() {
        return body.width();
    }

    public final float getBbHeight() {
        return body.height();
    }

    public boolean isOnFire() {
        return body.isOnFire();
    }

    public boolean isInvisible() {
        return body.isInvisible();
    }

    public boolean isSpectator() {
        return false;
    }

    /** As in the game, entities of different levels can be equal. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Entity entity && entity.getId() == getId();
    }

    @Override
    public int hashCode() {
        return getId();
    }

    private Vec3 positionAbove(float partialTick, double height) {
        Vector3d feet = body.position(partialTick);
        return new Vec3(feet.x, feet.y + height, feet.z);
    }
}
