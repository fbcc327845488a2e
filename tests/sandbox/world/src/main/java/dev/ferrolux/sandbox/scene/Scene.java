package dev.ferrolux.sandbox.scene;

import dev.ferrolux.sandbox.world.Dimension;
import dev.ferrolux.sandbox.world.World;
import dev.ferrolux.sandbox.world.anvil.Region;
import dev.ferrolux.sandbox.world.block.VoxelState;
import dev.ferrolux.sandbox.world.builtin.BuiltinWorld;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.joml.Vector3ic;

/** A scene file, as docs/scenes.md describes it. {@code region} and {@code shadertoy} are null if it has none. */
public record Scene(
        Path file,
        int width,
        int height,
        SceneCamera camera,
        Path region,
        boolean builtinWorld,
        List<Fill> fills,
        List<Vector3ic> toggles,
        long dayTime,
        Dimension dimension,
        List<SceneLight> lights,
        List<SceneEntity> entities,
        List<Path> packs,
        List<String> commands,
        Path shadertoy,
        boolean hand,
        boolean gui,
        boolean clouds,
        int ticks) {
    /** A mod cannot tell what an unloaded chunk holds, so an empty world has this many chunks of air on each side of the camera. */
    private static final int AIR_CHUNK_RADIUS = 12;

    private static final VoxelState STONE = VoxelState.of("stone");

    /** Reads and checks a file, or throws {@link SceneException}. */
    public static Scene read(Path file) {
        return SceneReader.read(file);
    }

    public Scene withSize(int newWidth, int newHeight) {
        return new Scene(
                file,
                newWidth,
                newHeight,
                camera,
                region,
                builtinWorld,
                fills,
                toggles,
                dayTime,
                dimension,
                lights,
                entities,
                packs,
                commands,
                shadertoy,
                hand,
                gui,
                clouds,
                ticks);
    }

    /** Makes the scene's blocks and entities, or throws {@link SceneException} if its region cannot be read. */
    public World createWorld() {
        World world = new World(dimension);
        world.setDayTime(dayTime);
        if (region != null) {
            readRegion(world);
        } else if (builtinWorld) {
            BuiltinWorld.generate(world);
        } else {
            surroundCameraWithAir(world);
        }
        for (Fill fill : fills) {
            world.fill(
                    fill.from().x(),
                    fill.from().y(),
                    fill.from().z(),
                    fill.to().x(),
                    fill.to().y(),
                    fill.to().z(),
                    fill.block());
        }
        entities.forEach(entity -> entity.spawnIn(world));
        return world;
    }

    /** Flips the cell whose turn it is, counting ticks from 0: air becomes stone, and anything else air. */
    public void toggle(World world, long tick) {
        if (!toggles.isEmpty()) {
            Vector3ic cell = toggles.get(Math.floorMod(tick, toggles.size()));
            boolean isAir = world.block(cell.x(), cell.y(), cell.z()).isAir();
            world.setBlock(cell.x(), cell.y(), cell.z(), isAir ? STONE : VoxelState.AIR);
        }
    }

    private void readRegion(World world) {
        try {
            Set<String> unknown = Region.read(region, world);
            if (!unknown.isEmpty()) {
                System.err.println(region + ": "
                        + SceneException.oneLine(
                                "unknown blocks are drawn as magenta cubes: " + String.join(", ", unknown)));
            }
        } catch (IOException e) {
            throw new SceneException(file, "region", region + ": " + e.getMessage());
        }
    }

    private void surroundCameraWithAir(World world) {
        int centreX = (int) Math.floor(camera.pos().x()) >> 4;
        int centreZ = (int) Math.floor(camera.pos().z()) >> 4;
        for (int x = -AIR_CHUNK_RADIUS; x <= AIR_CHUNK_RADIUS; x++) {
            for (int z = -AIR_CHUNK_RADIUS; z <= AIR_CHUNK_RADIUS; z++) {
                world.chunkOrAir(centreX + x, centreZ + z);
            }
        }
    }
}
