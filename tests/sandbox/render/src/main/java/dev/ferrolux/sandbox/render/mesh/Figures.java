package dev.ferrolux.sandbox.render.mesh;

import dev.ferrolux.sandbox.render.texture.Atlas;
import dev.ferrolux.sandbox.render.texture.Tile;
import dev.ferrolux.sandbox.world.World;
import dev.ferrolux.sandbox.world.WorldEntity;
import dev.ferrolux.sandbox.world.block.Box;
import dev.ferrolux.sandbox.world.block.Direction;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Entities and the player's arm, built of boxes and shaded by the game's two fixed lamps. */
public final class Figures {
    private static final int SKIN = 0xC8946C;
    private static final int TROUSERS = 0x3C4480;
    private static final int ITEM = 0xF0C850;
    private static final int[] COATS = {0x30A0A8, 0xE09C98, 0xE0E0D8, 0x5C9048, 0xA04838, 0x8C6844};
    private static final Vector3fc LAMP = new Vector3f(0.2f, 1, -0.7f).normalize();
    private static final Vector3fc BACK_LAMP = new Vector3f(-0.2f, 1, 0.7f).normalize();

    private final Atlas atlas;
    private final Quads quads = new Quads();
    private final Matrix4f placement = new Matrix4f();
    private int light;

    public Figures(Atlas atlas) {
        this.atlas = atlas;
    }

    public Quads quads() {
        return quads;
    }

    /** Adds an entity, placed from the eye. Its boxes stay inside its bounding box whichever way it turns. */
    public void addEntity(World world, WorldEntity entity, float partialTick, Vector3dc eye) {
        Vector3d feet = entity.position(partialTick);
        light = PackedLight.at(world, new Vector3d(feet).add(0, entity.eyeHeight(), 0));
        placement
                .translation(new Vector3f().set(feet.sub(eye)))
                .rotateY((float) -Math.toRadians(entity.yaw(partialTick)))
                .scale(entity.width(), entity.height(), entity.width());
        int coat = COATS[Math.floorMod(entity.type().hashCode(), COATS.length)];
        if (entity.height() > 1.7 * entity.width()) {
            addBiped(coat);
        } else {
            addQuadruped(coat);
        }
        if (entity.holding() != null) {
            addBox(new Box(-0.36, 0.4, 0.14, -0.2, 0.62, 0.33), ITEM);
        }
    }

    /** Adds the first-person arm, in view space. */
    public void addArm(World world, Vector3dc eye) {
        light = PackedLight.at(world, eye);
        placement.translation(0.62f, -0.62f, -0.5f).rotateY(0.3f).rotateX(0.55f);
        addBox(new Box(-0.1, -0.1, -0.55, 0.1, 0.1, -0.1), SKIN);
        addBox(new Box(-0.11, -0.11, -0.1, 0.11, 0.11, 0.3), COATS[0]);
    }

    private void addBiped(int coat) {
        addBox(new Box(-0.32, 0.78, -0.32, 0.32, 1, 0.32), SKIN);
        addBox(new Box(-0.29, 0.4, -0.17, 0.29, 0.78, 0.17), coat);
        addPair(new Box(0.29, 0.4, -0.13, 0.48, 0.77, 0.13), SKIN);
        addPair(new Box(0.02, 0, -0.15, 0.28, 0.4, 0.15), TROUSERS);
    }

    private void addQuadruped(int coat) {
        addBox(new Box(-0.26, 0.32, -0.42, 0.26, 0.82, 0.24), coat);
        addBox(new Box(-0.18, 0.55, 0.14, 0.18, 1, 0.46), SKIN);
        addPair(new Box(0.08, 0, 0.04, 0.24, 0.32, 0.2), coat);
        addPair(new Box(0.08, 0, -0.4, 0.24, 0.32, -0.24), coat);
    }

    private void addPair(Box left, int rgb) {
        addBox(left, rgb);
        addBox(new Box(-left.maxX(), left.minY(), left.minZ(), -left.minX(), left.maxY(), left.maxZ()), rgb);
    }

    private void addBox(Box box, int rgb) {
        int slot = atlas.slotOf(Tile.cloth(rgb));
        double[] point = new double[3];
        Vector3f placed = new Vector3f();
        for (Direction face : Direction.ALL) {
            Vector3f normal = placement
                    .transformDirection(face.x, face.y, face.z, new Vector3f())
                    .normalize();
            double shade =
                    Math.min(1, 0.4 + 0.6 * (Math.max(0, normal.dot(LAMP)) + Math.max(0, normal.dot(BACK_LAMP))));
            for (int corner = 0; corner < 4; corner++) {
                Faces.corner(box, face, corner, point);
                placement.transformPosition((float) point[0], (float) point[1], (float) point[2], placed);
                quads.vertex(
                        placed.x, placed.y, placed.z, slot, (corner + 1 & 2) / 4.0, (corner & 2) / 4.0, shade, light);
            }
        }
    }
}
