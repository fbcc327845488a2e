package dev.ferrolux.ingame.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.api.render.light.LightShadow;
import dev.ferrolux.api.render.light.client.PointLightHandle;
import dev.ferrolux.sandbox.world.Chunk;
import dev.ferrolux.sandbox.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever the order in which blocks and lights arrive, the picture is the same. */
class BlockTest extends OnTheFloor {
    /** Ferrolux takes no notice of changes that are made off the render thread. */
    static void buildUnannouncedWall(Floor floor) {
        CompletableFuture.runAsync(() -> floor.wall("minecraft:stone")).join();
    }

    @Test
    void aShadowIsRightInItsFirstFrameAndFollowsEachEditInTheNext() {
        floor.wall("minecraft:stone");
        floor.add(Floor.searchlight());
        Floor.Glow first = floor.frame();
        assertTrue(first.at(-2, 0.5) > 0);
        assertEquals(0, first.at(2, 0.5));
        floor.wall("minecraft:air");
        assertTrue(floor.frame().at(2, 0.5) > 0);
        floor.wall("minecraft:stone");
        floor.frame().after().assertSameAs(first.after());
    }

    @Test
    void anEditWhileThereIsNoLightIsSeenByTheNextLight() {
        PointLightHandle earlier = floor.add(Floor.searchlight());
        floor.settled();
        earlier.close();
        floor.frame();
        floor.wall("minecraft:stone");
        floor.add(Floor.searchlight());
        assertEquals(0, floor.frame().at(2, 0.5));
    }

    @Test
    void thePeriodicRefreshFindsAnUnannouncedEdit() {
        floor.add(Floor.searchlight());
        floor.settled();
        buildUnannouncedWall(floor);
        assertTrue(floor.frame().at(2, 0.5) > 0);
        for (int tick = 0; tick < 20; tick++) {
            floor.after(1);
        }
        assertEquals(0, floor.after(1).at(2, 0.5));
    }

    @Test
    void thePeriodicRefreshIsSpreadOverItsTicks() {
        // Each light has a section to itself, and each section gets a block that no hook reports.
        int[][] cells = {{-5, -4}, {-5, 3}, {4, -4}, {4, 3}};
        for (int[] cell : cells) {
            floor.add(Floor.lamp(cell[0] - 1, cell[1] + 0.5).radius(5).shadows(LightShadow.worldSpace(1)));
        }
        floor.settled();
        CompletableFuture.runAsync(() -> Stream.of(cells)
                        .forEach(cell -> floor.game().setBlock(cell[0], Floor.Y, cell[1], "minecraft:stone")))
                .join();

        List<Long> found = new ArrayList<>();
        for (int tick = 0; tick < 20; tick++) {
            Floor.Glow glow = floor.after(1);
            found.add(Stream.of(cells)
                    .filter(cell -> glow.at(cell[0] + 2, cell[1] + 0.5) == 0)
                    .count());
        }
        assertEquals(4, found.getLast(), found::toString);
        assertTrue(found.stream().filter(count -> count > 0).distinct().count() >= 3, found::toString);
    }

    @Test
    void lightBeforeTerrainAndTerrainBeforeLightGiveOnePicture() {
        floor.wall("minecraft:oak_fence");
        floor.game().setBlock(4, Floor.Y, 3, "minecraft:torch");
        PointLightHandle handle = floor.add(Floor.searchlight());
        Floor.Glow terrainFirst = floor.settled();
        handle.close();

        World world = floor.game().world();
        List<Chunk> chunks =
                List.of(world.unload(-1, -1), world.unload(-1, 0), world.unload(0, -1), world.unload(0, 0));
        floor.frame();
        floor.add(Floor.searchlight());
        floor.settled().assertDark();
        chunks.forEach(world::load);
        floor.frame().after().assertSameAs(terrainFirst.after());

        chunks.forEach(world::load);
        floor.frame().after().assertSameAs(terrainFirst.after());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aChangeOfTheGamesOwnLightIsFollowedInTheNextFrame(boolean fromServer) {
        floor.game().setLightFromServer(fromServer);
        PointLightHandle handle = floor.add(Floor.searchlight());
        floor.settled();
        floor.game().setBlock(1, Floor.Y, 2, "minecraft:torch");
        Floor.Glow followed = floor.frame();

        handle.close();
        floor.frame();
        floor.add(Floor.searchlight());
        followed.after().assertSameAs(floor.frame().after());
    }

    @Test
    void eachKindOfBlockPassesTheLightThatItsLookPromises() {
        floor.add(Floor.searchlight());
        int open = floor.settled().at(2, 0.5);
        for (String clear :
                List.of("glass", "barrier", "short_grass", "white_carpet", "glass_pane[north=true,south=true]")) {
            assertEquals(open, behind(clear), 0.1 * open, clear);
        }
        for (String dim : List.of("oak_leaves", "red_stained_glass", "red_stained_glass_pane[north=true,south=true]")) {
            int passed = behind(dim);
            assertTrue(0 < passed && passed < 0.9 * open, dim + " passes " + passed + " of " + open);
        }
        for (String solid : List.of("tinted_glass", "blue_ice", "oak_slab[type=bottom]", "oak_door[facing=east]")) {
            assertEquals(0, behind(solid), solid);
        }
        assertEquals(open, behind("oak_slab[type=top]"), 0.1 * open, "the ray passes under a top slab");
    }

    private int behind(String block) {
        floor.wall("minecraft:" + block);
        return floor.frame().at(2, 0.5);
    }
}
