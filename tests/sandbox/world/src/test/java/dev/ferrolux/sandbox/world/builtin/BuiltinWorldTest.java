package dev.ferrolux.sandbox.world.builtin;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.ferrolux.sandbox.world.Dimension;
import dev.ferrolux.sandbox.world.LightKind;
import dev.ferrolux.sandbox.world.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuiltinWorldTest {
    private static final World WORLD = generate();

    @ParameterizedTest
    @CsvSource({
        "0, 63, 0, grass_block",
        "3, 63, -14, stone_bricks",
        "3, 64, 10, oak_door",
        "-2, 65, 10, red_stained_glass_pane",
        "8, 64, 3, oak_fence",
        "10, 67, -4, birch_planks",
        "-15, 62, 4, water",
        "-13, 63, 0, spruce_slab",
        "8, 46, 72, cave_air"
    })
    void theLandmarksAreWhereTheDocsSay(int x, int y, int z, String block) {
        assertEquals("minecraft:" + block, WORLD.block(x, y, z).type().name());
    }

    @Test
    void theCaveIsPitchDark() {
        for (int z = 56; z <= 88; z++) {
            assertEquals(0, WORLD.light(LightKind.SKY, 8, 46, z) + WORLD.light(LightKind.BLOCK, 8, 46, z));
        }
    }

    @Test
    void itIsTheSameEveryTime() {
        World again = generate();
        for (int z = -64; z < 448; z += 3) {
            for (int y = 40; y < 90; y++) {
                assertSame(WORLD.block(z % 60, y, z), again.block(z % 60, y, z));
            }
        }
    }

    private static World generate() {
        World world = new World(Dimension.OVERWORLD);
        BuiltinWorld.generate(world);
        return world;
    }
}
