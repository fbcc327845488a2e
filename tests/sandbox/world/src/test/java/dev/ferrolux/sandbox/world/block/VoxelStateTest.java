package dev.ferrolux.sandbox.world.block;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VoxelStateTest {
    @Test
    void everyStateIsReadBackFromItsTextAndFromItsIdAfterAShuffle() {
        StateRegistry registry = new StateRegistry();
        registry.shuffle(1);

        assertSame(VoxelState.AIR, registry.byId(0));
        for (BlockType type : registry.types()) {
            for (VoxelState state : type.states()) {
                assertSame(state, VoxelState.of(state.toString()));
                assertSame(state, registry.byId(registry.idOf(state)));
            }
        }
    }

    @Test
    void caseSpacesOrderAndTheNamespaceDoNotMatter() {
        assertSame(
                VoxelState.of("minecraft:oak_slab[type=top,waterlogged=true]"),
                VoxelState.of(" Oak_Slab[ waterlogged = TRUE, type=top ] "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            minecraft:stoen                 | unknown block "minecraft:stoen"
            oak_slab[half=top]              | has no property "half"; it has [type, waterlogged]
            oak_slab[type=up]               | cannot be "up"; it takes [bottom, top, double]
            oak_slab[type=top,type=bottom]  | "type" is given twice
            oak_slab[type]                  | "type" is not a property
            oak_slab[type=top               | is not a block state
            """)
    void aBadStateNamesItsFault(String text, String expected) {
        String message = assertThrows(IllegalArgumentException.class, () -> VoxelState.of(text))
                .getMessage();

        assertTrue(message.contains(expected), message);
    }

    @Test
    void aFenceHasFourDifferentShapes() {
        Shapes fence = VoxelState.of("oak_fence[east=true]").shapes();

        assertEquals(
                List.of(Box.pixels(10, 6, 7, 16, 9, 9), Box.pixels(10, 12, 7, 16, 15, 9)),
                fence.drawn().subList(1, 3));
        assertEquals(Box.pixels(10, 6, 7, 16, 15, 9), fence.occlusion().getLast());
        assertEquals(Box.pixels(10, 0, 6, 16, 16, 10), fence.outline().getLast());
        assertEquals(Box.pixels(10, 0, 6, 16, 24, 10), fence.collision().getLast());
    }

    @Test
    void whatIsSolidToTheTouchNeedNotOcclude() {
        for (String name : List.of("glass", "oak_leaves", "barrier", "ice")) {
            assertFalse(VoxelState.of(name).canOcclude(), name);
            assertEquals(List.of(Box.FULL), VoxelState.of(name).shapes().collision(), name);
        }
        assertEquals(List.of(), VoxelState.of("barrier").drawnBoxes());
    }

    @Test
    void plantsAndDripstoneStandOffCentre() {
        assertEquals(0.25, largestOffset("poppy"), 0.01);
        assertEquals(0.125, largestOffset("pointed_dripstone"), 0.01);
        assertEquals(0, largestOffset("oak_fence"), 0);
        assertNotEquals(
                VoxelState.of("poppy").offsetAt(0, 1), VoxelState.of("poppy").offsetAt(1, 0));
    }

    private static double largestOffset(String name) {
        return IntStream.range(0, 200)
                .mapToObj(x -> VoxelState.of(name).offsetAt(x, -x))
                .map(Vector3d::absolute)
                .mapToDouble(offset -> Math.max(offset.x, offset.z))
                .max()
                .orElseThrow();
    }
}
