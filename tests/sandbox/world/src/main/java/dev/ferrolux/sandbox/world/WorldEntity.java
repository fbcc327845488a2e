package dev.ferrolux.sandbox.world;

import java.util.function.LongConsumer;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A bounding box that moves and turns. Between ticks it is part of the way from its last pose to its present one. */
public final class WorldEntity {
    /** Gives a player the game's 1.62. */
    private static final float EYE_SHARE = 0.9f;

    private final int id;
    private final String type;
    private final float width;
    private final float height;
    private final Vector3d position = new Vector3d();
    private final Vector3d lastPosition = new Vector3d();
    private float yaw;
    private float pitch;
    private float lastYaw;
    private float lastPitch;
    private String holding;
    private LongConsumer route = ticks -> {};
    private boolean onFire;
    private boolean invisible;
    private boolean removed;

    WorldEntity(int id, String type, float width, float height) {
        this.id = id;
        this.type = type;
        this.width = width;
        this.height = height;
    }

    public int id() {
        return id;
    }

    public String type() {
        return type;
    }

    public float width() {
        return width;
    }

    public float height() {
        return height;
    }

    public float eyeHeight() {
        return EYE_SHARE * height;
    }

    /** The middle of the box's underside. */
    public Vector3d position() {
        return new Vector3d(position);
    }

    public Vector3d position(float partialTick) {
        return lastPosition.lerp(position, partialTick, new Vector3d());
    }

    public float yaw(float partialTick) {
        return lastYaw + partialTick * (float) Math.IEEEremainder(yaw - lastYaw, 360);
    }

    public float pitch(float partialTick) {
        return lastPitch + partialTick * (pitch - lastPitch);
    }

    /** Moves smoothly over the present tick. */
    public void moveTo(Vector3dc feet) {
        position.set(feet);
    }

    /** Turns smoothly over the present tick. */
    public void look(float newYaw, float newPitch) {
        yaw = newYaw;
        pitch = newPitch;
    }

    /** Jumps to a place, and ends any turn. */
    public void teleport(Vector3dc feet) {
        moveTo(feet);
        settle();
    }

    /** The id of the item in the entity's hand, or null. */
    public String holding() {
        return holding;
    }

    public void setHolding(String item) {
        holding = item;
    }

    /** What {@link #walk} does, given the game time. */
    public void setRoute(LongConsumer newRoute) {
        route = newRoute;
    }

    public void walk(long ticks) {
        route.accept(ticks);
    }

    public boolean isOnFire() {
        return onFire;
    }

    public void setOnFire(boolean onFire) {
        this.onFire = onFire;
    }

    public boolean isInvisible() {
        return invisible;
    }

    public void setInvisible(boolean invisible) {
        this.invisible = invisible;
    }

    public boolean isRemoved() {
        return removed;
    }

    void markRemoved() {
        removed = true;
    }

    void settle() {
        lastPosition.set(position);
        lastYaw = yaw;
        lastPitch = pitch;
    }
}
